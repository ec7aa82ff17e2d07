//! A debug check: a believed point moves only on evidence, or along a slide that was frozen earlier.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Tick, Vec3};

use super::output::Output;
use crate::state::{Actors, Npc};

/// What each NPC believed when the tick began.
#[derive(Debug, Default)]
pub(super) struct Beliefs(Vec<(ActorId, Option<Vec3>)>);

impl Beliefs {
    pub(super) fn note(&mut self, actors: &Actors, now: Tick) {
        self.0.clear();
        self.0.extend(actors.npcs().iter().map(|npc| (npc.id(), believed_point(npc, now))));
    }

    pub(super) fn assert_moved_only_on_evidence(
        &self,
        actors: &Actors,
        now: Tick,
        output: &mut Output,
    ) {
        output.informed.sort_unstable();
        for &(actor, before) in &self.0 {
            let npc = actors.index(actor).and_then(|index| actors.npc(index));
            let is_steady = npc.and_then(|npc| believed_point(npc, now)) == before;
            let is_informed = output.informed.binary_search(&actor).is_ok();
            assert!(is_steady || is_informed, "{actor:?} changed its mind on no evidence");
        }
    }
}

fn believed_point(npc: &Npc, now: Tick) -> Option<Vec3> {
    npc.mind.belief().map(|belief| belief.point_at(now))
}
