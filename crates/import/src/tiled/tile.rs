//! A tile of a tileset as it is placed: its labels, its flips and its collision shapes.

use std::rc::Rc;

use super::geometry::{Grid, rotate};
use super::model::{CustomProperties, Tile, Tileset};
use super::object::Templated;
use crate::labels::{Facet, Labels};
use crate::recognise::{SENSOR_TILE, SHAPED_TILE};
use crate::shape::{Point, Shape};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
pub(super) const ID_BITS: u32 = (1 << 28) - 1;

/// Whether a global id stands for a tile, not for an empty cell.
pub(super) fn is_tile(gid: u32) -> bool {
    gid & ID_BITS != 0
}

/// A tile's collision shapes, in the pixels of its image.
#[derive(Default)]
pub(super) struct Colliders {
    /// Those that block. If none does, the others, for a selector that asks for the tile anyway.
    pub(super) shapes: Vec<Shape>,
    pub(super) are_sensors: bool,
}

/// A tile of a tileset, flipped as its global id says.
pub(super) struct PlacedTile {
    pub(super) tileset: Rc<Tileset>,
    pub(super) id: u32,
    pub(super) gid: u32,
    pub(super) colliders: Rc<Colliders>,
}

impl Tileset {
    /// The grid on which its collision shapes are drawn, if that is isometric.
    pub(super) fn ground_grid(&self) -> Option<Grid> {
        let grid = self.grid.as_ref().filter(|grid| grid.orientation == "isometric")?;
        let or = |side: f64, fallback| if side > 0.0 { side } else { fallback };
        let tile = [or(grid.width, self.tilewidth), or(grid.height, self.tileheight)];
        (tile[0] > 0.0 && tile[1] > 0.0).then_some(Grid { tile, isometric: true })
    }
}

impl PlacedTile {
    pub(super) fn details(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }

    pub(super) fn class(&self) -> &str {
        let class = self.details().and_then(|tile| tile.class.as_ref().or(tile.r#type.as_ref()));
        class.map_or("", String::as_str)
    }

    pub(super) fn is_shaped(&self) -> bool {
        !self.colliders.shapes.is_empty()
    }

    /// The labels that an object takes from it, but for its class and properties.
    pub(super) fn names(&self) -> Labels {
        let mut labels = Labels::default();
        labels.add(Facet::Tileset, &self.tileset.name);
        labels.add(Facet::Tile, &self.id.to_string());
        labels.add(Facet::Tile, self.class());
        if self.is_shaped() {
            labels.add(Facet::Tile, SHAPED_TILE);
        }
        if self.colliders.are_sensors {
            labels.add(Facet::Tile, SENSOR_TILE);
        }
        labels
    }

    pub(super) fn properties(&self) -> impl Iterator<Item = &CustomProperties> {
        let old = self.tileset.tileproperties.get(&self.id);
        old.into_iter().chain(self.details().map(|tile| &tile.properties))
    }

    /// The outline of one of its collision objects, in the pixels of its image.
    pub(super) fn outline_of(&self, collider: Templated, cell: Point) -> Option<Shape> {
        let mut outline = collider.form().outline(collider.size())?;
        let ground = self.tileset.ground_grid();
        let project = |point| ground.map_or(point, |grid| grid.object_to_screen(point));
        // An isometric grid's one diamond lies at the bottom left of the image.
        let origin = ground.map_or([0.0, 0.0], |Grid { tile: [width, height], .. }| {
            [width / 2.0, self.size(cell)[1] - height]
        });
        let position = project([collider.own.x, collider.own.y]);
        for point in &mut outline.points {
            let turned = rotate(project(*point), collider.rotation());
            *point = [0, 1].map(|axis| origin[axis] + position[axis] + turned[axis]);
        }
        Some(outline)
    }

    /// The size of its image in pixels, or `fallback` if the tileset does not say.
    pub(super) fn size(&self, fallback: Point) -> Point {
        let tile = self.details();
        let width = tile.and_then(|tile| tile.width.or(tile.imagewidth));
        let height = tile.and_then(|tile| tile.height.or(tile.imageheight));
        let size =
            [width.unwrap_or(self.tileset.tilewidth), height.unwrap_or(self.tileset.tileheight)];
        if size[0] > 0.0 && size[1] > 0.0 { size } else { fallback }
    }

    /// A size as it is drawn: the diagonal flip swaps the axes.
    pub(super) fn turned(&self, [x, y]: Point) -> Point {
        if self.gid & FLIP_DIAGONAL == 0 { [x, y] } else { [y, x] }
    }

    /// Where a pixel of an image of this size is drawn, from 0 to 1 across the drawn tile.
    pub(super) fn flipped(&self, pixel: Point, size: Point) -> Point {
        let [x, y] = self.turned([pixel[0] / size[0], pixel[1] / size[1]]);
        let mirror = |flag, along| if self.gid & flag == 0 { along } else { 1.0 - along };
        [mirror(FLIP_X, x), mirror(FLIP_Y, y)]
    }
}
