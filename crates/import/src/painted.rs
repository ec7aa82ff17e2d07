//! Looks over the walls that were painted, for signs that they are not what the designer meant.

use crate::Options;
use crate::drawing::Layer;
use crate::matching::Matches;
use crate::recognise::{self, Reading};
use crate::shape::Area;

pub(crate) struct Painted<'a> {
    layers: &'a [Layer],
    pub(crate) matches: &'a [Vec<Matches<'a>>],
    pub(crate) area: Area,
    /// For each cell, whether it is wall or of a given material that may be.
    blocks: Vec<bool>,
    pub(crate) wall_cells: usize,
}

impl<'a> Painted<'a> {
    pub(crate) fn new(
        layers: &'a [Layer],
        matches: &'a [Vec<Matches<'a>>],
        area: Area,
        blocks: Vec<bool>,
    ) -> Self {
        let wall_cells = blocks.iter().filter(|blocks| **blocks).count();
        Self { layers, matches, area, blocks, wall_cells }
    }

    /// The warnings, or None if there are no walls and nothing says why.
    pub(crate) fn review(
        &self,
        options: &Options,
        readings: &[Vec<Reading>],
    ) -> Option<Vec<String>> {
        let mut warnings = Vec::new();
        if self.wall_cells == 0 && !options.walls.as_ref().is_some_and(Vec::is_empty) {
            if self.any_present(self.matches, |matches| matches.wall.is_some()) {
                let warning = "every wall lies outside the map. In a scenario, `walls = []` says \
                               that there are none";
                warnings.push(warning.to_owned());
            } else if options.walls.is_some() || !self.any_present(readings, |it| it.is_overruled) {
                return None;
            }
        }
        if options.walls.is_none() {
            warnings.extend(recognise::warnings(self.layers, readings, self));
        }
        Some(warnings)
    }

    fn any_present<T>(&self, rows: &[Vec<T>], test: impl Fn(&T) -> bool) -> bool {
        self.layers.iter().zip(rows).any(|(layer, row)| layer.only_present(row).any(&test))
    }

    /// The cell of each tile and the cells of each figure, with its index among the contents.
    pub(crate) fn cells_of(&self, layer: &Layer) -> impl Iterator<Item = ([u32; 2], usize)> {
        let area = self.area;
        let tiles =
            layer.placed_tiles().filter_map(move |(at, tile)| Some((area.locate(at)?, tile)));
        let figures = layer.figures.iter().zip(layer.palette.len()..);
        let figures = figures.filter(|(figure, _)| !figure.shapes.is_empty());
        tiles.chain(
            figures.flat_map(|(it, index)| it.object.cells.iter().map(move |at| (*at, index))),
        )
    }

    pub(crate) fn is_open(&self, [column, row]: [u32; 2]) -> bool {
        !self.blocks[row as usize * self.area.size[0] as usize + column as usize]
    }
}
