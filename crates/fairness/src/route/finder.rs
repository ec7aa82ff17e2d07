//! Searching on from one point of a plan, and proving what is found.
//!
//! A deed can change what the others do. The search then *branches*: the plan is fixed up to that
//! deed, the world is recorded again with it, and another finder goes on from there.

use earwitness::{DoorId, Scalar, Sense, Sound, Tick, Vec3};

use super::bans::Bans;
use super::barriers::Barriers;
use super::frontier::{Frontier, Start};
use super::graph::Graph;
use super::plan::Plan;
use super::proof::{Failure, Prover};
use super::record::Record;
use super::search::{Aim, Ending, search};
use super::senses::Senses;
use super::walk::Walk;
use super::{Deed, Route};
use crate::Error;

/// What is left of the awareness that the search allows, each time that a meter overflows in play.
const TIGHTER: Scalar = Scalar::ratio(9, 10);

/// What is the same for every finder of one request.
pub(super) struct Job<'a> {
    pub(super) prover: Prover<'a>,
    /// Fastest first.
    pub(super) speeds: Vec<Scalar>,
    pub(super) lure: Option<&'a Sound>,
    pub(super) retry: Tick,
    /// How long a search is first given to arrive.
    pub(super) first_span: Tick,
    pub(super) horizon: Tick,
}

pub(super) struct Finder<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) senses: Senses<'a>,
    pub(super) graph: &'a mut Graph,
    /// What is fixed, and where that leaves the actor.
    pub(super) done: Plan,
    pub(super) start: Start,
    pub(super) bans: Bans,
    /// How many more routes may be put to the engine.
    pub(super) proofs: u32,
    /// Whether there is a route to beat, so that why there is no other is of no interest.
    pub(super) is_race: bool,
}

pub(super) enum Finding {
    /// A route that the engine has played, and its walk.
    Route(Box<Route>, Walk),
    /// With all that can be reached, if that was worked out.
    Shut(Option<Frontier>),
    OutOfBudget,
}

impl<'a> Finder<'a> {
    pub(super) fn goal(&self) -> Vec3 {
        self.job.prover.request.to
    }

    /// Searches to a horizon that is moved out by stages, since most routes need little waiting.
    /// There is no frontier if it is shown that there is no way, but not how far one could get.
    pub(super) fn search(
        &mut self,
        goal: Vec3,
        is_careful: bool,
        last: Tick,
    ) -> (Ending, Option<Frontier>) {
        let mut span = self.job.first_span;
        loop {
            let is_last = self.start.tick + span + span / 2 >= last;
            let horizon = if is_last { last } else { self.start.tick + span };
            if self.senses.work.is_spent() || !self.senses.extend_to(horizon) {
                return (Ending::OutOfBudget, None);
            }
            let (ending, frontier) = match self.barriers(is_careful, horizon).cut_off(goal) {
                true => (Ending::Shut, None),
                false => {
                    let (ending, frontier) = self.search_once(goal, is_careful, horizon);
                    (ending, Some(frontier))
                }
            };
            if is_last || !matches!(ending, Ending::Shut) {
                return (ending, frontier);
            }
            let is_first = span == self.job.first_span;
            if let Some(frontier) = frontier.filter(|_| is_careful && !is_first)
                && let Some(beyond) = self.shut_beyond(&frontier.footholds(), goal, last)
            {
                return (Ending::Shut, frontier.covers(&beyond).then_some(frontier));
            }
            span = span * if is_first { 3 } else { 4 } + 1;
        }
    }

    /// Searches only the ground beyond some places, which is soon done if that is little. If there is
    /// no way through it, gives the most that could ever be reached.
    pub(super) fn shut_beyond(
        &mut self,
        footholds: &[(u32, Tick)],
        goal: Vec3,
        last: Tick,
    ) -> Option<Frontier> {
        self.senses.extend_to(last).then_some(())?;
        let aim = Aim { footholds, ..self.job.aim(&self.start, goal, true, last) };
        let (ending, beyond) = search(aim, &mut self.senses, self.graph, &self.bans);
        matches!(ending, Ending::Shut).then_some(beyond)
    }

    /// The recording must reach the horizon.
    pub(super) fn search_once(
        &mut self,
        goal: Vec3,
        is_careful: bool,
        horizon: Tick,
    ) -> (Ending, Frontier) {
        let aim = self.job.aim(&self.start, goal, is_careful, horizon);
        search(Aim { is_race: self.is_race, ..aim }, &mut self.senses, self.graph, &self.bans)
    }

    /// Does something with no more than a share of the budget, and takes what it spends from both.
    pub(super) fn within<T>(&mut self, share: &mut u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let budget = self.senses.work.budget;
        let lent = budget.min(*share);
        self.senses.work.budget = lent;
        let result = work(self);
        let spent = lent - self.senses.work.budget;
        self.senses.work.budget = budget - spent;
        *share -= spent;
        result
    }

