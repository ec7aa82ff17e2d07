//! Resources: rows of the rules, a stored bake, and a snapshot.

mod keys;
mod material;
mod rows;

use godot::prelude::*;

pub(crate) use self::material::EarwitnessMaterial;
pub(crate) use self::rows::{EarwitnessProfile, EarwitnessSound};
use crate::session::Snapshot;

/// A row of the rules, as TOML.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) table: &'static str,
    pub(crate) name: String,
    keys: String,
}

impl Row {
    /// With no name of its own it takes its file's, or else one from what it says.
    fn new(table: &'static str, name: &StringName, resource: &Resource, keys: String) -> Self {
        let file = resource.get_path().get_file();
        let name = match name {
            name if !name.is_empty() => name.to_string(),
            _ if !file.is_empty() => file.to_string(),
            _ => format!("unnamed {:08x}", GString::from(&keys).hash_u32()),
        };
        Self { table, name, keys }
    }

    pub(crate) fn toml(&self) -> String {
        format!("[{}.{}]\n{}", self.table, quoted(&self.name), self.keys)
    }

    /// What messages call it. It must not look like a path.
    pub(crate) fn file_name(&self) -> String {
        format!("the resource {} in {}", self.name.replace(['/', '\\'], "|"), self.table)
    }
}

/// Text as a TOML string.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// What a 3D level's triangles come to for sight, sound and walking.
///
/// Baking can take seconds, so press Bake Level on an [EarwitnessWorld3D] to keep the result with the scene. Its bytes are the same on every platform.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub(crate) struct EarwitnessBake {
    /// The same bytes that `earwitness bake` writes.
    #[export(storage)]
    pub(crate) data: PackedByteArray,
}

/// A world as it was after one tick, for rollback.
///
/// [method EarwitnessWorld3D.take_snapshot] makes one, and [method EarwitnessWorld3D.restore] goes back to it. Keep a few and fill them again, since that reuses their memory.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct EarwitnessSnapshot {
    pub(crate) kept: Option<Snapshot>,
}

#[godot_api]
impl EarwitnessSnapshot {
    /// The tick that the next step would run, or -1 if it is empty.
    #[func]
    fn get_tick(&self) -> i64 {
        self.kept.as_ref().map_or(-1, |kept| kept.game.world().tick().into())
    }
}
