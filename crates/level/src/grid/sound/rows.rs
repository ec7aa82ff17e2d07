//! The fast solver: sweeps the rows of a window down and up, revisiting only the blocks next to
//! something that changed, until nothing does.

use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use super::bounds::Bounds;
use super::lattice::{Field, Lattice, UNREACHED, Window};
use super::relax::{CLOSED, LANES, Lowered, Planes, SPARE_ROWS};
use crate::grid::coordinates::Square;
use crate::grid::line::End;
use crate::grid::weights::{AXIS, Node};

/// The greatest distance that it solves for: 250 cells, which leaves 16 bits room to saturate.
pub(super) const LIMIT: u32 = 250 * AXIS;

/// A bit for each block of a row. A row has at most 32.
type Blocks = u64;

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
    limit: u32,
    /// Whether the window holds a cell that is lossy without being opaque.
    pub is_lossy: bool,
    planes: Planes,
    pending: Vec<Pending>,
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The blocks within a step of some columns.
#[inline(always)]
fn blocks_near(first: usize, last: usize) -> Blocks {
    (2 << ((last + 2) / LANES)) - (1 << (first.saturating_sub(2) / LANES))
}

impl RowSolver {
    /// Finds every distance up to `limit`, which is at most [`LIMIT`], by routes within `bounds`.
    pub(super) fn solve(&mut self, lattice: Lattice, source: &End, limit: u32, bounds: Bounds) {
        self.window = Window::new(lattice.0, source, limit, bounds);
        self.limit = limit;
        self.is_lossy = self.planes.load(lattice.0, &self.window, limit as i16 + 1);
        self.pending.clear();
        self.pending.resize(self.window.floors * self.rows_a_floor(), Pending::default());
        let ties = lattice.ties(source, self.corners(lattice, source)[1]);
        for (node, distance) in
            Node::corners_of(source.place.floor, source.square).into_iter().zip(ties)
        {
            self.offer(node, distance);
        }
        loop {
            for floor in 0..self.window.floors {
                if self.is_lossy { self.settle::<true>(floor) } else { self.settle::<false>(floor) }
            }
            if !(self.cross_floors(lattice) | self.follow_links(lattice)) {
                return;
            }
        }
    }

