//! Phase 5: hunters move and change state, and the world tests their attacks.
//!
//! A turn changes only its own hunt and mind. Each is committed before the next begins, since a
//! searcher keeps clear of the places that its mates have just chosen.

mod claims;
mod senses;
mod strikes;

use alloc::vec::Vec;

use earwitness_behaviour::internal::{Blow, Turn, TurnResult, Workspace};
use earwitness_behaviour::{State, Strike};
use earwitness_core::{SoundId, Vec3};
use earwitness_level::View;
use earwitness_perception::Forgetting;

use self::claims::Claims;
use self::senses::HunterSenses;
use super::context::Context;
use super::footsteps::{Walk, take_steps};
use super::output::Output;
use crate::Event;
use crate::space::Space;
use crate::state::{Actors, Body, DueNoise, DueNoises, Ledger, Mark, Occasion};

/// A hunter that has a turn on this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct AwakeHunter {
    /// Its body's.
    pub(super) index: usize,
    /// Whether evidence has just registered.
    pub(super) has_news: bool,
}

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    pub(super) actors: &'a mut Actors,
    pub(super) due: &'a mut DueNoises,
    pub(super) ledger: &'a mut Ledger,
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    workspace: Workspace,
    claims: Claims,
    blows: Vec<(usize, Blow)>,
    hits: Vec<strikes::Hit>,
    marks: Vec<Mark>,
}

/// What one hunter's turn asks of the world.
struct Decision {
    result: TurnResult,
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
    Scratch { workspace, claims, blows, hits, marks }: &mut Scratch,
    output: &mut Output,
) {
    let level = space.level();
    claims.reset(context.rules, tables.actors, level, hunters);
    blows.clear();
    for &hunter in hunters {
        let taken = claims.of_mates(context.rules, tables.actors, hunter.index);
        let decision = decide(context, space, hunter, taken, tables.actors, workspace);
        claims.update(tables.actors, level, hunter.index);
        blows.extend(decision.result.blow.map(|blow| (hunter.index, blow)));
        commit(context, level.view(), hunter.index, &decision, &mut tables, output);
    }

    // Everybody has moved by now, so a hit does not depend on who moved first.
    strikes::gather(context.rules, space, tables.actors, tables.ledger, blows, hits);
    for strikes::Hit { actor, target } in hits.drain(..) {
        marks.push(Mark { occasion: Occasion::Attack(actor), actor: target });
        output.push(Event::Hit { actor, target });
    }
    tables.ledger.merge(marks);
}

fn decide(
    context: Context<'_>,
    space: Space<'_>,
    AwakeHunter { index, has_news }: AwakeHunter,
    claims: &[Vec3],
    actors: &mut Actors,
    workspace: &mut Workspace,
) -> Decision {
    const IS_HUNTER: &str = "only hunters are given turns";
    let actor = actors.id(index);
    let body @ &Body { position, facing, is_senseless, .. } = actors.body(index);
    let profile = body.profile(context.rules).expect(IS_HUNTER);
    let hunter = profile.settings.hunter.as_ref().expect(IS_HUNTER);
    let stance = body.stance;
    let (hunt, mind) = actors.hunt_and_mind(index);
    let was_attacking = hunt.state() == State::Attacking;
    let mut turn = Turn {
        actor,
        position,
        facing,
        post: hunt.post(),
        is_conscious: !is_senseless,
        has_news,
        mind,
        hunter,
        memory: &profile.settings.memory,
        sight: profile.settings.sight.as_ref(),
        claims,
        level: space.level(),
        senses: &HunterSenses { space, profile, rules: context.rules, stance },
        rate: context.rules.rate,
        now: context.now,
        workspace,
    };
    let result = hunt.step(&mut turn);
    let begun = hunt.strike().filter(|_| result.entered == Some(State::Attacking));
    Decision {
        result,
        position: turn.position,
        facing: turn.facing,
        new_attack: begun.map(|strike| (strike, hunter.attack.and_then(|attack| attack.sound))),
        has_ended_attack: was_attacking && result.entered.is_some(),
    }
}

fn commit(
    Context { rules, now, .. }: Context<'_>,
    view: View,
    index: usize,
    decision: &Decision,
    Tables { actors, due, ledger }: &mut Tables<'_>,
    output: &mut Output,
) {
    let &Decision { result, position, facing, new_attack, has_ended_attack } = decision;
    let actor = actors.id(index);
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
    actors.end_turn(index);
}
