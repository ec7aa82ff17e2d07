//! The level: stacked floors of square cells or a mesh of triangles, and how sound, sight and feet get through them.
//!
//! A [`LevelPlan`] is plain data. [`Level::new`] checks it and builds a [`Level`], which answers
//! questions and can be changed as the game runs. Games depend on the `earwitness` crate, which
//! re-exports these.
//!
//! ```
//! use earwitness_core::Vec3;
//! use earwitness_level::{Cell, Level, LevelPlan};
//!
//! let level = Level::new(LevelPlan::from_rows(&[
//!     "..#..",
//!     "..#..",
//!     ".....",
//! ]))?;
//! let (thief, guard) = (level.centre(Cell::new(0, 0)), level.centre(Cell::new(4, 0)));
//! assert_eq!(level.sight(guard, thief), None);
//! assert_eq!(format!("{:.1}", level.sound_distance(thief, guard).unwrap()), "5.3");
//! assert!(level.route(guard, thief).reaches_goal);
//! # Ok::<(), earwitness_core::InvalidSetting>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod acoustics;
mod catalogue;
mod changes;
mod fixtures;
mod grid;
#[doc(hidden)]
pub mod internal;
mod level;
mod light;
pub mod limits;
mod lines;
mod material;
mod mesh;
mod nav;
mod plan;
mod sorted;
mod validate;
mod view;

pub use acoustics::{Acoustics, Arrival};
pub use fixtures::{Door, HidingPlace, Lamp, LampPose, Link, Patrol, Stop};
pub use level::Level;
pub use material::Material;
pub use mesh::shapes;
pub use mesh::{
    Bake, BakeError, BakeProgress, BakeStage, BodySize, MeshLink, MeshPart, MeshPlan, Piece,
};
pub use nav::Route;
pub use plan::{Cell, Floor, LevelPlan};
pub use view::View;
