//! A level as it was drawn, in any format, before anything is judged to be a wall.

use std::rc::Rc;
use std::sync::Arc;

use crate::error::nearest;
use crate::labels::{Labels, inventory, same};
use crate::limits::Budget;
use crate::shape::{Area, Shape};
use crate::{Cause, Object};

pub(crate) struct Drawing {
    /// The level's cells, in the editor's tile coordinates, which everything here uses. None
    /// for an infinite map.
    pub(crate) area: Option<Area>,
    /// From the bottom up.
    pub(crate) layers: Vec<Layer>,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// The format itself says which cells are walls, so a level with none is no surprise.
    pub(crate) walls_are_stated: bool,
}

impl Drawing {
    pub(crate) fn inventory(&self) -> Vec<String> {
        inventory(self.layers.iter().flat_map(|layer| layer.contents().chain([&*layer.labels])))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LayerKind {
    IntGrid,
    Tiles,
    Objects,
}

pub(crate) struct Layer {
    pub(crate) name: String,
    pub(crate) kind: LayerKind,
    /// Its own and those of the groups that it is in.
    pub(crate) labels: Arc<Labels>,
    pub(crate) palette: Vec<Tile>,
    pub(crate) patches: Vec<Patch>,
    pub(crate) figures: Vec<Figure>,
    /// For each of its contents, whether that fills anything. A point or an unused value does not.
    pub(crate) is_present: Vec<bool>,
}

impl Layer {
    pub(crate) fn new(name: String, kind: LayerKind, labels: Labels) -> Self {
        Self {
            name,
            kind,
            labels: Arc::new(labels),
            palette: Vec::new(),
            patches: Vec::new(),
            figures: Vec::new(),
            is_present: Vec::new(),
        }
    }

    /// Works out what is present, once everything has been added.
    pub(crate) fn finished(mut self) -> Self {
        // Only an IntGrid's palette holds more than was drawn.
        let mut is_present = vec![self.kind != LayerKind::IntGrid; self.palette.len()];
        if self.kind == LayerKind::IntGrid {
            self.placed_tiles().for_each(|(_, index)| is_present[index] = true);
        }
        is_present.extend(self.figures.iter().map(|figure| !figure.shapes.is_empty()));
        self.is_present = is_present;
        self
    }

    /// The labels of each tile in the palette, then of each figure.
    pub(crate) fn contents(&self) -> impl Iterator<Item = &Labels> {
        let tiles = self.palette.iter().map(|tile| &*tile.labels);
        tiles.chain(self.figures.iter().map(|figure| &figure.object.labels))
    }

    /// From a list with an entry for each of the contents, the entries of those that are present.
    pub(crate) fn only_present<T>(
        &self,
        entries: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = T> {
        let entries = entries.into_iter().zip(&self.is_present);
        entries.filter_map(|(entry, is_present)| is_present.then_some(entry))
    }

    /// The cell and palette index of each tile.
    pub(crate) fn placed_tiles(&self) -> impl Iterator<Item = ([i32; 2], usize)> {
        self.patches.iter().flat_map(Patch::placed)
    }
}

#[derive(Clone)]
pub(crate) struct Tile {
    pub(crate) labels: Rc<Labels>,
    pub(crate) footprint: Footprint,
    /// Its collision shapes, in cells from the one that it is placed in.
    pub(crate) shapes: Rc<[Shape]>,
}

impl Tile {
    pub(crate) fn one_cell(labels: Labels) -> Self {
        Self { labels: Rc::new(labels), footprint: Footprint::OWN_CELL, shapes: Rc::new([]) }
    }
}

/// The cells that a tile fills, from the one that it is placed in.
#[derive(Clone, PartialEq)]
pub(crate) enum Footprint {
    /// Those under its picture.
    Picture(Area),
    /// Those under its collision shapes.
    Shapes(Rc<[[i32; 2]]>),
}

impl Footprint {
    pub(crate) const OWN_CELL: Self = Self::Picture(Area { first: [0, 0], size: [1, 1] });

    pub(crate) fn blocks(&self) -> impl Iterator<Item = Area> {
        let (picture, cells) = match self {
            Self::Picture(area) => (Some(*area), &[][..]),
            Self::Shapes(cells) => (None, &cells[..]),
        };
        picture.into_iter().chain(cells.iter().copied().map(Area::of_cell))
    }

    /// The steps that it takes to list the blocks.
    pub(crate) fn cost(&self) -> usize {
        match self {
            Self::Picture(_) => 1,
            Self::Shapes(cells) => cells.len(),
        }
    }

    /// The most steps that it takes to paint once in a level of this area.
    pub(crate) fn cost_within(&self, level: Area) -> usize {
        match self {
            Self::Picture(area) => {
                let size = [0, 1].map(|axis| area.size[axis].min(level.size[axis]));
                Area { size, ..*area }.cell_count()
            }
            Self::Shapes(_) => self.cost(),
        }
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
