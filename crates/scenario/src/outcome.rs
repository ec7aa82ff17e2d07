//! A whole run, with its expectations checked.

use earwitness::Tracing;

use crate::checker::Checker;
use crate::diagnosis::diagnose;
use crate::{EventLine, Failure, Fairness, Problem, Run, Scenario};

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
pub fn unchecked(_: &Scenario, _: &Fairness) -> Result<(), Vec<String>> {
    let remedy = "pass `earwitness_fairness::judge` to `scenario_tests!` or `Outcome::judged`";
    Err(vec![format!("this was not checked: {remedy}")])
}

fn unfair(scenario: &Scenario, judge: Judge) -> impl Iterator<Item = Failure> {
    let claims = (scenario.script.expectations.len()..).zip(&scenario.script.fairness);
    claims.filter_map(move |(index, (span, claim))| {
        let found = judge(scenario, claim).err()?;
        let place = scenario.document.place(*span);
        let expected = claim.wording(scenario.names());
        Some(Failure {
            index,
            place,
            tick: scenario.last_tick(),
            actor: claim.actor(),
            expected,
            found,
        })
    })
}

pub(crate) fn play(
    scenario: &Scenario,
    tracing: Tracing,
    observe: &mut dyn FnMut(&Run<'_>),
) -> Outcome {
    let expectations = &scenario.script.expectations;
    let mut run = scenario.start();
    let mut checker = Checker::new(expectations);
    run.set_tracing(tracing);
    while run.step() {
        checker.observe(run.world());
        observe(&run);
    }
    let end = EventLine::end(run.world());
    checker.observe_end(&end);
    Outcome {
        expectations: expectations.len() + scenario.script.fairness.len(),
        failures: diagnose(scenario, &checker.failed()),
        warnings: run.warnings(),
        end,
        checksum: run.world().checksum(),
    }
    .judged(scenario, unchecked)
}
