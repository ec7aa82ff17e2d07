//! The senses in a space: how loud a noise is, how it carries, and what a look finds.
//!
//! The step, the hunter, feedback and the fairness tools call these for what they need, so they cannot disagree.
//! They know nothing of a world, and change nothing.

mod carry;
mod disguise;
mod lit_ground;
mod look;
mod loudness;
mod outline;
mod posture;

pub use carry::carry;
pub(crate) use carry::carry_to_all;
pub use disguise::giveaway;
pub(crate) use lit_ground::{LitGround, is_lit_by};
pub(crate) use look::look_across;
pub use look::{Figure, Lens, Sighted, Watcher, feels, look};
pub use loudness::loudness;
pub use posture::{Gear, Posture};
