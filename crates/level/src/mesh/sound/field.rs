//! Dijkstra's search over any graph of nodes, which can be taken further as it is needed.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::graph::{NO_WAY, Node, Step};

/// The distances from some seeds. However it is split into calls, it finds the same ways.
#[derive(Clone, Default)]
pub(super) struct Field {
    distances: Vec<u32>,
    /// For each node that has a distance, the one before it. A seed is its own.
    parents: Vec<Node>,
    /// The nodes that have a distance.
    reached: Vec<Node>,
    /// Each is a distance above a node.
    frontier: BinaryHeap<Reverse<u64>>,
}

impl Field {
    /// Forgets every way, and makes room for `nodes`.
    pub(super) fn restart(&mut self, nodes: usize) {
        self.reached.drain(..).for_each(|node| self.distances[node as usize] = NO_WAY);
        self.frontier.clear();
        self.distances.resize(nodes, NO_WAY);
        self.parents.resize(nodes, 0);
    }

    /// Takes in a way to a node, if it is the shortest yet.
    #[inline]
    pub(super) fn offer(&mut self, node: Node, distance: u32, parent: Node) {
        let known = &mut self.distances[node as usize];
        if distance < *known {
            if *known == NO_WAY {
                self.reached.push(node);
            }
            *known = distance;
            self.parents[node as usize] = parent;
            self.frontier.push(Reverse(u64::from(distance) << 32 | u64::from(node)));
        }
    }

    /// Takes in a link from a node that [`next`](Self::next) gave.
    #[inline]
    pub(super) fn follow(&mut self, (from, distance): (Node, u32), step: Step) {
        self.offer(step.to, distance.saturating_add(step.cost), from);
    }

    /// The nearest node whose links have yet to be followed, and its distance, if that is within `most`.
    #[inline]
    pub(super) fn next(&mut self, most: u32) -> Option<(Node, u32)> {
        loop {
            let &Reverse(entry) = self.frontier.peek().filter(|it| (it.0 >> 32) as u32 <= most)?;
            self.frontier.pop();
            let (node, distance) = (entry as Node, (entry >> 32) as u32);
            if distance == self.distances[node as usize] {
                return Some((node, distance));
            }
        }
    }

    /// Whether there is nothing left to find.
    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        self.frontier.is_empty()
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
