//! The shortest ways over any graph of nodes, found as far as they are needed.
//!
//! Nodes wait in buckets by distance, which is several times quicker than a heap. One that is
//! bettered within its own bucket is followed again.

mod spread;

use alloc::vec::Vec;

use self::spread::Batch;
use super::graph::{NO_WAY, Node, Step};
use super::lists::Handle;

/// A bucket is 2 to this power wide: a metre.
const BUCKET_BITS: u32 = 10;
/// The buckets in a ring. A node that is farther ahead waits for a later turn of it.
const BUCKETS: usize = 128;
const NO_ENTRY: u32 = u32::MAX;

/// A way to a node that was the shortest yet when it was found.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub node: Node,
    pub distance: u32,
    /// The list of the hops that are worth following after this way. A node's own number is all its hops.
    onward: Handle,
    /// The next in its bucket.
    next: u32,
}

/// The distances from some seeds. However it is split into calls, it finds the same ways.
#[derive(Clone, Default)]
pub(super) struct Field {
    distances: Vec<u32>,
    /// For each node that has a distance, the one before it. A seed is its own.
    parents: Vec<Node>,
    /// Ways that are this long are not taken in.
    limit: u32,
    entries: Vec<Entry>,
    /// The first entry of each bucket of the ring.
    firsts: Vec<u32>,
    /// How many entries are in the ring.
    waiting: usize,
    /// The bucket in hand, counted from a distance of 0.
    bucket: u32,
    /// The entries that are too far ahead for the ring.
    later: Vec<u32>,
    batch: Batch,
}

impl Field {
    /// Forgets every way, and makes room for `nodes`. It will find only ways that are under `limit`.
    pub(super) fn restart(&mut self, nodes: usize, limit: u32) {
        self.entries.drain(..).for_each(|entry| self.distances[entry.node as usize] = NO_WAY);
        self.distances.resize(nodes, NO_WAY);
        self.parents.resize(nodes, 0);
        self.limit = limit;
        self.firsts.clear();
        self.firsts.resize(BUCKETS, NO_ENTRY);
        self.waiting = 0;
        self.bucket = 0;
        self.later.clear();
    }

    /// Takes in a way to a node, if it is the shortest yet.
    #[inline]
    pub(super) fn offer(&mut self, node: Node, distance: u32, parent: Node) {
        self.offer_with(node, distance, parent, Handle::numbered(node));
    }

    #[inline(always)]
    fn offer_with(&mut self, node: Node, distance: u32, parent: Node, onward: Handle) {
        if !self.is_shorter(node, distance) {
            return;
        }
        self.distances[node as usize] = distance;
        self.parents[node as usize] = parent;
        self.entries.push(Entry { node, distance, onward, next: NO_ENTRY });
        self.enqueue(self.entries.len() as u32 - 1);
    }

    #[inline(always)]
    fn is_shorter(&self, node: Node, distance: u32) -> bool {
        distance < self.distances[node as usize].min(self.limit)
    }

    #[inline(always)]
    fn enqueue(&mut self, index: u32) {
        let entry = &mut self.entries[index as usize];
        let bucket = (entry.distance >> BUCKET_BITS).max(self.bucket) as usize;
        if bucket / BUCKETS != self.bucket as usize / BUCKETS {
            return self.later.push(index);
        }
        entry.next = core::mem::replace(&mut self.firsts[bucket % BUCKETS], index);
        self.waiting += 1;
    }

    /// Takes in every link from a node that [`next`](Self::next) gave.
    #[inline]
    pub(super) fn follow(&mut self, from: Entry, steps: &[Step]) {
        for steps in steps.chunks(u64::BITS as usize) {
            // Few are shorter, and no processor can guess which, so they are found with no branch.
            let mut shorter = steps.iter().rev().fold(0, |bits, step| {
                bits << 1
                    | u64::from(self.is_shorter(step.to, from.distance.saturating_add(step.cost)))
            });
            while shorter != 0 {
                let step = steps[shorter.trailing_zeros() as usize];
                self.offer(step.to, from.distance + step.cost, from.node);
                shorter &= shorter - 1;
            }
        }
    }

