//! How tiles and links are joined. It follows from them, and is not stored.

use alloc::vec;
use alloc::vec::Vec;

use super::cells::beside;
use super::map::Map;
use super::needs::{Condition, Need};
use crate::mesh::point::Point;

/// No real tile comes near this. It bounds what damaged bytes can cost.
const MOST_NEIGHBOURS: u8 = 48;

/// A list for each of some nodes, all in one buffer.
pub(super) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T> Lists<T> {
    #[inline]
    pub(super) fn of(&self, node: u32) -> &[T] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }
}

impl Lists<u32> {
    /// Each node's partners, from pairs that are each given once.
    fn from_pairs(count: usize, pairs: &[[u32; 2]]) -> Self {
        let mut starts = vec![0; count + 1];
        pairs.as_flattened().iter().for_each(|&node| starts[node as usize] += 1);
        for index in 1..=count {
            starts[index] += starts[index - 1];
        }
        let mut items = vec![0; 2 * pairs.len()];
        for [node, other] in pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]) {
            starts[node as usize] -= 1;
            items[starts[node as usize] as usize] = other;
        }
        Self { starts, items }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) length: u32,
}

/// Nodes that are joined whatever the doors and pieces do.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub(super) condition: Condition,
    pub(super) size: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    /// Where each node is.
    pub(super) points: Vec<Point>,
    /// The nodes that each one touches.
    pub(super) neighbours: Lists<u32>,
    /// Those, and the tiles across its corners, so that a diagonal walk counts for what it is.
    pub(super) edges: Lists<Edge>,
    pub(super) zone_of: Vec<u32>,
    pub(super) zones: Vec<Zone>,
    pub(super) zone_neighbours: Lists<u32>,
}

impl Graph {
    pub(super) fn new(map: &Map) -> Self {
        let halfway = |[_, one, other, _]: [Point; 4]| one.part_way(other, 1, 2);
        let tiles = map.tiles.iter().map(|tile| tile.centre());
        let points: Vec<_> =
            tiles.chain(map.links.iter().map(|link| halfway(link.points))).collect();
        let pairs = touching_pairs(map);
        let neighbours = Lists::from_pairs(points.len(), &pairs);
        let mut graph = Self { points, neighbours, ..Self::default() };
        graph.find_edges(map);
        graph.find_zones(map, pairs);
        graph
    }

    pub(super) fn zone(&self, node: u32) -> Zone {
        self.zones[self.zone_of[node as usize] as usize]
    }

    /// The tile by way of which an edge cuts a corner, if it does.
    pub(super) fn corner_between(&self, map: &Map, from: u32, to: u32) -> Option<u32> {
        let is_between =
            |&&node: &&u32| is_alike(map, from, node) && self.neighbours.of(to).contains(&node);
        let neighbours = self.neighbours.of(from);
        neighbours.iter().find(is_between).copied().filter(|_| !neighbours.contains(&to))
    }

    fn find_edges(&mut self, map: &Map) {
        let mut ends = Vec::new();
        for node in 0..self.points.len() as u32 {
            ends.extend(self.neighbours.of(node));
            let alike = |of: u32| {
                self.neighbours.of(of).iter().copied().filter(move |&it| is_alike(map, of, it))
            };
            for far in alike(node).flat_map(alike) {
                let is_diagonal =
                    (0..2).all(|axis| map.tile(node).block[axis] != map.tile(far).block[axis]);
                if is_diagonal && ends.len() < usize::from(MOST_NEIGHBOURS) && !ends.contains(&far)
                {
                    ends.push(far);
                }
            }
            let from = self.points[node as usize];
            self.edges.push(
                ends.drain(..)
                    .map(|to| Edge { to, length: from.distance(self.points[to as usize]) + 1 }),
            );
        }
    }

    fn find_zones(&mut self, map: &Map, mut pairs: Vec<[u32; 2]>) {
        const NO_ZONE: u32 = u32::MAX;
        self.zone_of = vec![NO_ZONE; self.points.len()];
        let mut open = Vec::new();
        for first in 0..self.points.len() as u32 {
            let mut zone = Zone { condition: map.condition(first), size: 0 };
            open.push(first);
            while let Some(node) = open.pop() {
                if self.zone_of[node as usize] == NO_ZONE && map.condition(node) == zone.condition {
                    self.zone_of[node as usize] = self.zones.len() as u32;
                    zone.size += 1;
                    open.extend(self.neighbours.of(node));
                }
            }
            self.zones.extend(Some(zone).filter(|zone| zone.size > 0));
        }
        pairs.retain_mut(|pair| {
            *pair = pair.map(|node| self.zone_of[node as usize]);
            pair.sort_unstable();
            pair[0] != pair[1]
        });
        pairs.sort_unstable();
        pairs.dedup();
        self.zone_neighbours = Lists::from_pairs(self.zones.len(), &pairs);
    }
}

/// Whether two nodes are tiles on one condition.
fn is_alike(map: &Map, one: u32, other: u32) -> bool {
    let [one, other] = [one, other].map(|node| map.tiles.get(node as usize));
    one.zip(other).is_some_and(|(one, other)| one.condition == other.condition)
}

fn touching_pairs(map: &Map) -> Vec<[u32; 2]> {
    let mut pairs = Vec::new();
    let mut counts = vec![0; map.tiles.len()];
    for (number, tile) in (0..).zip(&map.tiles) {
        let near = [[0, 0], [1, 0], [0, 1]]
            .into_iter()
            .flat_map(|side| map.tiles_in(beside(tile.block, side)));
        for (other_number, other) in near.filter(|near| near.0 > number) {
            let pair = [number, other_number];
            let clashes = |need: &Need| map.needs(other.condition).contains(&need.opposite());
            if tile.gap_to(other.low, other.high) <= map.gauge.step
                && !tile.border_with(other).is_empty()
                && pair.iter().all(|&it| counts[it as usize] < MOST_NEIGHBOURS)
                && !map.needs(tile.condition).iter().any(clashes)
            {
                pair.iter().for_each(|&it| counts[it as usize] += 1);
                pairs.push(pair);
            }
        }
    }
    for (node, link) in (map.tiles.len() as u32..).zip(&map.links) {
        pairs.extend(link.tiles.map(|tile| [tile, node]));
    }
    pairs
}
