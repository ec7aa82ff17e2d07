//! Actors, minds and the level, as they stand after the last step.

use std::mem::MaybeUninit;

use earwitness::{
    ActorId, ActorView, DoorId, Evidence, LampId, MindView, PieceId, ProfileId, SoundId, World,
};

use crate::handles::Handle;
use crate::memory::{growable, write_struct, write_structs};
use crate::{
    Argument, CallError, CallResult, EwActorId, EwAlert, EwBool, EwContact, EwId, EwSense, EwState,
    EwStatus, EwTier, EwVec3, EwWorld, call,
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
}

/// What an NPC believes, and what it is doing about it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwMind {
    /// Whom it has spotted and is still following, or nobody.
    pub target: EwActorId,
    /// Where it thinks something happened, if `has_belief`.
    pub belief: EwVec3,
    /// How far out that may be.
    pub uncertainty: f64,
    /// How sure it is, from 0 to 1.
    pub confidence: f64,
    /// Where a hunter wants to go, if `has_destination`.
    pub destination: EwVec3,
    /// The way that it wants to face: 1 long, or zero for any.
    pub facing: EwVec3,
    /// How fast it wants to go.
    pub speed: f64,
    /// The point that it will strike, if `has_strike`.
    pub strike: EwVec3,
    /// Where a charge starts, or else `strike`.
    pub strike_start: EwVec3,
    /// The radius of the strike.
    pub strike_radius: f64,
    /// Its alert level.
    pub alert: EwAlert,
    /// Its state. One that is no hunter is always idle.
    pub state: EwState,
    /// The tick on which it entered that state.
    pub state_since: u32,
    /// The tick on which that ends, or 0 if it is not timed.
    pub state_until: u32,
    /// Whether its profile has a hunter.
    pub is_hunter: EwBool,
    /// Whether it holds any evidence.
    pub has_belief: EwBool,
    /// Whether it is going anywhere.
    pub has_destination: EwBool,
    /// True from the lock until the attack ends.
    pub has_strike: EwBool,
    /// The door that a hunter stands at and wants opened, or shut if it is open. See `ew_use_door`.
    pub door: EwId,
    /// The level below which it does not calm down.
    pub alert_floor: EwAlert,
}

/// One piece of evidence.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwEvidence {
    /// Who was seen. A sound has nobody.
    pub label: EwActorId,
    /// Where the NPC thinks it happened.
    pub point: EwVec3,
    /// The way that the target was seen to move: 1 long, or zero.
    pub heading: EwVec3,
    /// How far out `point` may be.
    pub uncertainty: f64,
    /// From 0 to 1. It falls in a straight line to 0 at `expires`.
    pub confidence: f64,
    /// The tick on which it registered, or was last added to.
    pub tick: u32,
    /// The tick on which it will be forgotten.
    pub expires: u32,
    /// The sense behind its newest part.
    pub sense: EwSense,
    /// The highest level that it reached.
    pub alert: EwAlert,
    /// Whether its target is still in view.
    pub contact: EwContact,
    /// The sound, if it was heard.
    pub sound: EwId,
    /// Whether it came from an ally.
    pub is_second_hand: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// A watcher's awareness of one target.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwAwareness {
    /// Of whom.
    pub target: EwActorId,
    /// From 0 to 1.
    pub meter: f64,
    /// The tier reached in the present unbroken view.
    pub tier: EwTier,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// A footstep, held against the listener who is nearest to hearing it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwNoiseMeter {
    /// Who would hear it first, or nobody.
    pub listener: EwActorId,
    /// Its loudness: the meter's needle.
    pub loudness: f64,
    /// The loudness from which that listener hears it: the meter's red line.
    pub limit: f64,
    /// How far the needle is towards the red line, from 0 to 1.
    pub fill: f64,
    /// Whether anybody hears it.
    pub is_heard: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
}

growable!(EwActor = 112, EwMind = 192, EwEvidence = 104, EwAwareness = 24, EwNoiseMeter = 40);

/// One actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_actor(
    world: EwWorld,
    id: EwActorId,
    actor: *mut EwActor,
    size: usize,
) -> EwStatus {
    call(|| {
        let found = world.read(|object| find_actor(object.game.world(), id).map(EwActor::of))?;
        unsafe { write_struct(actor, size, "actor", found) }
    })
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

/// An NPC's belief, alert level and state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_mind(
    world: EwWorld,
    actor: EwActorId,
    mind: *mut EwMind,
    size: usize,
) -> EwStatus {
    call(|| {
        let found = world.read(|object| find_mind(object.game.world(), actor).map(EwMind::of))?;
        unsafe { write_struct(mind, size, "mind", found) }
    })
}

/// All that an NPC remembers, its belief first. It is copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_evidence(
    world: EwWorld,
    actor: EwActorId,
    evidence: *mut EwEvidence,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let pieces = find_mind(world, actor)?.evidence().map(EwEvidence::of);
        unsafe { write_structs(evidence, item_size, capacity, "evidence", pieces) }
    })
}

