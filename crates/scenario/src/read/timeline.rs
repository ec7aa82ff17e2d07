//! What happens, and when.

use std::collections::BTreeMap;

use earwitness::limits::MAX_SECONDS;
use earwitness::{ActorId, Command, Scalar, Tick};
use serde_json::json;

use super::actions::Context;
use super::placements::check_placements;
use super::verbs::VERBS;
use super::{Clock, Stage, claims};
use crate::Actor;
use crate::action::{Action, Entry};
use crate::claim::{Condition, EventClaim};
use crate::limits::{MAX_CONDITIONAL_ENTRIES, MAX_ENTRIES};
use crate::table::{Table, Wanted};
use crate::timeline::{Conditional, Repeats, StepList, Timeline, Wait};

pub(super) fn read(top: &mut Table, stage: &Stage) -> Timeline {
    let clock = stage.clock;
    let actors = by_id(&stage.actors);
    let context = context(stage, &actors);
    let mut timeline = Timeline::default();
    let mut moments = Vec::new();
    top.list("timeline", None, "What happens, in any order.", |t| {
        let (at, wait) = start(t, clock);
        let repeats = repeats(t, at, clock);
        let entry = timeline.entries.len();
        let at = at.filter(|_| wait.when.is_none());
        if let Some(at) = at {
            let room = MAX_ENTRIES - moments.len();
            moments.extend(times(t, at, repeats, clock, room).into_iter().map(|it| (it, entry)));
        } else {
            t.exactly_one(&["when"]);
            timeline.conditionals.push(Conditional { entry, wait, repeats });
        }
        if timeline.conditionals.len() > MAX_CONDITIONAL_ENTRIES {
            let limit = format_args!("the limit of {MAX_CONDITIONAL_ENTRIES} entries with `when`");
            t.fail("", format_args!("takes the timeline past {limit}"));
        }
        timeline.entries.extend(verb(t, &Context { at, ..context }));
    });
    steps(top, &context, stage, &mut timeline);
    if !top.is_valid() {
        return Timeline::default();
    }
    moments.sort_unstable();
    let schedule = moments.into_iter().map(|(time, entry)| (clock.rate.tick_at(time), entry));
    timeline.schedule = schedule.filter(|moment| moment.0 >= clock.first_tick).collect();
    check_placements(top, &timeline, stage);
    timeline
}

/// What each entry of the timeline does, or `None` for one that is refused. None affects another.
pub(super) fn read_each_alone(top: &mut Table, stage: &Stage) -> Vec<Option<Action>> {
    let actors = by_id(&stage.actors);
    let context = context(stage, &actors);
    let actions = top.list("timeline", None, "", |t| {
        let entry = verb(t, &context);
        t.ignore_other_keys();
        let is_valid = t.reader.fault.take().is_none();
        entry.filter(|_| is_valid).map(|entry| entry.action)
    });
    actions.unwrap_or_default()
}

fn by_id(actors: &[Actor]) -> BTreeMap<ActorId, &Actor> {
    actors.iter().map(|actor| (actor.spawn.actor, actor)).collect()
}

fn context<'a>(stage: &'a Stage, actors: &'a BTreeMap<ActorId, &Actor>) -> Context<'a> {
    let are_bodies_noticed = stage.rules.profiles.iter().any(|it| it.cues.body.is_some());
    Context { draft: &stage.draft, rate: stage.clock.rate, actors, are_bodies_noticed, at: None }
}

fn verb(t: &mut Table, context: &Context) -> Option<Entry> {
    let action = t.form("do", VERBS, |t, verb| (verb.read)(t, context))?;
    Some(Entry { action, span: t.node.span })
}

/// An entry's `at`, and all that it waits for.
fn start(t: &mut Table, clock: Clock) -> (Option<Scalar>, Wait) {
    let at = t.get::<Scalar>("at", "When, in seconds. With `when`, or in a step: not before this.");
    let when =
        claims::condition_under(t, "when", "A condition to wait for. It happens on the next tick.");
    let wait =
        t.get::<Scalar>("wait", "Seconds to wait after `when` is met, or after the step before.");
    t.check(|check| check.seconds("at", at.unwrap_or_default()));
    t.check(|check| check.seconds("wait", wait.unwrap_or_default()));
    let not_before = clock.rate.tick_at(at.unwrap_or_default());
    if not_before > clock.last_tick {
        let end = clock.end();
        t.warn("at", format_args!("is after the run ends, at {end} s, so it never happens"));
    }
    (at, Wait { not_before, when, delay: clock.rate.ticks(wait.unwrap_or_default()) })
}

