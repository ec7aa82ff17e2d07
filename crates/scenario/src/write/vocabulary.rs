//! What a scenario would call each of a world's ids.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::limits::MAX_NAME_BYTES;
use earwitness::{
    ActorId, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId, Names,
    ObjectId, PatrolId, PieceId, ProfileId, SoundId, SquadId, StanceId, Vec3, World,
};
use earwitness_core::internal::spells;

use crate::literal::{self, text};
use crate::table::NOTHING;

pub(crate) struct Vocabulary<'a> {
    pub(super) world: &'a World,
    /// Each different from the rest.
    pub(super) actors: BTreeMap<ActorId, String>,
}

/// An id as the value of a key. One that names nothing is written so that the reader refuses it.
pub(super) trait Word: Copy {
    fn written(self, words: &Vocabulary<'_>) -> String;
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(world: &'a World, names: &Names, actors: &BTreeSet<ActorId>) -> Self {
        let mut taken = BTreeSet::new();
        let named = actors.iter().map(|&actor| {
            let name = names.of(actor);
            // One that begins like a number could be another actor's only name.
            let is_fit = (1..=MAX_NAME_BYTES).contains(&name.len())
                && !name.starts_with('#')
                && !NOTHING.iter().any(|word| spells(&name, word))
                && taken.insert(name.clone());
            (actor, if is_fit { name } else { Names::default().of(actor) })
        });
        Self { world, actors: named.collect() }
    }

    pub(super) fn of(&self, word: impl Word) -> String {
        word.written(self)
    }

    pub(super) fn list(&self, words: &[impl Word]) -> String {
        literal::list(words.iter().map(|word| word.written(self)))
    }
}

impl Word for Vec3 {
    fn written(self, words: &Vocabulary<'_>) -> String {
        let level = words.world.level();
        literal::point(self, (!level.is_mesh()).then_some(level.plan().origin.y))
    }
}

impl<T: Word> Word for Option<T> {
    fn written(self, words: &Vocabulary<'_>) -> String {
        self.map_or_else(|| text(NOTHING[0]), |word| word.written(words))
    }
}

macro_rules! names {
    ($($type:ty, $name:expr;)*) => {$(
        impl Word for $type {
            fn written(self, words: &Vocabulary<'_>) -> String {
                let name: for<'a> fn(Self, &'a Vocabulary<'_>) -> Option<&'a str> = $name;
                name(self, words).map_or_else(|| literal::id(self.number().into()), text)
            }
        }
    )*};
}

names! {
    ActorId, |id, words| Some(words.actors.get(&id)?);
    SoundId, |id, words| Some(&words.world.rules().sound(id)?.name);
    ProfileId, |id, words| Some(&words.world.rules().profile(id)?.name);
    StanceId, |id, words| Some(&words.world.rules().stance(id)?.name);
    EquipmentId, |id, words| Some(&words.world.rules().equipment.iter().find(|it| it.id() == id)?.name);
    MaterialId, |id, words| Some(&words.world.level().material(id)?.name);
    DoorId, |id, words| Some(&words.world.level().door(id)?.name);
    PieceId, |id, words| Some(&words.world.level().piece(id)?.name);
    LampId, |id, words| Some(&words.world.level().lamp(id)?.name);
    PatrolId, |id, words| Some(&words.world.level().patrol(id)?.name);
    HidingPlaceId, |id, words| Some(&words.world.level().hiding_place(id)?.name);
    // A world keeps only the hashes of the rest, so their numbers mostly have to do.
    KeyId, |id, words| {
        let mut doors = words.world.level().plan().doors.iter();
        Some(&doors.find(|door| door.key.is_none() && door.key() == id)?.name)
    };
    FactionId, |id, words| {
        let related = words.world.rules().relations.iter().flat_map(|it| [&*it.first, &*it.second]);
        ["npc", "player"].into_iter().chain(related).find(|name| FactionId::named(name) == id)
    };
    SquadId, |_, _| None;
    ObjectId, |id, words| {
        let name = words.actors.get(&ActorId::new(id.number()))?;
        (ObjectId::named(name) == id).then_some(name)
    };
}
