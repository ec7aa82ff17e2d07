//! The names that a file can refer to, gathered as it is read.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use earwitness::{ActorId, FactionId, Sound, SoundId, Vec3};
use earwitness_core::internal::spells;
use earwitness_text::{hint, quote};

use crate::ground::Ground;
use crate::source::Fault;
use crate::tree::Node;

#[derive(Clone, Default)]
pub(crate) struct Known {
    pub(crate) sounds: NameSet,
    pub(crate) profiles: NameSet,
    pub(crate) stances: NameSet,
    pub(crate) equipment: NameSet,
    pub(crate) materials: NameSet,
    pub(crate) doors: NameSet,
    pub(crate) pieces: NameSet,
    pub(crate) keys: NameSet,
    pub(crate) lamps: NameSet,
    pub(crate) hiding_places: NameSet,
    pub(crate) patrols: NameSet,
    pub(crate) actors: NameSet,
    /// A sound may set its own id.
    pub(crate) sound_ids: BTreeMap<String, SoundId>,
    /// So may an actor.
    pub(crate) actor_ids: BTreeMap<String, ActorId>,
    /// The actor whose steps are being read.
    pub(crate) acting: Option<ActorId>,
    /// The names that stand for points.
    pub(crate) places: BTreeMap<String, Vec3>,
    /// The factions that somebody is put in.
    pub(crate) factions: RefCell<BTreeSet<FactionId>>,
    /// Where a point stands that is written without a height.
    pub(crate) ground: Ground,
}

impl Known {
    pub(crate) fn add_sounds(&mut self, sounds: &[Sound]) {
        for sound in sounds {
            self.sounds.add(&sound.name);
            self.sound_ids.insert(sound.name.clone(), sound.id);
        }
    }
}

/// The names of one kind of thing.
#[derive(Clone, Default)]
pub(crate) struct NameSet {
    /// Each with whether anything refers to it.
    names: BTreeMap<String, Cell<bool>>,
    built_in: Vec<String>,
}

impl NameSet {
    pub(crate) fn add(&mut self, name: &str) {
        self.names.entry(name.to_owned()).or_default();
    }

    pub(crate) fn add_built_in(&mut self, name: &str) {
        self.add(name);
        self.built_in.push(name.to_owned());
    }

    /// The built-in name that this is, in any case.
    pub(crate) fn built_in(&self, typed: &str) -> Option<&str> {
        self.built_in.iter().map(String::as_str).find(|name| spells(typed, name))
    }

    /// The name that `typed` stands for: itself, or else a built-in one in another case.
    pub(crate) fn find(&self, typed: &str) -> Option<&str> {
        let exact = self.names.get_key_value(typed);
        let (name, is_used) = exact.or_else(|| self.names.get_key_value(self.built_in(typed)?))?;
        is_used.set(true);
        Some(name)
    }

    pub(crate) fn read(&self, node: &Node, kind: &str) -> Result<&str, Fault> {
        let typed = node.text().ok_or_else(|| node.is_not("a name in quotes"))?;
        self.find(typed).ok_or_else(|| {
            let hint = hint(typed, self.names());
            Fault::new(node.span, format!("names the unknown {kind} {}{hint}", quote(typed)))
        })
    }

    pub(crate) fn is_used(&self, name: &str) -> bool {
        self.names.get(name).is_some_and(Cell::get)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.keys().map(String::as_str)
    }
}
