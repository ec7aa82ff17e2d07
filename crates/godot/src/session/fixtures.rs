//! Doors, pieces and lamps: their nodes into commands, and back.

use earwitness::{Command, DoorId, LampId, Load, PieceId, World};
use godot::prelude::*;

use super::actors::TURN_SLACK;
use super::notices::Notice;
use super::{Link, Running};
use crate::description::{Description, Lamp};
use crate::space::{Units, direction};

impl Running {
    pub(super) fn gather_fixtures(&self, departed: &[Link], commands: &mut Vec<Command>) {
        let world = self.game.world();
        for link in departed
            .iter()
            .filter(|link| self.roster.named(link.description.kind(), &link.name).is_none())
        {
            commands.extend(
                switches(link)
                    .into_iter()
                    .filter_map(|switch| switch.command(world, switch.when_gone?)),
            );
        }
        for link in self.roster.links() {
            commands.extend(
                switches(link).into_iter().filter_map(|switch| switch.command(world, switch.value)),
            );
            if let Description::Lamp(lamp) = &link.description {
                commands.extend(self.lamp_move(link, lamp));
            }
        }
    }

    /// Has each node say what the world does, as after a restore.
    pub(super) fn adopt_fixtures(&mut self) {
        for link in self.roster.links() {
            for switch in switches(link) {
                let actual =
                    switch.in_world(self.game.world()).filter(|&actual| actual != switch.value);
                self.notices
                    .extend(actual.map(|actual| {
                        Notice::set(link.id, switch.property(), actual.to_variant())
                    }));
            }
        }
    }

    /// A carried lamp goes with its carrier, and any other with its node.
    fn lamp_move(&self, link: &Link, lamp: &Lamp) -> Option<Command> {
        let world = self.game.world();
        let id = LampId::named(&link.name);
        let pose = world.level().lamp_pose(id)?;
        let carrier = lamp.carrier.and_then(|node| Gd::try_from_instance_id(node).ok());
        let carrier = carrier
            .and_then(|node| world.actor(self.roster.link_at_or_under(&node)?.actor.as_ref()?.id));
        let held_by = world.carrier_of(Load::Lamp(id));
        if let Some(carrier) = carrier.filter(|carrier| carrier.has_senses()) {
            return (held_by != Some(carrier.id()))
                .then(|| Command::carry(Load::Lamp(id), Some(carrier.id())));
        }
        let [at, facing] = [link.placed.position(), lamp.facing(&link.placed)];
        let is_there = self.units().is_at(at, pose.at)
            && facing.distance_to(direction(pose.facing)) < TURN_SLACK;
        if is_there && held_by.is_none() {
            return None;
        }
        Some(Command::move_lamp(
            id,
            Some(self.units().to_world(at).ok()?),
            Units::Metres.to_world(facing).ok(),
        ))
    }
}

/// Something about a fixture that is either so or not.
#[derive(Clone, Copy)]
struct Switch {
    subject: Subject,
    /// What its node says.
    value: bool,
    /// What it becomes when its node leaves: a door that is gone blocks nothing.
    when_gone: Option<bool>,
}

#[derive(Clone, Copy)]
enum Subject {
    Open(DoorId),
    Locked(DoorId),
    Broken(PieceId),
    Lit(LampId),
}

fn switches(link: &Link) -> Vec<Switch> {
    let switch = |subject, value, when_gone| Switch { subject, value, when_gone };
    match link.description {
        Description::Door { is_open, is_locked, .. } => {
            let door = DoorId::named(&link.name);
            vec![
                switch(Subject::Open(door), is_open, Some(true)),
                switch(Subject::Locked(door), is_locked, None),
            ]
        }
        Description::Piece { is_broken } => {
            vec![switch(Subject::Broken(PieceId::named(&link.name)), is_broken, Some(true))]
        }
        Description::Lamp(lamp) => {
            vec![switch(Subject::Lit(LampId::named(&link.name)), lamp.is_on, Some(false))]
        }
        _ => Vec::new(),
    }
}

impl Switch {
    fn property(self) -> &'static str {
        match self.subject {
            Subject::Open(_) => "open",
            Subject::Locked(_) => "locked",
            Subject::Broken(_) => "broken",
            Subject::Lit(_) => "lit",
        }
    }

    fn in_world(self, world: &World) -> Option<bool> {
        match self.subject {
            Subject::Open(door) => world.level().is_open(door),
            Subject::Locked(door) => world.level().is_locked(door),
            Subject::Broken(piece) => world.level().is_broken(piece),
            Subject::Lit(lamp) => world.level().is_lit(lamp),
        }
    }

    /// `None` if it is so already, or the level has no such thing.
    fn command(self, world: &World, wanted: bool) -> Option<Command> {
        (self.in_world(world)? != wanted).then(|| match self.subject {
            Subject::Open(door) => Command::set_door(door, wanted),
            Subject::Locked(door) => Command::set_lock(door, wanted),
            Subject::Broken(piece) => Command::set_broken(piece, wanted),
            Subject::Lit(lamp) => Command::set_lamp(lamp, wanted),
        })
    }
}
