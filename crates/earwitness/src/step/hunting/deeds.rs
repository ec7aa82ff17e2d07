//! What hunters do to the world, besides moving and striking. Only the world knows who is behind a
//! locker's door, or in a doorway.

use earwitness_behaviour::internal::DoorMove;
use earwitness_core::{ActorId, HidingPlaceId};
use earwitness_level::Level;

use super::{AwakeHunter, Scratch, Tables};
use crate::state::{Actors, Body, DelayedEvidence, DueNoise, DueNoises, Ledger, Mark, Occasion};
use crate::step::context::Context;
use crate::step::marks::NewMarks;
use crate::step::output::Output;
use crate::step::squads::are_squad_mates;
use crate::{Event, Relation};

/// Opens and shuts the doors that hunters asked for. It comes after all turns, so that every hunter
/// has planned on the same level.
pub(in crate::step) fn move_doors(
    Context { rules, .. }: Context<'_>,
    level: &mut Level,
    actors: &Actors,
    due: &mut DueNoises,
    scratch: &mut Scratch,
    output: &mut Output,
) {
    for (index, DoorMove { door, open }) in scratch.doors.drain(..) {
        let body = actors.body(index);
        let is_in_doorway = |at| level.door_at(at).is_some_and(|it| it.id() == door);
        let is_in_the_way = |other: &Body| {
            rules.relation(body.faction, other.faction) != Relation::Neutral
                && is_in_doorway(other.position)
        };
        if level.is_open(door) != Some(!open) || !open && actors.bodies().iter().any(is_in_the_way)
        {
            continue;
        }
        level.set_door(door, open);
        output.push(Event::Door { door, open, actor: Some(body.id()) });
        let doors = body.profile(rules).and_then(|profile| profile.settings.hunter?.doors);
        if let Some(sound) = doors.and_then(|doors| doors.sound) {
            due.push(DueNoise::reaction(body.id(), sound, body.position));
        }
    }
}

/// Turns out each enemy who is in a hiding place. The searcher's own senses do the rest.
pub(super) fn open_hiding_place(
    Context { rules, .. }: Context<'_>,
    searcher: usize,
    place: HidingPlaceId,
    actors: &mut Actors,
    output: &mut Output,
) {
    for index in 0..actors.bodies().len() {
        let [searcher, body] = [searcher, index].map(|index| actors.body(index));
        if body.hiding_in == Some(place)
            && rules.relation(searcher.faction, body.faction) == Relation::Hostile
        {
            output.push(Event::Found { actor: searcher.id(), target: body.id(), place });
            actors.leave_hiding(index, rules, |event| output.push(event));
        }
    }
}

/// Spares the mates who are searching, or on their way, a second look in a hiding place.
pub(super) fn tell_mates_of_opened(
    Context { rules, now, .. }: Context<'_>,
    searcher: usize,
    place: HidingPlaceId,
    hunters: &[AwakeHunter],
    actors: &mut Actors,
) {
    for &AwakeHunter { index, .. } in hunters {
        if actors.hunt(index).is_some_and(|hunt| hunt.is_under_way())
            && are_squad_mates(rules, actors.body(searcher), actors.body(index))
        {
            actors.hunt_and_mind(index).0.hear_of_opened(place, now);
        }
    }
}

/// Passes a belief on, face to face. The guard remembers it for as long as it would its own.
pub(super) fn tell(
    Context { rules, now, .. }: Context<'_>,
    teller: usize,
    actor: ActorId,
    Tables { actors, delayed, .. }: &mut Tables<'_>,
    output: &mut Output,
) {
    let guard = actors.index(actor).expect("it is at the teller's side");
    let profile = actors.body(guard).profile(rules).expect("a guard is an NPC");
    let Some(belief) = actors.listed_npc(teller).mind.belief() else { return };
    let seen = belief.at(now).tick;
    let evidence = belief.reported().lasting(seen, profile.expiry_ticks.saturating_add(now - seen));
    let item = DelayedEvidence { actor, informant: None, sent: now, delay: 1, evidence };
    if let Err(reason) = delayed.send(actors, guard, item) {
        output.reject(reason, Some(actor));
    }
}

/// A hunter that gives a hunt up must not be set off again by mates who are still at it.
pub(super) fn dismiss_alarms(
    Context { rules, .. }: Context<'_>,
    hunter: usize,
    actors: &Actors,
    ledger: &Ledger,
    marks: &mut NewMarks,
) {
    let body = actors.body(hunter);
    let allies = actors.roster().alarmed().map(|index| actors.body(index));
    let allies = allies.filter(|it| {
        it.id() != body.id() && rules.relation(body.faction, it.faction) == Relation::Allied
    });
    let mut new =
        allies.map(|ally| Mark { occasion: Occasion::Alarm(ally.id()), actor: body.id() });
    _ = new.all(|mark| marks.offer(ledger, mark));
}
