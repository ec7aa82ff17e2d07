//! What a step has to tell. No phase reads its events.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use earwitness_core::ActorId;
use earwitness_perception::Forgetting;

use super::buffer::Buffer;
use crate::limits::MAX_PAIRS;
use crate::space::Answer;
use crate::{Event, EventKind, Rejection, Subscription, Verdict};

/// The kinds that a replica follows.
const FOR_REPLICAS: Subscription = Subscription::of(&[
    EventKind::Alert,
    EventKind::State,
    EventKind::Spawned,
    EventKind::Removed,
    EventKind::Profile,
]);
/// The kinds that are left out of a tick which has too many events.
const PLENTIFUL: Subscription =
    Subscription::of(&[EventKind::Heard, EventKind::Registered, EventKind::Forgot]);
/// The other kinds that can come once for each pair. They matter more, and have twice the room.
const FOR_PAIRS: Subscription = Subscription::of(&[
    EventKind::Glimpsed,
    EventKind::Spotted,
    EventKind::LostSight,
    EventKind::Discovered,
    EventKind::Unmasked,
    EventKind::Hit,
]);

#[derive(Debug, Default)]
pub(crate) struct Output {
    subscription: Subscription,
    events: Buffer<Event>,
    is_cut_short: bool,
    /// The limits that have been told of.
    told: BTreeSet<(Rejection, Option<ActorId>)>,
    pub(crate) verdicts: Vec<Verdict>,
    /// The host geometry's answers, if it had any say.
    pub(crate) answers: Option<Vec<Answer>>,
    /// The NPCs that perceived or forgot something, with repeats.
    pub(crate) informed: Vec<ActorId>,
    /// The actors that a replica would have had an event about, but for the subscription.
    pub(crate) unreported: Vec<ActorId>,
}

impl Output {
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The one that the events were made under.
    pub(crate) fn subscription(&self) -> Subscription {
        self.subscription
    }

    /// Whether events were left out for being too many.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.is_cut_short = false;
        self.told.clear();
        self.verdicts.clear();
        self.answers = None;
        self.informed.clear();
        self.unreported.clear();
    }

    pub(crate) fn begin(&mut self, subscription: Subscription) {
        self.clear();
        self.subscription = subscription;
    }

    pub(super) fn finish(&mut self) {
        if self.is_cut_short {
            self.reject(Rejection::EventLimit, None);
        }
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        let kind = event.kind();
        if FOR_REPLICAS.has(kind) && !self.subscription.has(kind) {
            self.unreported.extend(event.actor());
        }
        self.push_with(kind, || event);
    }

    /// Adds an event of a kind that comes by the thousand. It is made only if it is wanted.
    #[inline(always)]
    pub(super) fn push_with(&mut self, kind: EventKind, event: impl FnOnce() -> Event) {
        if !self.subscription.has(kind) {
            return;
        }
        let count = self.events.len();
        if count >= MAX_PAIRS
            && (PLENTIFUL.has(kind) || FOR_PAIRS.has(kind) && count >= 2 * MAX_PAIRS)
        {
            self.is_cut_short = true;
            return;
        }
        self.events.push_with(event);
        debug_assert_eq!(self.events.last().map(Event::kind), Some(kind));
    }

    /// Tells of a limit that the world met in its own work, once a tick.
    pub(super) fn reject(&mut self, reason: Rejection, actor: Option<ActorId>) {
        if self.subscription.has(EventKind::Rejected) && self.told.insert((reason, actor)) {
            self.push(Event::Rejected { reason, actor, command: None });
        }
    }

    #[inline]
    pub(super) fn forgot(&mut self, actor: ActorId, reason: Forgetting, pieces: usize) {
        if pieces > 0 && self.informed.last() != Some(&actor) {
            self.informed.push(actor);
        }
        for _ in 0..pieces {
            self.push_with(EventKind::Forgot, || Event::Forgot { actor, reason });
        }
    }

    /// Takes on all that a job had to tell, as if it had been told here.
    pub(super) fn append(&mut self, job: &Self) {
        if job.told.is_empty() && self.events.len() + job.events.len() <= MAX_PAIRS {
            self.events.extend_from_slice(&job.events);
        } else {
            for &event in job.events.iter() {
                match event {
                    Event::Rejected { reason, actor, command: None } => self.reject(reason, actor),
                    _ => self.push(event),
                }
            }
        }
        self.is_cut_short |= job.is_cut_short;
        self.verdicts.extend_from_slice(&job.verdicts);
        self.informed.extend_from_slice(&job.informed);
        self.unreported.extend_from_slice(&job.unreported);
    }
}

#[cfg(test)]
mod tests {
    use earwitness_core::Alert;

    use super::*;

    #[test]
    fn hits_have_twice_the_room_of_what_is_forgotten_and_alerts_are_never_left_out() {
        let actor = ActorId::new(1);
        let mut output = Output::default();
        let count_after = |output: &mut Output, event: Event, times: usize| {
            (0..times).for_each(|_| output.push(event));
            output.events().len()
        };
        let forgot = Event::Forgot { actor, reason: Forgetting::Expired };
        let hit = Event::Hit { actor, target: actor };
        assert_eq!(count_after(&mut output, forgot, MAX_PAIRS + 3), MAX_PAIRS);
        assert_eq!(count_after(&mut output, hit, MAX_PAIRS + 3), 2 * MAX_PAIRS);
        let alert = Event::Alert { actor, alert: Alert::Free };
        assert_eq!(count_after(&mut output, alert, 3), 2 * MAX_PAIRS + 3);
        assert!(output.is_cut_short());
    }
}
