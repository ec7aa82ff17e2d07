//! The sweep's arithmetic: the lattice's weights for sixteen nodes at once, in saturating 16 bits.

use alloc::vec::Vec;

use wide::i16x16 as Lanes;

use super::lattice::Window;
use crate::grid::Grid;
use crate::grid::coordinates::pinch;
use crate::grid::weights::{AXIS, DIAGONAL, KNIGHT};

/// The nodes in a block.
pub(super) const LANES: usize = 16;
/// Spare rows above and below each floor, so that no step needs a test for the edge.
pub(super) const SPARE_ROWS: usize = 2;
/// Spare nodes at each end of a row.
const SPARE_COLUMNS: usize = 4;
/// A mask that changes no stride, but tells the compiler that offsets cannot overflow.
const MOST_STRIDE: usize = (1 << 16) - 1;
/// Opaque, or too lossy for any route that the sweep can measure.
pub(super) const CLOSED: i16 = i16::MAX;

/// A window of the lattice, as planes with one entry for each node.
#[derive(Clone, Default)]
pub(super) struct Planes {
    stride: usize,
    pub distances: Vec<i16>,
    /// That of the cell whose top-left corner the node is.
    losses: Vec<i16>,
    pub half_tolls: Vec<i16>,
    /// The weight of the step to the next node in the row.
    across: Vec<i16>,
}

/// What a step did to a block.
pub(super) struct Lowered {
    /// A bit for each node that changed.
    pub lanes: u32,
    /// Whether those nodes might lower any in the rows that the step came from.
    pub may_turn_back: bool,
}

/// A block with the two nodes on each side of it.
#[derive(Clone, Copy)]
struct Around<'a>(&'a [i16; LANES + 4]);

impl<'a> Around<'a> {
    #[inline(always)]
    fn new(plane: &'a [i16], at: usize) -> Self {
        Self(plane[at - 2..at + LANES + 2].try_into().expect("rows have spare nodes"))
    }

    /// The block moved along its row by up to two nodes.
    #[inline(always)]
    fn at(self, shift: isize) -> Lanes {
        load(self.0, shift.wrapping_add(2) as usize)
    }
}

#[inline(always)]
fn load(plane: &[i16], at: usize) -> Lanes {
    Lanes::from_array(plane[at..at + LANES].try_into().expect("rows are whole blocks"))
}

#[inline(always)]
fn plus(lanes: Lanes, length: u32) -> Lanes {
    lanes.saturating_add(Lanes::splat(length as i16))
}

/// `loss x length / over`, rounded down, for a ratio from 1 to 1.5.
#[inline(always)]
fn scaled(loss: Lanes, length: u32, over: u32) -> Lanes {
    loss.saturating_add(loss.mul_keep_high(Lanes::splat((((length - over) << 16) / over) as i16)))
}

/// Lowers a block, and gives a bit for each node that changed.
#[inline(always)]
fn lower(distances: &mut [i16], at: usize, offered: Lanes) -> u32 {
    let known = load(distances, at);
    distances[at..at + LANES].copy_from_slice(known.min(offered).as_array());
    offered.simd_lt(known).to_bitmask()
}

impl Planes {
    /// Reads a window from the level, with every distance at `beyond`. Says whether it holds any
    /// cell that is lossy without being opaque.
    #[inline(never)]
    pub(super) fn load(&mut self, grid: &Grid, window: &Window, beyond: i16) -> bool {
        let stride = window.columns.next_multiple_of(LANES) + 2 * SPARE_COLUMNS;
        let floor_size = (window.rows + 2 * SPARE_ROWS) * stride;
        let size = window.floors * floor_size;
        self.stride = stride;
        for plane in [&mut self.distances, &mut self.losses, &mut self.half_tolls, &mut self.across]
        {
            plane.reserve_exact(size.saturating_sub(plane.len()));
            plane.resize(size.max(plane.len()), 0);
        }
        self.distances[..size].fill(beyond);
        let losses = &mut self.losses[..size];
        let first = window.first.corner.offset(-(SPARE_COLUMNS as i32), -(SPARE_ROWS as i32));
        for (floor, losses) in (window.first.floor..).zip(losses.chunks_exact_mut(floor_size)) {
            grid.cells.layer(floor).copy_losses(first, stride, losses);
        }

        // Adding one wraps `CLOSED` round to the bottom.
        let is_lossy = grid.layout.weights.has_lossy_material
            && losses.iter().fold(0, |most, loss| loss.wrapping_add(1).max(most)) > 1;
        if is_lossy {
            self.weigh::<true>(size)
        } else {
            self.weigh::<false>(size)
        }
        for row in self.across[..size].chunks_exact_mut(stride) {
            // No step along a row leaves the window.
            row[SPARE_COLUMNS - 1] = CLOSED;
            row[stride - SPARE_COLUMNS - 1] = CLOSED;
        }
        is_lossy
    }

