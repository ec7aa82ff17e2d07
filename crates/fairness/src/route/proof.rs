//! Playing a plan in the engine.

use std::collections::BTreeSet;

use earwitness::internal::Nav;
use earwitness::{ActorId, Command, Event, Level, Rejection, Scalar, SoundId, Tick, World};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::Export;

use super::doors::shut_door_at;
use super::plan::Plan;
use super::script::Script;
use super::{Request, Route};
use crate::notice::Witnesses;
use crate::{Error, Notice};

/// What came of playing a scenario.
pub(super) struct Playing {
    pub(super) notices: Vec<Notice>,
    /// The first tick on which the actor was inside a shut door or a new wall, or a deed of its was
    /// refused.
    stopped: Option<Tick>,
    /// The fullest that a meter on the actor got.
    pub(super) awareness: Scalar,
    /// The sounds that anybody heard, whoever made them.
    pub(super) heard: BTreeSet<SoundId>,
    pub(super) removed: Vec<ActorId>,
}

/// When a plan went wrong, and who noticed if that is how.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    pub(super) tick: Tick,
    pub(super) notice: Option<Notice>,
}

impl Playing {
    fn failure(&self) -> Option<Failure> {
        let noticed = self.notices.first().map(|&it| Failure { tick: it.tick, notice: Some(it) });
        noticed.or(self.stopped.map(|tick| Failure { tick, notice: None }))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Prover<'a> {
    pub(super) script: &'a Script<'a>,
    pub(super) request: &'a Request,
}

impl Prover<'_> {
    /// The route of a quiet plan. One that is noticed only while it lingers at the goal is cut short.
    pub(super) fn prove(self, plan: &Plan) -> Result<Result<Route, Failure>, Error> {
        let arrival = plan.walk.arrival();
        let mut last = self.script.scenario.last_tick().max(arrival);
        let playing = loop {
            let playing = self.play(&self.script.write(plan, last, &[])?, true);
            match playing.failure() {
                None => break playing,
                Some(failure) if failure.tick <= arrival => return Ok(Err(failure)),
                Some(_) => last = arrival,
            }
        };
        let claims = self.script.claims(plan, last, &playing, self.request.awareness);
        Ok(Ok(self.route(plan, self.script.write(plan, last, &claims)?, playing)))
    }

    /// The route of any plan, with whoever notices it.
    pub(super) fn witness(self, plan: &Plan) -> Result<Route, Error> {
        let scenario = self.script.write(plan, plan.walk.arrival(), &[])?;
        let playing = self.play(&scenario, false);
        Ok(self.route(plan, scenario, playing))
    }

    fn route(self, plan: &Plan, scenario: Scenario, playing: Playing) -> Route {
        let Export { text, needs_level_files } =
            self.script.export(&plan.walk, &scenario, &self.request.folder);
        let deeds = plan.deeds.iter().filter(|deed| deed.0 <= scenario.last_tick());
        Route {
            waypoints: plan.walk.corners(),
            stances: plan.stances.clone(),
            deeds: deeds.cloned().collect(),
            awareness: playing.awareness,
            notices: playing.notices,
            stopped: playing.stopped.map(|tick| (tick, plan.walk.at(tick))),
            scenario,
            text,
            needs_level_files,
        }
    }

    fn play(self, scenario: &Scenario, stops_at_failure: bool) -> Playing {
        let actor = self.script.spawn.actor;
        let mut witnesses = Witnesses::new(actor).allowing(self.request.awareness, true);
        let mut stopped = None;
        let mut heard = BTreeSet::new();
        let mut removed = Vec::new();
        let mut run = scenario.start();
        while !(stops_at_failure && (witnesses.has_any() || stopped.is_some())) && run.step() {
            let world = run.world();
            witnesses.observe(world);
            stopped =
                stopped.or(is_stopped(world, actor, scenario.level()).then(|| world.last_tick()));
            heard.extend(world.events().iter().filter_map(|event| match *event {
                Event::Heard { sound, .. } => Some(sound),
                _ => None,
            }));
            let removals = run.commands().iter().filter(|it| matches!(it, Command::Remove { .. }));
            removed.extend(removals.filter_map(Command::actor));
        }
        let awareness = witnesses.fullest;
        Playing { notices: witnesses.into_notices(), stopped, awareness, heard, removed }
    }
}

fn is_stopped(world: &World, own: ActorId, at_start: &Level) -> bool {
    let is_refusal = |event: &Event| match *event {
        Event::Rejected { reason: Rejection::Locked | Rejection::NoCharges, actor, .. } => {
            actor == Some(own)
        }
        _ => false,
    };
    let level = world.level();
    let is_blocked = |at| {
        let is_walled_in = !level.can_walk_straight(at, at) && at_start.can_walk_straight(at, at);
        is_walled_in && !Nav::of(level).is_on_stairs(at) || shut_door_at(level, at).is_some()
    };
    world.actor(own).is_some_and(|body| is_blocked(body.position()))
        || world.events().iter().any(is_refusal)
}
