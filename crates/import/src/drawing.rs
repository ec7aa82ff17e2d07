//! A level as it was drawn, in any format, before anything is judged to be a wall.

use std::rc::Rc;
use std::sync::Arc;

use crate::error::nearest;
use crate::labels::{Labels, inventory, same};
use crate::limits::Budget;
use crate::shape::{Area, Shape};
use crate::{Cause, Object};

pub(crate) struct Drawing {
    /// The level's cells, in the editor's tile coordinates, which everything here uses.
    pub(crate) area: Area,
    /// From the bottom up.
    pub(crate) layers: Vec<Layer>,
    pub(crate) notes: Vec<String>,
    /// The format itself says which cells are walls, so a level with none is no surprise.
    pub(crate) walls_are_stated: bool,
}

impl Drawing {
    pub(crate) fn inventory(&self) -> Vec<String> {
        inventory(self.layers.iter().flat_map(|layer| layer.contents().chain([&*layer.labels])))
    }
}

#[derive(Default)]
pub(crate) struct Layer {
    pub(crate) name: String,
    /// Its own and those of the groups that it is in.
    pub(crate) labels: Arc<Labels>,
    pub(crate) palette: Vec<Rc<Tile>>,
    pub(crate) patches: Vec<Patch>,
    pub(crate) figures: Vec<Figure>,
}

impl Layer {
    /// The labels of each tile in the palette, then of each figure.
    pub(crate) fn contents(&self) -> impl Iterator<Item = &Labels> {
        let tiles = self.palette.iter().map(|tile| &tile.labels);
        tiles.chain(self.figures.iter().map(|figure| &figure.object.labels))
    }
}

pub(crate) struct Tile {
    pub(crate) labels: Labels,
    /// The cells that it fills, from the one that it is placed in.
    pub(crate) footprint: Vec<[i32; 2]>,
}

impl Tile {
    pub(crate) fn one_cell(labels: Labels) -> Self {
        Self { labels, footprint: vec![[0, 0]] }
    }
}

/// A rectangle of tiles.
pub(crate) struct Patch {
    pub(crate) first: [i32; 2],
    pub(crate) columns: u32,
    /// Row by row: 0 for none, or 1 more than an index into the layer's palette.
    pub(crate) tiles: Vec<u32>,
}

impl Patch {
    /// The cell and palette index of each tile.
    pub(crate) fn placed(&self) -> impl Iterator<Item = ([i32; 2], usize)> {
        let rows = self.tiles.chunks(self.columns.max(1) as usize).zip(self.first[1]..);
        rows.flat_map(|(tiles, row)| {
            let placed = tiles.iter().zip(self.first[0]..).filter(|(tile, _)| **tile != 0);
            placed.map(move |(tile, column)| ([column, row], *tile as usize - 1))
        })
    }
}

/// An object that has yet to be placed on the level's cells.
pub(crate) struct Figure {
    pub(crate) object: Object,
    /// None for a point or a text, which has a place but fills nothing.
    pub(crate) shapes: Vec<Shape>,
}

impl Figure {
    /// Works out the object's cells, and moves its origin to the level's top-left corner.
    pub(crate) fn place(&mut self, area: Area, budget: &mut Budget) -> Result<(), Cause> {
        let object = &mut self.object;
        let mut cells = Shape::cells(&self.shapes, area, budget)?;
        if self.shapes.is_empty() {
            cells.push(object.at.map(|along| along.floor() as i32));
        }
        object.cells = cells.into_iter().filter_map(|cell| area.locate(cell)).collect();
        for point in object.points.iter_mut().chain([&mut object.at]) {
            *point = [0, 1].map(|axis| point[axis] - f64::from(area.first[axis]));
        }
        Ok(())
    }
}

/// The index of the level that `wanted` names: in full, without its world, or by number.
pub(crate) fn choose_level(names: &[String], wanted: Option<&str>) -> Result<usize, Cause> {
    if names.is_empty() {
        return Err(Cause::Malformed("the project has no levels".to_owned()));
    }
    let Some(wanted) = wanted else { return Ok(0) };
    let is_short_for = |name: &str| name.split_once('/').is_some_and(|(_, end)| same(end, wanted));
    let short: Vec<_> = (0..names.len()).filter(|index| is_short_for(&names[*index])).collect();
    let exact = names.iter().position(|name| name == wanted);
    exact
        .or_else(|| names.iter().position(|name| same(name, wanted)))
        .or_else(|| (short.len() == 1).then(|| short[0]))
        .or_else(|| wanted.trim().parse().ok().filter(|index| *index < names.len()))
        .ok_or_else(|| Cause::NoSuchLevel {
            name: wanted.to_owned(),
            nearest: nearest(wanted, names),
            levels: names.to_vec(),
        })
}
