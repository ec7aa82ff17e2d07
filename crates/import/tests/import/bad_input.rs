use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::tiled::{base64_tmx, packed};
use super::*;

const SAMPLES: [&str; 4] = [YARD_TMX, YARD_JSON, KEEP, MOOR];

#[track_caller]
fn assert_refused(text: &str, part: &str) {
    let message = refusal(text);
    assert!(message.contains(part), "{message}");
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    for sample in SAMPLES {
        let marked = format!("\u{feff}{sample}");
        let variants = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
            sample.replace('\n', "\r\n").into_bytes(),
            sample.replace('\n', "\r").into_bytes(),
            sample.replace('\n', " \n\n").into_bytes(),
        ];
        for variant in variants {
            assert_eq!(open_bytes(&variant).unwrap(), open(sample));
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_on_their_line() {
    let message = |bytes: &[u8]| open_bytes(bytes).unwrap_err().to_string();
    let unmarked: Vec<_> = MOOR.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        message(&unmarked).starts_with("level:1: this has a NUL, as UTF-16 with no byte-order")
    );
    assert!(message(b"<map>\r\n<!-- Zo\xeb -->").starts_with("level:2: this is not UTF-8 text"));
}

#[test]
fn a_message_cannot_reorder_the_text_round_it() {
    assert_refused("type octile\nevil\u{202e}", r"not `evil\u{202e}`");
    let path = Path::new("evil\u{202e}.map");
    let error = import_with(path, &Options::default(), &mut |_| Ok(Vec::new())).unwrap_err();
    assert_eq!(error.to_string(), r"evil\u{202e}.map: the file is empty");
}

#[test]
fn faults_name_the_line_and_the_cause() {
    assert_refused(
        &YARD_TMX.replace(r#"y="40""#, r#"y="4o""#),
        "level:31: `4o` is not a valid number for y",
    );
    assert_refused(
        &YARD_TMX.replace("3,3,", "3,"),
        "level:17: layer `Ground`: the data has only 23 of its 24",
    );
    assert_refused(&YARD_TMX.replace("</group>", ""), "level:42: bad XML");
    assert_refused(&YARD_JSON.replace("2147483650", "-1"), "level:14: bad JSON: invalid value");
    assert_refused(&KEEP.replace("2,0,0,0", "2,0,0,true"), "level:17: bad JSON");
    assert_refused(
        &KEEP.replace("2,0,0,0", "2"),
        "layer `Collisions`: `intGridCsv` has 5 values for 8",
    );
    assert_refused(
        &MOOR.replace("OTW.", "OTW"),
        "level:6: this row has 3 cells, but the width is 4",
    );
    assert_refused(&MOOR.replace("OTW.", ""), "ends after 1 of 2 rows");
    assert_refused(&MOOR.replace('G', "\u{1b}"), "level:5: `\\u{1b}` is not one of");
    assert_refused(r#"{"name": "a package"}"#, "neither a Tiled map");
    assert_refused(&format!("// By hand\n{YARD_JSON}"), "it starts with `// By hand`");
    assert_refused("", "the file is empty");
    let level = tmx(1, 1, &("<tileset source='s.tsx'/>".to_owned() + &csv_layer("A", 1, "1")));
    let error = open_all(&[("a.tmx", &level), ("s.tsx", "")], &Options::default()).unwrap_err();
    assert_eq!(error.to_string(), "s.tsx: the file is empty");
}

#[test]
fn a_fault_within_a_level_has_the_line_and_column_of_the_file() {
    let broken = KEEP.replace("2,0,0,0", "2,0,0,true");
    let column = broken.lines().nth(16).unwrap().find("true").unwrap() + "true".len();
    assert_refused(&broken, &format!("expected u32 at line 17 column {column}"));
}

#[test]
fn a_slip_that_would_lose_walls_earns_a_warning() {
    let marked = r#""properties": [{"name": "collides", "type": "bool", "value": true}]"#;
    let slips = [
        ("properties", "propertes", "`tilesets.0.tiles.0.propertes` is skipped"),
        ("properties", "Properties", "did you mean `properties`?"),
        ("value", "vaule", "`layer:Ground & collides=` is not taken"),
        ("true", "\"ture\"", "`layer:Ground & collides=ture` is not taken"),
        ("collides", "colides", "`layer:Ground & colides=true` is not taken"),
    ];
    for (right, wrong, words) in slips {
        let map = open(&YARD_JSON.replace(marked, &marked.replace(right, wrong)));
        assert_eq!(picture(&map)[1], "....##");
        assert!(matches!(&map.warnings[..], [it] if it.contains(words)), "{:?}", map.warnings);
    }
    assert_eq!(
        settled(&YARD_TMX.replace("\"true\"", "\"ture\""))[1],
        "....../.#..##/....../gg...."
    );
    assert_eq!(
        open(&YARD_TMX.replace("properties", "propertys")).warnings,
        [
            "level:6: `propertys` is skipped; did you mean `properties`? The file has 2 others like it"
        ]
    );
    for sample in SAMPLES {
        assert_eq!(open(sample).warnings, [""; 0]);
    }
}

#[test]
fn a_file_cut_short_is_never_a_smaller_level() {
    for sample in SAMPLES {
        for length in (0..sample.trim_end().len()).step_by(7) {
            assert!(open_bytes(&sample.as_bytes()[..length]).is_err(), "{}", &sample[..length]);
        }
    }
}

#[test]
fn sizes_past_a_limit_are_refused_by_name() {
    let objects = |objects: &str| tmx(1024, 1024, &format!("<objectgroup>{objects}</objectgroup>"));
    assert_refused(&tmx(4_000_000_000, 1, ""), "columns or rows");
    assert_refused("type octile\nheight 99999999999\nwidth 2\nmap\n", "columns or rows");
    assert_refused(&KEEP.replace("\"pxWid\": 32", "\"pxWid\": 3200000"), "columns or rows");
    assert_refused(
        &tmx(1, 1, "<layer width='99999' height='99999'><data/></layer>"),
        "tiles in all layers",
    );
    assert_refused(&tmx(1, 1, &"<group>".repeat(100_000)), "levels of nesting");
    assert_refused(&tmx(1, 1, &"<layer/>".repeat(5000)), "4096 layers");
    assert_refused(&objects("<object x='1e30'/>"), "cells from the origin");
    assert_refused(&objects("<object x='NaN'/>"), "cells from the origin");
    let zigzag = format!("<object><polyline points='{}'/></object>", "0,0 0,16384 ".repeat(2100));
    assert_refused(&objects(&zigzag), "steps of work");
    let deep = format!("{}]{}", r#"{"layers":["#.repeat(10_000), "}]".repeat(9_999)) + "}";
    assert_refused(&deep, "recursion limit");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declarations of its own");
}

#[test]
fn a_material_that_no_level_could_have_is_refused() {
    let made_of = |names: &[&str]| {
        let object = |name| {
            let material = format!("<property name='material' value='{name}'/>");
            format!("<object width='16' height='16'><properties>{material}</properties></object>")
        };
        let objects: String = names.iter().map(object).collect();
        tmx(2, 2, &format!("<objectgroup name='Walls'>{objects}</objectgroup>"))
    };
    assert_eq!(open(&made_of(&[&"a".repeat(256)])).materials.len(), 3);
    for length in [257, 9000] {
        assert_refused(&made_of(&[&"a".repeat(length)]), "needs a name of 1 to 256 bytes");
    }
    assert_refused(
        &made_of(&["rock14122", "rock95909"]),
        "material `rock95909`: has the same id as `rock14122`",
    );
}

#[test]
fn decompression_stops_at_the_size_of_the_layer() {
    for compression in ["zlib", "gzip", "zstd"] {
        assert_refused(&base64_tmx(&packed(&[0; 300_000], compression), compression), " more ");
    }
}

/// One of these files, with a few of its digits replaced.
pub(crate) fn with_odd_numbers(samples: &'static [&str]) -> impl Strategy<Value = String> {
    const NUMBERS: &[&str] =
        &["0", "-1", "0.5", "1e300", "1e-300", "4294967295", "2147483647", "", "\"", "é"];
    let edits = prop::collection::vec((any::<Index>(), select(NUMBERS)), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut text = sample.to_owned();
        for (place, number) in edits {
            let digits = text.match_indices(|c: char| c.is_ascii_digit());
            let digits: Vec<_> = digits.map(|(at, _)| at).collect();
            if !digits.is_empty() {
                let at = *place.get(&digits);
                text.replace_range(at..=at, number);
            }
        }
        text
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_numbers_give_a_whole_level_or_a_one_line_error(
        text in with_odd_numbers(&SAMPLES),
    ) {
        match open_bytes(text.as_bytes()) {
            Ok(map) => {
                prop_assert_eq!(map.cells.len() as u32, map.columns * map.rows);
                let mut cells = map.objects.iter().flat_map(|object| &object.cells);
                prop_assert!(cells.all(|cell| cell[0] < map.columns && cell[1] < map.rows));
            }
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
