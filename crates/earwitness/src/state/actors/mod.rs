//! The table of everyone: bodies in order of id, and a mind for each that has a profile.

mod hashes;
mod hunts;
mod lending;
mod minds;
mod record;
mod roster;

use alloc::vec::Vec;

use earwitness_behaviour::internal::Hunt;
use earwitness_core::ActorId;

use self::hashes::{Hashes, Part};
pub(crate) use self::hunts::Hunts;
pub(crate) use self::lending::{LentNpc, Loans};
pub(crate) use self::minds::Npc;
use self::roster::Roster;
use super::body::Body;
use super::table::{copy_into, make_room};
use crate::Event;
use crate::limits::MAX_ACTORS;
use crate::require::require;
use crate::rules::Rulebook;

/// A body's index is its rank by id, so sorting by index is the canonical order. Minds are large,
/// and stay in whichever slot they were given; nothing may depend on that order.
#[derive(Debug, Default)]
pub(crate) struct Actors {
    /// The bodies' ids again, packed for searching.
    ids: Vec<ActorId>,
    bodies: Vec<Body>,
    npcs: Vec<Npc>,
    /// Each with its owner, in no order.
    hunts: Vec<(ActorId, Hunt)>,
    roster: Roster,
    hashes: Hashes,
}

impl Actors {
    #[inline]
    pub(crate) fn index(&self, actor: ActorId) -> Option<usize> {
        self.ids.binary_search(&actor).ok()
    }

    /// [`index`](Self::index), for an actor that is at `from` or later, and most likely soon after.
    #[inline(always)]
    pub(crate) fn index_from(&self, from: usize, actor: ActorId) -> Option<usize> {
        if self.ids.get(from + 1) == Some(&actor) {
            return Some(from + 1);
        }
        let Some(next) = self.ids[from..].first_chunk::<8>().filter(|next| actor <= next[7]) else {
            return self.index(actor);
        };
        let index = from + next.iter().filter(|&&id| id < actor).count();
        (self.ids[index] == actor).then_some(index)
    }

    #[inline]
    pub(crate) fn id(&self, index: usize) -> ActorId {
        self.ids[index]
    }

    #[inline]
    pub(crate) fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    #[inline]
    pub(crate) fn body(&self, index: usize) -> &Body {
        &self.bodies[index]
    }

    /// The lists that follow from the table. [`refresh`](Self::refresh) must have been called.
    #[inline]
    pub(crate) fn roster(&self) -> &Roster {
        debug_assert!(self.roster.is_current());
        &self.roster
    }

    /// Call after a tick's commands. It makes the roster again if that is stale: after a rollback, a
    /// load, or a great many spawns and removals.
    pub(crate) fn refresh(&mut self, rules: &Rulebook) {
        if !self.roster.is_current() {
            let mut roster = core::mem::take(&mut self.roster);
            roster.rebuild(self, rules);
            self.roster = roster;
        }
        self.roster.refresh_foes(&self.bodies, rules);
    }

    /// The same for the index of where NPCs are. Call it before a search, and only then, so that a
    /// world in which there is nothing to perceive never pays for one.
    pub(crate) fn refresh_index(&mut self, rules: &Rulebook) {
        self.roster.refresh_index(&self.bodies, rules);
    }

    /// Makes room for a batch of newcomers at once.
    pub(crate) fn reserve(&mut self, bodies: usize, npcs: usize) {
        let room = MAX_ACTORS.saturating_sub(self.bodies.len());
        if bodies > self.bodies.len() / 8 {
            self.ids.reserve_exact(bodies.min(room));
            self.bodies.reserve_exact(bodies.min(room));
            self.npcs.reserve_exact(npcs.min(room));
        }
    }

    /// Adds a body with a new id and no mind, and returns its index.
    pub(crate) fn insert(&mut self, body: Body, rules: &Rulebook) -> usize {
        debug_assert!(body.npc.is_none() && self.index(body.id).is_none());
        let index = self.ids.partition_point(|&id| id < body.id);
        make_room(&mut self.bodies);
        self.ids.insert(index, body.id);
        self.bodies.insert(index, body);
        self.roster.insert(index, &body, rules);
        self.hashes.insert(index, body.id);
        index
    }

    /// Removes a body that has no mind.
    pub(super) fn remove(&mut self, index: usize) {
        debug_assert!(self.bodies[index].npc.is_none());
        self.ids.remove(index);
        self.hashes.remove(index);
        self.bodies.remove(index);
        self.roster.remove(index);
    }

    /// The one way to change a body.
    #[inline(always)]
    pub(crate) fn change_body(
        &mut self,
        index: usize,
        rules: &Rulebook,
        change: impl FnOnce(&mut Body),
    ) {
        let body = &mut self.bodies[index];
        let old_faction = body.faction;
        change(body);
        self.hashes.note(body.id, Part::Body);
        self.roster.update(index, old_faction, body, rules);
    }

    /// Takes a body out of any hiding place, and hands `tell` the event for that.
    #[inline]
    pub(crate) fn leave_hiding(
        &mut self,
        index: usize,
        rules: &Rulebook,
        tell: impl FnOnce(Event),
    ) {
        if let Some(place) = self.bodies[index].hiding_in {
            self.change_body(index, rules, |body| body.hiding_in = None);
            tell(Event::Hiding { actor: self.ids[index], place, inside: false });
        }
    }

    pub(super) fn end_tick(&mut self) {
        self.roster.end_tick();
    }

    /// The roster is not copied, so that a snapshot stays small.
    pub(super) fn copy_from(&mut self, source: &Self) {
        let Self { ids, bodies, npcs, hunts, roster: _, hashes } = source;
        copy_into(&mut self.ids, ids);
        copy_into(&mut self.bodies, bodies);
        copy_into(&mut self.npcs, npcs);
        copy_into(&mut self.hunts, hunts);
        self.hashes.copy_from(hashes);
        self.roster.invalidate();
    }

    /// Checks that bodies, minds and hunts point at each other, and the roster against a new one.
    pub(super) fn validate(&self, rules: &Rulebook) -> Result<(), &'static str> {
        let is_linked = |body: &Body| match (body.npc, body.profile) {
            (Some(slot), Some(profile)) => {
                rules.profile_index(profile) == Some(slot.profile)
                    && self.npcs.get(usize::from(slot.mind)).is_some_and(|npc| npc.id() == body.id)
            }
            (slot, profile) => slot.is_none() && profile.is_none(),
        };
        let npcs = self.bodies.iter().filter(|body| body.npc.is_some()).count();
        require(self.ids.is_sorted_by(|a, b| a < b), "the ids are out of order")?;
        require(self.ids.iter().eq(self.bodies.iter().map(|body| &body.id)), "an id is wrong")?;
        require(self.bodies.iter().all(is_linked), "a body has another's mind or profile")?;
        require(self.npcs.len() == npcs, "a mind has no body")?;
        require(self.are_hunts_linked(), "a hunt is not its hunter's")?;
        self.roster.validate(self, rules)
    }
}
