//! Phase 5: hunters move and change state, and the world tests their attacks.

use alloc::vec::Vec;

use earwitness_behaviour::{HostLines, State, Strike, Turn};
use earwitness_core::Vec3;
use earwitness_perception::Forgetting;

use super::share::are_squad_mates;
use super::{Step, kind_of};
use crate::body::Body;
use crate::geometry::Lent;
use crate::ledger::{Mark, Occasion};
use crate::roster::is_at_rest;
use crate::state::DueNoise;
use crate::{Event, Relation};

#[derive(Debug, Default)]
pub(super) struct Hunting {
    /// The hunters that are searching with a squad, and the place that each is making for.
    searchers: Vec<(usize, Option<Vec3>)>,
    claims: Vec<Vec3>,
    strikes: Vec<(usize, Strike)>,
}

impl Step<'_, '_> {
    pub(super) fn act(&mut self) {
        self.scratch.hunting.searchers.clear();
        self.scratch.hunting.strikes.clear();
        for &(index, _) in &self.scratch.hunters {
            let (body, hunt) = (&self.state.actors.bodies[index], self.state.actors.hunt(index));
            let has_squad =
                kind_of(self.rules, body).is_some_and(|kind| kind.profile.squad.is_some());
            if let Some(hunt) = hunt.filter(|hunt| has_squad && hunt.state() == State::Searching) {
                self.scratch.hunting.searchers.push((index, hunt.claim(self.level)));
            }
        }
        for hunter in 0..self.scratch.hunters.len() {
            let (index, has_news) = self.scratch.hunters[hunter];
            self.take_turn(index, has_news);
        }
        // Everybody has moved by now, so a hit does not depend on who moved first.
        for strike in 0..self.scratch.hunting.strikes.len() {
            self.land(self.scratch.hunting.strikes[strike]);
        }
        self.state.ledger.merge(&mut self.scratch.marks);
    }

    fn take_turn(&mut self, index: usize, has_news: bool) -> Option<()> {
        let (rules, actors, hunting) =
            (self.rules, &mut self.state.actors, &mut self.scratch.hunting);
        let body = &actors.bodies[index];
        let (actor, kind) = (body.id, kind_of(rules, body)?);
        let hunter = kind.profile.hunter.as_ref()?;
        let searcher = hunting.searchers.binary_search_by_key(&index, |searcher| searcher.0).ok();
        hunting.claims.clear();
        if searcher.is_some() {
            let is_mate =
                |other: &&(usize, _)| are_squad_mates(rules, body, &actors.bodies[other.0]);
            hunting
                .claims
                .extend(hunting.searchers.iter().filter(is_mate).filter_map(|mate| mate.1));
        }

        let Body { position, facing, is_senseless, .. } = *body;
        let (hunt, mind) = actors.hunt_mut(index)?;
        let was_attacking = hunt.state() == State::Attacking;
        let host = self.host.as_mut().map(|host| Lent(host.into()));
        let mut turn = Turn {
            actor,
            position,
            facing,
            post: hunt.post(),
            is_conscious: !is_senseless,
            has_news,
            mind,
            hunter,
            memory: &kind.profile.memory,
            sight: kind.profile.sight.as_ref().zip(kind.eye),
            claims: &hunting.claims,
            level: self.level,
            host: host.as_ref().map(|host| host as &dyn HostLines),
            rate: rules.rate,
            now: self.now,
            workspace: &mut self.scratch.workspace,
        };
        let outcome = hunt.step(&mut turn);
        let (position, facing) = (turn.position, turn.facing);
        if let Some(searcher) = searcher {
            hunting.searchers[searcher].1 = hunt.claim(self.level);
        }
        hunting.strikes.extend(outcome.strike.map(|strike| (index, strike)));
        let has_turned = core::mem::replace(&mut actors.bodies[index].facing, facing) != facing;
        let hunt = actors.hunt(index)?;
        self.scratch.roster.awake.set(index, !is_at_rest(&actors.bodies[index], hunt));

        self.output.forgot(actor, Forgetting::Searched, outcome.searched);
        self.output.events.extend(outcome.entered.map(|state| Event::State { actor, state }));
        if let (Some(State::Attacking), Some(strike)) = (outcome.entered, hunt.strike()) {
            self.output.events.push(Event::Attack { actor, strike });
            let sound = hunter.attack.and_then(|attack| attack.sound);
            let due = |sound| DueNoise::reaction(actor, sound, position);
            self.state.due.extend(sound.map(due));
        } else if was_attacking && outcome.entered.is_some() {
            self.state.ledger.close(Occasion::Attack(actor));
        }
        self.walk_to(index, position, has_turned);
        Some(())
    }

    /// Others perceive the step, and hear it, on the next tick.
    fn walk_to(&mut self, index: usize, position: Vec3, has_turned: bool) {
        let (body, next) = (&mut self.state.actors.bodies[index], self.now + 1);
        let has_moved = body.position != position;
        if has_moved {
            let walked = body.move_to(position, None, self.level, self.rules.rate, next);
            self.take_steps(index, walked, next, true);
        }
        if has_moved || has_turned {
            self.scratch.roster.note_change(index, &self.state.actors.bodies[index], self.rules);
        }
    }

    fn land(&mut self, (hunter, strike): (usize, Strike)) {
        let bodies = &self.state.actors.bodies;
        let (actor, faction) = (bodies[hunter].id, bodies[hunter].faction);
        let occasion = Occasion::Attack(actor);
        for target in self.scratch.roster.foes.iter().map(|&foe| &bodies[usize::from(foe)]) {
            if strike.overlaps(target.position, target.radius)
                && !strike.is_floored_off(target.position, self.level)
                && target.id != actor
                && self.rules.relation(faction, target.faction) == Relation::Hostile
                && !self.state.ledger.has(occasion, target.id)
            {
                self.scratch.marks.push(Mark { occasion, actor: target.id });
                self.output.events.push(Event::Hit { actor, target: target.id });
            }
        }
    }
}
