//! The size of a walker, as it is set and as the bake measures it.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Scalar, sections};

use super::cells::CELL;
use crate::mesh::point::{METRE, units};

const RADII: [Scalar; 2] = [Scalar::ratio(15, 100), Scalar::from_int(2)];
const HEIGHTS: [Scalar; 2] = [Scalar::HALF, Scalar::from_int(10)];
const MOST_SLOPE: Scalar = Scalar::from_int(60);
/// The units by which snapping may have moved two surfaces, so that what just fits as typed fits.
const SLACK: i32 = 4;
/// The radius of a body's core. It reaches the middles of the cells beside its own, so that no wall
/// can slip between two cells that are both stood on.
pub(super) const CORE: i32 = CELL + 2;

/// What decides where a body can walk on a mesh. It plays no part on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodySize {
    /// The metres that it keeps from walls and edges, from 0.15 to 2. Default 0.3.
    pub radius: Scalar,
    /// The metres of headroom that it needs, from 0.5 to 10. Default 1.8.
    pub height: Scalar,
    /// The metres that it steps up or down. More than half its height counts as half. Default 0.5.
    pub step: Scalar,
    /// The steepest ground that it walks on, up to 60. Default 45.
    pub slope_degrees: Scalar,
}

sections!(BodySize { 1 radius, 2 height, 3 step, 4 slope_degrees });

impl BodySize {
    /// The default.
    pub const PERSON: Self = Self {
        radius: Scalar::ratio(3, 10),
        height: Scalar::ratio(18, 10),
        step: Scalar::HALF,
        slope_degrees: Scalar::from_int(45),
    };
}

impl Default for BodySize {
    fn default() -> Self {
        Self::PERSON
    }
}

impl Validate for BodySize {
    fn check(&self, check: Check<'_>) -> Checked {
        check.between("radius", self.radius, RADII[0], RADII[1])?;
        check.between("height", self.height, HEIGHTS[0], HEIGHTS[1])?;
        check.between("step", self.step, Scalar::ZERO, HEIGHTS[1])?;
        check.between("slope", self.slope_degrees, Scalar::ZERO, MOST_SLOPE)
    }
}

/// A [`BodySize`] in the mesh's units.
///
/// The body is two cylinders. Its core runs from its step to its height. Its trunk has the full
/// radius, but starts higher and ends lower, as a capsule does, to clear the stairs ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    pub(super) radius: i32,
    pub(super) height: i32,
    pub(super) step: i32,
    /// The most that ground rises in a metre.
    pub(super) rise: i32,
}

impl Gauge {
    pub(super) fn of(size: &BodySize) -> Self {
        let slope = size.slope_degrees.clamp(Scalar::ZERO, MOST_SLOPE);
        let rise = units(slope.sin_degrees() / slope.cos_degrees()) + 2 * SLACK;
        let height = units(size.height.clamp(HEIGHTS[0], HEIGHTS[1])) - SLACK;
        // From one cell to the next, a slope is a step.
        let step = units(size.step).clamp(CORE * rise / METRE, height / 2) + SLACK;
        Self { radius: units(size.radius.clamp(RADII[0], RADII[1])), height, step, rise }
    }

    /// How far above the feet the core starts and ends.
    pub(super) fn core(self) -> [i32; 2] {
        [self.step + 1, self.height - 1]
    }

    /// The same for the trunk.
    pub(super) fn trunk(self) -> [i32; 2] {
        let bottom = (self.step + self.radius * self.rise / METRE).min(self.height * 3 / 4);
        [bottom, (self.height - self.radius / 2).max(self.height * 7 / 8)]
    }

    /// The most that heights differ within a tile. Cells side by side are either within a step or a
    /// whole body apart, so with this limit the tiles' own heights tell which.
    pub(super) fn tile_rise(self) -> i32 {
        (self.height - self.step) / 2 - 1
    }

    /// How far a point that is too near a wall or an edge can be from the nearest cell.
    pub(super) fn margin(self) -> i32 {
        self.radius * 3 / 2 + CELL * 3 / 2
    }
}
