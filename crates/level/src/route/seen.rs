//! Numbers the cells that a search meets, in memory that grows with the search and not the map.

use alloc::vec::Vec;

use crate::Cell;

const EMPTY: [u32; 2] = [0, u32::MAX];
const FEWEST_SLOTS: usize = 64;

/// An open-addressed table. It is only ever looked up, so its order affects nothing.
#[derive(Clone, Default)]
pub(super) struct Seen {
    /// Each a key and its number. There is a power of two of them, under half in use.
    slots: Vec<[u32; 2]>,
    /// The keys by number.
    keys: Vec<u32>,
}

impl Seen {
    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.keys.clear();
    }

    /// A cell's number. They count from 0, in the order that cells are first asked about.
    pub(super) fn number(&mut self, cell: Cell) -> u32 {
        if self.keys.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let key = cell.floor << 26 | cell.row << 13 | cell.column;
        let slot = self.slot(key);
        if self.slots[slot] == EMPTY {
            self.slots[slot] = [key, self.keys.len() as u32];
            self.keys.push(key);
        }
        self.slots[slot][1]
    }

    /// The cell that has a number.
    pub(super) fn cell(&self, number: u32) -> Cell {
        let key = self.keys[number as usize];
        Cell { floor: key >> 26, row: key >> 13 & 0x1FFF, column: key & 0x1FFF }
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
        for (number, &key) in (0..).zip(&self.keys) {
            let slot = self.slot(key);
            self.slots[slot] = [key, number];
        }
    }
}
