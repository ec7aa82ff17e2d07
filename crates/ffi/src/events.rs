//! What happened in the last step.
//!
//! A new event needs its number and an arm in `EwEvent::of`. `just accept` then writes the header
//! and the C#.

use std::mem::MaybeUninit;

use earwitness::internal::ExhaustiveEvent;
use earwitness::{ActorId, DoorId, Event, HearingResult, LampId, Noise, ProfileId};

use crate::enums::*;
use crate::memory::{growable, write_structs};
use crate::{
    EwActorId, EwBool, EwBytes, EwCell, EwCommandKind, EwId, EwStatus, EwVec3, EwWorld,
    command_kind, load_kind,
};

/// What happened, which says which fields of an `EwEvent` are filled. Skip a kind that you do not
/// know: later releases may add some.
pub type EwEventKind = u32;
/// A noise began: actor (its owner), noise, sound, category, point, end, real, loudness, radius,
/// material, lifetime_ticks, cost.
pub const EW_EVENT_NOISE: EwEventKind = 1;
/// An NPC heard a noise: actor, noise, sound, point, direction, distance, power, masking,
/// threshold, uncertainty, alert.
pub const EW_EVENT_HEARD: EwEventKind = 2;
/// An awareness meter is half full: actor, target, point.
pub const EW_EVENT_GLIMPSED: EwEventKind = 3;
/// An awareness meter is full: actor, target, point.
pub const EW_EVENT_SPOTTED: EwEventKind = 4;
/// A look at a spotted target failed: actor, target, point.
pub const EW_EVENT_LOST_SIGHT: EwEventKind = 5;
/// Evidence entered a memory: actor, sense, point, confidence, alert, filing, is_second_hand.
pub const EW_EVENT_REGISTERED: EwEventKind = 6;
/// Evidence left a memory: actor, forgetting.
pub const EW_EVENT_FORGOT: EwEventKind = 7;
/// An alert level changed: actor, alert.
pub const EW_EVENT_ALERT: EwEventKind = 8;
/// A hunter entered a state: actor, state.
pub const EW_EVENT_STATE: EwEventKind = 9;
/// An attack began: actor, start, point, radius.
pub const EW_EVENT_ATTACK: EwEventKind = 10;
/// An attack touched a body: actor, target.
pub const EW_EVENT_HIT: EwEventKind = 11;
/// A hunter took damage in its counter window: actor (who struck), target.
pub const EW_EVENT_COUNTERED: EwEventKind = 12;
/// A command changed nothing, or a limit was reached: actor, rejection, command.
pub const EW_EVENT_REJECTED: EwEventKind = 13;
/// An actor was added: actor, point, profile.
pub const EW_EVENT_SPAWNED: EwEventKind = 14;
/// An actor was removed: actor.
pub const EW_EVENT_REMOVED: EwEventKind = 15;
/// An actor switched profile: actor, profile.
pub const EW_EVENT_PROFILE: EwEventKind = 16;
/// An actor took damage: actor (who struck), target.
pub const EW_EVENT_DAMAGED: EwEventKind = 17;
/// A noise was stopped early: noise, sound.
pub const EW_EVENT_STOPPED: EwEventKind = 18;
/// A door opened or closed: door, is_on (open), actor (who did it).
pub const EW_EVENT_DOOR: EwEventKind = 19;
/// A lamp was switched: lamp, is_on.
pub const EW_EVENT_LAMP: EwEventKind = 20;
/// A cell's material was set: cell, material.
pub const EW_EVENT_CELL: EwEventKind = 21;
/// A door was locked or unlocked: door, is_on (locked).
pub const EW_EVENT_LOCK: EwEventKind = 22;
/// An NPC made a choice: actor, decision, point, door.
pub const EW_EVENT_DECIDED: EwEventKind = 23;
/// An actor got into a hiding place, or left one: actor, hiding_place, is_on (inside).
pub const EW_EVENT_HIDING: EwEventKind = 24;
/// A searcher found somebody in a hiding place: actor, target, hiding_place.
pub const EW_EVENT_FOUND: EwEventKind = 25;
/// The level below which an NPC does not calm down changed: actor, alert.
pub const EW_EVENT_ALERT_FLOOR: EwEventKind = 26;
/// An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam: actor, sense,
/// point, target (the ally), lamp.
pub const EW_EVENT_DISCOVERED: EwEventKind = 27;
/// An NPC saw through a disguise: actor, target, point, giveaway.
pub const EW_EVENT_UNMASKED: EwEventKind = 28;
/// An actor picked something up, or let go of it: actor, load, load_id, is_on (held).
pub const EW_EVENT_CARRYING: EwEventKind = 29;
/// A watcher that pans began to do something else: actor, pan_motion.
pub const EW_EVENT_PAN: EwEventKind = 30;
/// A piece of a mesh was broken or restored: piece, is_on (broken).
pub const EW_EVENT_PIECE: EwEventKind = 31;

