//! The ground in one square, cut into patches. All of a patch is a straight walk from its middle.

use earwitness::internal::Nav;
use earwitness::{Scalar, Vec3};

/// More than a player steps up from one column to the next, in metres.
const STEP: Scalar = Scalar::ONE;

/// A column's number along x and along z.
pub(super) type Column = [i32; 2];

pub(super) struct Patch {
    pub(super) middle: Vec3,
    /// Its ground in each of its columns, sorted.
    pub(super) points: Vec<(Column, Vec3)>,
    /// The lowest and the highest of those.
    heights: [Scalar; 2],
}

impl Patch {
    /// From a square's columns and where they are. An earlier one is preferred for a middle.
    pub(super) fn all_in(nav: Nav<'_>, columns: &[(Column, Vec3)]) -> Vec<Self> {
        let mut patches: Vec<Self> = Vec::new();
        for &(column, at) in columns {
            for point in nav.grounds_at(at.x, at.z) {
                match patches.iter_mut().find(|patch| nav.can_walk_straight(patch.middle, point)) {
                    Some(patch) => patch.add(column, point),
                    None => patches.push(Self::new(column, point)),
                }
            }
        }
        patches.iter_mut().for_each(|patch| patch.points.sort_unstable());
        patches
    }

    fn new(column: Column, middle: Vec3) -> Self {
        Self { middle, points: vec![(column, middle)], heights: [middle.y; 2] }
    }

    fn add(&mut self, column: Column, point: Vec3) {
        self.points.push((column, point));
        self.heights = [self.heights[0].min(point.y), self.heights[1].max(point.y)];
    }

    fn is_far_above(&self, other: &Self) -> bool {
        self.heights[0] - other.heights[1] > STEP
    }

    /// Where a walk between two middles must turn, if the patches touch.
    pub(super) fn turns_to(&self, other: &Self, nav: Nav<'_>) -> Vec<Vec3> {
        let [start, end] = [self.middle, other.middle];
        if self.is_far_above(other) || other.is_far_above(self) || nav.can_walk_straight(start, end)
        {
            return Vec::new();
        }
        let pairs = self.points.iter().flat_map(|&([x, z], near)| {
            let sides = [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]].into_iter();
            sides.filter_map(move |side| Some([near, other.point_in(side)?]))
        });
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by_cached_key(|&[near, far]| start.distance(near) + far.distance(end));
        match pairs.into_iter().find(|&[near, far]| nav.can_walk_straight(near, far)) {
            Some([near, _]) if nav.can_walk_straight(near, end) => vec![near],
            Some([_, far]) if nav.can_walk_straight(start, far) => vec![far],
            both => both.into_iter().flatten().collect(),
        }
    }

    fn point_in(&self, column: Column) -> Option<Vec3> {
        let index = self.points.binary_search_by_key(&column, |point| point.0).ok()?;
        Some(self.points[index].1)
    }
}
