//! The most that the tools take on.

/// Runs in one sweep, over all its shards.
pub const MAX_RUNS: usize = 1_000_000;
/// The latest that a route may arrive, in seconds.
pub const MAX_HORIZON_SECONDS: i32 = 3_600;
/// Speeds on offer to an actor.
pub const MAX_SPEEDS: usize = 16;
/// Routes that one search puts to the engine before it counts as out of budget.
pub const MAX_PROOFS: u32 = 64;
/// Lamps to switch off and throws of a lure that one search tries.
pub const MAX_DIVERSIONS: u32 = 48;
/// Changes of an NPC's pose that one search records before it counts as out of budget.
pub const MAX_POSES: usize = 4_000_000;
/// Attacks in one run whose escapes are tried.
pub const MAX_ESCAPES: usize = 64;
/// Cells times frames in one heat map. Its frames are spread out to fit.
pub const MAX_HEAT_SAMPLES: usize = 2_000_000;
