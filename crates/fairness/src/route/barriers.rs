//! A quick proof that there is no way, for when a goal is ringed by places that are never safe and
//! doors that never open. Searching all of space and time would show the same, far more slowly.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use earwitness::{Tick, Vec3};

use super::graph::Graph;
use super::search::Aim;
use super::senses::Senses;
use crate::Notice;

/// How many moments show who it is that keeps a place unsafe.
const SAMPLES: Tick = 15;

pub(super) struct Barriers<'a, 'b> {
    aim: Aim<'a>,
    senses: &'a mut Senses<'b>,
    graph: &'a mut Graph,
    /// For the places that have been looked at, who notices if somebody always does.
    watched: HashMap<u32, Option<Notice>>,
    /// Places that are known to be cut off from the start.
    cut_off: HashSet<u32>,
}

impl<'a, 'b> Barriers<'a, 'b> {
    pub(super) fn new(aim: Aim<'a>, senses: &'a mut Senses<'b>, graph: &'a mut Graph) -> Self {
        graph.keep_up_with(senses.work.walls.states());
        Self { aim, senses, graph, watched: HashMap::new(), cut_off: HashSet::new() }
    }

    /// Who keeps a place unsafe, if it is on every tick. Others may see it too, in passing.
    pub(super) fn sentry_of(&mut self, at: Vec3) -> Option<Notice> {
        self.watcher_of(at)?;
        let Aim { start, horizon, .. } = self.aim;
        let spot = self.senses.standing(at);
        let ticks = (0..SAMPLES).map(|it| start.tick + (horizon - start.tick) / SAMPLES * it);
        let refusals = ticks.filter_map(|tick| self.senses.exposure(spot, tick..tick + 1, 1));
        let notices: Vec<_> = refusals.map(|refusal| refusal.notice).collect();
        let count = |it: &&Notice| notices.iter().filter(|other| other.by == it.by).count();
        notices.iter().rev().max_by_key(count).copied()
    }

    /// Who first notices somebody standing in a place, if somebody does on every tick.
    fn watcher_of(&mut self, at: Vec3) -> Option<Notice> {
        let Aim { start, horizon, retry, is_careful, .. } = self.aim;
        *self.watched.entry(self.graph.number(at)).or_insert_with(|| {
            let spot = self.senses.standing(at);
            let ticks = start.tick..horizon + 1;
            let exposure = is_careful.then(|| self.senses.exposure(spot, ticks, retry))??;
            (exposure.until > horizon).then_some(exposure.notice)
        })
    }

    /// True only if no way from the start gets to a place. It spreads from there towards the start,
    /// so it is quick either way.
    pub(super) fn cut_off(&mut self, at: Vec3) -> bool {
        let Aim { start, horizon, .. } = self.aim;
        let first = self.graph.number(at);
        if self.cut_off.contains(&first) || self.watcher_of(at).is_some() {
            return true;
        }
        // No step leads back to a start that is off the lattice, so the first steps are the aim.
        let own = self.graph.number(start.at);
        let edges = self.graph.edges_from(own, self.senses.work);
        let near: Vec<_> = edges.map(|edge| self.graph.edge(edge).to).chain([own]).collect();
        let mut seen = HashSet::from([first]);
        let mut queue = BinaryHeap::from([Reverse((at.distance(start.at), first))]);
        while let Some(Reverse((_, place))) = queue.pop() {
            if near.contains(&place) || self.senses.work.is_spent() {
                return false;
            }
            let from = self.graph.at(place);
            // A link can be taken from more places than lead back to it.
            if !self.graph.lattice.is_at_link(from) && self.watcher_of(from).is_some() {
                continue;
            }
            for number in self.graph.edges_from(place, self.senses.work) {
                let edge = self.graph.edge(number);
                let to = self.graph.at(edge.to);
                let mut spans = self.senses.openness([to, from], &edge, start.tick..=horizon);
                if !seen.contains(&edge.to) && (edge.is_always_open || spans.any(|span| span.0)) {
                    seen.insert(edge.to);
                    queue.push(Reverse((to.distance(start.at), edge.to)));
                }
            }
        }
        self.cut_off.extend(seen);
        true
    }
}
