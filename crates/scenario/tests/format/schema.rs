//! The schema, and the reference that must cover it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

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

#[test]
fn the_reference_mentions_every_key() {
    let found = all_keys();
    let paths = found.iter().map(|line| line.split([' ', ':']).next().unwrap());
    let mut words: BTreeSet<_> = paths.flat_map(|path| path.split('.')).collect();
    assert!(words.contains("shrug_after") && words.contains("lost_sight"));
    let reference = include_str!("../../../../docs/scenarios.md");
    words.retain(|word| !reference.contains(&format!("`{word}`")));
    assert!(words.is_empty(), "{words:?}");
}

/// Event lines are among them, as the fields that an expectation can name.
#[test]
fn no_released_key_word_or_default_is_gone() {
    let found = all_keys();
    let released = include_str!("released-keys.txt").lines();
    assert_eq!(released.filter(|&line| !found.contains(line)).collect::<Vec<_>>(), [""; 0]);
}
