//! Keeping feet on the ground of a mesh, as a scenario's `move` does.

use earwitness::{Level, Vec3};
use earwitness_scenario::internal::follow_ground;

/// Where feet that set out from `from` are when they come under or over a point. Off a mesh, and
/// where the ground does not lead there, that is the point.
pub(crate) fn on_the_ground(level: &Level, from: Vec3, point: Vec3) -> Vec3 {
    let height = level.is_mesh().then(|| follow_ground(level, from, point));
    height.flatten().map_or(point, |y| Vec3 { y, ..point })
}
