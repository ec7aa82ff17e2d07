//! Edits from the map and the sliders, read back through the scenario reader.

use std::path::Path;

use earwitness::Cell;
use earwitness_playground::{as_one_file, edit};
use earwitness_scenario::{Overrides, Tuning};
use serde_json::{Value, json};

use crate::{START, Texts, files, gallery, message, open};

fn outline(texts: &Texts, path: &str) -> Value {
    message(&mut open(texts, path, None))["about"]["outline"].take()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// Makes the edits of `first`, and then a change at a target.
fn apply(texts: &mut Texts, target: &Value, first: &Value, mut change: Value) {
    change["keys"] = target["keys"].clone();
    let edits = Value::from([items(first), &[change]].concat());
    let text = texts.get_mut(target["file"].as_str().unwrap()).unwrap();
    let comments = |text: &str| text.matches("# ").count();
    let edited = edit(text, &edits.to_string()).unwrap_or_else(|it| panic!("{it:?}: {edits}"));
    assert!(comments(&edited) >= comments(text), "{edited}");
    *text = edited;
}

fn set(texts: &mut Texts, target: &Value, value: &Value) {
    apply(texts, target, &target["first"], json!({ "do": "set", "value": value.to_string() }));
}

fn tuning(texts: &Texts, path: &str) -> Tuning {
    let mut read =
        |path: &Path| Ok(texts[&path.to_string_lossy().replace('\\', "/")].clone().into_bytes());
    Tuning::load_with(path, &Overrides::default(), &mut read).unwrap()
}

fn scenarios() -> impl Iterator<Item = String> {
    gallery().into_keys().filter(|path| path.ends_with(".toml"))
}

#[test]
fn every_slider_of_the_gallery_sets_its_value_and_no_other_of_its_group() {
    let mut count = 0;
    for path in scenarios() {
        let mut texts = gallery();
        let mut settings = outline(&texts, &path)["settings"].take();
        for index in 0..items(&settings).len() {
            let value = json!(settings[index]["range"][1].as_f64().unwrap() * 0.75);
            set(&mut texts, &settings[index]["target"], &value);
            settings[index]["value"] = value;
            let after = outline(&texts, &path)["settings"].take();
            // Another profile may have this one as its base.
            let values = |all: &Value| -> Vec<_> {
                let own = items(all).iter().filter(|it| it["group"] == settings[index]["group"]);
                own.map(|it| format!("{} {:.3}", it["label"], it["value"].as_f64().unwrap()))
                    .collect()
            };
            assert_eq!(values(&after), values(&settings), "{path}");
            settings = after;
            count += 1;
        }
    }
    assert!(count > 100, "{count}");
}

#[test]
fn every_handle_of_the_gallery_moves_its_thing() {
    let mut kinds = std::collections::BTreeSet::new();
    for path in scenarios() {
        let mut texts = gallery();
        let level = tuning(&texts, &path).level;
        let point = |it: &Value| serde_json::from_value::<[f64; 3]>(it.clone()).unwrap();
        let handles = outline(&texts, &path)["handles"].take();
        // The last actor stands on open ground.
        let Some(actor) = items(&handles).iter().rfind(|it| it["kind"] == "actor") else {
            continue;
        };
        let at = earwitness::Vec3::from_f64(point(&actor["at"])).unwrap();
        let cell = level.cell_at(at).filter(|_| !level.is_mesh());
        let goal = cell.map_or(at, |cell| level.centre(cell)).to_f64();
        for handle in items(&handles) {
            let cell = cell.filter(|_| handle["isCell"] == true);
            set(
                &mut texts,
                &handle["target"],
                &cell.map_or(json!(goal), |it| json!([it.column, it.row, it.floor])),
            );
            kinds.insert(handle["kind"].to_string());
        }
        for handle in items(&outline(&texts, &path)["handles"]) {
            let [x, _, z] = point(&handle["at"]);
            assert!((x - goal[0]).hypot(z - goal[2]) < 1e-6, "{path}: {handle}");
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn every_brush_of_the_gallery_paints_its_cell_and_no_other() {
    let mut count = 0;
    for path in scenarios() {
        let before = tuning(&gallery(), &path).level;
        let outline = outline(&gallery(), &path);
        let maps = items(&outline["maps"]).iter().zip(0..).filter(|it| !it.0.is_null());
        let Some((map, floor)) = maps.last() else { continue };
        let materials = |level: &earwitness::Level| -> Vec<_> {
            let columns = level.plan().columns;
            let cells = (0..columns * level.plan().rows).map(|it| Cell {
                floor,
                column: it % columns,
                row: it / columns,
            });
            cells.map(|cell| level.material_in(cell).unwrap().name.clone()).collect()
        };
        for brush in items(&outline["brushes"]) {
            let mut texts = gallery();
            let paint = json!({ "do": "paint", "cells": [[1, 0]], "mark": brush["mark"] });
            apply(&mut texts, map, &brush["first"], paint);
            let mut expected = materials(&before);
            expected[1] = brush["name"].as_str().unwrap().to_owned();
            assert_eq!(materials(&tuning(&texts, &path).level), expected, "{path}");
            count += 1;
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn an_edit_changes_only_its_own_characters() {
    let text = "# Ours\n[level]\nlight   = 0.5 # dusk\nmap = ['é.🌲', '...']\n";
    let edits = json!([
        { "do": "set", "keys": ["level", "light"], "value": "0.25" },
        { "do": "paint", "keys": ["level", "map"], "cells": [[1, 0], [9, 9]], "mark": "#" },
    ]);
    let expected = "# Ours\n[level]\nlight   = 0.25 # dusk\nmap = [\"é#🌲\", '...']\n";
    assert_eq!(edit(text, &edits.to_string()).unwrap(), expected);
    let refusal = edit("level = [", &edits.to_string()).unwrap_err();
    assert!(refusal.message.contains("has an error"), "{refusal:?}");
}

#[test]
fn a_mistake_has_its_file_and_line() {
    let mut texts = gallery();
    texts.get_mut("scenarios/mint/mint.toml").unwrap().insert_str(0, "\n\n  sede = 1\n");
    let refusal =
        earwitness_playground::Session::open(&files(&texts), "scenarios/mint/loud.toml", None)
            .err()
            .unwrap();
    assert_eq!((&*refusal.file, refusal.line, refusal.column), ("scenarios/mint/mint.toml", 3, 3));
}

#[test]
fn a_scenario_as_one_file_has_the_same_set_up() {
    let texts = gallery();
    for path in [START, "scenarios/mint/lure.toml", "scenarios/quarry/kern-tavi.toml"] {
        let one =
            Texts::from([("one.toml".to_owned(), as_one_file(&files(&texts), path).unwrap())]);
        let [whole, parts] =
            [tuning(&one, "one.toml"), tuning(&texts, path)].map(|it| it.world().unwrap());
        assert_eq!(whole.setup_checksum(), parts.setup_checksum(), "{path}");
    }
}
