//! Maps from Tiled, as TMX or JSON.

mod classes;
mod data;
mod geometry;
mod library;
mod model;
mod object;
mod overlap;
mod picture;
mod project;
mod slips;
mod tile;
mod tmx;
mod xml;

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use self::classes::Owner;
use self::geometry::Grid;
use self::library::{Library, Tilesets};
use self::model::Chunk;
use self::object::{Instance, Templated};
use self::picture::Picture;
pub use self::project::find_project;
use self::slips::Slips;
use self::tile::is_tile;
use crate::drawing::{Drawing, Figure, Layer, LayerKind, Patch, Tile};
use crate::files::{Files, Text, beside};
use crate::labels::{Facet, Labels};
use crate::limits::{self, Budget};
use crate::recognise::marks_wall;
use crate::selector::Selector;
use crate::shape::{Area, Point, settle};
use crate::{Cause, ImportError, Options};

pub(crate) fn draw(
    text: &Text,
    options: &Options,
    files: &mut Files,
    budget: &mut Budget,
) -> Result<Drawing, ImportError> {
    let error = |cause| text.error(cause);
    let mut warnings = Vec::new();
    let map = parse(text, tmx::map, &mut warnings)?;
    let grid = Grid::of(&map).map_err(error)?;
    let size = (!map.infinite).then(|| limits::level_size(map.width, map.height));
    let size = size.transpose().map_err(error)?;
    let mut library = Library::new(files, grid.tile, warnings);
    if let Some(project) = &options.project {
        library.read_project(project);
    }
    let mut reader = Reader {
        text,
        grid,
        size,
        movable: options.movable.iter().map(|selector| Selector::parse(selector)).collect(),
        tilesets: Tilesets::new(&text.path, map.tilesets),
        library,
        tiles: HashMap::new(),
        layers: Vec::new(),
        budget,
    };
    for layer in map.layers {
        reader.read_layer(layer, &Labels::default(), [0.0, 0.0], 1)?;
    }
    let Reader { mut layers, library, .. } = reader;
    let mut notes = Vec::new();
    if grid.isometric {
        notes.push("the map is isometric: each diamond is one square cell".to_owned());
    }
    notes.extend(overlap::confine_overlapping_tiles(&mut layers));
    notes.extend(library.classes.note());
    let area = size.map(|size| Area { first: [0, 0], size });
    Ok(Drawing { area, layers, notes, warnings: library.warnings, walls_are_stated: false })
}

/// Reads a map, tileset or template in whichever format it is.
fn parse<T: DeserializeOwned>(
    text: &Text,
    from_xml: fn(&Text, &mut Slips) -> Result<T, ImportError>,
    warnings: &mut Vec<String>,
) -> Result<T, ImportError> {
    let mut slips = Slips::default();
    let parsed = if text.is_xml() {
        from_xml(text, &mut slips)?
    } else {
        // Serde reads even an empty list as a struct whose fields all have defaults.
        text.check_json_size(b"{[", limits::TILED_ELEMENTS)?;
        let mut json = serde_json::Deserializer::from_str(&text.body);
        let parsed = serde_ignored::deserialize(&mut json, |path| {
            if let serde_ignored::Path::Map { key, .. } = &path {
                slips.check(key, None, || path.to_string());
            }
        });
        parsed.and_then(|parsed| json.end().map(|()| parsed)).map_err(|it| text.json_error(&it))?
    };
    warnings.extend(slips.warning(text));
    Ok(parsed)
}

struct Reader<'a, 'b> {
    text: &'a Text,
    grid: Grid,
    /// None for an infinite map.
    size: Option<[u32; 2]>,
    movable: Vec<Selector<'a>>,
    tilesets: Tilesets,
    library: Library<'a, 'b>,
    /// By global id, flips included.
    tiles: HashMap<u32, Tile>,
    layers: Vec<Layer>,
    budget: &'a mut Budget,
}

impl Reader<'_, '_> {
    fn read_layer(
        &mut self,
        mut saved: model::Layer,
        group: &Labels,
        group_offset: Point,
        depth: u64,
    ) -> Result<(), ImportError> {
        let text = self.text;
        let start = saved.offset;
        let name = saved.name.clone();
        let error = |cause: Cause| text.error_at(start, cause.within("layer", &name));
        limits::check(depth, limits::NESTING, "levels of nesting").map_err(error)?;
        self.budget.layers.spend(1).map_err(error)?;
        let mut labels = group.clone();
        labels.add(Facet::Layer, &saved.name);
        labels.add(Facet::Class, &saved.class);
        self.library.classes.describe(&mut labels, &saved.class, Owner::Layer, [&saved.properties]);
        self.budget.labels.spend(labels.bytes()).map_err(error)?;
        let offset = [group_offset[0] + saved.offsetx, group_offset[1] + saved.offsety];
        let kind = if saved.objects.is_empty() { LayerKind::Tiles } else { LayerKind::Objects };
        let mut layer = Layer::new(saved.name, kind, labels);
        let labels = layer.labels.clone();

        // An infinite map's empty layer has a size but no chunks.
        if let Some(data) = saved.data.filter(|data| self.size.is_some() || !data.is_empty()) {
            let model::Layer { x, y, width, height, .. } = saved;
            saved.chunks.push(Chunk { x, y, width, height, data });
        }
        for chunk in saved.chunks {
            layer.patches.push(self.patch(chunk, &saved.compression, offset).map_err(error)?);
        }
        self.fill_palette(&mut layer)?;
        for object in &saved.objects {
            layer.figures.push(self.figure(object, &layer, offset)?);
        }
        self.layers.push(layer.finished());
        let mut members = saved.layers.into_iter();
        members.try_for_each(|member| self.read_layer(member, &labels, offset, depth + 1))
    }

