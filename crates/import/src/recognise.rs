//! The usual ways of marking walls.

use crate::labels::{Facet, Labels, same};

const WALL_WORDS: [&str; 7] =
    ["wall", "collision", "collide", "collider", "collidable", "solid", "obstacle"];

/// The name under [`Facet::Tile`] of every tile that has collision shapes.
pub(crate) const SHAPED_TILE: &str = "shapes";

/// Whether this is a wall word, perhaps plural or numbered: `Walls`, `collision_layer 2`, `isSolid`.
pub(crate) fn is_wall_name(name: &str) -> bool {
    let letters = name.chars().filter(|character| character.is_alphabetic()).take(24);
    let letters = letters.collect::<String>().to_ascii_lowercase();
    let word = letters.strip_prefix("is").unwrap_or(&letters);
    let word = word.strip_suffix("layer").unwrap_or(word);
    WALL_WORDS.contains(&word.strip_suffix('s').unwrap_or(word))
}

/// Whether a designer might expect this to be wall: `Wall tops`, `Outer walls`.
pub(crate) fn hints_at_walls(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    WALL_WORDS.iter().any(|word| name.contains(word))
}

/// The selector by which these labels mark a wall, if they do.
pub(crate) fn wall_mark(labels: &Labels) -> Option<String> {
    let named = labels.all_names().find(|&(facet, name)| {
        facet.is_bare() && is_wall_name(name) || (facet, name) == (Facet::Tile, SHAPED_TILE)
    });
    if let Some((facet, name)) = named {
        return Some(format!("{}:{name}", facet.prefix()));
    }
    let (key, value) = labels.properties.iter().find(|(key, value)| {
        is_wall_name(key) && same(value, "1") || same(key, "bodyType") && same(value, "static")
    })?;
    Some(format!("{key}={value}"))
}

/// Whether this is an IntGrid value with a wall's name. Its layer's other values are then not walls.
pub(crate) fn is_wall_value(labels: &Labels) -> bool {
    labels.names.iter().any(|(facet, name)| *facet == Facet::Value && is_wall_name(name))
}
