//! A hash for each part of each actor, so that only the parts that changed are read again.

use alloc::vec::Vec;

use earwitness_core::ActorId;
use earwitness_core::internal::store::{Mixer, mix};

use super::Actors;
use crate::state::hashing::Hashed;
use crate::state::table::{copy_into, make_room};
use crate::workers::Crew;

/// About the nanoseconds that it takes to hash a part.
const PART_COST: u64 = 80;
/// How many parts ahead a mind is brought into the cache.
const LOOK_AHEAD: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Body,
    Mind,
    Hunt,
}

const PARTS: [Part; 3] = [Part::Body, Part::Mind, Part::Hunt];

/// Until it is first brought up to date, changes pass it by.
#[derive(Debug, Default)]
pub(super) struct Hashes {
    is_kept: bool,
    /// For each body, and each of its parts.
    rows: Vec<[u64; 3]>,
    sum: u64,
    /// For each part, whose has changed on this tick: in no order, and with repeats.
    changed: [Vec<ActorId>; 3],
    /// Room for the indices of those, and their new hashes.
    fresh: Vec<(usize, u64)>,
}

impl Hashes {
    #[inline]
    pub(super) fn note(&mut self, actor: ActorId, part: Part) {
        if self.is_kept {
            self.changed[part as usize].push(actor);
        }
    }

    /// For a mind that came or went.
    pub(super) fn note_npc(&mut self, actor: ActorId) {
        self.note(actor, Part::Mind);
        self.note(actor, Part::Hunt);
    }

    pub(super) fn insert(&mut self, index: usize, actor: ActorId) {
        if self.is_kept {
            make_room(&mut self.rows);
            self.rows.insert(index, [0; 3]);
            self.note(actor, Part::Body);
        }
    }

    pub(super) fn remove(&mut self, index: usize) {
        if self.is_kept {
            self.sum = self.rows.remove(index).into_iter().fold(self.sum, u64::wrapping_sub);
        }
    }

    pub(super) fn copy_from(&mut self, source: &Self) {
        debug_assert!(source.changed.iter().all(Vec::is_empty), "it is copied between ticks");
        self.is_kept = source.is_kept;
        copy_into(&mut self.rows, &source.rows);
        self.sum = source.sum;
    }
}

impl Actors {
    pub(in crate::state) fn is_hashed(&self) -> bool {
        self.hashes.is_kept
    }

    /// 0 for a part that the actor does not have.
    fn hash_of(&self, index: usize, part: Part) -> u64 {
        let hash = match part {
            Part::Body => Some(mix(&self.bodies[index])),
            Part::Mind => self.npc(index).map(|npc| Mixer::of(|mixer| npc.write_mind(mixer))),
            Part::Hunt => self.npc(index).map(|npc| match self.hunt_of(npc) {
                Some(hunt) => mix(hunt),
                None => mix(&self.whole_hunt(npc)),
            }),
        };
        hash.map_or(0, |hash| {
            Mixer::keyed(self.ids[index].number(), Mixer::keyed(part as u64, hash))
        })
    }

    fn rehash(&self, rows: &mut [(usize, u64)], part: Part) {
        for at in 0..rows.len() {
            if let (Part::Mind, Some(&(next, _))) = (part, rows.get(at + LOOK_AHEAD)) {
                self.npc(next).into_iter().for_each(|npc| npc.prefetch(true));
            }
            rows[at].1 = self.hash_of(rows[at].0, part);
        }
    }
}

impl Hashed for Actors {
    fn kept_hash(&self) -> Option<u64> {
        self.hashes.is_kept.then_some(self.hashes.sum)
    }

    fn fresh_hash(&self) -> u64 {
        let parts = (0..self.ids.len()).flat_map(|index| PARTS.map(|it| self.hash_of(index, it)));
        parts.fold(0, u64::wrapping_add)
    }

    fn update_hash(&mut self, crew: Crew<'_>) {
        let mut hashes = core::mem::take(&mut self.hashes);
        let Hashes { is_kept, rows, sum, changed, fresh } = &mut hashes;
        if !core::mem::replace(is_kept, true) {
            rows.resize(self.ids.len(), [0; 3]);
            changed.iter_mut().for_each(|changed| changed.extend(&self.ids));
        }
        for (part, changed) in PARTS.into_iter().zip(changed).filter(|it| !it.1.is_empty()) {
            changed.sort_unstable();
            changed.dedup();
            for actor in changed.drain(..) {
                let from = fresh.last().map_or(0, |last| last.0);
                fresh.extend(self.index_from(from, actor).map(|index| (index, 0)));
            }
            let jobs = crew.jobs_for(|| fresh.len() as u64 * PART_COST);
            let each = fresh.len().div_ceil(jobs).max(1);
            crew.run(fresh.chunks_mut(each), |share| self.rehash(share, part));
            for (index, hash) in fresh.drain(..) {
                let old = core::mem::replace(&mut rows[index][part as usize], hash);
                *sum = sum.wrapping_sub(old).wrapping_add(hash);
            }
        }
        self.hashes = hashes;
    }
}