    /// A patch that holds global ids for now.
    fn patch(&mut self, chunk: Chunk, compression: &str, offset: Point) -> Result<Patch, Cause> {
        let count = (chunk.width as usize).saturating_mul(chunk.height as usize);
        self.budget.tiles.spend(count)?;
        let [x, y] = self.grid.screen_to_cells(offset);
        let first = settle([chunk.x + x, chunk.y + y])?.map(|along| (along - 0.5).ceil() as i32);
        Ok(Patch { first, columns: chunk.width, tiles: chunk.data.into_gids(compression, count)? })
    }

    /// Swaps the global ids in a layer's patches for places in its palette.
    fn fill_palette(&mut self, layer: &mut Layer) -> Result<(), ImportError> {
        let mut places = HashMap::new();
        let mut last = (0, 0);
        for gid in layer.patches.iter_mut().flat_map(|patch| &mut patch.tiles) {
            if !is_tile(*gid) {
                *gid = 0;
                continue;
            } else if *gid != last.0 {
                last = (*gid, *places.entry(*gid).or_insert(layer.palette.len() as u32 + 1));
                if last.1 as usize > layer.palette.len() {
                    layer.palette.push(self.tile(*gid)?);
                }
            }
            *gid = last.1;
        }
        Ok(())
    }

    fn tile(&mut self, gid: u32) -> Result<Tile, ImportError> {
        let error = |cause| self.text.error(cause);
        self.budget.work.spend(size_of::<(Tile, Labels)>()).map_err(error)?;
        if let Some(tile) = self.tiles.get(&gid) {
            return Ok(tile.clone());
        }
        let placed = self.library.tile(&self.tilesets, gid)?;
        let mut labels = placed.names();
        labels.add(Facet::Class, placed.class());
        self.library.classes.describe(
            &mut labels,
            placed.class(),
            Owner::Tile,
            placed.properties(),
        );
        self.budget.labels.spend(labels.bytes()).map_err(error)?;
        let picture = Picture::on_layer(&placed, self.grid);
        let to_cells = |point| self.grid.screen_to_cells(point);
        let shapes = picture.shapes(self.budget, to_cells).map_err(error)?;
        let footprint = picture.footprint(&shapes, self.reach(), self.budget).map_err(error)?;
        let tile = Tile { labels: Rc::new(labels), footprint, shapes: shapes.into() };
        self.tiles.insert(gid, tile.clone());
        Ok(tile)
    }

    /// How far from a tile its shapes can matter. A layer's offset may move it off the map.
    fn reach(&self) -> [u32; 2] {
        const MARGIN: u32 = 64;
        let most = limits::SIDE_CELLS as u32;
        self.size.map_or([most; 2], |size| size.map(|side| (side + MARGIN).min(most)))
    }

    fn figure(
        &mut self,
        own: &model::Object,
        layer: &Layer,
        offset: Point,
    ) -> Result<Figure, ImportError> {
        let path = own.template.as_ref().map(|path| beside(&self.text.path, path));
        let loaded = path.map(|path| self.library.template(path)).transpose()?;
        let blank = model::Object::default();
        let (template, tilesets) =
            loaded.as_deref().map_or((&blank, &self.tilesets), |(o, s)| (o, s));
        let gid =
            own.gid.map(|gid| (&self.tilesets, gid)).or(template.gid.map(|gid| (tilesets, gid)));
        let tile = match gid {
            Some((tilesets, gid)) if is_tile(gid) => Some(self.library.tile(tilesets, gid)?),
            _ => None,
        };
        let instance = Instance { saved: Templated { own, template }, tile };
        let mut object = instance.describe(layer, &mut self.library.classes);
        let figure = self
            .free_if_movable(&mut object)
            .and_then(|()| instance.figure(object, self.grid, offset, self.budget));
        figure.map_err(|cause| self.text.error_at(own.offset, cause))
    }

    /// A class may say that doors or guards collide, but they must not be built into the level.
    fn free_if_movable(&mut self, object: &mut crate::Object) -> Result<(), Cause> {
        let Cow::Owned(freed) = object.labels.without_defaults(marks_wall) else { return Ok(()) };
        let bytes = object.labels.bytes() + object.layer_labels.bytes();
        self.budget.work.spend((bytes / 16).saturating_mul(self.movable.len()))?;
        let selects = |selector: &Selector| {
            selector.left_by(&object.layer_labels).iter().all(|term| term.matches(&freed))
        };
        if self.movable.iter().any(selects) {
            object.labels = freed;
        }
        Ok(())
    }
}
