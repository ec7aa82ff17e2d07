//! Finds the cells of a map that has no edges of its own.

use crate::Cause;
use crate::drawing::{Figure, Layer};
use crate::limits::{self, Budget};
use crate::matching::Matches;
use crate::shape::Area;

/// The corners of a rectangle of cells: its first cell, and the one past its last.
#[derive(Clone, Copy)]
struct Bounds([i32; 2], [i32; 2]);

impl Bounds {
    fn include(&mut self, from: [i32; 2], to: [i32; 2]) {
        self.0 = [0, 1].map(|axis| self.0[axis].min(from[axis]));
        self.1 = [0, 1].map(|axis| self.1[axis].max(to[axis]));
    }

    fn include_area(&mut self, area: Area) {
        self.include(area.first, [0, 1].map(|axis| area.along(axis).end));
    }

    fn area(self) -> Result<Area, Cause> {
        let side = |axis: usize| self.1[axis].saturating_sub(self.0[axis]).max(0) as u64;
        Ok(Area { first: self.0, size: limits::level_size(side(0), side(1))? })
    }
}

/// The smallest area that holds every tile and object, and the walls that overhang their cells.
pub(crate) fn extent(
    layers: &[Layer],
    matches: &[Vec<Matches>],
    budget: &mut Budget,
) -> Result<Area, Cause> {
    let mut bounds = Bounds([i32::MAX; 2], [i32::MIN; 2]);
    let mut walls = bounds;
    for (layer, matches) in layers.iter().zip(matches) {
        let mut reaches = Vec::new();
        for (tile, matches) in layer.palette.iter().zip(matches) {
            let mut reach = Bounds([0, 0], [1, 1]);
            if matches.wall.is_some() {
                budget.work.spend(tile.footprint.cost())?;
                tile.footprint.blocks().for_each(|block| reach.include_area(block));
            }
            reaches.push(reach);
        }
        for (cell, index) in layer.placed_tiles() {
            bounds.include_area(Area::of_cell(cell));
            let Bounds(from, to) = reaches[index];
            let moved = |step: [i32; 2]| [cell[0] + step[0], cell[1] + step[1]];
            walls.include(moved(from), moved(to));
        }
        for Figure { object, shapes } in &layer.figures {
            for point in shapes.iter().flat_map(|shape| &shape.points) {
                bounds.include(point.map(|at| at.floor() as i32), point.map(|at| at.ceil() as i32));
            }
            bounds.include_area(Area::of_cell(object.at.map(|along| along.floor() as i32)));
        }
    }
    walls.include(bounds.0, bounds.1);
    // An overhang is cut off sooner than take the level past a limit.
    walls.area().or_else(|_| bounds.area())
}
