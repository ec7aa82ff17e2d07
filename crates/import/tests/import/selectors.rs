use super::*;

fn materials(pairs: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    options.materials = pairs.iter().map(|(a, b)| (a.to_string(), b.to_string())).collect();
    options
}

#[test]
fn naming_the_walls_replaces_recognition() {
    let crate_only = ["......", ".#....", "......", "gg...."];
    for selector in
        ["CRATE", "class:crate", "tile:1", "collides", "collides=TRUE", "Ground & tile:1"]
    {
        let map = open_with(YARD_TMX, &walls(&[selector])).unwrap();
        assert_eq!(picture(&map), crate_only, "{selector}");
    }
    assert!(!open_with(YARD_TMX, &walls(&[])).unwrap().cells.contains(&1));
}

#[test]
fn a_selector_that_matches_nothing_suggests_the_nearest() {
    let error = open_with(YARD_TMX, &walls(&["Fenses"])).unwrap_err().to_string();
    let start = "level: `Fenses` matches nothing (did you mean `layer:Fences`?); the file has `layer:Collision`";
    assert!(error.starts_with(start), "{error}");
    assert!(open_with(YARD_TMX, &walls(&["layer:Crate"])).is_err());
    assert!(open_with(YARD_TMX, &materials(&[("", "glass")])).is_err());
    let error = open(YARD_TMX).select("sentri").unwrap_err().to_string();
    assert!(error.contains("did you mean `name:Sentry`?"), "{error}");
}

#[test]
fn a_level_with_no_walls_is_never_imported_in_silence() {
    let level = tmx(2, 1, &(csv_layer("Rocks", 2, "4,0") + &csv_layer("Walls", 2, "0,0")));
    assert!(
        refusal(&level).contains("no walls; the file has `layer:Rocks`, `layer:Walls`, `tile:3`")
    );
    assert!(open_with(&level, &walls(&["Walls"])).is_err());
    assert_eq!(picture(&open_with(&level, &walls(&["rocks"])).unwrap()), ["#."]);
    assert_eq!(picture(&open_with(&level, &materials(&[("rocks", "stone")])).unwrap()), ["s."]);
}

#[test]
fn given_materials_win_over_walls_and_the_narrower_selector_wins() {
    let map = open_with(YARD_TMX, &materials(&[("Crate", "timber"), ("Ground", "mud")])).unwrap();
    assert_eq!(picture(&map), ["mmmmmm", "mtmmmm", "mmmmmm", "mmmmmm"]);
    assert_eq!(map.notes.last().unwrap(), "other materials replace 2 wall cells");
}

#[test]
fn a_surface_on_the_ground_layer_does_not_erase_walls() {
    let mut options = materials(&[("Ground", "mud")]);
    options.surfaces.push("mud".to_owned());
    assert_eq!(picture(&open_with(YARD_TMX, &options).unwrap())[1], "m#mm##");
}

#[test]
fn a_wall_keeps_its_own_material_and_hides_the_floors() {
    let map = open(&YARD_TMX.replace(r#"value="false""#, r#"value="true""#));
    assert_eq!(picture(&map)[3], "gg....");
    assert!(map.is_wall_material(2) && !open(YARD_TMX).is_wall_material(2));
    assert_eq!(
        picture(&open(&YARD_TMX.replace("3,3,1", "1,1,1").replace("0,1,1,1,1", "0,1,1,3,3")))[1],
        ".#..##"
    );
}

#[test]
fn objects_are_selected_by_name_class_layer_id_or_property() {
    let map = open(YARD_TMX);
    let ids = |selector| map.select(selector).unwrap().iter().map(|o| &*o.id).collect::<String>();
    assert_eq!(
        ["people", "collision", "rank=2", "id:3", "People & door"].map(ids),
        ["234", "1", "2", "3", "4"]
    );
}

#[test]
fn stone_walls_do_not_open_because_the_floor_is_stone_too() {
    let stone = r#"name="Ground" width="6" height="4"><properties><property name="material" value="stone"/></properties>"#;
    let map = open(&YARD_TMX.replace(r#"name="Ground" width="6" height="4">"#, stone));
    assert_eq!(picture(&map), ["ssssss", "s#ss##", "ssssss", "ggssss"]);
}

#[test]
fn a_plan_has_solid_walls_and_open_surfaces() {
    use earwitness_level::{Cell, Level};
    let walkable = |text: &str| {
        let level = Level::new(open(text).to_plan()).unwrap();
        assert_eq!(level.material_in(Cell::new(0, 3)).unwrap().name, "gravel");
        [[0, 0], [5, 1], [0, 3]].map(|[column, row]| level.is_walkable(Cell::new(column, row)))
    };
    assert_eq!(walkable(YARD_TMX), [true, false, true]);
    assert_eq!(walkable(&YARD_TMX.replace(r#""false""#, r#""true""#)), [true, false, false]);
}
