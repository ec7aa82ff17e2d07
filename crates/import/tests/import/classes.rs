//! The defaults of classes, from a Tiled project.

use std::fs;

use earwitness_import::{find_project, import};
use serde_json::json;

use super::*;

fn project() -> String {
    let flag = |name: &str, value: bool| json!([{"name": name, "type": "bool", "value": value}]);
    let within = |class: &str| json!([{"name": "body", "type": "class", "propertyType": class, "value": {}}]);
    let classes = json!([
        {"name": "Crate", "useAs": ["object", "tile", "layer"], "members": flag("solid", true)},
        {"name": "Curtain", "useAs": ["object"], "members": flag("collides", false)},
        {"name": "Body", "useAs": ["property"], "members": flag("solid", true)},
        {"name": "Barrel", "useAs": ["object"], "members": within("Body")},
        {"name": "Knot", "useAs": ["object"], "members": within("Knot")},
        {"name": "Mood", "type": "enum", "values": ["calm"]},
    ]);
    json!({"folders": ["maps"], "propertyTypes": classes}).to_string()
}

fn with_project(project: &str, body: &str) -> Map {
    let mut options = Options::default();
    options.project = Some("p".into());
    let level = tmx(2, 1, &(csv_layer("Walls", 2, "1,0") + body));
    open_all(&[("a.tmx", &level), ("p", project)], &options).unwrap()
}

fn object(layer: &str, attributes: &str, body: &str) -> String {
    let object = format!("<object x='16' width='16' height='16' {attributes}>{body}</object>");
    format!("<objectgroup name='{layer}'>{object}</objectgroup>")
}

#[test]
fn objects_tiles_layers_and_properties_have_their_classes_defaults() {
    let crates = "<tileset firstgid='2'><tile id='0' type='Crate'/></tileset>".to_owned();
    let typed = "<properties><property name='b' type='class' propertytype='Body'/></properties>";
    let cases = [
        (object("A", "type='Crate'", ""), "##"),
        (object("A", "class='Barrel'", ""), "##"),
        (object("A", "", typed), "##"),
        (crates.clone() + &csv_layer("A", 2, "0,2"), "##"),
        (crates + &object("A", "y='16' gid='2'", ""), "##"),
        (csv_layer("A", 2, "0,1").replace("name=", "class='Crate' name="), "##"),
        (object("A", "type='Crate'", &properties("solid=false")), "#."),
        (object("A", "type='Crate'", &properties("collides=false")), "#."),
        (object("Walls", "type='Curtain'", ""), "#."),
        (object("A", "type='Body'", ""), "#."),
        (object("A", "type='Knot'", ""), "#."),
    ];
    for (body, expected) in cases {
        let map = with_project(&project(), &body);
        assert_eq!((&*picture(&map)[0], map.warnings.len()), (expected, 0), "{body}");
    }
}

#[test]
fn a_saved_property_is_selected_before_a_default() {
    let by_default = object("A", "id='1' type='Crate'", "");
    let ids = |body: &str| {
        let map = with_project(&project(), body);
        map.select("solid").unwrap().iter().map(|it| it.id.clone()).collect::<Vec<_>>()
    };
    assert_eq!(ids(&by_default), ["1"]);
    assert_eq!(ids(&(by_default + &object("B", "id='2'", &properties("solid=true")))), ["2"]);
}

#[test]
fn a_damaged_project_does_not_stop_the_map() {
    let map = with_project("{\n\"propertyTypes\": 3}", &object("A", "type='Crate'", ""));
    assert_eq!(picture(&map), ["#."]);
    assert!(map.warnings[0].starts_with("class defaults are left out: p:2: bad JSON"));
}

#[test]
fn a_project_above_a_map_is_found_if_it_lists_the_maps_folder() {
    let folder = tempfile::tempdir().unwrap();
    let root = fs::canonicalize(folder.path()).unwrap();
    let level = tmx(2, 1, &(csv_layer("Walls", 2, "1,0") + &object("A", "type='Crate'", "")));
    fs::write(root.join("game.tiled-project"), project()).unwrap();
    for (place, expected) in [("maps/town", "##"), ("other", "#.")] {
        let path = root.join(place).join("a.tmx");
        fs::create_dir_all(root.join(place)).unwrap();
        fs::write(&path, &level).unwrap();
        let map = import(&path, &Options::default()).unwrap();
        assert_eq!(picture(&map), [expected]);
        assert_eq!(map.notes[0].contains("class defaults are left out: `Crate`"), expected == "#.");
    }
    let map = root.join("other/a.tmx");
    for (name, found) in [("b", Some("b")), ("c", None), ("a", Some("a"))] {
        let path = |name| root.join(format!("other/{name}.tiled-project"));
        fs::write(path(name), "{}").unwrap();
        assert_eq!(find_project(&map), found.map(path));
    }
}
