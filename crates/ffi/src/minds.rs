//! What NPCs know, as of the last step.

use std::mem::MaybeUninit;

use earwitness::{ActorId, DoorId, Evidence, MindView, PatrolId, SoundId, World};

use crate::memory::{growable, write_structs, write_values};
use crate::{
    CallError, CallResult, EwActorId, EwAlert, EwBool, EwCategory, EwContact, EwId, EwPanMotion,
    EwSense, EwState, EwStatus, EwTier, EwVec3, EwWorld, find_actor,
};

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
    /// The place that it is on its way to search, if `has_search_target`.
    pub search_target: EwVec3,
    /// The middle of the ground that it keeps to, if `has_leash`.
    pub leash: EwVec3,
    /// The radius of that ground.
    pub leash_radius: f64,
    /// The tick on which `alert_floor` is lifted.
    pub alert_floor_until: u32,
    /// The round that it walks while idle, or 0.
    pub patrol: EwId,
    /// What a watcher that pans is doing, if `has_pan`.
    pub pan: EwPanMotion,
    /// Whether it is on its way to search a place.
    pub has_search_target: EwBool,
    /// Whether it has a leash.
    pub has_leash: EwBool,
    /// Whether it pans.
    pub has_pan: EwBool,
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
    /// That sound's category.
    pub category: EwCategory,
    /// Fills what would be padding.
    pub reserved_2: u32,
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

growable!(EwMind = 192, EwEvidence = 104, EwAwareness = 24);

/// An NPC's belief, alert level and state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_mind(
    world: EwWorld,
    actor: EwActorId,
    mind: *mut EwMind,
    size: usize,
) -> EwStatus {
    unsafe { world.describe(mind, size, "mind", |world| find_mind(world, actor).map(EwMind::of)) }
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

/// The places that a hunter's present search has ruled out. They are copied out as by
/// `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_searched_places(
    world: EwWorld,
    actor: EwActorId,
    places: *mut EwVec3,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = find_mind(world, actor)?.searched().map(EwVec3::from);
        unsafe { write_values(places, capacity, "places", found) }
    })
}

pub(crate) fn find_mind(world: &World, id: EwActorId) -> CallResult<MindView<'_>> {
    find_actor(world, id)?
        .mind()
        .ok_or_else(|| CallError::not_found(format!("actor {id} has no profile")))
}

impl EwMind {
    fn of(mind: MindView<'_>) -> Self {
        let intent = mind.intent();
        let strike = mind.strike();
        let (alert_floor, alert_floor_until) = mind.alert_floor().unwrap_or_default();
        let (leash, leash_radius) = mind.leash().unwrap_or_default();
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
            door: intent.door.map_or(0, DoorId::number),
            alert_floor: alert_floor as u32,
            search_target: mind.search_target().unwrap_or_default().into(),
            leash: leash.into(),
            leash_radius: leash_radius.to_f64(),
            alert_floor_until,
            patrol: mind.patrol().map_or(0, PatrolId::number),
            pan: mind.pan().map_or(0, |motion| motion as u32),
            has_search_target: mind.search_target().is_some().into(),
            has_leash: mind.leash().is_some().into(),
            has_pan: mind.pan().is_some().into(),
        }
    }
}

impl EwEvidence {
    pub(crate) fn of(piece: Evidence) -> Self {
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
            category: piece.category.unwrap_or_default() as u32,
            reserved_2: 0,
        }
    }
}
