//! A hunt is nearly as large as a mind, so only the NPCs that have needed one are given one.

use earwitness_behaviour::Hunter;
use earwitness_behaviour::internal::{Hunt, Post};
use earwitness_core::{ActorId, PatrolId, Vec3};
use earwitness_perception::internal::{Chooser, Mind};

use super::hashes::Part;
use super::{Actors, Npc};
use crate::rules::CompiledProfile;
use crate::state::body::Body;
use crate::state::table::make_room;

/// The form in which an NPC's hunt is kept. No result depends on which.
#[derive(Clone, Copy, Debug)]
pub(super) enum Duty {
    Post(Post),
    /// An index into the hunts.
    Hunt(u16),
}

impl Default for Duty {
    fn default() -> Self {
        Self::Post(Post::default())
    }
}

/// Every hunt, apart from the minds.
#[derive(Clone, Copy)]
pub(crate) struct Hunts<'a>(pub(super) &'a [(ActorId, Hunt)]);

impl<'a> Hunts<'a> {
    #[inline]
    fn of(self, npc: &Npc) -> Option<&'a Hunt> {
        match npc.duty {
            Duty::Post(_) => None,
            Duty::Hunt(place) => Some(&self.0[usize::from(place)].1),
        }
    }

    /// Not inlined, or the duty would be read for every NPC, and it is a cache miss away.
    #[inline(never)]
    fn has_hunt_that(self, npc: &Npc, test: impl FnOnce(&Hunt) -> bool) -> bool {
        self.of(npc).is_some_and(test)
    }

    /// Whether an NPC is in a counter window in which it takes nothing in.
    #[inline]
    pub(crate) fn is_ignoring(self, npc: &Npc, profile: &CompiledProfile) -> bool {
        ignores_while_cleared(profile) && self.has_hunt_that(npc, Hunt::is_off_guard)
    }

    /// Who says what an NPC believes.
    #[inline]
    pub(crate) fn chooser(self, npc: &Npc, profile: &CompiledProfile) -> Chooser {
        let can_choose = profile.settings.hunter.as_ref().is_some_and(|it| it.choosing.is_some());
        let is_choosing = can_choose && self.has_hunt_that(npc, Hunt::is_under_way);
        if is_choosing { Chooser::Hunter } else { Chooser::Memory }
    }
}

#[inline]
fn ignores_while_cleared(profile: &CompiledProfile) -> bool {
    profile.settings.hunter.as_ref().is_some_and(|hunter| hunter.ignore_while_cleared)
}

impl Actors {
    /// An NPC's hunt. With none, it is idle at its post.
    #[inline]
    pub(crate) fn hunt_of(&self, npc: &Npc) -> Option<&Hunt> {
        Hunts(&self.hunts).of(npc)
    }

    #[inline]
    pub(crate) fn hunt(&self, index: usize) -> Option<&Hunt> {
        self.hunt_of(self.npc(index)?)
    }

    /// An NPC's hunt in full, however it is kept.
    pub(super) fn whole_hunt(&self, npc: &Npc) -> Hunt {
        match npc.duty {
            Duty::Post(post) => post.into(),
            Duty::Hunt(place) => self.hunts[usize::from(place)].1,
        }
    }

    pub(crate) fn post_of(&self, npc: &Npc) -> Post {
        match npc.duty {
            Duty::Post(post) => post,
            Duty::Hunt(place) => self.hunts[usize::from(place)].1.post(),
        }
    }

    pub(crate) fn patrol_of(&self, npc: &Npc) -> Option<PatrolId> {
        self.post_of(npc).patrol
    }

    /// Where an NPC stands guard, if it has no patrol.
    pub(crate) fn sentry_post(&self, npc: &Npc) -> Option<Vec3> {
        let post = self.post_of(npc);
        post.patrol.is_none().then_some(post.position)
    }

    /// See [`Hunts::is_ignoring`].
    #[inline]
    pub(crate) fn is_ignoring(&self, index: usize, profile: &CompiledProfile) -> bool {
        ignores_while_cleared(profile) && self.hunt(index).is_some_and(Hunt::is_off_guard)
    }

    /// Whether an NPC needs a turn on the next tick, news or none.
    pub(super) fn is_busy_hunter(&self, index: usize, profile: &CompiledProfile) -> bool {
        profile.settings.hunter.as_ref().is_some_and(|hunter| !self.is_at_rest(index, hunter))
    }

    /// Whether a hunter's turn would leave it exactly as it is, unless it has news.
    #[inline]
    fn is_at_rest(&self, index: usize, hunter: &Hunter) -> bool {
        let body = &self.bodies[index];
        !body.is_senseless
            && self.hunt(index).is_some_and(|hunt| hunt.is_at_rest(body.facing, hunter))
    }

    /// An NPC's hunt, about to be changed by a command. It is looked over afresh on this tick.
    pub(crate) fn hunt_mut(&mut self, index: usize) -> Option<&mut Hunt> {
        self.bodies[index].npc?;
        self.roster.rouse(index);
        Some(self.hunt_and_mind(index).0)
    }

    /// An NPC's hunt, which is made if need be, and its mind. It wakes nobody.
    #[inline]
    pub(crate) fn hunt_and_mind(&mut self, index: usize) -> (&mut Hunt, &mut Mind) {
        let slot = self.bodies[index].npc.expect("only NPCs take turns");
        let npc = &mut self.npcs[usize::from(slot.mind)];
        self.hashes.note_npc(npc.id);
        let place = match npc.duty {
            Duty::Hunt(place) => usize::from(place),
            Duty::Post(post) => {
                npc.duty = Duty::Hunt(self.hunts.len() as u16);
                make_room(&mut self.hunts);
                self.hunts.push((npc.id, post.into()));
                self.hunts.len() - 1
            }
        };
        (&mut self.hunts[place].1, &mut npc.mind)
    }

    /// Keeps a hunter awake for the next tick, unless it has come to rest.
    #[inline]
    pub(crate) fn end_turn(&mut self, index: usize, hunter: &Hunter) {
        if !self.is_at_rest(index, hunter) {
            self.roster.wake(index);
        }
    }

    /// Makes an actor idle if it is an NPC, with its post where it stands.
    pub(in crate::state) fn end_hunt(&mut self, index: usize) {
        let Body { position, facing, npc: Some(slot), .. } = self.bodies[index] else { return };
        let patrol = self.patrol_of(&self.npcs[usize::from(slot.mind)]);
        let npc = &mut self.npcs[usize::from(slot.mind)];
        let old = core::mem::replace(&mut npc.duty, Duty::Post(Post { position, facing, patrol }));
        self.hashes.note(npc.id, Part::Hunt);
        self.roster.rouse(index);
        let Duty::Hunt(freed) = old else { return };
        self.hunts.swap_remove(freed.into());
        if let Some(&(moved, _)) = self.hunts.get(usize::from(freed)) {
            let owner = self.index(moved).and_then(|owner| self.npc_unmarked(owner));
            owner.expect("every hunt has a hunter").duty = old;
        }
    }

    pub(super) fn are_hunts_linked(&self) -> bool {
        let claims = self.npcs.iter().filter_map(|npc| match npc.duty {
            Duty::Hunt(place) => Some((npc.id, self.hunts.get(usize::from(place)))),
            Duty::Post(_) => None,
        });
        claims.clone().count() == self.hunts.len()
            && claims.into_iter().all(|(id, hunt)| hunt.is_some_and(|hunt| hunt.0 == id))
    }
}
