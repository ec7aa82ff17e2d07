//! What happened in the last step.

use std::mem::MaybeUninit;

use earwitness::{ActorId, Event, HearingResult, Noise, ProfileId};
use earwitness_scenario::{EventLine, Glossary};

use crate::handles::Handle;
use crate::memory::{growable, out, write_structs};
use crate::words::*;
use crate::{EwActorId, EwBool, EwBytes, EwCell, EwId, EwStatus, EwVec3, EwWorld, call};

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
    /// Whether the door is open, or the lamp lit.
    pub is_on: EwBool,
    /// The cell.
    pub cell: EwCell,
    /// The kind of command that was refused, or 0 if the world met a limit in its own work.
    pub command: EwCommandKind,
    /// Always 0.
    pub reserved: u32,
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
    call(|| {
        world.write(|game| {
            let glossary = Glossary::new(&game.world, &game.names);
            let lines = EventLine::all(&game.world).map(|line| glossary.json(&line) + "\n");
            out(text, "text")?.write(game.lines.lend(lines.collect::<String>()));
            Ok(())
        })
    })
}

impl EwEvent {
    fn of(event: &Event) -> Self {
        let place = Event::NAMES.iter().position(|&name| name == event.name());
        let kind = place.map_or(0, |place| place as u32 + 1);
        let [actor, target] =
            [event.actor(), event.target()].map(|id| id.map_or(0, ActorId::number));
        let base = Self { kind, actor, target, ..Self::default() };
        let number = |profile: Option<ProfileId>| profile.map_or(0, ProfileId::number);
        match *event {
            Event::Noise { noise, .. } => base.with_noise(&noise),
            Event::Heard { noise, sound, result, .. } => {
                Self { noise: noise.number(), sound: sound.number(), ..base.with_hearing(&result) }
            }
            Event::Glimpsed { point, .. }
            | Event::Spotted { point, .. }
            | Event::LostSight { point, .. } => Self { point: point.into(), ..base },
            Event::Registered { sense, point, confidence, alert, filing, second_hand, .. } => {
                Self {
                    sense: sense as u32,
                    point: point.into(),
                    confidence: confidence.to_f64(),
                    alert: alert as u32,
                    filing: filing as u32,
                    is_second_hand: second_hand.into(),
                    ..base
                }
            }
            Event::Forgot { reason, .. } => Self { forgetting: reason as u32, ..base },
            Event::Alert { alert, .. } => Self { alert: alert as u32, ..base },
            Event::State { state, .. } => Self { state: state as u32, ..base },
            Event::Attack { strike, .. } => Self {
                start: strike.from.unwrap_or(strike.point).into(),
                point: strike.point.into(),
                radius: strike.radius.to_f64(),
                ..base
            },
            Event::Rejected { reason, command, .. } => {
                let command = command.map_or(0, |kind| kind as u32 + 1);
                Self { rejection: reason as u32, command, ..base }
            }
            Event::Spawned { point, profile, .. } => {
                Self { point: point.into(), profile: number(profile), ..base }
            }
            Event::Profile { profile, .. } => Self { profile: number(profile), ..base },
            Event::Stopped { noise, sound, .. } => {
                Self { noise: noise.number(), sound: sound.number(), ..base }
            }
            Event::Door { door, open, .. } => {
                Self { door: door.number(), is_on: open.into(), ..base }
            }
            Event::Lamp { lamp, on, .. } => Self { lamp: lamp.number(), is_on: on.into(), ..base },
            Event::Cell { cell, material, .. } => {
                Self { cell: cell.into(), material: material.number(), ..base }
            }
            _ => base,
        }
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
