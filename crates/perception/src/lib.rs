//! The senses as pure functions, and the mind that keeps what they report.
//!
//! Nothing here knows of a world or of other actors: callers pass in positions and distances.
//! Games depend on the `earwitness` crate, which re-exports these.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod attunement;
mod awareness;
mod cues;
mod disguise;
mod evidence;
mod eye;
mod habits;
mod hearing;
#[doc(hidden)]
pub mod internal;
mod memory;
mod mind;
mod narrow;
mod pan;
mod pitch;
mod sight;
mod suspicion;
mod thresholds;

pub use attunement::{Attunement, Source, hear};
pub use awareness::{Awareness, Tier};
pub use cues::{Cues, Proximity, Squad};
pub use disguise::{Disguises, Giveaway};
pub use evidence::{Contact, Evidence, Sense};
pub use eye::{Eye, Gate};
pub use habits::Habituation;
pub use hearing::{Hearing, HearingResult, Miss, Occlusion};
pub use memory::{Filing, Forgetting, MAX_EVIDENCE, Memory, Replace};
pub use pan::{Pan, PanMotion};
pub use sight::{Appearance, Sight, Visibility};
pub use suspicion::{AlertFloor, Repetition};
pub use thresholds::{Thresholds, ThresholdsWhen};
