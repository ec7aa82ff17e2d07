//! What expectations claim, and what entries wait for.

use std::collections::BTreeSet;

use earwitness::{ActorId, Alert, Scalar, State, Vec3};
use serde_json::json;

use crate::Value;
use crate::claim::{Aspect, Condition, EventClaim, StateClaim};
use crate::line::{self, END, LineReader, Subject};
use crate::table::{Form, Readable, Table, Wanted, want};

const MINDLESS: &str = "has no profile, so it never perceives anything";

pub(super) type ClaimForm = Form<Option<LineReader>>;

/// A state, and then each kind of event line.
pub(super) fn forms() -> Vec<ClaimForm> {
    let meaning = "Something about an actor that is true after every tick of the span.";
    let state = Form { word: "", meaning, read: None };
    let events =
        line::kinds().map(|Form { word, meaning, read }| Form { word, meaning, read: Some(read) });
    [state].into_iter().chain(events).collect()
}

pub(super) fn within(t: &mut Table) -> Scalar {
    let within = t.or("within", Scalar::ratio(1, 1000), "The tolerance for numbers and points.");
    t.check(|check| check.length("within", within));
    within
}

/// The condition under a key. An editor checks it as it would an expectation.
pub(super) fn condition_under(t: &mut Table, key: &'static str, doc: &str) -> Option<Condition> {
    t.described_as(key, doc, condition_schema, |t| t.table(key, doc, condition))?
}

pub(super) fn condition_schema() -> serde_json::Value {
    json!({ "allOf": [{ "$ref": "#/properties/expect/items" }] })
}

pub(super) fn condition(t: &mut Table) -> Option<Condition> {
    let within = within(t);
    let mut forms = forms();
    forms.retain(|form| form.word != END);
    t.form("event", &forms, |t, form| match &form.read {
        None => Condition::State(state(t, within)),
        Some(line) => {
            let count = t.or("count", 1, "");
            t.check(|check| check.that("count", count > 0, "must be at least 1"));
            Condition::Event(event(t, form.word, line, within), count.max(1))
        }
    })
}

pub(super) fn event(
    t: &mut Table,
    event: &'static str,
    line: &LineReader,
    within: Scalar,
) -> EventClaim {
    EventClaim { event, fields: line.fields(t), within }
}

pub(super) fn state(t: &mut Table, within: Scalar) -> StateClaim {
    let actor = t.get("actor", "Who.");
    let target = t.get("target", "Whom `awareness` is of, or `distance` is from.");
    let target = target.unwrap_or_default();
    let uncertainty =
        "Its belief's uncertainty, in metres. It never matches if there is no belief.";
    let confidence = "Its belief's confidence, which is 0 if it has none.";
    let distance =
        "Metres from `target` in a straight line. It never matches if that is not there.";
    let aspects = [
        aspect::<State>(t, Aspect::State, "Its hunter's state."),
        aspect::<Alert>(t, Aspect::Alert, "Its alert level."),
        aspect::<Vec3>(t, Aspect::Position, "Where it is."),
        aspect::<Option<Vec3>>(t, Aspect::Belief, "The point that it believes, or `none`."),
        aspect::<Scalar>(t, Aspect::Confidence, confidence),
        aspect::<Scalar>(t, Aspect::Uncertainty, uncertainty),
        aspect::<Scalar>(t, Aspect::Awareness(target), "Its meter for `target`: 0 to 1."),
        aspect::<Scalar>(t, Aspect::Distance(target), distance),
        aspect::<u32>(t, Aspect::Charges, "The distractions that it has left."),
    ];
    let checks: Vec<_> = aspects.into_iter().flatten().collect();
    if checks.is_empty() {
        t.fail("", "names nothing to check: give `event`, or `actor` with `state`, `alert`, `position` or `belief`");
    }
    t.exactly_one(&["actor"]);
    match (["awareness", "distance"].into_iter().find(|key| t.has(key)), t.has("target")) {
        (Some(key), false) => t.fail(key, "needs `target`"),
        (None, true) => t.fail("target", "needs `awareness`, `distance` or an `event`"),
        _ => {}
    }
    StateClaim { actor: actor.unwrap_or_default(), checks, within }
}

fn aspect<T: Readable + Into<Value>>(
    t: &mut Table,
    aspect: Aspect,
    doc: &str,
) -> Option<(Aspect, Wanted)> {
    want::<T>(t, aspect.key(), doc).map(|wanted| (aspect, wanted))
}

/// Those who have a profile at some time. A claim about another's mind is probably a slip.
pub(super) struct Minded(pub(super) BTreeSet<ActorId>);

impl Minded {
    pub(super) fn check_event(&self, t: &mut Table, claim: &EventClaim, line: &LineReader) {
        if let Some(Value::Actor(actor)) = claim.field("actor")
            && line.subject == Subject::Npc
            && !self.0.contains(&actor)
        {
            t.warn("actor", MINDLESS);
        }
    }

    pub(super) fn check_state(&self, t: &mut Table, claim: &StateClaim) {
        let is_of_body = |check: &(Aspect, Wanted)| {
            matches!(check.0, Aspect::Position | Aspect::Distance(_) | Aspect::Charges)
        };
        if !self.0.contains(&claim.actor) && !claim.checks.iter().all(is_of_body) {
            t.warn("actor", MINDLESS);
        }
    }
}
