//! Expectations held against a run, tick by tick.

use std::collections::HashMap;

use earwitness::{ActorId, Scalar, Tick, World};

use crate::EventLine;
use crate::expectation::{Claim, Expectation};

/// How an expectation has fared so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The events that matched.
    pub(crate) matches: u32,
    /// The first tick on which a state was wrong.
    pub(crate) broken: Option<Tick>,
}

/// Holds each tick against only the expectations that it can affect.
pub(crate) struct Checker<'a> {
    expectations: &'a [Expectation],
    tallies: Vec<Tally>,
    /// Those whose spans have yet to begin, latest first.
    waiting: Vec<usize>,
    states: Vec<usize>,
    events: HashMap<(&'static str, Option<ActorId>), Vec<usize>>,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(expectations: &'a [Expectation]) -> Self {
        let mut waiting: Vec<_> = (0..expectations.len()).collect();
        waiting.sort_by_key(|&index| std::cmp::Reverse(*expectations[index].ticks.start()));
        let tallies = vec![Tally::default(); expectations.len()];
        Self { expectations, tallies, waiting, states: Vec::new(), events: HashMap::new() }
    }

    pub(crate) fn observe(&mut self, world: &World) {
        let now = world.last_tick();
        let expectations = self.expectations;
        while let Some(index) =
            self.waiting.pop_if(|index| *expectations[*index].ticks.start() <= now)
        {
            match expectations[index].claim {
                Claim::State { .. } => self.states.push(index),
                Claim::Event { event, .. } => {
                    self.events.entry((event, expectations[index].actor())).or_default().push(index)
                }
            }
        }
        self.states.retain(|&index| {
            let holds = holds(&expectations[index], world);
            self.tallies[index].broken = (!holds).then_some(now);
            holds && now < *expectations[index].ticks.end()
        });
        for event in world.events() {
            let named = event.actor().map(|actor| (event.name(), Some(actor)));
            for key in named.into_iter().chain([(event.name(), None)]) {
                self.count(key, || EventLine::new(world, event));
            }
        }
    }

    /// Takes in the line that comes after the last tick.
    pub(crate) fn observe_end(&mut self, end: &EventLine) {
        self.count((end.event, None), || end.clone());
    }

    fn count(&mut self, key: (&'static str, Option<ActorId>), line: impl FnOnce() -> EventLine) {
        let Some(watching) = self.events.get_mut(&key).filter(|list| !list.is_empty()) else {
            return;
        };
        let line = line();
        watching.retain(|&index| line.tick <= *self.expectations[index].ticks.end());
        for &index in watching.iter() {
            let is_match = self.expectations[index].mismatches(&line).next().is_none();
            self.tallies[index].matches =
                self.tallies[index].matches.saturating_add(is_match.into());
        }
    }

    pub(crate) fn failed(self) -> Vec<(usize, Tally)> {
        let has_failed = |(index, tally): &(usize, Tally)| match self.expectations[*index].claim {
            Claim::State { .. } => tally.broken.is_some(),
            Claim::Event { count: None, .. } => tally.matches == 0,
            Claim::Event { count: Some(count), .. } => {
                !count.accepts(tally.matches.into(), Scalar::ZERO)
            }
        };
        self.tallies.iter().copied().enumerate().filter(has_failed).collect()
    }
}

fn holds(expectation: &Expectation, world: &World) -> bool {
    let Claim::State { actor, checks } = &expectation.claim else { return true };
    world.actor(*actor).is_some_and(|actor| {
        checks.iter().all(|(aspect, wanted)| wanted.accepts(aspect.of(actor), expectation.within))
    })
}
