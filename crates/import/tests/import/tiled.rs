use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;

pub(crate) fn packed(bytes: &[u8], compression: &str) -> String {
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Default::default()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Default::default()).write_all(bytes).unwrap(),
        "zstd" => packed = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => packed = bytes.to_vec(),
    }
    BASE64_STANDARD.encode(packed)
}

pub(crate) fn base64_tmx(data: &str, compression: &str) -> String {
    let data = format!("<data encoding='base64' compression='{compression}'>\n {data}\n</data>");
    tmx(3, 1, &format!("<layer name='Walls' width='3' height='1'>{data}</layer>"))
}

#[test]
fn tmx_and_json_give_the_same_level() {
    let map = open(YARD_TMX);
    assert_eq!(picture(&map), ["......", ".#..##", "......", "gg...."]);
    assert_eq!(
        map.notes,
        [
            "no `.tiled-project` file was read, so any class defaults are left out: `Crate`, `door`, `guard`",
            "`wall`: 1 cell in layer `Ground`, by `property:collides`",
            "`gravel`: 2 cells in layer `Ground`, by its `material` property",
            "`wall`: 2 cells under 1 object in layer `Fences`, by `layer:Collision`",
        ]
    );
    assert_eq!(open(YARD_JSON), map);
}

#[test]
fn objects_give_places_doors_and_patrols() {
    let map = open(YARD_TMX);
    let sentry = map.select("guard").unwrap()[0];
    assert_eq!((sentry.at, &*sentry.properties["rank"]), ([0.5, 2.5], "2"));
    assert_eq!(map.select("door").unwrap()[0].cells, [[3, 2], [3, 3]]);
    assert_eq!(map.select("round").unwrap()[0].points, [[0.5, 0.5], [2.5, 0.5], [2.5, 2.5]]);
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let bytes = [7_u32, 0, 0xe000_0001].map(u32::to_le_bytes).concat();
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&bytes, compression);
        let json = serde_json::json!({
            "width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
            "layers": [{"name": "Walls", "width": 3, "height": 1, "compression": compression, "data": data}],
        });
        assert_eq!(picture(&open(&base64_tmx(&data, compression))), ["#.#"], "{compression}");
        assert_eq!(picture(&open(&json.to_string())), ["#.#"], "{compression}");
    }
    let tiles = "<data><tile gid='7'/><tile/><tile gid='1'/></data>";
    let map = tmx(3, 1, &format!("<layer name='Walls' width='3' height='1'>{tiles}</layer>"));
    assert_eq!(picture(&open(&format!("<!DOCTYPE map SYSTEM 'map.dtd'>{map}"))), ["#.#"]);
}

#[test]
fn wall_names_are_recognised_and_near_misses_are_noted() {
    for name in
        ["wall", "WALLS", "Collision Layer", "collisions_2", "Solid", "obstacles", "Ｗａｌｌｓ"]
    {
        assert_eq!(picture(&open(&tmx(2, 1, &csv_layer(name, 2, "1,0")))), ["#."], "{name}");
    }
    let map = open(&tmx(2, 1, &(csv_layer("Walls", 2, "1,0") + &csv_layer("Wall art", 2, "0,1"))));
    assert_eq!(picture(&map), ["#."]);
    assert_eq!(map.notes[1], "not taken as wall: `layer:Wall art`");
}

#[test]
fn an_infinite_map_is_cropped_to_what_is_drawn() {
    let map = open(
        r#"<map infinite="1" width="9" height="9" tilewidth="16" tileheight="16">
        <layer name="Empty" width="9" height="9"><data encoding="csv"/></layer>
        <layer name="Walls" width="9" height="9" offsetx="16"><data encoding="csv">
          <chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>
          <chunk x="0" y="0" width="2" height="2">1,0,0,0</chunk>
        </data></layer>
        <objectgroup><object name="start" x="-8" y="24"/></objectgroup></map>"#,
    );
    assert_eq!((map.first_cell, map.objects[0].at), ([-2, -1], [1.5, 2.5]));
    assert_eq!(picture(&map), ["#...", "...#", "...."]);
}

#[test]
fn templates_and_tilesets_load_in_either_format_from_their_own_folders() {
    let level = tmx(
        4,
        1,
        r#"<tileset firstgid="1" source="unused.tsx"/><objectgroup>
        <object template="parts\crate.tj" x="0" y="16"/>
        <object template="parts\crate.tj" x="16" y="16">
          <properties><property name="bodyType" value="dynamic"/></properties></object>
        <object template="post.tx" name="wide" x="32" y="0" width="32"/></objectgroup>"#,
    );
    let template = r#"{"tileset": {"firstgid": 1, "source": "props.tsx"}, "object": {"gid": 3}}"#;
    let tileset = r#"<tileset tilewidth="16" tileheight="16"><tile id="2" class="crate">
        <properties><property name="bodyType" value="static"/></properties></tile></tileset>"#;
    let post = r#"<template><object type="wall" width="16" height="16"/></template>"#;
    let files = [
        ("a.tmx", &*level),
        ("parts/crate.tj", template),
        ("parts/props.tsx", tileset),
        ("post.tx", post),
    ];
    let map = open_all(&files, &Options::default()).unwrap();
    assert_eq!(picture(&map), ["#.##"]);
    assert_eq!(map.select("class:crate").unwrap().len(), 2);
    assert_eq!(map.files, files.map(|(name, _)| Path::new(name)));
    let error = open_all(&files[..2], &Options::default()).unwrap_err();
    assert_eq!(error.file, Path::new("parts/props.tsx"));
}

#[test]
fn old_and_class_typed_properties_are_read() {
    let tileset = r#"{"tileproperties": {"0": {"solid": true}}, "tiles": {"1": {"type": "Wall"},
        "2": {"properties": [{"name": "body", "type": "class", "value": {"collides": true}}]}}}"#;
    let level =
        "<tileset firstgid='1' source='old.json'/>".to_owned() + &csv_layer("A", 4, "1,2,3,4");
    let files = [("a.tmx", &*tmx(4, 1, &level)), ("old.json", tileset)];
    assert_eq!(picture(&open_all(&files, &Options::default()).unwrap()), ["###."]);
}

#[test]
fn a_large_tile_fills_only_what_its_collision_shape_covers_when_flipped() {
    let tileset = r#"<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0">
        <objectgroup><object x="16" y="0" width="16" height="16"/></objectgroup></tile></tileset>"#;
    let cases = [
        (0, [".#", ".."]),
        (4, ["#.", ".."]),
        (2, ["..", ".#"]),
        (1, ["..", "#."]),
        (5, ["..", ".#"]),
    ];
    for (flips, expected) in cases {
        let gid = 1 | (flips as u32) << 29;
        let layer = csv_layer("Trees", 2, &format!("0,0,{gid},0"));
        let object = format!("<objectgroup><object gid='{gid}' y='32'/></objectgroup>");
        for body in [layer, object] {
            assert_eq!(picture(&open(&tmx(2, 2, &format!("{tileset}{body}")))), expected, "{body}");
        }
    }
}

#[test]
fn isometric_maps_import_on_their_grid_and_hexagons_are_refused() {
    let map = r#"<map orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32">
        <objectgroup name="Walls"><object x="32" y="32" width="64" height="32"/>
        <object gid="1" x="32" y="32" width="64" height="96"/></objectgroup></map>"#;
    assert_eq!(picture(&open(map)), ["#..", ".##"]);
    for orientation in ["hexagonal", "staggered"] {
        assert!(refusal(&map.replace("isometric", orientation)).contains(orientation));
    }
}
