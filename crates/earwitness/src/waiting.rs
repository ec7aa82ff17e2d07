//! Evidence on its way to a memory: noises within a reaction time, and reports in transit.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use earwitness_core::store::{Allowance, Label, Malformed, Sink, Stored};
use earwitness_core::{ActorId, Tick, sections};
use earwitness_perception::Trace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parcel {
    /// The listener, or the maker of a report.
    pub(crate) actor: ActorId,
    /// For a report, the NPC that began it. A report finds its hearers when it is due, so a squad
    /// of any size costs one parcel.
    pub(crate) informant: Option<ActorId>,
    pub(crate) sent: Tick,
    pub(crate) delay: Tick,
    pub(crate) trace: Trace,
}

sections!(Parcel { 1 actor, 2 sent, 3 delay, 4 trace, 5 informant });

/// One queue for each length of delay, longest first. Each is then in order of arrival with no
/// sorting, and a tick touches only what is due.
#[derive(Debug, Default)]
pub(crate) struct Waiting {
    queues: Vec<(Tick, VecDeque<Parcel>)>,
}

impl Waiting {
    pub(crate) fn push(&mut self, parcel: Parcel) {
        let found = self.queues.binary_search_by(|queue| parcel.delay.cmp(&queue.0));
        let index = found.unwrap_or_else(|index| {
            self.queues.insert(index, (parcel.delay, VecDeque::new()));
            index
        });
        self.queues[index].1.push_back(parcel);
    }

    /// Hands over all that is due, the oldest first.
    pub(crate) fn deliver(&mut self, now: Tick, mut receive: impl FnMut(Parcel)) {
        for (delay, queue) in &mut self.queues {
            while let Some(parcel) =
                queue.pop_front_if(|next| next.sent.saturating_add(*delay) <= now)
            {
                receive(parcel);
            }
        }
    }

    pub(crate) fn cancel(&mut self, actor: ActorId) {
        self.queues.iter_mut().for_each(|queue| queue.1.retain(|parcel| parcel.actor != actor));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Parcel> {
        self.queues.iter().flat_map(|queue| &queue.1)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Parcel> {
        self.queues.iter_mut().flat_map(|queue| &mut queue.1)
    }
}

impl Clone for Waiting {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.queues.resize_with(source.queues.len(), Default::default);
        for (target, (delay, queue)) in self.queues.iter_mut().zip(&source.queues) {
            let (front, back) = queue.as_slices();
            target.0 = *delay;
            target.1.clear();
            target.1.extend(front);
            target.1.extend(back);
        }
    }
}

/// An empty queue is only spare room, and counts for nothing.
impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Stored for Waiting {
    fn write(&self, sink: &mut impl Sink) {
        for (index, parcel) in self.iter().enumerate() {
            sink.section(0, Label::Index(index), |sink| parcel.write(sink));
        }
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let parcels = Vec::<Parcel>::read(bytes, allowance)?;
        // The queues take their own room, and the smallest has room for four.
        allowance.spend::<[Parcel; 4]>(parcels.len())?;
        if !parcels.is_sorted_by(|a, b| a.delay >= b.delay) {
            return Err(Malformed::Invalid);
        }
        let mut waiting = Self::default();
        parcels.into_iter().for_each(|parcel| waiting.push(parcel));
        Ok(waiting)
    }
}
