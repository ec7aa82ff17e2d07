//! Small files from disk, each of which is easy to misread in one way.

use super::*;

fn case(name: &str, options: &Options) -> Result<Map, ImportError> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/import/cases");
    earwitness_import::import(&folder.join(name), options)
}

#[test]
fn each_file_gives_its_level() {
    let capsule = "..########../.##########./############/############/\
                   ############/############/.##########./..########..";
    let cases = [
        ("art-and-collision.tmx", "...../...../#####", Some("layer:walls")),
        ("coins-not-platforms.tmx", "##.##", Some("layer:Platforms")),
        ("ladder.ldtk", "#.#", None),
        ("group-grid.ldtk", "#.#", None),
        ("tiles-grid.ldtk", "########/#......#/#......#/########", None),
        ("capsule.tmx", capsule, None),
        ("collider-template.tmx", "#.#", None),
        ("overhang.tmx", "...../.###./.....", None),
        ("iso-offset-object.tmx", "..../.#../..../....", None),
        ("iso-shapes.tmx", "..../.##./.##./....", None),
        ("aspect-fit.tmx", "..#./..#./..#./..#.", None),
        ("grid-size-offset.tmx", ".#...", None),
        ("big-tile.tmx", "####/####/....", None),
        ("says-not-solid.tmx", ".....", None),
        ("class-default.tmx", "#.#", None),
    ];
    for (name, rows, doubt) in cases {
        let map = case(name, &Options::default()).unwrap();
        assert_eq!(picture(&map).join("/"), rows, "{name}");
        let doubts: Vec<_> = map.warnings.iter().map(|it| it.split('`').nth(1).unwrap()).collect();
        assert_eq!(doubts, doubt.as_slice(), "{name}");
    }
}

#[test]
fn a_point_path_starts_at_its_entity() {
    let map = case("patrol.ldtk", &walls(&[])).unwrap();
    assert_eq!(map.objects[0].points, [[1.5, 1.5], [8.5, 1.5]]);
}

#[test]
fn the_simplified_export_is_refused_by_name() {
    let error = case("simplified-data.json", &Options::default()).unwrap_err().to_string();
    assert!(error.contains("LDtk's simplified export") && error.contains(".ldtk file"), "{error}");
}

#[test]
fn named_walls_are_walls_whatever_they_say() {
    let cases = [
        ("art-and-collision.tmx", "layer:walls", "#####/#####/#####"),
        ("coins-not-platforms.tmx", "tile:shapes", "..#.."),
        ("ladder.ldtk", "Collisions", "###"),
        ("says-not-solid.tmx", "tile:shapes", "#.#.."),
        ("says-not-solid.tmx", "layer:Walls", "....#"),
    ];
    for (name, selector, rows) in cases {
        let map = case(name, &walls(&[selector])).unwrap();
        assert_eq!((&*picture(&map).join("/"), map.warnings.len()), (rows, 0), "{name}");
    }
}
