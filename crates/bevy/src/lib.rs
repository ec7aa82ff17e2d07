//! Earwitness in a Bevy app: entities are actors, and messages carry noises in and events out.
//!
//! | to | start at |
//! |---|---|
//! | set it up | [`EarwitnessPlugin`], [`Space`] |
//! | make a level of meshes, with the default feature `mesh` | [`LevelGeometry`], [`LevelBake`] |
//! | put an entity in the world | [`Listener`], [`NoiseMaker`], [`Actor`] |
//! | make something happen | [`MakeNoise`], [`Hurt`], [`Perception::give`] |
//! | see what came of it | [`Mind`], [`PerceptionEvent`], [`Perception::world`] |
//! | save, retune and record | [`Perception`] |
//!
//! The crate needs only Bevy's small crates, and follows their versions.

#![forbid(unsafe_code)]

mod components;
mod gather_actors;
mod gather_messages;
#[cfg(feature = "mesh")]
mod level;
mod links;
mod messages;
mod perception;
mod placements;
mod plugin;
mod report;
mod settings;
mod space;
mod task_pool;

pub use components::{Actor, Listener, Mind, NoiseMaker};
pub use earwitness;
pub use earwitness_adapter::LevelBuilder;
pub use earwitness_scenario::{Overrides, Problem, Tuning};
#[cfg(feature = "mesh")]
pub use level::{
    LevelBake, LevelBaked, LevelDoor, LevelError, LevelGeometry, LevelPiece, NotInLevel,
};
pub use messages::{Hurt, MakeNoise, PerceptionEvent};
pub use perception::Perception;
pub use plugin::{EarwitnessPlugin, PerceptionSystems};
pub use space::Space;
pub use task_pool::TaskPoolWorkers;

#[cfg(all(doctest, feature = "mesh"))]
#[doc = include_str!("../../../docs/bevy.md")]
struct Guide;
