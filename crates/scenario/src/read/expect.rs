//! What must be true of a run.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use earwitness::{ActorId, Alert, Command, Scalar, State, Tick, Vec3};

use super::Clock;
use super::timeline::Timeline;
use crate::action::Action;
use crate::expectation::{Aspect, Claim, Expectation};
use crate::limits::MAX_EXPECTATIONS;
use crate::line::{self, LineReader, Subject};
use crate::table::{Form, Table, Wanted, want};
use crate::{Actor, Value};

const MINDLESS: &str = "has no profile, so it never perceives anything";

pub(super) fn read(
    top: &mut Table,
    clock: Clock,
    actors: &[Actor],
    timeline: &Timeline,
) -> Vec<Expectation> {
    let count = top.node.get("expect").map_or(0, |list| list.items().len());
    top.check(|check| check.entries("expect", count, MAX_EXPECTATIONS));
    let minded = minded(actors, timeline);
    let meaning = "Something about an actor that is true after every tick of the span.";
    let state = Form { word: "", meaning, read: None };
    let events =
        line::kinds().map(|Form { word, meaning, read }| Form { word, meaning, read: Some(read) });
    let forms: Vec<_> = [state].into_iter().chain(events).collect();
    let expectations = top.list("expect", None, "What must be true of the run.", |t| {
        let ticks = span(t, clock);
        let within =
            t.or("within", Scalar::ratio(1, 1000), "How far out a number or a point may be.");
        t.check(|check| check.length("within", within));
        let claim = t.form("event", &forms, |t, form| match &form.read {
            Some(line) => event_claim(t, form.word, line, &minded),
            None => state_claim(t, &minded),
        });
        Some(Expectation { span: t.node.span, ticks, within, claim: claim? })
    });
    expectations.into_iter().flatten().flatten().collect()
}

/// Those who have a profile at some time.
fn minded(actors: &[Actor], timeline: &Timeline) -> BTreeSet<ActorId> {
    let at_first = actors.iter().filter(|actor| actor.spawn.profile.is_some());
    let later = timeline.entries.iter().filter_map(|entry| match &entry.action {
        Action::Commands(all) => {
            all.first().filter(|one| matches!(one, Command::SetProfile { .. }))?.actor()
        }
        _ => None,
    });
    at_first.map(|actor| actor.spawn.actor).chain(later).collect()
}

fn span(t: &mut Table, clock: Clock) -> RangeInclusive<Tick> {
    let mut tick = |key, doc| {
        let time: Scalar = t.get(key, doc)?;
        if time < Scalar::ZERO || clock.rate.tick_at(time) > clock.last_tick {
            t.fail(
                key,
                format_args!("is {time} s, outside the run, which is from 0 to {} s", clock.end()),
            );
        }
        Some(clock.rate.tick_at(time))
    };
    let at = tick("at", "The one time that it is about, in seconds.");
    let from = tick("from", "The start of the span, in place of `at`. By default, the run's.");
    let to = tick("to", "The end of the span, inclusive. By default, the run's.");
    t.at_most_one(&["at", "from"]);
    t.at_most_one(&["at", "to"]);
    let ticks = at.or(from).unwrap_or(0)..=at.or(to).unwrap_or(clock.last_tick);
    t.check(|check| check.that("to", !ticks.is_empty(), "is before `from`"));
    ticks
}

fn event_claim(
    t: &mut Table,
    event: &'static str,
    line: &LineReader,
    minded: &BTreeSet<ActorId>,
) -> Claim {
    let count = want::<u32>(
        t,
        "count",
        "How many must match in the span: 0 or more, or a range. By default, at least one.",
    );
    let fields = line.fields(t);
    if let Some((_, Wanted::Is(Value::Actor(actor)))) =
        fields.iter().find(|field| field.0 == "actor")
        && line.subject == Subject::Npc
        && !minded.contains(actor)
    {
        t.warn("actor", MINDLESS);
    }
    Claim::Event { event, fields, count }
}

fn state_claim(t: &mut Table, minded: &BTreeSet<ActorId>) -> Claim {
    let actor = t.get("actor", "Who.");
    let target = t.get("target", "Whom `awareness` is of.");
    let aspects = [
        (Aspect::State, want::<State>(t, "state", "Its hunter's state.")),
        (Aspect::Alert, want::<Alert>(t, "alert", "Its alert level.")),
        (Aspect::Position, want::<Vec3>(t, "position", "Where it is.")),
        (
            Aspect::Belief,
            want::<Option<Vec3>>(t, "belief", "The point that it believes, or `none`."),
        ),
        (
            Aspect::Confidence,
            want::<Scalar>(t, "confidence", "Its belief's confidence, which is 0 if it has none."),
        ),
        (
            Aspect::Uncertainty,
            want::<Scalar>(
                t,
                "uncertainty",
                "Its belief's uncertainty, in metres. It never matches if there is no belief.",
            ),
        ),
        (
            Aspect::Awareness(target.unwrap_or_default()),
            want::<Scalar>(t, "awareness", "Its meter for `target`: 0 to 1."),
        ),
        (Aspect::Charges, want::<u32>(t, "charges", "The distractions that it has left.")),
    ];
    let checks: Vec<_> =
        aspects.into_iter().filter_map(|(aspect, wanted)| Some((aspect, wanted?))).collect();
    if checks.is_empty() {
        t.fail("", "names nothing to check: give `event`, or `actor` with `state`, `alert`, `position` or `belief`");
    }
    t.exactly_one(&["actor"]);
    match (t.has("awareness"), t.has("target")) {
        (true, false) => t.fail("awareness", "needs `target`"),
        (false, true) => t.fail("target", "needs `awareness`, or an `event`"),
        _ => {}
    }
    let is_of_mind =
        |check: &(Aspect, Wanted)| !matches!(check.0, Aspect::Position | Aspect::Charges);
    if actor.is_some_and(|actor| !minded.contains(&actor)) && checks.iter().any(is_of_mind) {
        t.warn("actor", MINDLESS);
    }
    Claim::State { actor: actor.unwrap_or_default(), checks }
}
