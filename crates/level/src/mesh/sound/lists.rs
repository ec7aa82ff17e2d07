//! Many short lists in one block.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// Stands for a list. Where there is room it holds the complement of the list's start and length, which
/// saves a wait for memory. Otherwise it is the list's number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Handle(u32);

impl Handle {
    const START_BITS: u32 = 24;
    /// The lengths that fit, leaving the top bit to tell the two forms apart.
    const COUNTS: usize = 1 << (u32::BITS - 1 - Self::START_BITS);

    #[inline]
    pub(super) fn numbered(list: u32) -> Self {
        Self(list)
    }
}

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

    /// The quickest handle to the same list.
    pub(super) fn resolved(&self, handle: Handle) -> Handle {
        let range = self.range_of(handle);
        match range.start >> Handle::START_BITS == 0 && range.len() < Handle::COUNTS {
            true => Handle(!((range.len() << Handle::START_BITS | range.start) as u32)),
            false => handle,
        }
    }

    #[inline]
    pub(super) fn range_of(&self, Handle(bits): Handle) -> Range<usize> {
        let count = (!bits >> Handle::START_BITS) as usize;
        let start = !bits as usize % (1 << Handle::START_BITS);
        if count < Handle::COUNTS { start..start + count } else { self.range(bits as usize) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handle_finds_its_list_whether_or_not_the_range_fits_in_it() {
        let edge = 1 << Handle::START_BITS;
        let starts = vec![0, 0, 127, 255, edge - 1, edge, edge + 3, edge + 3];
        let lists = Lists::<()> { starts, items: Vec::new() };
        let handle = |list: usize| lists.resolved(Handle::numbered(list as u32));
        let holds_range = |&list: &usize| handle(list) != Handle::numbered(list as u32);
        assert!((0..lists.count()).filter(holds_range).eq([0, 1, 4]));
        for list in 0..lists.count() {
            assert_eq!(lists.range_of(handle(list)), lists.range(list));
        }
    }
}
