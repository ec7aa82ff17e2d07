//! The components that say which meshes are the level. Each covers its entity's descendants too, so
//! one on the root of a scene is enough. Of several above a mesh, the nearest counts.

use bevy_ecs::prelude::Component;
use earwitness::{Door, MaterialId, Piece};

/// The meshes of this entity and its descendants are part of the level, but for those of actors.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelGeometry {
    /// One of the tuning's materials. Default `wall`.
    pub material: MaterialId,
}

impl Default for LevelGeometry {
    fn default() -> Self {
        Self { material: MaterialId::WALL }
    }
}

impl LevelGeometry {
    /// Geometry of the material with this name.
    pub fn of(material: &str) -> Self {
        Self { material: MaterialId::named(material) }
    }
}

/// The meshes of this entity and its descendants are a door, as it stands when it is shut. They are
/// gone from the level while it is open. Several entities may be one door, by its name.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct LevelDoor(pub Door);

impl LevelDoor {
    /// A door of `wall` that starts shut.
    pub fn new(name: impl Into<String>) -> Self {
        Self(Door::new(name, Vec::new(), MaterialId::WALL))
    }
}

/// The meshes of this entity and its descendants are gone from the level while this piece is broken.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct LevelPiece(pub Piece);

impl LevelPiece {
    /// A piece that starts whole.
    pub fn new(name: impl Into<String>) -> Self {
        Self(Piece::new(name))
    }
}

/// The meshes of this entity and its descendants are left out, whatever is above it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NotInLevel;