    pub(super) fn barriers(&mut self, is_careful: bool, horizon: Tick) -> Barriers<'_, 'a> {
        let aim = self.job.aim(&self.start, self.goal(), is_careful, horizon);
        Barriers::new(aim, &mut self.senses, self.graph)
    }

    /// The earliest quiet route that arrives by a tick.
    pub(super) fn quiet(&mut self, last: Tick) -> Result<Finding, Error> {
        while self.proofs > 0 {
            let walk = match self.search(self.goal(), true, last) {
                (Ending::Arrived(walk), _) => walk,
                (Ending::Shut, frontier) => return Ok(Finding::Shut(frontier)),
                (Ending::OutOfBudget, _) => break,
            };
            let (plan, _) = self.plan(&walk, walk.arrival());
            self.proofs -= 1;
            let failure = match self.job.prover.prove(&plan.joined())? {
                Ok(route) => return Ok(Finding::Route(Box::new(route), plan.walk)),
                Err(failure) => failure,
            };
            if failure.tick <= self.start.tick {
                return Ok(Finding::Shut(Some(self.noticed_at_once(failure))));
            } else if let Some(found) = self.recover(&walk, &plan, failure, last)? {
                return Ok(found);
            }
        }
        Ok(Finding::OutOfBudget)
    }

    fn noticed_at_once(&mut self, failure: Failure) -> Frontier {
        let place = self.graph.number(self.start.at) as usize;
        let mut frontier = Frontier::default();
        frontier.places.resize_with(place + 1, Default::default);
        frontier.places[place].notices.extend(failure.notice);
        frontier
    }

    /// Learns from a walk that failed in play. A door that the actor opened may have changed what the
    /// others do, so the search first goes on from the last that it shut.
    fn recover(
        &mut self,
        walk: &Walk,
        plan: &Plan,
        Failure { tick, notice }: Failure,
        last: Tick,
    ) -> Result<Option<Finding>, Error> {
        let own_deeds = &plan.deeds[self.done.deeds.len()..];
        let latest = own_deeds.iter().rfind(|deed| deed.0 <= tick);
        let door = match latest {
            Some((at, Deed::Close { door })) if *at < tick => {
                let found = self.branch(&walk.until(at - 1), *at, None, |it| it.quiet(last))?;
                if matches!(found, Finding::Route(..)) {
                    return Ok(Some(found));
                }
                own_deeds.iter().rfind(|it| it.0 < *at && it.1 == Deed::Open { door: door.clone() })
            }
            opening => opening,
        };
        if let Some((at, Deed::Open { door } | Deed::Close { door })) = door {
            let second = self.senses.record.rules().tick_rate.per_second();
            self.bans.ban_door(DoorId::named(door), *at, second, notice);
        }
        self.bans.ban_moment(walk, tick, notice);
        if notice.is_some_and(|notice| notice.sense == Sense::Sight) {
            self.senses.awareness = self.senses.awareness * TIGHTER;
        }
        Ok(None)
    }

    /// What is done, and then a walk from the start up to the tick `last`. Also where that ends.
    fn plan(&mut self, walk: &Walk, last: Tick) -> (Plan, Start) {
        let (plan, meters) = self.done.then(walk, (&self.start.meters, last), &mut self.senses);
        (plan, Start { tick: last, at: walk.at(last), meters })
    }

    /// Hands `go_on` a finder that starts on `tick`, after a walk and perhaps a deed.
    pub(super) fn branch<T>(
        &mut self,
        walk: &Walk,
        tick: Tick,
        deed: Option<Deed>,
        go_on: impl FnOnce(&mut Finder<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut done, start) = self.plan(walk, tick);
        done.deeds.extend(deed.map(|deed| (tick, deed)));
        let Self { job, senses, .. } = self;
        let script = job.prover.script;
        let scenario = script.write(&done.joined(), job.horizon, &[])?;
        let last_deed = done.deeds.iter().map(|deed| deed.0).fold(tick, Tick::max);
        let record = Record::new(&scenario, script.spawn).without_actor_after(last_deed);
        let mut finder = Finder {
            job,
            senses: Senses { record, work: senses.work, ..*senses },
            graph: self.graph,
            done,
            start,
            bans: Bans::default(),
            proofs: self.proofs,
            is_race: self.is_race,
        };
        let result = go_on(&mut finder);
        self.proofs = finder.proofs;
        result
    }
}

impl Job<'_> {
    fn aim<'a>(&'a self, start: &'a Start, goal: Vec3, is_careful: bool, horizon: Tick) -> Aim<'a> {
        let speeds = if is_careful { &self.speeds[..] } else { &self.speeds[..1] };
        Aim {
            start,
            goal,
            speeds,
            is_careful,
            retry: self.retry,
            horizon,
            is_race: false,
            footholds: &[],
        }
    }
}
