//! The points of an entity, in the order in which LDtk joins them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::model::{Entity, EntityDefinition, Field};
use crate::shape::Point;

#[derive(Default)]
pub(super) struct Path {
    /// In the pixels of the entity's layer.
    pub(super) points: Vec<Point>,
    pub(super) starts_at_entity: bool,
    pub(super) is_loop: bool,
}

/// The fields that are drawn as paths, by entity and field: each with its entity, and whether it
/// loops. Other fields of points are drawn as stars or dots, and have no start.
pub(super) struct Paths<'a>(BTreeMap<(&'a str, &'a str), (&'a EntityDefinition, bool)>);

impl<'a> Paths<'a> {
    pub(super) fn new(entities: &'a [EntityDefinition]) -> Self {
        let mut paths = BTreeMap::new();
        for entity in entities {
            for field in &entity.field_defs {
                let is_loop = field.editor_display_mode == "PointPathLoop";
                if is_loop || field.editor_display_mode == "PointPath" {
                    paths.insert((&*entity.identifier, &*field.identifier), (entity, is_loop));
                }
            }
        }
        Self(paths)
    }

    /// The entity's first list of points, or else its single points. `side` is its layer's grid.
    pub(super) fn of(&self, entity: &Entity, side: f64) -> Path {
        let centre = |square: Point| square.map(|along| (along + 0.5) * side);
        let point = |value: &Value| Some(centre([value["cx"].as_f64()?, value["cy"].as_f64()?]));
        let list = |field: &Field| -> Vec<_> {
            field.value.0.as_array().into_iter().flatten().filter_map(point).collect()
        };
        let fields = entity.field_instances.iter();
        let mut lists = fields.clone().map(|field| (field, list(field)));
        let Some((field, mut points)) = lists.find(|(_, points)| !points.is_empty()) else {
            let points = fields.filter_map(|field| point(&field.value.0)).collect();
            return Path { points, ..Path::default() };
        };
        let Some(&(definition, is_loop)) = self.0.get(&(&entity.identifier, &field.identifier))
        else {
            return Path { points, ..Path::default() };
        };
        let start = start(entity, definition, side);
        let starts_at_entity = points[0] != start;
        if starts_at_entity {
            points.insert(0, start);
        }
        Path { points, starts_at_entity, is_loop }
    }
}

/// The middle of the square that holds its pivot, or its own middle along an axis that can stretch.
fn start(entity: &Entity, definition: &EntityDefinition, side: f64) -> Point {
    let pivot = entity.pivot.unwrap_or([0.0, 0.0]);
    let size = [entity.width, entity.height];
    let stretches = [definition.resizable_x, definition.resizable_y];
    [0, 1].map(|axis| {
        if stretches[axis] {
            return entity.px[axis] + (0.5 - pivot[axis]) * size[axis].unwrap_or(side);
        }
        // A pivot on the far edge lies on the line between two squares, and belongs to the first.
        let pixel = entity.px[axis] - if pivot[axis] == 1.0 { 1.0 } else { 0.0 };
        ((pixel / side).floor() + 0.5) * side
    })
}
