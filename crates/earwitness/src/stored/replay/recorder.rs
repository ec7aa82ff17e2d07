use alloc::vec::Vec;

use earwitness_core::{ActorId, Tick};

use earwitness_level::Bake;

use super::frame::{CLOSING, Closing, Frame, KEYFRAME, NAMES, Setup, TICK};
use crate::stored::file::{REPLAY, with_frame};
use crate::{Command, Names, World};

/// The default time between keyframes.
const KEYFRAME_SECONDS: Tick = 10;

/// A recorder was given a tick other than the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the recording is at tick {expected}, but was given tick {found}")]
#[non_exhaustive]
pub struct OutOfOrder {
    /// The tick that it needs.
    pub expected: Tick,
    /// The tick that it was given.
    pub found: Tick,
}

/// Turns ticks into the bytes of a replay. It keeps none of them: the host appends each piece to a
/// file, and a crash loses only what was not yet written.
///
/// ```
/// # use earwitness::*;
/// # let mut world = World::new(Rules::default(), Level::default(), 0)?;
/// let (mut recorder, mut file) = Recorder::start(&world, &Names::default(), "A quiet minute");
/// for _ in 0..3600 {
///     let commands = [];
///     world.step(&commands);
///     file.extend(recorder.record(&world, &commands)?);
/// }
/// file.extend(recorder.finish());
/// assert_eq!(Replay::open(file)?.verify(), Ok(world.checksum()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    next_tick: Tick,
    keyframe_ticks: Tick,
}

impl Recorder {
    /// Starts recording a world, at the beginning or in mid-game. Returns the file's first bytes.
    pub fn start(world: &World, names: &Names, title: &str) -> (Self, Vec<u8>) {
        let header = REPLAY.begin(&Setup {
            title: title.into(),
            rules: Some(world.rules().clone()),
            level: world.level().plan().clone(),
            names: names.clone(),
            start: world.save(),
            bake: world.level().bake().map(Bake::to_bytes).unwrap_or_default(),
        });
        let keyframe_ticks = KEYFRAME_SECONDS * world.tick_rate().per_second();
        (Self { next_tick: world.tick(), keyframe_ticks }, header)
    }

    /// Sets the ticks between keyframes, which make seeking quick. 0 is none; the default is 10 s.
    pub fn set_keyframe_ticks(&mut self, ticks: Tick) {
        self.keyframe_ticks = ticks;
    }

    /// The tick that must be appended next.
    pub fn next_tick(&self) -> Tick {
        self.next_tick
    }

    /// The bytes for the tick that `world` has just run with `commands`. It must be the world that
    /// stepped: a clone has no events. Whatever it [subscribes](World::subscribe) to, the replay plays
    /// with every event.
    pub fn record(&mut self, world: &World, commands: &[Command]) -> Result<Vec<u8>, OutOfOrder> {
        self.append(&self.capture_hashed(world, commands))
    }

    /// The first half of [`record`](Self::record), for rollback games: capture each tick as it is
    /// run or run again, and [`append`](Self::append) its last capture once it is confirmed.
    pub fn capture_hashed(&self, world: &World, commands: &[Command]) -> Frame {
        let mut frame = Frame::of(world, commands);
        frame.keyframe = world.tick().is_multiple_of(self.keyframe_ticks).then(|| world.save());
        frame
    }

    /// The same, with the frame's [`checksum`](Frame::checksum) too. That reads the whole world.
    pub fn capture(&self, world: &World, commands: &[Command]) -> Frame {
        let mut frame = self.capture_hashed(world, commands);
        [frame.checksum, frame.events_digest] = frame.checksums_from(world);
        frame
    }

    /// The bytes for the next confirmed tick.
    pub fn append(&mut self, frame: &Frame) -> Result<Vec<u8>, OutOfOrder> {
        if frame.tick != self.next_tick {
            return Err(OutOfOrder { expected: self.next_tick, found: frame.tick });
        }
        self.next_tick += 1;
        let bytes = with_frame(Vec::new(), TICK, frame);
        Ok(frame.keyframe.iter().fold(bytes, |bytes, saved| with_frame(bytes, KEYFRAME, saved)))
    }

    /// The bytes that name an actor who was not known at the start. Write them at any point.
    pub fn name(&self, actor: ActorId, name: &str) -> Vec<u8> {
        let mut names = Names::default();
        names.insert(actor, name);
        with_frame(Vec::new(), NAMES, &names)
    }

    /// The closing bytes. Without them, the replay counts as cut short.
    pub fn finish(self) -> Vec<u8> {
        with_frame(Vec::new(), CLOSING, &Closing { end_tick: self.next_tick })
    }
}
