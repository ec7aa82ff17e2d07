use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use earwitness_core::Tick;
use earwitness_core::internal::store::{Allowance, decode};
use earwitness_level::{Bake, Level, LevelPlan};
use once_cell::race::OnceBox;

use super::frame::{CLOSING, Closing, Frame, KEYFRAME, NAMES, Setup, TICK};
use crate::limits::MAX_TICKS;
use crate::stored::file::{REPLAY, decode_within, frame_at};
use crate::{
    Divergence, DivergenceKind, FileError, LoadError, Names, Playback, RULES_VERSION, World,
};

/// The memory that the lists in a replay's rules, level and names may take, in MiB.
const SETUP_MIB: usize = 32;
/// The same for one tick's commands and answers. Running them takes several times as much.
const TICK_MIB: usize = 48;

/// How a replay ends. Whichever it is, the ticks before the end are whole and can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// With its closing frame.
    Whole,
    /// Early, as after a crash.
    Cut,
    /// At a frame that fails its check.
    #[non_exhaustive]
    Damaged {
        /// Where that frame begins, in bytes.
        offset: usize,
    },
}

/// A recorded run. It holds its own rules, level, names and seed, and needs nothing else.
pub struct Replay {
    bytes: Vec<u8>,
    title: String,
    names: Names,
    rules_version: u32,
    start: World,
    /// Where each tick's frame begins. Frames are decoded only when they are played.
    frames: Vec<usize>,
    /// The tick that each keyframe's world would run next, and where the keyframe begins.
    keyframes: Vec<(Tick, usize)>,
    ending: Ending,
    /// For each run of ticks between keyframes, their checksums and their events' digests, once somebody
    /// has asked for one that the file does not have.
    checksums: Vec<OnceBox<Vec<[u64; 2]>>>,
}

impl Replay {
    /// Opens a replay up to its last whole frame. It fails only if the set-up cannot be read, or if
    /// an intact frame makes no sense; see [`ending`](Self::ending) for the rest.
    pub fn open(bytes: Vec<u8>) -> Result<Self, FileError> {
        let opened = REPLAY.open(&bytes)?;
        let rules_version = opened.rules_version;
        let second_frame = opened.end;
        let Setup { title, rules, level, names, start: saved, bake } =
            decode_within(opened.content, SETUP_MIB)?;
        let invalid = |cause: &dyn fmt::Display| FileError::Invalid(cause.to_string());
        let mut allowance = Allowance::default();
        allowance.spend::<u8>(grid_bytes(&level))?;
        let level = match level.mesh {
            Some(_) => Bake::from_bytes(&bake).and_then(|bake| Level::with_bake(level, &bake)),
            None => Level::new(level).map_err(Into::into),
        };
        let level = level.map_err(|cause| invalid(&cause))?;
        let rules = rules.ok_or_else(|| invalid(&"it has no rules"))?;
        let mut start = World::new(rules, level, 0).map_err(|cause| invalid(&cause))?;
        start.load_within(&saved, &mut allowance).map_err(|cause| match cause {
            LoadError::File(FileError::Invalid(problem)) => FileError::Invalid(problem),
            _ => invalid(&format_args!("its first world cannot be loaded: {cause}")),
        })?;

        let frames = Vec::new();
        let keyframes = Vec::new();
        let ending = Ending::Cut;
        let checksums = Vec::new();
        let mut replay = Self {
            bytes,
            title,
            names,
            rules_version,
            start,
            frames,
            keyframes,
            ending,
            checksums,
        };
        replay.ending = replay.scan(second_frame)?;
        replay.checksums.resize_with(replay.keyframes.len() + 1, OnceBox::new);
        Ok(replay)
    }

    fn scan(&mut self, mut offset: usize) -> Result<Ending, FileError> {
        loop {
            let frame = match frame_at(&self.bytes, offset) {
                Ok(frame) => frame,
                Err(FileError::Cut { .. }) => return Ok(Ending::Cut),
                Err(_) => return Ok(Ending::Damaged { offset }),
            };
            let tick = self.ticks().end;
            match frame.kind {
                TICK if tick < MAX_TICKS => self.frames.push(offset),
                KEYFRAME => self.keyframes.push((tick, offset)),
                NAMES => {
                    let names: Names = decode_within(frame.content, 1)?;
                    names.iter().for_each(|(actor, name)| self.names.insert(actor, name));
                }
                CLOSING if decode::<Closing>(frame.content)?.end_tick != tick => {
                    return Ok(Ending::Damaged { offset });
                }
                CLOSING if frame.end == self.bytes.len() => return Ok(Ending::Whole),
                CLOSING => return Ok(Ending::Damaged { offset: frame.end }),
                TICK => {
                    return Err(FileError::Invalid(format!("it has more than {MAX_TICKS} ticks")));
                }
                kind => {
                    let problem = format!("it has a kind of frame ({kind}) from a later version");
                    return Err(FileError::Invalid(problem));
                }
            }
            offset = frame.end;
        }
    }

