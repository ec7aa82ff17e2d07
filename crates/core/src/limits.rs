//! Limits on numbers and names. Within them, no result overflows.

use crate::{Scalar, Tick};

/// The farthest from zero that a coordinate can be, in metres.
pub const MAX_COORDINATE: Scalar = Scalar::from_int(1_000_000);
/// The longest range, radius or other length in a setting, in metres.
pub const MAX_LENGTH: Scalar = Scalar::from_int(10_000);
/// The greatest loudness, multiplier or threshold in a setting.
pub const MAX_FACTOR: Scalar = Scalar::from_int(100);
/// The greatest loudness of a noise, after every multiplier.
pub const MAX_LOUDNESS: Scalar = Scalar::from_int(1_000);
/// The greatest speed, in metres or degrees a second.
pub const MAX_SPEED: Scalar = Scalar::from_int(10_000);
/// The longest duration in a setting, in seconds: a day.
pub const MAX_SECONDS: Scalar = Scalar::from_int(86_400);
/// The most ticks in a second.
pub const MAX_TICK_RATE: u32 = 1_000;
/// The most ticks that a world can run: over a year at 60 a second.
pub const MAX_TICKS: Tick = 2_000_000_000;
/// The longest name, in bytes of UTF-8.
pub const MAX_NAME_BYTES: usize = 256;
/// The longest caption, in bytes of UTF-8.
pub const MAX_CAPTION_BYTES: usize = 1_024;
/// The most rows in one table of named things, such as the sounds.
pub const MAX_ROWS: usize = 16_384;
