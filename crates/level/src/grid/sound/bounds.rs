//! The ground that can matter to some listeners, so that the rest need not be solved.

use super::detour::MARGIN;
use crate::grid::coordinates::{CELL, Spot};
use crate::grid::weights::AXIS;

/// A rectangle of the ground plan, edges included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub least: Spot,
    pub most: Spot,
}

impl Default for Bounds {
    fn default() -> Self {
        Self::ALL
    }
}

impl Bounds {
    pub(super) const ALL: Self =
        Self { least: Spot { x: i64::MIN, z: i64::MIN }, most: Spot { x: i64::MAX, z: i64::MAX } };

    /// Holds every route from a source to a corner of a listener's cell that could be read for it,
    /// given the longest way that each has a use for.
    ///
    /// No route is shorter than its track on the ground, so it stays inside an ellipse whose foci
    /// are its ends.
    pub(super) fn of_routes(source: Spot, listeners: impl Iterator<Item = (Spot, u32)>) -> Self {
        let mut bounds = Self { least: source, most: source };
        for (spot, most) in listeners {
            if most > 1 << 21 {
                return Self::ALL;
            }
            // Measured to the cell's centre, which is under 3/4 of a cell from each corner.
            let end = spot.square().centre();
            let length = i64::from(most + MARGIN) * (CELL / i64::from(AXIS)) + CELL * 3 / 4;
            // The ellipse is the root of `length² - across²` wide. This is a little more.
            let width = |across: i64| (length - across * across / (2 * length)).max(0);
            let [x, z] = [width(end.z - source.z), width(end.x - source.x)].map(|it| it / 2 + 1);
            let middle = Spot { x: (source.x + end.x) / 2, z: (source.z + end.z) / 2 };
            bounds.include(Spot { x: middle.x - x, z: middle.z - z });
            bounds.include(Spot { x: middle.x + x, z: middle.z + z });
            // The field is read at all four corners or not at all.
            bounds.include(Spot { x: end.x - CELL, z: end.z - CELL });
            bounds.include(Spot { x: end.x + CELL, z: end.z + CELL });
        }
        let [least, most] =
            [-1, 1].map(|side| Spot { x: source.x + side * CELL, z: source.z + side * CELL });
        bounds.include(least);
        bounds.include(most);
        bounds
    }

    fn include(&mut self, spot: Spot) {
        self.least = Spot { x: self.least.x.min(spot.x), z: self.least.z.min(spot.z) };
        self.most = Spot { x: self.most.x.max(spot.x), z: self.most.z.max(spot.z) };
    }

    #[inline]
    pub(super) fn holds(mut self, other: Self) -> bool {
        let before = self;
        self.include(other.least);
        self.include(other.most);
        self == before
    }
}
