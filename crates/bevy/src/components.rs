//! What makes an entity part of the world. A change to one reaches it on the next tick.

use std::borrow::Cow;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::prelude::Transform;
use earwitness::{
    ActorId, Alert, EquipmentId, FactionId, Footsteps, LampId, MaterialId, PatrolId, ProfileId,
    Spawn, SquadId, StanceId, State,
};

/// A body that NPCs can see and strike, with its feet at the entity's `Transform`.
///
/// [`Listener`] and [`NoiseMaker`] bring one along. Despawning the entity, disabling it or removing
/// this takes it out of the world.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct Actor {
    /// By default the plugin picks one. An entity with the id of somebody in a saved game takes
    /// that actor's place and components.
    pub id: Option<ActorId>,
    /// The way that it faces, in place of the `Transform`'s rotation, for a sprite that does not
    /// turn. A hunter's is kept up to date. With zero it sees all round.
    pub facing: Option<Vec3>,
    /// The radius of its body, for attacks, in metres. Default 0.3. It is read when it spawns.
    pub radius: f32,
    /// Its side. By default `npc` for a [`Listener`], and otherwise `player`.
    pub faction: Option<FactionId>,
    /// Default `standing`.
    pub stance: StanceId,
    /// What it wears.
    pub equipment: Vec<EquipmentId>,
    /// Its own ground speed in metres a second, in place of how far it moved in the tick: 0 on a
    /// platform. Give it for an entity that is not moved in `FixedUpdate`.
    pub speed: Option<f32>,
    /// The light on it, in place of the level's. 1 or more is fully lit.
    pub light: Option<f32>,
    /// The share of it that is hidden, from 0 (the default) to 1.
    pub concealment: f32,
    /// The side that it is dressed as. Whoever sees that change is not fooled.
    pub disguise: Option<FactionId>,
    /// A lamp of the level that it picks up, such as a torch. Changing this drops the old one.
    pub lamp: Option<LampId>,
    /// A tuning's actor with no `facing` sees all round until it turns, which no rotation can say.
    pub(crate) starts_unturned: bool,
}

impl Default for Actor {
    fn default() -> Self {
        let Spawn { radius, stance, .. } = Spawn::default();
        Self {
            id: None,
            facing: None,
            radius: radius.to_f32(),
            faction: None,
            stance,
            equipment: Vec::new(),
            speed: None,
            light: None,
            concealment: 0.0,
            disguise: None,
            lamp: None,
            starts_unturned: false,
        }
    }
}

impl Actor {
    /// An actor with the id that a tuning file would give this name, which is the same in every run.
    pub fn named(name: &str) -> Self {
        Self::with_id(ActorId::named(name))
    }

    /// An actor with an id of the game's choosing.
    pub fn with_id(id: ActorId) -> Self {
        Self { id: Some(id), ..Self::default() }
    }

    /// The actor, on a side.
    pub fn in_faction(self, faction: &str) -> Self {
        Self { faction: Some(FactionId::named(faction)), ..self }
    }

    /// The actor, with a facing of its own.
    pub fn facing(self, facing: Vec3) -> Self {
        Self { facing: Some(facing), ..self }
    }

    /// The actor, with a radius in metres.
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

/// An NPC. If its profile has a hunter, the plugin moves its `Transform`.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(Actor, Mind)]
#[non_exhaustive]
pub struct Listener {
    /// Its senses and behaviour. Its memory carries over a change, as for a boss's phase.
    pub profile: ProfileId,
    /// Whom it shares evidence with. By default, its allies who are in no other squad.
    pub squad: SquadId,
    /// The round that it walks while idle.
    pub patrol: Option<PatrolId>,
    /// False while it is stunned or dead.
    pub has_senses: bool,
}

impl Listener {
    /// An NPC with a built-in profile, such as `guard`, or one from the tuning.
    pub fn new(profile: &str) -> Self {
        let profile = ProfileId::named(profile);
        Self { profile, squad: SquadId::default(), patrol: None, has_senses: true }
    }

    /// The NPC, in a squad.
    pub fn in_squad(self, squad: &str) -> Self {
        Self { squad: SquadId::named(squad), ..self }
    }

    /// The NPC, walking one of the tuning's patrols.
    pub fn on_patrol(self, patrol: &str) -> Self {
        Self { patrol: Some(PatrolId::named(patrol)), ..self }
    }
}

/// Makes footsteps as its `Transform` moves, and carries distractions to throw.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Actor)]
#[non_exhaustive]
pub struct NoiseMaker {
    /// The name of the sound of a step. Default `footstep`. With `None` it walks in silence.
    pub footstep: Option<Cow<'static, str>>,
    /// Metres between steps: above 0, default 0.75.
    pub stride: f32,
    /// True by default. In the air it makes no footsteps.
    pub on_ground: bool,
    /// The material under it, in place of the level's.
    pub surface: Option<MaterialId>,
    /// How many distractions it can throw. The plugin counts them down.
    pub charges: u32,
}

impl Default for NoiseMaker {
    fn default() -> Self {
        Self::new("footstep", Footsteps::default().stride.to_f32())
    }
}

impl NoiseMaker {
    /// A sound at every `stride` metres.
    pub fn new(footstep: impl Into<Cow<'static, str>>, stride: f32) -> Self {
        let footstep = Some(footstep.into());
        Self { footstep, stride, on_ground: true, surface: None, charges: 0 }
    }

    /// The same, with distractions to throw.
    pub fn with_charges(self, charges: u32) -> Self {
        Self { charges, ..self }
    }
}

/// What a [`Listener`] believes and wants, in the game's coordinates. The plugin writes it, and only
/// when it changes. [`Perception::mind`](crate::Perception::mind) has the rest.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mind {
    /// Its alert level.
    pub alert: Alert,
    /// Its state, if it is a hunter.
    pub state: Option<State>,
    /// Where it thinks something happened.
    pub belief: Option<Vec3>,
    /// Whom it has spotted and is still following.
    pub target: Option<Entity>,
    /// Where it wants to go, for a hunter with `moved_by_host`.
    pub destination: Option<Vec3>,
    /// The door that such a hunter stands at, and wants opened or shut. `give` a `Command::use_door`.
    pub door: Option<earwitness::DoorId>,
    /// How fast, in the game's units a second.
    pub speed: f32,
    /// The way that it wants to face: 1 long, or zero for any.
    pub facing: Vec3,
}
