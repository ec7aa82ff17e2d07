//! Selectors, materials and what is left out.

use earwitness_level::Level;

use super::*;

fn chosen(file: impl ToString, change: impl FnOnce(&mut MeshOptions)) -> String {
    summary(&open_with(file, change).unwrap())
}

#[test]
fn a_selector_gives_the_outermost_objects_and_covers_all_in_them() {
    let map = open(HALL);
    let names = |selector| {
        let objects = map.select(selector).unwrap();
        objects.iter().map(|object| &*object.name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names("guards"), "Guards");
    assert_eq!(names("layer:Guards"), "Kern Tavi");
    assert_eq!(names("Guards & mesh:Square"), "Kern");
    assert_eq!(names("name:Pane"), "Window");
    assert_eq!(names("name:stop*1*"), "stop 1 stop 10");
    assert_eq!(map.parts_of("Building").unwrap(), [0, 1, 2]);
    assert_eq!(map.parts_of("material:Glass").unwrap(), [1]);
    assert!(map.parts_of("Tavi").unwrap_err().to_string().contains("has no triangles"));
    let slip = map.select("name:Gaet").unwrap_err().to_string();
    assert!(slip.contains("did you mean `name:Gate`?"), "{slip}");
}

#[test]
fn a_nodes_name_is_not_taken_for_that_of_a_mesh_or_a_material() {
    let mut file = hall();
    file["meshes"][0]["name"] = json!("Gate");
    file["materials"][0]["name"] = json!("Gate");
    let map = open(file);
    assert_eq!(map.parts_of("name:Gate").unwrap(), [2]);
    assert_eq!(map.parts_of("Building & id:3").unwrap(), [2]);
    assert_eq!(map.parts_of("Gate").unwrap(), [2]);
}

#[test]
fn the_nearest_word_on_a_material_wins() {
    assert_eq!(chosen(HALL, |_| {}), "Ground=brick Window=brick Gate=oak Kern=wall Posts=wall");
    let known = |options: &mut MeshOptions| options.known_materials = texts(&["glass", "Oak"]);
    assert_eq!(chosen(HALL, known), "Ground=brick Window=glass Gate=Oak Kern=wall Posts=wall");
    assert!(chosen(HUT, known).contains("partition=wall partition=glass"));
}

#[test]
fn of_two_given_materials_the_narrower_wins_in_either_order() {
    let given = [("material:Glass", "glass"), ("Building", "stone")];
    for given in [given, [given[1], given[0]]] {
        let given = given.map(|(selector, name)| (selector.to_owned(), name.to_owned()));
        let parts = chosen(HALL, |options| options.materials = given.into());
        assert_eq!(parts, "Ground=stone Window=glass Gate=stone Kern=wall Posts=wall");
    }
}

#[test]
fn walls_keeps_only_what_is_named_and_ignore_wins_over_all() {
    let map = open_with(HALL, |options| {
        options.walls = Some(texts(&["Ground", "Guards"]));
        options.doors = texts(&["class:Door"]);
        options.movable = texts(&["Kern", "nobody"]);
        options.materials = vec![("Window".to_owned(), "glass".to_owned())];
        options.ignore = texts(&["material:Glass"]);
    });
    let map = map.unwrap();
    assert_eq!(summary(&map), "Ground=brick Gate=oak");
    assert_eq!(
        map.notes,
        [
            "`brick`: 2 triangles in 1 part, by a `material` property",
            "`oak`: 2 triangles in 1 part, by a `material` property",
            "left out: 2 triangles in 1 part, by `material:Glass`",
            "left out: 4 triangles in 1 part, which `walls` does not select",
            "left out: 2 triangles in 1 part, which are the model of `Kern`",
            "this is the scene `Hall`, of `Hall`, `Cellar`",
        ]
    );
    assert_eq!(chosen(HALL, |options| options.walls = Some(Vec::new())), "");
    let slip = open_with(HALL, |options| options.ignore = texts(&["Psots"])).unwrap_err();
    assert!(slip.contains("did you mean `name:Posts`?"), "{slip}");
}

#[test]
fn what_says_that_it_does_not_block_is_left_out_unless_it_has_a_material() {
    let mut file = hall();
    file["nodes"][4]["extras"] = json!({ "collision": 0 });
    file["nodes"][12]["extras"] = json!({ "solid": false, "material": "reeds" });
    file["nodes"][0]["extras"] = json!({ "walkable": true });
    assert_eq!(chosen(&file, |_| {}), "Ground=wall Window=wall Gate=oak Posts=reeds");
    let all = chosen(&file, |options| options.walls = Some(texts(&["auto:walls", "Kern"])));
    assert_eq!(all, "Ground=wall Window=wall Gate=oak Kern=wall Posts=reeds");
}

#[test]
fn a_plan_blocks_sight_where_the_file_has_triangles() {
    let level = Level::new(open(HALL).to_plan()).unwrap();
    let eye = |x: f64, z: f64| Vec3::from_f64([x, 1.6, z]).unwrap();
    assert!(level.sight(eye(13.0, 2.0), eye(13.0, 6.0)).is_none());
    assert!(level.sight(eye(15.0, 2.0), eye(15.0, 6.0)).is_some());
}
