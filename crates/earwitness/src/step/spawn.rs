//! Actors coming, going and changing what they are.

use earwitness_behaviour::{Post, State};
use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{EquipmentId, FactionId, PatrolId, ProfileId, Scalar};
use tinyvec::ArrayVec;

use super::apply::{Applied, in_bounds, in_range, require};
use super::{Step, kind_of};
use crate::actors::Npc;
use crate::body::Body;
use crate::ledger::Occasion;
use crate::limits::{MAX_ACTORS, MAX_EQUIPMENT};
use crate::{Command, Event, Footsteps, Rejection, Spawn};

impl Step<'_, '_> {
    pub(super) fn reserve_for(&mut self, commands: &[Command]) {
        let profiles = commands.iter().filter_map(|command| match command {
            Command::Spawn(spawn) => Some(spawn.profile),
            _ => None,
        });
        self.state.actors.reserve(profiles.clone().count(), profiles.flatten().count());
    }

    pub(super) fn spawn(&mut self, spawn: &Spawn) -> Applied {
        let &Spawn {
            actor, at: position, profile, squad, radius, stance, footsteps, charges, ..
        } = spawn;
        require(self.find(actor).is_err(), Rejection::DuplicateActor)?;
        require(self.state.actors.bodies.len() < MAX_ACTORS, Rejection::ActorLimit)?;
        in_bounds([position, spawn.facing])?;
        in_range(radius, MAX_LENGTH)?;
        let kind = self.known_profile(profile)?;
        self.rules.stance(stance).ok_or(Rejection::UnknownStance)?;
        self.known_patrol(spawn.patrol)?;
        require(kind.is_some() || spawn.patrol.is_none(), Rejection::NoMind)?;
        self.known_footsteps(footsteps)?;
        let facing = spawn.facing.flat().normalized();
        let side = if profile.is_some() { FactionId::NPC } else { FactionId::PLAYER };
        let index = self.state.actors.insert(Body {
            id: actor,
            faction: spawn.faction.unwrap_or(side),
            equipment: self.worn(&spawn.equipment)?,
            position,
            facing,
            profile,
            squad,
            radius,
            stance,
            footsteps,
            charges,
            ..Body::default()
        });
        if let Some(kind) = kind {
            let post = Post { position, facing, patrol: spawn.patrol };
            self.state.actors.give_mind(index, kind, Npc::at(post));
        }
        self.scratch.roster.invalidate();
        self.output.events.push(Event::Spawned { actor, point: position, profile });
        Ok(())
    }

    pub(super) fn remove(&mut self, index: usize) {
        let actor = self.state.actors.id(index);
        self.take_mind(index);
        self.state.ledger.marks.retain(|mark| mark.actor != actor);
        self.state.due.retain(|due| due.owner != actor);
        self.state.actors.remove(index);
        self.scratch.roster.invalidate();
        self.output.events.push(Event::Removed { actor });
    }

    pub(super) fn set_profile(&mut self, index: usize, profile: Option<ProfileId>) -> Applied {
        let kind = self.known_profile(profile)?;
        let body = &mut self.state.actors.bodies[index];
        let actor = body.id;
        let was_hunter =
            kind_of(self.rules, body).is_some_and(|kind| kind.profile.hunter.is_some());
        body.profile = profile;
        match (&mut body.npc, kind) {
            (Some(at), Some(kind)) => at.kind = kind,
            (None, Some(kind)) => self.state.actors.give_mind(index, kind, Npc::default()),
            (_, None) => self.take_mind(index),
        }
        self.scratch.roster.invalidate();
        self.output.events.push(Event::Profile { actor, profile });

        let is_hunter =
            kind.is_some_and(|kind| self.rules.kinds[usize::from(kind)].profile.hunter.is_some());
        if kind.is_some() && !(was_hunter && is_hunter) {
            if self.state.actors.hunt(index).is_some_and(|hunt| hunt.state() != State::Idle) {
                self.output.events.push(Event::State { actor, state: State::Idle });
            }
            self.state.actors.end_hunt(index);
            self.state.ledger.close(Occasion::Attack(actor));
            let has_belief =
                self.state.actors.npc(index).is_some_and(|npc| npc.mind.belief().is_some());
            if is_hunter
                && has_belief
                && let Some((hunt, _)) = self.state.actors.hunt_mut(index)
            {
                hunt.wake();
            }
        }
        Ok(())
    }

    /// Drops an NPC's mind, and all that hangs on it.
    fn take_mind(&mut self, index: usize) {
        let actor = self.state.actors.id(index);
        self.cancel_waiting(index);
        let watches = &mut self.state.watches;
        let start = watches.partition_point(|watch| watch.watcher < actor);
        watches.drain(start..watches.partition_point(|watch| watch.watcher <= actor));
        self.state.ledger.close(Occasion::Alarm(actor));
        self.state.ledger.close(Occasion::Attack(actor));
        self.state.actors.take_mind(index);
        self.output.stirred.push(actor);
    }

    fn known_profile(&self, profile: Option<ProfileId>) -> Result<Option<u16>, Rejection> {
        profile.map(|id| self.rules.kind_index(id).ok_or(Rejection::UnknownProfile)).transpose()
    }

    pub(super) fn known_patrol(&self, patrol: Option<PatrolId>) -> Applied {
        require(patrol.is_none_or(|id| self.level.patrol(id).is_some()), Rejection::UnknownPatrol)
    }

    pub(super) fn known_footsteps(&self, footsteps: Option<Footsteps>) -> Applied {
        let Some(Footsteps { sound, stride }) = footsteps else { return Ok(()) };
        self.rules.sound(sound).ok_or(Rejection::UnknownSound)?;
        require(stride > Scalar::ZERO, Rejection::OutOfRange)?;
        in_range(stride, MAX_LENGTH)
    }

    pub(super) fn worn(
        &self,
        equipment: &[EquipmentId],
    ) -> Result<ArrayVec<[EquipmentId; MAX_EQUIPMENT]>, Rejection> {
        let worn = ArrayVec::try_from(equipment).map_err(|_| Rejection::EquipmentLimit)?;
        let is_known = equipment.iter().all(|&item| self.rules.equipment(item).is_some());
        require(is_known, Rejection::UnknownEquipment).map(|()| worn)
    }
}
