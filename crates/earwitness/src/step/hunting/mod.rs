//! Phase 5: hunters move and change state, and the world tests their attacks.
//!
//! A turn changes only its own hunt and mind. Each is committed before the next begins, since a
//! searcher keeps clear of the places that its mates have just chosen.

mod claims;
mod company;
mod deeds;
mod senses;
mod strikes;

use alloc::vec::Vec;

use earwitness_behaviour::internal::{
    Blow, Deeds, DoorMove, Turn, TurnResult, WideSearch, Workspace,
};
use earwitness_behaviour::{Hunter, State, Strike};
use earwitness_core::{HidingPlaceId, SoundId, Vec3};
use earwitness_level::View;
use earwitness_perception::Forgetting;

use self::claims::Claims;
use self::company::Allies;
pub(super) use self::deeds::move_doors;
use self::senses::HunterSenses;
use super::context::Context;
use super::footsteps::{Walk, take_steps};
use super::marks::NewMarks;
use super::output::Output;
use crate::Event;
use crate::space::Space;
use crate::state::{Actors, Body, Delayed, DueNoise, DueNoises, Ledger, Mark, Occasion, Searches};

/// A hunter that has a turn on this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct AwakeHunter {
    /// Its body's.
    pub(super) index: usize,
    /// Whether evidence has just registered.
    pub(super) has_news: bool,
    /// Where damage has just come from.
    pub(super) hurt_from: Option<Vec3>,
}

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    pub(super) actors: &'a mut Actors,
    pub(super) delayed: &'a mut Delayed,
    pub(super) due: &'a mut DueNoises,
    pub(super) ledger: &'a mut Ledger,
    pub(super) searches: &'a mut Searches,
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    thinking: Thinking,
    blows: Vec<(usize, Blow)>,
    marks: NewMarks,
    doors: Vec<(usize, DoorMove)>,
    opened: Vec<(usize, HidingPlaceId)>,
}

/// What a turn needs room for.
#[derive(Debug, Default)]
struct Thinking {
    workspace: Workspace,
    claims: Claims,
    allies: Allies,
    spare_search: WideSearch,
}

/// What one hunter's turn asks of the world.
struct Requests<'a> {
    hunter: &'a Hunter,
    result: TurnResult,
    deeds: Deeds,
    position: Vec3,
    facing: Vec3,
    /// The attack that it has just begun, and the sound of it.
    new_attack: Option<(Strike, Option<SoundId>)>,
    has_ended_attack: bool,
}

pub(super) fn run(
    context: Context<'_>,
    space: Space<'_>,
    hunters: &[AwakeHunter],
    mut tables: Tables<'_>,
    Scratch { thinking, blows, marks, doors, opened }: &mut Scratch,
    output: &mut Output,
) {
    let level = space.level();
    thinking.claims.reset(context.rules, tables.actors, level, hunters);
    thinking.allies.reset(context, tables.actors, hunters);
    blows.clear();
    for &hunter in hunters {
        let requests = take_turn(context, space, hunter, &mut tables, thinking);
        thinking.claims.update(tables.actors, level, hunter.index);
        blows.extend(requests.result.blow.map(|blow| (hunter.index, blow)));
        doors.extend(requests.deeds.door.map(|door| (hunter.index, door)));
        opened.extend(requests.deeds.opened.map(|place| (hunter.index, place)));
        if requests.hunter.persists && requests.result.entered == Some(State::Cleared) {
            deeds::dismiss_alarms(context, hunter.index, tables.actors, tables.ledger, marks);
        }
        commit(context, level.view(), hunter.index, &requests, &mut tables, output);
    }

    for (searcher, place) in opened.drain(..) {
        deeds::tell_mates_of_opened(context, searcher, place, hunters, tables.actors);
    }

    // Everybody has moved by now, so a hit does not depend on who moved first.
    strikes::each_hit(
        context.rules,
        space,
        tables.actors,
        tables.ledger,
        blows,
        |actor, target| {
            marks.offer(tables.ledger, Mark { occasion: Occasion::Attack(actor), actor: target });
            output.push(Event::Hit { actor, target });
        },
    );
    marks.commit(tables.ledger, output);
}

