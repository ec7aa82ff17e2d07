//! Where Tiled draws a tile, and so which cells it fills, on a tile layer or as an object.

use super::geometry::Grid;
use super::tile::PlacedTile;
use crate::Cause;
use crate::drawing::Footprint;
use crate::limits::{Budget, SIDE_CELLS};
use crate::shape::{Area, Point, Shape};

/// How far, in cells, a hand-drawn shape may stray from a tile of one cell and be just that cell.
const STRAY: f64 = 0.25;

/// A tile's image on the screen, in pixels.
pub(super) struct Picture<'a> {
    tile: &'a PlacedTile,
    grid: Grid,
    /// Its top-left corner, before the tileset's offset.
    corner: Point,
    size: Point,
    offset: Point,
}

impl<'a> Picture<'a> {
    /// A tile drawn in a box, given by its bottom-left corner and its size.
    fn new(tile: &'a PlacedTile, grid: Grid, [left, bottom]: Point, room: Point) -> Self {
        let image = tile.size(grid.tile);
        let mut size = room;
        if tile.tileset.fillmode == "preserve-aspect-fit" {
            let scale = (room[0] / image[0]).min(room[1] / image[1]);
            size = image.map(|side| side * scale);
        }
        let offset = tile.tileset.tileoffset;
        let offset = [offset.x * size[0] / image[0], offset.y * size[1] / image[1]];
        let room = tile.turned(room);
        let size = tile.turned(size);
        let corner = [left + (room[0] - size[0]) / 2.0, bottom - room[1].midpoint(size[1])];
        Self { tile, grid, corner, size, offset }
    }

    /// A tile on a layer, measured from the first corner of its cell: on a diamond, the top one.
    pub(super) fn on_layer(tile: &'a PlacedTile, grid: Grid) -> Self {
        let left = if grid.isometric { -grid.tile[0] / 2.0 } else { 0.0 };
        let fits_grid = tile.tileset.tilerendersize == "grid";
        let room = if fits_grid { grid.tile } else { tile.size(grid.tile) };
        Self::new(tile, grid, [left, grid.tile[1]], room)
    }

    /// A tile object, measured from its position.
    pub(super) fn of_object(tile: &'a PlacedTile, grid: Grid, size: Point) -> Self {
        let room = if size == [0.0, 0.0] { tile.size(grid.tile) } else { size };
        let [across, down] = match tile.tileset.objectalignment.as_str() {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "bottomleft" => [0.0, 1.0],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            _ => [if grid.isometric { 0.5 } else { 0.0 }, 1.0],
        };
        Self::new(tile, grid, [-across * room[0], (1.0 - down) * room[1]], room)
    }

    /// The ground under it: all of it, or on an isometric map the diamond at its foot.
    pub(super) fn ground(&self) -> Shape {
        let [width, height] = self.size;
        if !self.grid.isometric {
            return Shape::rectangle(self.to_screen([0.0, 0.0]), self.size);
        }
        // The offset is there to seat the art on its diamond. Only a tile of several cells needs it
        // to say which diamonds those are.
        let is_wide = whole_cells(width / self.grid.tile[0]) > 1.0;
        let left = self.corner[0] + if is_wide { self.offset[0] } else { 0.0 };
        let x = left + width / 2.0;
        let foot = self.corner[1] + height;
        let depth = width * self.grid.tile[1] / self.grid.tile[0];
        let waist = foot - depth / 2.0;
        let points = vec![[x, foot - depth], [left + width, waist], [x, foot], [left, waist]];
        Shape { points, closed: true }
    }

    /// A point from 0 to 1 across the picture.
    fn to_screen(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.corner[axis] + self.offset[axis] + point[axis] * self.size[axis])
    }

    /// Whether it has collision shapes, but they outline art that rises from an isometric map.
    fn has_upright_shapes(&self) -> bool {
        self.grid.isometric && self.tile.is_shaped() && self.tile.tileset.ground_grid().is_none()
    }

    /// Its collision shapes in cells, given where a point of the screen goes.
    pub(super) fn shapes(
        &self,
        budget: &mut Budget,
        place: impl Fn(Point) -> Point,
    ) -> Result<Vec<Shape>, Cause> {
        if self.has_upright_shapes() {
            return Ok(Vec::new());
        }
        let image = self.tile.size(self.grid.tile);
        budget.work.spend(self.tile.colliders.shapes.len())?;
        let place = |pixel| place(self.to_screen(self.tile.flipped(pixel, image)));
        self.tile.colliders.shapes.iter().map(|shape| shape.to_cells(budget, place)).collect()
    }

    /// The cells that it fills on a layer, with its [`shapes`](Self::shapes) there, as far as
    /// `reach` columns and rows from its own.
    pub(super) fn footprint(
        &self,
        shapes: &[Shape],
        reach: [u32; 2],
        budget: &mut Budget,
    ) -> Result<Footprint, Cause> {
        if self.has_upright_shapes() {
            return Ok(Footprint::OWN_CELL);
        }
        let picture = Footprint::Picture(self.block());
        let mut coordinates = shapes.iter().flat_map(|shape| shape.points.iter().flatten());
        let stays_in_cell = coordinates.all(|along| (-STRAY..=1.0 + STRAY).contains(along));
        if shapes.is_empty() || stays_in_cell && picture == Footprint::OWN_CELL {
            return Ok(picture);
        }
        let area = Area { first: reach.map(|it| -(it as i32)), size: reach.map(|it| it * 2) };
        Ok(Footprint::Shapes(Shape::cells(shapes, area, budget)?.into()))
    }

    /// The whole cells that are nearest to its ground. A tie goes toward the tile's own cell.
    fn block(&self) -> Area {
        let ground = self.ground();
        let [from, to] = [0, 2].map(|corner| self.grid.screen_to_cells(ground.points[corner]));
        let limit = SIDE_CELLS as f64;
        let mut block = Area::of_cell([0, 0]);
        for axis in 0..2 {
            let cells = whole_cells(to[axis] - from[axis]).max(1.0);
            let first = from[axis].midpoint(to[axis]) - cells / 2.0;
            let first = whole_cells(first.abs()).copysign(first);
            let ends = [first, first + cells].map(|end| end.clamp(-limit, limit) as i32);
            block.first[axis] = ends[0];
            block.size[axis] = ends[1].abs_diff(ends[0]);
        }
        // A narrow picture leans to the left of its diamond, but stands on no other.
        let is_narrow = self.grid.isometric && block.size == [1, 1];
        if is_narrow { Area::of_cell([0, 0]) } else { block }
    }
}

/// Rounds a length, and a half down.
fn whole_cells(cells: f64) -> f64 {
    (cells - 0.5).ceil()
}
