//! The 64 by 64 cells round a spot, as bits: enough to find the nearest footing, and to tell that a
//! goal is shut in a room without searching the whole map for a way in.

use crate::Cell;
use crate::grid::Grid;
use crate::grid::cells::{Plane, Run, SIDE};
use crate::grid::coordinates::{Spot, Square};

type Rows = [u64; SIDE];

pub(super) struct Vicinity<'a> {
    grid: &'a Grid,
    floor: u32,
    spot: Spot,
    first: Square,
    /// The walkable cells that have not been ruled out.
    open: Rows,
}

impl<'a> Vicinity<'a> {
    pub(super) fn new(grid: &'a Grid, floor: u32, spot: Spot) -> Self {
        let first = spot.square().offset(-32, -32);
        let mut vicinity = Self { grid, floor, spot, first, open: [0; SIDE] };
        vicinity.open = vicinity.rows(Plane::Walk).map(|blocked| !blocked);
        vicinity
    }

    fn rows(&self, plane: Plane) -> Rows {
        let layer = self.grid.cells.layer(self.floor);
        core::array::from_fn(|row| {
            layer.bits(plane, Run::Row, self.first.z + row as i32, self.first.x)
        })
    }

    /// The open cell whose centre is nearest.
    pub(super) fn nearest(&self) -> Option<Cell> {
        let candidates = (0..).zip(self.open).flat_map(|(row, bits)| {
            let west = bits as u32;
            let east = (bits >> 32) as u32;
            let west = (west != 0).then(|| 31 - west.leading_zeros());
            let east = (east != 0).then(|| 32 + east.trailing_zeros());
            west.into_iter().chain(east).map(move |column| self.first.offset(column as i32, row))
        });
        let nearest =
            candidates.min_by_key(|&square| (square.centre().distance_squared(self.spot), square));
        nearest.map(|square| square.on(self.floor))
    }

    /// Rules out the room that holds an open cell, if there is certainly no way to it from `start`.
    pub(super) fn rule_out(&mut self, cell: Cell, start: Cell) -> bool {
        let Some(room) = self.room(cell) else { return false };
        let has_stairs =
            room.iter().zip(self.rows(Plane::Link)).any(|(room, links)| room & links != 0);
        if has_stairs || self.bit(start).is_some_and(|(row, bit)| room[row] & bit != 0) {
            return false;
        }
        self.open.iter_mut().zip(room).for_each(|(open, room)| *open &= !room);
        true
    }

    fn bit(&self, cell: Cell) -> Option<(usize, u64)> {
        let Square { x, z } = Square::of(cell).offset(-self.first.x, -self.first.z);
        let is_inside = cell.floor == self.floor && (x as usize) < SIDE && (z as usize) < SIDE;
        is_inside.then(|| (z as usize, 1 << x))
    }

    /// The cells joined to one. `None` if they run on out of the vicinity, or wind too much to tell.
    fn room(&self, cell: Cell) -> Option<Rows> {
        const MOST_PASSES: usize = 8;
        let (row, bit) = self.bit(cell)?;
        let mut room = [0; SIDE];
        room[row] = bit;
        for _ in 0..MOST_PASSES {
            let before = room;
            let mut beside = 0;
            for row in (0..SIDE).chain((0..SIDE).rev()) {
                room[row] = spread(room[row] | beside, self.open[row]);
                beside = room[row];
            }
            if room[0] | room[SIDE - 1] != 0 || room.iter().any(|row| row & (1 << 63 | 1) != 0) {
                return None;
            }
            if room == before {
                return Some(room);
            }
        }
        None
    }
}

/// The runs of `open` that hold a seed. Adding a seed carries along its run.
fn spread(seeds: u64, open: u64) -> u64 {
    let upwards = |seeds: u64, open: u64| (open.wrapping_add(seeds) ^ open | seeds) & open;
    let seeds = seeds & open;
    upwards(seeds, open) | upwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}
