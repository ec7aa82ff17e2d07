//! The hash of a world's state, kept table by table so that a tick pays only for what it changed.

use earwitness_core::internal::store::Mixer;

use super::WorldState;
use crate::workers::Crew;

/// A table that can keep its hash. That depends only on what the table holds, and is 0 if it is empty.
pub(super) trait Hashed {
    /// `None` if it has none that is up to date.
    fn kept_hash(&self) -> Option<u64>;

    /// Its hash, from all of its rows.
    fn fresh_hash(&self) -> u64;

    /// Brings the kept hash up to date.
    fn update_hash(&mut self, crew: Crew<'_>);

    fn hash(&self) -> u64 {
        self.kept_hash().unwrap_or_else(|| self.fresh_hash())
    }
}

/// Every table of a state, by reference of either kind. Replays hold the hash, so a new one goes last.
macro_rules! tables {
    ($state:expr) => {{
        let WorldState {
            tick: _,
            actors,
            noises,
            due,
            delayed,
            watches,
            objects,
            ledger,
            loads,
            empty_posts,
            pans,
            searches,
        } = $state;
        [actors, noises, due, delayed, watches, objects, ledger, loads, empty_posts, pans, searches]
    }};
}

impl WorldState {
    pub(crate) fn hash(&self) -> u64 {
        let tables: [&dyn Hashed; _] = tables!(self);
        let hashes = tables.iter().map(|table| table.hash()).zip(0..).filter(|row| row.0 != 0);
        hashes.fold(self.tick.into(), |sum, (hash, key)| sum.wrapping_add(Mixer::keyed(key, hash)))
    }

    /// Whether it has begun to keep its hash, and so needs [`update_hash`](Self::update_hash) after
    /// each tick.
    pub(crate) fn is_hashed(&self) -> bool {
        self.actors.is_hashed()
    }

    pub(crate) fn update_hash(&mut self, crew: Crew<'_>) {
        let tables: [&mut dyn Hashed; _] = tables!(self);
        tables.into_iter().for_each(|table| table.update_hash(crew));
    }

    /// Whether every hash that is kept is right, and so whether every change was noted.
    pub(super) fn are_hashes_in_step(&self) -> bool {
        let tables: [&dyn Hashed; _] = tables!(self);
        tables.iter().all(|table| table.kept_hash().is_none_or(|kept| kept == table.fresh_hash()))
    }
}
