//! How ids are written: by name, or by number for those that a game makes up.

use earwitness::limits::MAX_NAME_BYTES;
use earwitness::{
    ActorId, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId, ObjectId,
    PatrolId, PieceId, ProfileId, SoundId, SquadId, StanceId,
};
use earwitness_core::internal::spells;
use serde_json::{Value as Json, json};

use super::known::Known;
use super::values::{Read, Readable};
use crate::literal;
use crate::tree::{Data, Node};

/// An id of 64 bits. TOML's whole numbers are signed, so the upper half is written below zero.
pub(crate) struct IdNumber(pub(crate) u64);

impl Readable for IdNumber {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        let Data::Whole(whole) = node.data else { return Err(node.is_not("a whole number")) };
        let signed = i64::try_from(whole).map_err(|_| node.is_not("a signed number of 64 bits"))?;
        Ok(Self(signed.cast_unsigned()))
    }

    fn schema() -> Json {
        json!({ "type": "integer" })
    }
}

/// Ids of things that must have been defined.
macro_rules! references {
    ($($type:ty: $kind:literal in $names:ident, $id:expr;)*) => {$(
        impl Readable for $type {
            fn read(node: &Node, known: &Known) -> Read<Self> {
                let id: fn(&str, &Known) -> Self = $id;
                Ok(id(known.$names.read(node, $kind)?, known))
            }

            fn schema() -> Json {
                String::schema()
            }

            fn is_defined(name: &str, known: &Known) -> bool {
                known.$names.find(name).is_some()
            }

            fn write(&self, known: &Known) -> Option<String> {
                let id: fn(&str, &Known) -> Self = $id;
                known.$names.names().find(|name| id(name, known) == *self).map(literal::text)
            }
        }
    )*};
}

references! {
    ActorId: "actor" in actors, |name, known| known.actor_ids[name];
    DoorId: "door" in doors, |name, _| Self::named(name);
    EquipmentId: "equipment" in equipment, |name, _| Self::named(name);
    HidingPlaceId: "hiding place" in hiding_places, |name, _| Self::named(name);
    LampId: "lamp" in lamps, |name, _| Self::named(name);
    MaterialId: "material" in materials, |name, _| Self::named(name);
    PatrolId: "patrol" in patrols, |name, _| Self::named(name);
    PieceId: "piece" in pieces, |name, _| Self::named(name);
    ProfileId: "profile" in profiles, |name, _| Self::named(name);
    SoundId: "sound" in sounds, |name, known| known.sound_ids[name];
    StanceId: "stance" in stances, |name, _| Self::named(name);
}

/// Ids that a game makes up. Each has a way to read its number, and a way to read its name.
macro_rules! labels {
    ($($type:ty, $number:expr, $name:expr;)*) => {$(
        impl Readable for $type {
            fn read(node: &Node, known: &Known) -> Read<Self> {
                let number: fn(&Node, &Known) -> Read<_> = $number;
                let name: fn(&Node, &Known) -> Read<Self> = $name;
                match node.data {
                    Data::Whole(_) => number(node, known).map(Self::new),
                    _ => name(node, known),
                }
            }

            fn schema() -> Json {
                json!({ "type": ["string", "integer"] })
            }
        }
    )*};
}

labels! {
    KeyId, u32::read, |node, known| known.keys.read(node, "key").map(Self::named);
    ObjectId, |node, known| Ok(IdNumber::read(node, known)?.0), |node, _| any_name(node).map(Self::named);
    SquadId, u32::read, |node, _| any_name(node).map(Self::named);
    FactionId, u32::read, |node, known| {
        let id = Self::named(faction_name(any_name(node)?));
        known.factions.borrow_mut().insert(id);
        Ok(id)
    };
}

fn any_name(node: &Node) -> Read<&str> {
    let name = node.text().filter(|name| (1..=MAX_NAME_BYTES).contains(&name.len()));
    name.ok_or_else(|| node.is_not(&format!("a name of 1 to {MAX_NAME_BYTES} bytes")))
}

/// The two built-in factions match in any case.
pub(crate) fn faction_name(typed: &str) -> &str {
    ["npc", "player"].into_iter().find(|name| spells(typed, name)).unwrap_or(typed)
}
