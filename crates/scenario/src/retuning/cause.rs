//! The first event on which two runs disagree, with the engine's own reason on each side.

use earwitness::{ActorId, Event, Playback, Tick, Tracing, Verdict, World};

use super::Retuned;
use crate::wording::{self, hearing_miss, sight_miss};
use crate::{EventLine, Glossary, Value};

/// What one actor did in each run, where they first disagree. Its text is fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// When.
    pub tick: Tick,
    /// Who, if it is about anybody.
    pub actor: Option<ActorId>,
    /// What happened in the recording, or why it did not, with the numbers that decided it. `None`
    /// if nothing of the kind happened, and the engine gives no reason.
    pub recorded: Option<String>,
    /// The same under the new numbers.
    pub now: Option<String>,
}

/// An event less its numbers.
fn gist(world: &World, event: &Event) -> (&'static str, Vec<Value>) {
    let values = EventLine::new(world, event).fields.into_iter().map(|field| field.1);
    let is_word =
        |value: &Value| !matches!(value, Value::Number(_) | Value::Whole(_) | Value::Point(_));
    (event.name(), values.filter(is_word).collect())
}

/// The first event of one world that has none like it in the other, and its place in the tick. A
/// noise or a pan that comes at another time is not yet an outcome.
fn first_unmatched<'w>(world: &'w World, other: &World) -> Option<(usize, &'w Event)> {
    let mut unused: Vec<_> = other.events().iter().map(|event| gist(other, event)).collect();
    world.events().iter().enumerate().find(|(_, event)| {
        let own = gist(world, event);
        let twin = unused.iter().position(|it| *it == own).map(|at| unused.remove(at));
        twin.is_none() && !matches!(event, Event::Noise { .. } | Event::Pan { .. })
    })
}

pub(super) fn has_unmatched_event([one, other]: [&World; 2]) -> bool {
    first_unmatched(one, other).or_else(|| first_unmatched(other, one)).is_some()
}

/// The first event in which the runs differ, on a tick on which some do.
pub(super) fn first_on(retuned: &Retuned<'_>, tick: Tick) -> Cause {
    explain(retuned, tick, |worlds @ [recorded, now]| {
        // Of two that are unmatched, the one that is earlier in its tick may have led to the other.
        match [first_unmatched(recorded, now), first_unmatched(now, recorded)] {
            [None, None] => {
                let pairs = recorded.events().iter().zip(now.events());
                let at = pairs.take_while(|(a, b)| a == b).count();
                worlds.map(|world| world.events().get(at).copied())
            }
            [Some((_, a)), Some((_, b))] if (a.name(), a.actor()) == (b.name(), b.actor()) => {
                [Some(*a), Some(*b)]
            }
            [Some((a, _)), Some((b, event))] if b < a => [None, Some(*event)],
            [Some((_, event)), _] => [Some(*event), None],
            [None, Some((_, event))] => [None, Some(*event)],
        }
    })
}

/// An event that only one of the runs has on its tick.
pub(super) fn of_line(retuned: &Retuned<'_>, line: &EventLine) -> Cause {
    let find = |world: &World| {
        world.events().iter().find(|it| EventLine::new(world, it) == *line).copied()
    };
    explain(retuned, line.tick, |worlds| worlds.map(find))
}

/// Plays both runs again to trace a tick, on which `choose` finds an event in one of them at least.
fn explain(
    retuned: &Retuned<'_>,
    tick: Tick,
    choose: impl Fn([&World; 2]) -> [Option<Event>; 2],
) -> Cause {
    let mut runs = [retuned.replay.play(), retuned.play()];
    for run in &mut runs {
        while run.world().tick() < tick && run.step().is_some() {}
        run.set_tracing(Tracing::All);
        run.step();
    }
    let worlds = runs.each_ref().map(Playback::world);
    let events = choose(worlds);
    let event = events[0].or(events[1]).expect("it was there the first time");
    let [recorded, now] = [0, 1].map(|side| {
        let world = worlds[side];
        let glossary = Glossary::new(world, retuned.replay.names());
        let happened = events[side].map(|own| wording::event(&glossary, world, &own).1);
        let reason = world.verdicts().iter().find_map(|it| reason(&glossary, it, &event));
        happened.into_iter().chain(reason).reduce(|event, reason| format!("{event}, and {reason}"))
    });
    Cause { tick, actor: event.actor(), recorded, now }
}

/// Why a noise was missed, or how a meter stands, if a verdict is about the same as an event.
fn reason(glossary: &Glossary, verdict: &Verdict, event: &Event) -> Option<String> {
    match (verdict, *event) {
        _ if Some(verdict.actor()) != event.actor() => None,
        (Verdict::Hearing(verdict), Event::Heard { noise, .. }) if verdict.noise.id == noise => {
            hearing_miss(glossary, verdict)
        }
        (
            Verdict::Sight(verdict),
            Event::Glimpsed { target, .. } | Event::Spotted { target, .. },
        ) if verdict.target == target => sight_miss(glossary, verdict),
        _ => None,
    }
}
