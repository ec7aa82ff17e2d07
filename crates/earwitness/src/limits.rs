//! Every limit. Past one, a setting is refused with an error and a command with a `rejected` event.

pub use earwitness_core::limits::*;
pub use earwitness_level::limits::*;
pub use earwitness_perception::MAX_EVIDENCE;

/// The most actors in a world.
pub const MAX_ACTORS: usize = 65_536;
/// The most noises that can sound at once.
pub const MAX_NOISES: usize = 65_536;
/// The most objects that can be out of place at once.
pub const MAX_OBJECTS: usize = 4_096;
/// The most posts that can stand empty at once.
pub const MAX_EMPTY_POSTS: usize = 4_096;
/// The most pieces of equipment on one actor.
pub const MAX_EQUIPMENT: usize = 8;
/// The most keys on one actor. One key can fit any number of doors.
pub const MAX_KEYS: usize = 8;
/// The most speed tiers.
pub const MAX_SPEED_TIERS: usize = 16;
/// The most footsteps that one actor makes in one tick.
pub const MAX_FOOTSTEPS: u32 = 64;
/// The most noises and reports that can be on their way to one NPC's memory.
pub const MAX_WAITING: u32 = 1_024;
/// The most that a world has of each thing that takes a pair, and so can grow as the square of a crowd:
/// evidence that is waiting, evidence taken in on one tick, targets in view, and a tick's events.
pub const MAX_PAIRS: usize = 1 << 20;
/// What each NPC may still have of the first three, once the world has [`MAX_PAIRS`].
pub const PAIRS_FOR_EACH_NPC: u32 = 32;
/// The most awareness meters that can be above zero before no more begin to fill.
pub const MAX_METERS: usize = 1 << 22;
/// The most records of who has already heard a lasting noise, noticed a thing, seen through a disguise
/// or been hit by an attack.
pub const MAX_MARKS: usize = 1 << 22;
/// The memory in which lasting noises keep their solved fields. Any more are solved on each tick.
pub const MAX_KEPT_FIELD_BYTES: usize = 128 << 20;
/// The most workers that a step uses.
pub const MAX_WORKERS: usize = 32;
/// The longest frame of a replay, saved game or broadcast, in bytes.
pub const MAX_FRAME_BYTES: usize = 1 << 30;
