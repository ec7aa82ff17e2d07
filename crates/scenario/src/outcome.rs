//! A whole run, with its expectations checked.

use std::collections::HashMap;
use std::fmt;

use earwitness::{ActorId, Scalar, Tick, Tracing, World};

use crate::diagnosis::diagnose;
use crate::expectation::{Claim, Expectation};
use crate::{EventLine, Fairness, Place, Problem, Run, Scenario};

/// What came of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How many expectations there are, with the `[[fair]]` entries last.
    pub expectations: usize,
    /// Those that did not hold, in the file's order.
    pub failures: Vec<Failure>,
    /// What the timeline did that is probably a slip, such as a move through a wall.
    pub warnings: Vec<Problem>,
    /// The last event line, with the checksum.
    pub end: EventLine,
    /// The world's checksum after the last tick.
    pub checksum: u64,
}

impl Outcome {
    /// Whether every expectation held.
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// Has the scenario's `[[fair]]` entries checked, which count as failed until then.
    pub fn judged(mut self, scenario: &Scenario, judge: Judge) -> Self {
        self.failures.retain(|failure| failure.index < scenario.script.expectations.len());
        self.failures.extend(unfair(scenario, judge));
        self
    }
}

/// Checks a `[[fair]]` entry, or says what it found instead. `earwitness_fairness::judge` is one.
pub type Judge = fn(&Scenario, &Fairness) -> Result<(), Vec<String>>;

/// The judge of a program that has none.
pub(crate) fn unchecked(_: &Scenario, _: &Fairness) -> Result<(), Vec<String>> {
    let remedy = "pass `earwitness_fairness::judge` to `scenario_tests!` or `Outcome::judged`";
    Err(vec![format!("this was not checked: {remedy}")])
}

fn unfair(scenario: &Scenario, judge: Judge) -> impl Iterator<Item = Failure> {
    let claims = (scenario.script.expectations.len()..).zip(&scenario.script.fairness);
    claims.filter_map(move |(index, (span, claim))| {
        let found = judge(scenario, claim).err()?;
        let (place, expected) = (scenario.document.place(*span), claim.wording(scenario.names()));
        Some(Failure { index, place, tick: scenario.last_tick(), expected, found })
    })
}

/// An expectation that did not hold. Its text is fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which of the file's expectations it is, from 0.
    pub index: usize,
    /// Where it is written.
    pub place: Place,
    /// The first tick on which it was wrong, or for an event that did not come, the last of its span.
    pub tick: Tick,
    /// What was expected, and when.
    pub expected: String,
    /// What happened instead, and when: one line, then any that help to explain it.
    pub found: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: expected {}", self.place, self.expected)?;
        write!(f, "\n{:>6} | {}", self.place.line, self.place.excerpt())?;
        self.found.iter().try_for_each(|line| write!(f, "\n{:>6}   {line}", ""))
    }
}

/// How an expectation has fared so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The events that matched.
    pub(crate) matches: u32,
    /// The first tick on which a state was wrong.
    pub(crate) broken: Option<Tick>,
}

/// Holds each tick against only the expectations that it can affect.
struct Checker<'a> {
    expectations: &'a [Expectation],
    tallies: Vec<Tally>,
    /// Those whose spans have yet to begin, latest first.
    waiting: Vec<usize>,
    states: Vec<usize>,
    events: HashMap<(&'static str, Option<ActorId>), Vec<usize>>,
}

impl<'a> Checker<'a> {
    fn new(expectations: &'a [Expectation]) -> Self {
        let mut waiting: Vec<_> = (0..expectations.len()).collect();
        waiting.sort_by_key(|&index| std::cmp::Reverse(*expectations[index].ticks.start()));
        let tallies = vec![Tally::default(); expectations.len()];
        Self { expectations, tallies, waiting, states: Vec::new(), events: HashMap::new() }
    }

    fn observe(&mut self, world: &World) {
        let (now, expectations) = (world.last_tick(), self.expectations);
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

    fn failed(self) -> Vec<(usize, Tally)> {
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

pub(crate) fn play(
    scenario: &Scenario,
    tracing: Tracing,
    observe: &mut dyn FnMut(&Run<'_>),
) -> Outcome {
    let expectations = &scenario.script.expectations;
    let (mut run, mut checker) = (scenario.start(), Checker::new(expectations));
    run.set_tracing(tracing);
    while run.step() {
        checker.observe(run.world());
        observe(&run);
    }
    let end = EventLine::end(run.world());
    checker.count((end.event, None), || end.clone());
    Outcome {
        expectations: expectations.len() + scenario.script.fairness.len(),
        failures: diagnose(scenario, &checker.failed()),
        warnings: run.warnings(),
        end,
        checksum: run.world().checksum(),
    }
    .judged(scenario, unchecked)
}
