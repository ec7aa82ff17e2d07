//! What goes on in each NPC's head, and the ways to change it.

use earwitness_behaviour::internal::Post;
use earwitness_core::{ActorId, Alert, Tick};
use earwitness_perception::internal::Mind;

use super::Actors;
use super::hunts::Duty;
use crate::limits::MAX_WAITING;
use crate::rules::Rulebook;
use crate::state::body::NpcSlot;
use crate::state::table::make_room;

/// One NPC's mind, and what it has told others. The small fields come first, to share a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub(crate) struct Npc {
    /// Whose it is. Stored with the body.
    pub(super) id: ActorId,
    pub(crate) is_alarmed: bool,
    /// Until this tick, it reports only what is above the level that it last reported.
    pub(crate) next_report: Tick,
    pub(crate) reported: Alert,
    /// How much evidence is delayed on its account. Follows from the queues.
    pub(in crate::state) delayed: u32,
    pub(crate) mind: Mind,
    pub(super) duty: Duty,
}

impl Npc {
    #[inline]
    pub(crate) fn id(&self) -> ActorId {
        self.id
    }

    /// How much more evidence can be delayed on its account.
    #[inline]
    pub(crate) fn room_for_delayed(&self) -> u32 {
        MAX_WAITING.saturating_sub(self.delayed)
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
        self.changed.minds.push(self.ids[index]);
        Some(&mut self.npcs[usize::from(slot.mind)].mind)
    }

    /// Has an NPC visited on this tick.
    #[inline]
    pub(crate) fn wake(&mut self, index: usize) {
        self.roster.wake(index);
    }

    /// Wakes the NPCs whose evidence or alert level may run out by `now`.
    pub(crate) fn wake_due(&mut self, now: Tick) {
        self.roster.wake_due(now);
    }

    /// Lends an NPC to `visit`, and lets it sleep. `visit` is given a tick no later than the mind's
    /// next change, and returns another.
    #[inline(always)]
    pub(crate) fn visit(&mut self, index: usize, visit: impl FnOnce(&mut Npc, Tick) -> Tick) {
        let npc = &mut self.npcs[usize::from(self.roster.slot(index).mind)];
        let timer = visit(npc, self.roster.timer(index));
        self.changed.minds.push(npc.id);
        self.roster.sleep_until(index, timer, npc.is_alarmed);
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
        self.changed.minds.push(removed.id);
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
        self.changed.minds.push(npc.id);
        (self.npcs.len() - 1) as u16
    }
}
