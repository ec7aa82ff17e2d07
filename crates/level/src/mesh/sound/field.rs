//! The shortest ways over any graph of nodes, found as far as they are needed.
//!
//! Nodes wait in buckets by distance, which is several times quicker than a heap. One that is
//! bettered within its own bucket is followed again.

use alloc::vec::Vec;

use super::graph::{NO_WAY, Node, Step};
use super::lists::Lists;
use super::onward::{Hop, Onward};

/// A bucket is 2 to this power wide: a metre.
const BUCKET_BITS: u32 = 10;
/// The buckets in a ring. A node that is farther ahead waits for a later turn of it.
const BUCKETS: usize = 128;
const NO_ENTRY: u32 = u32::MAX;

/// A way to a node that was the shortest yet when it was found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub node: Node,
    pub distance: u32,
    /// The node's links that are worth following after this way.
    onward: Onward,
    /// The next in its bucket.
    next: u32,
}

/// A hop that is yet to be tried, with the node that it is from and that node's distance.
#[derive(Clone, Copy)]
struct Trial {
    hop: u32,
    from: Node,
    distance: u32,
}

impl Entry {
    #[inline(always)]
    fn list_trials(self, hops: &Lists<Hop>, trials: &mut Vec<Trial>) {
        let Self { node: from, distance, .. } = self;
        let own = hops.range(from as usize);
        for start in own.clone().step_by(Onward::WIDTH) {
            let indices = self.onward.among((own.end - start).min(Onward::WIDTH)).indices();
            trials.extend(indices.map(|at| Trial { hop: (start + at) as u32, from, distance }));
        }
    }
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
    /// Kept between calls of `spread` only for their room.
    trials: Vec<Trial>,
    fetched: Vec<Step>,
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
        self.offer_with(node, distance, parent, Onward::ALL);
    }

    #[inline(always)]
    fn offer_with(&mut self, node: Node, distance: u32, parent: Node, onward: Onward) {
        if !self.is_shorter(node, distance) {
            return;
        }
        self.distances[node as usize] = distance;
        self.parents[node as usize] = parent;
        self.entries.push(Entry { node, distance, onward, next: NO_ENTRY });
        if onward != Onward::NONE {
            self.enqueue(self.entries.len() as u32 - 1);
        }
    }

    #[inline(always)]
    fn is_shorter(&self, node: Node, distance: u32) -> bool {
        distance < self.distances[node as usize].min(self.limit)
    }

    /// Which of some steps, each after a distance, are the shortest way yet. Few are, and no processor
    /// can guess which, so they are found with no branch.
    #[inline(always)]
    fn shorter_among<'a>(&self, steps: impl DoubleEndedIterator<Item = (u32, &'a Step)>) -> Onward {
        Onward(steps.rev().fold(0, |bits, (distance, step)| {
            bits << 1 | u64::from(self.is_shorter(step.to, distance.saturating_add(step.cost)))
        }))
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
        for steps in steps.chunks(Onward::WIDTH) {
            let shorter = self.shorter_among(steps.iter().map(|step| (from.distance, step)));
            for step in shorter.indices().map(|at| steps[at]) {
                self.offer(step.to, from.distance + step.cost, from.node);
            }
        }
    }

    /// Follows the hops that are worth it until every distance up to `most` is the shortest. `visit` is
    /// told of each node that is followed, and may offer other ways from it.
    ///
    /// Most of the time goes in waiting for memory. So a whole bucket's hops are listed first, and are
    /// then fetched in a loop with no branch, in which the waits overlap.
    #[inline]
    pub(super) fn spread(
        &mut self,
        most: u32,
        hops: &Lists<Hop>,
        mut visit: impl FnMut(&mut Self, Entry),
    ) {
        let mut fetched = core::mem::take(&mut self.fetched);
        let mut trials = core::mem::take(&mut self.trials);
        while let Some(first) = self.next(most) {
            trials.clear();
            let mut entry = Some(first);
            while let Some(from) = entry {
                from.list_trials(hops, &mut trials);
                visit(self, from);
                entry = self.next_in_bucket();
            }
            fetched.clear();
            fetched.extend(trials.iter().map(|trial| hops.items[trial.hop as usize].step));
            for (trials, steps) in trials.chunks(Onward::WIDTH).zip(fetched.chunks(Onward::WIDTH)) {
                let shorter = self.shorter_among(trials.iter().map(|it| it.distance).zip(steps));
                for trial in shorter.indices().map(|at| trials[at]) {
                    let Hop { step, onward } = hops.items[trial.hop as usize];
                    self.offer_with(step.to, trial.distance + step.cost, trial.from, onward);
                }
            }
        }
        self.fetched = fetched;
        self.trials = trials;
    }

    /// A node whose links have yet to be followed. `None` once every distance up to `most` is the shortest.
    #[inline]
    pub(super) fn next(&mut self, most: u32) -> Option<Entry> {
        loop {
            if let Some(entry) = self.next_in_bucket() {
                return Some(entry);
            } else if self.waiting == 0 {
                self.turn_ring(most)?;
            } else if self.bucket < most >> BUCKET_BITS {
                self.bucket += 1;
            } else {
                return None;
            }
        }
    }

    #[inline(always)]
    fn next_in_bucket(&mut self) -> Option<Entry> {
        let first = &mut self.firsts[self.bucket as usize % BUCKETS];
        loop {
            let entry = *self.entries.get(*first as usize)?;
            *first = entry.next;
            self.waiting -= 1;
            if entry.distance == self.distances[entry.node as usize] {
                return Some(entry);
            }
        }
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
