//! A hunt is nearly as large as a mind, so only the NPCs that have needed one are given one.

use earwitness_behaviour::{Hunt, Post};
use earwitness_core::PatrolId;
use earwitness_perception::Mind;

use super::{Actors, Npc};
use crate::body::Body;
use crate::table::make_room;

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

impl Actors {
    /// An NPC's hunt. With none, it is idle at its post.
    #[inline]
    pub(crate) fn hunt_of(&self, npc: &Npc) -> Option<&Hunt> {
        match npc.duty {
            Duty::Post(_) => None,
            Duty::Hunt(slot) => Some(&self.hunts[usize::from(slot)].1),
        }
    }

    #[inline]
    pub(crate) fn hunt(&self, index: usize) -> Option<&Hunt> {
        self.hunt_of(self.npc(index)?)
    }

    /// An NPC's hunt in full, however it is kept.
    pub(super) fn whole_hunt(&self, npc: &Npc) -> Hunt {
        match npc.duty {
            Duty::Post(post) => post.into(),
            Duty::Hunt(slot) => self.hunts[usize::from(slot)].1,
        }
    }

    pub(crate) fn patrol_of(&self, npc: &Npc) -> Option<PatrolId> {
        match npc.duty {
            Duty::Post(post) => post.patrol,
            Duty::Hunt(slot) => self.hunts[usize::from(slot)].1.patrol(),
        }
    }

    /// An NPC's hunt, which is made if need be, and its mind.
    #[inline]
    pub(crate) fn hunt_mut(&mut self, index: usize) -> Option<(&mut Hunt, &mut Mind)> {
        let npc = &mut self.npcs[usize::from(self.bodies[index].npc?.slot)];
        let slot = match npc.duty {
            Duty::Hunt(slot) => usize::from(slot),
            Duty::Post(post) => {
                npc.duty = Duty::Hunt(self.hunts.len() as u16);
                make_room(&mut self.hunts);
                self.hunts.push((npc.id, post.into()));
                self.hunts.len() - 1
            }
        };
        Some((&mut self.hunts[slot].1, &mut npc.mind))
    }

    /// Makes an NPC idle, with its post where it stands. It keeps its patrol.
    pub(crate) fn end_hunt(&mut self, index: usize) {
        let Body { position, facing, .. } = self.bodies[index];
        let patrol = self.npc(index).and_then(|npc| self.patrol_of(npc));
        self.set_post(index, Post { position, facing, patrol });
    }

    pub(super) fn set_post(&mut self, index: usize, post: Post) -> Option<()> {
        let old = core::mem::replace(&mut self.npc_mut(index)?.duty, Duty::Post(post));
        if let Duty::Hunt(slot) = old {
            self.hunts.swap_remove(slot.into());
            let moved = self.index(self.hunts.get(usize::from(slot))?.0)?;
            self.npc_mut(moved)?.duty = old;
        }
        Some(())
    }
}
