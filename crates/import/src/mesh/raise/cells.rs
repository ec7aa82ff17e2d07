//! A raised level's tiles: walls merged into outlines, and the ground merged into rectangles.

use std::collections::BTreeMap;

use super::solids::{Owner, Solids};
use crate::Cause;
use crate::drawing::{Drawing, Tile};
use crate::limits::Budget;
use crate::paint::{Coat, Painting, Rank};
use crate::shape::{Area, Point, Shape};

/// How near, in cells, a tile's collision shape must come to the tile's edge to be on it. A pixel
/// short would leave a crack between two tiles.
const NEAR_EDGE: f64 = 0.07;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// What covers the ground.
    ground: Coat,
    /// What stands on it, unless the rank is bare.
    block: Coat,
}

pub(super) struct Cells {
    size: [u32; 2],
    cells: Vec<Cell>,
    /// By cell, the doors and windows that have taken the place of a block.
    taken: BTreeMap<usize, Owner>,
    /// The collision shapes of tiles that they do not fill, each with its material.
    pub(super) outlines: Vec<(Shape, Coat)>,
}

impl Cells {
    pub(super) fn paint(
        drawing: &Drawing,
        Painting { area, coats, .. }: &Painting,
        solids: &Solids,
        budget: &mut Budget,
    ) -> Result<Self, Cause> {
        let cells = vec![Cell::default(); area.cell_count()];
        let mut this =
            Self { size: area.size, cells, taken: BTreeMap::new(), outlines: Vec::new() };
        for (layer, coats) in drawing.layers.iter().zip(coats) {
            let outlines: Vec<_> = layer.palette.iter().map(outlines).collect();
            for (at, index) in layer.placed_tiles() {
                let Some(coat) = coats[index] else { continue };
                let is_raised = solids.form(coat.material).height.is_some();
                if is_raised && !outlines[index].is_empty() {
                    this.add_outlines(&outlines[index], coat, at, *area, budget)?;
                    continue;
                }
                for block in layer.palette[index].footprint.blocks() {
                    area.under(block, at).for_each(|cell| this.put(cell, coat, is_raised));
                }
            }
        }
        Ok(this)
    }

    fn add_outlines(
        &mut self,
        shapes: &[Shape],
        coat: Coat,
        at: [i32; 2],
        area: Area,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        let step = [0, 1].map(|axis| f64::from(at[axis]) - f64::from(area.first[axis]));
        for shape in shapes {
            let moved = shape.to_cells(budget, |[x, y]| [x + step[0], y + step[1]])?;
            self.outlines.push((moved, coat));
        }
        Ok(())
    }

    fn index(&self, [column, row]: [u32; 2]) -> usize {
        row as usize * self.size[0] as usize + column as usize
    }

