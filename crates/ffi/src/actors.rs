//! The truth about actors, as of the last step.

use std::mem::MaybeUninit;

use earwitness::{
    ActorId, ActorView, FactionId, HidingPlaceId, LampId, Load, ObjectId, ProfileId, World,
};

use crate::memory::{growable, write_structs, write_values};
use crate::{
    CallError, CallResult, EW_LOAD_BODY, EW_LOAD_LAMP, EW_LOAD_OBJECT, EwActorId, EwBool, EwId,
    EwLoad, EwRelation, EwStatus, EwVec3, EwWorld,
};

/// The truth about an actor.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwActor {
    /// Its id.
    pub id: EwActorId,
    /// Where its feet are.
    pub position: EwVec3,
    /// The way that it faces: level, and 1 long or zero.
    pub facing: EwVec3,
    /// Its ground speed on the last tick.
    pub speed: f64,
    /// The radius of its body.
    pub radius: f64,
    /// The light on it, from 0 to 1.
    pub light: f64,
    /// Its profile, or 0.
    pub profile: EwId,
    /// Its side.
    pub faction: EwId,
    /// Its squad.
    pub squad: EwId,
    /// Its stance.
    pub stance: EwId,
    /// The material under it.
    pub surface: EwId,
    /// The distractions that it has left.
    pub charges: u32,
    /// Whether its senses are on.
    pub has_senses: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
    /// Metres from its feet to its eyes in its present stance, or 0 if it has no eyes.
    pub eye_height: f64,
    /// The share of it that its last pose said was hidden.
    pub concealment: f64,
    /// The length of its stride, or 0 if it makes no footsteps.
    pub stride: f64,
    /// The sound of its footsteps.
    pub footstep: EwId,
    /// The hiding place that it is in, or 0.
    pub hiding_in: EwId,
    /// The side that it is dressed as, or 0.
    pub disguise: EwId,
    /// Fills what would be padding.
    pub reserved_2: u32,
}

/// Something that an actor carries.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwCarried {
    /// The id of the lamp, object or actor.
    pub id: u64,
    /// Which of those it is.
    pub load: EwLoad,
    /// Fills what would be padding.
    pub reserved: u32,
}

growable!(EwActor = 112, EwCarried = 16);

/// One actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_actor(
    world: EwWorld,
    id: EwActorId,
    actor: *mut EwActor,
    size: usize,
) -> EwStatus {
    unsafe { world.describe(actor, size, "actor", |world| find_actor(world, id).map(EwActor::of)) }
}

/// Every actor, in order of id. They are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_actors(
    world: EwWorld,
    actors: *mut EwActor,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| unsafe {
        write_structs(actors, item_size, capacity, "actors", world.actors().map(EwActor::of))
    })
}

/// All that an actor wears. It is copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_equipment(
    world: EwWorld,
    actor: EwActorId,
    equipment: *mut EwId,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = find_actor(world, actor)?.equipment().iter().map(|worn| worn.number());
        unsafe { write_values(equipment, capacity, "equipment", found) }
    })
}

/// The keys that an actor carries. They are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_keys(
    world: EwWorld,
    actor: EwActorId,
    keys: *mut EwId,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = find_actor(world, actor)?.keys().iter().map(|key| key.number());
        unsafe { write_values(keys, capacity, "keys", found) }
    })
}

/// All that an actor is carrying. It is copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_loads(
    world: EwWorld,
    actor: EwActorId,
    loads: *mut EwCarried,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let carried =
            |load: Load| EwCarried { id: load.number(), load: load_kind(load), reserved: 0 };
        let found = find_actor(world, actor)?.loads().map(carried);
        unsafe { write_structs(loads, item_size, capacity, "loads", found) }
    })
}

/// Who is carrying a lamp, an object or a body. It may be nobody.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_carrier_of(
    world: EwWorld,
    load: EwLoad,
    id: u64,
    carrier: Option<&mut MaybeUninit<EwActorId>>,
) -> EwStatus {
    world.ask(carrier, "carrier", |world| {
        Ok(world.carrier_of(checked_load(load, id)?).map_or(0, ActorId::number))
    })
}

/// How two sides stand to each other.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_relation(
    world: EwWorld,
    one: EwId,
    other: EwId,
    relation: Option<&mut MaybeUninit<EwRelation>>,
) -> EwStatus {
    world.ask(relation, "relation", |world| {
        Ok(world.relation(FactionId::new(one), FactionId::new(other)) as u32)
    })
}

pub(crate) fn find_actor(world: &World, id: EwActorId) -> CallResult<ActorView<'_>> {
    world
        .actor(ActorId::new(id))
        .ok_or_else(|| CallError::not_found(format!("there is no actor {id}")))
}

pub(crate) fn load_kind(load: Load) -> EwLoad {
    match load {
        Load::Lamp(_) => EW_LOAD_LAMP,
        Load::Object(_) => EW_LOAD_OBJECT,
        _ => EW_LOAD_BODY,
    }
}

pub(crate) fn checked_load(load: EwLoad, id: u64) -> CallResult<Load> {
    match (load, EwId::try_from(id)) {
        (EW_LOAD_LAMP, Ok(lamp)) => Ok(Load::Lamp(LampId::new(lamp))),
        (EW_LOAD_LAMP, Err(_)) => Err(CallError::argument("id", "is too large for a lamp")),
        (EW_LOAD_OBJECT, _) => Ok(Load::Object(ObjectId::new(id))),
        (EW_LOAD_BODY, _) => Ok(Load::Body(ActorId::new(id))),
        _ => Err(CallError::argument("load", "is not an `EW_LOAD_` constant")),
    }
}

impl EwActor {
    fn of(actor: ActorView<'_>) -> Self {
        Self {
            id: actor.id().number(),
            position: actor.position().into(),
            facing: actor.facing().into(),
            speed: actor.speed().to_f64(),
            radius: actor.radius().to_f64(),
            light: actor.light().to_f64(),
            profile: actor.profile().map_or(0, ProfileId::number),
            faction: actor.faction().number(),
            squad: actor.squad().number(),
            stance: actor.stance().number(),
            surface: actor.surface().number(),
            charges: actor.charges(),
            has_senses: actor.has_senses().into(),
            reserved: 0,
            eye_height: actor.eye_height().unwrap_or_default().to_f64(),
            concealment: actor.concealment().to_f64(),
            stride: actor.footsteps().map_or(0.0, |steps| steps.stride.to_f64()),
            footstep: actor.footsteps().map_or(0, |steps| steps.sound.number()),
            hiding_in: actor.hiding_in().map_or(0, HidingPlaceId::number),
            disguise: actor.disguise().map_or(0, FactionId::number),
            reserved_2: 0,
        }
    }
}
