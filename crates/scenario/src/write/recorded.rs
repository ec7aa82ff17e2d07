//! What is kept of each tick of a recording.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{
    ActorId, ActorView, Command, CommandKind, DoorId, Event, ObjectId, Pose, Scalar, Tick, Vec3,
    World,
};

use crate::action::door_object;

/// A pose that may be given as part of a move.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) tick: Tick,
    /// Where its actor was before it.
    pub(super) from: Vec3,
    pub(super) pose: Pose,
}

impl Sample {
    /// Whether it says nothing in place of the level.
    pub(super) fn is_plain(&self) -> bool {
        let Pose { light, surface, concealment, .. } = self.pose;
        light.is_none() && surface.is_none() && concealment == Scalar::ZERO
    }

    /// Whether two poses differ in no more than their places.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let mut moved = self.pose;
        moved.at = other.pose.at;
        moved == other.pose
    }
}

/// The commands of one tick, and what is needed of the world to put them in words.
pub(crate) struct RecordedTick {
    pub(super) tick: Tick,
    pub(super) commands: Vec<Command>,
    pub(super) spawned: Vec<ActorId>,
    pub(super) refused: Vec<(CommandKind, Option<ActorId>)>,
    /// For each who was posed, where it was before, and whether the way that it faced mattered.
    pub(super) posed: BTreeMap<ActorId, (Vec3, bool)>,
    /// The doors that were out of place, as objects.
    marked_doors: Vec<ObjectId>,
}

impl RecordedTick {
    /// The tick that a world is about to run.
    pub(crate) fn before(world: &World, commands: Vec<Command>) -> Self {
        let poses = commands.iter().filter(|it| it.kind() == CommandKind::Pose);
        let posed = poses.filter_map(|pose| world.actor(pose.actor()?));
        let posed = posed.map(|it| (it.id(), (it.position(), is_facing_needed(it)))).collect();
        let shut = commands.iter().filter_map(door_shut_by).map(door_object);
        let marked_doors = shut.filter(|&door| world.objects().any(|it| it.0 == door)).collect();
        Self {
            tick: world.tick(),
            commands,
            spawned: Vec::new(),
            refused: Vec::new(),
            posed,
            marked_doors,
        }
    }

    pub(crate) fn note_events(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Spawned { actor, .. } => self.spawned.push(actor),
                Event::Rejected { command: Some(kind), actor, .. } => {
                    self.refused.push((kind, actor))
                }
                _ => {}
            }
        }
    }

    /// The command that `close` would give before a command, for a door that is out of place.
    pub(super) fn unmarking_before(&self, command: &Command) -> Option<Command> {
        let object = door_object(door_shut_by(command)?);
        self.marked_doors.contains(&object).then(|| Command::in_place(object))
    }

    /// The poses that a move could give in their place. It gives them last, and one to an actor.
    pub(super) fn samples(&self) -> BTreeMap<ActorId, Sample> {
        let mut samples = BTreeMap::new();
        let mut barred = BTreeSet::new();
        for command in &self.commands {
            let Some(actor) = command.actor() else { continue };
            match command {
                Command::Emit(_) | Command::Damage(_) | Command::Trigger(_) => {}
                _ if samples.contains_key(&actor) => _ = barred.insert(actor),
                &Command::Pose(pose) => match self.posed.get(&actor) {
                    Some(&(from, _)) => {
                        _ = samples.insert(actor, Sample { tick: self.tick, from, pose })
                    }
                    None => _ = barred.insert(actor),
                },
                Command::Spawn(_)
                | Command::Remove { .. }
                | Command::Teleport { .. }
                | Command::Hide { .. } => {
                    barred.insert(actor);
                }
                _ => {}
            }
        }
        samples.retain(|&actor, _| {
            !barred.contains(&actor) && !self.refused.contains(&(CommandKind::Pose, Some(actor)))
        });
        samples
    }
}

fn is_facing_needed(actor: ActorView<'_>) -> bool {
    actor.profile().is_some() || actor.loads().any(|load| load.lamp().is_some())
}

fn door_shut_by(command: &Command) -> Option<DoorId> {
    match *command {
        Command::SetDoor { door, open: false, .. } | Command::UseDoor { door, open: false, .. } => {
            Some(door)
        }
        _ => None,
    }
}
