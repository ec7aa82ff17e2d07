//! What walking costs, in 65,536ths of a cell.

use earwitness_core::{DoorId, Scalar};

use crate::Cell;
use crate::grid::Grid;
use crate::grid::coordinates::CELL;

pub(super) const STRAIGHT: u64 = CELL as u64;
pub(super) const DIAGONAL: u64 = 92_682;

/// What it takes to get through a shut door.
#[derive(Clone, Copy)]
pub(crate) struct Toll {
    pub door: DoorId,
    pub metres: Scalar,
}

/// For a cell that is not walkable, the door that a walker could open to make it so.
pub(crate) type Tolls<'a> = &'a dyn Fn(Cell) -> Option<Toll>;

/// The length of the shortest walk between two cells on an empty floor.
pub(super) fn octile(from: Cell, to: Cell) -> u64 {
    let x = from.column.abs_diff(to.column);
    let z = from.row.abs_diff(to.row);
    u64::from(x.min(z)) * DIAGONAL + u64::from(x.abs_diff(z)) * STRAIGHT
}

impl Grid {
    pub(super) fn cost_of(&self, metres: Scalar) -> u64 {
        self.placement().units(metres).unsigned_abs()
    }

    /// Never under the estimate, or the first route found might not be the best.
    pub(super) fn link_cost(&self, from: Cell, to: Cell) -> u64 {
        self.cost_of(self.centre(from).distance(self.centre(to))).max(octile(from, to))
    }

    /// What it costs to go into a cell, besides the step. `None` if the walker cannot. A door is paid
    /// for once, however thick it is.
    pub(super) fn entry_cost(&self, from: Cell, to: Cell, tolls: Tolls<'_>) -> Option<u64> {
        if self.is_walkable(to) {
            return Some(0);
        }
        let toll = (self.plan().has(to) && self.regions.is_gate(to)).then(|| tolls(to))??;
        let is_paid = !self.is_walkable(from) && tolls(from).is_some_and(|it| it.door == toll.door);
        Some(if is_paid { 0 } else { self.cost_of(toll.metres) })
    }
}
