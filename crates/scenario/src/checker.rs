//! Expectations held against a run, tick by tick.

use std::collections::HashMap;

use earwitness::{ActorId, Scalar, Tick, World};

use crate::EventLine;
use crate::claim::{Moment, Watch};
use crate::expectation::{Claim, Expectation};

/// How an expectation has fared so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The events that matched, the ticks on which a state held, or the items that came in order.
    pub(crate) matches: u32,
    /// The tick of the latest of those.
    pub(crate) latest: Tick,
    /// The first tick on which a state that must always hold did not.
    pub(crate) broken: Option<Tick>,
    /// When its `after` came.
    pub(crate) opened: Option<Tick>,
    /// When its `before` came.
    pub(crate) closed: Option<Tick>,
    /// Whether the span has had a tick on which to check such a state.
    has_looked: bool,
    bound: Watch,
    item: Watch,
}

impl Tally {
    fn add_match(&mut self, now: Tick) {
        self.matches = self.matches.saturating_add(1);
        self.latest = now;
    }

    /// Takes in a moment of the span, and says whether any later one can matter.
    fn observe(&mut self, expectation: &Expectation, moment: Moment<'_>, now: Tick) -> bool {
        if let Some(after) = expectation.after.as_ref().filter(|_| self.opened.is_none()) {
            self.opened = self.bound.is_met_at(after, moment).then_some(now);
            if self.opened.is_none() || matches!(moment, Moment::Event(..)) {
                return true;
            }
        } else if expectation.before.as_ref().is_some_and(|it| self.bound.is_met_at(it, moment)) {
            self.closed = Some(now);
            return false;
        }
        match (&expectation.claim, moment) {
            (Claim::Always(state), Moment::State(world)) if self.broken.is_none() => {
                self.broken = (!state.holds(world)).then_some(now);
                self.has_looked = true;
            }
            (Claim::Sometime(state), Moment::State(world)) if state.holds(world) => {
                self.add_match(now);
            }
            (Claim::Events(event, _), _) if moment.is_match(event) => self.add_match(now),
            (Claim::InOrder(items), _) => {
                let next = items.get(self.matches as usize);
                let is_met = next.is_some_and(|item| self.item.is_met_at(item, moment));
                if is_met {
                    self.add_match(now);
                }
            }
            _ => {}
        }
        true
    }

    /// Whether its `after` and its `before` both came.
    pub(crate) fn has_bounds(&self, expectation: &Expectation) -> bool {
        expectation.after.is_some() == self.opened.is_some()
            && expectation.before.is_some() == self.closed.is_some()
    }

    pub(crate) fn bears_out(&self, claim: &Claim) -> bool {
        match claim {
            Claim::Always(_) => self.has_looked && self.broken.is_none(),
            Claim::Sometime(_) | Claim::Events(_, None) => self.matches > 0,
            Claim::Events(_, Some(count)) => count.accepts(self.matches.into(), Scalar::ZERO),
            Claim::InOrder(items) => self.matches as usize == items.len(),
        }
    }
}

/// Holds each tick against only the expectations that it can affect.
pub(crate) struct Checker<'a> {
    expectations: &'a [Expectation],
    tallies: Vec<Tally>,
    /// Those whose spans have yet to begin, latest first.
    waiting: Vec<usize>,
    states: Vec<usize>,
    events: HashMap<(&'static str, Option<ActorId>), Vec<usize>>,
    /// Those that depend on the order of things, and so must see every moment.
    ordered: Vec<usize>,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(expectations: &'a [Expectation]) -> Self {
        let mut waiting: Vec<_> = (0..expectations.len()).collect();
        waiting.sort_by_key(|&index| std::cmp::Reverse(*expectations[index].ticks.start()));
        Self {
            expectations,
            tallies: vec![Tally::default(); expectations.len()],
            waiting,
            states: Vec::new(),
            events: HashMap::new(),
            ordered: Vec::new(),
        }
    }

    pub(crate) fn observe(&mut self, world: &World) {
        let now = world.last_tick();
        self.begin_spans(now);
        let Self { expectations, tallies, states, ordered, .. } = self;
        states.retain(|&index| {
            let (expectation, tally) = (&expectations[index], &mut tallies[index]);
            tally.observe(expectation, Moment::State(world), now);
            tally.broken.is_none() && tally.matches == 0 && now < *expectation.ticks.end()
        });
        ordered.retain(|&index| {
            let (expectation, tally) = (&expectations[index], &mut tallies[index]);
            now <= *expectation.ticks.end()
                && Moment::all(world).all(|moment| tally.observe(expectation, moment, now))
        });
        for event in world.events() {
            let named = event.actor().map(|actor| (event.name(), Some(actor)));
            for key in named.into_iter().chain([(event.name(), None)]) {
                self.count(key, || EventLine::new(world, event));
            }
        }
    }

    fn begin_spans(&mut self, now: Tick) {
        let expectations = self.expectations;
        while let Some(index) =
            self.waiting.pop_if(|index| *expectations[*index].ticks.start() <= now)
        {
            let Expectation { after, before, claim, .. } = &expectations[index];
            let list = match claim {
                _ if after.is_some() || before.is_some() => &mut self.ordered,
                Claim::InOrder(_) => &mut self.ordered,
                Claim::Always(_) | Claim::Sometime(_) => &mut self.states,
                Claim::Events(claim, _) => {
                    self.events.entry((claim.event, claim.actor())).or_default()
                }
            };
            list.push(index);
        }
    }

    /// Takes in the line that comes after the last tick.
    pub(crate) fn observe_end(&mut self, end: &EventLine) {
        let is_open = |index: &usize| self.tallies[*index].opened.is_some();
        let open: Vec<_> = self.ordered.iter().copied().filter(is_open).collect();
        self.events.entry((end.event, None)).or_default().extend(open);
        self.count((end.event, None), || end.clone());
    }

    fn count(&mut self, key: (&'static str, Option<ActorId>), line: impl FnOnce() -> EventLine) {
        let Some(watching) = self.events.get_mut(&key).filter(|list| !list.is_empty()) else {
            return;
        };
        let line = line();
        watching.retain(|&index| line.tick <= *self.expectations[index].ticks.end());
        for &index in watching.iter() {
            if matches!(&self.expectations[index].claim, Claim::Events(it, _) if it.matches(&line))
            {
                self.tallies[index].add_match(line.tick);
            }
        }
    }

    pub(crate) fn failed(self) -> Vec<(usize, Tally)> {
        let has_failed = |(index, tally): &(usize, Tally)| {
            let expectation = &self.expectations[*index];
            !tally.has_bounds(expectation) || !tally.bears_out(&expectation.claim)
        };
        self.tallies.iter().copied().enumerate().filter(has_failed).collect()
    }
}
