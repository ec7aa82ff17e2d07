//! A scenario with another run on the same rules and level.

use std::path::Path;

use toml::Table;

use crate::document::Document;
use crate::merge::merge;
use crate::source::{Files, Source, Span, is_level_or_mesh_file};
use crate::tree::{Data, Node};
use crate::{Overrides, Problem, Scenario, export, read};

/// The top-level keys that say what happens, as against the rules and the level.
pub(crate) const OF_A_RUN: [&str; 6] =
    ["duration", "actors", "timeline", "steps", "expect", "fair"];

/// A scenario's duration, actors, timeline, steps, expectations and `fair` entries, as they were written.
pub fn run_keys(scenario: &Scenario) -> Table {
    let entries = scenario.document.root.entries().filter(|(key, _)| OF_A_RUN.contains(key));
    entries.map(|(key, node)| (key.to_owned(), export::value(node))).collect()
}

/// The scenario with these in place of all its [`run_keys`], and any others merged in. Messages call
/// them `name`. The level is not read again, so its size and its files are of no account.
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
    merge(&mut document.root, own);
    Scenario::new(document, read::LevelSource::Kept(&scenario.script.level))
}

impl Scenario {
    /// The same as [`load`](Self::load), but it also takes a tuning file, which then runs for `seconds`.
    pub fn load_or_run_for(
        path: impl AsRef<Path>,
        overrides: &Overrides,
        seconds: u32,
    ) -> Result<Self, Problem> {
        let path = path.as_ref();
        if is_level_or_mesh_file(path) {
            return Self::load(path, overrides);
        }
        let mut document = Document::load(path, overrides, &mut Files::Disk)?;
        if document.root.get("duration").is_none() {
            let duration = Node { span: Span::default(), data: Data::Whole(seconds.into()) };
            merge(&mut document.root, Node::holding("duration", duration));
        }
        Self::new(document, read::LevelSource::Written(&mut Files::Disk))
    }
}
