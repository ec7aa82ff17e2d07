//! An LDtk level's IntGrid, tile and entity layers. Auto-layer tiles only dress an IntGrid.

use std::collections::BTreeMap;

use super::model::{self, Definitions, Entity, LayerDefinition, Level};
use super::path::Paths;
use crate::drawing::{Drawing, Figure, Layer, LayerKind, Patch, Tile};
use crate::json::plain;
use crate::labels::{Facet, Labels, Properties, same};
use crate::limits::{self, Budget};
use crate::shape::{Area, Point, Shape, middle, settle, span};
use crate::{Cause, Object};

impl model::Layer {
    pub(super) fn layer_kind(&self) -> LayerKind {
        match &*self.kind {
            "IntGrid" => LayerKind::IntGrid,
            _ if self.kind == "Tiles" || !self.grid_tiles.is_empty() => LayerKind::Tiles,
            _ => LayerKind::Objects,
        }
    }
}

pub(super) struct Reader<'a> {
    layers: BTreeMap<i64, &'a LayerDefinition>,
    tilesets: BTreeMap<i64, &'a model::Tileset>,
    paths: Paths<'a>,
    cell_pixels: f64,
    budget: &'a mut Budget,
}

impl<'a> Reader<'a> {
    /// The level in cells of so many pixels.
    pub(super) fn draw(
        definitions: &'a Definitions,
        level: &Level,
        saved: &[model::Layer],
        pixels: u32,
        budget: &'a mut Budget,
    ) -> Result<Drawing, Cause> {
        let mut reader = Self {
            layers: definitions.layers.iter().map(|layer| (layer.uid, layer)).collect(),
            tilesets: definitions.tilesets.iter().map(|tileset| (tileset.uid, tileset)).collect(),
            paths: Paths::new(&definitions.entities),
            cell_pixels: pixels.into(),
            budget,
        };
        let [columns, rows] = [level.px_wid, level.px_hei].map(|side| side.div_ceil(pixels).into());
        let area = Area { first: [0, 0], size: limits::level_size(columns, rows)? };
        // LDtk lists layers from the top down.
        let layers = saved.iter().rev().map(|layer| {
            reader.layer(layer).map_err(|cause| cause.within("layer", &layer.identifier))
        });
        Ok(Drawing {
            area: Some(area),
            layers: layers.collect::<Result<_, _>>()?,
            notes: Vec::new(),
            warnings: Vec::new(),
            walls_are_stated: false,
        })
    }

