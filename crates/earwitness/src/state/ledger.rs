//! Who has had their one turn at what: nobody hears a noise twice, or is hit twice by one attack.

use alloc::vec::Vec;

use earwitness_core::internal::store::summand;
use earwitness_core::{ActorId, Alert, FactionId, LampId, NoiseId, ObjectId, sections, variants};

use super::hashing::Hashed;
use super::table::{copy_into, merge};
use crate::workers::Crew;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occasion {
    Noise(NoiseId),
    Object(ObjectId),
    /// An NPC's present spell of alarm.
    Alarm(ActorId),
    /// A hunter's present attack.
    Attack(ActorId),
    /// A lasting noise, heard at a level that it may yet pass.
    NoiseAt {
        noise: NoiseId,
        alert: Alert,
    },
    /// An actor's present spell of lying senseless.
    Body(ActorId),
    /// The present vacancy of a sentry's post.
    EmptyPost(ActorId),
    /// The last few seconds of a carried lamp's light.
    Beam(LampId),
    /// One disguise on one actor. Those who are marked know it for what it is.
    Disguise {
        wearer: ActorId,
        side: FactionId,
    },
}

variants!(Occasion {
    1 Noise(noise), 2 Object(object), 3 Alarm(actor), 4 Attack(actor), 5 Body(actor),
    6 EmptyPost(actor), 7 Beam(lamp), 8 Disguise { 1 wearer, 2 side },
    9 NoiseAt { 1 noise, 2 alert },
});

impl Default for Occasion {
    fn default() -> Self {
        Self::Noise(NoiseId::default())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    pub(crate) occasion: Occasion,
    pub(crate) actor: ActorId,
}

sections!(Mark { 1 occasion, 2 actor });

/// A sorted set of marks.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    marks: Vec<Mark>,
    /// Once it is kept, marks are added to it and taken from it one by one.
    hash: Option<u64>,
}

sections!(Ledger { 1 marks; skip hash });

impl PartialEq for Ledger {
    fn eq(&self, other: &Self) -> bool {
        self.marks == other.marks
    }
}

impl Hashed for Ledger {
    fn kept_hash(&self) -> Option<u64> {
        self.hash
    }

    fn fresh_hash(&self) -> u64 {
        hash_of(&self.marks)
    }

    fn update_hash(&mut self, _: Crew<'_>) {
        self.hash = Some(self.hash());
    }
}

fn hash_of(marks: &[Mark]) -> u64 {
    marks.iter().fold(0, |sum, mark| sum.wrapping_add(summand(mark)))
}

impl Ledger {
    pub(super) fn copy_from(&mut self, source: &Self) {
        copy_into(&mut self.marks, &source.marks);
        self.hash = source.hash;
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    #[inline]
    pub(crate) fn has(&self, occasion: Occasion, actor: ActorId) -> bool {
        self.marks.binary_search(&Mark { occasion, actor }).is_ok()
    }

    pub(crate) fn marked_for(&self, occasion: Occasion) -> impl Iterator<Item = ActorId> {
        let start = self.marks.partition_point(|mark| mark.occasion < occasion);
        self.marks[start..]
            .iter()
            .take_while(move |mark| mark.occasion == occasion)
            .map(|mark| mark.actor)
    }

    /// Moves a batch of new marks in.
    pub(crate) fn merge(&mut self, new: &mut Vec<Mark>) {
        if new.is_empty() {
            return;
        }
        new.sort_unstable();
        // An altered save can hold two noises with one id, and must still leave this a set.
        new.dedup();
        new.retain(|mark| !self.has(mark.occasion, mark.actor));
        self.hash = self.hash.map(|hash| hash.wrapping_add(hash_of(new)));
        merge(&mut self.marks, new, |mark| *mark);
        new.clear();
    }

    /// Drops the marks of an occasion that is over.
    pub(crate) fn close(&mut self, occasion: Occasion) {
        let start = self.marks.partition_point(|mark| mark.occasion < occasion);
        let end = self.marks.partition_point(|mark| mark.occasion <= occasion);
        if start < end {
            self.hash = self.hash.map(|hash| hash.wrapping_sub(hash_of(&self.marks[start..end])));
            self.marks.drain(start..end);
        }
    }

    /// The same for a noise, at whatever levels it was heard.
    pub(crate) fn close_noise(&mut self, noise: NoiseId) {
        self.close(Occasion::Noise(noise));
        Alert::ALL.iter().for_each(|&alert| self.close(Occasion::NoiseAt { noise, alert }));
    }

    /// Whether a listener has heard a noise at this level or a higher one, and is listening on.
    pub(crate) fn has_heard_at(&self, noise: NoiseId, least: Alert, actor: ActorId) -> bool {
        let levels = &Alert::ALL[least as usize..];
        levels.iter().any(|&alert| self.has(Occasion::NoiseAt { noise, alert }, actor))
    }

    pub(super) fn remove_actor(&mut self, actor: ActorId) {
        self.hash = None;
        self.marks.retain(|mark| {
            let is_about_it = match mark.occasion {
                Occasion::Body(other) | Occasion::Disguise { wearer: other, .. } => other == actor,
                _ => false,
            };
            mark.actor != actor && !is_about_it
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_every_mark_once_and_in_order() {
        let mark = |n: u64| Mark { occasion: Occasion::default(), actor: ActorId::new(n) };
        let mut ledger = Ledger::default();
        for batch in [[4, 2, 8, 2], [9, 1, 5, 4], [3, 7, 6, 9]] {
            ledger.merge(&mut batch.map(mark).to_vec());
        }
        assert_eq!(ledger.marks(), (1..=9).map(mark).collect::<Vec<_>>());
    }
}
