//! The senses in a space: how loud a noise is, how it carries, and what a look finds.
//!
//! The step, the hunter, feedback and the fairness tools call these for what they need, so they cannot disagree.
//! They know nothing of a world, and change nothing.

mod carry;
mod look;
mod loudness;
mod posture;

pub use carry::carry;
pub(crate) use carry::carry_to_all;
pub use look::{Figure, Sighted, Watcher, feels, look};
pub use loudness::loudness;
pub use posture::{Gear, Posture};
