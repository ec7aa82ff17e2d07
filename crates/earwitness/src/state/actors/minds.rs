//! What goes on in each NPC's head, and the ways to change it.

use earwitness_behaviour::internal::Post;
use earwitness_core::internal::prefetch;
use earwitness_core::{ActorId, Alert, Tick};
use earwitness_perception::internal::Mind;
use fixedbitset::FixedBitSet;

use super::Actors;
use super::hashes::Part;
use super::hunts::Duty;
use crate::rules::Rulebook;
use crate::state::body::NpcSlot;
use crate::state::table::make_room;

/// One NPC's mind, and what it has told others. Its small fields and its mind's fill one cache line, so
/// that each piece of evidence fills two.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Npc {
    /// Whose it is. Stored with the body.
    pub(super) id: ActorId,
    pub(crate) is_alarmed: bool,
    pub(crate) reported: Alert,
    /// Until this tick, it reports only what is above the level that it last reported.
    pub(crate) next_report: Tick,
    /// How much evidence is delayed on its account. Follows from the queues.
    pub(in crate::state) delayed: u32,
    pub(crate) mind: Mind,
    pub(super) duty: Duty,
}

const _: () = assert!(size_of::<Npc>() <= 960);

impl Npc {
    #[inline]
    pub(crate) fn id(&self) -> ActorId {
        self.id
    }

    /// How much evidence is delayed on its account.
    #[inline]
    pub(crate) fn delayed(&self) -> u32 {
        self.delayed
    }

    /// Starts to bring it into the cache, with its belief alone or with all its evidence.
    #[inline(always)]
    pub(crate) fn prefetch(&self, is_whole: bool) {
        prefetch(self);
        self.mind.prefetch_belief();
        if is_whole {
            self.mind.prefetch_rest();
        }
    }
}

impl Actors {
    #[inline]
    pub(crate) fn npc(&self, index: usize) -> Option<&Npc> {
        self.bodies[index].npc.map(|slot| &self.npcs[usize::from(slot.mind)])
    }

    /// [`npc`](Self::npc) by way of the roster, which saves a cache miss on the body.
    #[inline]
    pub(crate) fn listed_npc(&self, index: usize) -> &Npc {
        &self.npcs[usize::from(self.roster().slot(index).mind)]
    }

    /// Every NPC, in no order that may be relied on.
    pub(crate) fn npcs(&self) -> &[Npc] {
        &self.npcs
    }

    /// Gives a body the profile with this index. A new NPC is idle at `post`; an old one keeps its
    /// mind and its hunt.
    pub(crate) fn set_profile(&mut self, index: usize, profile: u16, post: Post, rules: &Rulebook) {
        let mind = match self.bodies[index].npc {
            Some(slot) => slot.mind,
            None => {
                self.push_npc(Npc { id: self.ids[index], duty: Duty::Post(post), ..Npc::default() })
            }
        };
        self.change_body(index, rules, |body| {
            body.profile = Some(rules.profile(profile).id);
            body.npc = Some(NpcSlot { profile, mind });
        });
    }

    /// An NPC's mind, about to be changed by a command. It is looked over afresh on this tick.
    pub(crate) fn mind_mut(&mut self, index: usize) -> Option<&mut Mind> {
        let slot = self.bodies[index].npc?;
        self.roster.rouse(index);
        self.hashes.note(self.ids[index], Part::Mind);
        Some(&mut self.npcs[usize::from(slot.mind)].mind)
    }

    /// Has some NPCs visited on this tick, given a bit for each body.
    pub(crate) fn wake_all(&mut self, npcs: &FixedBitSet) {
        self.roster.wake_all(npcs);
    }

    /// Wakes the NPCs whose evidence or alert level may run out by `now`.
    pub(crate) fn wake_due(&mut self, now: Tick) {
        self.roster.wake_due(now);
    }

    /// An NPC, for a change to what is not stored.
    #[inline]
    pub(in crate::state) fn npc_unmarked(&mut self, index: usize) -> Option<&mut Npc> {
        self.bodies[index].npc.map(|slot| &mut self.npcs[usize::from(slot.mind)])
    }

    /// Drops the mind of an actor that has no hunt under way, if it has a mind.
    pub(in crate::state) fn remove_mind(&mut self, index: usize, rules: &Rulebook) {
        let Some(freed) = self.bodies[index].npc else { return };
        self.change_body(index, rules, |body| {
            body.profile = None;
            body.npc = None;
        });
        let removed = self.npcs.swap_remove(freed.mind.into());
        debug_assert!(matches!(removed.duty, Duty::Post(_)));
        self.hashes.note_npc(removed.id);
        if let Some(moved) = self.npcs.get(usize::from(freed.mind)) {
            let owner = self.index(moved.id).expect("every mind has a body");
            self.change_body(owner, rules, |body| {
                body.npc = body.npc.map(|slot| NpcSlot { mind: freed.mind, ..slot });
            });
        }
    }

    /// Returns its slot.
    pub(super) fn push_npc(&mut self, npc: Npc) -> u16 {
        make_room(&mut self.npcs);
        self.npcs.push(npc);
        self.hashes.note_npc(npc.id);
        (self.npcs.len() - 1) as u16
    }
}
