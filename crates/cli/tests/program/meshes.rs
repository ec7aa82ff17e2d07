//! Mesh levels on the command line.

use super::{Desk, expect};

/// In half metres: a floor, with a sheet across it that is 2 m high.
const YARD: &str = "v 0 0 0\nv 20 0 0\nv 20 0 8\nv 0 0 8\nf 1 2 3 4
v 10 0 -40\nv 10 0 40\nv 10 4 40\nv 10 4 -40\nf 5 6 7 8\n";
const SCENARIO: &str =
    "duration = 1\nlevel = { file = 'yard.obj', scale = 0.5, bake = 'yard.bake' }";

fn desk() -> Desk {
    Desk::with(&[("yard.obj", YARD), ("a.toml", SCENARIO)])
}

#[test]
fn probe_takes_a_mesh_file_and_its_scale() {
    let pairs = "1 1 2 9 1 2\n1 3 2 9 3 2\n1 2 4 2\n";
    let lines = desk().feed(&["probe", "yard.obj", "--scale", "0.5"], pairs).lines();
    let sights: Vec<_> = lines.iter().map(|line| line["sight"].as_bool().unwrap()).collect();
    assert_eq!(sights, [false, true, true]);
    let over_the_top = 2.0 * 17f64.sqrt();
    let distance = lines[0]["distance"].as_f64().unwrap();
    assert!((over_the_top..over_the_top * 1.1).contains(&distance), "{distance}");
    assert_eq!(lines[1]["distance"], 8);
}

#[test]
fn a_stored_bake_is_used_while_it_fits_and_changes_no_result() {
    let desk = desk();
    let fresh = expect(&desk, "run a.toml --json", 0);
    assert!(fresh.err.contains("`level.bake` does not exist"), "{}", fresh.err);
    let baked = expect(&desk, "bake a.toml --json", 0);
    assert_eq!(
        (&baked.lines()[0]["bytes"], &*baked.err),
        (&desk.read("yard.bake").len().into(), "")
    );
    let stored = expect(&desk, "run a.toml --json --set level.lamps.a.at=[1,1]", 0);
    assert_eq!(stored.err, "");
    assert_eq!(expect(&desk, "run a.toml --json", 0).out, fresh.out);
    let stale = expect(&desk, "run a.toml --set level.scale=0.4", 0);
    assert!(stale.err.contains("`level.bake` was made for another mesh"), "{}", stale.err);

    let whole = desk.read("yard.bake");
    desk.write("yard.bake", &whole[..whole.len() / 2]);
    assert!(expect(&desk, "run a.toml", 0).err.contains("`level.bake` cannot be used"));
    expect(&desk, "bake a.toml", 0);
    expect(&desk, "bake a.toml", 0);
    assert_eq!(desk.read("yard.bake"), whole);
}

#[test]
fn bake_replaces_only_a_bake_and_needs_a_mesh() {
    let desk = desk();
    desk.write("notes.txt", b"mine");
    desk.write("grid.toml", b"level.map = '..'");
    assert!(expect(&desk, "bake a.toml --out notes.txt", 2).err.contains("not an Earwitness bake"));
    assert!(expect(&desk, "bake a.toml --out yard.obj --force", 2).err.contains("is an input"));
    assert!(expect(&desk, "bake grid.toml", 2).err.contains("needs no bake"));
    assert_eq!(desk.names(), ["a.toml", "grid.toml", "notes.txt", "yard.obj"]);
}
