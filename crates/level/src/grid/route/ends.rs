//! The cells that a walk between two points starts and ends in.

use earwitness_core::{Scalar, Vec3};

use crate::Cell;
use crate::grid::Grid;
use crate::grid::coordinates::Spot;

#[derive(Clone, Copy, Default)]
pub(super) struct Ends {
    pub from: Vec3,
    /// The cell to start from, twice, or the two ends of the link that the walker is on.
    pub starts: [Cell; 2],
    /// The cell to end in and the point to end at, if somebody can be there.
    pub goal: Option<(Cell, Vec3)>,
    /// For a goal partway along a link: the end that `goal` is not, and the point on its line.
    pub stairs_goal: Option<(Cell, Vec3)>,
    /// The floor and spot to get as near to as possible.
    pub aim: (u32, Spot),
}

impl Ends {
    /// `None` if there is nowhere to stand near `from`.
    pub(super) fn new(grid: &Grid, from: Vec3, to: Vec3) -> Option<Self> {
        let stairs = grid.stairs_at(from).map(|stairs| grid.open_ends(stairs));
        let starts = stairs.or_else(|| grid.start_of_walk(from).map(|start| [start; 2]))?;
        let mut goal = choose_goal(grid, from, to, starts[0]);
        let mut stairs_goal = None;
        if let Some(stairs) = grid.stairs_below(to, Scalar::ZERO) {
            // The way to the nearer end either comes along the link, or goes on along it.
            let mut ends = grid.open_ends(stairs);
            ends.sort_by_key(|&end| grid.centre(end).distance(stairs.point));
            goal = Some((ends[0], grid.centre(ends[0])));
            stairs_goal = Some((ends[1], stairs.point));
        }
        let place = grid.placement().nearest_place(goal.map_or(to, |(_, point)| point));
        Some(Self { from, starts, goal, stairs_goal, aim: (place.floor, place.spot) })
    }

    pub(super) fn goal_cell(&self) -> Option<Cell> {
        self.goal.map(|(cell, _)| cell)
    }

    /// Each start, with the cost of getting to its centre.
    pub(super) fn seeds(&self, grid: &Grid) -> [(Cell, u64); 2] {
        self.starts.map(|start| (start, grid.cost_of(self.from.distance(grid.centre(start)))))
    }
}

/// `to` if a hunter can be there, or in a side view where it would land from there.
fn choose_goal(grid: &Grid, from: Vec3, to: Vec3, start: Cell) -> Option<(Cell, Vec3)> {
    let place = grid.placement().place(to)?;
    if let Some(square) = grid.footing(place.floor, place.spot) {
        return Some((square.on(place.floor), to));
    }
    let cell = grid.landing(&place)?;
    let is_level = cell.row == start.row && grid.stands(from).is_some();
    let z = if is_level { from.z } else { grid.centre(cell).z };
    Some((cell, Vec3 { z, ..to }))
}

impl Grid {
    /// The end of a straight walk to `to`, if there is one. A point above stairs is reached on them.
    pub(super) fn straight_walk(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        let to = self.stairs_below(to, Scalar::ZERO).map_or(to, |stairs| stairs.point);
        self.can_walk_straight(from, to).then_some(to)
    }
}
