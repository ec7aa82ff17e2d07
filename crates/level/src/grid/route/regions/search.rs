//! A search from portal to portal.

use super::bits::Bits;
use super::block::EDGES;
use super::{cell_at, place_of};
use crate::Cell;
use crate::grid::Grid;
use crate::grid::cells::Plane;
use crate::grid::coordinates::Square;
use crate::grid::route::costs::{STRAIGHT, Tolls};
use crate::grid::route::frontier::{Frontier, Manner, Stage};

/// The nodes that are no portals: the goal, and then the two starts.
const GOAL: u32 = 0;
const END_NODES: u32 = 3;

struct PortalSearch<'a> {
    grid: &'a Grid,
    frontier: &'a mut Frontier,
    tolls: Tolls<'a>,
}

impl Grid {
    /// The node of the goal, if it is reached within `most_portals`.
    pub(in crate::grid::route) fn search_portals(
        &self,
        frontier: &mut Frontier,
        seeds: [(Cell, u64); 2],
        goal: Cell,
        tolls: Tolls<'_>,
        manner: Manner,
        most_portals: u32,
    ) -> Option<u32> {
        let regions = &self.regions;
        frontier.restart(goal, manner, END_NODES);
        for (node, (cell, cost)) in (GOAL + 1..).zip(seeds) {
            frontier.offer(node, None, Stage { cell, cost });
        }
        let last_block = regions.number(goal);
        let mut last_walks = [None; 256];
        self.walks_from(goal, Bits::NONE, |cell, cost| {
            last_walks[usize::from(place_of(cell))] = Some(cost as u32);
        });

        let mut search = PortalSearch { grid: self, frontier, tolls };
        for _ in 0..most_portals {
            let (node, here) = search.frontier.pop()?;
            let is_by_goal = regions.number(here.cell) == last_block;
            let finish = |search: &mut PortalSearch<'_>, cost| {
                search.frontier.offer(
                    GOAL,
                    Some(node),
                    Stage { cell: goal, cost: here.cost + cost },
                );
            };
            if node == GOAL {
                return Some(node);
            } else if node < END_NODES {
                let target = if is_by_goal { Bits::only(place_of(goal)) } else { Bits::NONE };
                self.walks_from(here.cell, target, |cell, cost| match cell == goal {
                    true => finish(&mut search, cost),
                    false => search.offer(node, Stage { cell, cost: here.cost + cost }),
                });
            } else {
                if is_by_goal && let Some(cost) = last_walks[usize::from(place_of(here.cell))] {
                    finish(&mut search, cost.into());
                }
                search.expand(node, here);
            }
        }
        None
    }

    /// Visits the portals of a cell's region, and those of `more` that are in it, with their costs.
    fn walks_from(&self, cell: Cell, more: Bits, mut visit: impl FnMut(Cell, u64)) {
        let block = self.regions.block(cell);
        let open = if self.regions.is_gate(cell) { Bits::NONE } else { block.ground.open };
        open.walks(place_of(cell), block.portal_cells | more, |place, length| {
            visit(cell_at(cell, place), length.cost());
        });
    }
}

impl PortalSearch<'_> {
    fn expand(&mut self, node: u32, here: Stage) {
        let Self { grid, tolls, .. } = *self;
        let regions = &*grid.regions;
        let block = regions.block(here.cell);
        let first = self.frontier.first_node(regions.number(here.cell), block.portals.len());
        let has_gates = block.ground.gates != Bits::NONE;
        for walk in block.walks_from((node - first) as usize) {
            let place = block.portals[usize::from(walk.portal)].place;
            let cell = cell_at(here.cell, place);
            let is_gate = has_gates && block.ground.gates.has(place);
            let entry = if is_gate { grid.entry_cost(here.cell, cell, tolls) } else { Some(0) };
            if let Some(entry) = entry {
                let stage = Stage { cell, cost: here.cost + walk.length.cost() + entry };
                self.frontier.offer(first + u32::from(walk.portal), Some(node), stage);
            }
        }
        for (way, ..) in EDGES {
            if let Some(cell) = regions.over_edge(here.cell, way)
                && let Some(entry) = grid.entry_cost(here.cell, cell, tolls)
            {
                self.offer(node, Stage { cell, cost: here.cost + STRAIGHT + entry });
            }
        }
        if grid.cells.layer(here.cell.floor).is(Plane::Link, Square::of(here.cell)) {
            grid.each_link(here.cell, tolls, |cell, cost| {
                self.offer(node, Stage { cell, cost: here.cost + cost });
            });
        }
    }

    /// Notes a way to a cell, if it is a portal.
    fn offer(&mut self, parent: u32, stage: Stage) {
        let regions = &self.grid.regions;
        let block = regions.block(stage.cell);
        if let Some(portal) = block.portal_at(place_of(stage.cell)) {
            let first = self.frontier.first_node(regions.number(stage.cell), block.portals.len());
            self.frontier.offer(first + portal as u32, Some(parent), stage);
        }
    }
}
