//! Tiled's pixels into cells: projections, rotations and the shapes of tiles and objects.

use earwitness_text::quote;

use super::library::PlacedTile;
use super::model::{Map, Object};
use crate::Cause;
use crate::limits::{self, Budget};
use crate::shape::{Area, Point, Shape};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The size of a cell on the screen, in pixels.
    pub(super) tile: Point,
    pub(super) isometric: bool,
}

impl Grid {
    pub(super) fn of(map: &Map) -> Result<Self, Cause> {
        let tile = [map.tilewidth, map.tileheight];
        if !["", "orthogonal", "isometric"].contains(&map.orientation.as_str()) {
            return Err(Cause::Unsupported(format!(
                "the map is {}; only orthogonal and isometric maps lie on a grid of square cells",
                quote(&map.orientation)
            )));
        } else if !tile.iter().all(|pixels| pixels.is_finite() && *pixels > 0.0) {
            return Err(Cause::Malformed(
                "`tilewidth` and `tileheight` must be above 0".to_owned(),
            ));
        }
        Ok(Self { tile, isometric: map.orientation == "isometric" })
    }

    /// A step on the screen, such as a layer's offset, in cells.
    pub(super) fn screen_to_cells(self, [x, y]: Point) -> Point {
        let x = x / self.tile[0];
        let y = y / self.tile[1];
        if self.isometric { [y + x, y - x] } else { [x, y] }
    }

    /// An object's coordinates on the screen. Isometric maps measure both in tile heights.
    pub(super) fn object_to_screen(self, [x, y]: Point) -> Point {
        if self.isometric {
            [(x - y) * self.tile[0] / self.tile[1] / 2.0, x.midpoint(y)]
        } else {
            [x, y]
        }
    }

    /// The cells that a tile on a tile layer fills, from its own: those under its collision shapes.
    pub(super) fn footprint(
        self,
        tile: &PlacedTile,
        budget: &mut Budget,
    ) -> Result<Vec<[i32; 2]>, Cause> {
        let size = tile.size(self.tile);
        let offset = tile.tileset.tileoffset;
        let drawn =
            if tile.tileset.tilerendersize == "grid" { self.tile } else { tile.turned(size) };
        // An isometric tile's shapes outline its picture, not the ground that it stands on.
        if self.isometric || drawn == self.tile && [offset.x, offset.y] == [0.0, 0.0] {
            return Ok(vec![[0, 0]]);
        }
        let corner = [offset.x, offset.y + self.tile[1] - drawn[1]];
        let shapes = colliders(tile, size, budget, |[x, y]| {
            self.screen_to_cells([corner[0] + x * drawn[0], corner[1] + y * drawn[1]])
        })?;
        if shapes.is_empty() {
            return Ok(vec![[0, 0]]);
        }
        let reach = limits::SIDE_CELLS as u32;
        Shape::cells(&shapes, Area { first: [-(reach as i32); 2], size: [reach * 2; 2] }, budget)
    }

    /// The box that a tile object stands in, on the screen, from its position: corner and size.
    pub(super) fn tile_box(self, tile: &PlacedTile, size: Point) -> (Point, Point) {
        let anchor = match tile.tileset.objectalignment.as_str() {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "bottomleft" => [0.0, 1.0],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            _ => [if self.isometric { 0.5 } else { 0.0 }, 1.0],
        };
        let image = tile.size(self.tile);
        let offset = tile.tileset.tileoffset;
        let offset = [offset.x, offset.y];
        ([0, 1].map(|axis| size[axis] * (offset[axis] / image[axis] - anchor[axis])), size)
    }

    /// The ground under a tile object's box: on an isometric map, the diamond at its foot.
    pub(super) fn ground(self, ([left, top], [width, height]): (Point, Point)) -> Shape {
        if !self.isometric {
            return Shape::rectangle([left, top], [width, height]);
        }
        let x = left + width / 2.0;
        let foot = top + height;
        let depth = width * self.tile[1] / self.tile[0];
        let waist = foot - depth / 2.0;
        let points = vec![[x, foot - depth], [left + width, waist], [x, foot], [left, waist]];
        Shape { points, closed: true }
    }
}

/// A tile's collision shapes in cells. `place` takes a point from 0 to 1 across the drawn tile.
pub(super) fn colliders(
    tile: &PlacedTile,
    image_size: Point,
    budget: &mut Budget,
    place: impl Fn(Point) -> Point,
) -> Result<Vec<Shape>, Cause> {
    let mut shapes = Vec::new();
    for collider in tile.colliders() {
        let Some(outline) = collider.outline(collider.size(&Object::default())) else { continue };
        shapes.push(outline.to_cells(budget, |point| {
            let [x, y] = rotate(point, collider.rotation.unwrap_or(0.0));
            place(tile.flipped([collider.x + x, collider.y + y], image_size))
        })?);
    }
    Ok(shapes)
}

/// Clockwise on the screen.
pub(super) fn rotate([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

impl Object {
    pub(super) fn size(&self, template: &Self) -> Point {
        [self.width.or(template.width), self.height.or(template.height)].map(|s| s.unwrap_or(0.0))
    }

    pub(super) fn has_vertices(&self) -> bool {
        self.polygon.is_some() || self.polyline.is_some()
    }

    pub(super) fn has_extent(&self) -> bool {
        self.has_vertices() || self.size(self) != [0.0, 0.0]
    }

    /// Its shape from its own position, before rotation. A point has none.
    pub(super) fn outline(&self, size: Point) -> Option<Shape> {
        if let Some(vertices) = self.polygon.as_ref().or(self.polyline.as_ref()) {
            let points = vertices.iter().map(|vertex| [vertex.x, vertex.y]).collect();
            Some(Shape { points, closed: self.polygon.is_some() })
        } else if self.point || size == [0.0, 0.0] {
            None
        } else if self.ellipse {
            Some(Shape::ellipse(size))
        } else {
            Some(Shape::rectangle([0.0, 0.0], size))
        }
    }
}
