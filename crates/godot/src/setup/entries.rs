//! The resources and fixtures that a world is made from.

use std::collections::BTreeMap;

use godot::prelude::*;

use super::fixtures::Fixture;
use crate::description::{Description, WorldOptions};
use crate::registry;
use crate::resources::{Row, quoted};
use crate::session::Roster;

/// A kind of thing, and its name.
type Key = (&'static str, String);

#[derive(Clone, PartialEq)]
pub(crate) enum Entry {
    Row(Row),
    Fixture(Fixture),
    /// No world can be built with this, for the reason given.
    Faulty(String),
}

/// An entry that the rules do not have yet.
pub(crate) struct Addition {
    key: Key,
    entry: Entry,
    node: Option<InstanceId>,
}

/// It only grows, so that a node's leaving changes no rules.
#[derive(Clone, Default)]
pub(crate) struct Entries {
    taken: BTreeMap<Key, Entry>,
    /// The node that each fixture was read from. It is not read again, since it may have moved.
    nodes: BTreeMap<Key, InstanceId>,
    /// Each is tried again only once it has changed.
    refused: BTreeMap<Key, Entry>,
}

impl Entries {
    /// Whatever the world and its nodes have that is new, with sounds before the profiles that name them.
    pub(crate) fn additions(
        &mut self,
        world: &Gd<Node>,
        options: &WorldOptions,
        roster: &Roster,
    ) -> Vec<Addition> {
        let mut found: Vec<Addition> = Vec::new();
        for row in rows(world, options, roster) {
            let key = (row.table, row.name.clone());
            let clash = format!("two different {} are named {}", row.table, quoted(&row.name));
            match found.iter_mut().find(|known| known.key == key) {
                Some(known) if known.entry == Entry::Row(row.clone()) => {}
                Some(known) => known.entry = Entry::Faulty(clash),
                None => found.push(Addition { key, entry: Entry::Row(row), node: None }),
            }
        }
        for link in roster.links().filter(|link| link.actor.is_none()) {
            let key = (link.description.kind(), link.name.clone());
            if self.nodes.get(&key) != Some(&link.id) {
                let entry = Fixture::of(link, options)
                    .map_or_else(|why| Entry::Faulty(link.says(&why)), Entry::Fixture);
                found.push(Addition { key, entry, node: Some(link.id) });
            }
        }
        found.retain(|Addition { key, entry, node }| {
            let is_taken = self.taken.get(key) == Some(entry);
            self.nodes.extend(node.filter(|_| is_taken).map(|node| (key.clone(), node)));
            !is_taken && self.refused.get(key) != Some(entry)
        });
        found
    }

    pub(crate) fn add(&mut self, additions: &[Addition], roster: &Roster) {
        for Addition { key, entry, node } in additions {
            self.taken.insert(key.clone(), entry.clone());
            self.nodes.extend(node.map(|node| (key.clone(), node)));
        }
        // Or a game that throws flares would reach the limit on lamps.
        self.retain(roster, |fixture, is_in_scene| {
            is_in_scene || !matches!(fixture, Fixture::Lamp(_))
        });
    }

    pub(crate) fn refuse(&mut self, addition: Addition) {
        self.refused.insert(addition.key, addition.entry);
    }

    /// Has fixtures read again. Doors and pieces are not, since their models may have moved.
    pub(super) fn forget_scene(&mut self, roster: &Roster) {
        self.refused.clear();
        self.retain(roster, |fixture, is_in_scene| match fixture {
            Fixture::Door(..) | Fixture::Piece(..) => is_in_scene,
            // Somebody may still be walking it.
            Fixture::Patrol(_) => !is_in_scene,
            _ => false,
        });
    }

    fn retain(&mut self, roster: &Roster, keeps: impl Fn(&Fixture, bool) -> bool) {
        self.taken.retain(|(kind, name), entry| match entry {
            Entry::Fixture(fixture) => keeps(fixture, roster.named(kind, name).is_some()),
            _ => true,
        });
        self.nodes.retain(|key, _| self.taken.contains_key(key));
    }

    pub(crate) fn has(&self, row: Row) -> bool {
        self.taken.get(&(row.table, row.name.clone())) == Some(&Entry::Row(row))
    }

    pub(super) fn fault(&self) -> Option<&String> {
        self.taken
            .values()
            .find_map(|entry| if let Entry::Faulty(why) = entry { Some(why) } else { None })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.taken
            .values()
            .filter_map(|entry| if let Entry::Row(row) = entry { Some(row) } else { None })
    }

    pub(super) fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.taken
            .values()
            .filter_map(|entry| if let Entry::Fixture(it) = entry { Some(it) } else { None })
    }
}

fn rows(world: &Gd<Node>, options: &WorldOptions, roster: &Roster) -> Vec<Row> {
    let mut sounds = options.sounds.clone();
    for maker in registry::noise_makers().iter().filter(|maker| registry::is_in_world(maker, world))
    {
        if let Description::NoiseMaker { sound, .. } = maker.dyn_bind().describe() {
            sounds.extend(sound.filter(|it| !sounds.contains(it)));
        }
    }
    let mut profiles = options.profiles.clone();
    for npc in roster.links().filter_map(|link| link.description.npc()) {
        profiles.extend(npc.profile.clone().filter(|it| !profiles.contains(it)));
    }
    (options.materials.iter().map(|it| it.bind().row()))
        .chain(sounds.iter().map(|it| it.bind().row()))
        .chain(profiles.iter().map(|it| it.bind().row()))
        .collect()
}