    /// What the recorder called it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The actors' names.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The [`RULES_VERSION`](crate::RULES_VERSION) that recorded it. A replay from another still
    /// plays, but may diverge.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The world as it was before the first recorded tick.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The ticks that it holds.
    pub fn ticks(&self) -> Range<Tick> {
        self.start.tick()..self.start.tick() + self.frames.len() as Tick
    }

    /// How it ends.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The record of one tick, with its [`checksum`](Frame::checksum).
    ///
    /// If the file has only hashes, this plays the ticks between the two nearest keyframes, once, to find
    /// their checksums. For a tick that does not play as it was recorded, the recorded hash stands in.
    /// [`stored_frame`](Self::stored_frame) plays nothing.
    pub fn frame(&self, tick: Tick) -> Result<Frame, FileError> {
        let mut frame = self.stored_frame(tick)?;
        if !frame.has_checksum() {
            // Under other rules, keyframes are no short cut.
            let keyframes =
                if self.rules_version == RULES_VERSION { &self.keyframes[..] } else { &[] };
            let run = keyframes.partition_point(|keyframe| keyframe.0 <= tick);
            let start = keyframes[..run].last().map_or(self.ticks().start, |it| it.0);
            let end = keyframes.get(run).map_or(self.ticks().end, |it| it.0);
            let all = self.checksums[run].get_or_init(|| Box::new(self.find_checksums(start..end)));
            let found = all.get((tick - start) as usize).copied();
            [frame.checksum, frame.events_digest] =
                found.unwrap_or(frame.recovered_checksums(None));
        }
        Ok(frame)
    }

    /// It stops short at a frame that cannot be read.
    fn find_checksums(&self, ticks: Range<Tick>) -> Vec<[u64; 2]> {
        let mut playback = self.play();
        // An earlier divergence shows in these ticks, if it matters to them.
        _ = playback.seek(ticks.start);
        let next = |_| {
            _ = playback.step()?;
            Some(playback.frame().recovered_checksums(Some(playback.world())))
        };
        ticks.map_while(next).collect()
    }

    /// The record of one tick, just as the file has it.
    ///
    /// # Errors
    ///
    /// If the replay has no such tick, or its frame cannot be read.
    pub fn stored_frame(&self, tick: Tick) -> Result<Frame, FileError> {
        let index = tick.checked_sub(self.start.tick());
        let offset = index.and_then(|index| self.frames.get(index as usize));
        let missing = || FileError::Invalid(format!("it has no frame for tick {tick}"));
        let content = frame_at(&self.bytes, *offset.ok_or_else(missing)?)?.content;
        let frame: Frame = decode_within(content, TICK_MIB)?;
        if frame.tick == tick { Ok(frame) } else { Err(missing()) }
    }

    /// The ticks that the keyframes' worlds would run next, in order.
    pub(crate) fn keyframe_ticks(&self) -> impl DoubleEndedIterator<Item = Tick> {
        self.keyframes.iter().map(|keyframe| keyframe.0)
    }

    /// The recorded world that would run `tick` next, if there is a usable keyframe of it.
    pub(crate) fn keyframe(&self, tick: Tick) -> Option<World> {
        let index = self.keyframes.binary_search_by_key(&tick, |keyframe| keyframe.0).ok()?;
        let saved: Vec<u8> =
            decode(frame_at(&self.bytes, self.keyframes[index].1).ok()?.content).ok()?;
        let mut world = self.start.clone();
        world.load(&saved).ok()?;
        // Seeking must not lead anywhere that playing would not.
        let frame = self.stored_frame(tick.checked_sub(1)?).ok()?;
        (world.tick() == tick && frame.led_to(&world)).then_some(world)
    }

    /// Begins playing it from the start.
    pub fn play(&self) -> Playback<'_> {
        Playback::new(self)
    }

    /// Plays it all, checking every tick. Returns the final checksum, or the first thing wrong,
    /// which may be that it is not whole.
    pub fn verify(&self) -> Result<u64, Divergence> {
        let mut playback = self.play();
        while let Some(step) = playback.step() {
            step?;
        }
        let kind = match self.ending {
            Ending::Whole => return Ok(playback.world().checksum()),
            Ending::Cut => DivergenceKind::Cut,
            Ending::Damaged { offset } => DivergenceKind::Unreadable(FileError::Damaged { offset }),
        };
        Err(Divergence { tick: self.ticks().end, kind })
    }
}

/// About the memory that a level's cells will take. They are kept in whole blocks of 64 by 64, so
/// a thin level takes far more than its plan. 0 for a size that the level will refuse by name.
fn grid_bytes(plan: &LevelPlan) -> usize {
    const BLOCK_BYTES: u64 = 17 << 10;
    let floors = plan.floors.len() as u64;
    let [columns, rows] = [plan.columns, plan.rows].map(u64::from);
    if plan.floors.iter().any(|floor| floor.cells.len() as u64 != columns * rows) {
        return 0;
    }
    let blocks = floors * columns.div_ceil(64) * rows.div_ceil(64);
    blocks.saturating_mul(BLOCK_BYTES).try_into().unwrap_or(usize::MAX)
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("title", &self.title)
            .field("ticks", &self.ticks())
            .field("ending", &self.ending)
            .finish_non_exhaustive()
    }
}