    /// Works out the tolls and the steps along rows from the losses.
    fn weigh<const LOSSY: bool>(&mut self, size: usize) {
        // A plain loop over equal slices, which the compiler turns into vector code.
        let stride = self.stride;
        let count = size - self.stride - 2;
        let [a, b, c, d, e, f] =
            [0, 1, 2, stride, stride + 1, stride + 2].map(|at| &self.losses[at..][..count]);
        let half_tolls = &mut self.half_tolls[stride + 1..][..count];
        let across = &mut self.across[stride + 1..][..count];
        let half = |toll: i16| if LOSSY && toll != CLOSED { toll >> 1 } else { toll };
        for at in 0..count {
            let here = half(pinch([a[at], b[at], d[at], e[at]]));
            let next = half(pinch([b[at], c[at], e[at], f[at]]));
            half_tolls[at] = here;
            across[at] =
                b[at].min(e[at]).max(here.saturating_add(next)).saturating_add(AXIS as i16);
        }
    }

    /// Where a node is kept. Rows count through every floor, spare rows included.
    #[inline(always)]
    pub(super) fn index(&self, row: usize, column: usize) -> usize {
        row * self.stride + SPARE_COLUMNS + column
    }

    /// A plane's entries for the four corners of a cell, given the first.
    #[inline(always)]
    pub(super) fn corners(&self, plane: &[i16], at: usize) -> [u32; 4] {
        let [top, bottom] = [at, at + self.stride].map(|at| &plane[at..at + 2]);
        [top[0], top[1], bottom[0], bottom[1]].map(|it| it as u32)
    }

    /// Where those four are kept.
    #[inline]
    pub(super) fn corner_indices(&self, at: usize) -> [usize; 4] {
        [at, at + 1, at + self.stride, at + self.stride + 1]
    }

    /// Whether a block has a distance from 1 to `most`.
    #[inline]
    pub(super) fn has_any_up_to(&self, at: usize, most: i16) -> bool {
        let distances = load(&self.distances, at);
        (Lanes::splat(0).simd_lt(distances) & distances.simd_lt(Lanes::splat(most + 1))).any()
    }

