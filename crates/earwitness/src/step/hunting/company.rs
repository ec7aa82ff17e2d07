//! What a hunter knows of its allies: those at its side, its squad's radio, and where guards stand.

use alloc::vec::Vec;

use earwitness_behaviour::Hunter;
use earwitness_behaviour::internal::{Answer, Company, GuardPost, NEAR_ALLY, Neighbour};
use earwitness_core::{Scalar, Vec3};

use super::AwakeHunter;
use crate::Relation;
use crate::rules::Rulebook;
use crate::space::Space;
use crate::state::{Actors, Body, Found};
use crate::step::context::Context;
use crate::step::squads::are_squad_mates;

#[derive(Debug, Default)]
pub(super) struct Allies {
    found: Found,
    /// The body of each hunter that was answering something when the phase began.
    answers: Vec<(usize, Answer)>,
    /// The body of each guard, listed when somebody first needs one.
    guards: Option<Vec<usize>>,
    neighbours: Vec<Neighbour>,
    mates: Vec<Answer>,
    posts: Vec<GuardPost>,
}

impl Allies {
    pub(super) fn reset(&mut self, context: Context<'_>, actors: &Actors, hunters: &[AwakeHunter]) {
        self.guards = None;
        self.answers.clear();
        let mut hunters_in_use =
            actors.roster().profiles(context.rules).flat_map(|it| &it.settings.hunter);
        if hunters_in_use.any(|hunter| hunter.responders.is_some()) {
            self.answers.extend(hunters.iter().filter_map(|&AwakeHunter { index, .. }| {
                let mind = &actors.listed_npc(index).mind;
                Some((index, actors.hunt(index)?.answer(actors.id(index), mind, context.now)?))
            }));
        }
    }

    /// Each list is left empty unless the hunter has a use for it on this turn.
    #[inline]
    pub(super) fn of(
        &mut self,
        context: Context<'_>,
        space: Space<'_>,
        actors: &mut Actors,
        index: usize,
        hunter: &Hunter,
    ) -> Company<'_> {
        let Context { rules, now, .. } = context;
        self.neighbours.clear();
        self.mates.clear();
        self.posts.clear();
        if hunter.spacing > Scalar::ZERO || hunter.doors.is_some() || hunter.flight.is_some() {
            actors.refresh_index(rules);
            self.find_neighbours(context, space, actors, index, hunter);
        }
        if let Some(hunt) = actors.hunt(index) {
            let body = actors.body(index);
            if hunt.needs_mates(body.id(), hunter, rules.rate, now) {
                let is_mate = |row: &&(usize, _)| are_squad_mates(rules, body, actors.body(row.0));
                self.mates.extend(self.answers.iter().filter(is_mate).map(|row| row.1));
            }
            if let Some(range) = hunt.guard_range(body.id(), hunter, rules.rate, now) {
                self.find_guards(context, space, actors, body, range);
            }
        }
        Company { neighbours: &self.neighbours, mates: &self.mates, guards: &self.posts }
    }

    fn find_neighbours(
        &mut self,
        Context { rules, now, .. }: Context<'_>,
        space: Space<'_>,
        actors: &Actors,
        index: usize,
        hunter: &Hunter,
    ) {
        let body = actors.body(index);
        let reach = NEAR_ALLY + hunter.spacing;
        for npc in actors.roster().index().near_in_order(&mut self.found, body.position, reach) {
            if npc.id != body.id()
                && !npc.is_senseless
                && npc.position.is_within(reach, body.position)
                && rules.relation(body.faction, npc.faction) == Relation::Allied
            {
                let other = actors.body(npc.body.into());
                // One that has had its turn has moved as of the next tick.
                let moves = [now + 1, now].map(|tick| other.position - other.came_from(tick));
                self.neighbours.push(Neighbour {
                    id: npc.id,
                    position: npc.position,
                    last_step: moves.into_iter().find(|&it| it != Vec3::ZERO),
                    queueing_for: actors
                        .hunt(npc.body.into())
                        .filter(|it| it.is_queueing())
                        .map(|_| other.facing),
                    touching: body.radius + other.radius,
                    can_be_told: hunter.flight.is_some()
                        && is_guard(other, rules)
                        && space.level().is_unobstructed(body.position, npc.position),
                });
            }
        }
    }

    /// A guard is where it is seen to be, or else where it belongs, unless that is seen to be empty.
    fn find_guards(
        &mut self,
        Context { rules, .. }: Context<'_>,
        space: Space<'_>,
        actors: &Actors,
        body: &Body,
        range: Scalar,
    ) {
        let level = space.level();
        let sight = body.profile(rules).and_then(|profile| profile.settings.sight);
        let sees = |point: Vec3| {
            sight.is_some_and(|sight| {
                let eyes = |feet| level.raised(feet, sight.eye_height);
                body.position.is_within(sight.range.unwrap_or(range).min(range), point)
                    && space.sight(eyes(body.position), eyes(point)).is_some()
            })
        };
        let all = || (0..actors.bodies().len()).filter(|&it| is_guard(actors.body(it), rules));
        for &index in self.guards.get_or_insert_with(|| all().collect()).iter() {
            let guard = actors.body(index);
            if rules.relation(body.faction, guard.faction) != Relation::Allied {
                continue;
            }
            let is_in_view = sees(guard.position);
            let at = match is_in_view {
                true => guard.position,
                false => actors.post_of(actors.listed_npc(index)).nearest_to(body.position, level),
            };
            let is_hopeless = if is_in_view { guard.is_senseless } else { sees(at) };
            if at.is_within(range, body.position) && !is_hopeless {
                self.posts.push(GuardPost { at, is_in_view });
            }
        }
    }
}

/// Whether it would go and look.
fn is_guard(body: &Body, rules: &Rulebook) -> bool {
    let hunter = body.profile(rules).and_then(|profile| profile.settings.hunter.as_ref());
    hunter.is_some_and(|hunter| hunter.investigate_from.is_some() && hunter.flight.is_none())
}
