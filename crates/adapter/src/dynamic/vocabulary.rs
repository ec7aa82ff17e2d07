//! Names, from the ids that they were hashed to.

use std::collections::BTreeMap;
use std::str::FromStr;

use earwitness::{FactionId, ObjectId, World};
use earwitness_scenario::Tuning;
use earwitness_scenario::internal::undeclared_names;

/// The names of a world's things, and every name that a game has used since. Factions, squads and
/// keys need no declaring, so theirs are known in no other way.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// Every kind of thing but an actor, an object and a sound hashes its name alike.
    names: BTreeMap<u32, String>,
    sounds: BTreeMap<u32, String>,
    objects: BTreeMap<ObjectId, String>,
}

impl Vocabulary {
    /// The names in a world's rules and level.
    pub fn of(world: &World) -> Self {
        let mut vocabulary = Self::default();
        vocabulary.learn(world);
        vocabulary
    }

    /// Adds those of another world, as after retuning.
    pub fn learn(&mut self, world: &World) {
        let rules = world.rules();
        let plan = world.level().plan();
        let names = (rules.profiles.iter().map(|row| &row.name))
            .chain(rules.stances.iter().map(|row| &row.name))
            .chain(rules.equipment.iter().map(|row| &row.name))
            .chain(rules.relations.iter().flat_map(|row| [&row.first, &row.second]))
            .chain(plan.materials.iter().map(|row| &row.name))
            .chain(plan.doors.iter().map(|row| &row.name))
            .chain(plan.pieces.iter().map(|row| &row.name))
            .chain(plan.lamps.iter().map(|row| &row.name))
            .chain(plan.patrols.iter().map(|row| &row.name))
            .chain(plan.hiding_places.iter().map(|row| &row.name));
        for name in names.map(String::as_str).chain(["npc", "player"]) {
            self.id(name);
        }
        self.sounds.extend(rules.sounds.iter().map(|row| (row.id.number(), row.name.clone())));
    }

    /// Adds the factions, squads and keys that a file names.
    pub fn learn_tuning(&mut self, tuning: &Tuning) {
        for name in undeclared_names(tuning) {
            self.id(name);
        }
    }

    /// Every name that [`name`](Self::name) knows.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.values().map(String::as_str)
    }

    /// The object with a name, or with `#` and a number.
    pub fn object(&mut self, name: &str) -> ObjectId {
        if let Some(number) = numbered(name) {
            return ObjectId::new(number);
        }
        let object = ObjectId::named(name);
        self.objects.entry(object).or_insert_with(|| name.to_owned());
        object
    }

    /// An object's name, if it was given by one.
    pub fn object_name(&self, object: ObjectId) -> Option<&str> {
        self.objects.get(&object).map(String::as_str)
    }

    /// Every name that an object was given by.
    pub fn object_names(&self) -> impl Iterator<Item = &str> {
        self.objects.values().map(String::as_str)
    }

    /// The number of a name's id. This reads back what [`name`](Self::name) gives.
    pub fn id(&mut self, name: &str) -> u32 {
        if let Some(number) = numbered(name) {
            return number;
        }
        let number = FactionId::named(name).number();
        self.names.entry(number).or_insert_with(|| name.to_owned());
        number
    }

    /// The name of an id, or `#` and its number if that is not known.
    pub fn name(&self, number: u32) -> String {
        look_up(&self.names, number)
    }

    /// The same for a sound.
    pub fn sound(&self, number: u32) -> String {
        look_up(&self.sounds, number)
    }
}

fn numbered<Number: FromStr>(name: &str) -> Option<Number> {
    name.strip_prefix('#')?.parse().ok()
}

fn look_up(names: &BTreeMap<u32, String>, number: u32) -> String {
    names.get(&number).cloned().unwrap_or_else(|| format!("#{number}"))
}
