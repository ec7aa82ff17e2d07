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
/// The longest frame of a replay, saved game or broadcast, in bytes.
pub const MAX_FRAME_BYTES: usize = 1 << 30;
