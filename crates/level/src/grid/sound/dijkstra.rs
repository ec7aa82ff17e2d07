//! The plain solver. The sweep is tested against it, and leaves it the long ways in a level whose losses
//! are too heavy for bands.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::bounds::Bounds;
use super::lattice::{Field, Lattice, UNREACHED, Window};
use crate::grid::line::End;
use crate::grid::weights::Node;

/// A search that goes only as far as it is asked, and can be asked for more.
#[derive(Clone, Default)]
pub(super) struct Dijkstra {
    window: Window,
    limit: u32,
    distances: Vec<u32>,
    /// Each a distance above a packed node, so that one comparison orders them.
    open: BinaryHeap<Reverse<u64>>,
}

impl Dijkstra {
    pub(super) fn start(&mut self, lattice: Lattice, source: &End, limit: u32) {
        self.window = Window::new(lattice.0, source, limit, Bounds::ALL);
        self.limit = limit;
        self.distances.clear();
        self.distances
            .resize(self.window.floors * self.window.rows * self.window.columns, UNREACHED);
        self.open.clear();
        for (node, distance) in lattice.seeds(source) {
            self.offer(node, distance, || Some(distance));
        }
    }

    /// Makes every distance up to `bound` final. It may shrink as the search finds things out.
    pub(super) fn advance(&mut self, lattice: Lattice, bound: impl Fn(&Self) -> u32) {
        while let Some(&Reverse(entry)) = self.open.peek() {
            let distance = (entry >> 32) as u32;
            let index = entry as u32;
            if distance > bound(self) {
                return;
            }
            self.open.pop();
            if distance == self.distances[index as usize] {
                let node = self.node(index);
                let toll = lattice.toll(node);
                lattice.edges(node, |edge| {
                    let weight = || Some(distance + lattice.weight(node, toll, &edge)?);
                    self.offer(edge.to, distance + edge.length, weight);
                });
            }
        }
    }

    /// Lowers a node's distance, which is worked out only if its lower bound would do so.
    #[inline]
    fn offer(&mut self, node: Node, at_least: u32, distance: impl FnOnce() -> Option<u32>) {
        let Some(index) = self.index(node) else { return };
        let known = self.distances[index].min(self.limit + 1);
        if at_least < known
            && let Some(distance) = distance().filter(|&distance| distance < known)
        {
            self.distances[index] = distance;
            self.open.push(Reverse(u64::from(distance) << 32 | index as u64));
        }
    }

    #[inline]
    fn index(&self, node: Node) -> Option<usize> {
        let [floor, row, column] = self.window.find(node)?;
        Some((floor * self.window.rows + row) * self.window.columns + column)
    }

    fn node(&self, index: u32) -> Node {
        let Window { first, columns, rows, .. } = self.window;
        let line = index / columns as u32;
        let column = index % columns as u32;
        let floor = line / rows as u32;
        let row = line % rows as u32;
        Node { floor: first.floor + floor, corner: first.corner.offset(column as i32, row as i32) }
    }
}

impl Field for Dijkstra {
    #[inline]
    fn distance(&self, node: Node) -> u32 {
        self.index(node).map_or(UNREACHED, |index| self.distances[index])
    }
}
