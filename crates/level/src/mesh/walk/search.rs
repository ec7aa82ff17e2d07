//! Searching the graph of tiles, and finding what can be reached at all.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::ground::Ground;
use super::needs::{ALWAYS, Condition};
use crate::mesh::gates::GateIndex;

/// The cost of opening a gate that is there, or `None` if the walker cannot.
pub(super) type Tolls<'a> = &'a dyn Fn(GateIndex) -> Option<u32>;
pub(super) const NO_DOORS: Tolls<'static> = &|_| None;

impl Ground<'_> {
    /// What it costs to go on from ground on one condition to ground on another.
    #[inline]
    fn toll(self, from: Condition, to: Condition, tolls: Tolls<'_>) -> Option<u64> {
        if to == ALWAYS {
            return Some(0);
        }
        let unmet = self.map.needs(to).iter().filter(|&&need| !self.meets(need));
        let costs = unmet.map(|need| {
            let cost = tolls(need.gate).filter(|_| !need.is_there)?;
            Some(if self.map.needs(from).contains(need) { 0 } else { u64::from(cost) })
        });
        costs.sum()
    }
}

/// The zones that can be reached from some node.
#[derive(Clone, Default)]
pub(super) struct Reach {
    is_reached: Vec<bool>,
    open: Vec<u32>,
}

impl Reach {
    pub(super) fn spread(&mut self, ground: Ground<'_>, from: u32, tolls: Tolls<'_>) {
        let graph = &ground.map.graph;
        self.is_reached.clear();
        self.is_reached.resize(graph.zones.len(), false);
        self.open.push(graph.zone_of[from as usize]);
        self.is_reached[self.open[0] as usize] = true;
        while let Some(zone) = self.open.pop() {
            for &next in graph.zone_neighbours.of(zone) {
                if !self.is_reached[next as usize]
                    && ground.toll(ALWAYS, graph.zones[next as usize].condition, tolls).is_some()
                {
                    self.is_reached[next as usize] = true;
                    self.open.push(next);
                }
            }
        }
    }

    pub(super) fn has(&self, ground: Ground<'_>, node: u32) -> bool {
        self.is_reached[ground.map.graph.zone_of[node as usize] as usize]
    }
}

/// What a search is making for.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Everywhere,
    /// A node, by the shortest way.
    Exactly(u32),
    /// A node, by a way that is nearly as short and far quicker to find.
    Hastily(u32),
}

#[derive(Clone, Copy, Default)]
struct Visit {
    cost: u64,
    parent: u32,
    is_known: bool,
    is_settled: bool,
}

#[derive(Clone, Default)]
pub(super) struct Search {
    visits: Vec<Visit>,
    /// The nodes whose visits are not blank.
    known: Vec<u32>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Search {
    pub(super) fn restart(&mut self, ground: Ground<'_>, from: u32) {
        self.known.drain(..).for_each(|node| self.visits[node as usize] = Visit::default());
        self.visits.resize(self.visits.len().max(ground.map.graph.points.len()), Visit::default());
        self.open.clear();
        self.offer(from, from, 0, 0);
    }

    /// Settles the best node that is left, and gives it.
    pub(super) fn advance(
        &mut self,
        ground: Ground<'_>,
        aim: Aim,
        tolls: Tolls<'_>,
    ) -> Option<u32> {
        let node = core::iter::from_fn(|| self.open.pop())
            .map(|it| it.0.1)
            .find(|&it| !self.visits[it as usize].is_settled)?;
        self.visits[node as usize].is_settled = true;
        let map = ground.map;
        let between = |one: u32, other: u32| {
            u64::from(map.graph.points[one as usize].distance(map.graph.points[other as usize]))
        };
        let so_far = self.cost(node);
        let condition = map.condition(node);
        for edge in map.graph.edges.of(node) {
            let Some(toll) = ground.toll(condition, map.condition(edge.to), tolls) else {
                continue;
            };
            let cost = so_far + u64::from(edge.length) + toll;
            let known = self.visits[edge.to as usize];
            if !known.is_known || !known.is_settled && cost < known.cost {
                let rest = match aim {
                    Aim::Everywhere => 0,
                    Aim::Exactly(goal) => between(edge.to, goal),
                    Aim::Hastily(goal) => between(edge.to, goal) * 9 / 8,
                };
                self.offer(edge.to, node, cost, rest);
            }
        }
        Some(node)
    }

    fn offer(&mut self, node: u32, parent: u32, cost: u64, rest: u64) {
        let visit = &mut self.visits[node as usize];
        if !visit.is_known {
            self.known.push(node);
        }
        *visit = Visit { cost, parent, is_known: true, is_settled: false };
        self.open.push(Reverse((cost + rest, node)));
    }

    pub(super) fn cost(&self, node: u32) -> u64 {
        self.visits[node as usize].cost
    }

    /// The node before it on the way. The first is its own.
    pub(super) fn parent(&self, node: u32) -> u32 {
        self.visits[node as usize].parent
    }

    /// The nodes on the way to one, from it back to the first.
    pub(super) fn way_back(&self, node: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(node), |&node| Some(self.parent(node)).filter(|&it| it != node))
    }
}
