//! Things found source by source, to be handled NPC by NPC.

use alloc::vec::Vec;

/// Below this many, comparing is quicker than counting.
const FEW: usize = 128;

/// Items that each belong to a body. Sorting moves only small keys, and is stable.
#[derive(Debug)]
pub(super) struct Grouped<T> {
    items: Vec<T>,
    /// From the top: 16 bits of body, 16 of rank, and 32 of the item's index.
    keys: Vec<u64>,
    spare: Vec<u64>,
}

impl<T> Default for Grouped<T> {
    fn default() -> Self {
        Self { items: Vec::new(), keys: Vec::new(), spare: Vec::new() }
    }
}

impl<T> Grouped<T> {
    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.keys.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, body: usize, rank: u16, item: T) {
        self.keys.push((body as u64) << 48 | u64::from(rank) << 32 | self.items.len() as u64);
        self.items.push(item);
    }

    /// Orders the items by body, then by rank, then as they were pushed.
    pub(super) fn sort(&mut self) {
        if self.keys.len() < FEW {
            return self.keys.sort_unstable();
        }
        let varying = self.keys.iter().fold(0, |bits, key| bits | key ^ self.keys[0]);
        self.spare.resize(self.keys.len(), 0);
        for shift in [32, 40, 48, 56].into_iter().filter(|shift| (varying >> shift) as u8 != 0) {
            sort_by_byte(&self.keys, &mut self.spare, shift);
            core::mem::swap(&mut self.keys, &mut self.spare);
        }
    }

    /// Each item, with its body.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, &T)> + Clone {
        self.keys.iter().map(|&key| ((key >> 48) as usize, &self.items[key as u32 as usize]))
    }

    /// Each item, with its body and its rank.
    #[inline]
    pub(super) fn ranked(&self) -> impl Iterator<Item = ([usize; 2], &T)> {
        let ranks = self.keys.iter().map(|&key| usize::from((key >> 32) as u16));
        self.iter().zip(ranks).map(|((body, item), rank)| ([body, rank], item))
    }
}

fn sort_by_byte(keys: &[u64], sorted: &mut [u64], shift: u32) {
    let bucket = |key: u64| usize::from((key >> shift) as u8);
    let mut starts = [0; 256];
    keys.iter().for_each(|&key| starts[bucket(key)] += 1);
    starts.iter_mut().fold(0, |total, start| total + core::mem::replace(start, total));
    for &key in keys {
        sorted[starts[bucket(key)]] = key;
        starts[bucket(key)] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_is_stable_for_few_and_for_many() {
        for count in [FEW - 1, 5000] {
            let mut grouped = Grouped::default();
            let mut expected: Vec<_> =
                (0..count).map(|n| (n * 7919 % 700, (n % 3) as u16, n)).collect();
            expected.iter().for_each(|&(body, rank, n)| grouped.push(body, rank, n));
            grouped.sort();
            expected.sort();
            assert!(grouped.iter().map(|(body, &n)| (body, (n % 3) as u16, n)).eq(expected));
        }
    }
}