/// Something that happened. Each `EW_EVENT_` constant lists the fields that it fills, and the rest
/// are zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwEvent {
    /// What happened.
    pub kind: EwEventKind,
    /// The sound.
    pub sound: EwId,
    /// Who it is about, or who did it. It may be nobody.
    pub actor: EwActorId,
    /// Who was seen or struck.
    pub target: EwActorId,
    /// The noise's id, which is the same when its tick is run again.
    pub noise: u64,
    /// Where. For a listener, this is where it seemed to be.
    pub point: EwVec3,
    /// Where a charge starts, or else `point`.
    pub start: EwVec3,
    /// The far end of a noise's segment, or else `point`.
    pub end: EwVec3,
    /// Where the threat behind a noise was, or else `point`.
    pub real: EwVec3,
    /// The way that a sound came from: 1 long, or zero.
    pub direction: EwVec3,
    /// A noise's power at its origin.
    pub loudness: f64,
    /// How far a noise carries for an average ear, or the radius of an attack.
    pub radius: f64,
    /// How far a sound came, with the loss of what it crossed.
    pub distance: f64,
    /// What was left of its loudness.
    pub power: f64,
    /// The power of the loudest noise that masks it.
    pub masking: f64,
    /// The least margin over the masking at which it would be heard.
    pub threshold: f64,
    /// How far out `point` may be.
    pub uncertainty: f64,
    /// From 0 to 1.
    pub confidence: f64,
    /// The sound's category.
    pub category: EwCategory,
    /// The material under a noise, or a cell's new one.
    pub material: EwId,
    /// How long a noise sounds.
    pub lifetime_ticks: u32,
    /// The charges that a distraction spent.
    pub cost: u32,
    /// The level reached, or the new level.
    pub alert: EwAlert,
    /// The new state.
    pub state: EwState,
    /// How evidence was come by.
    pub sense: EwSense,
    /// What the memory did with it.
    pub filing: EwFiling,
    /// Whether it came from an ally.
    pub is_second_hand: EwBool,
    /// Why it was forgotten.
    pub forgetting: EwForgetting,
    /// Why a command was refused.
    pub rejection: EwRejection,
    /// The profile, or 0.
    pub profile: EwId,
    /// The door.
    pub door: EwId,
    /// The lamp.
    pub lamp: EwId,
    /// Whether the door is open or locked, the lamp lit, the actor inside, the load held, or the
    /// piece broken.
    pub is_on: EwBool,
    /// The cell.
    pub cell: EwCell,
    /// The kind of command that was refused, or 0 if the world met a limit in its own work.
    pub command: EwCommandKind,
    /// Always 0.
    pub reserved: u32,
    /// What was decided.
    pub decision: EwDecision,
    /// The hiding place.
    pub hiding_place: EwId,
    /// The id of the lamp, object or actor that is carried.
    pub load_id: u64,
    /// Which of those it is.
    pub load: EwLoad,
    /// What gave a disguise away.
    pub giveaway: EwGiveaway,
    /// What a watcher that pans does now.
    pub pan_motion: EwPanMotion,
    /// Always 0.
    pub reserved_2: u32,
    /// The breakable piece.
    pub piece: EwId,
    /// Always 0.
    pub reserved_3: u32,
}

growable!(EwEvent = 296);

/// Copies out the events of the last step, up to `capacity` of them. `count` is how many there are
/// in all, so ask again with more room if it is greater.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_events(
    world: EwWorld,
    events: *mut EwEvent,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| unsafe {
        write_structs(events, item_size, capacity, "events", world.events().iter().map(EwEvent::of))
    })
}

/// The events of the last step as text, for a log: the lines of `earwitness run --json`.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_event_lines(
    world: EwWorld,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    world.lend(text, "text", |object| Ok(object.lines.replace(object.game.event_lines())))
}

