//! How each type is written in a file.

use earwitness::limits::{MAX_COORDINATE, MAX_NAME_BYTES};
use earwitness::{
    ActorId, Alert, Assist, AttackKind, Attunement, Category, Cell, CommandKind, Decision,
    Difficulty, DoorId, EquipmentId, FactionId, Filing, Forgetting, Giveaway, HidingPlaceId,
    InvalidNumber, KeyId, LampId, MaterialId, ObjectId, Occlusion, PanMotion, PatrolId, ProfileId,
    Rejection, Replace, Scalar, ScaledBy, Sense, SoundId, SquadId, StanceId, State, Vec3, View,
};
use earwitness_core::internal::spells;
use earwitness_text::{hint, quote};
use serde_json::{Value as Json, json};

use super::known::Known;
use crate::source::Fault;
use crate::tree::{Data, Node};

/// A fault's message is the rest of a sentence that begins with the key.
pub(crate) type Read<T> = Result<T, Fault>;

pub(crate) trait Readable: Sized {
    /// Whether an expectation can give a range for it.
    const IS_NUMBER: bool = false;

    fn read(node: &Node, known: &Known) -> Read<Self>;

    fn schema() -> Json;

    /// The value as the schema shows a default.
    fn as_default(&self) -> Option<Json> {
        None
    }

    /// Whether the file defines one with this name, which is then no keyword.
    fn is_defined(_name: &str, _known: &Known) -> bool {
        false
    }
}

/// Which of `words` a node spells.
pub(crate) fn word_among<'a>(
    node: &Node,
    words: impl Iterator<Item = &'a str> + Clone,
) -> Read<usize> {
    let typed = node.text().ok_or_else(|| node.is_not("a word in quotes"))?;
    words.clone().position(|word| spells(typed, word)).ok_or_else(|| {
        Fault::new(
            node.span,
            format!("has the unknown value {}{}", quote(typed), hint(typed, words)),
        )
    })
}

impl Readable for Scalar {
    const IS_NUMBER: bool = true;

    fn read(node: &Node, _: &Known) -> Read<Self> {
        let number = match node.data {
            Data::Whole(whole) => whole as f64,
            Data::Decimal(decimal) => decimal,
            _ => return Err(node.is_not("a number")),
        };
        match Self::from_f64(number) {
            // However small, it keeps its sign: a duration above zero lasts a tick.
            Ok(scalar) if scalar == Self::ZERO && number != 0.0 => {
                Ok(Self::from_bits(number.signum() as i64))
            }
            Ok(scalar) => Ok(scalar),
            Err(InvalidNumber::NotFinite) => Err(node.is_not("a finite number")),
            Err(_) => Err(node.is_not(&format!("within the limit of {} either way", i32::MAX))),
        }
    }

    fn schema() -> Json {
        json!({ "type": "number" })
    }

    fn as_default(&self) -> Option<Json> {
        self.to_string().parse().ok()
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            const IS_NUMBER: bool = true;

            fn read(node: &Node, _: &Known) -> Read<Self> {
                let whole = match node.data {
                    Data::Whole(whole) => whole,
                    Data::Decimal(decimal) if decimal.fract() == 0.0 => decimal as i128,
                    _ => return Err(node.is_not("a whole number")),
                };
                whole.try_into().map_err(|_| node.is_not(&format!("from 0 to the limit of {}", Self::MAX)))
            }

            fn schema() -> Json {
                json!({ "type": "integer", "minimum": 0 })
            }

            fn as_default(&self) -> Option<Json> {
                Some(json!(self))
            }
        }
    )*};
}

whole_numbers!(u32, u64);

impl Readable for bool {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        if let Data::Flag(flag) = node.data { Ok(flag) } else { Err(node.is_not("true or false")) }
    }

    fn schema() -> Json {
        json!({ "type": "boolean" })
    }

    fn as_default(&self) -> Option<Json> {
        Some(json!(self))
    }
}

impl Readable for String {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        node.text().map(Self::from).ok_or_else(|| node.is_not("text in quotes"))
    }

    fn schema() -> Json {
        json!({ "type": "string" })
    }
}

/// The words for a setting that is off. Each reads best for some key, and all are taken for any.
const NOTHING: [&str; 3] = ["none", "never", "opaque"];

impl<T: Readable> Readable for Option<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let Some(typed) = node.text().filter(|typed| !T::is_defined(typed, known)) else {
            return T::read(node, known).map(Some);
        };
        if NOTHING.iter().any(|word| spells(typed, word)) {
            return Ok(None);
        } else if T::IS_NUMBER {
            return Err(node.is_not("a number, or one of `none`, `never` and `opaque`"));
        }
        T::read(node, known).map(Some)
    }

    fn schema() -> Json {
        json!({ "anyOf": [T::schema(), { "enum": NOTHING }] })
    }

    fn as_default(&self) -> Option<Json> {
        self.as_ref().map_or(Some(json!("none")), T::as_default)
    }
}

/// One word needs no brackets.
impl<T: Readable> Readable for Vec<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        if !matches!(node.data, Data::List(_)) && !node.is_text() {
            return Err(node.is_not("a list"));
        }
        node.items().iter().map(|item| T::read(item, known)).collect()
    }

    fn schema() -> Json {
        json!({ "type": ["array", "string"], "items": T::schema() })
    }
}