    /// Lowers a block by the seven steps from the two rows above it, or below it.
    #[inline(always)]
    pub(super) fn pull<const LOSSY: bool, const FROM_ABOVE: bool>(&mut self, at: usize) -> Lowered {
        // One slice of each plane holds all three rows, so that there are few bounds to check.
        let stride = self.stride & MOST_STRIDE;
        let first = if FROM_ABOVE { at - 2 * stride - 2 } else { at - 2 };
        let span = first..first + 2 * stride + LANES + 4;
        let losses = &self.losses[span.clone()];
        let half_tolls = &self.half_tolls[span.clone()];
        let distances = &mut self.distances[span];
        let [at, near, far] = if FROM_ABOVE {
            [2 * stride + 2, stride + 2, 2]
        } else {
            [2, stride + 2, 2 * stride + 2]
        };
        let rows = [near, far];
        let cell_rows = if FROM_ABOVE { [near, far] } else { [at, near] };
        let [near, far] = [Around::new(distances, rows[0]), Around::new(distances, rows[1])];
        let [cells, far_cells] =
            [Around::new(losses, cell_rows[0]), Around::new(losses, cell_rows[1])];
        let west = cells.at(-1);
        let east = cells.at(0);
        let toll = load(half_tolls, at);
        let best = if LOSSY {
            let [near_tolls, far_tolls] =
                [Around::new(half_tolls, rows[0]), Around::new(half_tolls, rows[1])];
            let step = |from: Around, tolls: Around, shift, loss: Lanes| {
                from.at(shift).saturating_add(loss.max(toll.saturating_add(tolls.at(shift))))
            };
            let diagonal =
                |shift, loss| step(near, near_tolls, shift, scaled(loss, DIAGONAL, AXIS));
            let two = |one: Lanes, other| scaled(one.saturating_add(other), KNIGHT, 2 * AXIS);
            let knights = step(near, near_tolls, -2, two(west, cells.at(-2)))
                .min(step(near, near_tolls, 2, two(east, cells.at(1))))
                .min(step(far, far_tolls, -1, two(west, far_cells.at(-1))))
                .min(step(far, far_tolls, 1, two(east, far_cells.at(0))));
            plus(step(near, near_tolls, 0, west.min(east)), AXIS)
                .min(plus(diagonal(-1, west).min(diagonal(1, east)), DIAGONAL))
                .min(plus(knights, KNIGHT))
        } else {
            // Each loss is all zeros or all ones, so `|` closes a step.
            let side = |diagonal, wide: Lanes, tall| {
                plus(diagonal, DIAGONAL).min(plus(wide.min(tall), KNIGHT))
            };
            let from_west =
                side(near.at(-1), near.at(-2) | cells.at(-2), far.at(-1) | far_cells.at(-1));
            let from_east = side(near.at(1), near.at(2) | cells.at(1), far.at(1) | far_cells.at(0));
            (plus(near.at(0), AXIS) | west & east).min(from_west | west).min(from_east | east)
                | toll
        };
        // A route that comes down to this row and goes up again could have kept to the rows above,
        // unless it rounds the end of something. Most blocks need not be offered back, then.
        let wall_ends = |shift| far_cells.at(shift) & !cells.at(shift);
        let may_turn_back = LOSSY || (wall_ends(-2) | wall_ends(1)).any();
        Lowered { lanes: lower(distances, at, best), may_turn_back }
    }

    /// Lowers a block by the step through a floor from the block at `from`.
    pub(super) fn pull_through(
        &mut self,
        at: usize,
        from: usize,
        [length, loss]: [u32; 2],
    ) -> Lowered {
        let narrow = |value: u32| Lanes::splat(value.try_into().unwrap_or(CLOSED));
        let tolls = load(&self.half_tolls, at).saturating_add(load(&self.half_tolls, from));
        let weight = tolls.max(narrow(loss)).saturating_add(narrow(length));
        let offered = load(&self.distances, from).saturating_add(weight);
        Lowered { lanes: lower(&mut self.distances, at, offered), may_turn_back: true }
    }

    /// The nodes of a block that could lower the next in the row, and those that could lower the
    /// one before.
    #[inline(always)]
    pub(super) fn slopes(&self, at: usize) -> [u32; 2] {
        let distances = Around::new(&self.distances, at);
        let across = Around::new(&self.across, at);
        let lowers =
            |shift, weight| distances.at(0).saturating_add(weight).simd_lt(distances.at(shift));
        let east = lowers(1, across.at(0));
        let west = lowers(-1, across.at(-1));
        if (east | west).none() { [0, 0] } else { [east.to_bitmask(), west.to_bitmask()] }
    }

    /// Steps along a row for as long as that lowers each node, and says how many it did.
    #[inline(always)]
    pub(super) fn run<const EAST: bool>(&mut self, from: usize) -> usize {
        let mut at = from;
        let mut distance = i32::from(self.distances[from]);
        loop {
            let next = if EAST { at + 1 } else { at - 1 };
            distance += i32::from(self.across[at.min(next)]);
            if distance >= i32::from(self.distances[next]) {
                return at.abs_diff(from);
            }
            self.distances[next] = distance as i16;
            at = next;
        }
    }
}
