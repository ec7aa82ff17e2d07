//! The shortest ways over any graph of nodes, found as far as they are needed.
//!
//! Nodes wait in buckets by distance, which is several times quicker than a heap. One that is
//! bettered within its own bucket is followed again.

use alloc::vec::Vec;

use super::graph::{NO_WAY, Node, Step};

/// A bucket is 2 to this power wide: half a metre.
const BUCKET_BITS: u32 = 9;
/// The buckets in a ring. A node that is farther ahead waits for a later turn of it.
const BUCKETS: usize = 128;
const NO_ENTRY: u32 = u32::MAX;

/// A node that waits, in a list of them.
#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    distance: u32,
    next: u32,
}

/// The distances from some seeds. However it is split into calls, it finds the same ways.
#[derive(Clone, Default)]
pub(super) struct Field {
    distances: Vec<u32>,
    /// For each node that has a distance, the one before it. A seed is its own.
    parents: Vec<Node>,
    /// The nodes that have a distance.
    reached: Vec<Node>,
    entries: Vec<Entry>,
    /// The first entry of each bucket of the ring.
    firsts: Vec<u32>,
    /// How many entries are in the ring.
    waiting: usize,
    /// The bucket in hand, counted from a distance of 0.
    bucket: u32,
    /// Those that are too far ahead for the ring.
    later: Vec<Entry>,
}

impl Field {
    /// Forgets every way, and makes room for `nodes`.
    pub(super) fn restart(&mut self, nodes: usize) {
        self.reached.drain(..).for_each(|node| self.distances[node as usize] = NO_WAY);
        self.distances.resize(nodes, NO_WAY);
        self.parents.resize(nodes, 0);
        self.entries.clear();
        self.firsts.clear();
        self.firsts.resize(BUCKETS, NO_ENTRY);
        self.waiting = 0;
        self.bucket = 0;
        self.later.clear();
    }

    /// Takes in a way to a node, if it is the shortest yet.
    #[inline]
    pub(super) fn offer(&mut self, node: Node, distance: u32, parent: Node) {
        let known = self.distances[node as usize];
        if distance >= known {
            return;
        }
        if known == NO_WAY {
            self.reached.push(node);
        }
        self.distances[node as usize] = distance;
        self.parents[node as usize] = parent;
        self.enqueue(Entry { node, distance, next: NO_ENTRY });
    }

    #[inline]
    fn enqueue(&mut self, entry: Entry) {
        let bucket = (entry.distance >> BUCKET_BITS).max(self.bucket) as usize;
        if bucket / BUCKETS != self.bucket as usize / BUCKETS {
            return self.later.push(entry);
        }
        let next =
            core::mem::replace(&mut self.firsts[bucket % BUCKETS], self.entries.len() as u32);
        self.entries.push(Entry { next, ..entry });
        self.waiting += 1;
    }

    /// Takes in the links from a node that [`next`](Self::next) gave.
    #[inline]
    pub(super) fn follow(&mut self, (from, distance): (Node, u32), steps: &[Step]) {
        for steps in steps.chunks(u64::BITS as usize) {
            // Few are shorter, and no processor can guess which. So they are found with no branch.
            let is_shorter =
                |step: &Step| distance.saturating_add(step.cost) < self.distances[step.to as usize];
            let mut shorter =
                steps.iter().rev().fold(0u64, |bits, step| bits << 1 | u64::from(is_shorter(step)));
            while shorter != 0 {
                let step = steps[shorter.trailing_zeros() as usize];
                self.offer(step.to, distance + step.cost, from);
                shorter &= shorter - 1;
            }
        }
    }

    /// A node whose links have yet to be followed, and its distance. `None` once every distance up to
    /// `most` is the shortest.
    #[inline]
    pub(super) fn next(&mut self, most: u32) -> Option<(Node, u32)> {
        loop {
            let first = &mut self.firsts[self.bucket as usize % BUCKETS];
            if let Some(&Entry { node, distance, next }) = self.entries.get(*first as usize) {
                *first = next;
                self.waiting -= 1;
                if distance == self.distances[node as usize] {
                    return Some((node, distance));
                }
            } else if self.waiting == 0 {
                self.turn_ring(most)?;
            } else if self.bucket < most >> BUCKET_BITS {
                self.bucket += 1;
            } else {
                return None;
            }
        }
    }

    /// Moves on to the nearest of the later entries, if it is within `most`.
    #[cold]
    fn turn_ring(&mut self, most: u32) -> Option<()> {
        let nearest = self.later.iter().map(|entry| entry.distance >> BUCKET_BITS).min();
        self.bucket = nearest.filter(|&bucket| bucket <= most >> BUCKET_BITS)?;
        // Any that are still too far ahead go back on the end.
        let count = self.later.len();
        (0..count).for_each(|at| self.enqueue(self.later[at]));
        self.later.drain(..count);
        Some(())
    }

    /// Whether there is nothing left to find.
    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        self.waiting == 0 && self.later.is_empty()
    }

    /// It is the shortest if it is within the `most` that the search was taken to.
    #[inline]
    pub(super) fn distance(&self, node: Node) -> u32 {
        self.distances[node as usize]
    }

    pub(super) fn reached(&self) -> &[Node] {
        &self.reached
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
            field.restart(30);
            field.offer(0, 0, 0);
            for most in [most_cost / 8, most_cost, NO_WAY - 1] {
                while let Some(from) = field.next(most) {
                    links
                        .iter()
                        .filter(|it| it.0 == from.0)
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
