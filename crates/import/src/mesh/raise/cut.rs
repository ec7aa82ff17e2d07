//! Cuts the openings for doors and windows out of the walls that they are drawn over.

use crate::Cause;
use crate::limits::Budget;
use crate::shape::{Point, Shape};

/// How near to an outline a point must be to lie on it, in cells.
const ON: f64 = 1e-4;

/// A shape, and the box round it.
pub(super) struct Outline {
    pub(super) shape: Shape,
    bounds: [Point; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Outside,
    On,
    Inside,
}

impl Outline {
    pub(super) fn new(shape: Shape) -> Self {
        let along = |axis: usize| shape.points.iter().map(move |point| point[axis]);
        let least = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
        let greatest = [0, 1].map(|axis| along(axis).fold(f64::NEG_INFINITY, f64::max));
        Self { shape, bounds: [least, greatest] }
    }

    pub(super) fn may_meet(&self, other: &Self) -> bool {
        let [[from, to], [other_from, other_to]] = [self.bounds, other.bounds];
        (0..2).all(|axis| from[axis] <= other_to[axis] + ON && other_from[axis] <= to[axis] + ON)
    }

    /// Its sides with the openings taken out, and whether any was.
    pub(super) fn sides_less(
        &self,
        openings: &[&Self],
        budget: &mut Budget,
    ) -> Result<(Vec<[Point; 2]>, bool), Cause> {
        budget.work.spend(openings.len())?;
        let mut sides: Vec<_> = self.shape.sides().collect();
        let mut is_cut = false;
        for opening in openings.iter().filter(|opening| opening.may_meet(self)) {
            let pieces = opening.divide(sides.iter().copied(), budget)?;
            // A line has no width, so it opens only a wall that has none either.
            let is_open =
                |place| place != Place::Outside && (opening.shape.closed || !self.shape.closed);
            if pieces.iter().any(|(_, place)| is_open(*place)) {
                is_cut = true;
                let jambs = self.divide(opening.shape.sides(), budget)?;
                let jambs = jambs.into_iter().filter(|(_, place)| *place == Place::Inside);
                let left = pieces.into_iter().filter(|(_, place)| !is_open(*place));
                sides = left.chain(jambs).map(|(side, _)| side).collect();
            }
        }
        Ok((sides, is_cut))
    }

    /// Splits lines where they meet it, and says where each piece lies.
    fn divide(
        &self,
        lines: impl Iterator<Item = [Point; 2]>,
        budget: &mut Budget,
    ) -> Result<Vec<([Point; 2], Place)>, Cause> {
        const STEPS_FOR_A_SIDE: usize = 8;
        let mut pieces = Vec::new();
        for line in lines {
            let crossings = self.shape.sides().filter_map(|side| crossing(line, side));
            let touches = self.shape.points.iter().filter_map(|point| share_at(line, *point));
            let mut shares: Vec<_> = crossings.chain(touches).chain([0.0, 1.0]).collect();
            shares.sort_by(f64::total_cmp);
            shares.dedup();
            budget.work.spend(shares.len() * self.shape.points.len() * STEPS_FOR_A_SIDE)?;
            for &[from, to] in shares.array_windows() {
                let place = self.place_of(along(line, from.midpoint(to)));
                pieces.push(([along(line, from), along(line, to)], place));
            }
        }
        Ok(pieces)
    }

    fn place_of(&self, point: Point) -> Place {
        if self.shape.sides().any(|side| share_at(side, point).is_some()) {
            return Place::On;
        }
        let is_crossed = |&[from, to]: &[Point; 2]| {
            let is_level = (from[1] > point[1]) != (to[1] > point[1]);
            is_level && (cross(minus(to, from), minus(point, from)) > 0.0) == (to[1] > from[1])
        };
        let is_inside = self.shape.closed && self.shape.sides().filter(is_crossed).count() % 2 == 1;
        if is_inside { Place::Inside } else { Place::Outside }
    }
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn cross(a: Point, b: Point) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// Exactly an end at 0 and at 1.
fn along([from, to]: [Point; 2], share: f64) -> Point {
    [0, 1].map(|axis| from[axis] * (1.0 - share) + to[axis] * share)
}

/// How far along a line a point is, from 0 to 1, if it is on it.
fn share_at(line: [Point; 2], point: Point) -> Option<f64> {
    let way = minus(line[1], line[0]);
    let share = (dot(minus(point, line[0]), way) / dot(way, way)).clamp(0.0, 1.0);
    let gap = minus(point, along(line, share));
    (dot(gap, gap) <= ON * ON).then_some(share)
}

/// How far along a line another crosses it. Parallel lines divide by zero, and so are out of range.
fn crossing(line: [Point; 2], other: [Point; 2]) -> Option<f64> {
    let [way, other_way] = [line, other].map(|[from, to]| minus(to, from));
    let between = minus(other[0], line[0]);
    let shares = [other_way, way].map(|it| cross(between, it) / cross(way, other_way));
    shares.iter().all(|share| (0.0..=1.0).contains(share)).then_some(shares[0])
}