fn take_turn<'a>(
    context: Context<'a>,
    space: Space<'_>,
    AwakeHunter { index, has_news, hurt_from }: AwakeHunter,
    Tables { actors, searches, .. }: &mut Tables<'_>,
    Thinking { workspace, claims, allies, spare_search }: &mut Thinking,
) -> Requests<'a> {
    const IS_HUNTER: &str = "only hunters are given turns";
    let actor = actors.id(index);
    let body @ &Body { position, facing, is_senseless, keys, stance, .. } = actors.body(index);
    let profile = body.profile(context.rules).expect(IS_HUNTER);
    let mind = &actors.listed_npc(index).mind;
    let alert = mind.belief().map_or(mind.alert(), |belief| belief.alert().max(mind.alert()));
    let hunter = profile.hunter_when(alert).expect(IS_HUNTER);
    let claims = claims.of_mates(context.rules, actors, index);
    let company = allies.of(context, space, actors, index, hunter);
    let (hunt, mind) = actors.hunt_and_mind(index);
    let was_attacking = hunt.state() == State::Attacking;
    searches.change(actor, spare_search, |wide_search| {
        let mut turn = Turn {
            actor,
            position,
            facing,
            post: hunt.post().position,
            keys: &keys,
            is_conscious: !is_senseless,
            has_news,
            hurt_from,
            mind,
            hunter,
            memory: &profile.settings.memory,
            sight: profile.settings.sight.as_ref(),
            claims,
            company,
            level: space.level(),
            senses: &HunterSenses { space, profile, rules: context.rules, stance },
            rate: context.rules.rate,
            now: context.now,
            workspace,
            deeds: Deeds::default(),
        };
        let result = hunt.step(&mut turn, wide_search);
        let begun = hunt.strike().filter(|_| result.entered == Some(State::Attacking));
        Requests {
            hunter,
            result,
            deeds: turn.deeds,
            position: turn.position,
            facing: turn.facing,
            new_attack: begun.map(|strike| (strike, hunter.attack.and_then(|attack| attack.sound))),
            has_ended_attack: was_attacking && result.entered.is_some(),
        }
    })
}

fn commit(
    context: Context<'_>,
    view: View,
    index: usize,
    requests: &Requests<'_>,
    tables: &mut Tables<'_>,
    output: &mut Output,
) {
    let Context { rules, now, .. } = context;
    let &Requests { hunter, result, ref deeds, position, facing, new_attack, has_ended_attack } =
        requests;
    let actor = tables.actors.id(index);
    for &(decision, point, door) in &deeds.decisions {
        output.push(Event::Decided { actor, decision, point, door });
    }
    if deeds.has_changed_belief {
        output.informed.push(actor);
    }
    if let Some(guard) = deeds.told {
        deeds::tell(context, index, guard, tables, output);
    }
    let Tables { actors, due, ledger, .. } = tables;
    if let Some(place) = deeds.opened {
        deeds::open_hiding_place(context, index, place, actors, output);
    }
    output.forgot(actor, Forgetting::Searched, result.searched);
    if let Some(state) = result.entered {
        output.push(Event::State { actor, state });
    }
    if let Some((strike, sound)) = new_attack {
        output.push(Event::Attack { actor, strike });
        if let Some(sound) = sound {
            due.push(DueNoise::reaction(actor, sound, position));
        }
    } else if has_ended_attack {
        ledger.close(Occasion::Attack(actor));
    }

    let has_moved = actors.body(index).position != position;
    if has_moved || actors.body(index).facing != facing {
        actors.change_body(index, rules, |body| {
            body.facing = facing;
            if has_moved {
                // Others perceive the step, and hear it, on the next tick.
                let metres = body.move_to(position, None, view, rules.rate, now + 1);
                take_steps(body, Walk { metres, tick: now + 1, is_reaction: true }, due, output);
            }
        });
    }
    if has_moved {
        actors.leave_hiding(index, rules, |event| output.push(event));
    }
    actors.end_turn(index, hunter);
}