/// The two or three items of a point or a cell.
fn parts<T: Readable>(node: &Node, known: &Known, wanted: &str) -> Read<Vec<T>> {
    match node.items() {
        items @ ([_, _] | [_, _, _]) => items.iter().map(|item| T::read(item, known)).collect(),
        _ => Err(node.is_not(wanted)),
    }
}

fn parts_schema<T: Readable>() -> Json {
    json!({ "type": "array", "items": T::schema(), "minItems": 2, "maxItems": 3 })
}

impl Readable for Vec3 {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let parts = parts(node, known, "a point, [x, z] or [x, y, z]")?;
        let y = if parts.len() == 3 { parts[1] } else { known.ground };
        let point = Self::new(parts[0], y, parts[parts.len() - 1]);
        let too_far = || format!("is {point}; the limit is {MAX_COORDINATE} either way");
        point.is_in_bounds().then_some(point).ok_or_else(|| Fault::new(node.span, too_far()))
    }

    fn schema() -> Json {
        parts_schema::<Scalar>()
    }
}

/// Written like a point, but with no height unless one is given.
pub(crate) struct Direction(pub(crate) Vec3);

impl Readable for Direction {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let vector = Vec3::read(node, known)?;
        Ok(Self(if node.items().len() == 2 { vector.flat() } else { vector }))
    }

    fn schema() -> Json {
        Vec3::schema()
    }
}

impl Readable for Cell {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let parts = parts(node, known, "a cell, [column, row] or [column, row, floor]")?;
        Ok(Self::new(parts[0], parts[1]).on_floor(parts.get(2).copied().unwrap_or(0)))
    }

    fn schema() -> Json {
        parts_schema::<u32>()
    }
}

impl Readable for Attunement {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        Ok(Self::NAMED[word_among(node, Self::NAMED.iter().map(|row| row.0))?].1)
    }

    fn schema() -> Json {
        json!({ "enum": Self::NAMED.iter().map(|row| row.0).collect::<Vec<_>>() })
    }

    fn as_default(&self) -> Option<Json> {
        Self::NAMED.iter().find(|row| row.1 == *self).map(|row| row.0.into())
    }
}

const MULTIPLIERS: [&str; 4] = ["speed", "stance", "equipment", "surface"];

impl Readable for ScaledBy {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        let mut applies = Self::NONE;
        for item in node.items() {
            let Self { speed, stance, equipment, surface, .. } = &mut applies;
            *[speed, stance, equipment, surface][word_among(item, MULTIPLIERS.into_iter())?] = true;
        }
        Ok(applies)
    }

    fn schema() -> Json {
        json!({ "type": ["array", "string"], "items": { "enum": MULTIPLIERS } })
    }

    fn as_default(&self) -> Option<Json> {
        (*self == Self::ALL).then(|| json!(MULTIPLIERS))
    }
}

macro_rules! keywords {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            fn read(node: &Node, _: &Known) -> Read<Self> {
                Ok(Self::ALL[word_among(node, Self::ALL.iter().map(|value| value.name()))?])
            }

            fn schema() -> Json {
                json!({ "enum": Self::ALL.iter().map(|value| value.name()).collect::<Vec<_>>() })
            }

            fn as_default(&self) -> Option<Json> {
                Some(self.name().into())
            }
        }
    )*};
}

keywords!(Alert, Assist, AttackKind, Category, Difficulty, Filing, Forgetting, Occlusion);
keywords!(CommandKind, Decision, Rejection, Replace, Sense, State, View);
keywords!(Giveaway, PanMotion);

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
        }
    )*};
}

references! {
    ActorId: "actor" in actors, |name, _| Self::named(name);
    DoorId: "door" in doors, |name, _| Self::named(name);
    EquipmentId: "equipment" in equipment, |name, _| Self::named(name);
    HidingPlaceId: "hiding place" in hiding_places, |name, _| Self::named(name);
    KeyId: "key" in keys, |name, _| Self::named(name);
    LampId: "lamp" in lamps, |name, _| Self::named(name);
    MaterialId: "material" in materials, |name, _| Self::named(name);
    PatrolId: "patrol" in patrols, |name, _| Self::named(name);
    ProfileId: "profile" in profiles, |name, _| Self::named(name);
    SoundId: "sound" in sounds, |name, known| known.sound_ids[name];
    StanceId: "stance" in stances, |name, _| Self::named(name);
}

/// Ids of things for which any name will do.
macro_rules! labels {
    ($($type:ty, $id:expr;)*) => {$(
        impl Readable for $type {
            fn read(node: &Node, known: &Known) -> Read<Self> {
                let id: fn(&str, &Known) -> Self = $id;
                let name = node.text().filter(|name| (1..=MAX_NAME_BYTES).contains(&name.len()));
                let wanted = || node.is_not(&format!("a name of 1 to {MAX_NAME_BYTES} bytes"));
                Ok(id(name.ok_or_else(wanted)?, known))
            }

            fn schema() -> Json {
                String::schema()
            }
        }
    )*};
}

labels! {
    ObjectId, |name, _| Self::named(name);
    SquadId, |name, _| Self::named(name);
    FactionId, |name, known| {
        let id = Self::named(faction_name(name));
        known.factions.borrow_mut().insert(id);
        id
    };
}

/// The two built-in factions match in any case.
pub(crate) fn faction_name(typed: &str) -> &str {
    ["npc", "player"].into_iter().find(|name| spells(typed, name)).unwrap_or(typed)
}
