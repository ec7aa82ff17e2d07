//! A Tiled object, with what it takes from its template and its tile.

use super::classes::{Classes, Owner};
use super::geometry::{Grid, rotate};
use super::model::Object;
use super::picture::Picture;
use super::tile::PlacedTile;
use crate::Cause;
use crate::drawing::{Figure, Layer};
use crate::labels::Facet;
use crate::limits::Budget;
use crate::shape::{Point, Shape, middle, settle};

/// An object of a map or of a tile's collision shapes, with its template.
#[derive(Clone, Copy)]
pub(super) struct Templated<'a> {
    pub(super) own: &'a Object,
    /// Blank if it has none.
    pub(super) template: &'a Object,
}

impl<'a> Templated<'a> {
    /// The one that says what kind of shape it is.
    pub(super) fn form(self) -> &'a Object {
        let own = self.own;
        let has_form = own.has_vertices() || own.ellipse || own.capsule;
        if has_form || own.template.is_none() { own } else { self.template }
    }

    pub(super) fn size(self) -> Point {
        let Self { own, template } = self;
        [own.width.or(template.width), own.height.or(template.height)].map(|it| it.unwrap_or(0.0))
    }

    pub(super) fn rotation(self) -> f64 {
        self.own.rotation.or(self.template.rotation).unwrap_or(0.0)
    }

    pub(super) fn name(self) -> &'a str {
        self.own.name.as_deref().or(self.template.name.as_deref()).unwrap_or("")
    }

    pub(super) fn class(self) -> &'a str {
        let Self { own, template } = self;
        let classes = [&own.class, &own.r#type, &template.class, &template.r#type];
        classes.into_iter().flatten().find(|name| !name.is_empty()).map_or("", String::as_str)
    }
}

pub(super) struct Instance<'a> {
    pub(super) saved: Templated<'a>,
    pub(super) tile: Option<PlacedTile>,
}

impl Instance<'_> {
    /// `offset` is the layer's, in pixels on the screen.
    pub(super) fn figure(
        &self,
        mut object: crate::Object,
        grid: Grid,
        offset: Point,
        budget: &mut Budget,
    ) -> Result<Figure, Cause> {
        budget.objects.spend(1)?;
        budget.labels.spend(object.labels.bytes() * 2 + object.layer.len())?;
        let origin = grid.object_to_screen([self.saved.own.x, self.saved.own.y]);
        let rotation = self.saved.rotation();
        let place = |point| {
            let turned = rotate(point, rotation);
            grid.screen_to_cells([0, 1].map(|axis| offset[axis] + origin[axis] + turned[axis]))
        };
        let size = self.saved.size();
        let form = self.saved.form();
        let mut shapes = Vec::new();
        let outline = if let Some(tile) = &self.tile {
            let picture = Picture::of_object(tile, grid, size);
            shapes = picture.shapes(budget, place)?;
            picture.ground().to_cells(budget, place)?
        } else if let Some(outline) = form.outline(size) {
            outline.to_cells(budget, |point| place(grid.object_to_screen(point)))?
        } else {
            Shape { points: Vec::new(), closed: false }
        };
        let is_point = outline.points.is_empty();
        object.at = if is_point { settle(place([0.0, 0.0]))? } else { middle(&outline.points) };
        if form.has_vertices() {
            object.points = outline.points.clone();
            object.closed = outline.closed;
        }
        if shapes.is_empty() && !is_point && form.text.is_none() {
            shapes.push(outline);
        }
        Ok(Figure { object, shapes })
    }

    /// All but its place.
    pub(super) fn describe(&self, layer: &Layer, classes: &mut Classes) -> crate::Object {
        let Templated { own, template } = self.saved;
        let tile = self.tile.as_ref();
        let (class, owner) = match (self.saved.class(), tile) {
            ("", Some(tile)) => (tile.class().to_owned(), Owner::TileObject),
            (class, _) => (class.to_owned(), Owner::Object),
        };
        let name = self.saved.name().to_owned();
        let id = own.id.map(|id| id.to_string()).unwrap_or_default();
        let mut labels = tile.map(PlacedTile::names).unwrap_or_default();
        labels.add(Facet::Name, &name);
        labels.add(Facet::Class, &class);
        labels.add(Facet::Id, &id);
        let inherited = tile.into_iter().flat_map(PlacedTile::properties);
        let properties = inherited.chain([&template.properties, &own.properties]);
        classes.describe(&mut labels, &class, owner, properties);
        crate::Object {
            name,
            class,
            id,
            layer: layer.name.clone(),
            properties: labels.to_properties(),
            labels,
            layer_labels: layer.labels.clone(),
            ..Default::default()
        }
    }
}
