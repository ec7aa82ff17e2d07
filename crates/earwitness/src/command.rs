//! All that a game can say to a world.

use alloc::vec::Vec;

use earwitness_core::{
    ActorId, Alert, DoorId, EquipmentId, FactionId, LampId, MaterialId, NoiseId, ObjectId,
    PatrolId, ProfileId, SoundId, SquadId, StanceId, Vec3, variants,
};
use earwitness_level::Cell;

use crate::{CommandKind, Damage, Emit, Footsteps, Pose, Spawn, Trigger};

/// Declares the commands, each with its stored tag and the function that makes it.
macro_rules! commands {
    (
        $($(#[$built_doc:meta])* $built_tag:literal $built:ident;)*
        plain:
        $($(#[$doc:meta])* $tag:literal $variant:ident = $make:ident {
            $($(#[$field_doc:meta])* $field_tag:literal $field:ident: $type:ty,)*
        })*
    ) => {
        /// A change to a world. Every change is one, so a replay is a set-up plus its commands.
        ///
        /// Within a tick, commands apply by phase (the level; spawns and removals; poses and other
        /// changes to actors; noises; minds; cues) and then by subject. Two in one phase for one
        /// subject keep the order given. A bad one changes nothing and yields a `rejected` event.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Command {
            $($(#[$built_doc])* $built($built),)*
            $($(#[$doc])* #[non_exhaustive] $variant { $($(#[$field_doc])* $field: $type,)* },)*
        }

        variants!(Command {
            $($built_tag $built(value),)*
            $($tag $variant { $($field_tag $field),* },)*
        });

        $(impl From<$built> for Command {
            fn from(value: $built) -> Self {
                Self::$built(value)
            }
        })*

        impl Command {
            $($(#[$doc])* pub fn $make($($field: $type),*) -> Self {
                Self::$variant { $($field),* }
            })*

            /// Its kind, which has a name such as `set_door`.
            pub fn kind(&self) -> CommandKind {
                match self {
                    $(Self::$built(_) => CommandKind::$built,)*
                    $(Self::$variant { .. } => CommandKind::$variant,)*
                }
            }
        }
    };
}

commands! {
    /// Adds an actor.
    1 Spawn;
    /// Says where an actor has moved to.
    2 Pose;
    /// Makes a noise, or throws a distraction.
    3 Emit;
    /// Hurts an actor, which is evidence to it.
    4 Damage;
    /// Gives an NPC evidence outright.
    5 Trigger;
    plain:
    /// Removes an actor. Its noises sound on, and others' evidence of it stays.
    6 Remove = remove {
        /// Who.
        1 actor: ActorId,
    }
    /// Puts an actor somewhere, with no speed and no footsteps.
    7 Teleport = teleport {
        /// Who.
        1 actor: ActorId,
        /// Where.
        2 to: Vec3,
    }
    /// Changes an actor's stance.
    8 SetStance = set_stance {
        /// Who.
        1 actor: ActorId,
        /// The new stance.
        2 stance: StanceId,
    }
    /// Changes all that an actor wears.
    9 SetEquipment = set_equipment {
        /// Who.
        1 actor: ActorId,
        /// Up to [`MAX_EQUIPMENT`](crate::limits::MAX_EQUIPMENT) pieces.
        2 equipment: Vec<EquipmentId>,
    }
    /// Changes an actor's side, as a disguise does.
    10 SetFaction = set_faction {
        /// Who.
        1 actor: ActorId,
        /// The new faction.
        2 faction: FactionId,
    }
    /// Moves an actor to another squad.
    11 SetSquad = set_squad {
        /// Who.
        1 actor: ActorId,
        /// The new squad.
        2 squad: SquadId,
    }
    /// Switches an actor to another profile: a phase, a difficulty or an assist. Memory carries over.
    12 SetProfile = set_profile {
        /// Who.
        1 actor: ActorId,
        /// The new profile. With `None` it loses its mind and perceives nothing.
        2 profile: Option<ProfileId>,
    }
    /// Turns an actor's senses off (stunned, dead) or on. With them off, a hunter stands idle.
    13 SetSenses = set_senses {
        /// Who.
        1 actor: ActorId,
        /// Whether it perceives.
        2 on: bool,
    }
    /// Gives an NPC a patrol.
    14 SetPatrol = set_patrol {
        /// Who.
        1 actor: ActorId,
        /// The patrol. With `None`, its post is where it stands.
        2 patrol: Option<PatrolId>,
    }
    /// Sets how many distractions an actor can throw.
    15 SetCharges = set_charges {
        /// Who.
        1 actor: ActorId,
        /// How many.
        2 charges: u32,
    }
    /// Stops one noise early.
    16 StopNoise = stop_noise {
        /// The id from its event.
        1 noise: NoiseId,
    }
    /// Stops every live noise that has this sound and this owner.
    17 StopSound = stop_sound {
        /// The sound.
        1 sound: SoundId,
        /// The owner, or `None` for noises that have none.
        2 owner: Option<ActorId>,
    }
    /// Sets an NPC's alert level, up or down.
    18 SetAlert = set_alert {
        /// Who.
        1 actor: ActorId,
        /// The new level.
        2 alert: Alert,
    }
    /// Makes an NPC forget one piece of evidence.
    19 Forget = forget {
        /// Who.
        1 actor: ActorId,
        /// Its place in [`MindView::evidence`](crate::MindView::evidence); 0 is the belief.
        2 piece: u32,
    }
    /// Makes an NPC forget all its evidence, and all that it has heard but not yet taken in.
    20 ForgetAll = forget_all {
        /// Who.
        1 actor: ActorId,
    }
    /// Says that an NPC searched for its belief and found nothing: it forgets it, and habituates.
    /// For games with their own behaviour.
    21 Searched = searched {
        /// Who.
        1 actor: ActorId,
    }
    /// Marks an object, such as a body or an opened door, as out of place. Each NPC that sees it
    /// takes it as evidence, once.
    22 OutOfPlace = out_of_place {
        /// The object. Naming it again moves it.
        1 object: ObjectId,
        /// Where it is.
        2 at: Vec3,
    }
    /// Marks an object as no longer out of place.
    23 InPlace = in_place {
        /// The object.
        1 object: ObjectId,
    }
    /// Opens or closes a door.
    24 SetDoor = set_door {
        /// The door.
        1 door: DoorId,
        /// Whether it is open.
        2 open: bool,
    }
    /// Switches a lamp.
    25 SetLamp = set_lamp {
        /// The lamp.
        1 lamp: LampId,
        /// Whether it is lit.
        2 on: bool,
    }
    /// Changes what a cell is made of, as when a wall is broken.
    26 SetCell = set_cell {
        /// The cell.
        1 cell: Cell,
        /// Its new material.
        2 material: MaterialId,
    }
    /// Changes an actor's footsteps, as for another gait. The part of a stride that it has walked
    /// carries over.
    27 SetFootsteps = set_footsteps {
        /// Who.
        1 actor: ActorId,
        /// The new footsteps. With `None` it walks in silence.
        2 footsteps: Option<Footsteps>,
    }
}

/// The parts of a tick in which commands apply, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Cells,
    Doors,
    Lamps,
    Objects,
    Presence,
    Bodies,
    Stops,
    OwnerlessNoises,
    Noises,
    Minds,
    Triggers,
    Damage,
}

/// A phase, and a subject in one part or two.
pub(crate) type Order = (Phase, u64, Option<u64>);

impl Command {
    /// The actor that it is about: for a noise its owner, and for damage its target.
    pub fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Spawn(Spawn { actor, .. })
            | Self::Pose(Pose { actor, .. })
            | Self::Damage(Damage { target: actor, .. })
            | Self::Trigger(Trigger { actor, .. })
            | Self::Remove { actor }
            | Self::Teleport { actor, .. }
            | Self::SetStance { actor, .. }
            | Self::SetEquipment { actor, .. }
            | Self::SetFaction { actor, .. }
            | Self::SetSquad { actor, .. }
            | Self::SetProfile { actor, .. }
            | Self::SetSenses { actor, .. }
            | Self::SetPatrol { actor, .. }
            | Self::SetCharges { actor, .. }
            | Self::SetFootsteps { actor, .. }
            | Self::SetAlert { actor, .. }
            | Self::Forget { actor, .. }
            | Self::ForgetAll { actor }
            | Self::Searched { actor } => Some(actor),
            Self::Emit(Emit { owner, .. }) | Self::StopSound { owner, .. } => owner,
            Self::StopNoise { .. }
            | Self::OutOfPlace { .. }
            | Self::InPlace { .. }
            | Self::SetDoor { .. }
            | Self::SetLamp { .. }
            | Self::SetCell { .. } => None,
        }
    }

    /// Its phase and subject: what commands are sorted by.
    pub(crate) fn order(&self) -> Order {
        let actor = self.actor().unwrap_or_default().number();
        let (phase, subject) = match *self {
            Self::SetCell { cell, .. } => {
                let place = u64::from(cell.row) << 32 | u64::from(cell.column);
                return (Phase::Cells, cell.floor.into(), Some(place));
            }
            Self::Damage(Damage { attacker, .. }) => {
                return (Phase::Damage, actor, attacker.map(ActorId::number));
            }
            Self::SetDoor { door, .. } => (Phase::Doors, door.number().into()),
            Self::SetLamp { lamp, .. } => (Phase::Lamps, lamp.number().into()),
            Self::OutOfPlace { object, .. } | Self::InPlace { object } => {
                (Phase::Objects, object.number())
            }
            Self::Spawn(_) | Self::Remove { .. } => (Phase::Presence, actor),
            Self::StopNoise { noise } => (Phase::Stops, noise.number()),
            Self::Emit(Emit { owner: None, sound, .. })
            | Self::StopSound { owner: None, sound } => {
                (Phase::OwnerlessNoises, sound.number().into())
            }
            Self::Emit(_) | Self::StopSound { .. } => (Phase::Noises, actor),
            Self::SetAlert { .. }
            | Self::Forget { .. }
            | Self::ForgetAll { .. }
            | Self::Searched { .. } => (Phase::Minds, actor),
            Self::Trigger(_) => (Phase::Triggers, actor),
            _ => (Phase::Bodies, actor),
        };
        (phase, subject, None)
    }
}
