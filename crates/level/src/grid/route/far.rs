//! Far routes in outline: where they end, and a place to make for on the way.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::costs::STRAIGHT;
use super::ends::Ends;
use super::frontier::{Frontier, Manner, Stage};
use super::regions::Reach;
use crate::Cell;
use crate::grid::Grid;
use crate::nav::Outline;

/// How far along a route its next place may be. It bounds the search for the way there.
const STRETCH: u64 = 64 * STRAIGHT;

/// Scratch space for all that is asked of the regions.
#[derive(Clone, Default)]
pub(crate) struct FarSearch {
    pub(super) reach: Reach,
    pub(super) frontier: Frontier,
    pub(super) trail: Vec<Stage>,
}

impl FarSearch {
    pub(crate) fn end_of_route(&mut self, grid: &Grid, from: Vec3, to: Vec3) -> Vec3 {
        let far_end = || Some(self.last_place(grid, &Ends::new(grid, from, to)?).1);
        grid.straight_walk(from, to).or_else(far_end).unwrap_or(from)
    }

    pub(crate) fn outline(&mut self, grid: &Grid, ends: [Vec3; 2], work: u32) -> Option<Outline> {
        self.search(grid, ends, Manner::Hasty, work)
    }

    /// Hasty searches from two places could each send a walker to the other. An exact one cannot do
    /// worse than the rest of the last outline, so there is less left after every stretch.
    pub(crate) fn next_outline(
        &mut self,
        grid: &Grid,
        ends: [Vec3; 2],
        rest: Scalar,
    ) -> Option<Outline> {
        let hasty =
            self.outline(grid, ends, u32::MAX).filter(|it| it.rest < rest || it.via == it.end);
        hasty.or_else(|| self.search(grid, ends, Manner::Exact, u32::MAX))
    }

    fn search(
        &mut self,
        grid: &Grid,
        [from, to]: [Vec3; 2],
        manner: Manner,
        most_portals: u32,
    ) -> Option<Outline> {
        let direct =
            |end| Outline { via: end, end, to_via: from.distance(end), rest: Scalar::ZERO };
        if let Some(end) = grid.straight_walk(from, to) {
            return Some(direct(end));
        }
        let Some(ends) = Ends::new(grid, from, to) else { return Some(direct(from)) };
        let (goal, end) = self.last_place(grid, &ends);
        let seeds = ends.seeds(grid);
        let last =
            grid.search_portals(&mut self.frontier, seeds, goal, &|_| None, manner, most_portals)?;
        self.frontier.write_trail(last, &mut self.trail);

        let whole = self.trail.last()?.cost;
        let ahead = || self.trail.iter().filter(|stage| grid.centre(stage.cell) != from);
        let next = ahead().take_while(|stage| stage.cost <= STRETCH).last().or(ahead().next());
        let (via, cost) = match next.filter(|_| whole > STRETCH) {
            Some(stage) => (grid.centre(stage.cell), stage.cost),
            None => (end, whole),
        };
        let [to_via, rest] = [cost, whole - cost].map(|cost| grid.placement().metres(cost as i64));
        Some(Outline { via, end, to_via, rest })
    }

    /// The last cell of a route, and its last point.
    fn last_place(&mut self, grid: &Grid, ends: &Ends) -> (Cell, Vec3) {
        let [start, _] = ends.starts;
        match ends.goal.filter(|&(cell, _)| self.reach.joins(grid, start, cell)) {
            Some((cell, point)) => (cell, ends.stairs_goal.map_or(point, |(_, point)| point)),
            None => {
                let cell = self.reach.nearest(grid, start, ends.aim);
                (cell, grid.centre(cell))
            }
        }
    }
}
