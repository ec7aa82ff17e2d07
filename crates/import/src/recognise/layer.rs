//! Reads the things on one layer, without regard to the others.

use std::rc::Rc;

use super::marks::{
    SENSOR_TILE, SHAPED_TILE, described_as, named, says_it_blocks, unclear_mark, wall_mark,
};
use super::names::{Meaning, is_collision_name, is_wall_name, meaning, stem};
use super::{Doubt, DoubtKind, Reading, value_selector};
use crate::drawing::{Layer, LayerKind};
use crate::labels::{Facet, Labels};

/// What a layer brings to the reading of each thing on it.
pub(super) struct LayerFacts<'a> {
    layer: &'a Layer,
    pub(super) mark: Option<Rc<str>>,
    pub(super) says_it_blocks: Option<bool>,
    /// What its name says is on it, unless it is itself marked as wall.
    meaning: Option<Meaning>,
    /// An IntGrid value has a wall's name, so the layer's other values are not walls.
    has_wall_value: bool,
}

impl<'a> LayerFacts<'a> {
    pub(super) fn of(layer: &'a Layer) -> Self {
        let says_it_blocks = says_it_blocks(&layer.labels);
        let is_marked = |labels: &Labels, facet| labels.names_of(facet).any(is_wall_name);
        let is_wall = says_it_blocks == Some(true) || is_marked(&layer.labels, Facet::Class);
        // A collision layer's own name comes before that of a group called `Walls`.
        let mark = named(&layer.labels, is_collision_name).or_else(|| wall_mark(&layer.labels));
        Self {
            layer,
            mark: mark.map(Rc::from),
            says_it_blocks,
            meaning: meaning(&layer.name).filter(|_| !is_wall),
            has_wall_value: layer.contents().any(|labels| is_marked(labels, Facet::Value)),
        }
    }

    pub(super) fn read(&self) -> Vec<Reading> {
        let mut readings: Vec<_> = self.layer.contents().map(|it| self.read_one(it)).collect();
        match self.layer.kind {
            LayerKind::IntGrid => self.doubt_values(&mut readings),
            LayerKind::Tiles => self.doubt_emptied_layer(&mut readings),
            LayerKind::Objects => {}
        }
        readings
    }

    fn read_one(&self, labels: &Labels) -> Reading {
        let own_mark = wall_mark(labels);
        let inherited = self.mark.clone().filter(|_| !self.has_wall_value);
        let has = |name| labels.names_of(Facet::Tile).any(|found| found == name);
        let has_shapes = has(SHAPED_TILE);
        let own_word = says_it_blocks(labels);
        let is_open = own_word
            .map_or(self.says_it_blocks == Some(false) || has(SENSOR_TILE), |blocks| !blocks);
        if own_mark.is_none() && inherited.is_none() && !has_shapes {
            return match unclear_mark(labels).filter(|_| !is_open) {
                Some(term) => Reading::default().doubted(DoubtKind::UnclearProperty, Some(term)),
                None => Reading::default(),
            };
        } else if is_open {
            // Seen from the side, what is walkable is the solid ground.
            return match named(labels, |name| stem(name) == "walkable") {
                Some(term) => Reading::overruled().doubted(DoubtKind::MayBlock, Some(term)),
                None => Reading::overruled(),
            };
        }
        match (own_mark, inherited) {
            // A tileset serves many layers, so its word may not be meant for this one.
            (Some(mark), _) if self.says_it_blocks == Some(false) => match self.layer.kind {
                LayerKind::Objects => Reading::wall(mark),
                _ => Reading::wall(mark).doubted(DoubtKind::LayerSaysOpen, None),
            },
            (Some(mark), inherited) => Reading::wall(inherited.unwrap_or_else(|| mark.into())),
            (None, inherited) => self.overruled_by_name(labels, has_shapes).unwrap_or_else(|| {
                Reading::wall(inherited.unwrap_or_else(|| Facet::Tile.selector(SHAPED_TILE).into()))
            }),
        }
    }

    /// Ladders and coins have collision layers and shapes too, so that a game can feel them.
    fn overruled_by_name(&self, labels: &Labels, has_shapes: bool) -> Option<Reading> {
        let own = described_as(labels).map(|(meaning, term)| (meaning, Some(term)));
        let (kind, term) = match own.or(self.meaning.map(|meaning| (meaning, None)))? {
            (Meaning::Passable, term) => (DoubtKind::Passable, term),
            // Shapes are drawn on water to keep people out of it.
            (Meaning::Hazard, term) if !has_shapes => (DoubtKind::MayBlock, term),
            _ => return None,
        };
        Some(Reading::overruled().doubted(kind, term))
    }

    /// An IntGrid's values stand for different things, which may not all block.
    fn doubt_values(&self, readings: &mut [Reading]) {
        let has_several = self.layer.only_present(self.layer.contents()).nth(1).is_some();
        for (labels, reading) in self.layer.contents().zip(readings) {
            let meaning = described_as(labels).map(|(meaning, _)| meaning);
            let is_solid = matches!(meaning, Some(Meaning::Barrier | Meaning::Substance));
            let kind = if reading.wall.is_some() && !is_solid && has_several {
                DoubtKind::UnknownValue
            } else if reading.is_unmarked() && is_solid && self.mark.is_some() {
                DoubtKind::SolidValue
            } else {
                continue;
            };
            if !labels.names_of(Facet::Value).any(is_wall_name) {
                reading.doubt = Some(Doubt { kind, term: value_selector(labels) });
            }
        }
    }

    /// Some tilesets say `collides=false` of every tile, even of one that marks a collision layer.
    fn doubt_emptied_layer(&self, readings: &mut [Reading]) {
        let is_denied = |reading: &Reading| reading.is_overruled && reading.doubt.is_none();
        if self.mark.is_some()
            && self.says_it_blocks != Some(false)
            && readings.iter().all(is_denied)
        {
            readings.fill(Reading::overruled().doubted(DoubtKind::TilesSayOpen, None));
        }
    }
}
