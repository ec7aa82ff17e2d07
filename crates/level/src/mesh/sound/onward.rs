//! Which links are worth following after each link.
//!
//! A shortest way that comes from A to B goes on to C only if no one or two links lead from A to C
//! sooner. That rules out most of B's links, whatever the source, and changes no distance. Of ways
//! that tie, the one whose last link starts at the lowest node is kept, so they never rule each other out.

use alloc::vec;

use super::graph::Step;
use super::lists::Lists;

/// A node with more links than this is not worth the square of their number. Every link is followed near it.
const MOST_LINKS: usize = 512;

/// Some of a node's links. Each bit stands for every 64th, so it may take in more than were meant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Onward(pub u64);

impl Onward {
    pub(super) const WIDTH: usize = u64::BITS as usize;
    pub(super) const ALL: Self = Self(u64::MAX);
    pub(super) const NONE: Self = Self(0);

    /// Only those among the first `count`, which is from 1 to [`WIDTH`](Self::WIDTH).
    #[inline]
    pub(super) fn among(self, count: usize) -> Self {
        Self(self.0 & u64::MAX >> (Self::WIDTH - count))
    }

    #[inline]
    pub(super) fn indices(mut self) -> impl Iterator<Item = usize> {
        (0..self.0.count_ones()).map(move |_| {
            let lowest = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            lowest
        })
    }
}

/// A step, and the links from its far end that are worth following after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hop {
    pub step: Step,
    pub onward: Onward,
}

/// Each node's steps as hops. A node's steps are in the order of their far ends, and none is free of cost.
pub(super) fn hops(steps: &Lists<Step>) -> Lists<Hop> {
    const UNREACHED: u64 = u64::MAX;
    let mut hops = steps.map(|&step| Hop { step, onward: Onward::NONE });
    // For each node, the best way from the one in hand: its cost, and then its first and second steps' indices.
    let mut best = vec![UNREACHED; steps.count()];
    let mut reached = vec![0; steps.count() + 1];
    for from in 0..steps.count() {
        let firsts = &mut hops.items[steps.range(from)];
        let is_crowded = firsts.len() > MOST_LINKS;
        let mut count = 0;
        for (first, hop) in firsts.iter_mut().enumerate() {
            let seconds = steps.of(hop.step.to as usize);
            if is_crowded || seconds.len() > MOST_LINKS {
                hop.onward = Onward::ALL;
                continue;
            }
            let start = u64::from(hop.step.cost) << 24 | (first as u64) << 12;
            for (second, step) in seconds.iter().enumerate() {
                let known = &mut best[step.to as usize];
                reached[count] = step.to;
                count += usize::from(*known == UNREACHED);
                *known = (*known).min(start + (u64::from(step.cost) << 24) + second as u64);
            }
        }
        best[from] = UNREACHED;
        for Hop { step, .. } in firsts.iter() {
            if u64::from(step.cost) < best[step.to as usize] >> 24 {
                best[step.to as usize] = UNREACHED;
            }
        }
        for &node in &reached[..count] {
            let way = core::mem::replace(&mut best[node as usize], UNREACHED);
            if way != UNREACHED {
                firsts[(way >> 12) as usize % 4096].onward.0 |= 1 << (way % Onward::WIDTH as u64);
            }
        }
    }
    hops
}
