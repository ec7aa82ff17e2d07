//! Where somebody would stand, for shapes that are worked out on the level and lie on a slope.

use earwitness_core::{Scalar, Vec3};
use earwitness_level::Level;

/// The ground is followed up or down by this much at most, which keeps it to one storey.
const MAX_RISE: Scalar = Scalar::ratio(19, 10);
/// Over no distance at all, it may be a step higher or lower.
const STEP: Scalar = Scalar::ratio(1, 4);

/// The ground of a mesh over or under a point, if slopes and stairs could lead there from `feet`.
/// Otherwise, and on a grid, the point itself.
pub(super) fn footing(level: &Level, feet: Vec3, point: Vec3) -> Vec3 {
    if !level.is_mesh() {
        return point;
    }
    let rise = ((point - feet).flat().length() + STEP).min(MAX_RISE);
    let ground = level.ground_below(Vec3 { y: feet.y + rise, ..point });
    ground.filter(|ground| ground.y >= feet.y - rise).unwrap_or(point)
}
