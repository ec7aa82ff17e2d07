//! Actors coming, going and changing what they are.

use earwitness_behaviour::State;
use earwitness_behaviour::internal::Post;
use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{ActorId, FactionId, ProfileId};
use earwitness_level::internal::Nav;
use earwitness_perception::Giveaway;

use super::Applier;
use super::checks::{Applied, in_bounds, in_range, key_ring};
use crate::limits::MAX_ACTORS;
use crate::require::require;
use crate::rules::CompiledProfile;
use crate::state::Body;
use crate::{Command, Event, Load, Rejection, Spawn};

impl Applier<'_> {
    pub(super) fn reserve_for(&mut self, commands: &[Command]) {
        let profiles = commands.iter().filter_map(|command| match command {
            Command::Spawn(spawn) => Some(spawn.profile),
            _ => None,
        });
        self.state.actors.reserve(profiles.clone().count(), profiles.flatten().count());
    }

    pub(super) fn spawn(&mut self, spawn: &Spawn) -> Applied {
        require(self.find(spawn.actor).is_err(), Rejection::DuplicateActor)?;
        require(self.state.actors.bodies().len() < MAX_ACTORS, Rejection::ActorLimit)?;
        in_bounds([spawn.at, spawn.facing])?;
        in_range(spawn.radius, MAX_LENGTH)?;
        let profile = self.known_profile(spawn.profile)?;
        self.known_stance(spawn.stance)?;
        self.known_patrol(spawn.patrol)?;
        require(profile.is_some() || spawn.patrol.is_none(), Rejection::NoMind)?;
        self.known_footsteps(spawn.footsteps)?;
        require(spawn.lamp.is_none_or(|id| self.level.lamp(id).is_some()), Rejection::UnknownLamp)?;

        let mut body = Body::new(spawn.actor);
        body.equipment = self.worn(&spawn.equipment)?;
        body.keys = key_ring(&spawn.keys)?;
        body.position = spawn.at;
        body.facing = spawn.facing.flat().normalized();
        body.faction = spawn.side();
        body.squad = spawn.squad;
        body.radius = spawn.radius;
        body.stance = spawn.stance;
        body.footsteps = spawn.footsteps;
        body.charges = spawn.charges;
        body.disguise = spawn.disguise;
        let index = self.state.actors.insert(body, self.context.rules);
        if let Some(profile) = profile {
            self.prepare_ground(profile);
            let post = Post { position: body.position, facing: body.facing, patrol: spawn.patrol };
            self.state.actors.set_profile(index, profile, post, self.context.rules);
            self.state.pans.set(spawn.actor, self.context.rules.profile(profile).pan().is_some());
        }
        self.departures.note_spawn(spawn.actor);
        self.output.push(Event::Spawned {
            actor: spawn.actor,
            point: spawn.at,
            profile: spawn.profile,
        });
        if let Some(lamp) = spawn.lamp {
            self.hand_over(Load::Lamp(lamp), Some(spawn.actor));
        }
        Ok(())
    }

    /// Bakes a mesh's ground for a hunter of a new size now, and not in the middle of its first chase.
    fn prepare_ground(&self, profile: u16) {
        if let Some(hunter) = &self.context.rules.profile(profile).settings.hunter {
            Nav::of(self.level).for_size(&hunter.size).prepare();
        }
    }

    pub(super) fn remove(&mut self, actor: ActorId) -> Applied {
        let index = self.find(actor)?;
        self.departures.note_end_of_hunt(&self.state.actors, index);
        self.make_due_noises_plain(actor);
        self.emit_due(|due| due.owner == actor);
        self.leave_post(index);
        self.departures.note_removal(self.state.actors.body(index));
        self.state.remove_actor(index, self.context.rules);
        self.output.informed.push(actor);
        self.output.push(Event::Removed { actor });
        Ok(())
    }

    #[inline]
    pub(super) fn change_body(
        &mut self,
        actor: ActorId,
        change: impl FnOnce(&mut Body),
    ) -> Applied {
        let index = self.find(actor)?;
        self.state.actors.change_body(index, self.context.rules, change);
        Ok(())
    }

    pub(super) fn set_disguise(&mut self, actor: ActorId, disguise: Option<FactionId>) -> Applied {
        let is_change = self.state.actors.body(self.find(actor)?).disguise != disguise;
        self.change_body(actor, |body| body.disguise = disguise)?;
        self.note_deed(
            (is_change && !self.departures.is_new(actor)).then_some(actor),
            Giveaway::PutOn,
        );
        Ok(())
    }

    /// Notes what an actor did, if it has a disguise for that to give away.
    pub(super) fn note_deed(&mut self, actor: Option<ActorId>, giveaway: Giveaway) {
        let body =
            actor.and_then(|actor| self.find(actor).ok()).map(|it| self.state.actors.body(it));
        let wearer = body.filter(|body| body.disguise.is_some());
        self.inbox.incidents.deeds.extend(wearer.map(|body| (body.id(), giveaway)));
    }

    pub(super) fn set_profile(&mut self, actor: ActorId, id: Option<ProfileId>) -> Applied {
        let rules = self.context.rules;
        let index = self.find(actor)?;
        let profile = self.known_profile(id)?;
        self.output.push(Event::Profile { actor, profile: id });
        let Some(profile) = profile else {
            self.departures.note_end_of_hunt(&self.state.actors, index);
            self.make_due_noises_plain(actor);
            self.state.remove_mind(index, rules);
            self.output.informed.push(actor);
            return Ok(());
        };

        let hunts = |profile: &CompiledProfile| profile.settings.hunter.is_some();
        let was_hunter = self.state.actors.body(index).profile(rules).is_some_and(hunts);
        let is_hunter = hunts(rules.profile(profile));
        self.prepare_ground(profile);
        self.state.actors.set_profile(index, profile, Post::default(), rules);
        self.state.pans.set(actor, rules.profile(profile).pan().is_some());
        if was_hunter && is_hunter {
            return Ok(());
        }
        if self.state.actors.hunt(index).is_some_and(|hunt| hunt.state() != State::Idle) {
            self.output.push(Event::State { actor, state: State::Idle });
        }
        self.departures.note_end_of_hunt(&self.state.actors, index);
        self.state.end_hunt(index);
        let actors = &mut self.state.actors;
        let has_belief = actors.npc(index).is_some_and(|npc| npc.mind.belief().is_some());
        if is_hunter && has_belief {
            actors.hunt_mut(index).expect("it has just been given a profile").wake();
        }
        Ok(())
    }
}
