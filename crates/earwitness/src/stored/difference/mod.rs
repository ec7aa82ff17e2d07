//! Where two worlds or two replays part ways.

mod level;
mod mismatch;

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::{ActorId, Tick};

use self::level::{in_changes, in_plans};
use self::mismatch::Mismatch;
use crate::{Command, Event, Frame, Playback, Replay, World};

/// The first field in which two runs differ, with both values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tick {tick}: {}`{field}` is {left} in one and {right} in the other",
    actor.map_or(String::new(), |actor| format!("actor {}'s ", actor.number())))]
#[non_exhaustive]
pub struct Difference {
    /// The tick after which they differ.
    pub tick: Tick,
    /// The actor whose field it is, if it is an actor's.
    pub actor: Option<ActorId>,
    /// The way to the field, such as `mind.pieces[0].point`. These names are for people to read,
    /// and may change between releases.
    pub field: String,
    /// Its value in the first.
    pub left: String,
    /// Its value in the second.
    pub right: String,
}

impl Mismatch {
    fn at(self, tick: Tick, actor: Option<ActorId>) -> Difference {
        let (field, [left, right]) = self.into_parts();
        Difference { tick, actor, field, left, right }
    }
}

impl Difference {
    /// The first difference between two snapshots: in the actors by id, then in the rest of the
    /// state, then in the set-up. `None` if they are the same.
    pub fn between(left: &World, right: &World) -> Option<Self> {
        let tick = left.last_tick().min(right.last_tick());
        Self::in_state(left, right).or_else(|| Some(in_setup(left, right)?.at(tick, None)))
    }

    fn in_state(left: &World, right: &World) -> Option<Self> {
        let tick = left.last_tick().min(right.last_tick());
        let states = [&left.state, &right.state];
        let unowned = |mismatch| (None, mismatch);
        let (actor, mismatch) = Mismatch::of("tick", left.tick(), right.tick())
            .or_else(|| in_changes(&left.level, &right.level))
            .map(unowned)
            .or_else(|| in_actors(left, right))
            .or_else(|| Mismatch::among("live", states.map(|s| s.noises.iter()), |n| n.noise.owner))
            .or_else(|| Mismatch::among("due", states.map(|s| s.due.iter()), |due| Some(due.owner)))
            .or_else(|| {
                Mismatch::among("waiting", states.map(|s| s.delayed.iter()), |p| Some(p.actor))
            })
            .or_else(|| {
                Mismatch::among("watch", states.map(|s| s.watches.iter()), |w| Some(w.watcher))
            })
            .or_else(|| {
                Mismatch::among("mark", states.map(|s| s.ledger.marks().iter()), |m| Some(m.actor))
            })
            .or_else(|| {
                Mismatch::among("load", states.map(|s| s.loads.iter()), |l| Some(l.carrier))
            })
            .or_else(|| Mismatch::among("pan", states.map(|s| s.pans.iter()), |p| Some(p.actor)))
            .or_else(|| Mismatch::within("", Some(states[0]), Some(states[1])).map(unowned))?;
        Some(mismatch.worded([left, right]).at(tick, actor))
    }

    pub(crate) fn in_events(
        tick: Tick,
        events: [&[Event]; 2],
        worlds: [&World; 2],
    ) -> Option<Self> {
        let (actor, mismatch) = Mismatch::among("event", events.map(<[_]>::iter), Event::actor)?;
        Some(mismatch.worded(worlds).at(tick, actor))
    }

