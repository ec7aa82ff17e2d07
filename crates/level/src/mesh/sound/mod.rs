//! How far a sound travels through a mesh: by the straight line if that is clear, and otherwise by the
//! better of that line and the shortest way over a baked graph of points in the air.

mod bake;
mod columns;
mod end;
mod explain;
mod field;
mod graph;
mod listeners;
mod lists;
mod propagation;
mod turns;

use earwitness_core::Scalar;

pub(crate) use self::graph::SoundGraph;
pub(crate) use self::propagation::Propagation;
use super::surface::Surface;

/// Whether a surface stops a sound or wears it down.
#[inline]
fn hinders(surface: &Surface) -> bool {
    surface.sound_loss != Some(Scalar::ZERO)
}
