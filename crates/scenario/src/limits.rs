//! The most that a scenario may ask for, beyond the engine's own [limits](earwitness::limits).

use earwitness::Tick;

/// Bytes in a scenario and all that it includes. Level files have a limit of their own.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Bytes in the file that `level.bake` names.
pub const MAX_BAKE_BYTES: usize = 1 << 30;
/// Files that one scenario includes, directly or not.
pub const MAX_INCLUDES: usize = 256;
/// The length of a chain of includes.
pub const MAX_INCLUDE_DEPTH: usize = 32;
/// Tables and lists within one another.
pub const MAX_NESTING: usize = 16;
/// The last tick of a run: over 46 hours at 60 a second.
pub const MAX_RUN_TICKS: Tick = 10_000_000;
/// Timeline entries, with each repeat counted.
pub const MAX_ENTRIES: usize = 1_000_000;
/// Timeline entries with a `when`, each of which is looked at on every tick.
pub const MAX_CONDITIONAL_ENTRIES: usize = 4_096;
/// Expectations.
pub const MAX_EXPECTATIONS: usize = 65_536;
/// `[[fair]]` entries, each of which may take a search to check.
pub const MAX_FAIRNESS: usize = 256;
/// The ticks and commands, together, of a replay or of its window that become one scenario.
pub const MAX_TRANSCRIBED_COMMANDS: usize = 4_000_000;
