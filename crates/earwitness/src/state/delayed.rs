//! Evidence on its way to a memory: noises within a reaction time, and reports in transit.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Label, Malformed, Sink, Stored};
use earwitness_core::{ActorId, Tick, sections};
use earwitness_perception::internal::StoredEvidence;

use super::Actors;
use crate::Rejection;

const CANCELLED_WITH_MIND: &str = "evidence is cancelled when its NPC loses its mind";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DelayedEvidence {
    /// The listener, or the maker of a report.
    pub(crate) actor: ActorId,
    /// For a report, the NPC that began it. A report finds its hearers when it is due, so a squad
    /// of any size costs one of these.
    pub(crate) informant: Option<ActorId>,
    pub(crate) sent: Tick,
    pub(crate) delay: Tick,
    pub(crate) evidence: StoredEvidence,
}

sections!(DelayedEvidence { 1 actor, 2 sent, 3 delay, 4 evidence as "trace", 5 informant });

/// One queue for each length of delay, longest first. Each is then in order of arrival with no
/// sorting, and a tick touches only what is due.
#[derive(Debug, Default)]
pub(crate) struct Delayed {
    queues: Vec<(Tick, VecDeque<DelayedEvidence>)>,
    is_changed: bool,
}

impl Delayed {
    /// Queues evidence for the NPC at `index`, unless too much is on its way to it already.
    #[inline]
    pub(crate) fn send(
        &mut self,
        actors: &mut Actors,
        index: usize,
        item: DelayedEvidence,
    ) -> Result<(), Rejection> {
        let npc = actors.npc_unmarked(index).expect("only NPCs hear and report");
        debug_assert_eq!(npc.id(), item.actor);
        if npc.room_for_delayed() == 0 {
            return Err(Rejection::WaitingLimit);
        }
        npc.delayed += 1;
        self.push(item);
        Ok(())
    }

    /// Hands over all that is due, the oldest first, each with the index of its actor.
    pub(crate) fn deliver(
        &mut self,
        actors: &mut Actors,
        now: Tick,
        mut receive: impl FnMut(&mut Actors, usize, &DelayedEvidence),
    ) {
        for (delay, queue) in &mut self.queues {
            let is_due = |next: &mut DelayedEvidence| next.sent.saturating_add(*delay) <= now;
            while let Some(item) = queue.pop_front_if(is_due) {
                self.is_changed = true;
                let index = actors.index(item.actor).expect(CANCELLED_WITH_MIND);
                actors.npc_unmarked(index).expect(CANCELLED_WITH_MIND).delayed -= 1;
                receive(actors, index, &item);
            }
        }
    }

    /// Drops all that is on its way to or from the actor at `index`.
    pub(crate) fn cancel(&mut self, actors: &mut Actors, index: usize) {
        let Some(npc) = actors.npc_unmarked(index).filter(|npc| npc.delayed > 0) else { return };
        npc.delayed = 0;
        self.is_changed = true;
        for (_, queue) in &mut self.queues {
            queue.retain(|item| item.actor != npc.id());
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &DelayedEvidence> {
        self.queues.iter().flat_map(|queue| &queue.1)
    }

    pub(super) fn evidence_mut(&mut self) -> impl Iterator<Item = &mut StoredEvidence> {
        self.is_changed = true;
        self.queues.iter_mut().flat_map(|queue| &mut queue.1).map(|item| &mut item.evidence)
    }

    /// Whether the queues may have changed on this tick.
    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub(super) fn begin_tick(&mut self) {
        self.is_changed = false;
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        self.is_changed = true;
        self.queues.resize_with(source.queues.len(), Default::default);
        for (target, (delay, queue)) in self.queues.iter_mut().zip(&source.queues) {
            let (front, back) = queue.as_slices();
            target.0 = *delay;
            target.1.clear();
            target.1.extend(front);
            target.1.extend(back);
        }
    }

    #[inline]
    fn push(&mut self, item: DelayedEvidence) {
        let found = self.queues.binary_search_by(|queue| item.delay.cmp(&queue.0));
        let index = found.unwrap_or_else(|index| {
            self.queues.insert(index, (item.delay, VecDeque::new()));
            index
        });
        self.queues[index].1.push_back(item);
        self.is_changed = true;
    }
}

/// An empty queue is only spare room, and counts for nothing.
impl PartialEq for Delayed {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Stored for Delayed {
    fn write(&self, sink: &mut impl Sink) {
        for (index, item) in self.iter().enumerate() {
            sink.section(0, Label::Index(index), |sink| item.write(sink));
        }
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let items = Vec::<DelayedEvidence>::read(bytes, allowance)?;
        // The queues take their own room, and the smallest has room for four.
        allowance.spend::<[DelayedEvidence; 4]>(items.len())?;
        if !items.is_sorted_by(|a, b| a.delay >= b.delay) {
            return Err(Malformed::Invalid);
        }
        let mut delayed = Self::default();
        items.into_iter().for_each(|item| delayed.push(item));
        Ok(delayed)
    }
}
