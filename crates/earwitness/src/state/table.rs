//! The flat tables that a world is made of.

use alloc::vec::Vec;
use core::ops::Deref;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};

/// Rows that anybody can read, and that only `state` can change. It notes when they do.
#[derive(Debug)]
pub(crate) struct Table<T> {
    rows: Vec<T>,
    is_changed: bool,
}

impl<T: Copy> Table<T> {
    /// The rows, about to be changed.
    #[inline]
    pub(super) fn edit(&mut self) -> &mut Vec<T> {
        self.is_changed = true;
        &mut self.rows
    }

    /// Whether the rows may have changed on this tick.
    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub(super) fn begin_tick(&mut self) {
        self.is_changed = false;
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        copy_into(self.edit(), source);
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), is_changed: false }
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.rows
    }
}

impl<T: PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl<T: Stored> Stored for Table<T> {
    fn write(&self, sink: &mut impl Sink) {
        self.rows.write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        Ok(Self { rows: Vec::read(bytes, allowance)?, is_changed: true })
    }
}

/// One block copy into the room that `target` already has.
pub(super) fn copy_into<T: Copy>(target: &mut Vec<T>, source: &[T]) {
    target.clear();
    target.extend_from_slice(source);
}

/// Grows by an eighth. These tables are most of a world's memory, and doubling would waste half.
pub(super) fn make_room<T>(table: &mut Vec<T>) {
    if table.len() == table.capacity() {
        table.reserve_exact(table.len() / 8 + 1);
    }
}

/// Moves a sorted batch into a sorted table. From the back it costs one pass, however many there are.
pub(super) fn merge<T: Copy, K: Ord>(table: &mut Vec<T>, new: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let mut old = table.len();
    table.extend_from_slice(new);
    while let Some(item) = new.pop() {
        let before = table[..old].partition_point(|other| key(other) < key(&item));
        table.copy_within(before..old, before + new.len() + 1);
        table[before + new.len()] = item;
        old = before;
    }
}
