//! What the labels of one layer, tile or object say about blocking.

use super::names::{self, Meaning, is_misspelt_wall_name, is_wall_name, stem};
use crate::labels::{Facet, Labels, Property, same};

/// The name under [`Facet::Tile`] of every tile that has collision shapes.
pub(crate) const SHAPED_TILE: &str = "shapes";
/// The same for a tile whose shapes all say that they do not block.
pub(crate) const SENSOR_TILE: &str = "sensors";

/// Properties that are true of a shape that only detects, even if it also `collides`.
const SENSOR_STEMS: [&str; 2] = ["sensor", "trigger"];
/// Properties that are true of what does not block.
const OPEN_STEMS: [&str; 6] =
    ["passable", "walkable", "nocollision", "nocollide", "nonsolid", "notsolid"];
/// Properties besides wall names that are false of what does not block.
const BLOCKING_STEMS: [&str; 6] =
    ["block", "blocked", "blocking", "impassable", "hascollision", "cancollide"];

/// Between properties that are set in one place, the later of these wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Open,
    Blocks,
    Sensor,
}

fn flag(value: &str) -> Option<bool> {
    let is_any = |words: &[&str]| words.iter().any(|word| same(value, word));
    if is_any(&["true", "1", "yes"]) {
        Some(true)
    } else {
        is_any(&["false", "0", "no", "none", "off"]).then_some(false)
    }
}

fn claim(key: &str, value: &str) -> Option<Claim> {
    let is_true = flag(value)?;
    let stem = stem(key);
    if is_wall_name(key) {
        Some(if is_true { Claim::Blocks } else { Claim::Open })
    } else if value.trim().parse::<u8>().is_ok() && stem != "sensor" {
        // `trigger=1` and `block=0` may well be counting.
        None
    } else if is_true && SENSOR_STEMS.contains(&&*stem) {
        Some(Claim::Sensor)
    } else {
        let stems = if is_true { OPEN_STEMS } else { BLOCKING_STEMS };
        stems.contains(&&*stem).then_some(Claim::Open)
    }
}

/// Whether it blocks, if its properties say so outright. Its own beat those that it inherits.
pub(crate) fn says_it_blocks(labels: &Labels) -> Option<bool> {
    strongest_claim(labels.properties())
}

/// The same in a mesh, where what is `walkable` is ground, and blocks.
pub(crate) fn says_its_faces_block(labels: &Labels) -> Option<bool> {
    strongest_claim(labels.properties().filter(|(key, _)| stem(key) != "walkable"))
}

fn strongest_claim<'a>(properties: impl Iterator<Item = (&'a str, &'a Property)>) -> Option<bool> {
    let claims = properties
        .filter_map(|(key, property)| Some((property.precedence, claim(key, &property.value)?)));
    claims.max().map(|(_, claim)| claim == Claim::Blocks)
}

/// Whether one of a tile's collision shapes is there only to detect.
pub(crate) fn is_sensor(labels: &Labels) -> bool {
    let is_named_so = || labels.names.iter().any(|(_, name)| SENSOR_STEMS.contains(&&*stem(name)));
    says_it_blocks(labels).map_or_else(is_named_so, |blocks| !blocks)
}

/// The selector of the first name that passes a test.
pub(super) fn named(labels: &Labels, test: impl Fn(&str) -> bool) -> Option<String> {
    let (facet, name) = labels.all_names().find(|(facet, name)| facet.is_bare() && test(name))?;
    Some(facet.selector(name))
}

/// The selector by which these labels mark a wall, if they do. Collision shapes are not counted.
pub(super) fn wall_mark(labels: &Labels) -> Option<String> {
    named(labels, is_wall_name).or_else(|| property(labels, marks_wall))
}

/// Whether a property marks a wall.
pub(crate) fn marks_wall(key: &str, value: &str) -> bool {
    is_wall_name(key) && flag(value) == Some(true) || same(key, "bodyType") && same(value, "static")
}

/// The selector of a property that may be meant to mark a wall: `colides=true`, `solid=ture`.
pub(super) fn unclear_mark(labels: &Labels) -> Option<String> {
    property(labels, |key, value| match flag(value) {
        Some(is_true) => is_true && is_misspelt_wall_name(key),
        None => is_wall_name(key),
    })
}

fn property(labels: &Labels, test: impl Fn(&str, &str) -> bool) -> Option<String> {
    let (key, found) = labels.properties().find(|(key, found)| test(key, &found.value))?;
    Some(format!("{key}={}", found.value))
}

/// What its names say that it is, with the selector of the one that says so.
pub(super) fn described_as(labels: &Labels) -> Option<(Meaning, String)> {
    labels.all_names().find_map(|(facet, name)| {
        let meaning = match facet {
            Facet::Value | Facet::Class | Facet::Name => names::meaning(name),
            Facet::Property => names::property_meaning(name),
            _ => None,
        };
        Some((meaning?, facet.selector(name)))
    })
}
