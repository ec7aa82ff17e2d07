//! What happened instead. A run with failures is played again, this time knowing what to look for.

mod events;
mod states;

use std::ops::RangeInclusive;

use earwitness::{Tick, Tracing};

use self::events::EventFindings;
use self::states::{BrokenState, NeverState};
use crate::checker::Tally;
use crate::claim::Condition;
use crate::expectation::{Claim, Expectation};
use crate::phrasing::Phrasing;
use crate::{EventLine, Failure, Scenario};

/// The most failures for which events and reasons are looked for.
const EXPLAINED: usize = 50;

/// What is being gathered about one failure.
enum Findings<'a> {
    Always(BrokenState<'a>),
    Sometime(NeverState<'a>),
    Events(EventFindings<'a>),
    /// The first run has shown all that there is to say.
    Known(Tick, Vec<String>),
}

pub(crate) fn diagnose(scenario: &Scenario, failed: &[(usize, Tally)]) -> Vec<Failure> {
    if failed.is_empty() {
        return Vec::new();
    }
    let phrasing = Phrasing::of(scenario);
    let expectations = &scenario.script.expectations;
    let begin = |&(index, tally): &(usize, Tally)| begin(&expectations[index], tally, &phrasing);
    let mut all: Vec<_> = failed.iter().map(begin).collect();
    gather(scenario, &mut all, &phrasing);
    let finish = |(findings, &(index, tally)): (Findings<'_>, &(usize, Tally))| {
        let actor = match (&findings, &expectations[index].claim) {
            (Findings::Events(events), _) => events.subject(),
            (_, Claim::Events(claim, _)) => claim.actor(),
            (_, Claim::Always(state) | Claim::Sometime(state)) => Some(state.actor),
            (_, Claim::InOrder(items)) => {
                items.get(tally.matches as usize).and_then(Condition::subject)
            }
        };
        let (tick, mut found) = match findings {
            Findings::Always(state) => state.finish(),
            Findings::Sometime(state) => state.finish(&phrasing),
            Findings::Events(events) => events.finish(&phrasing),
            Findings::Known(tick, found) => (tick, found),
        };
        let bounds = [("after", tally.opened), ("before", tally.closed)];
        found.extend(bounds.into_iter().filter_map(|(key, tick)| {
            Some(format!("what `{key}` names came {}", phrasing.moment(tick?)))
        }));
        let place = scenario.document.place(expectations[index].span);
        Failure {
            index,
            place,
            tick,
            actor,
            expected: phrasing.expectation(&expectations[index]),
            found,
        }
    };
    all.into_iter().zip(failed).map(finish).collect()
}

fn begin<'a>(expectation: &'a Expectation, tally: Tally, phrasing: &Phrasing) -> Findings<'a> {
    let ticks = tally.opened.unwrap_or(*expectation.ticks.start())
        ..=tally.closed.unwrap_or(*expectation.ticks.end());
    let never = |condition: &Condition| {
        let found = format!("but the span never has {}", phrasing.condition(condition));
        Findings::Known(*ticks.end(), vec![found])
    };
    if let Some(after) = expectation.after.as_ref().filter(|_| tally.opened.is_none()) {
        return never(after);
    } else if let Some(before) = &expectation.before
        && tally.bears_out(&expectation.claim)
    {
        return never(before);
    }
    match &expectation.claim {
        Claim::Always(state) => match tally.broken {
            Some(broken) => Findings::Always(BrokenState::new(state, broken)),
            None => Findings::Known(
                *ticks.end(),
                vec!["but the span ends before any tick does".to_owned()],
            ),
        },
        Claim::Sometime(state) => Findings::Sometime(NeverState::new(state, ticks)),
        Claim::Events(event, count) => {
            Findings::Events(EventFindings::new(event, *count, tally.matches, ticks))
        }
        Claim::InOrder(items) => out_of_order(items, tally, &ticks, phrasing),
    }
}

fn out_of_order(
    items: &[Condition],
    tally: Tally,
    ticks: &RangeInclusive<Tick>,
    phrasing: &Phrasing,
) -> Findings<'static> {
    let (came, rest) = items.split_at(tally.matches as usize);
    let missing = phrasing.condition(&rest[0]);
    let found = match came.last() {
        None => format!("but the span never has {missing}"),
        Some(last) => format!(
            "but after {} {}, it never has {missing}",
            phrasing.condition(last),
            phrasing.moment(tally.latest)
        ),
    };
    Findings::Known(*ticks.end(), vec![found])
}

fn gather(scenario: &Scenario, all: &mut [Findings<'_>], phrasing: &Phrasing) {
    let mut run = scenario.start();
    while !run.is_over() {
        let now = run.world().tick();
        let wanted = all.iter().take(EXPLAINED).filter_map(|findings| match findings {
            Findings::Events(events) => events.tracing(now),
            _ => None,
        });
        let either = |a, b| if a == b { a } else { Tracing::All };
        run.set_tracing(wanted.reduce(either).unwrap_or_default());
        run.step();
        let world = run.world();
        let end = run.is_over().then(|| EventLine::end(world));
        let lines: Vec<_> = EventLine::all(world).chain(end).collect();
        for (number, findings) in all.iter_mut().enumerate() {
            match findings {
                Findings::Always(state) => state.observe(world, phrasing),
                Findings::Sometime(state) => state.observe(world),
                Findings::Events(events) if number < EXPLAINED => {
                    events.observe(world, &lines, phrasing)
                }
                Findings::Events(_) | Findings::Known(..) => {}
            }
        }
    }
}
