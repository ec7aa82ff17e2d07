//! The cells within a walk of a point, gathered into a few places.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use earwitness_core::{Scalar, Vec3};

use super::costs::{STRAIGHT, Tolls};
use super::ends::Ends;
use super::numbers::{CellNumbers, pack};
use crate::Cell;
use crate::grid::Grid;
use crate::nav::{Place, Waypoint};

/// The most cells in a survey. On a map of tiny cells, this and not its radius ends it.
const MOST_CELLS: usize = 8_192;
/// The least metres from a place's first cell to its last.
const LEAST_REACH: Scalar = Scalar::ratio(22, 10);
/// How often the places are made larger, before the farthest are left out instead.
const MOST_TRIES: u32 = 4;
const UNPLACED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    cost: u64,
    parent: u32,
    place: u32,
}

#[derive(Clone, Default)]
pub(crate) struct CellSurvey {
    numbers: CellNumbers,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
    /// The nodes that were reached, nearest first.
    order: Vec<u32>,
    /// Each place's first cell.
    firsts: Vec<Vec3>,
    places: Vec<Place>,
}

impl CellSurvey {
    pub(crate) fn run(
        &mut self,
        grid: &Grid,
        origin: Vec3,
        radius: Scalar,
        tolls: Tolls<'_>,
        most_places: usize,
    ) -> &[Place] {
        self.spread(grid, origin, grid.cost_of(radius), tolls);
        let cells_each = Scalar::ratio(self.order.len() as i32, most_places as u32);
        let mut reach = (cells_each.sqrt() * grid.plan().cell).max(LEAST_REACH);
        for _ in 0..MOST_TRIES {
            if self.gather(grid, reach, most_places) {
                break;
            }
            reach = reach * Scalar::ratio(5, 4);
        }
        &self.places
    }

    /// The place that holds a cell, and the metres of walking to that cell.
    pub(crate) fn find(&self, grid: &Grid, cell: Cell) -> Option<(usize, Scalar)> {
        let node = self.nodes.get(self.numbers.find(cell)? as usize)?;
        (node.place != UNPLACED).then(|| (node.place as usize, metres(grid, node.cost)))
    }

    fn spread(&mut self, grid: &Grid, origin: Vec3, limit: u64, tolls: Tolls<'_>) {
        self.numbers.clear();
        self.nodes.clear();
        self.open.clear();
        self.order.clear();
        let ends = grid.has_map().then(|| Ends::new(grid, origin, origin)).flatten();
        for start in ends.into_iter().flat_map(|ends| ends.starts) {
            // Node 0 is the parent of both ends of a link.
            self.offer(start, 0, 0);
        }
        while let Some(Reverse((cost, node))) = self.open.pop() {
            if cost > limit || self.order.len() == MOST_CELLS {
                break;
            }
            if cost == self.nodes[node as usize].cost {
                self.order.push(node);
                let cell = self.numbers.cell(node);
                grid.each_step(cell, tolls, |next, step| self.offer(next, node, cost + step));
            }
        }
    }

    fn offer(&mut self, cell: Cell, parent: u32, cost: u64) {
        let node = Node { cost, parent, place: UNPLACED };
        let number = self.numbers.number(cell);
        match self.nodes.get_mut(number as usize) {
            Some(known) if known.cost <= cost => return,
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        self.open.push(Reverse((cost, number)));
    }

    /// Puts each cell in a place that is near it and in a straight line with it. False if that takes
    /// too many.
    fn gather(&mut self, grid: &Grid, reach: Scalar, most_places: usize) -> bool {
        self.firsts.clear();
        self.places.clear();
        self.nodes.iter_mut().for_each(|node| node.place = UNPLACED);
        for &number in &self.order {
            let Node { cost, parent, .. } = self.nodes[number as usize];
            let cell = self.numbers.cell(number);
            let centre = grid.centre(cell);
            let before = self.nodes[parent as usize].place;
            if !grid.is_walkable(cell) {
                // A shut door is only passed through.
                self.nodes[number as usize].place = before;
                continue;
            }
            let holds = |&place: &u32| {
                self.firsts.get(place as usize).is_some_and(|&first| {
                    first.is_within(reach, centre) && grid.can_walk_straight(first, centre)
                })
            };
            let beside = neighbours(cell).filter_map(|cell| self.numbers.find(cell));
            let beside = beside.map(|number| self.nodes[number as usize].place);
            let place = match [before].into_iter().chain(beside).find(holds) {
                Some(place) => place as usize,
                None if self.places.len() == most_places => return false,
                None => {
                    let parent = if before == UNPLACED { 0 } else { before as usize };
                    self.firsts.push(centre);
                    self.places.push(Place { parent, ..Place::default() });
                    self.places.len() - 1
                }
            };
            self.nodes[number as usize].place = place as u32;
            // Its farthest cell stands for it, so that a look through a doorway is not enough.
            let place = &mut self.places[place];
            place.waypoint = Waypoint::from_bits(pack(cell).into());
            place.metres = metres(grid, cost);
            place.area += grid.plan().cell * grid.plan().cell;
        }
        true
    }
}

fn metres(grid: &Grid, cost: u64) -> Scalar {
    Scalar::from_bits((cost * ((1 << 32) / STRAIGHT)) as i64) * grid.plan().cell
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter_map(move |(x, z)| {
        let column = cell.column.checked_add_signed(x)?;
        Some(Cell { column, row: cell.row.checked_add_signed(z)?, ..cell })
    })
}
