//! What must be true of a run.

use std::ops::RangeInclusive;

use earwitness::{Command, Scalar, Tick, World};
use serde_json::json;

use super::Clock;
use super::claims::{self, ClaimForm, Minded};
use crate::Actor;
use crate::expectation::{Claim, Expectation};
use crate::limits::MAX_EXPECTATIONS;
use crate::table::{Table, want};
use crate::timeline::Timeline;

pub(super) fn read(top: &mut Table, clock: Clock, minded: &Minded) -> Vec<Expectation> {
    let count = top.node.get("expect").map_or(0, |list| list.items().len());
    top.check(|check| check.entries("expect", count, MAX_EXPECTATIONS));
    let forms = claims::forms();
    let expectations = top.list("expect", None, "What must be true of the run.", |t| {
        let ticks = span(t, clock);
        let doc = "A condition that must come about. The span begins when it first does.";
        let after = claims::condition_under(t, "after", doc);
        let doc =
            "A condition that must come about, later than `after`. The span ends just before.";
        let before = claims::condition_under(t, "before", doc);
        let within = claims::within(t);
        let claim = t.form("event", &forms, |t, form| claim(t, form, within, minded));
        Some(Expectation { span: t.node.span, ticks, after, before, claim: claim? })
    });
    expectations.into_iter().flatten().flatten().collect()
}

pub(super) fn minded(actors: &[Actor], saved: Option<&World>, timeline: &Timeline) -> Minded {
    let at_first = actors.iter().filter(|actor| actor.spawn.profile.is_some());
    let saved = saved.into_iter().flat_map(World::actors).filter(|it| it.profile().is_some());
    let commands = timeline.entries.iter().flat_map(|entry| entry.action.commands());
    let later = commands.filter_map(|command| match command {
        Command::SetProfile { actor, .. } => Some(*actor),
        Command::Spawn(spawn) => spawn.profile.map(|_| spawn.actor),
        _ => None,
    });
    Minded(at_first.map(|it| it.spawn.actor).chain(saved.map(|it| it.id())).chain(later).collect())
}

fn span(t: &mut Table, clock: Clock) -> RangeInclusive<Tick> {
    let mut tick = |key, doc| {
        let time: Scalar = t.get(key, doc)?;
        let tick = clock.rate.tick_at(time);
        if time < Scalar::ZERO || !(clock.first_tick..=clock.last_tick).contains(&tick) {
            let run = format_args!("from {} to {} s", clock.start(), clock.end());
            t.fail(key, format_args!("is {time} s, outside the run, which is {run}"));
        }
        Some(tick)
    };
    let at = tick("at", "The one time that it is about, in seconds.");
    let from = tick("from", "The start of the span, in place of `at`. By default, the run's.");
    let to = tick("to", "The end of the span, inclusive. By default, the run's.");
    t.at_most_one(&["at", "from"]);
    t.at_most_one(&["at", "to"]);
    let ticks = at.or(from).unwrap_or(clock.first_tick)..=at.or(to).unwrap_or(clock.last_tick);
    t.check(|check| check.that("to", !ticks.is_empty(), "is before `from`"));
    ticks
}

fn claim(t: &mut Table, form: &ClaimForm, within: Scalar, minded: &Minded) -> Claim {
    if let Some(line) = &form.read {
        let doc =
            "How many must match in the span: 0 or more, or a range. By default, at least one.";
        let count = want::<u32>(t, "count", doc);
        let event = claims::event(t, form.word, line, within);
        minded.check_event(t, &event, line);
        return Claim::Events(event, count);
    }
    in_order(t).unwrap_or_else(|| {
        let state = claims::state(t, within);
        minded.check_state(t, &state);
        match t.or("sometime", false, "With `true`, one tick of the span is enough.") {
            true => Claim::Sometime(state),
            false => Claim::Always(state),
        }
    })
}

fn in_order(t: &mut Table) -> Option<Claim> {
    let doc = "In place of all the other keys: conditions that must come about, each later than the last.";
    let schema = || json!({ "type": "array", "items": claims::condition_schema() });
    let read = |t: &mut Table| t.list("in_order", None, doc, claims::condition);
    let items: Vec<_> =
        t.described_as("in_order", doc, schema, read)?.into_iter().flatten().collect();
    t.check(|check| check.that("in_order", items.len() > 1, "needs at least two conditions"));
    Some(Claim::InOrder(items))
}
