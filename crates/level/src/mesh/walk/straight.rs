//! Walks that are straight on the ground plan, and follow the ground up and down.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::cells::{CELL, Column, beside, block_of};
use super::ground::{FINE_CELL, Ground, Spot};
use crate::mesh::ground::SUNK;
use crate::mesh::point::{Point, metres};

/// The metres between the heights that are compared with a leg.
const SAMPLE: Scalar = Scalar::ratio(1, 4);

impl Ground<'_> {
    /// The tile that one step from another leads to, in a column beside it.
    #[inline]
    fn tile_onward(self, from: u32, column: Column) -> Option<u32> {
        let here = self.map.tile(from);
        if here.has(column) {
            return Some(from);
        }
        let onward = self.map.tiles_in(block_of(column)).find(|(_, tile)| {
            tile.cells.has(column)
                && tile.gap_to(here.low, here.high) <= self.map.gauge.step
                && self.allows(tile.condition)
        });
        onward.map(|(number, _)| number)
    }

    /// Follows a line from cell to cell, and visits each after the first. It gives the line's end,
    /// or else the last cell before it was stopped.
    #[inline]
    pub(super) fn trace(
        self,
        from: Spot,
        to: [i32; 2],
        mut visit: impl FnMut(Spot),
    ) -> Result<Spot, Spot> {
        let mut column = from.column();
        let last = Spot { at: to, ..from }.column();
        let signs = [0, 1].map(|axis| (last[axis] - column[axis]).signum());
        let lengths = [0, 1].map(|axis| i64::from(to[axis].abs_diff(from.at[axis])));
        let to_border = [0, 1].map(|axis| {
            let inside = from.at[axis].rem_euclid(FINE_CELL);
            i64::from(if signs[axis] < 0 { inside } else { FINE_CELL - inside })
        });
        // Negative if the next border along x comes before the next along z.
        let mut lead = to_border[0] * lengths[1] - to_border[1] * lengths[0];
        let mut tile = from.tile;
        while column != last {
            let axis = usize::from(column[0] == last[0] || column[1] != last[1] && lead > 0);
            let stopped = Spot::in_cell(tile, column);
            // A line through a corner needs the cells on both sides of it.
            if lead == 0 && axis == 0 && column[1] != last[1] {
                self.tile_onward(tile, beside(column, [0, signs[1]])).ok_or(stopped)?;
            }
            column[axis] += signs[axis];
            lead += i64::from(FINE_CELL) * if axis == 0 { lengths[1] } else { -lengths[0] };
            tile = self.tile_onward(tile, column).ok_or(stopped)?;
            visit(Spot::in_cell(tile, column));
        }
        Ok(Spot { tile, at: to })
    }

    /// The end of a straight walk to a place on the ground plan.
    pub(super) fn reach(self, from: Spot, to: [i32; 2]) -> Option<Spot> {
        self.trace(from, to, |_| {}).ok()
    }

    /// Whether a straight walk from one spot comes to another, and not over or under it.
    pub(super) fn joins(self, from: Spot, to: Spot) -> bool {
        let goal = self.map.tile(to.tile);
        self.reach(from, to.at).is_some_and(|end| {
            self.map.tile(end.tile).gap_to(goal.low, goal.high) <= self.map.gauge.step
        })
    }

    pub(crate) fn can_walk_straight(self, from: Vec3, to: Vec3) -> bool {
        let Some(one) = self.footing(from.min(to)) else { return false };
        let Some(other) = self.footing(from.max(to)) else { return false };
        match [one.beside, other.beside] {
            [None, None] => self.joins(one.spot, other.spot),
            [None, Some(feet)] => self.comes_to(one.spot, feet, other.spot),
            [Some(feet), None] => self.comes_to(other.spot, feet, one.spot),
            [Some(start), Some(end)] if self.is_short(start, end) => {
                self.joins(one.spot, other.spot) && self.can_step(start, end)
            }
            [Some(start), Some(end)] => {
                let halfway =
                    self.reach(one.spot, self.fine(from.min(to).lerp(from.max(to), Scalar::HALF)));
                halfway.is_some_and(|it| {
                    self.comes_to(it, start, one.spot) && self.comes_to(it, end, other.spot)
                })
            }
        }
    }

    fn is_short(self, from: Point, to: Point) -> bool {
        from.distance_squared(to) <= i64::from(self.map.gauge.margin() + CELL).pow(2)
    }

    /// Whether a straight walk comes to feet that are beside a cell, with one short step at its end.
    fn comes_to(self, from: Spot, feet: Point, cell: Spot) -> bool {
        let (Ok(last) | Err(last)) = self.trace(from, Spot::fine(feet), |_| {});
        let takes_step = |start: Point| self.is_short(start, feet) && self.can_step(start, feet);
        // It must be on this side of any slit. The cells' edge is ragged, so one line may fail.
        let is_on_this_side = || self.joins(last, cell) || self.joins(from, cell);
        from == cell || is_on_this_side() && takes_step(self.feet(last))
    }

    /// The point so many metres along a straight walk, on the ground plan, with its feet on the ground.
    pub(crate) fn towards(self, from: Vec3, to: Vec3, distance: Scalar) -> Vec3 {
        let point = from.flat().towards(to.flat(), distance);
        if point == to.flat() { to } else { self.step_to(from, Vec3 { y: to.y, ..point }) }
    }

    /// A point, on the ground that a straight walk to it would follow.
    pub(crate) fn step_to(self, from: Vec3, point: Vec3) -> Vec3 {
        let walk =
            self.footing(from).map(|footing| self.trace(footing.spot, self.fine(point), |_| {}));
        let [start, end] = [from, point].map(|it| self.local(it).y);
        let step = self.map.gauge.step;
        let height = match walk {
            Some(Ok(spot)) => return self.on_tile(spot.tile, point),
            Some(Err(last)) => self.surface_onward(self.feet(last), self.local(point)),
            // It is leaving somewhere that it cannot be. On its way down, it climbs on to nothing.
            None if end < start - step => {
                self.surface(self.local(point), [end - step, start + SUNK])
            }
            None => self.surface(self.local(point), [start.min(end) - step, start + step]),
        };
        self.at_height(point, height.unwrap_or(start))
    }

    /// The height of the surface that leads from some feet to a column, for a line that has grazed the
    /// edge of the cells. A quick walker may climb many stairs in what is left of its stride.
    fn surface_onward(self, feet: Point, column: Point) -> Option<i32> {
        let step = self.map.gauge.step;
        let near = |at: Point, height: i32| self.surface(at, [height - step, height + step]);
        let count = i64::from(feet.distance(column.at_height(feet.y)) as i32 / (2 * CELL) + 1);
        let on_the_way = (1..count).map(|done| feet.part_way(column, done, count));
        near(column, on_the_way.fold(feet.y, |height, at| near(at, height).unwrap_or(height)))
    }

    /// A route's corners, with more points between them to keep each leg near the ground.
    pub(crate) fn draped(self, mut from: Vec3, corners: &[Vec3]) -> Vec<Vec3> {
        let mut points = Vec::new();
        for &to in corners {
            self.drape(from, to, &mut points);
            from = to;
        }
        points
    }

    fn drape(self, from: Vec3, to: Vec3, points: &mut Vec<Vec3>) {
        let [start, end] = [from, to].map(|point| self.under(point));
        let next = |&at: &Vec3| (at != end).then(|| self.towards(at, end, SAMPLE));
        let is_walk = !self.takes_link(from, to) && self.can_walk_straight(from, to);
        let samples: Vec<_> =
            core::iter::successors(Some(start).filter(|_| is_walk), next).collect();
        let slack = metres(self.map.gauge.step / 2);
        let mut stretches = Vec::from_iter(samples.len().checked_sub(1).map(|last| [0, last]));
        while let Some([first, last]) = stretches.pop() {
            let [start, end] = [samples[first], samples[last]];
            let length = (end - start).flat().length();
            let stray = |at: Vec3| {
                (start.y.lerp(end.y, (at - start).flat().length() / length) - at.y).abs()
            };
            match (first + 1..last).map(|index| (stray(samples[index]), index)).max() {
                Some((most, index)) if most > slack => {
                    stretches.extend([[index, last], [first, index]])
                }
                _ if last + 1 < samples.len() => points.push(end),
                _ => {}
            }
        }
        points.push(to);
    }
}
