//! A list that is filled and emptied on every tick.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

/// A buffer of more bytes than this gives them back, once it has had little use for `IDLE_TICKS`.
const SMALL: usize = 64 << 10;
const IDLE_TICKS: u32 = 256;

/// These lists are most of a step's memory. So one grows by an eighth, where doubling would waste half,
/// and does not keep for ever what one busy tick took.
#[derive(Debug)]
pub(super) struct Buffer<T> {
    items: Vec<T>,
    /// For how many ticks on end it has been under a quarter full, and the most that it held in them.
    idle_ticks: u32,
    idle_most: usize,
}

impl<T> Buffer<T> {
    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) {
        let items = &mut self.items;
        if items.capacity() - items.len() < more {
            items.reserve_exact(more + (items.len() + more) / 8 + 16);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        self.reserve(1);
        self.items.push(item);
    }

    /// Makes an item in place, which writes only its own fields and waits for no copy.
    #[inline(always)]
    pub(super) fn push_with(&mut self, item: impl FnOnce() -> T) {
        self.reserve(1);
        self.items.extend(core::iter::once_with(item));
    }

    /// Call it once a tick.
    #[inline]
    pub(super) fn clear(&mut self) {
        let Self { items, idle_ticks, idle_most } = self;
        let is_idle =
            items.capacity() * size_of::<T>() > SMALL && items.len() < items.capacity() / 4;
        *idle_ticks = if is_idle { *idle_ticks + 1 } else { 0 };
        *idle_most = if is_idle { items.len().max(*idle_most) } else { 0 };
        items.clear();
        if *idle_ticks == IDLE_TICKS {
            items.shrink_to(2 * core::mem::take(idle_most));
            *idle_ticks = 0;
        }
    }
}

impl<T: Copy> Buffer<T> {
    pub(super) fn extend_from_slice(&mut self, more: &[T]) {
        self.reserve(more.len());
        self.items.extend_from_slice(more);
    }

    pub(super) fn resize(&mut self, length: usize, item: T) {
        self.reserve(length.saturating_sub(self.items.len()));
        self.items.resize(length, item);
    }
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self { items: Vec::new(), idle_ticks: 0, idle_most: 0 }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memory_of_one_busy_tick_is_given_back_but_that_of_a_frequent_one_is_not() {
        let room_after = |gap: u32| {
            let mut buffer = Buffer::default();
            for tick in 0..2 * IDLE_TICKS {
                buffer.resize(if tick % gap == 0 { SMALL } else { 10 }, 0u64);
                buffer.clear();
            }
            buffer.items.capacity()
        };
        assert!(room_after(IDLE_TICKS) >= SMALL);
        assert_eq!(room_after(2 * IDLE_TICKS), 20);
    }

    #[test]
    fn so_is_that_of_a_lesser_one_which_follows_it() {
        let mut buffer = Buffer::default();
        for length in [8 * SMALL, SMALL].into_iter().chain([10; 2 * IDLE_TICKS as usize]) {
            buffer.resize(length, 0u64);
            buffer.clear();
        }
        assert_eq!(buffer.items.capacity(), 20);
    }
}
