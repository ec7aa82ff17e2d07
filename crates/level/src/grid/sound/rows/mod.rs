//! The fast solver: sweeps the rows of a window down and up, revisiting only the blocks next to
//! something that changed, until nothing does.
//!
//! Sixteen bits hold 250 cells, so a longer way is solved a band at a time. See `bands.rs`.

mod bands;

use alloc::vec::Vec;
use core::hint::select_unpredictable as select;
use core::ops::Range;

pub(super) use self::bands::HEAVIEST_STEP;
use super::bounds::Bounds;
use super::lattice::{Field, Lattice, UNREACHED, Window};
use super::relax::{CLOSED, LANES, Lowered, Planes, SPARE_ROWS};
use crate::grid::coordinates::Square;
use crate::grid::line::End;
use crate::grid::weights::{AXIS, Edge, Node};

/// The distances in one band: 250 cells, which leaves 16 bits room to saturate.
pub(super) const BAND: u32 = 250 * AXIS;

/// A bit for each block of a row, or in a wide window for each run of blocks.
type Blocks = u64;
/// The most of those in a row, which leaves room to shift them.
const MOST_BITS: usize = 60;

/// The blocks of a row that have yet to take account of a change nearby.
#[derive(Clone, Copy, Default)]
struct Pending {
    from_above: Blocks,
    from_below: Blocks,
    /// Those that have changed since they were last offered to other floors.
    unshared: Blocks,
}

