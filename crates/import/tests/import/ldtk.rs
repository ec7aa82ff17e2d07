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
    assert_eq!(picture(&open(&KEEP.replace("\"walls\"", "\"stone\""))), ["#..#", "...."]);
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

/// A project of one room, whose layers with `layerDefUid` 1 have these values from 1.
fn project(values: &[&str], layers: &[Value]) -> String {
    let values: Vec<_> = values.iter().map(|name| json!({"identifier": name})).collect();
    json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": [room(layers)]})
        .to_string()
}

fn collisions(values: &[&str]) -> String {
    project(values, &[grid("Collisions", 8, [2, 1], &[1, 2])])
}

fn tile_layer(name: &str, pixels: u32, corners: &[[u32; 2]]) -> Value {
    let tiles: Vec<_> = corners.iter().map(|corner| json!({"px": corner})).collect();
    json!({"__identifier": name, "__type": "Tiles", "__gridSize": pixels,
        "__cWid": 16 / pixels, "__cHei": 8 / pixels, "gridTiles": tiles})
}

fn entity_layer(pixels: u32, entity: Value) -> Value {
    json!({"__identifier": "Things", "__type": "Entities", "__gridSize": pixels,
        "__cWid": 16 / pixels, "__cHei": 8 / pixels, "entityInstances": [entity]})
}

#[test]
fn the_values_of_a_collision_grid_are_judged_by_name() {
    for name in
        ["Ladders", "ladder_top", "ROPE", "climbableVine", "coin2", "not_solid", "NoCollision"]
    {
        assert_eq!(plainly(&collisions(&["dirt", name])), "#.", "{name}");
    }
    for name in ["stone", "lava_rock", "ladder_wall", "platform"] {
        assert_eq!(plainly(&collisions(&["dirt", name])), "##", "{name}");
    }
    for name in ["water", "DeepWater", "lava_surface", "spikes"] {
        assert_eq!(settled(&collisions(&["dirt", name])), ["#.", "##"], "{name}");
    }
    for name in ["goo", "water_tower", "one_way_platform", ""] {
        assert_eq!(settled(&collisions(&["dirt", name])), ["##", "#."], "{name}");
    }
    assert_eq!(settled(&collisions(&["wall", "stone"])), ["#.", "##"]);
    assert_eq!(settled(&collisions(&["ladder", "rope"])), ["..", "##"]);
}

#[test]
fn a_value_that_is_given_a_material_is_not_in_doubt() {
    let mut options = Options::default();
    options.materials.push(("value:water".to_owned(), "puddle".to_owned()));
    let map = open_with(&collisions(&["dirt", "water"]), &options).unwrap();
    assert_eq!((picture(&map), map.warnings), (vec!["#p".to_owned()], vec![]));
}

#[test]
fn wall_tiles_beside_a_collision_grid_are_art() {
    let layers =
        [tile_layer("Walls", 4, &[[8, 0], [12, 4]]), grid("Collisions", 8, [2, 1], &[1, 0])];
    assert_eq!(settled(&project(&[], &layers)), ["#.", "##"]);
}

#[test]
fn a_grid_of_walls_beside_a_collision_grid_may_be_art() {
    let layers = [grid("Walls", 8, [2, 1], &[0, 1]), grid("Collisions", 8, [2, 1], &[1, 0])];
    assert_eq!(settled(&project(&[], &layers)), ["##", "#."]);
}

#[test]
fn the_layer_that_holds_the_walls_sets_the_grid() {
    let biome = grid("Biome", 8, [2, 1], &[1, 1]);
    let tiles = project(&["forest"], &[tile_layer("Fences", 4, &[[4, 0]]), biome.clone()]);
    assert_eq!(picture(&open_with(&tiles, &walls(&["Fences"])).unwrap()), [".#..", "...."]);
    assert_eq!(picture(&open_with(&tiles, &walls(&["Biome"])).unwrap()), ["##"]);
    assert_eq!(picture(&open_with(&tiles, &walls(&[])).unwrap()), [".."]);

    let fine = grid("Moss", 4, [4, 2], &[1; 8]);
    assert_eq!(plainly(&project(&[], &[fine, tile_layer("Walls", 8, &[[8, 0]])])), ".#");
    let entities = entity_layer(4, json!({"__identifier": "Wall", "px": [4, 4]}));
    assert_eq!(plainly(&project(&[], &[entities, biome])), "..../.#..");
    let unused = grid("Collisions", 8, [2, 1], &[0, 0]);
    let level = project(&["solid"], &[unused, tile_layer("Walls", 4, &[[0, 0]])]);
    assert_eq!(plainly(&level), "#.../....");
}

#[test]
fn a_grid_too_fine_for_a_level_is_passed_over() {
    let wall = json!({"__identifier": "Wall", "px": [0, 0], "width": 8, "height": 8});
    let level = project(&[], &[entity_layer(1, wall), grid("Biome", 8, [2, 1], &[0, 0])]);
    let map = open(&level.replace("\"pxWid\":16", "\"pxWid\":9000"));
    assert_eq!((map.columns, &map.cells[..2]), (1125, &[1, 0][..]));
}

#[test]
fn an_entity_that_says_it_is_not_solid_is_open() {
    let field = json!([{"__identifier": "isSolid", "__value": false}]);
    let entity = json!({"__identifier": "Wall", "px": [0, 0], "fieldInstances": field});
    assert_eq!(plainly(&project(&[], &[entity_layer(8, entity)])), "..");
}

#[test]
fn only_a_path_starts_at_its_entity() {
    let guard = |mode: &str, stretches: bool, first: [u32; 2]| {
        let points = json!([{"cx": first[0], "cy": first[1]}, {"cx": 3, "cy": 0}]);
        let entity = json!({"__identifier": "Mob", "__pivot": [0.5, 1], "px": [2, 8], "width": 4,
            "height": 8, "fieldInstances": [{"__identifier": "way", "__value": points}]});
        let definition = json!({"identifier": "Mob", "resizableY": stretches,
            "fieldDefs": [{"identifier": "way", "editorDisplayMode": mode}]});
        let external =
            json!({"identifier": "Room", "pxWid": 16, "pxHei": 8, "externalRelPath": "r"});
        let project = json!({"defs": {"entities": [definition]}, "levels": [external]}).to_string();
        let room = room(&[entity_layer(4, entity)]).to_string();
        let mut map = open_all(&[("a.ldtk", &project), ("r", &room)], &walls(&[])).unwrap();
        let object = map.objects.remove(0);
        (object.points, object.closed)
    };
    let whole = vec![[0.5, 1.5], [3.5, 1.5], [3.5, 0.5]];
    assert_eq!(guard("PointPath", false, [3, 1]), (whole.clone(), false));
    assert_eq!(guard("PointPathLoop", false, [3, 1]), (whole.clone(), true));
    assert_eq!(guard("PointPath", true, [3, 1]).0[0], [0.5, 1.0]);
    assert_eq!(guard("PointPath", false, [0, 1]).0, [[0.5, 1.5], [3.5, 0.5]]);
    for mode in ["PointStar", "Points", "Hidden"] {
        assert_eq!(guard(mode, false, [3, 1]).0, whole[1..], "{mode}");
    }
}
