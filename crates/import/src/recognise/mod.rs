//! The usual ways of marking walls, and the doubts that they leave.

mod layer;
mod marks;
mod names;
mod unmarked;
mod walls_line;
mod warnings;

use std::rc::Rc;

use earwitness_text::{counted, quote};

use self::layer::LayerFacts;
pub(crate) use self::marks::{
    SENSOR_TILE, SHAPED_TILE, is_sensor, marks_wall, says_its_faces_block,
};
use self::marks::{says_it_blocks, wall_mark};
pub(crate) use self::names::is_wall_name;
use self::names::{
    Meaning, hints_at_walls, is_collision_name, may_stand_for_collisions, meaning, stem,
};
pub(crate) use self::warnings::warnings;
use crate::drawing::{Layer, LayerKind};
use crate::error::list;
use crate::labels::{Facet, Labels};

/// What is made of one tile, IntGrid value or object.
#[derive(Clone, Default)]
pub(crate) struct Reading {
    /// The selector by which it is wall, if it is.
    pub(crate) wall: Option<Rc<str>>,
    /// It has a wall's mark, which something else overrules.
    pub(crate) is_overruled: bool,
    pub(crate) doubt: Option<Doubt>,
}

#[derive(Clone)]
pub(crate) struct Doubt {
    kind: DoubtKind,
    /// What selects the thing within its layer, unless the doubt is about the whole layer.
    term: Option<String>,
}

/// Why a reading may be wrong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DoubtKind {
    // Taken as wall.
    NamedLikeBarrier,
    UnknownValue,
    MayBeArt,
    LayerSaysOpen,
    // Not taken as wall.
    Art,
    Passable,
    MayBlock,
    TilesSayOpen,
    SolidValue,
    UnclearProperty,
    UnmarkedLayer,
}

impl Reading {
    fn wall(mark: impl Into<Rc<str>>) -> Self {
        Self { wall: Some(mark.into()), ..Self::default() }
    }

    fn overruled() -> Self {
        Self { is_overruled: true, ..Self::default() }
    }

    fn doubted(self, kind: DoubtKind, term: Option<String>) -> Self {
        Self { doubt: Some(Doubt { kind, term }), ..self }
    }

    fn is_unmarked(&self) -> bool {
        self.wall.is_none() && !self.is_overruled
    }

    fn is_wall_by_shapes(&self) -> bool {
        self.wall.as_deref() == Some(&Facet::Tile.selector(SHAPED_TILE))
    }
}

/// For each layer, a reading of each of its contents.
pub(crate) fn read(layers: &[Layer]) -> Vec<Vec<Reading>> {
    let mut readings: Vec<_> = layers.iter().map(|layer| LayerFacts::of(layer).read()).collect();
    let is_certain = has_collision_layer(layers, &readings);
    let has_stand_in = layers.iter().zip(&readings).any(|(layer, readings)| {
        may_stand_for_collisions(&layer.name)
            && layer.only_present(readings).any(|reading| reading.wall.is_some())
    });
    if is_certain || has_stand_in {
        for (layer, readings) in layers.iter().zip(&mut readings) {
            defer_to_collisions(layer, readings, is_certain);
        }
    }
    if present(layers, &readings).all(|reading| reading.wall.is_none()) {
        take_barriers_in_place_of_pickups(layers, &mut readings);
    }
    readings
}

/// The readings of the things that fill any cell.
fn present<'a>(
    layers: &'a [Layer],
    readings: &'a [Vec<Reading>],
) -> impl Iterator<Item = &'a Reading> {
    layers.iter().zip(readings).flat_map(|(layer, readings)| layer.only_present(readings))
}

/// Whether any wall comes from a layer or an IntGrid value that is named for collisions.
fn has_collision_layer(layers: &[Layer], readings: &[Vec<Reading>]) -> bool {
    let is_named_so = |labels: &Labels| labels.names.iter().any(|it| is_collision_name(&it.1));
    layers.iter().zip(readings).any(|(layer, readings)| {
        let is_layer = is_named_so(&layer.labels);
        layer.only_present(layer.contents().zip(readings)).any(|(labels, reading)| {
            let is_value = || layer.kind == LayerKind::IntGrid && is_named_so(labels);
            reading.wall.is_some() && (is_layer || is_value())
        })
    })
}

