//! A search from cell to cell, which can pay to pass doors. It is exact, and for short walks.

use super::costs::{DIAGONAL, STRAIGHT, Tolls};
use super::frontier::{Frontier, Manner, Stage};
use super::regions::SIDE;
use crate::Cell;
use crate::grid::Grid;
use crate::grid::cells::Plane;
use crate::grid::coordinates::Square;

impl Grid {
    /// The node of the goal, if it is reached within `most_cells`.
    pub(super) fn search_cells(
        &self,
        frontier: &mut Frontier,
        seeds: [(Cell, u64); 2],
        goal: Cell,
        tolls: Tolls<'_>,
        most_cells: u32,
    ) -> Option<u32> {
        frontier.restart(goal, Manner::Exact, 0);
        for (cell, cost) in seeds {
            self.offer_cell(frontier, None, Stage { cell, cost });
        }
        for _ in 0..most_cells {
            let (node, here) = frontier.pop()?;
            if here.cell == goal {
                return Some(node);
            }
            self.each_step(here.cell, tolls, |cell, cost| {
                self.offer_cell(frontier, Some(node), Stage { cell, cost: here.cost + cost });
            });
        }
        None
    }

    /// A door is entered and left squarely, so that it has a cell on each side.
    pub(super) fn each_step(&self, from: Cell, tolls: Tolls<'_>, mut visit: impl FnMut(Cell, u64)) {
        let layer = self.cells.layer(from.floor);
        let square = Square::of(from);
        let is_open = |x, z| !layer.is(Plane::Walk, square.offset(x, z));
        for (x, z) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let to = square.offset(x, z).on(from.floor);
            if let Some(entry) = self.entry_cost(from, to, tolls) {
                visit(to, STRAIGHT + entry);
            }
            if is_open(x, z) && is_open(-z, x) && is_open(x - z, z + x) && is_open(0, 0) {
                visit(square.offset(x - z, z + x).on(from.floor), DIAGONAL);
            }
        }
        if layer.is(Plane::Link, square) {
            self.each_link(from, tolls, visit);
        }
    }

    /// Visits each cell that a link leads to, with the cost of getting there.
    pub(super) fn each_link(&self, from: Cell, tolls: Tolls<'_>, mut visit: impl FnMut(Cell, u64)) {
        for &to in self.layout.stairs.all(from) {
            if let Some(entry) = self.entry_cost(from, to, tolls) {
                visit(to, self.link_cost(from, to) + entry);
            }
        }
    }

    fn offer_cell(&self, frontier: &mut Frontier, parent: Option<u32>, stage: Stage) {
        let Cell { column, row, .. } = stage.cell;
        let first = frontier.first_node(self.regions.number(stage.cell), (SIDE * SIDE) as usize);
        frontier.offer(first + row % SIDE * SIDE + column % SIDE, parent, stage);
    }
}
