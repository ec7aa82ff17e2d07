//! The watchers that pan, so that no other NPC is asked whether it does.

use earwitness_core::{ActorId, sections};
use earwitness_perception::internal::Panning;

use super::table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Panner {
    pub(crate) actor: ActorId,
    pub(crate) panning: Panning,
}

sections!(Panner { 1 actor, 2 panning });

/// In order of actor.
pub(crate) type Pans = Table<Panner>;

impl Pans {
    pub(crate) fn find(&self, actor: ActorId) -> Option<&Panning> {
        self.binary_search_by_key(&actor, |row| row.actor).ok().map(|index| &self[index].panning)
    }

    /// Says whether an actor pans. One that already did goes on from where it had got to.
    pub(crate) fn set(&mut self, actor: ActorId, pans: bool) {
        match (self.binary_search_by_key(&actor, |row| row.actor), pans) {
            (Err(index), true) => self.edit().insert(index, Panner { actor, ..Panner::default() }),
            (Ok(index), false) => _ = self.edit().remove(index),
            (Ok(_), true) | (Err(_), false) => {}
        }
    }

    /// Hands each to `update`, in order.
    pub(crate) fn update(&mut self, mut update: impl FnMut(ActorId, &mut Panning)) {
        if !self.is_empty() {
            self.edit().iter_mut().for_each(|row| update(row.actor, &mut row.panning));
        }
    }
}
