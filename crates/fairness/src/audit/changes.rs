//! What a file's own timeline does to the level and the cast.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{ActorId, Cell, Command, DoorId, Level, MaterialId, PieceId, Spawn, Vec3};
use earwitness_scenario::Scenario;

use super::script::Script;
use super::stage::Npc;
use crate::route::doors::with_all_doors;

/// A way that it ever opens counts as open.
#[derive(Default)]
pub(super) struct Changes {
    open: BTreeMap<DoorId, bool>,
    unlocked: BTreeMap<DoorId, bool>,
    cells: BTreeMap<Cell, MaterialId>,
    broken: BTreeSet<PieceId>,
    pub(super) entrances: BTreeMap<ActorId, Vec3>,
}

impl Changes {
    pub(super) fn of(file: &Scenario) -> Self {
        let mut changes = Self::default();
        let mut run = file.start();
        while run.step() {
            run.commands().iter().for_each(|command| changes.note(command, file.level()));
        }
        changes
    }

    fn note(&mut self, command: &Command, level: &Level) {
        let is_walkable = |id| level.material(id).is_some_and(|material| material.walkable);
        match *command {
            Command::SetDoor { door, open, .. } => *self.open.entry(door).or_default() |= open,
            Command::SetLock { door, locked, .. } => {
                *self.unlocked.entry(door).or_default() |= !locked;
            }
            Command::SetCell { cell, material, .. } if is_walkable(material) => {
                self.cells.insert(cell, material);
            }
            Command::SetBroken { piece, broken: true, .. } => _ = self.broken.insert(piece),
            Command::Spawn(Spawn { actor, at, .. }) => {
                self.entrances.entry(actor).or_insert(at);
            }
            _ => {}
        }
    }

    /// Makes the level's changes before anybody moves.
    pub(super) fn set_up(&self, level: &mut Level, script: &mut Script<'_>) {
        for door in level.plan().doors.clone() {
            let id = door.id();
            let mut act = |verb| script.act(0, verb, vec![("door", door.name.as_str().into())]);
            if let Some(&open) = self.open.get(&id).filter(|&&open| open != door.open) {
                level.set_door(id, open);
                act(if open { "open" } else { "close" });
            }
            if self.unlocked.get(&id) == Some(&door.locked) {
                level.set_lock(id, !door.locked);
                act(if door.locked { "unlock" } else { "lock" });
            }
        }
        for (&cell, &material) in &self.cells {
            level.set_cell(cell, material);
            let name = level.material(material).map_or("floor", |material| &material.name);
            let cell = vec![cell.column, cell.row, cell.floor];
            script.act(0, "set_cell", vec![("cell", cell.into()), ("material", name.into())]);
        }
    }

    /// The same for pieces, but not for one that an NPC needs, such as a bridge on its round.
    pub(super) fn break_pieces(
        &self,
        level: &mut Level,
        script: &mut Script<'_>,
        npcs: &[Npc<'_>],
    ) {
        let places_reached = |level: &Level| -> usize {
            let count = |npc: &Npc<'_>| {
                let stops = npc.spawn.patrol.and_then(|id| level.patrol(id)).map(|it| &it.stops);
                let places = stops.into_iter().flatten().map(|stop| stop.at).chain([npc.spawn.at]);
                places.filter(|&to| npc.nav(level).route(npc.spawn.at, to).reaches_goal).count()
            };
            npcs.iter().map(count).sum()
        };
        for piece in level.plan().pieces.clone() {
            if self.broken.contains(&piece.id()) && !piece.broken {
                let mut broken = level.clone();
                broken.set_broken(piece.id(), true);
                let [before, after] = [&*level, &broken].map(|it| with_all_doors(it, true));
                if places_reached(&after) >= places_reached(&before) {
                    *level = broken;
                    script.act(0, "break", vec![("piece", piece.name.into())]);
                }
            }
        }
    }
}
