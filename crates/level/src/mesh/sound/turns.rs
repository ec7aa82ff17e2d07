//! Which links are worth following after each link.
//!
//! A shortest way goes from A by B to C only if nothing leads from A to C sooner. Few pairs of B's
//! links make such a turn, whatever the source. So a search follows only those, and no distance changes.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::internal::store::Malformed;

use super::field::Field;
use super::graph::{NO_WAY, Node, Step};
use super::lists::{Handle, Lists};
use crate::mesh::BakeError;
use crate::mesh::numbers::Numbers;
use crate::mesh::point::METRE;
use crate::mesh::progress::{BakeStage, Reporter};

/// A node with more links than this has no turns, and all its links are followed.
const MOST_LINKS: usize = 1 << u8::BITS;
/// A sooner way is looked for this far, and one link farther. That finds nearly all.
const HORIZON: u32 = 20 * METRE as u32;

/// A step, and the list of the hops that are worth following after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hop {
    pub step: Step,
    pub onward: Handle,
}

/// For each node, pairs of its links by their indices, the lower first, in order. A turn goes both ways.
///
/// It is for the steps of links that go both ways. Each node's are in order, and no two are the same.
#[derive(Default, PartialEq)]
pub(super) struct Turns(Lists<[u8; 2]>);

impl Turns {
    pub(super) fn find(
        steps: &Lists<Step>,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let mut field = Field::default();
        let mut turns = Vec::new();
        for from in 0..steps.count() as Node {
            reporter.report_often(BakeStage::Turns, from as usize, steps.count())?;
            field.restart(steps.count(), NO_WAY);
            field.offer(from, 0, from);
            while let Some(entry) = field.next(HORIZON) {
                field.follow(entry, steps.of(entry.node as usize));
            }
            for first in steps.of(from as usize) {
                let seconds = steps.of(first.to as usize);
                if first.cost > field.distance(first.to) || seconds.len() > MOST_LINKS {
                    continue;
                }
                let back = seconds.partition_point(|it| *it < Step { to: from, ..*first });
                for (on, second) in seconds.iter().enumerate().skip(back + 1) {
                    if first.cost.saturating_add(second.cost) <= field.distance(second.to) {
                        turns.push((first.to as usize, [back as u8, on as u8]));
                    }
                }
            }
        }
        Ok(Self(Lists::new(steps.count(), turns.into_iter())))
    }

    /// Lists of hops: for each node, one of all its steps; an empty one; and the rest that hops lead on to.
    ///
    /// Each has its own copy of its hops, so that a search reads them in one run.
    pub(super) fn hops(&self, steps: &Lists<Step>) -> Lists<Hop> {
        let nodes = steps.count();
        // Each turn, one way and then the other, as the indices of two steps out of its node.
        let turns = (0..nodes).flat_map(|node| {
            let first = steps.range(node).start;
            let pairs = self.0.of(node).iter().map(move |it| it.map(|at| first + usize::from(at)));
            pairs.flat_map(|[one, other]| [[one, other], [other, one]])
        });
        // For each step, the list for a way that has just come by its reverse.
        let mut lists = vec![nodes; steps.items.len()];
        let mut last = nodes;
        for [back, _] in turns.clone() {
            if lists[back] == nodes {
                last += 1;
                lists[back] = last;
            }
        }
        // The steps into a node come in the same order as those out of it.
        let mut reverses: Vec<_> = (0..nodes).map(|node| steps.range(node)).collect();
        let hop = |&step: &Step| {
            let to = step.to as usize;
            let reverse = reverses[to].next().expect("each link goes both ways");
            let onward = if steps.of(to).len() > MOST_LINKS { to } else { lists[reverse] };
            Hop { step, onward: Handle::numbered(onward as u32) }
        };
        let hops: &Vec<_> = &steps.items.iter().map(hop).collect();
        let own = (0..nodes).flat_map(|node| steps.range(node).map(move |at| (node, hops[at])));
        let turns = turns.map(|[back, on]| (lists[back], hops[on]));
        let mut all = Lists::new(last + 1, own.chain(turns));
        for at in 0..all.items.len() {
            all.items[at].onward = all.resolved(all.items[at].onward);
        }
        all
    }

    /// For each node, how many turns it has, and then each one's offset from the one before, in a
    /// square table of its links.
    pub(super) fn to_numbers(&self, links_at: impl Fn(usize) -> usize) -> Numbers<u16> {
        let mut numbers = Vec::new();
        for node in 0..self.0.count() {
            numbers.push(self.0.of(node).len() as u16);
            let mut last = 0;
            for &[back, on] in self.0.of(node) {
                let place = u16::from(back) * links_at(node).min(MOST_LINKS) as u16 + u16::from(on);
                numbers.push(place - core::mem::replace(&mut last, place));
            }
        }
        Numbers(numbers)
    }

    pub(super) fn from_numbers(
        numbers: &Numbers<u16>,
        steps: &Lists<Step>,
    ) -> Result<Self, Malformed> {
        let mut numbers = &numbers.0[..];
        let mut turns = Vec::with_capacity(numbers.len());
        for node in 0..steps.count() {
            let links = steps.of(node).len().clamp(1, MOST_LINKS) as u32;
            let count = *numbers.split_off_first().ok_or(Malformed::Invalid)?;
            let mut place = 0;
            for &offset in numbers.split_off(..usize::from(count)).ok_or(Malformed::Invalid)? {
                place += u32::from(offset);
                let [back, on] = [place / links, place % links];
                if offset == 0 || back >= on {
                    return Err(Malformed::Invalid);
                }
                turns.push((node, [back as u8, on as u8]));
            }
        }
        let turns = Self(Lists::new(steps.count(), turns.into_iter()));
        numbers.is_empty().then_some(turns).ok_or(Malformed::Invalid)
    }
}