    fn definition(&self, layer: &model::Layer) -> Option<&'a LayerDefinition> {
        self.layers.get(&layer.layer_def_uid?).copied()
    }

    fn layer(&mut self, saved: &model::Layer) -> Result<Layer, Cause> {
        let mut labels = Labels::default();
        labels.add(Facet::Layer, &saved.identifier);
        let mut layer = Layer::new(saved.identifier.clone(), saved.layer_kind(), labels);
        if layer.kind == LayerKind::IntGrid {
            self.int_grid(saved, &mut layer)?;
        } else {
            self.tiles(saved, &mut layer)?;
        }
        for entity in &saved.entity_instances {
            layer.figures.push(self.entity(entity, saved, &layer)?);
        }
        Ok(layer.finished())
    }

    /// A pixel of a layer, in cells.
    fn to_cells(&self, layer: &model::Layer, [x, y]: Point) -> Point {
        [x + layer.offset_x, y + layer.offset_y].map(|pixels| pixels / self.cell_pixels)
    }

    /// Adds to the palette, and returns what a patch holds for the new tile.
    fn add_tile(&mut self, layer: &mut Layer, labels: Labels) -> Result<u32, Cause> {
        self.budget.labels.spend(labels.bytes())?;
        layer.palette.push(Tile::one_cell(labels));
        Ok(layer.palette.len() as u32)
    }

    /// One square of a layer's own grid, which may be finer or coarser than the level's.
    fn square(&mut self, layer: &model::Layer, corner: Point, tile: u32) -> Result<Patch, Cause> {
        const TILES_IN_A_PATCH_HEADER: usize = 16;
        let side = f64::from(layer.grid_size.get());
        let from = settle(self.to_cells(layer, corner))?;
        let to = settle(self.to_cells(layer, corner.map(|pixels| pixels + side)))?;
        let [columns, rows] = [0, 1].map(|axis| span(from[axis], to[axis]));
        let count = columns.len().saturating_mul(rows.len());
        self.budget.tiles.spend(count.max(TILES_IN_A_PATCH_HEADER))?;
        let first = [columns.start, rows.start];
        Ok(Patch { first, columns: columns.len() as u32, tiles: vec![tile; count] })
    }

    fn int_grid(&mut self, saved: &model::Layer, layer: &mut Layer) -> Result<(), Cause> {
        let mut places = self.define_values(saved, layer)?;
        let mut tiles = self.values(saved)?;
        for value in tiles.iter_mut().filter(|value| **value != 0) {
            if !places.contains_key(value) {
                places.insert(*value, self.add_tile(layer, value_labels(*value, [None, None]))?);
            }
            *value = places[value];
        }
        let side = f64::from(saved.grid_size.get());
        let mut patch = Patch { first: [0, 0], columns: saved.columns, tiles };
        if side == self.cell_pixels {
            patch.first = self.square(saved, [0.0, 0.0], 0)?.first;
            layer.patches.push(patch);
            return Ok(());
        }
        for (cell, index) in patch.placed() {
            let corner = cell.map(|along| f64::from(along) * side);
            layer.patches.push(self.square(saved, corner, index as u32 + 1)?);
        }
        Ok(())
    }

    /// Puts every value that the project defines in the palette, so that one set of selectors
    /// serves all its levels, whichever values each uses.
    fn define_values(
        &mut self,
        saved: &model::Layer,
        layer: &mut Layer,
    ) -> Result<BTreeMap<u32, u32>, Cause> {
        let mut places = BTreeMap::new();
        let Some(definition) = self.definition(saved) else { return Ok(places) };
        let groups = &definition.int_grid_values_groups;
        for (defined, place) in definition.int_grid_values.iter().zip(1..) {
            self.budget.work.spend(groups.len())?;
            let group = groups.iter().find(|group| Some(group.uid) == defined.group_uid);
            let names = [defined.identifier.as_ref(), group.and_then(|g| g.identifier.as_ref())];
            let value = defined.value.unwrap_or(place);
            places.insert(value, self.add_tile(layer, value_labels(value, names))?);
        }
        Ok(places)
    }

    fn values(&mut self, saved: &model::Layer) -> Result<Vec<u32>, Cause> {
        let count = (saved.columns as usize).saturating_mul(saved.rows as usize);
        self.budget.tiles.spend(count)?;
        if let Some(values) = &saved.int_grid_csv {
            let fault = format!("`intGridCsv` has {} values for {count} cells", values.len());
            return (values.len() == count).then(|| values.clone()).ok_or(Cause::Malformed(fault));
        }
        let mut values = vec![0; count];
        for cell in &saved.int_grid {
            let fault = || Cause::Malformed(format!("cell {} is outside it", cell.coord_id));
            *values.get_mut(cell.coord_id).ok_or_else(fault)? =
                u32::try_from(cell.v).map_or(0, |value| value + 1);
        }
        Ok(values)
    }

    fn tiles(&mut self, saved: &model::Layer, layer: &mut Layer) -> Result<(), Cause> {
        let tileset = saved.tileset_uid.and_then(|uid| self.tilesets.get(&uid).copied());
        let mut places = BTreeMap::new();
        for tile in &saved.grid_tiles {
            let place = match places.get(&tile.t) {
                Some(place) => *place,
                None => {
                    let labels = self.tile_labels(tileset, tile.t)?;
                    self.add_tile(layer, labels)?
                }
            };
            places.insert(tile.t, place);
            layer.patches.push(self.square(saved, tile.px, place)?);
        }
        Ok(())
    }

    fn tile_labels(&mut self, tileset: Option<&model::Tileset>, id: u32) -> Result<Labels, Cause> {
        let mut labels = Labels::default();
        labels.add(Facet::Tile, &id.to_string());
        let Some(tileset) = tileset else { return Ok(labels) };
        labels.add(Facet::Tileset, &tileset.identifier);
        for tag in &tileset.enum_tags {
            self.budget.work.spend(tag.tile_ids.len() + 1)?;
            if tag.tile_ids.contains(&id) {
                labels.add(Facet::Class, &tag.enum_value_id);
                labels.add(Facet::Tile, &tag.enum_value_id);
            }
        }
        Ok(labels)
    }

    fn entity(
        &mut self,
        entity: &Entity,
        saved: &model::Layer,
        layer: &Layer,
    ) -> Result<Figure, Cause> {
        self.budget.objects.spend(1)?;
        let mut object = describe(entity, layer);
        self.budget.labels.spend(object.labels.bytes() * 2 + layer.name.len())?;
        let side = f64::from(saved.grid_size.get());
        let size = [entity.width, entity.height].map(|pixels| pixels.unwrap_or(side));
        let pivot = entity.pivot.unwrap_or([0.0, 0.0]);
        let corner = [0, 1].map(|axis| entity.px[axis] - pivot[axis] * size[axis]);
        let from = self.to_cells(saved, corner);
        let size = size.map(|side| side / self.cell_pixels);
        let shape = Shape::rectangle(from, size).to_cells(self.budget, |point| point)?;
        object.at = middle(&shape.points);

        let path = self.paths.of(entity, side);
        self.budget.vertices.spend(path.points.len())?;
        for point in path.points {
            object.points.push(settle(self.to_cells(saved, point))?);
        }
        object.starts_at_entity = path.starts_at_entity;
        object.closed = path.is_loop;
        Ok(Figure { object, shapes: vec![shape] })
    }
}

fn value_labels(value: u32, names: [Option<&String>; 2]) -> Labels {
    let mut labels = Labels::default();
    for name in names.into_iter().flatten().chain([&value.to_string()]) {
        labels.add(Facet::Value, name);
    }
    labels
}

fn describe(entity: &Entity, layer: &Layer) -> Object {
    let mut properties = Properties::new();
    for field in &entity.field_instances {
        let value = field.value.0.get("entityIid").unwrap_or(&field.value.0);
        properties.insert(field.identifier.clone(), plain(value));
    }
    let named = properties.iter().find(|(key, name)| same(key, "name") && !name.is_empty());
    let name = named.map_or(&entity.identifier, |(_, name)| name).clone();
    let mut labels = Labels::default();
    labels.set(&properties);
    labels.add(Facet::Name, &name);
    labels.add(Facet::Id, &entity.iid);
    for class in [&entity.identifier].into_iter().chain(&entity.tags) {
        labels.add(Facet::Class, class);
    }
    Object {
        name,
        class: entity.identifier.clone(),
        layer: layer.name.clone(),
        id: entity.iid.clone(),
        properties,
        labels,
        layer_labels: layer.labels.clone(),
        ..Object::default()
    }
}
