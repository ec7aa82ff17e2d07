//! Chooses how to solve the lattice for one source, and does so no sooner than it must.

use core::mem::replace;

use super::bounds::Bounds;
use super::detour::{Detour, MARGIN};
use super::dijkstra::Dijkstra;
use super::lattice::{Field, Lattice};
use super::rows::{LIMIT, RowSolver};
use crate::grid::coordinates::{CELL, Square};
use crate::grid::line::End;
use crate::grid::weights::{AXIS, DIAGONAL, Node};

#[derive(Clone, Default)]
pub(super) struct Solver {
    pub is_reference: bool,
    near: RowSolver,
    /// The ground that it has been solved over.
    near_bounds: Option<Bounds>,
    /// The ground that matters to the listeners in hand.
    wanted: Bounds,
    is_near_solved: bool,
    can_prove_hidden: bool,
    far: Dijkstra,
    is_far_started: bool,
    /// Which of the two the last detour was read from.
    is_reading_far: bool,
}

impl Solver {
    /// Starts afresh, for another source, reach or level.
    #[inline]
    pub(super) fn forget(&mut self) {
        self.is_near_solved = false;
        self.is_far_started = false;
        self.near_bounds = None;
        self.wanted = Bounds::ALL;
        self.can_prove_hidden = false;
    }

    /// Promises that until further notice, only routes within some bounds will be of use.
    #[inline]
    pub(super) fn expect(&mut self, wanted: impl FnOnce() -> Bounds) {
        if self.near_bounds == Some(Bounds::ALL) {
            return;
        }
        let wanted = wanted();
        self.is_near_solved = self.near_bounds.is_some_and(|solved| solved.holds(wanted));
        // A sound that outgrows its bounds may do so again, so the second solution is a full one.
        self.wanted = if self.near_bounds.is_some() { Bounds::ALL } else { wanted };
    }

    /// Runs the sweep, unless it has been run over all the ground that is wanted.
    #[inline]
    pub(super) fn solve_near(&mut self, lattice: Lattice, source: &End, reach: u32) {
        if !self.is_reference && !replace(&mut self.is_near_solved, true) {
            self.near.solve(lattice, source, LIMIT.min(reach + MARGIN), self.wanted);
            self.near_bounds = Some(self.wanted);
            let is_lossy = self.near.is_lossy || lattice.0.layout.weights.has_saturated_loss;
            self.can_prove_hidden =
                self.wanted == Bounds::ALL && !is_lossy && !source.place.spot.is_on_grid_line();
        }
    }

    /// Whether the field shows that every ray from the source into a cell of its floor is blocked.
    ///
    /// The corners nearest to where a clear ray crosses each column (or row, if it is steep) make a
    /// route of axis and diagonal steps. So a cell that takes longer than that to reach has none.
    /// A ray within one cell needs no corner, and in a room of one cell all four are closed.
    #[inline(always)]
    pub(super) fn proves_hidden(&self, source: &End, floor: u32, square: Square) -> bool {
        /// Covers getting on and off that route.
        const ENDS: u32 = 3 * AXIS;
        self.can_prove_hidden && square != source.square && {
            let [x, z] = [square.x.abs_diff(source.square.x), square.z.abs_diff(source.square.z)];
            let stepped = x.max(z) * AXIS + x.min(z) * (DIAGONAL - AXIS) + ENDS;
            self.near.at_least(floor, square) > stepped
        }
    }

    /// The best way to a listener that is no longer than `most`, itself no more than `reach`.
    #[inline(always)]
    pub(super) fn detour(
        &mut self,
        lattice: Lattice,
        [source, listener]: [&End; 2],
        reach: u32,
        most: u32,
    ) -> Option<Detour> {
        let radius = i64::from(LIMIT / AXIS) * CELL;
        let is_near = source.place.spot.distance_squared(listener.place.spot) <= radius * radius;
        if is_near && !self.is_reference {
            self.solve_near(lattice, source, reach);
            self.is_reading_far = false;
            let found = Detour::find(lattice, &self.near, listener, most.min(LIMIT - MARGIN));
            if found.is_some() || most <= LIMIT - MARGIN {
                return found;
            }
        }
        self.far_detour(lattice, [source, listener], reach, most)
    }

    #[inline(never)]
    fn far_detour(
        &mut self,
        lattice: Lattice,
        [source, listener]: [&End; 2],
        reach: u32,
        most: u32,
    ) -> Option<Detour> {
        if !replace(&mut self.is_far_started, true) {
            self.far.start(lattice, source, reach + MARGIN);
        }
        self.is_reading_far = true;
        let find = |field: &Dijkstra| Detour::find(lattice, field, listener, most);
        self.far.advance(lattice, |field| find(field).map_or(most, |best| best.length) + MARGIN);
        find(&self.far)
    }
}

impl Field for Solver {
    #[inline]
    fn distance(&self, node: Node) -> u32 {
        if self.is_reading_far { self.far.distance(node) } else { self.near.distance(node) }
    }
}
