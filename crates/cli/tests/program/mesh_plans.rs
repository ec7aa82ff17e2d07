//! `level` and `explain` on a mesh.

use super::{Desk, expect};

/// Two rooms with a door and a window between them, and a loft up a ramp over the east one.
const HOUSE: &str = r#"duration = 1
materials.glass = { solid = true, sight = "clear" }
materials.mat.loudness = 0.5
sounds.knock = { loudness = 1, range = 40 }
actors.guard = { profile = "guard", at = [9, 3, 5], facing = [-1, 0] }
actors.thief.at = [8, 5]
steps.thief = [{ at = 0.5, do = "emit", sound = "knock" }]
level.doors.gate.locked = true

[level.shapes]
ground = { shape = "floor", points = [[-0.1, -0.1], [10.1, 6.1]] }
rug = { shape = "floor", points = [[0.8, 3.6], [2.2, 5.4]], elevation = 0.02, material = "mat" }
loft = { shape = "floor", points = [[6.9, -0.1], [10.1, 6.1]], elevation = 3 }
ramp = { shape = "ramp", from = [0.9, 0.3], to = [6.9, 3, 0.3], width = 0.8, thickness = 0 }

[level.shapes.screen]
shape = "wall"
points = [[4, 0.7], [4, 6.1]]
height = 2.5
openings.gate = { at = [4, 2], width = 1 }
openings.pane = { at = [4, 4.5], width = 2, sill = 1, height = 1, material = "glass" }
"#;

fn desk() -> Desk {
    Desk::with(&[("a.toml", HOUSE)])
}

#[test]
fn level_draws_each_storey_and_sums_up() {
    let said = expect(&desk(), "level a.toml --width 24", 0);
    let storeys: Vec<Vec<_>> = said.out.split("\n\n").map(|it| it.lines().collect()).collect();
    let ground = [
        "........#............",
        "........!............",
        "........#............",
        "..aaa...=............",
        "..aaa...=............",
        "........#............",
    ];
    assert_eq!(storeys[0][1..], ground, "{}", said.out);
    assert!(
        storeys[0][0].starts_with("..") && storeys[0][0][3..12] == *">>>>>>>>>",
        "{}",
        said.out
    );
    assert_eq!(storeys[1][3], "::::::::::::::.......");
    for words in [
        "storey 1, at 3 m",
        "a character is 0.5 m along x and 1 m along z, and the first is at [0, 0]",
        "\n  a mat\n",
        "\n  ! locked door",
        "10.2 by 6.2 m and 3 m high",
        "1 door: gate (locked, at [4, 2])",
        "mat (2 triangles)",
    ] {
        assert!(said.err.contains(words), "no `{words}` in:\n{}", said.err);
    }
}

#[test]
fn a_wide_mesh_file_fits_the_width() {
    let desk = Desk::with(&[("a.obj", "v 0 0 0\nv 900 0 0\nv 900 0 50\nv 0 0 50\nf 1 2 3 4\n")]);
    let said = expect(&desk, "level a.obj", 0);
    let widest = said.out.lines().map(str::len).max().unwrap();
    assert!((70..=80).contains(&widest), "{}", said.out);
    assert!(said.err.contains("2 triangles in 1 part"), "{}", said.err);
    assert!(expect(&desk, "level a.obj --width 2", 2).err.contains("--width"));
}

#[test]
fn explain_gives_a_sound_s_storey_and_its_way_round_the_edge_of_the_loft() {
    let said = expect(&desk(), "explain a.toml --actor guard --at 0.5 --json", 0);
    let lines = said.lines();
    let reasons = lines[0]["reasons"].as_array().unwrap();
    let heard = reasons.iter().find(|reason| reason["kind"] == "hearing").unwrap();
    assert_eq!(heard["storeys_up"], -1);
    assert!(heard["text"].as_str().unwrap().contains("(the storey below), by way of"), "{heard}");
    let route = heard["route"].as_array().unwrap();
    let part = |point: &serde_json::Value, axis: usize| point[axis].as_f64().unwrap();
    let is_past_the_edge = |point| !(6.9..=10.1).contains(&part(point, 0)) || part(point, 2) > 6.1;
    assert!(route.iter().any(is_past_the_edge), "{heard}");
    assert!(part(&route[0], 1) < 3.0 && part(&route[route.len() - 1], 1) >= 3.0, "{heard}");
}