    fn put(&mut self, cell: [u32; 2], coat: Coat, is_raised: bool) {
        let index = self.index(cell);
        let Cell { ground, block } = &mut self.cells[index];
        if !is_raised && coat.rank >= ground.rank {
            *ground = coat;
        }
        let shown = if ground.rank == Rank::Given { Rank::Given } else { block.rank };
        if coat.rank >= shown {
            *block = if is_raised { coat } else { Coat::default() };
        }
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Hands the block in a cell to an object, if there is one. Returns whether there is.
    pub(super) fn take(&mut self, cell: [u32; 2], owner: Owner) -> bool {
        let index = self.index(cell);
        let has_block = self.cells[index].block.rank != Rank::Bare;
        if has_block {
            self.taken.insert(index, owner);
        }
        has_block
    }

    pub(super) fn raise(&self, solids: &mut Solids) -> Result<(), Cause> {
        let forms = solids.forms().to_vec();
        let tile_block = |index: usize| {
            let block = self.cells[index].block;
            (block.rank != Rank::Bare).then_some(block.material)
        };
        let block = |cell: [u32; 2]| {
            let index = self.index(cell);
            let material = tile_block(index)?;
            Some(self.taken.get(&index).copied().unwrap_or(Owner::tiles(material)))
        };
        let ground = |cell: [u32; 2]| {
            let index = self.index(cell);
            let is_sealed = tile_block(index).is_some_and(|it| forms[usize::from(it)].is_sealed);
            let material = self.cells[index].ground.material;
            (!is_sealed || self.taken.contains_key(&index)).then_some(Owner::tiles(material))
        };
        for (owner, corners) in rectangles(self.size, ground) {
            solids.add_rectangle(owner, corners, 0.0)?;
        }
        for (owner, corners) in rectangles(self.size, block) {
            let form = solids.form(owner.material);
            if let (Some(height), true) = (form.height, form.has_top) {
                solids.add_rectangle(owner, corners, height)?;
            }
        }
        (0..2).try_for_each(|axis| add_sides(self.size, axis, block, solids))
    }
}

/// A tile's collision shapes, or none if they come to its one cell.
fn outlines(tile: &Tile) -> Vec<Shape> {
    let snap = |at: f64| if (at - at.round()).abs() <= NEAR_EDGE { at.round() } else { at };
    let snapped = tile.shapes.iter().map(|shape| Shape {
        points: shape.points.iter().map(|point| point.map(snap)).collect(),
        closed: shape.closed,
    });
    let snapped: Vec<_> = snapped.collect();
    let corners = Shape::rectangle([0.0; 2], [1.0; 2]).points;
    let is_cell = |shape: &Shape| {
        shape.closed
            && shape.points.len() == 4
            && corners.iter().all(|it| shape.points.contains(it))
    };
    if snapped.iter().all(is_cell) { Vec::new() } else { snapped }
}

/// The stretches of one value along a line, each with its start and its end.
fn runs(
    length: u32,
    value: impl Fn(u32) -> Option<Owner>,
) -> impl Iterator<Item = (Owner, [u32; 2])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, owner) = (next..length).find_map(|at| Some((at, value(at)?)))?;
        next = (start..length).find(|at| value(*at) != Some(owner)).unwrap_or(length);
        Some((owner, [start, next]))
    })
}

/// Rectangles that cover the cells of each owner: runs along a row, joined to the same runs below.
fn rectangles(
    [columns, rows]: [u32; 2],
    owner: impl Fn([u32; 2]) -> Option<Owner>,
) -> impl Iterator<Item = (Owner, [Point; 2])> {
    let mut tops = BTreeMap::new();
    (0..=rows).flat_map(move |row| {
        let runs = runs(if row < rows { columns } else { 0 }, |column| owner([column, row]));
        let continued = runs.map(|run| (run, tops.remove(&run).unwrap_or(row))).collect();
        let ended = std::mem::replace(&mut tops, continued);
        ended.into_iter().map(move |((owner, [left, right]), top)| {
            (owner, [[left, top], [right, row]].map(|corner| corner.map(f64::from)))
        })
    })
}

/// Adds the sides of blocks that lie along one axis.
fn add_sides(
    size: [u32; 2],
    axis: usize,
    block: impl Fn([u32; 2]) -> Option<Owner>,
    solids: &mut Solids,
) -> Result<(), Cause> {
    let point = |along: u32, across: u32| if axis == 0 { [along, across] } else { [across, along] };
    let block = |along: u32, across: Option<u32>| {
        block(point(along, across.filter(|across| *across < size[1 - axis])?))
    };
    for line in 0..=size[1 - axis] {
        let before = line.checked_sub(1);
        for (own, other) in [(before, Some(line)), (Some(line), before)] {
            let has_side = |along: u32, owner: &Owner| {
                let is_divided = solids.form(owner.material).is_filled && own == before;
                is_divided || block(along, other) != Some(*owner)
            };
            let side = |along| block(along, own).filter(|owner| has_side(along, owner));
            for (owner, ends) in runs(size[axis], side).collect::<Vec<_>>() {
                solids.add_side(owner, ends.map(|along| point(along, line).map(f64::from)))?;
            }
        }
    }
    Ok(())
}