    /// Moves on to the first bucket that has an entry, unless that is beyond `most`.
    #[inline]
    fn find_bucket(&mut self, most: u32) -> bool {
        while self.firsts[self.bucket as usize % BUCKETS] == NO_ENTRY {
            if self.waiting == 0 {
                return self.turn_ring(most).is_some();
            } else if self.bucket >= most >> BUCKET_BITS {
                return false;
            }
            self.bucket += 1;
        }
        true
    }

    /// A node whose links have yet to be followed. `None` once every distance up to `most` is the shortest.
    #[inline]
    pub(super) fn next(&mut self, most: u32) -> Option<Entry> {
        while self.find_bucket(most) {
            let first = &mut self.firsts[self.bucket as usize % BUCKETS];
            let entry = self.entries[*first as usize];
            *first = entry.next;
            self.waiting -= 1;
            if entry.distance == self.distances[entry.node as usize] {
                return Some(entry);
            }
        }
        None
    }

    /// Moves on to the nearest of the later entries, if it is within `most`.
    #[cold]
    fn turn_ring(&mut self, most: u32) -> Option<()> {
        let bucket = |&index: &u32| self.entries[index as usize].distance >> BUCKET_BITS;
        let nearest = self.later.iter().map(bucket).min();
        self.bucket = nearest.filter(|&bucket| bucket <= most >> BUCKET_BITS)?;
        // Any that are still too far ahead go back on the end.
        let count = self.later.len();
        (0..count).for_each(|at| self.enqueue(self.later[at]));
        self.later.drain(..count);
        Some(())
    }

    /// Whether there is nothing left to find under its limit.
    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        self.waiting == 0 && self.later.is_empty()
    }

    /// It is the shortest if it is within the `most` that the search was taken to.
    #[inline]
    pub(super) fn distance(&self, node: Node) -> u32 {
        self.distances[node as usize]
    }

    /// Each node that has a distance, with that.
    pub(super) fn reached(&self) -> impl Iterator<Item = (Node, u32)> {
        let ways = self.entries.iter().map(|entry| (entry.node, entry.distance));
        ways.filter(|&(node, distance)| distance == self.distance(node))
    }

    /// A node, and then each before it back to a seed.
    #[inline]
    pub(super) fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        core::iter::successors(Some(node), |&node| {
            Some(self.parents[node as usize]).filter(|&it| it != node)
        })
    }
}

#[cfg(test)]
mod tests {
    use earwitness_core::Random;

    use super::*;

    #[test]
    fn a_search_in_stages_agrees_with_bellman_and_ford() {
        let random = &mut Random::new(1, [0, 0]);
        let mut field = Field::default();
        for _ in 0..200 {
            let most_cost = 1 << (6 + random.below(26));
            let link = |_| {
                (random.below(30), Step { to: random.below(30), cost: random.below(most_cost) })
            };
            let links: Vec<_> = (0..90).map(link).collect();
            let mut expected = [NO_WAY; 30];
            expected[0] = 0;
            for &(from, step) in links.iter().cycle().take(30 * links.len()) {
                let through = expected[from as usize].saturating_add(step.cost);
                expected[step.to as usize] = through.min(expected[step.to as usize]);
            }
            field.restart(30, NO_WAY);
            field.offer(0, 0, 0);
            for most in [most_cost / 8, most_cost, NO_WAY - 1] {
                while let Some(from) = field.next(most) {
                    links
                        .iter()
                        .filter(|it| it.0 == from.node)
                        .for_each(|it| field.follow(from, &[it.1]));
                }
                let within = |distance: u32| distance.min(most + 1);
                assert!(
                    (0..30).all(|it| within(field.distance(it)) == within(expected[it as usize]))
                );
            }
            assert!(field.is_finished());
        }
    }
}
