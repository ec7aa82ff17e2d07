//! The bookkeeping of an A* search, whose nodes are given room a block of cells at a time.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::costs::octile;
use super::numbers::{pack, unpack};
use crate::Cell;

const NONE: u32 = u32::MAX;

/// A cell on the way, and the cost of getting there.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub cell: Cell,
    pub cost: u64,
}

/// How a search weighs what is still to go.
#[derive(Clone, Copy, Default)]
pub(super) enum Manner {
    #[default]
    Exact,
    /// An eighth more. On open ground it looks at a small part of the nodes, and its way is at
    /// most that much longer.
    Hasty,
}

#[derive(Clone, Copy)]
struct Node {
    cost: u64,
    parent: u32,
    cell: u32,
    is_expanded: bool,
}

const UNSEEN: Node = Node { cost: u64::MAX, parent: NONE, cell: 0, is_expanded: false };

#[derive(Clone, Default)]
pub(super) struct Frontier {
    goal: Cell,
    manner: Manner,
    /// The first node of each block that the search has met.
    firsts: Vec<u32>,
    met: Vec<usize>,
    nodes: Vec<Node>,
    /// The least total cost first, and then the least still to go, with the node in the low bits.
    /// One number compares without a branch.
    open: BinaryHeap<Reverse<u128>>,
}

impl Frontier {
    /// Starts again, with so many nodes that belong to no block.
    pub(super) fn restart(&mut self, goal: Cell, manner: Manner, own_nodes: u32) {
        self.manner = manner;
        self.goal = goal;
        for block in self.met.drain(..) {
            self.firsts[block] = NONE;
        }
        self.nodes.clear();
        self.nodes.resize(own_nodes as usize, UNSEEN);
        self.open.clear();
    }

    /// The first of a block's `count` nodes.
    #[inline]
    pub(super) fn first_node(&mut self, block: usize, count: usize) -> u32 {
        if block >= self.firsts.len() {
            self.firsts.resize(block + 1, NONE);
        }
        if self.firsts[block] == NONE {
            self.firsts[block] = self.nodes.len() as u32;
            self.met.push(block);
            self.nodes.resize(self.nodes.len() + count, UNSEEN);
        }
        self.firsts[block]
    }

    /// Notes a way to a node, if it is the best so far.
    #[inline]
    pub(super) fn offer(&mut self, node: u32, parent: Option<u32>, Stage { cell, cost }: Stage) {
        let known = &mut self.nodes[node as usize];
        if cost < known.cost && !known.is_expanded {
            *known = Node { cost, parent: parent.unwrap_or(NONE), cell: pack(cell), ..UNSEEN };
            let to_go = octile(cell, self.goal);
            let total = match self.manner {
                Manner::Exact => cost + to_go,
                Manner::Hasty => cost + to_go + to_go / 8,
            };
            self.open
                .push(Reverse(u128::from(total) << 64 | u128::from(to_go << 32 | u64::from(node))));
        }
    }

    /// The next node to expand.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u32, Stage)> {
        loop {
            let node = self.open.pop()?.0 as u32;
            if !core::mem::replace(&mut self.nodes[node as usize].is_expanded, true) {
                return Some((node, self.stage(node)));
            }
        }
    }

    /// Writes out the way to a node, from its start.
    pub(super) fn write_trail(&self, last: u32, trail: &mut Vec<Stage>) {
        let parent = |&node: &u32| Some(self.nodes[node as usize].parent).filter(|&it| it != NONE);
        trail.clear();
        trail.extend(core::iter::successors(Some(last), parent).map(|node| self.stage(node)));
        trail.reverse();
    }

    fn stage(&self, node: u32) -> Stage {
        let Node { cell, cost, .. } = self.nodes[node as usize];
        Stage { cell: unpack(cell), cost }
    }
}
