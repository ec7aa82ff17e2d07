//! The flat tables that a world is made of.

use alloc::vec::Vec;
use core::ops::Deref;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored, mix};

use super::hashing::Hashed;
use crate::workers::Crew;

/// Rows that anybody can read, and that only `state` can change.
#[derive(Debug)]
pub(crate) struct Table<T> {
    rows: Vec<T>,
    /// Kept until they change.
    hash: Option<u64>,
}

impl<T: Copy> Table<T> {
    /// The rows, about to be changed.
    #[inline]
    pub(super) fn edit(&mut self) -> &mut Vec<T> {
        self.hash = None;
        &mut self.rows
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        copy_into(&mut self.rows, source);
        self.hash = source.hash;
    }
}

impl<T: Stored> Hashed for Table<T> {
    fn kept_hash(&self) -> Option<u64> {
        self.hash
    }

    fn fresh_hash(&self) -> u64 {
        mix(&self.rows)
    }

    fn update_hash(&mut self, _: Crew<'_>) {
        self.hash = Some(self.hash());
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), hash: None }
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
        Ok(Self { rows: Vec::read(bytes, allowance)?, hash: None })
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

/// Adds a sorted batch into a sorted table. From the back it costs one pass, however many there are.
pub(super) fn merge<T: Copy, K: Ord>(table: &mut Vec<T>, mut new: &[T], key: impl Fn(&T) -> K) {
    let mut old = table.len();
    if old + new.len() > table.capacity() {
        table.reserve_exact(new.len() + old / 8);
    }
    table.extend_from_slice(new);
    while let Some(&item) = new.split_off_last() {
        let before = table[..old].partition_point(|other| key(other) < key(&item));
        table.copy_within(before..old, before + new.len() + 1);
        table[before + new.len()] = item;
        old = before;
    }
}
