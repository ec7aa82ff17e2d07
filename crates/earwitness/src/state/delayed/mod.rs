//! Evidence on its way to a memory: noises within a reaction time, and reports in transit.

mod queue;

use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Label, Malformed, Sections, Sink, Stored};
use earwitness_core::{ActorId, Tick, sections};
use earwitness_perception::internal::StoredEvidence;

use self::queue::{Page, Pool, Queue};
use super::Actors;
use super::hashing::Hashed;
use crate::Rejection;
use crate::limits::{MAX_PAIRS, MAX_WAITING, PAIRS_FOR_EACH_NPC};
use crate::workers::Crew;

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

const _: () = assert!(size_of::<DelayedEvidence>() <= 160);

/// One queue for each length of delay, longest first. Each is then in order of arrival with no
/// sorting, and a tick touches only what is due.
#[derive(Debug, Default)]
pub(crate) struct Delayed {
    queues: Vec<(Tick, Queue)>,
    /// In all the queues.
    count: usize,
    pool: Pool,
}

impl Delayed {
    /// The most that can be on its way on one NPC's account, with all that is on its way now.
    #[inline]
    pub(crate) fn allowance(&self) -> u32 {
        if self.count < MAX_PAIRS { MAX_WAITING } else { PAIRS_FOR_EACH_NPC }
    }

    /// Queues evidence for the NPC at `index`, unless too much is on its way already.
    #[inline]
    pub(crate) fn send(
        &mut self,
        actors: &mut Actors,
        index: usize,
        item: DelayedEvidence,
    ) -> Result<(), Rejection> {
        let npc = actors.npc_unmarked(index).expect("only NPCs hear and report");
        debug_assert_eq!(npc.id(), item.actor);
        if npc.delayed >= self.allowance() {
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
            let is_due = |next: &&DelayedEvidence| next.sent.saturating_add(*delay) <= now;
            while let Some(item) = queue.front().filter(is_due) {
                let index = actors.index(item.actor).expect(CANCELLED_WITH_MIND);
                actors.npc_unmarked(index).expect(CANCELLED_WITH_MIND).delayed -= 1;
                receive(actors, index, item);
                queue.pop();
                self.count -= 1;
            }
        }
    }

    /// Drops all that is on its way to or from the actor at `index`.
    pub(crate) fn cancel(&mut self, actors: &mut Actors, index: usize) {
        let Some(npc) = actors.npc_unmarked(index).filter(|npc| npc.delayed > 0) else { return };
        npc.delayed = 0;
        self.retain(|item| item.actor != npc.id());
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &DelayedEvidence> {
        self.queues.iter().flat_map(|queue| queue.1.iter())
    }

    /// Hands each item to `keep`, which may change it, and drops those for which it says false.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&mut DelayedEvidence) -> bool) {
        for (_, queue) in &mut self.queues {
            queue.hash = None;
            for _ in 0..queue.iter().count() {
                let mut item = *queue.front().expect("it was counted");
                queue.pop();
                match keep(&mut item) {
                    true => queue.push(item, &mut self.pool),
                    false => self.count -= 1,
                }
            }
        }
    }

    pub(super) fn end_tick(&mut self) {
        self.pool.shrink(self.count);
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        self.count = source.count;
        self.queues.resize_with(source.queues.len(), Default::default);
        for (target, (delay, queue)) in self.queues.iter_mut().zip(&source.queues) {
            target.0 = *delay;
            target.1.copy_from(queue);
        }
    }

    #[inline]
    fn push(&mut self, item: DelayedEvidence) {
        let found = self.queues.binary_search_by(|queue| item.delay.cmp(&queue.0));
        let index = found.unwrap_or_else(|index| {
            self.queues.insert(index, (item.delay, Queue::default()));
            index
        });
        self.queues[index].1.push(item, &mut self.pool);
        self.count += 1;
    }
}

/// Each item holds its delay, so the queues' hashes can simply be added.
impl Hashed for Delayed {
    fn kept_hash(&self) -> Option<u64> {
        self.queues.iter().try_fold(0, |sum, queue| Some(queue.1.hash?.sum.wrapping_add(sum)))
    }

    fn fresh_hash(&self) -> u64 {
        self.queues.iter().fold(0, |sum, queue| queue.1.fresh_hash().sum.wrapping_add(sum))
    }

    fn update_hash(&mut self, _: Crew<'_>) {
        for (_, queue) in &mut self.queues {
            queue.hash = queue.hash.or_else(|| Some(queue.fresh_hash()));
        }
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
        let count = Sections(bytes).count();
        allowance.spend::<DelayedEvidence>(count)?;
        let mut delayed = Self { pool: Pool::for_items(count), ..Self::default() };
        for section in Sections(bytes) {
            let item = DelayedEvidence::read(section?.1, allowance)?;
            match delayed.queues.last() {
                Some(last) if last.0 < item.delay => return Err(Malformed::Invalid),
                Some(last) if last.0 == item.delay => {}
                _ => allowance.spend::<(Page, Queue)>(1)?,
            }
            delayed.push(item);
        }
        Ok(delayed)
    }
}
