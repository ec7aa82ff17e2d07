//! What a replay's frames hold.

use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Digest, write_items};
use earwitness_core::{Tick, sections};
use earwitness_level::LevelPlan;

use crate::space::Answer;
use crate::{Command, Event, Names, Rules, World};

/// The kinds of frame after the first. A kind is never reused.
pub(super) const TICK: u8 = 1;
pub(super) const KEYFRAME: u8 = 2;
pub(super) const NAMES: u8 = 3;
pub(super) const CLOSING: u8 = 4;

/// The first frame.
#[derive(Default)]
pub(super) struct Setup {
    pub(super) title: String,
    /// An `Option` so that it is stored even at its default.
    pub(super) rules: Option<Rules>,
    pub(super) level: LevelPlan,
    pub(super) names: Names,
    /// The world that the recording began with, as a saved game. It has the seed.
    pub(super) start: Vec<u8>,
    /// A mesh's bake, so that opening is quick and does not depend on how a later version bakes.
    pub(super) bake: Vec<u8>,
}

sections!(Setup { 1 title, 2 rules, 3 level, 4 names, 5 start, 6 bake });

/// The last frame of a finished replay.
#[derive(Default)]
pub(super) struct Closing {
    pub(super) end_tick: Tick,
}

sections!(Closing { 1 end_tick });

/// One tick of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// Which tick.
    pub tick: Tick,
    /// Its commands, as they were given.
    pub commands: Vec<Command>,
    /// A hash of its events.
    pub events_digest: u64,
    /// The world's checksum after it.
    pub checksum: u64,
    pub(crate) answers: Option<Vec<Answer>>,
    /// The world after it, now and then. Written as a frame of its own.
    pub(super) keyframe: Option<Vec<u8>>,
}

sections!(Frame { 1 tick, 2 commands, 3 events_digest, 4 checksum, 5 answers; skip keyframe });

impl Frame {
    /// The tick that `world` has just run with `commands`.
    pub(crate) fn of(world: &World, commands: &[Command]) -> Self {
        Self {
            tick: world.last_tick(),
            commands: commands.to_vec(),
            events_digest: events_digest(world.events()),
            checksum: world.checksum(),
            answers: world.output.answers.clone(),
            keyframe: None,
        }
    }
}

/// Whether the game's own geometry stood in for the level on a tick.
pub fn is_hosted(frame: &Frame) -> bool {
    frame.answers.is_some()
}

pub(crate) fn events_digest(events: &[Event]) -> u64 {
    let mut digest = Digest::default();
    write_items(events, &mut digest);
    digest.finish()
}
