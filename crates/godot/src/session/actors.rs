//! Actors' nodes into commands, and back.
//!
//! A node is compared with the world, not with its own past. So a tick that is run again after a
//! rollback gives the same commands.

use std::collections::BTreeSet;

use earwitness::{ActorId, ActorView, Command, Vec3, World};
use earwitness_adapter::ActorSettings;
use godot::prelude::*;

use super::notices::Notice;
use super::properties::{Names, properties_of};
use super::{Link, Roster, Running};
use crate::description::{Actor, Description, Movement};
use crate::space::{Placed, Units, direction};

/// Facings that are nearer than this are the same.
pub(super) const TURN_SLACK: f32 = 1e-4;

/// Whether a node's actor should be in the world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    /// The world has yet to meet it. If that has an actor of its name, the node takes its place.
    New,
    /// It spawns if it is not there.
    Expected,
    /// The world would not have it. It tries again when it or the rules are edited.
    Refused,
    /// A command removed it, or a saved game lacks it. It stays out until it enters a tree again.
    Removed,
}

pub(crate) struct ActorLink {
    pub(crate) id: ActorId,
    pub(crate) is_disabled: bool,
    /// Whether its properties may differ from the world's.
    pub(super) is_edited: bool,
    /// Whether it got to where it is without walking.
    pub(super) has_jumped: bool,
    pub(super) presence: Presence,
    /// Whether a fault of its has been logged since it was last right.
    is_faulty: bool,
    /// Where it was when the last physics frame ended.
    frame_start: Vector3,
    settings: ActorSettings,
}

impl ActorLink {
    pub(super) fn new(id: ActorId, at: Vector3) -> Self {
        Self {
            id,
            is_disabled: false,
            is_edited: true,
            has_jumped: false,
            presence: Presence::New,
            is_faulty: false,
            frame_start: at,
            settings: ActorSettings::new(id),
        }
    }
}

impl Running {
    pub(super) fn gather_actors(
        &mut self,
        departed: &[Link],
        is_paused: bool,
        share: f32,
        commands: &mut Vec<Command>,
    ) {
        let world = self.game.world();
        let from_file: BTreeSet<_> = commands.iter().filter_map(Command::actor).collect();
        let mut removed: BTreeSet<_> =
            departed.iter().filter_map(|link| Some(link.actor.as_ref()?.id)).collect();
        removed.retain(|&id| world.actor(id).is_some());
        commands.extend(removed.iter().map(|&id| Command::remove(id)));

        let patrols = patrol_names(&self.roster);
        for link in self.roster.links_mut() {
            let (Some(actor), Description::Actor(described)) = (&mut link.actor, &link.description)
            else {
                continue;
            };
            let body = world.actor(actor.id).filter(|_| !removed.contains(&actor.id));
            if !is_paused {
                actor.is_disabled = !link.member.can_process();
            }
            if actor.is_disabled {
                commands.extend(body.map(|body| Command::remove(body.id())));
                actor.is_edited = true;
                continue;
            }
            if actor.presence == Presence::New && (body.is_some() || from_file.contains(&actor.id))
            {
                continue;
            }
            if actor.presence == Presence::New
                || actor.presence == Presence::Refused && actor.is_edited
            {
                actor.presence = Presence::Expected;
            }
            let names =
                Names { rules: world.rules(), vocabulary: &mut self.vocabulary, patrols: &patrols };
            let mut update = Update {
                actor,
                described,
                placed: &link.placed,
                world,
                units: self.options.units,
                commands,
            };
            let result = update.send(body, names, share);
            if let (Err(why), false) = (&result, actor.is_faulty) {
                godot_error!("Earwitness: the actor {}: {why}", link.name);
            }
            actor.is_faulty = result.is_err();
        }
    }

