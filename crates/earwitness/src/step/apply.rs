//! Phase 1: commands, in canonical order.

use earwitness_behaviour::Hunt;
use earwitness_core::limits::{MAX_LENGTH, MAX_SPEED};
use earwitness_core::{ActorId, Alert, ObjectId, Scalar, Vec3};
use earwitness_perception::{Forgetting, Sense, Trace};

use super::{Step, kind_of};
use crate::actors::Npc;
use crate::body::Body;
use crate::command::{Order, Phase};
use crate::ledger::Occasion;
use crate::limits::MAX_OBJECTS;
use crate::state::Object;
use crate::{Command, Damage, Event, Pose, Rejection, Trigger};

/// A command's phase, subject and place in the list given.
pub(super) type Sorted = (Order, usize);

pub(super) type Applied = Result<(), Rejection>;

pub(super) fn require(holds: bool, otherwise: Rejection) -> Applied {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(super) fn in_bounds(points: impl IntoIterator<Item = Vec3>) -> Applied {
    require(points.into_iter().all(Vec3::is_in_bounds), Rejection::CoordinateLimit)
}

pub(super) fn in_range(value: Scalar, most: Scalar) -> Applied {
    require(value >= Scalar::ZERO && value <= most, Rejection::OutOfRange)
}

impl Step<'_, '_> {
    pub(super) fn apply(&mut self, commands: &[Command]) {
        let mut sorted = core::mem::take(&mut self.scratch.commands);
        sorted.clear();
        sorted.extend(commands.iter().map(Command::order).zip(0..));
        sorted.sort_unstable();
        self.reserve_for(commands);
        let mut rest = &sorted[..];
        let mut apply_through = |step: &mut Self, last: Phase| {
            let (now, later) =
                rest.split_at(rest.partition_point(|((phase, ..), _)| *phase <= last));
            for command in now.iter().map(|&(_, index)| &commands[index]) {
                if let Err(reason) = step.apply_one(command) {
                    let (actor, command) = (command.actor(), Some(command.kind()));
                    step.output.events.push(Event::Rejected { reason, actor, command });
                }
            }
            rest = later;
        };
        apply_through(self, Phase::Bodies);
        self.scratch.roster.refresh(&self.state.actors, self.rules);
        self.emit_due();
        apply_through(self, Phase::Noises);
        self.sound_new_noises();
        apply_through(self, Phase::Damage);
        self.scratch.commands = sorted;
    }

    fn apply_one(&mut self, command: &Command) -> Applied {
        match *command {
            Command::Spawn(ref spawn) => self.spawn(spawn)?,
            Command::Remove { actor } => self.remove(self.find(actor)?),
            Command::Pose(ref pose) => self.pose(pose)?,
            Command::Teleport { actor, to } => self.teleport(self.find(actor)?, to)?,
            Command::SetStance { actor, stance } => {
                let index = self.find(actor)?;
                self.rules.stance(stance).ok_or(Rejection::UnknownStance)?;
                self.state.actors.bodies[index].stance = stance;
            }
            Command::SetEquipment { actor, ref equipment } => {
                let worn = self.worn(equipment)?;
                self.body_mut(actor)?.equipment = worn;
            }
            Command::SetFaction { actor, faction } => {
                self.body_mut(actor)?.faction = faction;
                self.scratch.roster.invalidate();
            }
            Command::SetSquad { actor, squad } => self.body_mut(actor)?.squad = squad,
            Command::SetCharges { actor, charges } => self.body_mut(actor)?.charges = charges,
            Command::SetFootsteps { actor, footsteps } => {
                self.known_footsteps(footsteps)?;
                self.body_mut(actor)?.set_footsteps(footsteps);
            }
            Command::SetSenses { actor, on } => {
                let index = self.find(actor)?;
                self.state.actors.bodies[index].is_senseless = !on;
                self.scratch.roster.note_change(
                    index,
                    &self.state.actors.bodies[index],
                    self.rules,
                );
                self.scratch.roster.rouse(index);
            }
            Command::SetProfile { actor, profile } => {
                self.set_profile(self.find(actor)?, profile)?
            }
            Command::SetPatrol { actor, patrol } => {
                self.known_patrol(patrol)?;
                let Body { position, facing, .. } = *self.body_mut(actor)?;
                self.wake(actor)?;
                let hunt = self.state.actors.hunt_mut(self.find(actor)?);
                hunt.ok_or(Rejection::NoMind)?.0.assign(patrol, position, facing);
            }
            Command::Emit(ref emit) => self.emit(emit, false)?,
            Command::StopNoise { noise } => self.stop(|live| live.id == noise)?,
            Command::StopSound { sound, owner } => {
                self.stop(|live| live.sound == sound && live.owner == owner)?;
            }
            Command::SetAlert { actor, alert } => self.set_alert(actor, alert)?,
            Command::Forget { actor, piece } => {
                self.forget(actor, Some(piece), Forgetting::Commanded)?
            }
            Command::ForgetAll { actor } => self.forget(actor, None, Forgetting::Commanded)?,
            Command::Searched { actor } => self.forget(actor, Some(0), Forgetting::Searched)?,
            Command::Trigger(ref trigger) => self.trigger(trigger)?,
            Command::Damage(ref damage) => self.damage(damage)?,
            Command::OutOfPlace { object, at } => self.place_object(object, Some(at))?,
            Command::InPlace { object } => self.place_object(object, None)?,
            Command::SetDoor { door, open } => {
                if self.level.is_open(door).ok_or(Rejection::UnknownDoor)? != open {
                    self.level.set_door(door, open);
                    self.output.events.push(Event::Door { door, open });
                }
            }
            Command::SetLamp { lamp, on } => {
                if self.level.is_lit(lamp).ok_or(Rejection::UnknownLamp)? != on {
                    self.level.set_lamp(lamp, on);
                    self.output.events.push(Event::Lamp { lamp, on });
                }
            }
            Command::SetCell { cell, material } => {
                self.level.material(material).ok_or(Rejection::UnknownMaterial)?;
                require(self.level.set_cell(cell, material), Rejection::UnknownCell)?;
                self.output.events.push(Event::Cell { cell, material });
            }
        }
        Ok(())
    }

    pub(super) fn find(&self, actor: ActorId) -> Result<usize, Rejection> {
        self.state.actors.index(actor).ok_or(Rejection::UnknownActor)
    }

    fn body_mut(&mut self, actor: ActorId) -> Result<&mut Body, Rejection> {
        let index = self.find(actor)?;
        Ok(&mut self.state.actors.bodies[index])
    }

    /// An NPC's mind, about to be changed.
    fn wake(&mut self, actor: ActorId) -> Result<&mut Npc, Rejection> {
        let index = self.find(actor)?;
        self.scratch.roster.rouse(index);
        self.state.actors.npc_mut(index).ok_or(Rejection::NoMind)
    }

    fn pose(&mut self, pose: &Pose) -> Applied {
        let index = self.find(pose.actor)?;
        in_bounds([pose.at, pose.facing.unwrap_or_default()])?;
        in_range(pose.speed.unwrap_or_default(), MAX_SPEED)?;
        in_range(pose.light.unwrap_or_default(), Scalar::ONE)?;
        in_range(pose.concealment, Scalar::ONE)?;
        let is_known = pose.surface.is_none_or(|surface| self.level.material(surface).is_some());
        require(is_known, Rejection::UnknownMaterial)?;

        let body = &mut self.state.actors.bodies[index];
        let has_moved = body.position != pose.at;
        let walked = body.move_to(pose.at, pose.speed, self.level, self.rules.rate, self.now);
        body.facing = pose.facing.map_or(body.facing, |facing| facing.flat().normalized());
        (body.surface, body.light, body.concealment) = (pose.surface, pose.light, pose.concealment);
        let hunter = kind_of(self.rules, body).and_then(|kind| kind.profile.hunter.as_ref());
        // A host that moves a hunter is doing its bidding, not giving it a new post.
        let is_own_walk = hunter.is_some_and(|hunter| hunter.moved_by_host);
        if pose.on_ground {
            self.take_steps(index, walked, self.now, is_own_walk);
        }
        self.after_moving(index, has_moved, !is_own_walk);
        Ok(())
    }

    fn teleport(&mut self, index: usize, to: Vec3) -> Applied {
        in_bounds([to])?;
        self.state.actors.bodies[index].jump_to(to);
        self.after_moving(index, true, true);
        Ok(())
    }

    fn after_moving(&mut self, index: usize, has_moved: bool, is_displaced: bool) {
        let body = &self.state.actors.bodies[index];
        let (Some(kind), position, facing) =
            (kind_of(self.rules, body), body.position, body.facing)
        else {
            return;
        };
        self.scratch.roster.note_change(index, body, self.rules);
        if kind.profile.hunter.is_some()
            && let Some((hunt, _)) = self.state.actors.hunt_mut(index)
        {
            self.scratch.roster.rouse(index);
            if is_displaced {
                hunt.displace(position, facing, has_moved);
            }
        }
    }

    fn set_alert(&mut self, actor: ActorId, alert: Alert) -> Applied {
        let now = self.now;
        let mind = &mut self.wake(actor)?.mind;
        let is_change = mind.alert() != alert;
        mind.set_alert(alert, now);
        self.output.events.extend(is_change.then_some(Event::Alert { actor, alert }));
        Ok(())
    }

    /// Forgets one piece of evidence, or all.
    fn forget(&mut self, actor: ActorId, piece: Option<u32>, reason: Forgetting) -> Applied {
        let (now, rules) = (self.now, self.rules);
        let kind = kind_of(rules, self.body_mut(actor)?).ok_or(Rejection::NoMind)?;
        let mind = &mut self.wake(actor)?.mind;
        let sound = mind.belief().and_then(|belief| belief.at(now).sound);
        let count = mind.forget(now, |index, _| piece.is_none_or(|piece| piece as usize == index));
        require(count > 0 || piece.is_none(), Rejection::NoEvidence)?;
        if let (Forgetting::Searched, Some(sound)) = (reason, sound) {
            mind.found_empty(sound, &kind.profile.memory, rules.rate, now);
        }
        if piece.is_none() {
            self.cancel_waiting(self.find(actor)?);
        }
        self.output.forgot(actor, reason, count);
        Ok(())
    }

    fn trigger(&mut self, trigger: &Trigger) -> Applied {
        in_bounds([trigger.point])?;
        in_range(trigger.confidence, Scalar::ONE)?;
        in_range(trigger.uncertainty, MAX_LENGTH)?;
        self.wake(trigger.actor)?;
        let trace = Trace::new(Sense::Trigger, trigger.point, trigger.alert)
            .with_confidence(trigger.confidence)
            .with_uncertainty(trigger.uncertainty);
        self.deliver(self.find(trigger.actor)?, trace);
        Ok(())
    }

    fn damage(&mut self, &Damage { target, attacker, from }: &Damage) -> Applied {
        let (index, actors) = (self.find(target)?, &self.state.actors);
        in_bounds(from)?;
        // With a point given, the attacker need not still be there: a bullet outlives its shooter.
        let from = match (from, attacker) {
            (Some(from), _) => from,
            (None, attacker) => actors.bodies[self.find(attacker.unwrap_or(target))?].position,
        };
        self.output.events.push(Event::Damaged { actor: attacker, target });
        if actors.hunt(index).is_some_and(Hunt::is_off_guard) {
            self.output.events.push(Event::Countered { actor: attacker, target });
        }
        let kind = kind_of(self.rules, &actors.bodies[index]);
        if let Some(alert) = kind.and_then(|kind| kind.profile.cues.damage) {
            self.deliver(index, Trace::new(Sense::Damage, from, alert));
        }
        Ok(())
    }

    fn place_object(&mut self, id: ObjectId, at: Option<Vec3>) -> Applied {
        in_bounds(at)?;
        let objects = &mut self.state.objects;
        match (objects.binary_search_by_key(&id, |object| object.id), at) {
            (Ok(index), Some(at)) => objects[index].at = at,
            (Err(index), Some(at)) => {
                require(objects.len() < MAX_OBJECTS, Rejection::ObjectLimit)?;
                objects.insert(index, Object { id, at });
            }
            (Ok(index), None) => {
                objects.remove(index);
                self.state.ledger.close(Occasion::Object(id));
            }
            (Err(_), None) => return Err(Rejection::UnknownObject),
        }
        Ok(())
    }
}
