//! Maps from Tiled, as TMX or JSON.

mod data;
mod geometry;
mod library;
mod model;
mod object;
mod tmx;
mod xml;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use self::geometry::Grid;
use self::library::{Library, Tilesets, is_tile};
use self::model::Chunk;
use self::object::Instance;
use crate::drawing::{Drawing, Figure, Layer, Patch, Tile};
use crate::files::{Files, Text, beside};
use crate::labels::{Facet, Labels};
use crate::limits::{self, Budget};
use crate::shape::{Area, Point, settle};
use crate::{Cause, ImportError};

pub(crate) fn draw(
    text: &Text,
    files: &mut Files,
    budget: &mut Budget,
) -> Result<Drawing, ImportError> {
    let error = |cause| text.error(cause);
    let map = parse(text, tmx::map)?;
    let grid = Grid::of(&map).map_err(error)?;
    let size = (!map.infinite).then(|| limits::level_size(map.width, map.height));
    let size = size.transpose().map_err(error)?;
    let mut reader = Reader {
        text,
        grid,
        infinite: map.infinite,
        tilesets: Tilesets::new(&text.path, map.tilesets),
        library: Library::new(files),
        tiles: HashMap::new(),
        layers: Vec::new(),
        budget,
    };
    for layer in map.layers {
        reader.read_layer(layer, &Labels::default(), [0.0, 0.0], 1)?;
    }
    let layers = reader.layers;
    let mut notes = Vec::new();
    let area = match size {
        Some(size) => Area { first: [0, 0], size },
        None => {
            let area = extent(&layers).map_err(error)?;
            let [x, y] = area.first;
            notes.push(format!("the map is infinite: cell [0, 0] is the editor's tile [{x}, {y}]"));
            area
        }
    };
    if grid.isometric {
        notes.push("the map is isometric: each diamond is one square cell".to_owned());
    }
    Ok(Drawing { area, layers, notes, walls_are_stated: false })
}

/// Reads a map, tileset or template in whichever format it is.
fn parse<T: DeserializeOwned>(
    text: &Text,
    from_xml: fn(&Text) -> Result<T, ImportError>,
) -> Result<T, ImportError> {
    if text.is_xml() {
        return from_xml(text);
    }
    // Serde reads even an empty list as a struct whose fields all have defaults.
    text.whole_json(b"{[", limits::TILED_ELEMENTS)
}

/// The smallest area that holds every tile and object.
fn extent(layers: &[Layer]) -> Result<Area, Cause> {
    let mut low = [i32::MAX; 2];
    let mut high = [i32::MIN; 2];
    let mut include = |from: [i32; 2], to: [i32; 2]| {
        low = [0, 1].map(|axis| low[axis].min(from[axis]));
        high = [0, 1].map(|axis| high[axis].max(to[axis]));
    };
    for layer in layers {
        for (cell, _) in layer.patches.iter().flat_map(Patch::placed) {
            include(cell, cell.map(|along| along + 1));
        }
        for Figure { object, shapes } in &layer.figures {
            for point in shapes.iter().flat_map(|shape| &shape.points) {
                include(point.map(|at| at.floor() as i32), point.map(|at| at.ceil() as i32));
            }
            let cell = object.at.map(|along| along.floor() as i32);
            include(cell, cell.map(|along| along + 1));
        }
    }
    let [columns, rows] = [0, 1].map(|axis| high[axis].saturating_sub(low[axis]).max(0) as u64);
    Ok(Area { first: low, size: limits::level_size(columns, rows)? })
}

struct Reader<'a, 'b> {
    text: &'a Text,
    grid: Grid,
    infinite: bool,
    tilesets: Tilesets,
    library: Library<'a, 'b>,
    /// By global id, flips included.
    tiles: HashMap<u32, Rc<Tile>>,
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
        labels.set(&saved.properties);
        self.budget.labels.spend(labels.bytes()).map_err(error)?;
        let offset = [group_offset[0] + saved.offsetx, group_offset[1] + saved.offsety];
        let labels = Arc::new(labels);
        let mut layer = Layer { name: saved.name, labels: labels.clone(), ..Layer::default() };

        // An infinite map's empty layer has a size but no chunks.
        if let Some(data) = saved.data.filter(|data| !(self.infinite && data.is_empty())) {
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
        self.layers.push(layer);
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

    fn tile(&mut self, gid: u32) -> Result<Rc<Tile>, ImportError> {
        let error = |cause| self.text.error(cause);
        self.budget.work.spend(size_of::<Tile>()).map_err(error)?;
        if let Some(tile) = self.tiles.get(&gid) {
            return Ok(tile.clone());
        }
        let placed = self.library.tile(&self.tilesets, gid)?;
        let mut labels = placed.labels();
        labels.add(Facet::Class, placed.class());
        self.budget.labels.spend(labels.bytes()).map_err(error)?;
        let footprint = self.grid.footprint(&placed, self.budget).map_err(error)?;
        let tile = Rc::new(Tile { labels, footprint });
        self.tiles.insert(gid, tile.clone());
        Ok(tile)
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
        let figure = Instance { own, template, tile }.figure(layer, self.grid, offset, self.budget);
        figure.map_err(|cause| self.text.error_at(own.offset, cause))
    }
}
