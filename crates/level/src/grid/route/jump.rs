//! Jump point search over the walkable cells: eight directions, and no cut corners.
//!
//! A jump reads up to 62 cells of a row or column as one word, and stops there even if it has found
//! nothing, so that expanding a node is a bounded piece of work.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::costs::octile;
use super::numbers::CellNumbers;
use crate::Cell;
use crate::grid::Grid;
use crate::grid::cells::{Layer, Plane, Run};
use crate::grid::coordinates::{Spot, Square};

const NO_PARENT: u32 = u32::MAX;
const LONGEST_JUMP: u32 = 62;
const LONGEST_DIAGONAL_JUMP: u32 = 16;

/// A direction, each part from -1 to 1. With neither, every direction is open.
type Heading = [i8; 2];

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cost: u64,
    heading: Heading,
    is_expanded: bool,
}

/// How a search stands after a step.
pub(super) enum Progress {
    Searching,
    /// The node of the goal.
    Found(u32),
    /// There is no way. This reachable cell is the nearest to the aim.
    Exhausted(Cell),
}

#[derive(Clone, Default)]
pub(super) struct Jumps {
    pub goal: Cell,
    /// The floor and spot that the walker really wants.
    aim: (u32, Spot),
    /// The cell scanned so far that is the fewest floors from the aim, and then the nearest.
    nearest: (u32, i64, Cell),
    nodes: Vec<Node>,
    numbers: CellNumbers,
    /// The least total cost first, and then the least still to go.
    open: BinaryHeap<Reverse<(u64, u32, u32)>>,
    scans: u32,
}

impl Jumps {
    /// Starts again, from the cells that [`seed`](Self::seed) is then given.
    pub(super) fn restart(&mut self, goal: Cell, aim: (u32, Spot)) {
        self.goal = goal;
        self.aim = aim;
        self.nearest = (u32::MAX, 0, goal);
        self.nodes.clear();
        self.numbers.clear();
        self.open.clear();
    }

    pub(super) fn seed(&mut self, cell: Cell, cost: u64) {
        self.pass(cell);
        self.offer(cell, NO_PARENT, cost, [0, 0]);
    }

    /// Expands one node, and says how many units of work that was.
    pub(super) fn step(&mut self, grid: &Grid) -> (Progress, u32) {
        let Some(Reverse((_, _, index))) = self.open.pop() else {
            return (Progress::Exhausted(self.nearest.2), 1);
        };
        let node = self.nodes[index as usize];
        let cell = self.numbers.cell(index);
        if cell == self.goal {
            return (Progress::Found(index), 1);
        }
        self.scans = 0;
        if !node.is_expanded {
            self.nodes[index as usize].is_expanded = true;
            self.expand(grid, index, cell, node);
        }
        (Progress::Searching, 1 + self.scans / 4)
    }

    /// The cells where the way to a node turns, from that node back to the start.
    pub(super) fn trail(&self, last: u32) -> impl Iterator<Item = Cell> {
        let parent =
            |&index: &u32| Some(self.nodes[index as usize].parent).filter(|&it| it != NO_PARENT);
        core::iter::successors(Some(last), parent).map(|index| self.numbers.cell(index))
    }

