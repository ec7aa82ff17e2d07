//! A scenario with another run on the same rules and level.

use std::io;
use std::path::Path;

use toml::{Table, Value};

use crate::document::Document;
use crate::merge::merge;
use crate::source::{Files, Source, Span, is_level_or_mesh_file};
use crate::tree::{Data, Node};
use crate::{Overrides, Problem, Scenario, export, read};

/// The top-level keys that say what happens, as against the rules and the level.
pub(crate) const OF_A_RUN: [&str; 6] =
    ["duration", "actors", "timeline", "steps", "expect", "fair"];

/// What is kept of a step in another's list that acts on the actor, since the later steps wait for it.
const PAUSE_KEYS: [&str; 3] = ["at", "when", "wait"];

/// A scenario's duration, actors, timeline, steps, expectations and `fair` entries, as they were written.
pub fn run_keys(scenario: &Scenario) -> Table {
    let entries = scenario.document.root.entries().filter(|(key, _)| OF_A_RUN.contains(key));
    entries.map(|(key, node)| (key.to_owned(), export::value(node))).collect()
}

/// Takes all that an actor is scripted to do out of some [`run_keys`]. They have a timeline after it.
pub fn drop_script_of(name: &str, keys: &mut Table) {
    let is_own = |entry: &Value| match entry.get("actor") {
        Some(Value::String(actor)) => actor == name,
        other => other.is_some_and(|actor| actor.to_string() == name),
    };
    let mut timeline = match keys.remove("timeline") {
        Some(Value::Array(entries)) => entries,
        single => single.into_iter().collect(),
    };
    timeline.retain(|entry| !is_own(entry));
    keys.insert("timeline".to_owned(), timeline.into());
    if let Some(Value::Table(steps)) = keys.get_mut("steps") {
        steps.remove(name);
        let lists = steps.iter_mut().filter_map(|(_, list)| list.as_array_mut());
        for step in lists.flatten().filter(|step| is_own(step)).filter_map(Value::as_table_mut) {
            step.retain(|key, _| PAUSE_KEYS.contains(&key));
        }
    }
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
        open_or_run_for(path.as_ref(), overrides, seconds, &mut Files::Disk)
    }
}

/// The same as [`Scenario::load_or_run_for`], but it asks `read` for every file.
pub fn load_or_run_for_with(
    path: &Path,
    seconds: u32,
    read: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
) -> Result<Scenario, Problem> {
    open_or_run_for(path, &Overrides::default(), seconds, &mut Files::Given(read))
}

fn open_or_run_for(
    path: &Path,
    overrides: &Overrides,
    seconds: u32,
    files: &mut Files<'_>,
) -> Result<Scenario, Problem> {
    if is_level_or_mesh_file(path) {
        return Scenario::open(path, overrides, files);
    }
    let mut document = Document::load(path, overrides, files)?;
    if document.root.get("duration").is_none() {
        let duration = Node { span: Span::default(), data: Data::Whole(seconds.into()) };
        merge(&mut document.root, Node::holding("duration", duration));
    }
    Scenario::new(document, read::LevelSource::Written(files))
}
