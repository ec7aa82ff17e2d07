//! Tiled's pixels into cells: projections, rotations and the outlines of objects.

use earwitness_text::quote;

use super::model::{Map, Object};
use crate::Cause;
use crate::shape::{Point, Shape};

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
}

/// Clockwise on the screen.
pub(super) fn rotate([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

impl Object {
    pub(super) fn has_vertices(&self) -> bool {
        self.polygon.is_some() || self.polyline.is_some()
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
        } else if self.capsule {
            Some(Shape::capsule(size))
        } else {
            Some(Shape::rectangle([0.0, 0.0], size))
        }
    }
}
