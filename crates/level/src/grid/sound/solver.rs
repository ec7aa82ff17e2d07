//! Chooses how to solve the lattice for one source, and does so no sooner than it must.

use core::mem::replace;

use super::bounds::Bounds;
use super::detour::{Detour, MARGIN};
use super::dijkstra::Dijkstra;
use super::lattice::{Field, Lattice, Window};
use super::rows::{BAND, HEAVIEST_STEP, RowSolver};
use crate::grid::coordinates::Square;
use crate::grid::line::End;
use crate::grid::weights::{AXIS, DIAGONAL, Node};

/// A window of more nodes than this is loaded only as far out as proves to be needed.
const MANY_NODES: usize = 1 << 21;

#[derive(Clone, Default)]

pub(super) struct Solver {
    pub is_reference: bool,
    near: RowSolver,
    /// The greatest distance that its window has room for.
    horizon: u32,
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
        self.horizon = BAND;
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
            self.horizon = self.horizon_for(lattice, source, reach + MARGIN);
            self.near.solve(lattice, source, self.horizon, self.wanted);
            self.near_bounds = Some(self.wanted);
            let is_lossy = self.near.is_lossy || lattice.0.layout.weights.has_saturated_loss;
            self.can_prove_hidden =
                self.wanted == Bounds::ALL && !is_lossy && !source.place.spot.is_on_grid_line();
        }
    }

    #[inline]
    fn horizon_for(&self, lattice: Lattice, source: &End, limit: u32) -> u32 {
        let is_small = || {
            let Window { columns, rows, floors, .. } =
                Window::new(lattice.0, source, limit, self.wanted);
            columns * rows * floors <= MANY_NODES && heaviest_step(lattice, limit).is_some()
        };
        if limit <= self.horizon || is_small() { limit } else { self.horizon }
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
        if !self.is_reference {
            self.solve_near(lattice, source, reach);
            self.is_reading_far = false;
            if let Some(found) = self.settled_detour(lattice, listener, most) {
                return found;
            }
        }
        self.long_detour(lattice, [source, listener], reach, most)
    }

    /// The answer from what has been solved, unless solving farther could change it.
    #[inline(always)]
    fn settled_detour(
        &self,
        lattice: Lattice,
        listener: &End,
        most: u32,
    ) -> Option<Option<Detour>> {
        let sure = self.near.solved() - MARGIN;
        let found = Detour::find(lattice, &self.near, listener, most.min(sure));
        (found.is_some() || most <= sure).then_some(found)
    }

    /// One that is past all the bands that have been solved.
    #[inline(never)]
    fn long_detour(
        &mut self,
        lattice: Lattice,
        [source, listener]: [&End; 2],
        reach: u32,
        most: u32,
    ) -> Option<Detour> {
        let Some(heaviest) = heaviest_step(lattice, reach + MARGIN).filter(|_| !self.is_reference)
        else {
            return self.far_detour(lattice, [source, listener], reach, most);
        };
        loop {
            if self.near.solved() < self.horizon {
                self.near.advance(lattice, heaviest);
            } else {
                self.horizon = self.horizon.saturating_mul(4);
                self.is_near_solved = false;
                self.solve_near(lattice, source, reach);
            }
            if let Some(found) = self.settled_detour(lattice, listener, most) {
                return found;
            }
        }
    }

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

/// The heaviest step that a way of up to `limit` could take, if that is light enough for bands.
fn heaviest_step(lattice: Lattice, limit: u32) -> Option<u32> {
    Some(lattice.0.layout.weights.heaviest_step(limit)).filter(|&weight| weight <= HEAVIEST_STEP)
}

impl Field for Solver {
    #[inline]
    fn distance(&self, node: Node) -> u32 {
        if self.is_reading_far { self.far.distance(node) } else { self.near.distance(node) }
    }
}