/// Each of an NPC's awareness meters that is above zero. They are copied out as by
/// `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_awareness(
    world: EwWorld,
    actor: EwActorId,
    meters: *mut EwAwareness,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let rows = find_mind(world, actor)?.awareness().map(|(target, seen)| EwAwareness {
            target: target.number(),
            meter: seen.meter.to_f64(),
            tier: seen.tier as u32,
            reserved: 0,
        });
        unsafe { write_structs(meters, item_size, capacity, "meters", rows) }
    })
}

/// Who would hear a footstep that an actor took at a point and a speed, on the level's own
/// geometry. It changes nothing, and costs about as much as a step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_noise_meter(
    world: EwWorld,
    actor: EwActorId,
    at: EwVec3,
    speed: f64,
    meter: *mut EwNoiseMeter,
    size: usize,
) -> EwStatus {
    call(|| {
        let at = at.check("at")?;
        let speed = speed.check("speed")?;
        let found = world.write(|object| {
            let world = object.game.world();
            let id = find_actor(world, actor)?.id();
            let meter = object.previewer.footstep(world, id, at, speed);
            meter.ok_or_else(|| {
                CallError::not_found(format!("actor {actor} has no footsteps, or cannot step so"))
            })
        })?;
        let found = EwNoiseMeter {
            listener: found.listener.map_or(0, ActorId::number),
            loudness: found.loudness.to_f64(),
            limit: found.limit.unwrap_or_default().to_f64(),
            fill: found.fill().to_f64(),
            is_heard: found.is_heard.into(),
            reserved: 0,
        };
        unsafe { write_struct(meter, size, "meter", found) }
    })
}

/// Whether a door is open.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_open(
    world: EwWorld,
    door: EwId,
    is_open: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_open, "is_open", |world| {
        let found = world.level().is_open(DoorId::new(door));
        found
            .map(EwBool::from)
            .ok_or_else(|| CallError::not_found(format!("there is no door {door}")))
    })
}

/// Whether a piece of a mesh is broken.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_broken(
    world: EwWorld,
    piece: EwId,
    is_broken: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_broken, "is_broken", |world| {
        let found = world.level().is_broken(PieceId::new(piece));
        found
            .map(EwBool::from)
            .ok_or_else(|| CallError::not_found(format!("there is no piece {piece}")))
    })
}

/// Whether a lamp is lit.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_lit(
    world: EwWorld,
    lamp: EwId,
    is_lit: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_lit, "is_lit", |world| {
        let found = world.level().is_lit(LampId::new(lamp));
        found
            .map(EwBool::from)
            .ok_or_else(|| CallError::not_found(format!("there is no lamp {lamp}")))
    })
}

fn find_actor(world: &World, id: EwActorId) -> CallResult<ActorView<'_>> {
    world
        .actor(ActorId::new(id))
        .ok_or_else(|| CallError::not_found(format!("there is no actor {id}")))
}

fn find_mind(world: &World, id: EwActorId) -> CallResult<MindView<'_>> {
    find_actor(world, id)?
        .mind()
        .ok_or_else(|| CallError::not_found(format!("actor {id} has no profile")))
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
        }
    }
}

impl EwMind {
    fn of(mind: MindView<'_>) -> Self {
        let intent = mind.intent();
        let strike = mind.strike();
        let belief = mind.belief().map(EwEvidence::of);
        let EwEvidence { point, uncertainty, confidence, .. } = belief.unwrap_or_default();
        Self {
            target: mind.target().map_or(0, ActorId::number),
            belief: point,
            uncertainty,
            confidence,
            destination: intent.destination.unwrap_or_default().into(),
            facing: intent.facing.into(),
            speed: intent.speed.to_f64(),
            strike: strike.map(|it| it.point).unwrap_or_default().into(),
            strike_start: strike.map(|it| it.from.unwrap_or(it.point)).unwrap_or_default().into(),
            strike_radius: strike.map_or(0.0, |it| it.radius.to_f64()),
            alert: mind.alert() as u32,
            state: mind.state().unwrap_or_default() as u32,
            state_since: mind.state_since(),
            state_until: mind.state_until().unwrap_or_default(),
            is_hunter: mind.state().is_some().into(),
            has_belief: belief.is_some().into(),
            has_destination: intent.destination.is_some().into(),
            has_strike: strike.is_some().into(),
            door: intent.door.map_or(0, earwitness::DoorId::number),
            alert_floor: mind.alert_floor().unwrap_or_default().0 as u32,
        }
    }
}

impl EwEvidence {
    fn of(piece: Evidence) -> Self {
        Self {
            label: piece.label.map_or(0, ActorId::number),
            point: piece.point.into(),
            heading: piece.heading.into(),
            uncertainty: piece.uncertainty.to_f64(),
            confidence: piece.confidence.to_f64(),
            tick: piece.tick,
            expires: piece.expires,
            sense: piece.sense as u32,
            alert: piece.alert as u32,
            contact: piece.contact as u32,
            sound: piece.sound.map_or(0, SoundId::number),
            is_second_hand: piece.second_hand.into(),
            reserved: 0,
        }
    }
}
