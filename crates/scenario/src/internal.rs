//! What the other Earwitness crates, this one's tests and the code that `scenario_tests!` writes
//! need of this crate. It is not public API, and may change in any release.

use std::path::{Path, PathBuf};

use earwitness::{Profile, Sound, Tick};
#[cfg(feature = "testing")]
pub use insta;

pub use crate::action::{Action, Entry, Goal, Look, Move, Pace, Walking};
pub use crate::bakes::{BakeWatcher, watch_bakes};
pub use crate::dependence::{Conduct, dependent_entries};
pub use crate::drawing::Drawing;
pub use crate::export::{Export, to_file, to_toml};
use crate::folder::files_under;
pub use crate::ground::Ground;
#[cfg(feature = "testing")]
pub use crate::harness::test_scenarios;
pub use crate::line::event_fields;
pub use crate::outcome::unchecked;
pub use crate::read::ordered_schema;
pub use crate::revision::{drop_script_of, load_or_run_for_with, run_keys, with_run_keys};
pub use crate::run::footing::follow as follow_ground;
pub use crate::setting::split_setting;
use crate::source::Files;
pub use crate::source::plain as plain_path;
pub use crate::story::{Detail, Story, StoryLine};
pub use crate::transcript::is_transcript;
pub use crate::wording::Tone;
use crate::{Fairness, Overrides, Problem, Scenario, Tuning};

/// Each time that an entry with a fixed time happens within the run, in order.
pub fn timeline(scenario: &Scenario) -> impl ExactSizeIterator<Item = (Tick, &Entry)> {
    let timeline = &scenario.script.timeline;
    timeline.schedule.iter().map(|&(tick, index)| (tick, &timeline.entries[index]))
}

/// The same, and then those with no fixed time, as if on the first tick.
pub fn entries(scenario: &Scenario) -> impl Iterator<Item = (Tick, &Entry)> {
    let untimed = scenario.script.timeline.untimed().map(|entry| (scenario.first_tick(), entry));
    timeline(scenario).chain(untimed)
}

/// A profile's keys by their dotted paths, with their TOML values, for an editor. A table that may be
/// left out is `true` or `false`, and has its keys either way.
pub fn profile_values(profile: &Profile, sounds: &[Sound]) -> Vec<(String, String)> {
    crate::read::written_profile(profile, sounds).values()
}

/// The same for a sound.
pub fn sound_values(sound: &Sound) -> Vec<(String, String)> {
    crate::read::written_sound(sound).values()
}

/// What a scenario says at some keys, once its includes are merged, and the file in which it does. A
/// number among the keys picks an item of a list.
pub fn written_at(scenario: &Scenario, keys: &[impl AsRef<str>]) -> Option<(PathBuf, toml::Value)> {
    let document = &scenario.document;
    let node = keys.iter().try_fold(&document.root, |node, key| {
        node.get(key.as_ref()).or_else(|| node.items().get(key.as_ref().parse::<usize>().ok()?))
    })?;
    Some((document.sources[node.span.source].path.clone(), crate::export::value(node)))
}

/// Each character of an inline map, with the name of its material.
pub fn legend(tuning: &Tuning) -> &[(String, String)] {
    &tuning.legend
}

/// The `[[fair]]` entries.
pub fn fair_entries(scenario: &Scenario) -> impl Iterator<Item = &Fairness> {
    scenario.script.fairness.iter().map(|entry| &entry.1)
}

/// The same as [`Overrides::set`], for one of a sweep's values.
pub fn varied(overrides: Overrides, setting: &str) -> Overrides {
    overrides.with("--vary", setting.to_owned())
}

/// The same as [`Scenario::load`], and it names each file just before trying to read it. Even a
/// scenario that does not load thus says which files could mend it.
pub fn load_noting_files(
    path: &Path,
    overrides: &Overrides,
    note: &mut dyn FnMut(&Path),
) -> Result<Scenario, Problem> {
    Scenario::open(path, overrides, &mut Files::Noted(note))
}

/// The `.replay` files in a folder and the folders within it, in order of path.
pub fn replay_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    files_under(folder, "replay")
}

/// The files that [`find_scenarios`](crate::find_scenarios) chooses among. None is read.
pub fn toml_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    files_under(folder, "toml")
}

/// Whether a warning is that the stored bake is missing or does not fit.
pub fn is_about_stored_bake(warning: &Problem) -> bool {
    warning.message.ends_with(crate::read::BAKE_REMEDY)
}

/// The file that `level.bake` names, whether or not it exists.
pub fn bake_file(tuning: &Tuning) -> Option<&Path> {
    tuning.bake_file.as_deref()
}

/// The factions, squads and keys that a file names.
pub fn undeclared_names(tuning: &Tuning) -> impl Iterator<Item = &str> {
    tuning.undeclared_names.iter().map(String::as_str)
}
