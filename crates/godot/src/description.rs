//! What nodes say of themselves, in one form for 2D and 3D.

use godot::prelude::*;

use crate::resources::{EarwitnessBake, EarwitnessMaterial, EarwitnessProfile, EarwitnessSound};
use crate::space::{Placed, Units};

/// A node that a world takes in.
pub(crate) trait Member {
    /// The name that it was given for the world, which may be empty.
    fn given_name(&self) -> String;
    fn describe(&self) -> Description;
}

#[derive(Clone, PartialEq)]
pub(crate) enum Description {
    Actor(Box<Actor>),
    NoiseMaker { sound_name: StringName, sound: Option<Gd<EarwitnessSound>> },
    Door { is_open: bool, is_locked: bool, key: StringName, material: StringName },
    Piece { is_broken: bool },
    Lamp(Lamp),
    Patrol { wait: f64, back_and_forth: bool },
    HidingPlace,
    Link { end: Vector3, is_walkable: bool, sound_loss: f64 },
}

impl Description {
    /// Two things of one kind cannot share a name.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Actor(_) => "actor",
            Self::NoiseMaker { .. } => "noise maker",
            Self::Door { .. } => "door",
            Self::Piece { .. } => "piece",
            Self::Lamp(_) => "lamp",
            Self::Patrol { .. } => "patrol",
            Self::HidingPlace => "hiding place",
            Self::Link { .. } => "link",
        }
    }

    pub(crate) fn npc(&self) -> Option<&Npc> {
        if let Self::Actor(actor) = self { actor.npc.as_ref() } else { None }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Actor {
    pub(crate) faction: StringName,
    pub(crate) stance: StringName,
    pub(crate) equipment: PackedStringArray,
    pub(crate) keys: PackedStringArray,
    pub(crate) disguise: StringName,
    pub(crate) radius: f64,
    pub(crate) charges: u32,
    pub(crate) has_senses: bool,
    pub(crate) footstep: StringName,
    pub(crate) stride: f64,
    pub(crate) pose: PoseDetails,
    pub(crate) npc: Option<Npc>,
}

/// What each of an actor's poses says. A negative number is none.
#[derive(Clone, PartialEq)]
pub(crate) struct PoseDetails {
    pub(crate) on_ground: bool,
    pub(crate) surface: StringName,
    pub(crate) speed: f64,
    pub(crate) light: f64,
    pub(crate) concealment: f64,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Npc {
    pub(crate) profile_name: StringName,
    pub(crate) profile: Option<Gd<EarwitnessProfile>>,
    pub(crate) squad: StringName,
    /// An id, since the node may have been freed.
    pub(crate) patrol: Option<InstanceId>,
    pub(crate) patrol_name: StringName,
    pub(crate) movement: Movement,
    pub(crate) rotates: bool,
    pub(crate) is_explained: bool,
}

impl Npc {
    /// The name of its profile. A resource wins.
    pub(crate) fn chosen_profile(&self) -> String {
        self.profile
            .as_ref()
            .map_or_else(|| self.profile_name.to_string(), |it| it.bind().row().name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, GodotConvert, Var)]
#[godot(via = i64)]
pub(crate) enum Movement {
    #[default]
    MovesItself,
    MovesParent,
    MovedByGame,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lamp {
    pub(crate) is_on: bool,
    pub(crate) radius: f64,
    pub(crate) brightness: f64,
    pub(crate) cone_degrees: f64,
    pub(crate) carrier: Option<InstanceId>,
}

impl Lamp {
    /// One that shines all round points nowhere, so that turning its node changes nothing.
    pub(crate) fn facing(&self, node: &Placed) -> Vector3 {
        if self.cone_degrees < 360.0 { node.facing() } else { Vector3::ZERO }
    }
}

/// A world node's properties.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct WorldOptions {
    pub(crate) units: Units,
    pub(crate) tuning_file: String,
    pub(crate) profiles: Vec<Gd<EarwitnessProfile>>,
    pub(crate) sounds: Vec<Gd<EarwitnessSound>>,
    pub(crate) materials: Vec<Gd<EarwitnessMaterial>>,
    pub(crate) seed: i64,
    pub(crate) level_root: NodePath,
    pub(crate) collision_mask: u32,
    pub(crate) ambient_light: f64,
    pub(crate) level: LevelOptions,
    pub(crate) threads: u32,
    pub(crate) ring_seconds: f64,
    pub(crate) haptic_scale: f64,
    pub(crate) debug_draw: bool,
    pub(crate) record_replay: bool,
    pub(crate) replay_path: String,
}

#[derive(Clone, PartialEq)]
pub(crate) enum LevelOptions {
    Grid { cell_size: f32, margin: f32, is_side_view: bool },
    Mesh { geometry: Geometry, bake: Option<Gd<EarwitnessBake>> },
}

impl Default for LevelOptions {
    fn default() -> Self {
        Self::Mesh { geometry: Geometry::default(), bake: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, GodotConvert, Var)]
#[godot(via = i64)]
pub(crate) enum Geometry {
    #[default]
    CollidersAndMeshes,
    Colliders,
    Meshes,
}
