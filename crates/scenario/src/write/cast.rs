//! The actors of a recording.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::internal::Versioned;
use earwitness::{ActorId, Command, Footsteps, Spawn, World};

use super::Vocabulary;
use super::recorded::RecordedTick;
use crate::literal::{Keys, direction, id, key, number};
use crate::read::obstruction;

/// Everybody who is ever there or is named, each as it first came.
pub(crate) struct Cast {
    pub(super) spawns: BTreeMap<ActorId, Spawn>,
    /// Those whom their own tables bring in on the first tick.
    pub(super) present: BTreeSet<ActorId>,
}

impl Cast {
    pub(crate) fn of(start: &World, ticks: &[RecordedTick]) -> Self {
        let saved = start.actors().map(|it| (it.id(), Spawn::new(it.id(), it.position())));
        let mut cast = Self { spawns: saved.collect(), present: BTreeSet::new() };
        let planned = start.level().with_changes(&Default::default()).expect("none is valid");
        for tick in ticks {
            let mut mentioned = BTreeSet::new();
            for command in &tick.commands {
                let is_first = command.actor().is_some_and(|actor| mentioned.insert(actor));
                let Command::Spawn(spawn) = command else { continue };
                if cast.spawns.contains_key(&spawn.actor) || !tick.spawned.contains(&spawn.actor) {
                    continue;
                }
                // Of two at once, nothing says which the world took.
                let is_sure = !tick.refused.contains(&(command.kind(), Some(spawn.actor)));
                let plain = Spawn::new(spawn.actor, start.level().plan().origin);
                cast.spawns.insert(spawn.actor, if is_sure { spawn.clone() } else { plain });
                let is_clear = obstruction(&planned, spawn.at).is_none();
                if is_sure && is_first && is_clear && tick.tick == start.tick() {
                    cast.present.insert(spawn.actor);
                }
            }
        }
        // The world lets a blow, or a noise that is stopped, name somebody who is never there.
        let named =
            ticks.iter().flat_map(|tick| &tick.commands).filter_map(|command| match *command {
                Command::Damage(damage) => damage.attacker,
                Command::StopSound { owner, .. } => owner,
                _ => None,
            });
        for actor in named {
            cast.spawns
                .entry(actor)
                .or_insert_with(|| Spawn::new(actor, start.level().plan().origin));
        }
        cast
    }

    pub(crate) fn ids(&self) -> BTreeSet<ActorId> {
        self.spawns.keys().copied().collect()
    }

    pub(crate) fn write(&self, words: &Vocabulary<'_>) -> String {
        let mut rows: Vec<_> =
            words.actors.iter().map(|(actor, name)| (name, &self.spawns[actor])).collect();
        rows.sort_by_key(|row| row.0);
        let row = |(name, spawn): (&String, &Spawn)| {
            let keys = Keys::default()
                .unless("id", [spawn.actor, ActorId::named(name)], |it| id(it.number()))
                .with("at", words.of(spawn.at))
                .then(changes(spawn, &Spawn::default(), words))
                .flag("spawn", [self.present.contains(&spawn.actor), true]);
            (key(name), keys)
        };
        rows.into_iter().map(row).collect::<Keys>().section("actors")
    }
}

/// The keys that make one spawn of another, but for its id and its place.
pub(super) fn changes(own: &Spawn, start: &Spawn, words: &Vocabulary<'_>) -> Keys {
    let is_usual = own.faction.is_none() && start.faction.is_none();
    Keys::default()
        .unless("profile", [own.profile, start.profile], |it| words.of(it))
        .unless("facing", [own.facing, start.facing], direction)
        .with_some(
            "faction",
            (!is_usual && own.faction != start.faction).then(|| words.of(own.side())),
        )
        .unless("squad", [own.squad, start.squad], |it| words.of(it))
        .unless("patrol", [own.patrol, start.patrol], |it| words.of(it))
        .unless("radius", [own.radius, start.radius], number)
        .unless("stance", [own.stance, start.stance], |it| words.of(it))
        .unless("equipment", [&own.equipment, &start.equipment], |it| words.list(it))
        .unless("footsteps", [own.footsteps, start.footsteps], |it| footsteps(it, words))
        .unless("keys", [&own.keys, &start.keys], |it| words.list(it))
        .unless("disguise", [own.disguise, start.disguise], |it| words.of(it))
        .unless("lamp", [own.lamp, start.lamp], |it| words.of(it))
        .unless("charges", [own.charges, start.charges], |it| it.to_string())
}

pub(super) fn footsteps(own: Option<Footsteps>, words: &Vocabulary<'_>) -> String {
    let Some(own) = own else { return false.to_string() };
    let usual = words.world.rules().sound_named("footstep").map(|sound| sound.id);
    Keys::default()
        .unless("sound", [Some(own.sound), usual], |it| words.of(it))
        .unless("stride", [own.stride, Footsteps::default().stride], number)
        .to_string()
}
