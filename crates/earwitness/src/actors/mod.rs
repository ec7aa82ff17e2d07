//! The table of everyone: bodies in order of id, and a mind for each that has a profile.

mod hunts;
mod record;

use alloc::vec::Vec;

use earwitness_behaviour::{Hunt, Post};
use earwitness_core::{ActorId, Alert, Tick};
use earwitness_perception::Mind;

use self::hunts::Duty;
use crate::body::{Body, NpcIndex};
use crate::limits::MAX_ACTORS;
use crate::table::{copy_into, make_room};

/// All that goes on in one NPC's head. The small fields come first, to share a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(crate) struct Npc {
    /// Whose it is. Stored with the body.
    pub(crate) id: ActorId,
    pub(crate) is_alarmed: bool,
    /// Until this tick, it reports only what is above the level that it last reported.
    pub(crate) next_report: Tick,
    pub(crate) reported: Alert,
    /// How many things are on their way to its memory. Follows from the queues.
    pub(crate) waiting: u32,
    pub(crate) mind: Mind,
    duty: Duty,
}

impl Npc {
    /// One with nothing on its mind.
    pub(crate) fn at(post: Post) -> Self {
        Self { duty: Duty::Post(post), ..Self::default() }
    }
}

/// A body's index is its rank by id, so sorting by index is the canonical order. Minds are large,
/// and stay in whichever slot they were given; nothing may depend on that order.
#[derive(Debug, Default)]
pub(crate) struct Actors {
    /// The bodies' ids again, packed for searching.
    ids: Vec<ActorId>,
    pub(crate) bodies: Vec<Body>,
    pub(crate) npcs: Vec<Npc>,
    /// Each with its owner, in no order.
    hunts: Vec<(ActorId, Hunt)>,
}

impl Clone for Actors {
    fn clone(&self) -> Self {
        let Self { ids, bodies, npcs, hunts } = self;
        Self { ids: ids.clone(), bodies: bodies.clone(), npcs: npcs.clone(), hunts: hunts.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        copy_into(&mut self.ids, &source.ids);
        copy_into(&mut self.bodies, &source.bodies);
        copy_into(&mut self.npcs, &source.npcs);
        copy_into(&mut self.hunts, &source.hunts);
    }
}

impl Actors {
    #[inline]
    pub(crate) fn index(&self, actor: ActorId) -> Option<usize> {
        self.ids.binary_search(&actor).ok()
    }

    /// [`index`](Self::index), for an actor that is at `from` or later, and most likely soon after.
    #[inline(always)]
    pub(crate) fn index_from(&self, from: usize, actor: ActorId) -> Option<usize> {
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
    pub(crate) fn body(&self, actor: ActorId) -> Option<&Body> {
        self.index(actor).map(|index| &self.bodies[index])
    }

    #[inline]
    pub(crate) fn npc(&self, index: usize) -> Option<&Npc> {
        self.bodies[index].npc.map(|at| &self.npcs[usize::from(at.slot)])
    }

    #[inline]
    pub(crate) fn npc_mut(&mut self, index: usize) -> Option<&mut Npc> {
        self.bodies[index].npc.map(|at| &mut self.npcs[usize::from(at.slot)])
    }

    /// Makes room for a batch of newcomers at once.
    pub(crate) fn reserve(&mut self, bodies: usize, npcs: usize) {
        let room = MAX_ACTORS.saturating_sub(self.bodies.len());
        if bodies > self.bodies.len() / 8 {
            self.bodies.reserve_exact(bodies.min(room));
            self.npcs.reserve_exact(npcs.min(room));
        }
    }

    /// Adds a body with a new id and no mind, and returns its index.
    pub(crate) fn insert(&mut self, body: Body) -> usize {
        let index = self.ids.partition_point(|&id| id < body.id);
        make_room(&mut self.bodies);
        self.ids.insert(index, body.id);
        self.bodies.insert(index, body);
        index
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.take_mind(index);
        self.ids.remove(index);
        self.bodies.remove(index);
    }

    /// Gives a body that has no mind this one.
    pub(crate) fn give_mind(&mut self, index: usize, kind: u16, npc: Npc) {
        self.bodies[index].npc = Some(NpcIndex { kind, slot: self.npcs.len() as u16 });
        make_room(&mut self.npcs);
        self.npcs.push(Npc { id: self.ids[index], ..npc });
    }

    pub(crate) fn take_mind(&mut self, index: usize) {
        self.set_post(index, Post::default());
        let Some(NpcIndex { slot, .. }) = self.bodies[index].npc.take() else { return };
        self.npcs.swap_remove(slot.into());
        let moved = self.npcs.get(usize::from(slot)).and_then(|npc| self.index(npc.id));
        if let Some(at) = moved.and_then(|index| self.bodies[index].npc.as_mut()) {
            at.slot = slot;
        }
    }
}
