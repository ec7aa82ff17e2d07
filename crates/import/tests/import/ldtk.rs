use serde_json::{Value, json};

use super::*;

fn level(name: &str) -> Options {
    let mut options = Options::default();
    options.level = Some(name.to_owned());
    options
}

fn grid(name: &str, pixels: u32, [columns, rows]: [u32; 2], values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__gridSize": pixels, "layerDefUid": 1,
        "__cWid": columns, "__cHei": rows, "intGridCsv": values})
}

fn room(layers: &[Value]) -> Value {
    json!({"identifier": "Room", "pxWid": 16, "pxHei": 8, "layerInstances": layers})
}

#[test]
fn a_named_value_is_wall_and_its_neighbours_are_noted() {
    let map = open(KEEP);
    assert_eq!(picture(&map), ["#..#", "...."]);
    assert_eq!(map.notes[0], "this is level `Hall`; the file also has `Cellar`");
    assert_eq!(map.notes[2], "not taken as wall: `value:water`, `value:lava`");
    assert_eq!(picture(&open(&KEEP.replace("\"walls\"", "\"stone\""))), ["#..#", "#..."]);
    let told = open_with(KEEP, &walls(&["value:2", "lava"])).unwrap();
    assert_eq!(picture(&told), ["....", "#..."]);
}

#[test]
fn entities_give_doors_places_and_patrols() {
    let map = open(KEEP);
    assert_eq!(map.select("door").unwrap()[0].cells, [[1, 0], [2, 0]]);
    let guard = map.select("Warden").unwrap()[0];
    assert_eq!((&*guard.class, guard.at), ("Guard", [1.5, 1.5]));
    assert_eq!(guard.points, [[1.5, 1.5], [3.5, 1.5]]);
}

#[test]
fn an_external_level_is_chosen_by_name_or_index() {
    let cellar = room(&[grid("Grid", 8, [2, 1], &[0, 1])]).to_string();
    let files = [("keep.ldtk", KEEP), ("keep/Cellar.ldtkl", &cellar)];
    for name in ["cellar", "1"] {
        assert_eq!(picture(&open_all(&files, &level(name)).unwrap()), [".#"]);
    }
    let error = open_all(&files, &level("Celar")).unwrap_err().to_string();
    assert!(error.ends_with("(did you mean `Cellar`?); the file has `Hall`, `Cellar`"), "{error}");
    assert!(refusal(&cellar).contains("open the project"));
    assert!(open_with(YARD_TMX, &level("1")).is_err());
}

#[test]
fn levels_of_one_name_in_two_worlds_are_told_apart() {
    let world = |name, values| json!({"identifier": name, "levels": [room(&[grid("Walls", 8, [2, 1], values)])]});
    let worlds = [world("Day", &[1, 0]), world("Night", &[0, 1])];
    let project = json!({"defs": {}, "levels": [], "worlds": worlds}).to_string();
    assert_eq!(picture(&open_with(&project, &level("night/room")).unwrap()), [".#"]);
    assert!(open_with(&project, &level("Room")).is_err());
}

#[test]
fn old_projects_count_values_from_zero() {
    let mut layer = grid("Grid", 8, [2, 1], &[]);
    layer["intGridCsv"] = Value::Null;
    layer["intGrid"] = json!([{"coordId": 0, "v": 0}, {"coordId": 1, "v": 1}]);
    let values = json!([{"identifier": null}, {"identifier": "wall"}]);
    let project = json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": [room(&[layer])]});
    assert_eq!(picture(&open(&project.to_string())), [".#"]);
}

#[test]
fn coarser_layers_and_tagged_tiles_land_on_the_walls_grid() {
    let tiles = json!({"__identifier": "Props", "__type": "Tiles", "__gridSize": 4, "__cWid": 4, "__cHei": 2,
        "__tilesetDefUid": 9, "gridTiles": [{"px": [4, 4], "t": 3}, {"px": [4, 0], "t": 2}]});
    let layers = [
        tiles,
        grid("Walls", 4, [4, 2], &[1, 0, 0, 0, 0, 0, 0, 0]),
        grid("Pool", 8, [2, 1], &[0, 1]),
    ];
    let tileset = json!({"uid": 9, "identifier": "Set", "enumTags": [{"enumValueId": "Solid", "tileIds": [3]}]});
    let project = json!({"defs": {"tilesets": [tileset]}, "levels": [room(&layers)]});
    let mut options = Options::default();
    options.materials.push(("Pool".to_owned(), "ice".to_owned()));
    assert_eq!(picture(&open_with(&project.to_string(), &options).unwrap()), ["#.ii", ".#ii"]);
}
