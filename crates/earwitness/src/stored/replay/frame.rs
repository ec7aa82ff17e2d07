//! What a replay's frames hold.

use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Digest, Label, Mixer, Sink, Stored};
use earwitness_core::{Tick, sections};
use earwitness_level::LevelPlan;

use crate::space::Answer;
use crate::{Command, Names, Rules, Subscription, World};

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
    /// A hash of its events. 0 in a frame that has no `checksum`.
    pub events_digest: u64,
    /// The world's [checksum](World::checksum) after it. 0 from
    /// [`Recorder::capture_hashed`](crate::Recorder::capture_hashed) and
    /// [`Replay::stored_frame`](crate::Replay::stored_frame), unless the file has one. See also
    /// [`Replay::frame`](crate::Replay::frame).
    pub checksum: u64,
    /// The world's [hash](World::hash) after it. `None` in a replay from before there was one.
    pub hash: Option<u64>,
    /// A quick hash of its events, if it has a `hash`.
    events_hash: u64,
    /// The kinds of event that those hashes are of.
    subscription: Subscription,
    pub(crate) answers: Option<Vec<Answer>>,
    /// The world after it, now and then. Written as a frame of its own.
    pub(super) keyframe: Option<Vec<u8>>,
}

sections!(Frame {
    1 tick, 2 commands, 3 events_digest, 4 checksum, 5 answers, 6 hash, 7 events_hash,
    8 subscription; skip keyframe
});

impl Frame {
    /// The tick that `world` has just run with `commands`, with no checksum.
    pub(super) fn of(world: &World, commands: &[Command]) -> Self {
        Self {
            tick: world.last_tick(),
            commands: commands.to_vec(),
            hash: Some(world.hash()),
            events_hash: events_hash(world, Subscription::ALL),
            subscription: world.output.subscription(),
            answers: world.output.answers.clone(),
            ..Self::default()
        }
    }

    /// A hash that stands in for one does not count.
    pub(super) fn has_checksum(&self) -> bool {
        self.hash.is_none_or(|hash| self.checksum != 0 && self.checksum != hash)
    }

    fn has_digest(&self) -> bool {
        self.hash.is_none() || self.has_checksum() && self.events_digest != self.events_hash
    }

    /// Its checksum and its events' digest, from a world that has just run it.
    pub(super) fn checksums_from(&self, world: &World) -> [u64; 2] {
        [world.checksum(), events_digest(world, self.subscription)]
    }

    /// The same from a world that may have run it otherwise. Where it has, the hash stands in.
    pub(super) fn recovered_checksums(&self, world: Option<&World>) -> [u64; 2] {
        let [checksum, digest] = world.map(|it| self.checksums_from(it)).unwrap_or_default();
        [
            world.filter(|it| self.led_to(it)).map_or(self.hash.unwrap_or_default(), |_| checksum),
            world.filter(|it| self.had_events_of(it)).map_or(self.events_hash, |_| digest),
        ]
    }

    /// Whether a world is in the state that the tick led to.
    pub(super) fn led_to(&self, world: &World) -> bool {
        self.hash.is_none_or(|hash| hash == world.hash())
            && (!self.has_checksum() || self.checksum == world.checksum())
    }

    /// Whether a world that has just run the tick had the same events.
    pub(super) fn had_events_of(&self, world: &World) -> bool {
        // With every kind of event, it may have left out some that the recording had room for.
        let cannot_tell = world.output.is_cut_short() && self.subscription != Subscription::ALL;
        let has_same_hash = || self.events_hash == events_hash(world, self.subscription);
        let has_same_digest = || self.events_digest == events_digest(world, self.subscription);
        cannot_tell
            || (self.hash.is_none() || has_same_hash()) && (!self.has_digest() || has_same_digest())
    }

    /// Whether two recordings of a tick agree, the name of a hash of the state, and that from each.
    /// `None` if they have no kind of hash in common.
    pub(crate) fn compare(&self, other: &Self) -> Option<(bool, &'static str, [u64; 2])> {
        let frames = [self, other];
        let (name, states, events) = if self.has_digest() && other.has_digest() {
            ("checksum", frames.map(|it| it.checksum), frames.map(|it| it.events_digest))
        } else {
            ("hash", [self.hash?, other.hash?], frames.map(|it| it.events_hash))
        };
        let has_same_events = self.subscription != other.subscription || events[0] == events[1];
        Some((states[0] == states[1] && has_same_events, name, states))
    }
}

/// A frame from [`Recorder::capture`](crate::Recorder::capture), as it was recorded before there were hashes.
pub fn without_hash(frame: Frame) -> Frame {
    Frame { hash: None, events_hash: 0, ..frame }
}

/// Whether the game's own geometry stood in for the level on a tick.
pub fn is_hosted(frame: &Frame) -> bool {
    frame.answers.is_some()
}

fn events_digest(world: &World, kinds: Subscription) -> u64 {
    let mut digest = Digest::default();
    write_events(world, kinds, &mut digest);
    digest.finish()
}

fn events_hash(world: &World, kinds: Subscription) -> u64 {
    Mixer::of(|mixer| write_events(world, kinds, mixer))
}

#[inline]
fn write_events(world: &World, kinds: Subscription, sink: &mut impl Sink) {
    let events = world.events().iter().filter(|event| kinds.has(event.kind()));
    for (index, event) in events.enumerate() {
        sink.section(0, Label::Index(index), |sink| event.write(sink));
    }
}
