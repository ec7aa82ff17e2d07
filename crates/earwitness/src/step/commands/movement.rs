//! Bodies that the game moves.

use earwitness_core::limits::MAX_SPEED;
use earwitness_core::{ActorId, Scalar, Vec3};

use super::Applier;
use super::checks::{Applied, in_bounds, in_range};
use crate::require::require;
use crate::state::Body;
use crate::step::context::Context;
use crate::step::footsteps::{Walk, take_steps};
use crate::{Hunter, Pose, Rejection};

impl<'a> Applier<'a> {
    pub(super) fn pose(&mut self, pose: &Pose) -> Applied {
        let index = self.find(pose.actor)?;
        in_bounds([pose.at, pose.facing.unwrap_or_default()])?;
        in_range(pose.speed.unwrap_or_default(), MAX_SPEED)?;
        in_range(pose.light.unwrap_or_default(), Scalar::ONE)?;
        in_range(pose.concealment, Scalar::ONE)?;
        let is_known = pose.surface.is_none_or(|surface| self.level.material(surface).is_some());
        require(is_known, Rejection::UnknownMaterial)?;

        let Context { rules, now, .. } = self.context;
        let hunter = self.hunter(index);
        // A host that moves a hunter is doing its bidding, not giving it a new post.
        let is_own_walk = hunter.is_some_and(|hunter| hunter.moved_by_host);
        let has_moved = self.state.actors.body(index).position != pose.at;
        self.state.actors.change_body(index, rules, |body| {
            let metres = body.move_to(pose.at, pose.speed, self.level.view(), rules.rate, now);
            body.facing = pose.facing.map_or(body.facing, |facing| facing.flat().normalized());
            body.surface = pose.surface;
            body.light = pose.light;
            body.concealment = pose.concealment;
            if pose.on_ground {
                let walk = Walk { metres, tick: now, is_reaction: is_own_walk };
                take_steps(body, walk, &mut self.state.due, self.output);
            }
        });
        if has_moved {
            self.leave_hiding(index);
        }
        if hunter.is_some() {
            self.tell_hunter(index, has_moved, !is_own_walk);
        }
        Ok(())
    }

    pub(super) fn teleport(&mut self, actor: ActorId, to: Vec3, place: usize) -> Applied {
        let index = self.find(actor)?;
        in_bounds([to])?;
        self.departures.note_teleport(actor, place, self.state.actors.body(index).position);
        self.jump(index, to);
        Ok(())
    }

    pub(super) fn jump(&mut self, index: usize, to: Vec3) {
        self.state.actors.change_body(index, self.context.rules, |body| body.jump_to(to));
        self.leave_hiding(index);
        if self.hunter(index).is_some() {
            self.tell_hunter(index, true, true);
        }
    }

    pub(super) fn hunter(&self, index: usize) -> Option<&'a Hunter> {
        self.state.actors.body(index).profile(self.context.rules)?.settings.hunter.as_ref()
    }

    /// Wakes a hunter whose body has been posed, and tells it if that was not its own doing.
    pub(super) fn tell_hunter(&mut self, index: usize, has_moved: bool, is_displaced: bool) {
        let Body { position, facing, .. } = *self.state.actors.body(index);
        let hunt = self.state.actors.hunt_mut(index).expect("a hunter is an NPC");
        if is_displaced {
            hunt.displace(position, facing, has_moved);
        }
    }
}
