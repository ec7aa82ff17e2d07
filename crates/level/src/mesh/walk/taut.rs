//! From a chain of tiles to the few corners of a short walk over them.

use alloc::vec::Vec;

use earwitness_core::Vec3;

use super::cells::{Cells, SIDES, beside};
use super::ground::{FINE_CELL, Ground, Spot};

/// How often every corner is tried for a better place.
const MOST_SWEEPS: usize = 6;
/// What one more corner must save.
const WORTH_A_CORNER: i64 = FINE_CELL as i64 / 2;

/// The cells along a leg at which it may be joined from the side, the best first.
const JOINS_WITHIN: [i64; 4] = [8, 5, 3, 2];

impl Ground<'_> {
    /// The corners of a walk, with both its ends. It goes round obstacles much as `tiles` do, each of
    /// which touches the next.
    pub(super) fn taut(self, from: Spot, tiles: &[u32], to: Spot) -> Vec<Spot> {
        let mut corners = self.pull(&self.cells_over(from, tiles, to));
        for _ in 0..MOST_SWEEPS {
            let before = length(&corners);
            corners = self.tighten(&corners);
            if before - length(&corners) < WORTH_A_CORNER {
                break;
            }
        }
        corners
    }

    /// A cell early on a leg that somebody can walk straight to.
    pub(super) fn joining_place(self, from: Vec3, start: Spot, end: Spot) -> Option<Spot> {
        let along = JOINS_WITHIN.into_iter().map(|cells| cells.min(cells_apart(start, end)));
        let mut places = along.filter_map(|cells| self.back_along(end, start, cells));
        places.find(|&place| self.can_walk_straight(from, self.point(place)))
    }

    /// A walk in steps of one cell.
    fn cells_over(self, from: Spot, tiles: &[u32], to: Spot) -> Vec<Spot> {
        let mut trail = Vec::from([from, from.centred()]);
        let mut here = from.centred();
        for &next in tiles.iter().skip(1) {
            let tile = self.map.tile(next);
            here = self.cross(here, self.map.tile(here.tile).border_with(tile), &mut trail);
            let onward =
                SIDES.into_iter().map(|side| beside(here.column(), side)).find(|&it| tile.has(it));
            here = Spot::in_cell(next, onward.unwrap_or(here.column()));
            trail.push(here);
        }
        self.cross(here, Cells::only(to.column()), &mut trail);
        trail.push(to);
        trail.dedup();
        trail
    }

    /// Walks within a tile to the nearest of some cells.
    fn cross(self, mut here: Spot, goal: Cells, trail: &mut Vec<Spot>) -> Spot {
        let tile = self.map.tile(here.tile);
        // The cells within no steps of the goal, within one, and so on.
        let mut rings = [goal; 64];
        let mut steps = 0;
        while !rings[steps].has(here.column()) {
            rings[steps + 1] = rings[steps].grown().and(tile.cells);
            steps += 1;
        }
        for ring in rings[..steps].iter().rev() {
            let mut sides = SIDES.into_iter().map(|side| beside(here.column(), side));
            let next =
                sides.find(|&it| tile.has(it) && ring.has(it)).expect("each ring touches the next");
            here = Spot::in_cell(here.tile, next);
            trail.push(here);
        }
        here
    }

    /// Keeps from each corner only a far cell that it can walk straight to.
    fn pull(self, trail: &[Spot]) -> Vec<Spot> {
        let mut corners = Vec::from([trail[0]]);
        let mut rest = trail;
        while let [from, _, ..] = *rest {
            let next = 1 + farthest(rest.len() as i64 - 2, |skipped| {
                self.joins(from, rest[1 + skipped as usize])
            });
            rest = &rest[next as usize..];
            corners.push(rest[0]);
        }
        corners
    }

    /// Drops, moves or splits each corner in turn, where that makes the walk shorter.
    fn tighten(self, corners: &[Spot]) -> Vec<Spot> {
        let mut kept = Vec::from([corners[0]]);
        for pair in corners[1..].windows(2) {
            let before = kept[kept.len() - 1];
            let after = pair[1];
            if !self.joins(before, after) {
                let corner = self.slide(after, self.slide(before, pair[0], after), before);
                match self.split(before, corner, after) {
                    Some(two) => kept.extend(two),
                    None => kept.push(corner),
                }
            }
        }
        kept.extend(corners[1..].last());
        kept
    }

    /// A corner, moved along its leg to `anchor` for as long as `other` stays in a straight line.
    fn slide(self, anchor: Spot, corner: Spot, other: Spot) -> Spot {
        let moved =
            |cells| self.back_along(anchor, corner, cells).filter(|&it| self.joins(it, other));
        let cells = farthest(cells_apart(anchor, corner) - 1, |cells| moved(cells).is_some());
        let is_shorter =
            |&it: &Spot| length(&[anchor, it, other]) < length(&[anchor, corner, other]);
        moved(cells).filter(is_shorter).unwrap_or(corner)
    }

    /// Two corners in place of one that stands out from a thick obstacle.
    fn split(self, before: Spot, corner: Spot, after: Spot) -> Option<[Spot; 2]> {
        let cut = |cells| {
            let two =
                [self.back_along(before, corner, cells)?, self.back_along(after, corner, cells)?];
            self.joins(two[0], two[1]).then_some(two)
        };
        let most = cells_apart(before, corner).min(cells_apart(after, corner)) - 1;
        let [one, other] = cut(farthest(most, |cells| cut(cells).is_some()))?;
        let gain = length(&[before, corner, after]) - length(&[before, one, other, after]);
        (gain >= WORTH_A_CORNER).then_some([one, other])
    }

    /// The cell that is so many back from the end of a leg, if the leg could end there instead.
    fn back_along(self, from: Spot, to: Spot, cells: i64) -> Option<Spot> {
        let whole = cells_apart(from, to).max(1);
        let at = [0, 1].map(|axis| {
            to.at[axis] + (i64::from(from.at[axis] - to.at[axis]) * cells / whole) as i32
        });
        self.reach(from, Spot { at, ..to }.centred().at)
    }
}

/// A large number up to `most` that passes a test, or else 0. It tries from the top, since a smaller
/// one may fail where a larger passes.
fn farthest(most: i64, passes: impl Fn(i64) -> bool) -> i64 {
    let mut good = most.max(0);
    let mut bad = good + 1;
    while good > 0 && !passes(good) {
        bad = good;
        good = good * 2 / 3;
    }
    while bad - good > 1 {
        let halfway = good.midpoint(bad);
        *if passes(halfway) { &mut good } else { &mut bad } = halfway;
    }
    good
}

fn cells_apart(one: Spot, other: Spot) -> i64 {
    length(&[one, other]) / i64::from(FINE_CELL)
}

fn length(corners: &[Spot]) -> i64 {
    let square = |leg: &[Spot], axis: usize| i64::from(leg[1].at[axis] - leg[0].at[axis]).pow(2);
    corners.windows(2).map(|leg| (square(leg, 0) + square(leg, 1)).isqrt()).sum()
}
