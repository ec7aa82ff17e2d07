//! What must be true of a run.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use earwitness::{ActorId, Alert, Command, Scalar, State, Tick, Vec3};
use serde_json::{Value as Json, json};

use super::Clock;
use super::known::Known;
use super::table::Table;
use super::timeline::Timeline;
use super::values::{Read, Readable};
use crate::expectation::{Aspect, Claim, Expectation, Wanted};
use crate::limits::MAX_EXPECTATIONS;
use crate::line::{self, Value};
use crate::source::Fault;
use crate::text::{hint, quote};
use crate::tree::Node;
use crate::{Action, Actor};

/// The events whose `actor` is always an NPC.
const OF_A_MIND: [&str; 10] = [
    "heard",
    "registered",
    "forgot",
    "alert",
    "state",
    "glimpsed",
    "spotted",
    "lost_sight",
    "attack",
    "hit",
];
const MINDLESS: &str = "has no profile, so it never perceives anything";

/// A value of type `T`, or for a number `{ min, max }`.
struct Want<T>(Wanted, PhantomData<T>);

impl<T: Readable + Into<Value>> Readable for Want<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        if !T::IS_NUMBER || !node.is_table() {
            return Ok(Self(Wanted::Is(T::read(node, known)?.into()), PhantomData));
        }
        const BOUNDS: [&str; 2] = ["min", "max"];
        if let Some((key, node)) = node.entries().find(|(key, _)| !BOUNDS.contains(key)) {
            let problem =
                format!("has the unknown key {}{}", quote(key), hint(key, BOUNDS.into_iter()));
            return Err(Fault::new(node.span, problem));
        }
        let [min, max] =
            BOUNDS.map(|key| node.get(key).map(|node| Scalar::read(node, known)).transpose());
        match (min?, max?) {
            (None, None) => Err(Fault::new(node.span, "needs `min` or `max`")),
            (Some(min), Some(max)) if min > max => {
                Err(Fault::new(node.span, "has `min` above `max`"))
            }
            (min, max) => Ok(Self(Wanted::Between(min, max), PhantomData)),
        }
    }

    fn schema() -> Json {
        let bounds = json!({ "min": Scalar::schema(), "max": Scalar::schema() });
        let range =
            json!({ "type": "object", "properties": bounds, "additionalProperties": false });
        if T::IS_NUMBER { json!({ "anyOf": [T::schema(), range] }) } else { T::schema() }
    }
}

pub(crate) fn want<T: Readable + Into<Value>>(
    t: &mut Table,
    key: &'static str,
    doc: &str,
) -> Option<Wanted> {
    t.get::<Want<T>>(key, doc).map(|want| want.0)
}

pub(super) fn read(
    top: &mut Table,
    clock: Clock,
    actors: &[Actor],
    timeline: &Timeline,
) -> Vec<Expectation> {
    let count = top.node.get("expect").map_or(0, |list| list.items().len());
    top.check(|check| check.entries("expect", count, MAX_EXPECTATIONS));
    let minded = minded(actors, timeline);
    let state = ("", "Something about an actor that is true after every tick of the span.");
    let forms: Vec<_> = [state].into_iter().chain(line::KINDS.iter().copied()).collect();
    let expectations = top.list("expect", None, "What must be true of the run.", |t| {
        let ticks = span(t, clock);
        let within =
            t.or("within", Scalar::ratio(1, 1000), "How far out a number or a point may be.");
        t.check(|check| check.length("within", within));
        let claim = t.form("event", &forms, |t, event| match event {
            "" => state_claim(t, &minded),
            _ => {
                let count = want::<u32>(
                    t,
                    "count",
                    "How many must match in the span. By default, at least one.",
                );
                let fields = line::read_fields(t, event);
                if let Some((_, Wanted::Is(Value::Actor(actor)))) =
                    fields.iter().find(|field| field.0 == "actor")
                    && OF_A_MIND.contains(&event)
                    && !minded.contains(actor)
                {
                    t.warn("actor", MINDLESS);
                }
                Claim::Event { event, fields, count }
            }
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
            want::<Scalar>(t, "uncertainty", "Its belief's uncertainty, in metres."),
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
