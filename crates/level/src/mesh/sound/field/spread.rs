//! The search that a sound makes, a whole bucket at a time.
//!
//! One node at a time, it would mostly wait for memory and guess branches wrongly. So each part of
//! the work is a loop of its own, with no branch that depends on what is read, and the waits overlap.

use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::internal::prefetch;

use super::{BUCKETS, Entry, Field, NO_ENTRY};
use crate::mesh::sound::graph::Node;
use crate::mesh::sound::lists::Lists;
use crate::mesh::sound::turns::Hop;

/// How many hops fit in a cache line.
const HOPS_A_LINE: usize = 64 / size_of::<Hop>();

/// A way whose onward hops are about to be tried.
#[derive(Clone, Default)]
struct Front {
    node: Node,
    distance: u32,
    hops: Range<u32>,
}

/// Room for the work on one bucket. Each list only grows, and is used from its start.
#[derive(Clone, Default)]
pub(super) struct Batch {
    entries: Vec<Entry>,
    fronts: Vec<Front>,
    /// The indices of a front and a hop that make the shortest way yet.
    shorter: Vec<[u32; 2]>,
}

impl Field {
    /// Follows the hops that are worth it until every distance up to `most` is the shortest. `visit` is
    /// told of each node that is followed, and may offer other ways from it.
    #[inline]
    pub(in crate::mesh::sound) fn spread(
        &mut self,
        most: u32,
        hops: &Lists<Hop>,
        mut visit: impl FnMut(&mut Self, Entry),
    ) {
        let mut batch = core::mem::take(&mut self.batch);
        while self.find_bucket(most) {
            let entries = self.take_bucket(&mut batch.entries);
            entries.iter().for_each(|&entry| visit(self, entry));
            let fronts = entries.iter().map(|&Entry { node, distance, onward, .. }| {
                let Range { start, end } = hops.range_of(onward);
                (Front { node, distance, hops: start as u32..end as u32 }, start < end)
            });
            let fronts = sift(&mut batch.fronts, entries.len(), fronts);
            prefetch_hops(fronts, &hops.items);
            for &[front, hop] in self.list_shorter(fronts, &hops.items, &mut batch.shorter) {
                let Front { node, distance, .. } = fronts[front as usize];
                let Hop { step, onward } = hops.items[hop as usize];
                self.offer_with(step.to, distance + step.cost, node, onward);
            }
        }
        self.batch = batch;
    }

    /// Empties the bucket in hand, and lists those of its entries that have not been bettered.
    #[inline(always)]
    fn take_bucket<'a>(&mut self, list: &'a mut Vec<Entry>) -> &'a [Entry] {
        let first = core::mem::replace(&mut self.firsts[self.bucket as usize % BUCKETS], NO_ENTRY);
        let most = self.waiting;
        let at = |index: u32| self.entries.get(index as usize);
        let entries = core::iter::successors(at(first), |entry| at(entry.next)).map(|&entry| {
            self.waiting -= 1;
            (entry, entry.distance == self.distances[entry.node as usize])
        });
        sift(list, most, entries)
    }

    /// [`sift`], written out, since its inner loop would not be inlined.
    #[inline(always)]
    fn list_shorter<'a>(
        &self,
        fronts: &[Front],
        hops: &[Hop],
        list: &'a mut Vec<[u32; 2]>,
    ) -> &'a [[u32; 2]] {
        let (distances, limit) = (&self.distances[..], self.limit);
        let most = fronts.iter().map(|front| front.hops.len()).sum();
        list.resize(list.len().max(most), [0; 2]);
        let list = &mut list[..];
        let mut count = 0;
        for (front, number) in fronts.iter().zip(0..) {
            let own = &hops[front.hops.start as usize..front.hops.end as usize];
            let start = u64::from(front.distance);
            for (Hop { step, .. }, hop) in own.iter().zip(front.hops.start..) {
                let known = distances[step.to as usize].min(limit);
                list[count] = [number, hop];
                count += usize::from(start + u64::from(step.cost) < u64::from(known));
            }
        }
        &list[..count]
    }
}

/// Starts to bring the fronts' hops into the cache.
#[inline(always)]
fn prefetch_hops(fronts: &[Front], hops: &[Hop]) {
    for Front { hops: Range { start, end }, .. } in fronts {
        for at in [*start, start.midpoint(*end), end - 1] {
            prefetch(&hops[at as usize]);
        }
        // Only a few are longer than those three cover.
        let own = &hops[*start as usize..*end as usize];
        if own.len() > 2 * HOPS_A_LINE + 1 {
            own.iter().step_by(HOPS_A_LINE).for_each(prefetch);
        }
    }
}

/// Fills the start of a list with the wanted ones among up to `most` items, with no branch.
#[inline(always)]
fn sift<T: Clone + Default>(
    list: &mut Vec<T>,
    most: usize,
    items: impl Iterator<Item = (T, bool)>,
) -> &[T] {
    list.resize(list.len().max(most), T::default());
    let list = &mut list[..];
    let count = items.fold(0, |count, (item, is_wanted)| {
        list[count] = item;
        count + usize::from(is_wanted)
    });
    &list[..count]
}
