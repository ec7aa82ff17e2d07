//! The cells that a tile fills, by where Tiled draws its picture and its collision shapes.

use serde_json::json;

use super::*;

const FLIP_X: u32 = 1 << 31;
const FLIP_DIAGONAL: u32 = 1 << 29;

fn tileset([width, height]: [u32; 2], attributes: &str, body: &str) -> String {
    let size = format!("tilewidth='{width}' tileheight='{height}'");
    format!("<tileset firstgid='1' name='set' {size} {attributes}>{body}</tileset>")
}

fn shaped(objects: &str) -> String {
    format!("<tile id='0'><objectgroup>{objects}</objectgroup></tile>")
}

/// A layer of 3 x 3 cells with one tile, in the middle.
fn middle(gid: u32) -> String {
    csv_layer("Walls", 3, &format!("0,0,0,0,{gid},0,0,0,0"))
}

fn square(tileset: &str, layer: &str) -> String {
    plainly(&tmx(3, 3, &format!("{tileset}{layer}")))
}

fn isometric(tileset: &str, layer: &str) -> String {
    let size = "width='3' height='3' tilewidth='64' tileheight='32'";
    plainly(&format!("<map orientation='isometric' {size}>{tileset}{layer}</map>"))
}

fn tile_object(attributes: &str) -> String {
    format!("<objectgroup name='Walls'><object gid='1' {attributes}/></objectgroup>")
}

#[test]
fn a_large_tile_grows_up_and_right_from_its_cell() {
    let tall = tileset([16, 32], "", "");
    assert_eq!(square(&tall, &middle(1)), ".#./.#./...");
    assert_eq!(square(&tall, &middle(1 | FLIP_DIAGONAL)), ".../.##/...");
    assert_eq!(square(&tileset([24, 24], "", ""), &middle(1)), ".../.#./...");
    assert_eq!(square(&tileset([32, 32], "tilerendersize='grid'", ""), &middle(1)), ".../.#./...");
    let moved = tileset([32, 32], "", "<tileoffset x='-16' y='16'/>");
    assert_eq!(square(&moved, &middle(1)), ".../##./##.");
    let image = "<tile id='0'><image width='32' height='16'/></tile>";
    assert_eq!(square(&tileset([64, 64], "", image), &middle(1)), ".../.##/...");
}

#[test]
fn large_tiles_that_overlap_are_art_on_one_cell_each() {
    let layers = csv_layer("Walls", 3, "0,0,0,0,0,0,1,1,1") + &middle(1);
    assert_eq!(square(&tileset([32, 32], "", ""), &layers), ".../.#./###");
    let row = csv_layer("Walls", 3, "0,0,0,0,0,0,1,1,1");
    assert_eq!(square(&tileset([16, 32], "", ""), &row), ".../###/###");
}

#[test]
fn an_infinite_map_holds_the_whole_of_a_large_wall_but_not_of_a_large_tree() {
    let layer = |name: &str, x: u32| {
        let chunk = format!("<chunk x='{x}' y='0' width='1' height='1'>1</chunk>");
        format!("<layer name='{name}'><data encoding='csv'>{chunk}</data></layer>")
    };
    let body = tileset([32, 32], "", "") + &layer("Walls", 0) + &layer("Decor", 3);
    let map = open(&format!("<map infinite='1' tilewidth='16' tileheight='16'>{body}</map>"));
    assert_eq!((map.first_cell, &*picture(&map).join("/")), ([0, -1], "##../##.."));
}

#[test]
fn a_shape_overhangs_with_its_flips_and_rotation() {
    let with = |shape: &str, gid| square(&tileset([16, 16], "", &shaped(shape)), &middle(gid));
    let wide = "<object width='32' height='16'/>";
    assert_eq!(with(wide, 1), ".../.##/...");
    assert_eq!(with(wide, 1 | FLIP_X), ".../##./...");
    assert_eq!(with(wide, 1 | FLIP_DIAGONAL), ".../.#./.#.");
    assert_eq!(with("<object y='16' width='32' height='16' rotation='-90'/>", 1), ".#./.#./...");
    assert_eq!(with("<object x='-16' width='16' height='16'/>", 1), ".../#../...");
    assert_eq!(with("<object x='-1' y='-2' width='18' height='3'/>", 1), ".../.#./...");
    let sensor =
        format!("<object x='16' width='16' height='16'>{}</object>", properties("sensor=true"));
    assert_eq!(with(&(sensor + "<object width='16' height='16'/>"), 1), ".../.#./...");
}