    /// After a step: moves the nodes of NPCs, and has properties say what the game's commands did.
    pub(super) fn follow_actors(
        &mut self,
        commanded: &BTreeSet<ActorId>,
        removed: &BTreeSet<ActorId>,
    ) {
        self.follow(
            |actor| {
                (
                    actor.presence == Presence::New,
                    actor.presence == Presence::New || commanded.contains(&actor.id),
                )
            },
            |actor| match actor.presence {
                _ if removed.contains(&actor.id) => Presence::Removed,
                Presence::Expected if !actor.is_disabled => Presence::Refused,
                presence => presence,
            },
        );
    }

    /// After a restore or a load: has every node say what the world does.
    pub(super) fn adopt_actors(&mut self, stays_out: impl Fn(ActorId) -> bool) {
        self.follow(
            |_| (true, true),
            |actor| if stays_out(actor.id) { Presence::Removed } else { Presence::Expected },
        );
        for actor in self.roster.links_mut().filter_map(|link| link.actor.as_mut()) {
            actor.is_edited = true;
            actor.has_jumped = false;
        }
    }

    /// `wanted` says whether a node takes the world's place whoever moves it, and whether its properties.
    fn follow(
        &mut self,
        wanted: impl Fn(&ActorLink) -> (bool, bool),
        if_absent: impl Fn(&ActorLink) -> Presence,
    ) {
        let world = self.game.world();
        let patrols = patrol_names(&self.roster);
        for link in self.roster.links_mut() {
            let (Some(actor), Description::Actor(described)) = (&mut link.actor, &link.description)
            else {
                continue;
            };
            let Some(body) = world.actor(actor.id) else {
                actor.presence = if_absent(actor);
                continue;
            };
            let (takes_place, takes_properties) = wanted(actor);
            if takes_place || !is_game_moved(described, body) {
                place(&link.placed, described, body, self.options.units);
                actor.frame_start = link.placed.position();
            }
            if takes_properties {
                let properties = properties_of(body, described, &self.vocabulary, &patrols);
                self.notices.extend(
                    properties.into_iter().map(|(name, value)| Notice::set(link.id, name, value)),
                );
            }
            actor.presence = Presence::Expected;
        }
    }

    pub(crate) fn end_frame(&mut self) {
        for link in self.roster.links_mut() {
            if let Some(actor) = &mut link.actor {
                actor.frame_start = link.placed.position();
            }
        }
    }

    /// Says that a node has been put somewhere, and did not run there.
    pub(crate) fn note_jump(&mut self, node: InstanceId) {
        let link = self.roster.links_mut().find(|link| link.id == node);
        if let Some(actor) = link.and_then(|link| link.actor.as_mut()) {
            actor.has_jumped = true;
        }
    }
}

fn patrol_names(roster: &Roster) -> Vec<(InstanceId, String)> {
    let patrols =
        roster.links().filter(|link| matches!(link.description, Description::Patrol { .. }));
    patrols.map(|link| (link.id, link.name.clone())).collect()
}

fn is_game_moved(described: &Actor, body: ActorView<'_>) -> bool {
    match &described.npc {
        Some(npc) => {
            npc.movement == Movement::MovedByGame
                && body.mind().is_none_or(|mind| mind.pan().is_none())
        }
        None => true,
    }
}

/// Makes the commands that bring the world up to date with one node.
struct Update<'a> {
    actor: &'a mut ActorLink,
    described: &'a Actor,
    placed: &'a Placed,
    world: &'a World,
    units: Units,
    commands: &'a mut Vec<Command>,
}