    /// The first tick on which two replays' runs differ, over the ticks that both have. If they never
    /// do, any difference in their commands, length or set-up. `None` if they are the same.
    ///
    /// Both are played again here. If they agree here but their recordings do not, the fault was on
    /// one of the machines that recorded them: the tick is then the one on which the recordings
    /// part, and the field is the first that differs at their next keyframe.
    pub fn between_replays(left: &Replay, right: &Replay) -> Option<Self> {
        let [ours, theirs] = [left, right].map(Replay::ticks);
        let start = ours.start.max(theirs.start);
        let end = ours.end.min(theirs.end);
        let mut playbacks = [left, right].map(Replay::play);
        let mut idle_command = None;
        for playback in &mut playbacks {
            // A divergence before the common start shows as a difference at it.
            let _ = playback.seek(start);
        }
        for tick in start..end {
            let steps = playbacks.each_mut().map(Playback::step);
            let [a, b] = playbacks.each_ref().map(Playback::world);
            if a.state_checksum() != b.state_checksum() {
                return Self::in_state(a, b);
            }
            if a.events() != b.events() {
                return Self::in_events(tick, [a.events(), b.events()], [a, b]);
            }
            let [a, b] = playbacks.each_ref().map(Playback::frame);
            let is_faithful = steps.map(|step| step == Some(Ok(())));
            if is_faithful.contains(&false)
                && let Some(recorded) = in_frames([a, b], is_faithful)
            {
                return Some(Self::in_recordings(left, right, tick, recorded));
            }
            idle_command = idle_command.or_else(|| {
                in_commands(tick, [&a.commands, &b.commands], [left.start(), right.start()])
            });
        }
        let length = || Some(Mismatch::of("ticks", &ours, &theirs)?.at(end, None));
        let setup = || Some(in_setup(left.start(), right.start())?.at(start, None));
        idle_command.or_else(length).or_else(setup)
    }

    fn in_recordings(left: &Replay, right: &Replay, tick: Tick, recorded: Mismatch) -> Self {
        let keyframes = |at| left.keyframe(at).zip(right.keyframe(at));
        let next = left.keyframe_ticks().filter(|&at| at > tick).find_map(keyframes);
        match next.and_then(|(left, right)| Self::in_state(&left, &right)) {
            Some(later) => {
                let field = format!("{} (at the keyframe of tick {})", later.field, later.tick);
                Self { tick, field, ..later }
            }
            None => recorded.at(tick, None),
        }
    }
}

/// How two recordings of a tick differ, given whether each played as it was recorded.
fn in_frames([left, right]: [&Frame; 2], is_faithful: [bool; 2]) -> Option<Mismatch> {
    // With no kind of hash in common, only the run here can come between them.
    let Some((is_same, name, hashes)) = left.compare(right) else {
        return Mismatch::of("plays as recorded", &is_faithful[0], &is_faithful[1]);
    };
    let values = hashes.map(|hash| format!("{hash:016x}"));
    (!is_same).then(|| Mismatch::new(format!("recorded {name}"), values))
}

fn in_actors(left: &World, right: &World) -> Option<(Option<ActorId>, Mismatch)> {
    let tables = [&left.state.actors, &right.state.actors];
    let ids: BTreeSet<_> =
        tables.iter().flat_map(|table| table.bodies().iter().map(|body| body.id())).collect();
    ids.into_iter().find_map(|id| {
        let [left, right] =
            tables.map(|table| table.index(id).map(|at| (table.body(at), table.record(at))));
        let mismatch = match (left, right) {
            // The mind comes first: where it differs too, it is the cause of the body's moves.
            (Some(left), Some(right)) => {
                Mismatch::within("profile", Some(&left.0.profile_id()), Some(&right.0.profile_id()))
                    .or_else(|| Mismatch::within("", left.1.as_ref(), right.1.as_ref()))
                    .or_else(|| Mismatch::within("", Some(left.0), Some(right.0)))
            }
            _ => Mismatch::of("exists", left.is_some(), right.is_some()),
        };
        Some((Some(id), mismatch?))
    })
}

/// Commands are compared in the order in which they apply.
fn in_commands(tick: Tick, lists: [&Vec<Command>; 2], worlds: [&World; 2]) -> Option<Difference> {
    let sorted = lists.map(|list| {
        let mut sorted: Vec<_> = list.iter().collect();
        sorted.sort_by_key(|command| command.order());
        sorted.into_iter()
    });
    let (actor, mismatch) = Mismatch::among("command", sorted, Command::actor)?;
    Some(mismatch.worded(worlds).at(tick, actor))
}

fn in_setup(left: &World, right: &World) -> Option<Mismatch> {
    Mismatch::of("seed", left.seed, right.seed)
        .or_else(|| Mismatch::within("rules", Some(left.rules()), Some(right.rules())))
        .or_else(|| in_plans(&left.level, &right.level))
}
