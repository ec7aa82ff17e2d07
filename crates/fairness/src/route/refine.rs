//! One request, at one resolution after another. Each keeps the best so far, or finds an earlier.

use earwitness::{Scalar, Tick, Vec3};

use super::bans::Bans;
use super::diagnosis::Blockage;
use super::diversions::Diverter;
use super::finder::{Finder, Finding};
use super::lattice::Resolution;
use super::plan::Plan;
use super::search::Ending;
use super::walk::Walk;
use super::{Limit, Quiet, Remedy, Route};
use crate::Error;
use crate::limits::{MAX_DIVERSIONS, MAX_PROOFS};

/// The fullest meter that gives no glimpse, and so changes nothing that an NPC does.
const UNGLIMPSED: Scalar = Scalar::ratio(499, 1000);
/// The fullest meter that spots nobody.
const UNSPOTTED: Scalar = Scalar::ratio(999, 1000);
/// The resolutions that are finer than the default may spend one part in this many of the budget on
/// beating a quiet route, and one in this many on beating the fastest.
const QUIET_PARTS: u64 = 16;
const FASTEST_PARTS: u64 = 32;

/// The best that has been found so far.
#[derive(Default)]
pub(super) struct Best {
    fastest: Option<Walk>,
    quiet: Option<(Box<Route>, Walk)>,
    /// Why there is no quiet route at the latest resolution, if that was settled.
    blockage: Option<Blockage>,
    /// What is left of those two shares of the budget.
    quiet_share: u64,
    fastest_share: u64,
    /// The finest resolution that was searched to the end.
    pub(super) finest: Option<Resolution>,
    /// What cut the search short at the latest resolution.
    pub(super) limit: Option<Limit>,
}

impl Best {
    pub(super) fn new(budget: u64) -> Self {
        let [quiet_share, fastest_share] = [QUIET_PARTS, FASTEST_PARTS].map(|it| budget / it);
        Self { quiet_share, fastest_share, ..Self::default() }
    }

    pub(super) fn improve(
        &mut self,
        finder: &mut Finder<'_>,
        resolution: Resolution,
    ) -> Result<(), Error> {
        let coarser = self.blockage.take();
        let ending = self.hasten(finder, resolution);
        let is_settled = match (&self.fastest, ending) {
            (None, Ending::Shut) => {
                let none = || Blockage { shut: finder.no_way(), since: None, reached: Vec::new() };
                self.blockage = Some(coarser.unwrap_or_else(none));
                true
            }
            (None, _) => false,
            (Some(fastest), _) if self.quiet.is_none() => {
                let way = finder.graph.lattice.along(&fastest.places());
                self.first_route(finder, resolution, &way, coarser)?
            }
            (Some(_), _) => {
                let mut share = if resolution.is_fine() { self.quiet_share } else { u64::MAX };
                let finding = finder.within(&mut share, |finder| self.plain(finder))?;
                self.quiet_share = self.quiet_share.min(share);
                !matches!(finding, Finding::OutOfBudget)
            }
        };
        self.limit = (!is_settled).then(|| finder.limit());
        if is_settled {
            self.finest = Some(resolution);
        }
        Ok(())
    }

    /// Looks for a faster way, whoever notices.
    fn hasten(&mut self, finder: &mut Finder<'_>, resolution: Resolution) -> Ending {
        let last = finder.race(self.fastest.as_ref());
        let is_limited = resolution.is_fine() && finder.is_race;
        let share = if is_limited { &mut self.fastest_share } else { &mut { u64::MAX } };
        let (ending, _) = finder.within(share, |finder| finder.search(finder.goal(), false, last));
        if let Ending::Arrived(walk) = &ending {
            self.keep_if_fastest(walk);
        }
        ending
    }

    fn keep_if_fastest(&mut self, walk: &Walk) {
        if self.fastest.as_ref().is_none_or(|old| walk.arrival() < old.arrival()) {
            self.fastest = Some(walk.clone());
        }
    }

    /// Keeps a route, which must be the earliest yet. Gives back any other finding.
    fn keep(&mut self, finding: Finding) -> Finding {
        let Finding::Route(route, walk) = finding else { return finding };
        self.keep_if_fastest(&walk);
        self.quiet = Some((route, walk));
        Finding::Shut(None)
    }