#[test]
fn vast_tiles_are_cut_to_the_map_and_too_many_are_refused() {
    let shape = shaped("<object x='-1e6' y='-1e6' width='2e6' height='2e6'/>");
    assert_eq!(square(&tileset([16, 16], "", &shape), &middle(1)), "###/###/###");
    assert_eq!(square(&tileset([4_000_000_000; 2], "", ""), &middle(1)), ".##/.##/...");
    let dense = csv_layer("Walls", 200, &vec!["1"; 200 * 200].join(","));
    let text = tmx(200, 200, &(tileset([16, 16], "", &shape) + &dense));
    assert!(refusal(&text).contains("steps of work"));
}

#[test]
fn a_fitted_picture_is_centred_and_its_offset_shrinks_with_it() {
    let object = tile_object("y='48' width='48' height='48'");
    let fit = "fillmode='preserve-aspect-fit'";
    assert_eq!(square(&tileset([96, 32], fit, ""), &object), ".../###/...");
    assert_eq!(square(&tileset([96, 32], fit, "<tileoffset y='32'/>"), &object), ".../.../###");
    assert_eq!(square(&tileset([96, 32], "", ""), &object), "###/###/###");
    let on_grid =
        tileset([32, 64], &format!("{fit} tilerendersize='grid'"), "<tileoffset x='-64'/>");
    assert_eq!(square(&on_grid, &middle(1)), ".../#../...");
}

#[test]
fn an_isometric_tile_is_in_one_place_on_a_layer_and_as_an_object() {
    let ground = |width: u32, shape: &str| {
        let grid =
            format!("<grid orientation='isometric' width='{width}' height='{}'/>", width / 2);
        grid + &shaped(shape)
    };
    let centred = "<tileoffset x='-32'/>".to_owned();
    let cases = [
        (64, "<tileoffset y='32'/>".to_owned(), ".../.#./..."),
        (64, shaped("<object width='64' height='96'/>"), ".../.#./..."),
        (64, ground(64, "<object width='64' height='32'/>"), ".../.##/..."),
        (64, ground(64, "<object y='-32' width='32' height='32'/>"), ".#./.../..."),
        (128, centred.clone(), "##./##./..."),
        (128, centred + &ground(128, "<object x='32' width='32' height='32'/>"), ".#./.../..."),
    ];
    for (width, body, expected) in cases {
        let tileset = tileset([width, 96], "", &body);
        // An object hangs from the middle of its foot, and a tile from the left of its diamond.
        let shift = (width - 64) / 4;
        let object = tile_object(&format!("x='{}' y='{}'", 64 + shift, 64 - shift));
        assert_eq!(isometric(&tileset, &middle(1)), expected, "{body}");
        assert_eq!(isometric(&tileset, &object), expected, "{body}");
    }
}

#[test]
fn a_capsule_may_stand_upright_and_come_from_a_template() {
    let level = tmx(4, 6, "<objectgroup name='Walls'><object template='a.tj'/></objectgroup>");
    let template = r#"{"object": {"capsule": true, "width": 64, "height": 96}}"#;
    let map = open_all(&[("a.tmx", &level), ("a.tj", template)], &Options::default()).unwrap();
    assert_eq!(picture(&map), [".##.", "####", "####", "####", "####", ".##."]);
}

#[test]
fn a_shapes_template_is_beside_its_tileset_and_may_be_missing() {
    let shape = json!({"template": "box.tx", "height": 16});
    let set = json!({"tilewidth": 16, "tileheight": 16, "grid": {"orientation": "orthogonal"},
        "tiles": [{"id": 0, "objectgroup": {"objects": [shape]}}]});
    let level =
        tmx(3, 3, &("<tileset firstgid='1' source='art/set.tsj'/>".to_owned() + &middle(1)));
    let template = "<template><object width='32' height='32'/></template>";
    let files = [("a.tmx", &*level), ("art/set.tsj", &set.to_string()), ("art/box.tx", template)];
    assert_eq!(picture(&open_all(&files, &Options::default()).unwrap()), ["...", ".##", "..."]);
    let without = open_all(&files[..2], &Options::default()).unwrap();
    assert_eq!(picture(&without), ["...", ".#.", "..."]);
    assert!(without.warnings[0].contains("box.tx: cannot be read"), "{:?}", without.warnings);
}
