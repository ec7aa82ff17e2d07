//! Expectations and conditions in words.

use earwitness::{Tick, TickRate};
use earwitness_text::{brief, counted};

use crate::claim::{Aspect, Condition, EventClaim, StateClaim};
use crate::expectation::{Claim, Expectation};
use crate::table::Wanted;
use crate::{Glossary, Scenario, Value};

pub(crate) struct Phrasing {
    pub(crate) glossary: Glossary,
    rate: TickRate,
}

impl Phrasing {
    pub(crate) fn of(scenario: &Scenario) -> Self {
        let glossary = Glossary::new(scenario.world(), scenario.names());
        Self { glossary, rate: scenario.rules().tick_rate }
    }

    fn time(&self, tick: Tick) -> String {
        brief(self.rate.seconds(tick))
    }

    pub(crate) fn moment(&self, tick: Tick) -> String {
        format!("at {} s (tick {tick})", self.time(tick))
    }

    /// To follow the word "expected".
    pub(crate) fn expectation(&self, expectation: &Expectation) -> String {
        let mut words = match &expectation.claim {
            Claim::Always(state) => self.state(state, "to have"),
            Claim::Sometime(state) => format!("{} at some time", self.state(state, "to have")),
            Claim::Events(event, count) => self.events(event, *count),
            Claim::InOrder(items) => {
                let items: Vec<_> = items.iter().map(|item| self.condition(item)).collect();
                format!("{},", items.join("; then "))
            }
        };
        words += &match (*expectation.ticks.start(), *expectation.ticks.end()) {
            (from, to) if from == to => format!(" {}", self.moment(from)),
            (from, to) => format!(" from {} to {} s", self.time(from), self.time(to)),
        };
        for (key, bound) in [("after", &expectation.after), ("before", &expectation.before)] {
            words.extend(bound.as_ref().map(|it| format!(", {key} {}", self.condition(it))));
        }
        words
    }

    pub(crate) fn condition(&self, condition: &Condition) -> String {
        match condition {
            Condition::State(state) => self.state(state, "with"),
            Condition::Event(event, 1) => self.events(event, None),
            Condition::Event(event, count) => self.events(event, Some(Wanted::Is((*count).into()))),
        }
    }

    fn state(&self, state: &StateClaim, verb: &str) -> String {
        let check = |&(aspect, wanted): &(Aspect, Wanted)| match aspect {
            Aspect::Distance(target) => {
                self.check(&format!("distance from {}", self.glossary.text(target)), wanted)
            }
            _ => self.check(aspect.key(), wanted),
        };
        let checks: Vec<_> = state.checks.iter().map(check).collect();
        format!("{} {verb} {}", self.glossary.text(state.actor), checks.join(", "))
    }

    fn events(&self, claim: &EventClaim, count: Option<Wanted>) -> String {
        let event = claim.event;
        let events = match count {
            None => format!("the event `{event}`"),
            Some(Wanted::Is(Value::Whole(0))) => format!("no `{event}` event"),
            Some(Wanted::Is(Value::Whole(count))) => {
                counted(count as usize, &format!("`{event}` event"))
            }
            Some(count) => format!("{} `{event}` events", self.wanted(count)),
        };
        let with = if claim.fields.is_empty() { "" } else { " with " };
        let fields: Vec<_> = claim.fields.iter().map(|&(key, it)| self.check(key, it)).collect();
        format!("{events}{with}{}", fields.join(", "))
    }

    fn check(&self, key: &str, wanted: Wanted) -> String {
        let equals = if let Wanted::Is(_) = wanted { "= " } else { "" };
        format!("{key} {equals}{}", self.wanted(wanted))
    }

    fn wanted(&self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Is(value) => self.glossary.text(value),
            Wanted::Between(Some(min), Some(max)) => format!("from {min} to {max}"),
            Wanted::Between(Some(min), None) => format!("at least {min}"),
            Wanted::Between(None, max) => format!("at most {}", max.unwrap_or_default()),
        }
    }
}
