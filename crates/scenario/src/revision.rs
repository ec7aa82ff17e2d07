//! A scenario with another run on the same rules and level.

use toml::Table;

use crate::source::Source;
use crate::tree::Data;
use crate::{Problem, Scenario, export, read};

/// The top-level keys that say what happens, as against the rules and the level.
pub(crate) const OF_A_RUN: [&str; 6] =
    ["duration", "actors", "timeline", "steps", "expect", "fair"];

/// A scenario's duration, actors, timeline, steps, expectations and `fair` entries, as they were written.
pub fn run_keys(scenario: &Scenario) -> Table {
    let entries = scenario.document.root.entries().filter(|(key, _)| OF_A_RUN.contains(key));
    entries.map(|(key, node)| (key.to_owned(), export::value(node))).collect()
}

/// The scenario with these in place of all its [`run_keys`]. Messages call them `name`. The level
/// is not read again, so its size and its files are of no account.
pub fn with_run_keys(scenario: &Scenario, name: &str, keys: &Table) -> Result<Scenario, Problem> {
    let mut document = scenario.document.clone();
    document.sources.push(Source::of_override(name, &keys.to_string()));
    let mut own = document.parse(document.sources.len() - 1)?;
    if let Data::Table(top) = &mut document.root.data {
        for key in OF_A_RUN {
            top.remove(key);
            top.extend(own.remove(key).map(|node| (key.to_owned(), node)));
        }
    }
    Scenario::new(document, read::LevelSource::Kept(&scenario.script.level))
}
