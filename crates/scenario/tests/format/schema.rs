//! The schema, and the reference that must cover it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::reference::{TOP, blocks, join, page, shapes, word};

fn schema() -> Value {
    earwitness_scenario::schema().parse().unwrap()
}

/// Every key with its default, and every word that one takes: `timeline.move.on_ground = true`.
fn keys(schema: &Value, path: &str, found: &mut BTreeSet<String>) {
    let properties = || schema["properties"].as_object().into_iter().flatten();
    let form = properties().find_map(|(_, key)| key["const"].as_str());
    let path = form.map_or(path.to_owned(), |form| format!("{path}.{form}"));
    for (key, inner) in properties() {
        let path = format!("{path}.{key}").trim_start_matches('.').to_owned();
        found.insert(inner.get("default").map_or(path.clone(), |it| format!("{path} = {it}")));
        keys(inner, &path, found);
    }
    let words = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
    found.extend(words.map(|word| format!("{path}: {word}")));
    let choices = schema["anyOf"].as_array().into_iter().flatten();
    for inner in choices.chain(schema.get("items")).chain(schema.get("additionalProperties")) {
        keys(inner, &path, found);
    }
}

fn all_keys() -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    keys(&schema(), "", &mut found);
    found
}

#[test]
fn the_schema_has_types_and_defaults() {
    let schema = schema();
    let sound = &schema["properties"]["sounds"]["additionalProperties"];
    assert_eq!(sound["additionalProperties"], false);
    let range = &sound["properties"]["range"];
    assert_eq!((&range["type"], &range["default"]), (&json!("number"), &json!(40)));
    let walk = &schema["properties"]["timeline"]["items"]["anyOf"][0]["properties"];
    assert_eq!((&walk["do"]["const"], &walk["until"]["type"]), (&json!("move"), &json!("number")));
}

/// Each key that a page documents, as the path of the table that it is in and the keys below that.
/// One that belongs to a single form has the form's word after the path: `timeline/move.until`.
fn documented(page: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (_, block) in blocks(page) {
        let name = |label: &str| {
            let label = label.split([' ', ':']).next().unwrap();
            label.replace(".NAME", "").replace('`', "")
        };
        for row in block.table.trim().lines().skip(2) {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            let first = name(cells[1]);
            let path = block.path;
            match block.kind {
                "keys" => found.extend([join(path, &first)]),
                "keys-with-word" => found.extend([format!("{path}/*.{first}")]),
                "keys-without-word" => found.extend([format!("{path}/.{first}")]),
                _ => found.extend(
                    cells[3].split("<br>").map(|key| format!("{path}/{first}.{}", name(key))),
                ),
            }
        }
    }
    found
}

/// Gathers the keys that are under none of `paths`, which are the ways to say where `schema` is.
fn gather_missing(
    schema: &Value,
    paths: &[String],
    rows: &BTreeSet<String>,
    missing: &mut Vec<String>,
) {
    let tables: Vec<_> =
        shapes(schema).into_iter().filter(|it| it["properties"].is_object()).collect();
    let has_forms = tables.iter().any(|table| word(table).is_some());
    for table in tables {
        let path = &paths[0];
        let paths = match word(table) {
            Some((_, word)) => vec![format!("{path}/{word}"), format!("{path}/*"), path.clone()],
            None if has_forms => vec![format!("{path}/"), path.clone()],
            None => paths.to_vec(),
        };
        for (key, inner) in table["properties"].as_object().unwrap() {
            // A range is a way to write a value, and a form's word heads its row.
            if ["min", "max"].contains(&&**key) && path.starts_with("expect/")
                || inner["const"].is_string()
            {
                continue;
            }
            let paths: Vec<_> = paths.iter().map(|path| join(path, key)).collect();
            if !paths.iter().any(|path| rows.contains(path)) {
                missing.push(paths[0].clone());
            }
            gather_missing(inner, &paths, rows, missing);
        }
    }
}

fn undocumented(page: &str) -> Vec<String> {
    let mut missing = Vec::new();
    gather_missing(&schema(), &[TOP.to_owned()], &documented(page), &mut missing);
    missing
}

#[test]
fn every_key_has_a_row_in_its_own_table() {
    assert_eq!(undocumented(&page()), [""; 0]);
}

#[test]
fn a_key_of_the_same_name_elsewhere_does_not_count() {
    for (row, missing) in [
        ("| `range` | 40 |", "sounds.range"),
        ("| `attack`.`radius` |", "profiles.hunter.attack.radius"),
        ("<br>`speed`: metres", "timeline/move.speed"),
        ("<br>`alert`: the level that it reached<br>`point`", "expect/heard.alert"),
    ] {
        let page = page().replacen(row, &row.replacen('`', "`other_", 1), 1);
        assert_eq!(undocumented(&page), [missing]);
    }
}

/// Event lines are among them, as the fields that an expectation can name.
#[test]
fn no_released_key_word_or_default_is_gone() {
    let found = all_keys();
    // Each file has what its release added.
    let released = [include_str!("released-keys.txt"), include_str!("released-keys-2.txt")];
    let gone = released.into_iter().flat_map(str::lines).filter(|&line| !found.contains(line));
    assert_eq!(gone.collect::<Vec<_>>(), [""; 0]);
}
