//! A finding's scenario as a short file: the run first, and each entry on one line.

use std::fmt::Write;
use std::path::Path;

use earwitness_scenario::internal::to_file;
use toml::{Table, Value};

use super::Finding;

/// The first line of a finding's file. It tells it from a user's own file, in every release.
const HEADING: &str = "# A fault found by `earwitness audit`.";

impl Finding {
    /// Its scenario as a file in `folder`. That needs no other file, unless its map or its mesh is
    /// too large to go in it.
    pub fn text(&self, folder: &Path) -> String {
        let plain = to_file(&self.scenario, "", folder).text;
        // The seed is the first line, and may be too large for a TOML reader.
        let (seed, rest) = plain.split_once('\n').unwrap_or_default();
        let rest = rest.parse().map_or_else(|_| rest.to_owned(), compact);
        format!("{HEADING}\n# {self}\n# The expectations hold because of it.\n{seed}\n{rest}")
    }
}

/// Whether a text begins as the file of a finding does.
#[doc(hidden)]
pub fn is_finding_file(start: &str) -> bool {
    start.lines().next() == Some(HEADING)
}

fn compact(top: Table) -> String {
    let mut entries: Vec<_> = top.into_iter().collect();
    entries.sort_by_key(|(key, value)| (value.is_table(), value.is_array(), key != "timeline"));
    let mut text = String::new();
    for (key, value) in &entries {
        match value {
            Value::Table(table) => {
                _ = writeln!(text, "\n[{key}]");
                table.iter().for_each(|(key, value)| write_key(&mut text, key, value));
            }
            value => write_key(&mut text, key, value),
        }
    }
    text
}

/// A key as the TOML writer would put it.
fn quoted(key: &str) -> String {
    let line = Table::from_iter([(key.to_owned(), 0.into())]).to_string();
    line.trim_end().trim_end_matches(" = 0").to_owned()
}

fn write_key(text: &mut String, key: &str, value: &Value) {
    let key = quoted(key);
    _ = match value.as_array().filter(|list| list.iter().any(|it| it.is_table() || it.is_str())) {
        Some(list) => {
            let items: String =
                list.iter().map(|item| ["  ", &item.to_string(), ",\n"].concat()).collect();
            writeln!(text, "{key} = [\n{items}]")
        }
        None => writeln!(text, "{key} = {value}"),
    };
}
