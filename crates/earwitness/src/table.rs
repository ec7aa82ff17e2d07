//! Copying and growing the flat tables that a world is made of.

use alloc::vec::Vec;

/// One block copy into the room that `target` already has.
pub(crate) fn copy_into<T: Copy>(target: &mut Vec<T>, source: &[T]) {
    target.clear();
    target.extend_from_slice(source);
}

/// Grows by an eighth. These tables are most of a world's memory, and doubling would waste half.
pub(crate) fn make_room<T>(table: &mut Vec<T>) {
    if table.len() == table.capacity() {
        table.reserve_exact(table.len() / 8 + 1);
    }
}

/// Moves a sorted batch into a sorted table. From the back it costs one pass, however many there are.
pub(crate) fn merge<T: Copy, K: Ord>(table: &mut Vec<T>, new: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let mut old = table.len();
    table.extend_from_slice(new);
    while let Some(item) = new.pop() {
        let before = table[..old].partition_point(|other| key(other) < key(&item));
        table.copy_within(before..old, before + new.len() + 1);
        table[before + new.len()] = item;
        old = before;
    }
}
