//! Things found source by source, to be handled NPC by NPC.

use alloc::vec::Vec;

use fixedbitset::FixedBitSet;

use super::buffer::Buffer;
use crate::limits::{MAX_PAIRS, PAIRS_FOR_EACH_NPC};

/// Something that is for one NPC.
pub(super) trait ForNpc: Copy + Default {
    /// The index of that NPC's body.
    fn npc(&self) -> usize;
}

/// Items that are counted as they come, and so can be put in order of NPC in one pass.
#[derive(Debug, Default)]
pub(super) struct Grouped<T> {
    items: Buffer<T>,
    sorted: Buffer<T>,
    /// For each body, how many items it has, and where they end once they are sorted.
    spans: Vec<[u32; 2]>,
    /// The bodies that have any.
    npcs: FixedBitSet,
}

impl<T: ForNpc> Grouped<T> {
    pub(super) fn clear(&mut self) {
        if self.items.len() + self.sorted.len() > 0 {
            self.npcs.ones().for_each(|npc| self.spans[npc] = [0; 2]);
            self.npcs.clear();
        }
        self.items.clear();
        self.sorted.clear();
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    /// The most that an NPC may have, with all that there are now.
    #[inline]
    pub(super) fn allowance(&self) -> u32 {
        if self.items.len() < MAX_PAIRS { u32::MAX } else { PAIRS_FOR_EACH_NPC }
    }

    /// Adds an item, unless its NPC has its `allowance` already.
    #[inline(always)]
    pub(super) fn push_within(&mut self, allowance: u32, item: T) -> bool {
        let npc = item.npc();
        if npc >= self.spans.len() {
            self.grow(npc);
        }
        let has_room = self.spans[npc][0] < allowance;
        if has_room {
            self.spans[npc][0] += 1;
            self.npcs.insert(npc);
            self.items.push(item);
        }
        has_room
    }

    /// Has `fill` add items that are in order of NPC already, in place of pushing and sorting.
    pub(super) fn fill_in_order(&mut self, fill: impl FnOnce(&mut Buffer<T>)) {
        fill(&mut self.sorted);
        if let Some(last) = self.sorted.last().filter(|last| last.npc() >= self.spans.len()) {
            self.grow(last.npc());
        }
        for (item, end) in self.sorted.iter().zip(1..) {
            let span = &mut self.spans[item.npc()];
            *span = [span[0] + 1, end];
            self.npcs.insert(item.npc());
        }
    }

    /// Orders the items by NPC, and then as they were pushed.
    pub(super) fn sort(&mut self) {
        self.sort_runs(core::iter::once([0, self.items.len()]));
    }

    /// The same, as if they had been pushed in the order of some ranges, which must cover them all.
    pub(super) fn sort_runs(&mut self, runs: impl Iterator<Item = [usize; 2]>) {
        if self.items.is_empty() {
            return;
        }
        let mut total = 0;
        for npc in self.npcs.ones() {
            self.spans[npc][1] = total;
            total += self.spans[npc][0];
        }
        self.sorted.resize(self.items.len(), T::default());
        for [start, end] in runs {
            for item in &self.items[start..end] {
                let next = &mut self.spans[item.npc()][1];
                self.sorted[*next as usize] = *item;
                *next += 1;
            }
        }
    }

    /// A bit for each body that has any.
    pub(super) fn npcs(&self) -> &FixedBitSet {
        &self.npcs
    }

    /// All of them, once they are sorted.
    pub(super) fn sorted(&self) -> &[T] {
        &self.sorted
    }

    /// One NPC's, once they are sorted.
    #[inline(always)]
    pub(super) fn of(&self, npc: usize) -> &[T] {
        let [count, end] = self.spans.get(npc).copied().unwrap_or_default();
        &self.sorted[(end - count) as usize..end as usize]
    }

    #[cold]
    fn grow(&mut self, npc: usize) {
        self.spans.resize(npc + npc / 8 + 1, [0; 2]);
        self.npcs.grow(self.spans.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl ForNpc for (usize, usize) {
        fn npc(&self) -> usize {
            self.0
        }
    }

    #[test]
    fn sorting_is_stable_however_many_came_before() {
        let mut grouped = Grouped::default();
        for count in [5_000, 30] {
            let mut expected: Vec<_> = (0..count).map(|n| (n * 7_919 % 700, n)).collect();
            grouped.clear();
            expected.iter().for_each(|&item| assert!(grouped.push_within(u32::MAX, item)));
            grouped.sort();
            expected.sort();
            assert_eq!(grouped.sorted(), expected);
            assert!((0..900).flat_map(|npc| grouped.of(npc)).eq(&expected));
        }
    }
}
