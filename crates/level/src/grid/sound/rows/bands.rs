//! Going on from one band of distances to the next.
//!
//! The next band counts from a greater base, and overlaps this one by the heaviest step, so that every
//! step out of this one starts from an exact distance. Nodes below the base stand at 0. That is too far,
//! which makes no way too short, and nothing can lower them.

use super::{BAND, RowSolver, links_within};
use crate::grid::sound::lattice::{Field, Lattice, UNREACHED};
use crate::grid::sound::relax::LANES;
use crate::grid::weights::{Edge, Node};

/// With a heavier step than this, a band would gain too little.
pub(in crate::grid::sound) const HEAVIEST_STEP: u32 = BAND - 2_000;

impl RowSolver {
    /// The distance to the node that is kept at an index, or just past the band if it is not reached.
    #[inline]
    pub(super) fn whole(&self, at: usize) -> u32 {
        match self.planes.distances[at] as u32 {
            0 if self.base > 0 => self.settled[at],
            distance => self.base + distance,
        }
    }

    /// Solves one more band. No step may be heavier than `heaviest`, nor that than [`HEAVIEST_STEP`].
    pub(in crate::grid::sound) fn advance(&mut self, lattice: Lattice, heaviest: u32) {
        debug_assert!(!self.is_finished && self.band == BAND && heaviest <= HEAVIEST_STEP);
        let leads_on = |(from, edge): &(Node, Edge)| {
            self.window.find(edge.to).is_some()
                && self.distance(edge.to) == UNREACHED
                && self.along_link(lattice, *from, edge).is_some_and(|way| way <= self.limit)
        };
        let is_ahead = |seed: &u32| (self.base + BAND + 1..=self.limit).contains(seed);
        let has_more =
            self.seeds.1.iter().any(is_ahead) || links_within(lattice, self.window).any(leads_on);
        let gain = BAND - heaviest;
        let has_frontier = self.rebase(gain);
        self.is_finished = self.base + self.band == self.limit || !has_frontier && !has_more;
        self.solve_band(lattice);
    }

    /// Raises the base, and has the sweep start from the nodes that are still above it, if any are.
    fn rebase(&mut self, gain: u32) -> bool {
        let band = BAND.min(self.limit - self.base - gain);
        let size = self.planes.index(self.pending.len(), 0).min(self.planes.distances.len());
        self.settled.resize(size, UNREACHED);
        let planes = self.planes.distances[..size].chunks_mut(LANES);
        for (distances, settled) in planes.zip(self.settled.chunks_mut(LANES)) {
            // Only in the first band is a node at 0 really there.
            let least = i16::from(self.base > 0);
            let is_passed = |distance: i16| (least <= distance) & (distance <= gain as i16);
            if distances.iter().fold(false, |any, &distance| any | is_passed(distance)) {
                for (settled, &distance) in settled.iter_mut().zip(&*distances) {
                    let whole = self.base + distance as u32;
                    *settled = if is_passed(distance) { whole } else { *settled };
                }
            }
        }
        for distance in &mut self.planes.distances[..size] {
            let lowered = (*distance - gain as i16).max(0);
            *distance = if *distance > BAND as i16 { band as i16 + 1 } else { lowered };
        }
        self.base += gain;
        self.band = band;

        let mut has_frontier = false;
        for floor in 0..self.window.floors {
            for row in self.row(floor, 0)..self.row(floor, self.window.rows) {
                has_frontier |= self.wake_frontier(row);
            }
        }
        has_frontier
    }

    fn wake_frontier(&mut self, row: usize) -> bool {
        let mut blocks = 0;
        let mut near = 0;
        for first in (0..self.window.columns).step_by(LANES) {
            if self.planes.has_any_up_to(self.planes.index(row, first), self.band as i16) {
                blocks |= 1 << self.bit_of(first);
                near |= self.blocks_near(first, first + LANES - 1);
            }
        }
        if blocks != 0 {
            self.spread::<true>(row, blocks, [near; 2]);
        }
        blocks != 0
    }
}
