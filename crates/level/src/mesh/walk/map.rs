//! The ground that one size of body can walk on, as tiles.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::cells::{Block, Cells, Column, beside, block_of, middle};
use super::graph::Graph;
use super::needs::{Condition, Need};
use super::size::Gauge;
use crate::mesh::point::{Bounds, METRE, Point};

/// Any more floors over one square metre are not walked on.
pub(super) const MOST_TILES_IN_BLOCK: usize = 512;

/// Cells of one block that hang together, at about one height and on one condition. The middle of a
/// body can be anywhere in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) block: Block,
    pub(super) cells: Cells,
    pub(super) low: i32,
    pub(super) high: i32,
    pub(super) condition: Condition,
}

impl Tile {
    /// Row by row, and lowest first.
    pub(super) fn order(&self) -> impl Ord + use<> {
        (self.block[1], self.block[0], self.low, self.high, self.cells, self.condition)
    }

    pub(super) fn add(&mut self, column: Column, y: i32) {
        self.cells.0 |= Cells::only(column).0;
        self.low = self.low.min(y);
        self.high = self.high.max(y);
    }

    #[inline]
    pub(super) fn has(&self, column: Column) -> bool {
        self.block == block_of(column) && self.cells.has(column)
    }

    /// How far a range of heights is above or below it.
    #[inline]
    pub(super) fn gap_to(&self, low: i32, high: i32) -> i32 {
        (low - self.high).max(self.low - high).max(0)
    }

    /// Its cells from which one step leads into another tile, if their heights allow.
    pub(super) fn border_with(&self, other: &Self) -> Cells {
        let offset = [0, 1].map(|axis| self.block[axis] - other.block[axis]);
        other.cells.touching(offset).and(self.cells)
    }

    /// The middle of its cell that is nearest to a point, at about the right height.
    pub(super) fn nearest(&self, point: Point) -> Point {
        let [x, z] = self.cells.nearest(self.block, point).expect("a tile has cells");
        Point::new(middle(x), point.y.clamp(self.low, self.high), middle(z))
    }

    /// No more than that to any of its cells.
    pub(super) fn least_distance_squared(&self, point: Point) -> i64 {
        let low = Point::new(self.block[0] * METRE, self.low, self.block[1] * METRE);
        let high = (low + Point::splat(METRE)).at_height(self.high);
        Bounds { low, high }.nearest(point).distance_squared(point)
    }

    pub(super) fn centre(&self) -> Point {
        let [x, z] = self.block.map(|number| number * METRE + METRE / 2);
        self.nearest(Point::new(x, self.low.midpoint(self.high), z))
    }
}

/// A walkable link of the plan, joined to the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    /// The middle of a cell, the link's own two ends, and the middle of another cell.
    pub(super) points: [Point; 4],
    /// The tiles of those cells.
    pub(super) tiles: [u32; 2],
    pub(super) condition: Condition,
}

/// Its graph has a node for each tile, and after those one for each link.
pub(super) struct Map {
    pub(super) gauge: Gauge,
    pub(super) tiles: Vec<Tile>,
    pub(super) conditions: Vec<Vec<Need>>,
    pub(super) links: Vec<Link>,
    pub(super) graph: Graph,
    first_block: Block,
    blocks: [i32; 2],
    /// For each block, row by row, where its tiles start. Then where the last one's end.
    starts: Vec<u32>,
}

impl Map {
    /// The tiles must be in order.
    pub(super) fn new(
        gauge: Gauge,
        tiles: Vec<Tile>,
        conditions: Vec<Vec<Need>>,
        links: Vec<Link>,
    ) -> Self {
        let numbers = |axis: usize| tiles.iter().map(move |tile| tile.block[axis]);
        let first_block = [0, 1].map(|axis| numbers(axis).min().unwrap_or(0));
        let blocks = [0, 1].map(|axis| numbers(axis).max().unwrap_or(0) - first_block[axis] + 1);
        let starts = vec![0; (blocks[0] * blocks[1]) as usize + 1];
        let graph = Graph::default();
        let mut map = Self { gauge, tiles, conditions, links, graph, first_block, blocks, starts };
        for index in 0..map.tiles.len() {
            let row = map.row(map.tiles[index].block, 1).expect("the blocks cover every tile");
            map.starts[row.end] += 1;
        }
        for index in 1..map.starts.len() {
            map.starts[index] += map.starts[index - 1];
        }
        map.graph = Graph::new(&map);
        map
    }

    /// The places in `starts` of some blocks along x, less those that are off the map.
    #[inline]
    fn row(&self, first: Block, count: i32) -> Option<Range<usize>> {
        let [x, z] = [0, 1].map(|axis| first[axis] - self.first_block[axis]);
        let place = |x: i32| (z * self.blocks[0] + x.clamp(0, self.blocks[0])) as usize;
        (0..self.blocks[1]).contains(&z).then(|| place(x)..place(x + count))
    }

    #[inline]
    fn tiles_along(&self, first: Block, count: i32) -> impl Iterator<Item = (u32, &Tile)> {
        let numbers =
            self.row(first, count).map_or(0..0, |row| self.starts[row.start]..self.starts[row.end]);
        numbers.map(|number| (number, self.tile(number)))
    }

    #[inline]
    pub(super) fn tiles_in(&self, block: Block) -> impl Iterator<Item = (u32, &Tile)> {
        self.tiles_along(block, 1)
    }

    /// The tiles of the blocks that are no more than `reach` blocks from one, each way.
    pub(super) fn tiles_round(
        &self,
        block: Block,
        reach: i32,
    ) -> impl Iterator<Item = (u32, &Tile)> {
        (-reach..=reach)
            .flat_map(move |z| self.tiles_along(beside(block, [-reach, z]), 2 * reach + 1))
    }

    #[inline]
    pub(super) fn tile(&self, number: u32) -> &Tile {
        &self.tiles[number as usize]
    }

    /// The link that a node stands for, if it is not a tile.
    #[inline]
    pub(super) fn link(&self, node: u32) -> Option<&Link> {
        self.links.get((node as usize).checked_sub(self.tiles.len())?)
    }

    #[inline]
    pub(super) fn condition(&self, node: u32) -> Condition {
        self.link(node).map_or_else(|| self.tile(node).condition, |link| link.condition)
    }

    #[inline]
    pub(super) fn needs(&self, condition: Condition) -> &[Need] {
        &self.conditions[condition as usize]
    }
}