    fn expand(&mut self, grid: &Grid, index: u32, cell: Cell, node: Node) {
        let layer = grid.cells.layer(cell.floor);
        let square = Square::of(cell);
        let is_link = layer.is(Plane::Link, square);
        for heading in [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]] {
            if (is_link || is_worth_trying(&layer, square, node.heading, heading))
                && let Some(to) = self.jump(&layer, cell, heading)
            {
                self.offer(to, index, node.cost + octile(cell, to), heading);
            }
        }
        if is_link {
            for &to in grid.layout.stairs.all(cell).filter(|&&to| grid.is_walkable(to)) {
                let cost = grid.link_cost(cell, to);
                self.scans += 4;
                self.pass(to);
                self.offer(to, index, node.cost + cost, [0, 0]);
            }
        }
    }

    fn offer(&mut self, cell: Cell, parent: u32, cost: u64, heading: Heading) {
        let node = Node { parent, cost, heading, is_expanded: false };
        let index = self.numbers.number(cell);
        match self.nodes.get_mut(index as usize) {
            Some(known) if known.cost <= cost => return,
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        let to_go = octile(cell, self.goal);
        self.open.push(Reverse((cost + to_go, to_go as u32, index)));
    }

    /// Notes a reachable cell.
    fn pass(&mut self, cell: Cell) {
        let distance = Square::of(cell).centre().distance_squared(self.aim.1);
        self.nearest = self.nearest.min((cell.floor.abs_diff(self.aim.0), distance, cell));
    }

    fn jump(&mut self, layer: &Layer, from: Cell, heading: Heading) -> Option<Cell> {
        let [x, z] = heading.map(i32::from);
        if x == 0 || z == 0 {
            return self.scan(layer, from, x, z);
        }
        let mut cell = from;
        for _ in 0..LONGEST_DIAGONAL_JUMP {
            let square = Square::of(cell);
            let next = square.offset(x, z);
            if [square.offset(x, 0), square.offset(0, z), next]
                .iter()
                .any(|&it| layer.is(Plane::Walk, it))
            {
                return None;
            }
            cell = next.on(from.floor);
            self.pass(cell);
            if cell == self.goal
                || layer.is(Plane::Link, next)
                || self.scan(layer, cell, x, 0).is_some()
                || self.scan(layer, cell, 0, z).is_some()
            {
                break;
            }
        }
        Some(cell)
    }

    /// The next cell along a row or column where a best route might turn.
    fn scan(&mut self, layer: &Layer, from: Cell, x: i32, z: i32) -> Option<Cell> {
        self.scans += 1;
        let (run, step) = if z == 0 { (Run::Row, x) } else { (Run::Column, z) };
        let split = |at: Square| if z == 0 { (at.z, at.x) } else { (at.x, at.z) };
        let (line, along) = split(Square::of(from));
        // Bit n is the cell n steps ahead.
        let ahead = |plane, line| match step {
            1 => layer.bits(plane, run, line, along),
            _ => layer.bits(plane, run, line, along - 63).reverse_bits(),
        };
        let opening = |beside: u64| beside << 1 & !beside;
        let mut stops =
            opening(ahead(Plane::Walk, line - 1)) | opening(ahead(Plane::Walk, line + 1));
        stops |= ahead(Plane::Link, line) | 1 << LONGEST_JUMP;
        let (goal_line, goal_along) = split(Square::of(self.goal));
        if (self.goal.floor, goal_line) == (from.floor, line) {
            stops |= 1u64.checked_shl(((goal_along - along) * step) as u32).unwrap_or(0);
        }
        let stop = (stops & !1).trailing_zeros() as i32;
        let last_open = (ahead(Plane::Walk, line) & !1).trailing_zeros() as i32 - 1;
        let cell = |steps: i32| run.square(line, along + steps * step).on(from.floor);
        let abreast_of_aim = (split(self.aim.1.square()).1 - along) * step;
        self.pass(cell(abreast_of_aim.clamp(0, stop.min(last_open))));
        (stop <= last_open).then(|| cell(stop))
    }
}

/// Whether a best route that came to a cell one way could need to leave it by another.
fn is_worth_trying(layer: &Layer, square: Square, came: Heading, leave: Heading) -> bool {
    let [came_x, came_z] = came.map(i32::from);
    let [x, z] = leave.map(i32::from);
    // It turns only round the end of a wall that it has just passed.
    let rounds_wall = |x, z| layer.is(Plane::Walk, square.offset(x, z));
    match (came_x, came_z) {
        (0, 0) => true,
        (_, 0) => x != -came_x && (z == 0 || rounds_wall(-came_x, z)),
        (0, _) => z != -came_z && (x == 0 || rounds_wall(x, -came_z)),
        _ => x != -came_x && z != -came_z,
    }
}
