//! Walls, floors, boxes, ramps and stairs as the parts of a mesh level.
//!
//! They are worked out in fixed point, so a game that generates its levels gets the same triangles
//! on every machine. Each part is of `wall` until its `material` is set. Triangles that are no
//! shape go straight into [`MeshPart::new`](crate::MeshPart::new).
//!
//! ```
//! use earwitness_core::{Scalar, Vec3};
//! use earwitness_level::shapes::{Opening, Slab, Wall};
//! use earwitness_level::{Level, LevelPlan, MeshPlan};
//!
//! let ground = Slab::new(vec![Vec3::ground(0, 0), Vec3::ground(10, 6)]);
//! let mut wall = Wall::new(vec![Vec3::ground(5, 0), Vec3::ground(5, 6)]);
//! wall.openings.push(Opening::window(Vec3::ground(5, 3)));
//!
//! let mut mesh = MeshPlan::default();
//! mesh.parts = vec![ground.part("ground")?, wall.part("wall")?];
//! let mut plan = LevelPlan::default();
//! plan.mesh = Some(mesh);
//! let level = Level::new(plan)?;
//!
//! let eye = |x, z| level.raised(Vec3::ground(x, z), Scalar::ratio(8, 5));
//! assert!(level.sight(eye(2, 3), eye(8, 3)).is_some());
//! assert!(level.sight(eye(2, 1), eye(8, 1)).is_none());
//! # Ok::<(), earwitness_core::InvalidSetting>(())
//! ```

mod block;
mod faces;
mod figure;
mod slab;
mod slope;
mod wall;

pub use block::Block;
pub use slab::Slab;
pub use slope::{Ramp, Stairs};
pub use wall::{Opening, Wall};

/// The most corners of one shape, with those of its openings. A step has two, and an opening in a
/// wall four.
pub const MAX_CORNERS: usize = 2_048;
