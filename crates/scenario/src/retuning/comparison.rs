//! How the outcome of a replay differs under other numbers.

use std::collections::BTreeSet;

use earwitness::{
    ActorId, Alert, Difference, Divergence, DivergenceKind, Playback, Tick, Tracing, Vec3,
};

use super::Retuned;
use super::cause::{self, Cause};
use crate::noticing::{Noticing, Noticings};
use crate::{EventLine, Value};

/// How the outcome of a replay differs under other numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// How many ticks were compared.
    pub ticks: Tick,
    /// The first tick on which the events differ, if only in a number.
    pub first_difference: Option<Tick>,
    /// The first field in which the two worlds differ. Its `left` is as recorded.
    pub first_state_difference: Option<Difference>,
    /// The first event that comes in only one of the runs, or else that differs in a number.
    pub cause: Option<Cause>,
    /// Who notices what at another time, or only in one run. In order of time.
    pub notices: Vec<NoticeChange>,
    /// The reason for the first of those.
    pub first_notice: Option<Cause>,
    /// Whose highest alert level differs.
    pub alerts: Vec<AlertChange>,
    /// How many more of the recorded commands the world refuses.
    pub newly_refused: u32,
    /// Where the comparison had to stop.
    pub unanswered: Option<Unanswered>,
    /// Where the replay first differs from its own recording, with nothing changed. What it does
    /// now is then what is compared.
    pub divergence: Option<Divergence>,
}

/// Something that an NPC first notices at another time, or only in one of the runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoticeChange {
    /// The NPC.
    pub actor: ActorId,
    /// The kind of event, such as `heard` or `spotted`.
    pub event: &'static str,
    /// An actor; or the sound of a noise with no owner; or the sense by which it found something.
    pub of: Value,
    /// In the recording.
    pub recorded: Option<Occurred>,
    /// Under the new numbers.
    pub now: Option<Occurred>,
}

/// When something first happened, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occurred {
    /// The first tick.
    pub tick: Tick,
    /// How many times in all.
    pub count: u32,
}

/// An NPC's highest alert level in each run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AlertChange {
    /// The NPC.
    pub actor: ActorId,
    /// In the recording.
    pub recorded: Alert,
    /// Under the new numbers.
    pub now: Alert,
}

/// A question for the game's own geometry that the recording has no answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unanswered {
    /// The tick on which the new run asks it.
    pub tick: Tick,
    /// The two points that it is about.
    pub ends: [Vec3; 2],
}

pub(super) fn compare(
    retuned: &Retuned<'_>,
    tracing: Tracing,
    observe: &mut dyn FnMut(&Playback<'_>),
) -> Comparison {
    let mut comparison = Comparison::default();
    let [mut recorded, mut now] = [retuned.replay.play(), retuned.play()];
    let mut noticings = [recorded.world(), now.world()].map(Noticings::starting_from);
    let mut first_unmatched = None;
    now.set_tracing(tracing);
    while let Some((was, is)) = recorded.step().zip(now.step()) {
        let tick = recorded.world().last_tick();
        comparison.divergence = comparison.divergence.or(was.err());
        match is.err().map(|fault| fault.kind) {
            Some(DivergenceKind::Unreadable(_)) => break,
            Some(DivergenceKind::MissingAnswer(ends)) => {
                comparison.unanswered = Some(Unanswered { tick, ends });
                break;
            }
            _ => {}
        }
        let worlds = [recorded.world(), now.world()];
        if comparison.first_state_difference.is_none()
            && worlds[0].checksum() != worlds[1].checksum()
        {
            comparison.first_state_difference = Difference::between(worlds[0], worlds[1]);
        }
        if first_unmatched.is_none() && worlds[0].events() != worlds[1].events() {
            comparison.first_difference.get_or_insert(tick);
            first_unmatched = cause::has_unmatched_event(worlds).then_some(tick);
        }
        noticings.iter_mut().zip(worlds).for_each(|(noticings, world)| noticings.observe(world));
        comparison.ticks += 1;
        observe(&now);
    }
    let [recorded, now] = &noticings;
    let notices = notice_changes(recorded, now);
    let first_notice = notices.first().map(|it| it.1);
    Comparison {
        cause: first_unmatched
            .or(comparison.first_difference)
            .map(|tick| cause::first_on(retuned, tick)),
        first_notice: first_notice.map(|line| cause::of_line(retuned, line)),
        notices: notices.iter().map(|it| it.0).collect(),
        alerts: alert_changes(recorded, now),
        newly_refused: now.refusals.saturating_sub(recorded.refusals),
        ..comparison
    }
}

/// Each with the earlier of its two first events.
fn notice_changes<'a>(
    recorded: &'a Noticings,
    now: &'a Noticings,
) -> Vec<(NoticeChange, &'a EventLine)> {
    let all: BTreeSet<_> = recorded.all.keys().chain(now.all.keys()).collect();
    let change = |noticing @ &(actor, event, of): &Noticing| {
        let both = [recorded, now].map(|run| run.all.get(noticing));
        let [recorded, now] =
            both.map(|it| it.map(|it| Occurred { tick: it.first.tick, count: it.count }));
        let earlier =
            both.into_iter().flatten().map(|it| &it.first).min_by_key(|line| line.tick)?;
        let differs = recorded.map(|it| it.tick) != now.map(|it| it.tick);
        differs.then_some((NoticeChange { actor, event, of: of.into(), recorded, now }, earlier))
    };
    let mut changes: Vec<_> = all.into_iter().filter_map(change).collect();
    changes.sort_by_key(|it| it.1.tick);
    changes
}

fn alert_changes(recorded: &Noticings, now: &Noticings) -> Vec<AlertChange> {
    let all: BTreeSet<_> = recorded.peaks.keys().chain(now.peaks.keys()).collect();
    let change =
        |&actor| AlertChange { actor, recorded: recorded.peak_of(actor), now: now.peak_of(actor) };
    all.into_iter().map(change).filter(|it| it.recorded != it.now).collect()
}