    /// Looks for a route that gives nobody cause to act: first one that moves no meter, which is
    /// searched for exactly, and then an earlier one that does.
    fn plain(&mut self, finder: &mut Finder<'_>) -> Result<Finding, Error> {
        let allowed = finder.job.prover.request.awareness.min(UNGLIMPSED);
        let finding = self.earlier(finder, Scalar::ZERO)?;
        if allowed == Scalar::ZERO { Ok(finding) } else { self.earlier(finder, allowed) }
    }

    fn earlier(&mut self, finder: &mut Finder<'_>, awareness: Scalar) -> Result<Finding, Error> {
        let last = finder.race(self.quiet.as_ref().map(|quiet| &quiet.1));
        Ok(self.keep(finder.afresh(awareness).quiet(last)?))
    }

    /// False if the budget ran out.
    fn first_route(
        &mut self,
        finder: &mut Finder<'_>,
        resolution: Resolution,
        way: &[Vec3],
        mut coarser: Option<Blockage>,
    ) -> Result<bool, Error> {
        finder.afresh(finder.job.prover.request.awareness.min(UNGLIMPSED));
        self.blockage = coarser.take_if(|it| resolution.is_fine() && finder.is_still_shut(way, it));
        if self.blockage.is_some() {
            return Ok(true);
        }
        let Finding::Shut(frontier) = self.plain(finder)? else { return Ok(self.quiet.is_some()) };
        if self.quiet.is_some() {
            return Ok(true);
        }
        let tried = coarser.as_ref().map_or(0, |it| it.shut.diversions);
        let mut blockage = finder.blockage(way, frontier, coarser.filter(|_| resolution.is_fine()));
        blockage.shut.diversions = tried;
        if resolution.is_standard() && !self.disturb(finder, way, &mut blockage)? {
            return Ok(false);
        }
        self.blockage = Some(blockage);
        Ok(true)
    }

    /// Looks for a route that NPCs react to, if any is allowed. False if the budget ran out.
    fn disturb(
        &mut self,
        finder: &mut Finder<'_>,
        way: &[Vec3],
        blockage: &mut Blockage,
    ) -> Result<bool, Error> {
        let request = finder.job.prover.request;
        if let Some(since) = blockage.since.filter(|_| request.lamps || request.lures) {
            let mut diverter = Diverter { way, tries: MAX_DIVERSIONS };
            let finder = finder.afresh(request.awareness.min(UNGLIMPSED));
            if let Finding::OutOfBudget = self.keep(diverter.divert(finder, since)?) {
                return Ok(false);
            }
            blockage.shut.diversions = MAX_DIVERSIONS - diverter.tries;
        }
        if self.quiet.is_none() && request.awareness > Scalar::HALF {
            self.earlier(finder, request.awareness.min(UNSPOTTED))?;
            return Ok(self.quiet.is_some() || !finder.senses.work.is_spent());
        }
        Ok(true)
    }

    /// The quiet route or why there is none, and the fastest.
    pub(super) fn conclude(
        self,
        finder: &Finder<'_>,
        foresees_all: bool,
    ) -> Result<(Quiet, Option<Route>), Error> {
        let fastest = self.fastest.map(|walk| Plan::heedless(&walk, &finder.senses));
        let fastest = fastest.map(|plan| finder.job.prover.witness(&plan)).transpose()?;
        let is_stopped = fastest.as_ref().is_some_and(|route| route.stopped.is_some());
        let none = self.blockage.map(|Blockage { mut shut, .. }| {
            if foresees_all {
                return Quiet::Shut(shut);
            }
            // What the actor sets off would stop it at any later time too.
            shut.remedies.retain(|&remedy| !(is_stopped && remedy == Remedy::Horizon));
            Quiet::Unproven(shut)
        });
        let found = self.quiet.map(|(route, _)| Quiet::Found(route));
        Ok((found.or(none).unwrap_or(Quiet::OutOfBudget), fastest))
    }
}

impl Finder<'_> {
    /// Why its last search gave up.
    fn limit(&self) -> Limit {
        match self.proofs {
            0 => Limit::Proofs,
            _ if self.senses.record.is_full() => Limit::Poses,
            _ => Limit::Budget,
        }
    }

    /// Readies it to beat a walk, if there is one, and gives the latest arrival that would.
    fn race(&mut self, walk: Option<&Walk>) -> Tick {
        self.is_race = walk.is_some();
        walk.map_or(self.job.horizon, |walk| walk.arrival().saturating_sub(1))
    }

    /// Ready for another search, in which meters may rise so far.
    fn afresh(&mut self, awareness: Scalar) -> &mut Self {
        self.senses.awareness = awareness;
        self.bans = Bans::default();
        self.proofs = MAX_PROOFS;
        self
    }
}