/// Beside a collision layer, a tile layer that is only named `walls` is the picture of them. An
/// IntGrid of that name, or a layer of `obstacles`, may be. So may any, if the collision layer is not certain.
fn defer_to_collisions(layer: &Layer, readings: &mut [Reading], is_certain: bool) {
    let mut facts = LayerFacts::of(layer);
    let marks: Vec<_> = layer.labels.names.iter().filter(|(_, name)| is_wall_name(name)).collect();
    let is_marked_otherwise = facts.says_it_blocks.is_some()
        || marks.iter().any(|(facet, name)| *facet != Facet::Layer || is_collision_name(name));
    if layer.kind == LayerKind::Objects || marks.is_empty() || is_marked_otherwise {
        return;
    }
    let is_art = is_certain
        && layer.kind == LayerKind::Tiles
        && marks.iter().all(|(_, name)| stem(name) == "wall");
    facts.mark = None;
    for (reading, alone) in readings.iter_mut().zip(facts.read()) {
        if reading.wall.is_none() {
            continue;
        }
        *reading = match (alone.wall.is_some(), is_art) {
            (true, _) => alone,
            (false, true) => Reading::overruled().doubted(DoubtKind::Art, None),
            (false, false) => reading.clone().doubted(DoubtKind::MayBeArt, None),
        };
    }
}

/// Where the only marks are on coins and the like, layers such as `Platforms` are the best guess.
fn take_barriers_in_place_of_pickups(layers: &[Layer], readings: &mut [Vec<Reading>]) {
    let is_passable =
        |reading: &Reading| reading.doubt.as_ref().is_some_and(|it| it.kind == DoubtKind::Passable);
    if !present(layers, readings).any(is_passable) {
        return;
    }
    for (layer, readings) in layers.iter().zip(readings) {
        if meaning(&layer.name) == Some(Meaning::Barrier) && says_it_blocks(&layer.labels).is_none()
        {
            let guess = Reading::wall(Facet::Layer.selector(layer.name.trim()))
                .doubted(DoubtKind::NamedLikeBarrier, None);
            let things = layer.contents().zip(readings);
            for (_, reading) in
                things.filter(|(labels, it)| it.is_unmarked() && says_it_blocks(labels).is_none())
            {
                *reading = guess.clone();
            }
        }
    }
}

/// The selector of an IntGrid value: by its own name if it has one, and otherwise by its number.
fn value_selector(labels: &Labels) -> Option<String> {
    labels.names_of(Facet::Value).next().map(|name| Facet::Value.selector(name))
}

/// Notes on what is not wall, though a designer may have expected it to be.
pub(crate) fn notes(layers: &[Layer], readings: &[Vec<Reading>]) -> Vec<String> {
    let mut passed_over = Vec::new();
    let mut notes = Vec::new();
    for (layer, readings) in layers.iter().zip(readings) {
        let is_marked = wall_mark(&layer.labels).is_some();
        let open = layer.contents().zip(readings).filter(|(_, reading)| reading.wall.is_none());
        let values = open.filter_map(|(labels, _)| value_selector(labels));
        passed_over.extend(values.filter(|value| is_marked || hints_at_walls(value)));
        let overruled = layer.only_present(readings).filter(|it| it.is_overruled).count();
        let has_none = !readings.is_empty() && readings.iter().all(|it| it.wall.is_none());
        if has_none && (overruled > 0 || hints_at_walls(&layer.name)) {
            passed_over.push(Facet::Layer.selector(&layer.name));
        } else if overruled > 0 && layer.kind != LayerKind::IntGrid {
            let noun = if layer.kind == LayerKind::Objects { "object" } else { "different tile" };
            notes.push(format!(
                "open by name or by property: {} in layer {}",
                counted(overruled, noun),
                quote(&layer.name)
            ));
        }
    }
    if !passed_over.is_empty() {
        notes.push(format!("not taken as wall: {}", list(&passed_over)));
    }
    notes
}