    /// A distance that no corner of a cell is nearer than. 0 if the cell is not in the window.
    #[inline(always)]
    pub(super) fn at_least(&self, floor: u32, square: Square) -> u32 {
        let least = |at| self.planes.corners(&self.planes.distances, at).into_iter().min();
        self.cell(floor, square).and_then(least).unwrap_or(0)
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

    fn settle<const LOSSY: bool>(&mut self, floor: usize) {
        let rows = self.row(floor, 0)..self.row(floor, self.window.rows);
        let all = (1 << self.window.columns.div_ceil(LANES)) - 1;
        loop {
            let mut has_changed = false;
            for row in rows.clone() {
                let blocks = core::mem::take(&mut self.pending[row].from_above) & all;
                has_changed |=
                    blocks != 0 && self.pull_row::<true>(row, blocks, Planes::pull::<LOSSY, true>);
            }
            for row in rows.clone().rev() {
                let blocks = core::mem::take(&mut self.pending[row].from_below) & all;
                has_changed |= blocks != 0
                    && self.pull_row::<false>(row, blocks, Planes::pull::<LOSSY, false>);
            }
            if !has_changed {
                return;
            }
        }
    }

    /// Lowers some blocks of a row, and says whether any changed.
    #[inline(always)]
    fn pull_row<const FROM_ABOVE: bool>(
        &mut self,
        row: usize,
        blocks: Blocks,
        pull: impl Fn(&mut Planes, usize) -> Lowered,
    ) -> bool {
        let mut changed = 0;
        let mut onward = 0;
        let mut back = 0;
        for block in set_bits(blocks) {
            let at = self.planes.index(row, block * LANES);
            let Lowered { lanes, may_turn_back } = pull(&mut self.planes, at);
            let [west, own, east] =
                [lanes & 3, lanes, lanes >> (LANES - 2)].map(|lanes| Blocks::from(lanes != 0));
            let near = (west | own << 1 | east << 2) << block >> 1;
            changed |= own << block;
            onward |= near;
            back |= select(may_turn_back, near, 0);
        }
        if changed != 0 {
            self.spread(row, changed, if FROM_ABOVE { [back, onward] } else { [onward, back] });
        }
        changed != 0
    }

    /// Carries a change along its own row, and tells some blocks of the rows above and below.
    #[inline(always)]
    fn spread(&mut self, row: usize, changed: Blocks, [mut above, mut below]: [Blocks; 2]) {
        for block in set_bits(changed) {
            let first = block * LANES;
            let slopes = self.planes.slopes(self.planes.index(row, first));
            if slopes != [0, 0] {
                let near = self.run_along(row, first, slopes);
                above |= near;
                below |= near;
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
            near |= blocks_near(column, column + steps);
        }
        for column in set_bits(west.reverse_bits().into()).map(|bit| first + 31 - bit) {
            let steps = self.planes.run::<false>(self.planes.index(row, column));
            near |= blocks_near(column.saturating_sub(steps), column);
        }
        near
    }

    fn offer(&mut self, node: Node, distance: u32) -> bool {
        let Some([floor, row, column]) = self.window.find(node) else { return false };
        let row = self.row(floor, row);
        let at = self.planes.index(row, column);
        let is_better =
            distance < self.planes.distances[at] as u32 && self.planes.half_tolls[at] != CLOSED;
        if is_better {
            self.planes.distances[at] = distance as i16;
            self.spread(row, 1 << (column / LANES), [blocks_near(column, column); 2]);
        }
        is_better
    }

    /// Offers what has changed on each floor to those above and below.
    fn cross_floors(&mut self, lattice: Lattice) -> bool {
        let Window { first, floors, rows, columns } = self.window;
        if floors == 1 {
            return false;
        }
        let slabs = &lattice.0.layout.weights.slabs[first.floor as usize..];
        let mut has_changed = false;
        for (floor, row) in (0..floors).flat_map(|floor| (0..rows).map(move |row| (floor, row))) {
            let from = self.row(floor, row);
            let blocks = core::mem::take(&mut self.pending[from].unshared);
            let blocks = blocks & ((1 << columns.div_ceil(LANES)) - 1);
            for other in [floor.wrapping_sub(1), floor + 1].into_iter().filter(|&it| it < floors) {
                let to = self.row(other, row);
                let slab = slabs[floor.min(other)];
                let offset = self.planes.index(from, 0).wrapping_sub(self.planes.index(to, 0));
                let pull = |planes: &mut Planes, at: usize| {
                    planes.pull_through(at, at.wrapping_add(offset), slab)
                };
                has_changed |= self.pull_row::<true>(to, blocks, pull);
            }
        }
        has_changed
    }

    fn follow_links(&mut self, lattice: Lattice) -> bool {
        let Window { first, floors, rows, columns } = self.window;
        let last = first.corner.offset(columns as i32, rows as i32);
        let mut has_changed = false;
        for floor in (first.floor..).take(floors) {
            let links = &lattice.0.layout.weights.links;
            for (from, edge) in links.between(Node { floor, ..first }, Node { floor, corner: last })
            {
                let distance = self.distance(*from);
                if distance.saturating_add(edge.length) < self.distance(edge.to)
                    && let Some(weight) = lattice.weight(*from, lattice.toll(*from), edge)
                {
                    has_changed |= self.offer(edge.to, distance + weight);
                }
            }
        }
        has_changed
    }
}

impl Field for RowSolver {
    #[inline]
    fn distance(&self, node: Node) -> u32 {
        let Some([floor, row, column]) = self.window.find(node) else { return UNREACHED };
        let distance =
            self.planes.distances[self.planes.index(self.row(floor, row), column)] as u32;
        if distance <= self.limit { distance } else { UNREACHED }
    }

    #[inline(always)]
    fn corners(&self, _: Lattice, end: &End) -> [[u32; 4]; 2] {
        // The window has a cell to spare, so one that is only partly inside is out of reach.
        let Some(at) = self.cell(end.place.floor, end.square) else {
            return [[UNREACHED; 4], [0; 4]];
        };
        let read = |plane| self.planes.corners(plane, at);
        let reached = |distance| if distance <= self.limit { distance } else { UNREACHED };
        [read(&self.planes.distances).map(reached), read(&self.planes.half_tolls)]
    }
}
