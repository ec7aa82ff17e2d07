//! A replay's commands played under other numbers.

mod cause;
mod comparison;
mod setup;

use std::path::PathBuf;

pub use cause::Cause;
pub use comparison::{AlertChange, Comparison, NoticeChange, Occurred, Unanswered};
use earwitness::internal::play_from;
use earwitness::{Playback, Replay, Tracing, World};

use crate::{Overrides, Problem};

/// Changes to the rules and the level that a replay was recorded with.
///
/// ```
/// # use earwitness::{Recorder, Replay};
/// use earwitness::Tracing;
/// use earwitness_scenario::{Overrides, Retuning};
///
/// # let played = "duration = 1\nactors.guard = { profile = 'guard', at = [0, 0], facing = [1, 0] }\nactors.thief.at = [6, 0]";
/// # let played = earwitness_scenario::Scenario::from_source("yard.toml", played, &Overrides::default())?;
/// # let (mut recorder, mut bytes) = Recorder::start(played.world(), played.names(), "Yard");
/// # played.play(Default::default(), |run| bytes.extend(recorder.record(run.world(), run.commands()).unwrap()));
/// let replay = Replay::open(bytes)?;
/// let short_sighted = Retuning::new(Overrides::default().set("profiles.guard.sight.range=5"));
/// let comparison = short_sighted.apply(&replay)?.compare(Tracing::Off, |_| {});
/// assert!(comparison.notices.iter().any(|it| it.event == "glimpsed" && it.now.is_none()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Retuning {
    file: Option<PathBuf>,
    overrides: Overrides,
}

/// A replay, and the world in which to play its commands.
#[derive(Debug)]
#[non_exhaustive]
pub struct Retuned<'a> {
    /// The replay.
    pub replay: &'a Replay,
    /// The world before the replay's first tick, under the new numbers.
    pub world: World,
    /// What is probably a slip in the changes.
    pub warnings: Vec<Problem>,
    /// The tuning file and all that it names.
    pub files: Vec<PathBuf>,
}

impl Retuning {
    /// Each setting changes just what it names. A built-in profile or sound needs no `base`.
    pub fn new(overrides: Overrides) -> Self {
        Self { file: None, overrides }
    }

    /// The same on top of a tuning file, whose rules replace the recorded ones. Its level does too,
    /// if it has a map. If not, what it says of the level is laid over the recorded one.
    pub fn with_file(self, path: impl Into<PathBuf>) -> Self {
        Self { file: Some(path.into()), ..self }
    }

    /// Makes the changes for one replay.
    ///
    /// # Errors
    ///
    /// If they are invalid, or change what the recording fixes: its actors, its tick rate or the
    /// size of its level.
    pub fn apply<'a>(&self, replay: &'a Replay) -> Result<Retuned<'a>, Problem> {
        setup::apply(self, replay)
    }
}

impl<'a> Retuned<'a> {
    fn play(&self) -> Playback<'a> {
        play_from(self.replay, self.world.clone())
    }

    /// Plays the commands under both sets of numbers, with a look at the new run after each tick.
    pub fn compare(&self, tracing: Tracing, mut observe: impl FnMut(&Playback<'_>)) -> Comparison {
        comparison::compare(self, tracing, &mut observe)
    }
}
