//! Triangles as the bake of the ground sees them: from above, and cut to a range of heights.

use core::ops::RangeInclusive;

use crate::mesh::gates::GateIndex;
use crate::mesh::point::{METRE, Point};
use crate::mesh::walk::cells::CELL;

type Corner = [i64; 3];

/// A triangle that stops walkers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Obstacle {
    pub(super) corners: [Point; 3],
    /// Whether its material may be stood on.
    pub(super) is_ground: bool,
    pub(super) gate: Option<GateIndex>,
}

impl Obstacle {
    /// The least and greatest coordinates along an axis.
    pub(super) fn extent(&self, axis: usize) -> [i32; 2] {
        let [a, b, c] = self.corners.map(|corner| corner.parts()[axis]);
        [a.min(b).min(c), a.max(b).max(c)]
    }

    pub(super) fn polygon(&self) -> Polygon {
        let mut polygon = Polygon::default();
        self.corners.into_iter().for_each(|corner| polygon.push(corner.wide().0));
        polygon
    }

    pub(super) fn plane(&self) -> Plane {
        let [a, b, c] = self.corners;
        let origin = a.wide().0;
        let normal = (b - a).wide().cross((c - a).wide()).0;
        Plane { origin, normal: if normal[1] < 0 { normal.map(|part| -part) } else { normal } }
    }
}

pub(super) struct Plane {
    origin: Corner,
    /// It never points down.
    normal: Corner,
}

impl Plane {
    pub(super) fn is_upright(&self) -> bool {
        self.normal[1] == 0
    }

    /// Whether it rises no more than `rise` in a metre.
    pub(super) fn is_within(&self, rise: i32) -> bool {
        let [x, y, z] = self.normal.map(i128::from);
        (x * x + z * z) * i128::from(METRE * METRE) <= (y * i128::from(rise)).pow(2)
    }

    /// The triangle's area on the ground plan.
    pub(super) fn shadow(&self) -> i64 {
        self.normal[1] / 2
    }

    /// It must not be upright.
    pub(super) fn height_at(&self, x: i32, z: i32) -> i64 {
        let [dx, dz] = [i64::from(x) - self.origin[0], i64::from(z) - self.origin[2]];
        match self.normal[0] * dx + self.normal[2] * dz {
            0 => self.origin[1],
            fall => self.origin[1] - (fall + self.normal[1] / 2).div_euclid(self.normal[1]),
        }
    }

    /// At least the most that it rises within a distance. It must not be upright.
    pub(super) fn rise_within(&self, distance: i32) -> i64 {
        (self.normal[0].abs() + self.normal[2].abs()) * i64::from(distance) / self.normal[1] + 2
    }
}

/// What is left of a triangle between two planes.
#[derive(Clone, Copy, Default)]
pub(super) struct Polygon {
    corners: [Corner; 6],
    count: usize,
}

impl Polygon {
    fn push(&mut self, corner: Corner) {
        self.corners[self.count] = corner;
        self.count += 1;
    }

    fn sides(&self) -> impl Iterator<Item = (Corner, Corner)> {
        let corners = &self.corners[..self.count];
        corners.iter().copied().zip(corners.last().into_iter().chain(corners).copied())
    }

    /// The part of a whole triangle whose coordinate along an axis is in a range.
    pub(super) fn between(&self, axis: usize, [least, most]: [i32; 2]) -> Self {
        self.cut(axis, least.into(), 1).cut(axis, most.into(), -1)
    }

    fn cut(&self, axis: usize, at: i64, sign: i64) -> Self {
        let mut kept = Self::default();
        for (corner, before) in self.sides() {
            let [depth, depth_before] = [corner, before].map(|it| (it[axis] - at) * sign);
            if depth * depth_before < 0 {
                // From the kept end, so that winding makes no difference to rounding.
                let [from, to] = if depth > 0 { [corner, before] } else { [before, corner] };
                let part =
                    |i: usize| (to[i] - from[i]) * (at - from[axis]) / (to[axis] - from[axis]);
                kept.push([0, 1, 2].map(|i| from[i] + part(i)));
            }
            if depth >= 0 {
                kept.push(corner);
            }
        }
        kept
    }

    /// The cells along x whose middles are within `reach` of its extent.
    pub(super) fn cells_across(&self, reach: i32) -> Option<RangeInclusive<i32>> {
        let xs = || self.corners[..self.count].iter().map(|corner| corner[0] as i32);
        Some(cells_between(xs().min()? - reach, xs().max()? + reach))
    }

    /// Whether a point of the ground plan is under or over it, edges included.
    pub(super) fn covers(&self, x: i32, z: i32) -> bool {
        let mut turns = [false; 2];
        for (one, other) in self.sides() {
            let turn = across(one, other, x, z);
            turns[0] |= turn < 0;
            turns[1] |= turn > 0;
        }
        turns[0] != turns[1]
    }

    /// Whether it comes nearer than `reach` to a point, on the ground plan.
    pub(super) fn is_near(&self, x: i32, z: i32, reach: i32) -> bool {
        let square = i64::from(reach).pow(2);
        let is_side_near = |(one, other): (Corner, Corner)| {
            let [dx, dz] = [i64::from(x) - one[0], i64::from(z) - one[2]];
            let side = [other[0] - one[0], other[2] - one[2]];
            let along = dx * side[0] + dz * side[1];
            let length = side[0].pow(2) + side[1].pow(2);
            dx * dx + dz * dz < square
                || (1..length).contains(&along)
                    && i128::from(across(one, other, x, z)).pow(2)
                        < i128::from(square) * i128::from(length)
        };
        self.sides().any(is_side_near) || self.covers(x, z)
    }
}

/// How far a point is to one side of a line, times the line's length.
fn across(from: Corner, to: Corner, x: i32, z: i32) -> i64 {
    (to[0] - from[0]) * (i64::from(z) - from[2]) - (to[2] - from[2]) * (i64::from(x) - from[0])
}

/// The cells whose middles are in a range.
pub(super) fn cells_between(least: i32, most: i32) -> RangeInclusive<i32> {
    (least + CELL / 2 - 1).div_euclid(CELL)..=(most - CELL / 2).div_euclid(CELL)
}
