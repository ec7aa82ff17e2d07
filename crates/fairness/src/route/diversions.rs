//! Lamps to switch off and lures to throw, where the way is otherwise shut.
//!
//! Either changes what the NPCs do, so each try needs a recording of its own, and only the likeliest
//! are tried. One that gets farther along the fastest way is followed up with more.

use std::cmp::Reverse;

use earwitness::{Scalar, Tick, Vec3};

use super::Deed;
use super::finder::{Finder, Finding};
use super::frontier::Frontier;
use super::search::Ending;
use super::survey::{Diversion, Survey};
use crate::Error;

/// For how long the actor is followed after a deed, or after it comes to where the way is shut.
const FOLLOWED_SECONDS: Scalar = Scalar::from_int(45);
/// How many of the tries at one place where the way is shut are followed up.
const FOLLOW_UPS: usize = 2;

pub(super) struct Diverter<'a> {
    /// The places of the fastest way.
    pub(super) way: &'a [Vec3],
    /// How many more may be tried.
    pub(super) tries: u32,
}

/// How far a finder gets along the way in the time that it is followed.
struct Reach {
    frontier: Frontier,
    /// An index into the way, and when that place is reached.
    last: Option<(usize, Tick)>,
}

impl Diverter<'_> {
    /// Looks for a route with one deed or more. `since` is when the actor comes to where the way is shut.
    pub(super) fn divert(
        &mut self,
        finder: &mut Finder<'_>,
        since: Tick,
    ) -> Result<Finding, Error> {
        let reach = self.follow(finder, since);
        let Some((shut, _)) = reach.last.filter(|it| it.0 + 1 < self.way.len()) else {
            return Ok(Finding::Shut(None));
        };
        let mut promising = Vec::new();
        let mut survey = Survey { finder, frontier: &reach.frontier, ahead: &self.way[shut..] };
        for diversion in survey.diversions() {
            let Some(left) = self.tries.checked_sub(1) else { break };
            self.tries = left;
            // Two lamps may light one place, so the first need gain nothing.
            let least = shut + usize::from(matches!(diversion.0, Deed::Throw { .. }));
            let (finding, last) = branch(finder, &reach.frontier, &diversion, |finder| {
                let last = self.follow(finder, since.max(finder.start.tick)).last;
                let has_arrived = last.is_some_and(|last| last.0 + 1 == self.way.len());
                let finding = has_arrived.then(|| finder.quiet(finder.job.horizon)).transpose()?;
                Ok((finding, last))
            })?;
            match finding {
                Some(found @ Finding::Route(..)) => return Ok(found),
                _ if finder.senses.work.is_spent() => return Ok(Finding::OutOfBudget),
                _ => promising.extend(last.filter(|it| it.0 >= least).map(|it| (it, diversion))),
            }
        }
        promising.sort_by_key(|&((index, tick), _)| (Reverse(index), tick));
        for ((_, tick), diversion) in promising.iter().take(FOLLOW_UPS) {
            let go_on = |finder: &mut Finder<'_>| match finder.quiet(finder.job.horizon)? {
                Finding::Shut(_) => self.divert(finder, *tick),
                finding => Ok(finding),
            };
            match branch(finder, &reach.frontier, diversion, go_on)? {
                Finding::Shut(_) => {}
                finding => return Ok(finding),
            }
        }
        Ok(Finding::Shut(None))
    }

    fn follow(&self, finder: &mut Finder<'_>, since: Tick) -> Reach {
        let rate = finder.senses.record.rules().tick_rate;
        let horizon = (since + rate.ticks(FOLLOWED_SECONDS)).min(finder.job.horizon);
        let (_, frontier) = match finder.senses.extend_to(horizon) {
            true => finder.search_once(finder.goal(), true, horizon),
            false => (Ending::OutOfBudget, Frontier::default()),
        };
        Reach { last: frontier.last_reached(self.way, finder.graph), frontier }
    }
}

fn branch<T>(
    finder: &mut Finder<'_>,
    frontier: &Frontier,
    (deed, stay): &Diversion,
    go_on: impl FnOnce(&mut Finder<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let stay = &frontier.stays[*stay];
    let walk = frontier.walk_to(stay, &finder.start);
    finder.branch(&walk, stay.arrival + 1, Some(deed.clone()), go_on)
}