impl EwEvent {
    /// The patterns name every field, so that a new one does not compile until it has a place here.
    #[expect(clippy::too_many_lines, reason = "one arm for each event")]
    pub(crate) fn of(event: &Event) -> Self {
        use ExhaustiveEvent as E;
        let actor = event.actor().map_or(0, ActorId::number);
        let target = event.target().map_or(0, ActorId::number);
        let base = |kind| Self { kind, actor, target, ..Self::default() };
        let number = |profile: Option<ProfileId>| profile.map_or(0, ProfileId::number);
        let event = ExhaustiveEvent::of(event);
        let filled = match event {
            E::Noise { noise } => base(EW_EVENT_NOISE).with_noise(&noise),
            E::Heard { actor: _, noise, sound, result } => Self {
                noise: noise.number(),
                sound: sound.number(),
                ..base(EW_EVENT_HEARD).with_hearing(&result)
            },
            E::Glimpsed { actor: _, target: _, point } => {
                Self { point: point.into(), ..base(EW_EVENT_GLIMPSED) }
            }
            E::Spotted { actor: _, target: _, point } => {
                Self { point: point.into(), ..base(EW_EVENT_SPOTTED) }
            }
            E::LostSight { actor: _, target: _, point } => {
                Self { point: point.into(), ..base(EW_EVENT_LOST_SIGHT) }
            }
            E::Registered { actor: _, sense, point, confidence, alert, filing, second_hand } => {
                Self {
                    sense: sense as u32,
                    point: point.into(),
                    confidence: confidence.to_f64(),
                    alert: alert as u32,
                    filing: filing as u32,
                    is_second_hand: second_hand.into(),
                    ..base(EW_EVENT_REGISTERED)
                }
            }
            E::Forgot { actor: _, reason } => {
                Self { forgetting: reason as u32, ..base(EW_EVENT_FORGOT) }
            }
            E::Alert { actor: _, alert } => Self { alert: alert as u32, ..base(EW_EVENT_ALERT) },
            E::State { actor: _, state } => Self { state: state as u32, ..base(EW_EVENT_STATE) },
            E::Attack { actor: _, strike } => Self {
                start: strike.from.unwrap_or(strike.point).into(),
                point: strike.point.into(),
                radius: strike.radius.to_f64(),
                ..base(EW_EVENT_ATTACK)
            },
            E::Hit { actor: _, target: _ } => base(EW_EVENT_HIT),
            E::Countered { actor: _, target: _ } => base(EW_EVENT_COUNTERED),
            E::Rejected { reason, actor: _, command } => Self {
                rejection: reason as u32,
                command: command.map_or(0, command_kind),
                ..base(EW_EVENT_REJECTED)
            },
            E::Spawned { actor: _, point, profile } => {
                Self { point: point.into(), profile: number(profile), ..base(EW_EVENT_SPAWNED) }
            }
            E::Removed { actor: _ } => base(EW_EVENT_REMOVED),
            E::Profile { actor: _, profile } => {
                Self { profile: number(profile), ..base(EW_EVENT_PROFILE) }
            }
            E::Damaged { actor: _, target: _ } => base(EW_EVENT_DAMAGED),
            E::Stopped { noise, sound } => {
                Self { noise: noise.number(), sound: sound.number(), ..base(EW_EVENT_STOPPED) }
            }
            E::Door { door, open, actor: _ } => {
                Self { door: door.number(), is_on: open.into(), ..base(EW_EVENT_DOOR) }
            }
            E::Lamp { lamp, on } => {
                Self { lamp: lamp.number(), is_on: on.into(), ..base(EW_EVENT_LAMP) }
            }
            E::Cell { cell, material } => {
                Self { cell: cell.into(), material: material.number(), ..base(EW_EVENT_CELL) }
            }
            E::Lock { door, locked } => {
                Self { door: door.number(), is_on: locked.into(), ..base(EW_EVENT_LOCK) }
            }
            E::Decided { actor: _, decision, point, door } => Self {
                decision: decision as u32,
                point: point.into(),
                door: door.map_or(0, DoorId::number),
                ..base(EW_EVENT_DECIDED)
            },
            E::Hiding { actor: _, place, inside } => {
                Self { hiding_place: place.number(), is_on: inside.into(), ..base(EW_EVENT_HIDING) }
            }
            E::Found { actor: _, target: _, place } => {
                Self { hiding_place: place.number(), ..base(EW_EVENT_FOUND) }
            }
            E::AlertFloor { actor: _, alert } => {
                Self { alert: alert as u32, ..base(EW_EVENT_ALERT_FLOOR) }
            }
            E::Discovered { actor: _, sense, point, ally: _, lamp } => Self {
                sense: sense as u32,
                point: point.into(),
                lamp: lamp.map_or(0, LampId::number),
                ..base(EW_EVENT_DISCOVERED)
            },
            E::Unmasked { actor: _, target: _, point, giveaway } => {
                Self { point: point.into(), giveaway: giveaway as u32, ..base(EW_EVENT_UNMASKED) }
            }
            E::Carrying { actor: _, load, held } => Self {
                load: load_kind(load),
                load_id: load.number(),
                is_on: held.into(),
                ..base(EW_EVENT_CARRYING)
            },
            E::Pan { actor: _, motion } => Self { pan_motion: motion as u32, ..base(EW_EVENT_PAN) },
            E::Piece { piece, broken } => {
                Self { piece: piece.number(), is_on: broken.into(), ..base(EW_EVENT_PIECE) }
            }
        };
        debug_assert_eq!(filled.kind, event.tag(), "C knows an event by its stored tag");
        filled
    }

    fn with_noise(self, noise: &Noise) -> Self {
        Self {
            noise: noise.id.number(),
            sound: noise.sound.number(),
            category: noise.category as u32,
            point: noise.origin.into(),
            end: noise.end.unwrap_or(noise.origin).into(),
            real: noise.real.unwrap_or(noise.origin).into(),
            loudness: noise.loudness.to_f64(),
            radius: noise.radius.to_f64(),
            material: noise.material.number(),
            lifetime_ticks: noise.lifetime_ticks,
            cost: noise.cost,
            ..self
        }
    }

    fn with_hearing(self, result: &HearingResult) -> Self {
        Self {
            point: result.point.into(),
            direction: result.direction.into(),
            distance: result.distance.to_f64(),
            power: result.power.to_f64(),
            masking: result.masking.to_f64(),
            threshold: result.threshold.to_f64(),
            uncertainty: result.uncertainty.to_f64(),
            alert: result.alert as u32,
            ..self
        }
    }
}