#[derive(Clone, Default)]
pub(super) struct RowSolver {
    window: Window,
    /// The greatest distance that is wanted.
    limit: u32,
    /// What the planes' distances are counted from, and the greatest of them that is reached.
    base: u32,
    band: u32,
    /// The distance to each node that is no farther than `base`. Stale in the first band.
    settled: Vec<u32>,
    is_finished: bool,
    /// The corners of the source's cell, and the distance to each.
    seeds: ([Node; 4], [u32; 4]),
    /// Whether the window holds a cell that is lossy without being opaque.
    pub is_lossy: bool,
    planes: Planes,
    pending: Vec<Pending>,
    /// A bit of [`Blocks`] stands for 2 to this power of them.
    run_shift: u32,
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl RowSolver {
    /// Starts on the distances up to `limit`, by routes within `bounds`, and solves the first band.
    pub(super) fn solve(&mut self, lattice: Lattice, source: &End, limit: u32, bounds: Bounds) {
        self.window = Window::new(lattice.0, source, limit, bounds);
        self.limit = limit;
        self.base = 0;
        self.band = limit.min(BAND);
        self.is_finished = limit <= BAND;
        self.run_shift =
            self.window.columns.div_ceil(LANES * MOST_BITS).next_power_of_two().ilog2();
        self.is_lossy = self.planes.load(lattice.0, &self.window, self.band as i16 + 1);
        self.pending.clear();
        self.pending.resize(self.window.floors * self.rows_a_floor(), Pending::default());
        let ties = lattice.ties(source, self.corners(lattice, source)[1]);
        self.seeds = (Node::corners_of(source.place.floor, source.square), ties);
        self.solve_band(lattice);
    }

    fn solve_band(&mut self, lattice: Lattice) {
        // In every band, since the way out of a very lossy cell can be longer than one.
        for (node, distance) in self.seeds.0.into_iter().zip(self.seeds.1) {
            self.offer(node, distance);
        }
        loop {
            for floor in 0..self.window.floors {
                match (self.is_lossy, self.run_shift > 0) {
                    (false, false) => self.settle::<false, false>(floor),
                    (false, true) => self.settle::<false, true>(floor),
                    (true, false) => self.settle::<true, false>(floor),
                    (true, true) => self.settle::<true, true>(floor),
                }
            }
            if !(self.cross_floors(lattice) | self.follow_links(lattice)) {
                return;
            }
        }
    }

    /// Every distance up to this is known.
    #[inline]
    pub(super) fn solved(&self) -> u32 {
        if self.is_finished { self.limit } else { self.base + self.band }
    }

    /// A distance that no corner of a cell is nearer than. 0 if the cell is not in the window.
    #[inline(always)]
    pub(super) fn at_least(&self, floor: u32, square: Square) -> u32 {
        let least = |at| self.distances_round(at).into_iter().min();
        self.cell(floor, square).and_then(least).unwrap_or(0)
    }

    /// The distances to the corners of a cell. One that is not reached is just past the band.
    #[inline(always)]
    fn distances_round(&self, at: usize) -> [u32; 4] {
        let read = self.planes.corners(&self.planes.distances, at);
        if self.base == 0 { read } else { self.planes.corner_indices(at).map(|at| self.whole(at)) }
    }

    #[inline]
    fn if_reached(&self, distance: u32) -> u32 {
        if distance <= self.base + self.band { distance } else { UNREACHED }
    }

    #[inline(always)]
    fn shift<const WIDE: bool>(&self) -> u32 {
        if WIDE { self.run_shift } else { 0 }
    }

    /// A bit for every block of a row.
    #[inline(always)]
    fn all_blocks(&self) -> Blocks {
        (1 << self.window.columns.div_ceil(LANES << self.run_shift)) - 1
    }

    #[inline(always)]
    fn bit_of(&self, column: usize) -> usize {
        (column / LANES) >> self.run_shift
    }

    /// The blocks that a bit stands for.
    #[inline(always)]
    fn blocks_of<const WIDE: bool>(&self, bit: usize) -> Range<usize> {
        let shift = self.shift::<WIDE>();
        let most = if WIDE { self.window.columns.div_ceil(LANES) } else { usize::MAX };
        bit << shift..((bit + 1) << shift).min(most)
    }

    /// The blocks within a step of some columns.
    #[inline(always)]
    fn blocks_near(&self, first: usize, last: usize) -> Blocks {
        let [first, last] = [first.saturating_sub(2), last + 2].map(|at| self.bit_of(at));
        (2 << last) - (1 << first)
    }

    /// Where a cell's first corner is kept, if all four are in the window.
    #[inline(always)]
    fn cell(&self, floor: u32, corner: Square) -> Option<usize> {
        let [floor, row, column] = self.window.find(Node { floor, corner })?;
        let is_inside = row + 1 < self.window.rows && column + 1 < self.window.columns;
        is_inside.then(|| self.planes.index(self.row(floor, row), column))
    }

    #[inline]
    fn rows_a_floor(&self) -> usize {
        self.window.rows + 2 * SPARE_ROWS
    }

    #[inline]
    fn row(&self, floor: usize, row: usize) -> usize {
        floor * self.rows_a_floor() + SPARE_ROWS + row
    }

    fn settle<const LOSSY: bool, const WIDE: bool>(&mut self, floor: usize) {
        let rows = self.row(floor, 0)..self.row(floor, self.window.rows);
        let all = self.all_blocks();
        loop {
            let mut has_changed = false;
            for row in rows.clone() {
                let blocks = core::mem::take(&mut self.pending[row].from_above) & all;
                has_changed |= blocks != 0
                    && self.pull_row::<true, WIDE>(row, blocks, Planes::pull::<LOSSY, true>);
            }
            for row in rows.clone().rev() {
                let blocks = core::mem::take(&mut self.pending[row].from_below) & all;
                has_changed |= blocks != 0
                    && self.pull_row::<false, WIDE>(row, blocks, Planes::pull::<LOSSY, false>);
            }
            if !has_changed {
                return;
            }
        }
    }

    /// Lowers some blocks of a row, and says whether any changed.
    #[inline(always)]
    fn pull_row<const FROM_ABOVE: bool, const WIDE: bool>(
        &mut self,
        row: usize,
        blocks: Blocks,
        pull: impl Fn(&mut Planes, usize) -> Lowered,
    ) -> bool {
        let mut changed = 0;
        let mut onward = 0;
        let mut back = 0;
        for bit in set_bits(blocks) {
            let run = self.blocks_of::<WIDE>(bit);
            for block in run.clone() {
                let at = self.planes.index(row, block * LANES);
                let Lowered { lanes, may_turn_back } = pull(&mut self.planes, at);
                let west = Blocks::from((lanes & 3 != 0) & (block == run.start));
                let east = Blocks::from((lanes >> (LANES - 2) != 0) & (block + 1 == run.end));
                let own = Blocks::from(lanes != 0);
                let near = (west | own << 1 | east << 2) << bit >> 1;
                changed |= own << bit;
                onward |= near;
                back |= select(may_turn_back, near, 0);
            }
        }
        if changed != 0 {
            self.spread::<WIDE>(
                row,
                changed,
                if FROM_ABOVE { [back, onward] } else { [onward, back] },
            );
        }
        changed != 0
    }

    /// Carries a change along its own row, and tells some blocks of the rows above and below.
    #[inline(always)]
    fn spread<const WIDE: bool>(
        &mut self,
        row: usize,
        changed: Blocks,
        [mut above, mut below]: [Blocks; 2],
    ) {
        for bit in set_bits(changed) {
            for first in self.blocks_of::<WIDE>(bit).map(|block| block * LANES) {
                let slopes = self.planes.slopes(self.planes.index(row, first));
                if slopes != [0, 0] {
                    let near = self.run_along(row, first, slopes);
                    above |= near;
                    below |= near;
                }
            }
        }
        let [two_up, up, own, down, two_down] = &mut self.pending[row - 2..row + 3] else { return };
        two_up.from_below |= above;
        up.from_below |= above;
        own.unshared |= above | below;
        down.from_above |= below;
        two_down.from_above |= below;
    }

    /// Steps along a row depend on each other, so they are taken one by one.
    fn run_along(&mut self, row: usize, first: usize, [east, west]: [u32; 2]) -> Blocks {
        let mut near = 0;
        for column in set_bits(east.into()).map(|lane| first + lane) {
            let steps = self.planes.run::<true>(self.planes.index(row, column));
            near |= self.blocks_near(column, column + steps);
        }
        for column in set_bits(west.reverse_bits().into()).map(|bit| first + 31 - bit) {
            let steps = self.planes.run::<false>(self.planes.index(row, column));
            near |= self.blocks_near(column.saturating_sub(steps), column);
        }
        near
    }

    fn offer(&mut self, node: Node, distance: u32) -> bool {
        let Some([floor, row, column]) = self.window.find(node) else { return false };
        let row = self.row(floor, row);
        let at = self.planes.index(row, column);
        let distance = distance.saturating_sub(self.base);
        let is_better =
            distance < self.planes.distances[at] as u32 && self.planes.half_tolls[at] != CLOSED;
        if is_better {
            self.planes.distances[at] = distance as i16;
            let near = self.blocks_near(column, column);
            self.spread::<true>(row, 1 << self.bit_of(column), [near; 2]);
        }
        is_better
    }

    /// Offers what has changed on each floor to those above and below.
    fn cross_floors(&mut self, lattice: Lattice) -> bool {
        let Window { first, floors, rows, .. } = self.window;
        if floors == 1 {
            return false;
        }
        let slabs = &lattice.0.layout.weights.slabs[first.floor as usize..];
        let mut has_changed = false;
        for (floor, row) in (0..floors).flat_map(|floor| (0..rows).map(move |row| (floor, row))) {
            let from = self.row(floor, row);
            let blocks = core::mem::take(&mut self.pending[from].unshared);
            let blocks = blocks & self.all_blocks();
            for other in [floor.wrapping_sub(1), floor + 1].into_iter().filter(|&it| it < floors) {
                let to = self.row(other, row);
                let slab = slabs[floor.min(other)];
                let offset = self.planes.index(from, 0).wrapping_sub(self.planes.index(to, 0));
                let pull = |planes: &mut Planes, at: usize| {
                    planes.pull_through(at, at.wrapping_add(offset), slab)
                };
                has_changed |= self.pull_row::<true, true>(to, blocks, pull);
            }
        }
        has_changed
    }

    fn follow_links(&mut self, lattice: Lattice) -> bool {
        let mut has_changed = false;
        for (from, edge) in links_within(lattice, self.window) {
            if let Some(distance) = self.along_link(lattice, *from, edge) {
                has_changed |= self.offer(edge.to, distance);
            }
        }
        has_changed
    }

    /// The distance to the far end of a link by way of it, if that might be the shortest.
    fn along_link(&self, lattice: Lattice, from: Node, edge: &Edge) -> Option<u32> {
        let distance = self.distance(from);
        let is_hopeful = distance.saturating_add(edge.length) < self.distance(edge.to);
        let weight = is_hopeful.then(|| lattice.weight(from, lattice.toll(from), edge))??;
        Some(distance + weight)
    }
}

fn links_within(lattice: Lattice<'_>, window: Window) -> impl Iterator<Item = &(Node, Edge)> {
    let Window { first, floors, rows, columns } = window;
    let last = first.corner.offset(columns as i32, rows as i32);
    let links = &lattice.0.layout.weights.links;
    (first.floor..)
        .take(floors)
        .flat_map(move |floor| links.between(Node { floor, ..first }, Node { floor, corner: last }))
}

impl Field for RowSolver {
    #[inline]
    fn distance(&self, node: Node) -> u32 {
        let Some([floor, row, column]) = self.window.find(node) else { return UNREACHED };
        self.if_reached(self.whole(self.planes.index(self.row(floor, row), column)))
    }

    #[inline(always)]
    fn corners(&self, _: Lattice, end: &End) -> [[u32; 4]; 2] {
        // The window has a cell to spare, so one that is only partly inside is out of reach.
        let Some(at) = self.cell(end.place.floor, end.square) else {
            return [[UNREACHED; 4], [0; 4]];
        };
        let distances = self.distances_round(at).map(|distance| self.if_reached(distance));
        [distances, self.planes.corners(&self.planes.half_tolls, at)]
    }
}
