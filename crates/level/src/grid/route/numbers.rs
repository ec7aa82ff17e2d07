//! Cells as small numbers.

use alloc::vec::Vec;

use crate::Cell;

const EMPTY: [u32; 2] = [0, u32::MAX];
const FEWEST_SLOTS: usize = 64;

/// A cell in 32 bits, as saved games hold it. A level has at most 64 floors of 8192 by 8192 cells.
pub(crate) fn pack(cell: Cell) -> u32 {
    cell.floor << 26 | cell.row << 13 | cell.column
}

pub(crate) fn unpack(bits: u32) -> Cell {
    Cell::new(bits & 8191, bits >> 13 & 8191).on_floor(bits >> 26)
}

/// Numbers the cells that a search meets, in memory that grows with the search and not the map.
///
/// It is an open-addressed table that starts small again in the room of the last search. A `hashbrown`
/// table stays as large as it ever was, which made a burst of short plans a quarter slower.
#[derive(Clone, Default)]
pub(super) struct CellNumbers {
    /// Each a packed cell and its number. There is a power of two of them, under half in use. They
    /// are only ever looked up, so their order affects nothing.
    slots: Vec<[u32; 2]>,
    /// The packed cells by number.
    cells: Vec<u32>,
}

impl CellNumbers {
    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.cells.clear();
    }

    /// A cell's number. They count from 0, in the order that cells are first asked about.
    pub(super) fn number(&mut self, cell: Cell) -> u32 {
        if self.cells.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let key = pack(cell);
        let slot = self.slot(key);
        if self.slots[slot] == EMPTY {
            self.slots[slot] = [key, self.cells.len() as u32];
            self.cells.push(key);
        }
        self.slots[slot][1]
    }

    /// A cell's number, if it has one.
    pub(super) fn find(&self, cell: Cell) -> Option<u32> {
        let slot = (!self.slots.is_empty()).then(|| self.slots[self.slot(pack(cell))])?;
        (slot != EMPTY).then_some(slot[1])
    }

    /// The cell that has a number.
    pub(super) fn cell(&self, number: u32) -> Cell {
        unpack(self.cells[number as usize])
    }

    fn slot(&self, key: u32) -> usize {
        let mut slot = (key.wrapping_mul(0x9E37_79B9) >> (32 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != EMPTY && self.slots[slot][0] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self) {
        let count = FEWEST_SLOTS.max(self.slots.len() * 2);
        self.slots.clear();
        self.slots.resize(count, EMPTY);
        for (number, &key) in (0..).zip(&self.cells) {
            let slot = self.slot(key);
            self.slots[slot] = [key, number];
        }
    }
}
