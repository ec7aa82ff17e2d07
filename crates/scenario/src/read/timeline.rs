//! What happens, and when.

use earwitness::limits::MAX_SECONDS;
use earwitness::{Command, Scalar, Spawn, Tick};
use earwitness_text::quote;

use super::Clock;
use super::actions::Context;
use super::places::{LevelDraft, obstruction};
use super::verbs::VERBS;
use crate::Actor;
use crate::action::{Action, Entry};
use crate::limits::MAX_ENTRIES;
use crate::source::Fault;
use crate::table::Table;

/// The entries as written, and each time that one of them happens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    pub(crate) entries: Vec<Entry>,
    /// In order of time. Entries for the same moment keep the file's order.
    pub(crate) schedule: Vec<(Tick, usize)>,
}

pub(super) fn read(
    top: &mut Table,
    clock: Clock,
    draft: &LevelDraft,
    actors: &[Actor],
) -> Timeline {
    let spawns = actors.iter().map(|actor| (actor.spawn.actor, &actor.spawn)).collect();
    let mut entries = Vec::new();
    let mut moments = Vec::new();
    top.list("timeline", None, "What happens, in any order.", |t| {
        let at: Scalar = t.need("at", "When, in seconds.");
        t.check(|check| check.seconds("at", at));
        let room = MAX_ENTRIES - moments.len();
        moments.extend(times(t, at, clock, room).into_iter().map(|time| (time, entries.len())));
        let context = Context { draft, rate: clock.rate, spawns: &spawns, at };
        let action = t.form("do", VERBS, |t, verb| (verb.read)(t, &context));
        entries.extend(action.map(|action| Entry { action, span: t.node.span }));
    });
    if !top.is_valid() {
        return Timeline::default();
    }
    moments.sort_unstable();
    let schedule = moments.into_iter().map(|(time, entry)| (clock.rate.tick_at(time), entry));
    let timeline = Timeline { entries, schedule: schedule.collect() };
    check_placements(top, &timeline, draft, actors);
    timeline
}

/// Each time within the run at which an entry happens: no more than `room` of them.
fn times(t: &mut Table, at: Scalar, clock: Clock, room: usize) -> Vec<Scalar> {
    let every =
        t.get::<Scalar>("every", "Seconds after which it happens again, until the run ends.");
    let count = t.get::<u32>("times", "How many times it happens in all, with `every`.");
    let last = t.get::<Scalar>("last", "The latest time at which it happens, with `every`.");
    t.at_most_one(&["times", "last"]);
    t.check(|check| {
        check.positive("every", every.unwrap_or(Scalar::ONE), MAX_SECONDS)?;
        check.that("times", count != Some(0), "must be at least 1")?;
        check.between("last", last.unwrap_or(at), at, MAX_SECONDS)?;
        check.that("times", every.is_some() || count.is_none(), "needs `every`")?;
        check.that("last", every.is_some() || last.is_none(), "needs `every`")
    });
    if clock.rate.tick_at(at) > clock.last_tick {
        t.warn(
            "at",
            format_args!("is after the run ends, at {} s, so it never happens", clock.end()),
        );
    }
    let count = if every.is_some() && clock.is_bounded { count.unwrap_or(u32::MAX) } else { 1 };
    let step = every.unwrap_or_default().max(clock.rate.seconds(1));
    let last_tick = last.map_or(Tick::MAX, |last| clock.rate.tick_at(last)).min(clock.last_tick);
    let all = (0..count.min(room as u32 + 1) as i32).map(|repeat| at + step * repeat.into());
    let times: Vec<_> =
        all.take_while(|&time| t.is_valid() && clock.rate.tick_at(time) <= last_tick).collect();
    if times.len() > room {
        t.fail(
            "",
            format_args!(
                "takes the timeline past the limit of {MAX_ENTRIES} entries, with repeats"
            ),
        );
        return Vec::new();
    }
    times
}

/// Nobody may be put in a wall, going by the doors and cells as they are at the time.
fn check_placements(top: &mut Table, timeline: &Timeline, draft: &LevelDraft, actors: &[Actor]) {
    let mut level = draft.level.clone();
    let commands = |&(_, index): &(Tick, usize)| match &timeline.entries[index].action {
        Action::Commands(commands) => commands.iter().zip(std::iter::repeat(index)),
        _ => [].iter().zip(std::iter::repeat(index)),
    };
    for tick in timeline.schedule.chunk_by(|a, b| a.0 == b.0) {
        for (command, _) in tick.iter().flat_map(commands) {
            match *command {
                Command::SetDoor { door, open, .. } => drop(level.set_door(door, open)),
                Command::SetCell { cell, material, .. } => drop(level.set_cell(cell, material)),
                _ => {}
            }
        }
        for (command, index) in tick.iter().flat_map(commands) {
            let (Command::Teleport { actor, to: at, .. } | Command::Spawn(Spawn { actor, at, .. })) =
                *command
            else {
                continue;
            };
            if let Some(place) = obstruction(&level, at) {
                let name =
                    actors.iter().find(|each| each.spawn.actor == actor).map(|each| &*each.name);
                let problem = format!("places {} at {place}", quote(name.unwrap_or_default()));
                let fault = Fault::new(timeline.entries[index].span, problem);
                draft.refuse_placement(top, &format!("timeline.{index}"), at, fault);
                if !top.is_valid() {
                    return;
                }
            }
        }
    }
}
