//! The ground plan in squares, for finding the points near one.

use core::ops::Range;

use crate::mesh::point::{Bounds, Point};

/// A square's side is 2 to this power: 2 m.
const SIDE_BITS: u32 = 11;

/// Squares numbered row by row. A point outside them belongs to the nearest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Columns {
    corner: Point,
    across: i32,
    down: i32,
}

impl Columns {
    pub(super) fn over(bounds: Bounds) -> Self {
        if bounds == Bounds::EMPTY {
            return Self::default();
        }
        let size = bounds.size();
        Self {
            corner: bounds.low,
            across: (size.x >> SIDE_BITS) + 1,
            down: (size.z >> SIDE_BITS) + 1,
        }
    }

    pub(super) fn count(&self) -> usize {
        (self.across * self.down) as usize
    }

    #[inline]
    fn square(&self, point: Point) -> [i32; 2] {
        let offset = point - self.corner;
        [(offset.x, self.across), (offset.z, self.down)]
            .map(|(offset, count)| (offset >> SIDE_BITS).min(count - 1).max(0))
    }

    #[inline]
    pub(super) fn of(&self, point: Point) -> usize {
        let [column, row] = self.square(point);
        (row * self.across + column) as usize
    }

    /// The squares that may hold a point within `radius` of another, as a run for each row.
    #[inline]
    pub(super) fn near(
        &self,
        point: Point,
        radius: i32,
    ) -> impl Iterator<Item = Range<usize>> + use<> {
        let [west, north] = self.square(point - Point::splat(radius));
        let [east, south] = self.square(point + Point::splat(radius));
        let across = self.across;
        (north..(south + 1).min(self.down))
            .map(move |row| (row * across + west) as usize..(row * across + east + 1) as usize)
    }
}
