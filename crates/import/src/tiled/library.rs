//! The tilesets, templates and classes of a map. Each file is read once, when it is first needed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::classes::{Classes, Owner};
use super::model::{Layer, Object, Template, Tileset};
use super::object::Templated;
use super::tile::{Colliders, ID_BITS, PlacedTile};
use super::{parse, tmx};
use crate::files::{Files, beside};
use crate::labels::{Facet, Labels};
use crate::limits::{self, Allowance};
use crate::recognise::is_sensor;
use crate::shape::Point;
use crate::{Cause, ImportError};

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

type LoadedTemplate = Rc<(Object, Tilesets)>;

pub(super) struct Library<'a, 'b> {
    files: &'a mut Files<'b>,
    pub(super) classes: Classes,
    pub(super) warnings: Vec<String>,
    /// The size of the map's cells, which a tile has if its tileset does not say.
    cell: Point,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, LoadedTemplate>,
    /// The templates of collision shapes, with None for one that could not be read.
    shape_templates: BTreeMap<PathBuf, Option<LoadedTemplate>>,
    /// By the address of a tileset, which lives as long as this does, and the tile's id.
    colliders: BTreeMap<(*const Tileset, u32), Rc<Colliders>>,
    collider_vertices: Allowance,
    collider_labels: Allowance,
}

impl<'a, 'b> Library<'a, 'b> {
    pub(super) fn new(files: &'a mut Files<'b>, cell: Point, warnings: Vec<String>) -> Self {
        Self {
            files,
            classes: Classes::default(),
            warnings,
            cell,
            tilesets: BTreeMap::new(),
            templates: BTreeMap::new(),
            shape_templates: BTreeMap::new(),
            colliders: BTreeMap::new(),
            collider_vertices: Allowance::new(limits::VERTICES, "vertices"),
            collider_labels: Allowance::new(limits::LABEL_BYTES, "bytes of names and properties"),
        }
    }

    /// A map opens in Tiled without its project, so a fault in that is only a warning.
    pub(super) fn read_project(&mut self, path: &Path) {
        match self.files.open(path).and_then(|text| Classes::of_project(&text)) {
            Ok(classes) => self.classes = classes,
            Err(error) => self.warnings.push(format!("class defaults are left out: {error}")),
        }
    }

    pub(super) fn template(&mut self, path: PathBuf) -> Result<LoadedTemplate, ImportError> {
        if let Some(template) = self.templates.get(&path) {
            return Ok(template.clone());
        }
        let text = self.files.open(&path)?;
        let Template { tileset, object } = parse(&text, tmx::template, &mut self.warnings)?;
        let template = Rc::new((object, Tilesets::new(&path, tileset)));
        self.templates.insert(path, template.clone());
        Ok(template)
    }

    pub(super) fn tile(
        &mut self,
        tilesets: &Tilesets,
        gid: u32,
    ) -> Result<PlacedTile, ImportError> {
        let id = gid & ID_BITS;
        let colliders = Rc::default();
        let Some((first, listed)) = tilesets.by_first_id.range(..=id).next_back() else {
            return Ok(PlacedTile { tileset: Rc::default(), id: id - 1, gid, colliders });
        };
        // `:/` names a tileset that is built into Tiled.
        let source = listed.source.as_ref().filter(|source| !source.starts_with(":/"));
        let external = source.map(|source| beside(&tilesets.path, source));
        let tileset = match &external {
            Some(path) => self.tileset(path)?,
            None => listed.clone(),
        };
        let mut tile = PlacedTile { tileset, id: id - first, gid, colliders };
        let Some(group) = tile.details().and_then(|details| details.objectgroup.as_ref()) else {
            return Ok(tile);
        };
        let key = (Rc::as_ptr(&tile.tileset), tile.id);
        if !self.colliders.contains_key(&key) {
            let file = external.unwrap_or_else(|| tilesets.path.clone());
            let colliders = self.read_colliders(&tile, group, &file);
            let colliders = colliders.map_err(|cause| ImportError { file, line: None, cause })?;
            self.colliders.insert(key, Rc::new(colliders));
        }
        tile.colliders = self.colliders[&key].clone();
        Ok(tile)
    }

    fn tileset(&mut self, path: &Path) -> Result<Rc<Tileset>, ImportError> {
        if let Some(tileset) = self.tilesets.get(path) {
            return Ok(tileset.clone());
        }
        let tileset = Rc::new(parse(&self.files.open(path)?, tmx::tileset, &mut self.warnings)?);
        self.tilesets.insert(path.to_owned(), tileset.clone());
        Ok(tileset)
    }

    /// `file` holds the tileset, and the shapes' templates are relative to it.
    fn read_colliders(
        &mut self,
        tile: &PlacedTile,
        group: &Layer,
        file: &Path,
    ) -> Result<Colliders, Cause> {
        let blank = Object::default();
        let mut blocking = Vec::new();
        let mut sensors = Vec::new();
        for own in &group.objects {
            let loaded = own.template.as_ref().and_then(|it| self.shape_template(beside(file, it)));
            let template = loaded.as_deref().map_or(&blank, |(object, _)| object);
            let collider = Templated { own, template };
            let Some(outline) = tile.outline_of(collider, self.cell) else { continue };
            self.collider_vertices.spend(outline.points.len())?;
            let mut labels = Labels::default();
            labels.add(Facet::Class, collider.class());
            labels.add(Facet::Name, collider.name());
            let properties = [&group.properties, &template.properties, &own.properties];
            self.classes.describe(&mut labels, collider.class(), Owner::Object, properties);
            self.collider_labels.spend(labels.bytes())?;
            if is_sensor(&labels) { &mut sensors } else { &mut blocking }.push(outline);
        }
        let are_sensors = blocking.is_empty() && !sensors.is_empty();
        Ok(Colliders { shapes: if are_sensors { sensors } else { blocking }, are_sensors })
    }

    /// The level can do without one shape, so a template that cannot be read is only a warning.
    fn shape_template(&mut self, path: PathBuf) -> Option<LoadedTemplate> {
        if let Some(known) = self.shape_templates.get(&path) {
            return known.clone();
        }
        let template = self.template(path.clone()).map_err(|error| {
            self.warnings.push(format!("a tile's collision shape lacks its template: {error}"));
        });
        self.shape_templates.entry(path).or_insert(template.ok()).clone()
    }
}