impl Update<'_> {
    fn send(
        &mut self,
        body: Option<ActorView<'_>>,
        mut names: Names<'_>,
        share: f32,
    ) -> Result<(), String> {
        if self.actor.is_edited {
            self.actor.settings = names.settings(self.actor.id, self.described, body)?;
        }
        match body {
            Some(body) => self.change(body, share)?,
            None if self.actor.presence == Presence::Expected => self.spawn()?,
            None => {}
        }
        self.actor.is_edited = false;
        self.actor.has_jumped = false;
        Ok(())
    }

    fn spawn(&mut self) -> Result<(), String> {
        let wanted = &self.actor.settings;
        let mut spawn = wanted.spawn.clone();
        spawn.at = self.units.to_world(self.placed.position())?;
        spawn.facing = Units::Metres.to_world(self.placed.facing())?;
        let mut pose = wanted.pose;
        pose.at = spawn.at;
        self.commands.push(spawn.into());
        let spawned = wanted.spawned();
        wanted.changes_from(&spawned, self.commands);
        self.commands.extend((wanted.pose != spawned.pose).then(|| pose.into()));
        self.actor.frame_start = self.placed.position();
        Ok(())
    }

    fn change(&mut self, body: ActorView<'_>, share: f32) -> Result<(), String> {
        let ActorLink { id, is_edited, has_jumped, ref settings, .. } = *self.actor;
        let is_game_moved = is_game_moved(self.described, body);
        let mut seen = self.placed.position();
        if has_jumped {
            self.actor.frame_start = seen;
        } else if is_game_moved && share < 1.0 {
            seen = self.actor.frame_start.lerp(seen, share);
        }
        let mut pose = settings.pose;
        let has_moved = !self.units.is_at(seen, body.position());
        pose.at = if has_moved { self.units.to_world(seen)? } else { body.position() };

        let facing = self.placed.facing();
        // One with no facing sees all round until it moves.
        let reads_facing =
            is_game_moved || self.described.npc.as_ref().is_some_and(|npc| npc.rotates);
        let has_turned = (has_moved || body.facing() != Vec3::ZERO)
            && facing != Vector3::ZERO
            && facing.distance_to(direction(body.facing())) > TURN_SLACK;
        pose.facing =
            (reads_facing && has_turned).then(|| Units::Metres.to_world(facing)).transpose()?;

        if is_edited {
            settings.changes_from(&ActorSettings::of(body), self.commands);
        }
        if has_jumped && has_moved {
            self.commands.push(Command::teleport(id, pose.at));
        }
        if has_moved && !has_jumped
            || pose.facing.is_some()
            || settings.has_own_speed()
            || is_edited && !is_posed(self.world, body, settings)
        {
            self.commands.push(pose.into());
        }
        if let Some(door) =
            body.mind().and_then(|mind| mind.intent().door).filter(|_| is_game_moved)
        {
            self.commands.push(Command::use_door(
                id,
                door,
                self.world.level().is_open(door) == Some(false),
            ));
        }
        Ok(())
    }
}

/// Whether the world has the light, surface and concealment that a pose would give.
fn is_posed(world: &World, body: ActorView<'_>, wanted: &ActorSettings) -> bool {
    let level = world.level();
    let light = wanted.pose.light.unwrap_or_else(|| level.light_at(body.position()));
    let surface = wanted.pose.surface.unwrap_or_else(|| level.surface_at(body.position()).id());
    (light, surface, wanted.pose.concealment) == (body.light(), body.surface(), body.concealment())
}

/// Puts a node where its actor is, by moving it or the body that it is part of.
fn place(placed: &Placed, described: &Actor, body: ActorView<'_>, units: Units) {
    let mut moved = mover(placed, described);
    let [facing, wanted] = [placed.facing(), direction(body.facing())];
    let rotates = described.npc.as_ref().is_some_and(|npc| npc.rotates);
    if rotates && wanted != Vector3::ZERO && facing.distance_to(wanted) > TURN_SLACK / 2.0 {
        moved.turn(facing, wanted);
    }
    if !units.is_at(placed.position(), body.position()) {
        moved.shift(units.to_scene(body.position()) - placed.position());
    }
}

/// The node that moves an actor: its own, or its parent.
pub(crate) fn mover(placed: &Placed, described: &Actor) -> Placed {
    let is_body = |parent: &Gd<Node>| match described.npc.as_ref().map(|npc| npc.movement) {
        Some(Movement::MovesItself) => false,
        Some(Movement::MovesParent) => true,
        Some(Movement::MovedByGame) | None => {
            parent.is_class("CollisionObject2D") || parent.is_class("CollisionObject3D")
        }
    };
    placed
        .node()
        .get_parent()
        .filter(is_body)
        .and_then(Placed::of)
        .unwrap_or_else(|| placed.clone())
}
