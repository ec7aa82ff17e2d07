//! Writes the tables of `docs/scenarios.md` from the schema. `just accept` brings them up to date.
//!
//! A table stands between a marker and `<!-- end -->`. A path is dotted, with no names or indices.
//!
//! | marker | rows |
//! |---|---|
//! | `<!-- keys PATH -->` | The keys of a table; if it has forms, those that all of them have. |
//! | `<!-- keys-with-word PATH -->` | The further keys of all the forms that a word chooses. |
//! | `<!-- keys-without-word PATH -->` | The further keys of the form that no word chooses. |
//! | `<!-- forms PATH -->` | Each word, with its meaning and the rest of its keys. |
//!
//! Keys named after the path come first. An inner table with no marker is listed under its key.

use std::{env, fs};

use earwitness::Alert;
use earwitness_scenario::internal::ordered_schema;
use serde_json::Value;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scenarios.md");
const END: &str = "<!-- end -->";
/// The path of the file itself.
pub(crate) const TOP: &str = ".";

pub(crate) fn page() -> String {
    fs::read_to_string(PAGE).unwrap().replace('\r', "")
}

/// A marker, and the table that stands under it.
pub(crate) struct Block<'a> {
    pub(crate) kind: &'a str,
    pub(crate) path: &'a str,
    first: Vec<&'a str>,
    pub(crate) table: &'a str,
}

/// The page cut at the end of each table: the text down to its marker, and its block.
pub(crate) fn blocks(page: &str) -> impl Iterator<Item = (&str, Block<'_>)> {
    page.split_inclusive(END).filter_map(|part| {
        let (prose, table) = part.strip_suffix(END)?.rsplit_once(" -->\n").expect("a marker");
        let mut words = prose.rsplit_once("<!-- ").expect("a marker").1.split(' ');
        let kind = words.next()?;
        let path = words.next().expect("a path");
        Some((prose, Block { kind, path, first: words.collect(), table }))
    })
}

pub(crate) fn join(path: &str, key: &str) -> String {
    if path == TOP { key.to_owned() } else { format!("{path}.{key}") }
}

/// A schema, and all that it offers as a choice, as a list's item or as a named row.
pub(crate) fn shapes(schema: &Value) -> Vec<&Value> {
    let choices = schema["anyOf"].as_array().into_iter().flatten();
    let inner = choices.chain(schema.get("items")).chain(schema.get("additionalProperties"));
    [schema].into_iter().chain(inner.flat_map(shapes)).collect()
}

/// The key that chooses a form, and the word that chooses this one.
pub(crate) fn word(table: &Value) -> Option<(&str, &str)> {
    let mut keys = table["properties"].as_object()?.iter();
    keys.find_map(|(key, schema)| Some((key.as_str(), schema["const"].as_str()?)))
}

type Key<'a> = (&'a str, &'a Value);

fn tables(schema: &Value) -> Vec<&Value> {
    shapes(schema).into_iter().filter(|shape| shape["order"].is_array()).collect()
}

/// The keys that all of these tables have alike, in the order that they are read.
fn shared_keys<'a>(tables: &[&'a Value]) -> Vec<Key<'a>> {
    let Some(first) = tables.first() else { return Vec::new() };
    let names = first["order"].as_array().unwrap().iter().filter_map(Value::as_str);
    let keys = names.map(|name| (name, &first["properties"][name]));
    keys.filter(|(name, schema)| tables.iter().all(|it| it["properties"][name] == **schema))
        .collect()
}

fn without<'a>(mut keys: Vec<Key<'a>>, others: &[Key<'a>]) -> Vec<Key<'a>> {
    keys.retain(|key| !others.contains(key));
    keys
}

fn led_by<'a>(mut keys: Vec<Key<'a>>, first: &[&str]) -> Vec<Key<'a>> {
    keys.sort_by_key(|key| first.iter().position(|name| *name == key.0).unwrap_or(first.len()));
    keys
}

fn quoted<'a>(words: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    words.into_iter().map(|word| format!("`{}`", word.as_str().unwrap())).collect()
}

/// One key, in words.
struct Row {
    label: String,
    default: String,
    meaning: String,
}

impl Row {
    fn new(label: String, schema: &Value) -> Self {
        let default = match &schema.get("default").unwrap_or(&schema["anyOf"][0]["default"]) {
            Value::Null => String::new(),
            Value::String(word) => format!("`{word}`"),
            list if **list == schema["items"]["enum"] => "all".to_owned(),
            Value::Array(words) => quoted(words).join(", "),
            number_or_flag => number_or_flag.to_string(),
        };
        let mut meaning = schema["description"].as_str().unwrap().to_owned();
        for words in shapes(schema).into_iter().filter_map(|shape| shape["enum"].as_array()) {
            // The page says once how an alert level is written, and a setting that is off.
            let is_alert = words.iter().eq(Alert::ALL.iter().map(|level| level.name()));
            let is_off = words.iter().eq(["none", "never", "opaque"]);
            let choices = quoted(words);
            if !is_alert && !is_off && !choices.iter().all(|word| meaning.contains(word)) {
                meaning += &format!(" Choices: {}.", choices.join(", "));
            }
        }
        Self { label, default, meaning }
    }

