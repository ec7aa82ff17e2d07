//! The tilesets and templates of a map. Each file is read once, when something first needs it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::model::{Object, Template, Tile, Tileset};
use super::{parse, tmx};
use crate::ImportError;
use crate::files::{Files, beside};
use crate::labels::{Facet, Labels};
use crate::recognise::SHAPED_TILE;
use crate::shape::Point;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const ID_BITS: u32 = (1 << 28) - 1;

/// Whether a global id stands for a tile, not for an empty cell.
pub(super) fn is_tile(gid: u32) -> bool {
    gid & ID_BITS != 0
}

/// The tilesets that a map or a template lists, by first global id.
pub(super) struct Tilesets {
    path: PathBuf,
    by_first_id: BTreeMap<u32, Rc<Tileset>>,
}

impl Tilesets {
    pub(super) fn new(path: &Path, tilesets: impl IntoIterator<Item = Tileset>) -> Self {
        let tilesets = tilesets.into_iter().map(|tileset| (tileset.firstgid, Rc::new(tileset)));
        Self { path: path.to_owned(), by_first_id: tilesets.collect() }
    }
}

pub(super) struct Library<'a, 'b> {
    files: &'a mut Files<'b>,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, Rc<(Object, Tilesets)>>,
}

impl<'a, 'b> Library<'a, 'b> {
    pub(super) fn new(files: &'a mut Files<'b>) -> Self {
        Self { files, tilesets: BTreeMap::new(), templates: BTreeMap::new() }
    }

    pub(super) fn template(
        &mut self,
        path: PathBuf,
    ) -> Result<Rc<(Object, Tilesets)>, ImportError> {
        if let Some(template) = self.templates.get(&path) {
            return Ok(template.clone());
        }
        let Template { tileset, object } = parse(&self.files.open(&path)?, tmx::template)?;
        let template = Rc::new((object, Tilesets::new(&path, tileset)));
        self.templates.insert(path, template.clone());
        Ok(template)
    }

    pub(super) fn tile(
        &mut self,
        tilesets: &Tilesets,
        gid: u32,
    ) -> Result<PlacedTile, ImportError> {
        let Some((first, listed)) = tilesets.by_first_id.range(..=gid & ID_BITS).next_back() else {
            return Ok(PlacedTile { tileset: Rc::default(), id: (gid & ID_BITS) - 1, gid });
        };
        let tileset = match &listed.source {
            // `:/` names a tileset that is built into Tiled.
            Some(source) if !source.starts_with(":/") => {
                self.tileset(beside(&tilesets.path, source))?
            }
            _ => listed.clone(),
        };
        Ok(PlacedTile { tileset, id: (gid & ID_BITS) - first, gid })
    }

    fn tileset(&mut self, path: PathBuf) -> Result<Rc<Tileset>, ImportError> {
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(tileset.clone());
        }
        let tileset = Rc::new(parse(&self.files.open(&path)?, tmx::tileset)?);
        self.tilesets.insert(path, tileset.clone());
        Ok(tileset)
    }
}

/// A tile of a tileset, flipped as its global id says.
pub(super) struct PlacedTile {
    pub(super) tileset: Rc<Tileset>,
    id: u32,
    gid: u32,
}

impl PlacedTile {
    fn details(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }

    pub(super) fn class(&self) -> &str {
        let class = self.details().and_then(|tile| tile.class.as_ref().or(tile.r#type.as_ref()));
        class.map_or("", String::as_str)
    }

    /// Its collision shapes, in the pixels of its image.
    pub(super) fn colliders(&self) -> &[Object] {
        self.details().and_then(|tile| tile.objectgroup.as_ref()).map_or(&[], |all| &all.objects)
    }

    pub(super) fn labels(&self) -> Labels {
        let mut labels = Labels::default();
        labels.add(Facet::Tileset, &self.tileset.name);
        labels.add(Facet::Tile, &self.id.to_string());
        labels.add(Facet::Tile, self.class());
        if self.colliders().iter().any(Object::has_extent) {
            labels.add(Facet::Tile, SHAPED_TILE);
        }
        let old = self.tileset.tileproperties.get(&self.id).map(|old| &old.0);
        for properties in old.into_iter().chain(self.details().map(|tile| &tile.properties)) {
            labels.set(properties);
        }
        labels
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
