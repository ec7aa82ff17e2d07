//! Finds layers that have no wall's mark, and yet may hold the walls.

use super::marks::{says_it_blocks, wall_mark};
use super::names::{Meaning, may_stand_for_collisions, meaning};
use super::{Reading, has_collision_layer, present};
use crate::drawing::{Layer, LayerKind};
use crate::painted::Painted;

/// A layer on this share of the cells is a floor or a backdrop.
const FLOOR_PERCENT: usize = 90;

/// How far the walls that were found show that all of them were.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// A layer was made to hold whatever blocks.
    CollisionLayer,
    /// Something is called a wall, or says that it blocks.
    Marks,
    /// Only collision shapes, which games also put on what is picked up or touched.
    Shapes,
}

pub(super) struct Survey<'a> {
    painted: &'a Painted<'a>,
    evidence: Evidence,
}

impl<'a> Survey<'a> {
    pub(super) fn new(layers: &[Layer], readings: &[Vec<Reading>], painted: &'a Painted) -> Self {
        let is_marked = |reading: &Reading| reading.wall.is_some() && !reading.is_wall_by_shapes();
        let evidence = if has_collision_layer(layers, readings) {
            Evidence::CollisionLayer
        } else if present(layers, readings).any(is_marked) {
            Evidence::Marks
        } else {
            Evidence::Shapes
        };
        Self { painted, evidence }
    }

    /// Whether shapes alone gave the walls, so that another layer may be meant in their place.
    pub(super) fn rests_on_shapes(&self) -> bool {
        self.evidence == Evidence::Shapes
    }

    /// `is_unexplained` tells of each of the layer's contents whether nothing says what it is.
    pub(super) fn may_hold_walls(&self, layer: &Layer, is_unexplained: &[bool]) -> bool {
        let is_explained = says_it_blocks(&layer.labels).is_some()
            || wall_mark(&layer.labels).is_some()
            || layer.labels.material().is_some();
        let meaning = meaning(&layer.name);
        let is_barrier = meaning == Some(Meaning::Barrier);
        let may_be_unnamed = self.rests_on_shapes() && layer.kind != LayerKind::Objects;
        let is_eligible = !is_explained && (is_barrier || may_be_unnamed);
        if self.evidence == Evidence::CollisionLayer || !is_eligible {
            return false;
        }
        let walls = self.painted.wall_cells;
        let is_open =
            |(cell, index): &(_, usize)| is_unexplained[*index] && self.painted.is_open(*cell);
        let open = self.painted.cells_of(layer).filter(is_open).count();
        let is_wholly_unexplained = layer.only_present(is_unexplained).all(|is| *is);
        if is_barrier {
            // Even wholly under the walls, it may be all of them that blocks.
            let covered = self.painted.cells_of(layer).count();
            if may_stand_for_collisions(&layer.name) && is_wholly_unexplained {
                return open > 0 || (1..walls).contains(&covered);
            }
            return open > if self.rests_on_shapes() && is_wholly_unexplained { 0 } else { walls };
        }
        let covered = self.painted.cells_of(layer).count();
        if covered * 100 >= self.painted.area.cell_count() * FLOOR_PERCENT {
            return false;
        }
        match meaning {
            Some(Meaning::Passable | Meaning::Hazard) => false,
            Some(Meaning::Scenery) => walls == 0 && open > 0,
            _ if is_wholly_unexplained => {
                // Walls stand on a floor, whatever its outline.
                let is_beneath_walls = (covered - open) * 2 > walls;
                open * 2 > walls && !is_beneath_walls
            }
            _ => open > 0 && open >= walls * 4,
        }
    }
}
