//! What this tick's commands have taken from actors, so that it cancels nothing else of the tick.
//!
//! Removals, teleports and stuns apply before noises and blows, but a game gives them together: a
//! scream and a death, or a blow and the stun that it causes.

use alloc::vec::Vec;

use earwitness_behaviour::internal::Hunt;
use earwitness_core::{ActorId, Tick, Vec3};

use crate::state::{Actors, Body};
use crate::step::buffer::Buffer;

#[derive(Debug, Default)]
pub(super) struct Departures {
    /// In order of actor, as commands are.
    spawned: Buffer<ActorId>,
    removed: Vec<Body>,
    /// In order of actor and then of command: the command's place in the list, and the point left.
    teleports: Vec<(ActorId, usize, Vec3)>,
    /// Hunters that were in a counter window when their hunt was ended.
    off_guard: Vec<ActorId>,
    /// Those whose senses were set, in order, and whether they had them before.
    senses: Vec<(ActorId, bool)>,
}

impl Departures {
    pub(super) fn clear(&mut self) {
        self.spawned.clear();
        self.removed.clear();
        self.teleports.clear();
        self.off_guard.clear();
        self.senses.clear();
    }

    pub(super) fn note_spawn(&mut self, actor: ActorId) {
        self.spawned.push(actor);
    }

    /// Whether an actor came on this tick, so that nobody saw how it was before.
    pub(super) fn is_new(&self, actor: ActorId) -> bool {
        self.spawned.binary_search(&actor).is_ok()
    }

    pub(super) fn note_removal(&mut self, body: &Body) {
        self.removed.pop_if(|earlier| earlier.id() == body.id());
        self.removed.push(*body);
    }

    /// The last body of an actor that was removed.
    pub(super) fn removed(&self, actor: ActorId) -> Option<&Body> {
        self.find(actor).map(|at| &self.removed[at])
    }

    pub(super) fn all_removed(&self) -> &[Body] {
        &self.removed
    }

    pub(super) fn note_last_blow(&mut self, actor: ActorId, now: Tick) {
        let at = self.find(actor).expect("it has been found among the removed");
        self.removed[at].hurt_at = Some(now);
    }

    pub(super) fn spend_charges(&mut self, actor: ActorId, cost: u32) {
        let at = self.find(actor).expect("it has been found to have the charges");
        self.removed[at].charges -= cost;
    }

    fn find(&self, actor: ActorId) -> Option<usize> {
        self.removed.binary_search_by_key(&actor, Body::id).ok()
    }

    pub(super) fn note_teleport(&mut self, actor: ActorId, place: usize, from: Vec3) {
        self.teleports.push((actor, place, from));
    }

    /// Where an actor stood before any teleport that was given after the command at `place`.
    pub(super) fn before_teleport(&self, actor: ActorId, place: usize) -> Option<Vec3> {
        let next = self.teleports.partition_point(|it| (it.0, it.1) < (actor, place));
        self.teleports.get(next).filter(|it| it.0 == actor).map(|it| it.2)
    }

    pub(super) fn note_end_of_hunt(&mut self, actors: &Actors, index: usize) {
        if actors.hunt(index).is_some_and(Hunt::is_off_guard) {
            self.off_guard.push(actors.id(index));
        }
    }

    pub(super) fn was_off_guard(&self, actor: ActorId) -> bool {
        self.off_guard.contains(&actor)
    }

    pub(super) fn note_senses(&mut self, body: &Body) {
        if self.senses.last().is_none_or(|last| last.0 != body.id()) {
            self.senses.push((body.id(), !body.is_senseless));
        }
    }

    /// Those whose senses were set, and who had them when the tick began.
    pub(super) fn had_senses(&self) -> impl Iterator<Item = ActorId> {
        self.senses.iter().filter(|row| row.1).map(|row| row.0)
    }

    /// Whether a body had its senses when the tick began, and has lost them.
    pub(super) fn is_just_stunned(&self, body: &Body) -> bool {
        body.is_senseless && self.senses.binary_search(&(body.id(), true)).is_ok()
    }
}
