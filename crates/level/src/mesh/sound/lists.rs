//! Many short lists in one block.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::internal::prefetch;

/// A list of items for each number.
#[derive(Default, PartialEq)]
pub(super) struct Lists<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Each list keeps the order of its entries.
    pub(super) fn new(count: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        entries.clone().for_each(|(list, _)| starts[list + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![T::default(); starts[count + 1] as usize];
        for (list, item) in entries {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        }
        starts.pop();
        Self { starts, items }
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    /// Where a list is among the items.
    #[inline]
    pub(super) fn range(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts[list + 1] as usize
    }

    /// Starts to bring a list's [`range`](Self::range) into the cache.
    #[inline]
    pub(super) fn prefetch_range(&self, list: usize) {
        prefetch(&self.starts[list]);
    }

    #[inline]
    pub(super) fn of(&self, list: usize) -> &[T] {
        &self.items[self.range(list)]
    }

    /// Some lists that follow each other, as one.
    #[inline]
    pub(super) fn run(&self, lists: Range<usize>) -> &[T] {
        &self.items[self.starts[lists.start] as usize..self.starts[lists.end] as usize]
    }
}
