//! A Tiled object, with what it takes from its template and its tile.

use super::geometry::{Grid, colliders, rotate};
use super::library::PlacedTile;
use super::model::Object;
use crate::Cause;
use crate::drawing::{Figure, Layer};
use crate::labels::Facet;
use crate::limits::Budget;
use crate::shape::{Point, Shape, middle, settle};

pub(super) struct Instance<'a> {
    pub(super) own: &'a Object,
    /// Blank if it has none.
    pub(super) template: &'a Object,
    pub(super) tile: Option<PlacedTile>,
}

impl Instance<'_> {
    /// `offset` is the layer's, in pixels on the screen.
    pub(super) fn figure(
        &self,
        layer: &Layer,
        grid: Grid,
        offset: Point,
        budget: &mut Budget,
    ) -> Result<Figure, Cause> {
        budget.objects.spend(1)?;
        let mut object = self.describe(layer);
        budget.labels.spend(object.labels.bytes() * 2 + layer.name.len())?;
        let origin = grid.object_to_screen([self.own.x, self.own.y]);
        let rotation = self.own.rotation.or(self.template.rotation).unwrap_or(0.0);
        let place = |point| {
            let turned = rotate(point, rotation);
            grid.screen_to_cells([0, 1].map(|axis| offset[axis] + origin[axis] + turned[axis]))
        };
        let mut size = self.own.size(self.template);
        let mut shapes = Vec::new();
        let form = if self.own.has_vertices() || self.own.ellipse || self.own.template.is_none() {
            self.own
        } else {
            self.template
        };
        let outline = if let Some(tile) = &self.tile {
            let image = tile.size(grid.tile);
            size = if size == [0.0, 0.0] { image } else { size };
            let (corner, size) = grid.tile_box(tile, size);
            budget.work.spend(tile.colliders().len())?;
            if !grid.isometric {
                shapes = colliders(tile, image, budget, |[x, y]| {
                    place([corner[0] + x * size[0], corner[1] + y * size[1]])
                })?;
            }
            grid.ground((corner, size)).to_cells(budget, place)?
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

    fn describe(&self, layer: &Layer) -> crate::Object {
        let Self { own, template, tile } = self;
        let classes = [&own.class, &own.r#type, &template.class, &template.r#type];
        let class = classes.into_iter().flatten().map(String::as_str).find(|name| !name.is_empty());
        let class = class.or(tile.as_ref().map(PlacedTile::class)).unwrap_or("").to_owned();
        let name = own.name.as_ref().or(template.name.as_ref()).cloned().unwrap_or_default();
        let id = own.id.map(|id| id.to_string()).unwrap_or_default();
        let mut labels = tile.as_ref().map(PlacedTile::labels).unwrap_or_default();
        labels.add(Facet::Name, &name);
        labels.add(Facet::Class, &class);
        labels.add(Facet::Id, &id);
        labels.set(&template.properties);
        labels.set(&own.properties);
        crate::Object {
            name,
            class,
            id,
            layer: layer.name.clone(),
            properties: labels.properties.clone(),
            labels,
            layer_labels: layer.labels.clone(),
            ..Default::default()
        }
    }
}