    /// As one of several in a cell. A meaning that adds nothing to the key is left out.
    fn brief(&self) -> String {
        let Self { label, default, meaning } = self;
        let default = if default.is_empty() { String::new() } else { format!(" ({default})") };
        let meaning = meaning[..1].to_lowercase() + meaning[1..].trim_end_matches('.');
        if meaning == "who" || meaning.strip_prefix("the ") == Some(label.trim_matches('`')) {
            return format!("{label}{default}");
        }
        format!("{label}{default}: {meaning}")
    }
}

struct Writer<'a> {
    schema: Value,
    /// The paths that have a table of their own.
    marked: Vec<&'a str>,
}

impl Writer<'_> {
    fn table(&self, Block { kind, path, first, .. }: &Block) -> String {
        let keys = path.split('.').filter(|key| !key.is_empty());
        let schema = keys.fold(&self.schema, |schema, key| &tables(schema)[0]["properties"][key]);
        let all = tables(schema);
        assert!(!all.is_empty(), "the schema has no table `{path}`");
        let (worded, plain): (Vec<_>, Vec<_>) = all.iter().partition(|it| word(it).is_some());
        let keys = match *kind {
            "keys" => shared_keys(&all),
            "keys-with-word" => without(shared_keys(&worded), &shared_keys(&all)),
            "keys-without-word" => without(shared_keys(&plain), &shared_keys(&all)),
            "forms" => return self.forms(path, first, &worded),
            _ => panic!("`{kind}` is no kind of table"),
        };
        let rows = self.rows(path, "", &led_by(keys, first));
        let has_defaults = rows.iter().any(|row| !row.default.is_empty());
        let mut table = match has_defaults {
            true => "| key | default | meaning |\n|---|---|---|\n".to_owned(),
            false => "| key | meaning |\n|---|---|\n".to_owned(),
        };
        for Row { label, default, meaning } in rows {
            let default = if has_defaults { format!("{default} | ") } else { String::new() };
            table += &format!("| {label} | {default}{meaning} |\n").replace("|  |", "| |");
        }
        table
    }

    fn forms(&self, path: &str, first: &[&str], forms: &[&Value]) -> String {
        let shared = shared_keys(forms);
        let (chooser, _) = word(forms[0]).unwrap();
        let mut table = format!("| `{chooser}` | meaning | keys |\n|---|---|---|\n");
        for &form in forms {
            let (_, word) = word(form).unwrap();
            let meaning = form["description"].as_str().unwrap();
            let own = without(shared_keys(&[form]), &shared);
            let rows = self.rows(path, "", &led_by(own, first));
            let keys: Vec<_> = rows.iter().map(Row::brief).collect();
            table += &format!("| `{word}` | {meaning} | {} |\n", keys.join("<br>"));
        }
        table
    }

    /// A row for each key, and after it those of any table within it.
    fn rows(&self, path: &str, prefix: &str, keys: &[Key]) -> Vec<Row> {
        let mut rows = Vec::new();
        for &(name, schema) in keys {
            let label = format!("{prefix}`{name}`");
            let path = join(path, name);
            let is_named = schema["additionalProperties"].is_object();
            let prefix = format!("{label}.{}", if is_named { "NAME." } else { "" });
            rows.push(Row::new(label, schema));
            if !self.marked.contains(&&*path) {
                rows.extend(self.rows(&path, &prefix, &shared_keys(&tables(schema))));
            }
        }
        rows
    }
}

#[test]
fn the_generated_tables_are_up_to_date() {
    let page = page();
    let marked = blocks(&page).map(|(_, block)| block.path).collect();
    let writer = Writer { schema: ordered_schema(), marked };
    let mut fresh = String::new();
    for (prose, block) in blocks(&page) {
        // Without blank lines round it, some renderers take a table as part of the comment.
        fresh += &format!("{prose} -->\n\n{}\n{END}", writer.table(&block));
    }
    fresh += page.rsplit_once(END).unwrap().1;
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        return fs::write(PAGE, fresh).unwrap();
    }
    let stale = page.lines().zip(fresh.lines()).find(|(old, new)| old != new);
    assert!(page == fresh, "docs/scenarios.md is stale; run `just accept`: {stale:#?}");
}