fn repeats(t: &mut Table, at: Option<Scalar>, clock: Clock) -> Repeats {
    let every =
        t.get::<Scalar>("every", "Seconds after which it happens again, until the run ends.");
    let doc = "How many times it happens in all: with `every`, or else each time that `when` is met anew.";
    let times = t.get::<u32>("times", doc);
    let last = t.get::<Scalar>("last", "The latest time at which it happens, with `every`.");
    let has_condition = t.has("when");
    if !has_condition && at.is_none() {
        t.fail("", "needs `at` or `when`; entries that follow one another go in `steps`");
    } else if !has_condition && t.has("wait") {
        t.fail("wait", "needs `when`; entries that follow one another go in `steps`");
    }
    t.at_most_one(&["times", "last"]);
    let at = at.unwrap_or_default();
    t.check(|check| {
        check.positive("every", every.unwrap_or(Scalar::ONE), MAX_SECONDS)?;
        check.that("times", times != Some(0), "must be at least 1")?;
        check.between("last", last.unwrap_or(at), at, MAX_SECONDS)?;
        check.that(
            "times",
            every.is_some() || has_condition || times.is_none(),
            "needs `every`",
        )?;
        check.that("last", every.is_some() || last.is_none(), "needs `every`")
    });
    Repeats {
        every: every.map(|every| every.max(clock.rate.seconds(1))),
        times: times.unwrap_or(if every.is_some() { u32::MAX } else { 1 }),
        last: last.map_or(Tick::MAX, |last| clock.rate.tick_at(last)).min(clock.last_tick),
    }
}

/// Each time within the run at which an entry happens: no more than `room` of them.
fn times(t: &mut Table, at: Scalar, repeats: Repeats, clock: Clock, room: usize) -> Vec<Scalar> {
    let count = if clock.is_bounded { repeats.times } else { 1 };
    let step = repeats.every.unwrap_or_default();
    let all = (0..count.min(room as u32 + 1) as i32).map(|repeat| at + step * repeat.into());
    let times: Vec<_> =
        all.take_while(|&time| t.is_valid() && clock.rate.tick_at(time) <= repeats.last).collect();
    if times.len() > room {
        let limit = format_args!("the limit of {MAX_ENTRIES} entries, with repeats");
        t.fail("", format_args!("takes the timeline past {limit}"));
        return Vec::new();
    } else if times.last().is_some_and(|&last| clock.rate.tick_at(last) < clock.first_tick) {
        let start = clock.start();
        t.warn("at", format_args!("is before the saved game, at {start} s, so it never happens"));
    }
    times
}

pub(super) fn steps_schema() -> serde_json::Value {
    let entry = json!({ "$ref": "#/properties/timeline/items" });
    let pause = json!({ "type": "object", "not": { "required": ["do"] } });
    let steps = json!({ "type": "array", "items": { "anyOf": [entry, pause] } });
    json!({ "type": "object", "additionalProperties": { "allOf": [steps] } })
}

fn steps(top: &mut Table, context: &Context, stage: &Stage, timeline: &mut Timeline) {
    let clock = stage.clock;
    let doc = "For any actor, by its name, a list of what it does in turn.";
    top.described_as("steps", doc, steps_schema, |top| {
        top.table("steps", doc, |t| {
            t.ignore_other_keys();
            for (name, _) in t.node.entries() {
                let Some(actor) = t.name_as(name) else { continue };
                t.known().acting = Some(actor);
                let steps = t.items(name, None, |t| step(t, context, clock, &mut timeline.entries));
                let mut list = StepList { actor, steps: steps.unwrap_or_default() };
                let is_saved = stage.saved.as_ref().is_some_and(|it| it.actor(actor).is_some());
                if !is_saved && !context.actors[&actor].is_present {
                    wait_for_entrance(&mut list, &mut timeline.entries);
                }
                timeline.step_lists.push(list);
            }
            t.known().acting = None;
        })
    });
}

/// Holds back the steps of an actor who comes later, unless one of them brings it in.
fn wait_for_entrance(list: &mut StepList, entries: &mut Vec<Entry>) {
    let mut commands = list.steps.iter().flat_map(|step| entries[step.1].action.commands());
    let is_entrance =
        |it: &Command| matches!(it, Command::Spawn(spawn) if spawn.actor == list.actor);
    let Some(first) = list.steps.first().filter(|_| !commands.any(is_entrance)) else { return };
    let fields = vec![("actor", Wanted::Is(list.actor.into()))];
    let spawned = EventClaim { event: "spawned", fields, within: Scalar::ZERO };
    entries.push(Entry { action: Action::Commands(Vec::new()), span: entries[first.1].span });
    let wait = Wait { when: Some(Condition::Event(spawned, 1)), ..Wait::default() };
    list.steps.insert(0, (wait, entries.len() - 1));
}

fn step(t: &mut Table, context: &Context, clock: Clock, entries: &mut Vec<Entry>) -> (Wait, usize) {
    let (_, wait) = start(t, clock);
    let is_pause = t.node.entries().all(|(key, _)| ["at", "when", "wait"].contains(&key));
    if !is_pause && !t.has("do") {
        t.fail("", "needs `do`, unless it has only `at`, `when` or `wait`");
    }
    let pause = Entry { action: Action::Commands(Vec::new()), span: t.node.span };
    let entry = if is_pause { None } else { verb(t, context) };
    entries.push(entry.unwrap_or(pause));
    (wait, entries.len() - 1)
}
