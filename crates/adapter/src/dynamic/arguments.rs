//! A command's arguments, taken one at a time by name.

use earwitness::{
    ActorId, Alert, Cell, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId,
    Names, NoiseId, ObjectId, PatrolId, PieceId, ProfileId, Scalar, SoundId, SquadId, StanceId,
    Vec3,
};
use earwitness_text::{hint, quote};

use super::Vocabulary;
use crate::{Game, sound_id};

/// A value that a game gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Argument {
    /// Nobody, or nothing: the same as leaving it out.
    None,
    /// Yes or no.
    Flag(bool),
    /// A count, an id or a measure.
    Whole(i64),
    /// A measure.
    Number(f64),
    /// A name or a built-in word.
    Text(String),
    /// A place or a direction, in the world's metres.
    Point([f64; 3]),
    /// An actor.
    Actor(ActorId),
    /// Several values, or a cell's column, row and floor.
    List(Vec<Argument>),
}

impl Argument {
    /// As a measure. `None` if it is no number, or is not finite or in range.
    pub fn to_scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Whole(whole) => Scalar::from_f64(whole as f64).ok(),
            Self::Number(number) => Scalar::from_f64(number).ok(),
            _ => None,
        }
    }

    /// As a place or a direction. A list is `[x, y, z]`, or `[x, z]` with y at 0.
    pub fn to_point(&self) -> Option<Vec3> {
        match self {
            &Self::Point(point) => Vec3::from_f64(point).ok(),
            Self::List(parts) => match &parts[..] {
                [x, z] => Some(Vec3::new(x.to_scalar()?, Scalar::ZERO, z.to_scalar()?)),
                [x, y, z] => Some(Vec3::new(x.to_scalar()?, y.to_scalar()?, z.to_scalar()?)),
                _ => None,
            },
            _ => None,
        }
    }

    /// As an actor: itself, its id or its name.
    pub fn to_actor(&self, names: &Names) -> Option<ActorId> {
        match self {
            &Self::Actor(actor) => Some(actor),
            &Self::Whole(number) => Some(ActorId::new(number.cast_unsigned())),
            Self::Text(name) => {
                // Most ids are the hash of the name, which saves a search for every pose.
                let hashed = ActorId::named(name);
                let found = || names.find(name).unwrap_or(hashed);
                Some(if names.of(hashed) == *name { hashed } else { found() })
            }
            _ => None,
        }
    }
}

/// One argument that a command takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its key.
    pub name: &'static str,
    /// The Rust type of its value, such as `Scalar`, or of each item if it is a list.
    pub type_name: &'static str,
    /// Whether it is a list.
    pub is_list: bool,
    /// Whether the command cannot do without it.
    pub is_needed: bool,
}

/// Why a command could not be made, with the command and the argument named.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArgumentError(pub(super) String);

/// Reading goes on after a mistake, so that every key that the command has is known by the end.
pub(super) struct Arguments<'a> {
    command: &'static str,
    given: &'a [(String, Argument)],
    pub(super) game: &'a Game,
    vocabulary: &'a mut Vocabulary,
    pub(super) parameters: Vec<Parameter>,
    first_mistake: Option<String>,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(
        command: &'static str,
        given: &'a [(String, Argument)],
        game: &'a Game,
        vocabulary: &'a mut Vocabulary,
    ) -> Self {
        Self { command, given, game, vocabulary, parameters: Vec::new(), first_mistake: None }
    }

    pub(super) fn optional<T: FromArgument>(&mut self, key: &'static str) -> Option<T> {
        self.take(key, false)
    }

    pub(super) fn needed<T: FromArgument + Default>(&mut self, key: &'static str) -> T {
        self.take(key, true).unwrap_or_default()
    }

    /// Replaces a default, if the key is given.
    pub(super) fn set<T: FromArgument>(&mut self, key: &'static str, setting: &mut T) {
        if let Some(value) = self.optional(key) {
            *setting = value;
        }
    }

    fn take<T: FromArgument>(&mut self, name: &'static str, is_needed: bool) -> Option<T> {
        let parameter = Parameter { name, type_name: T::NAME, is_list: T::IS_LIST, is_needed };
        self.parameters.push(parameter);
        let given = self.given.iter().find(|row| row.0 == name && row.1 != Argument::None);
        let value = given.and_then(|row| T::read(&row.1, self));
        if given.is_some() && value.is_none() {
            self.refuse(format!("needs `{name}` to be {}", T::wanted()));
        } else if given.is_none() && is_needed {
            self.refuse(format!("needs `{name}`: {}", T::wanted()));
        }
        value
    }

    pub(super) fn refuse(&mut self, mistake: String) {
        self.first_mistake.get_or_insert(mistake);
    }

    /// A key that was never asked for is told first, since it is often why another is missing.
    pub(super) fn finish(self) -> Result<(), ArgumentError> {
        let known = self.parameters.iter().map(|parameter| parameter.name);
        let unknown = self.given.iter().find(|row| !known.clone().any(|name| name == row.0));
        let unknown =
            unknown.map(|(key, _)| format!("has no argument {}{}", quote(key), hint(key, known)));
        match unknown.or(self.first_mistake) {
            Some(mistake) => {
                Err(ArgumentError(format!("the command `{}` {mistake}", self.command)))
            }
            None => Ok(()),
        }
    }
}

pub(super) trait FromArgument: Sized {
    const NAME: &'static str;
    const IS_LIST: bool = false;

    fn wanted() -> String;
    fn read(given: &Argument, context: &mut Arguments<'_>) -> Option<Self>;
}

/// Each row has some types, what they are in words, and the arguments that give one.
macro_rules! readers {
    ($context:ident; $($($type:ty),* = $wanted:expr, $arms:tt)*) => {$($(
        impl FromArgument for $type {
            const NAME: &'static str = stringify!($type);

            fn wanted() -> String {
                $wanted.into()
            }

            #[allow(unused_variables)]
            fn read(given: &Argument, $context: &mut Arguments<'_>) -> Option<Self> {
                match given $arms
            }
        }
    )*)*};
}

readers! { context;
    bool = "true or false", {
        &Argument::Flag(flag) => Some(flag),
        _ => None,
    }
    u32 = "a whole number from 0", {
        &Argument::Whole(whole) => whole.try_into().ok(),
        _ => None,
    }
    Scalar = "a finite number", {
        number => number.to_scalar(),
    }
    Vec3 = "a finite point", {
        point => point.to_point(),
    }
    Cell = "a cell's column and row, and optionally its floor", {
        list @ Argument::List(_) => match Vec::read(list, context)?[..] {
            [column, row] => Some(Self::new(column, row)),
            [column, row, floor] => Some(Self::new(column, row).on_floor(floor)),
            _ => None,
        },
        _ => None,
    }
    Alert = format!("one of {}", Self::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ")), {
        Argument::Text(word) => Self::from_name(word),
        _ => None,
    }
    ActorId = "an actor, or its name", {
        actor => actor.to_actor(context.game.names()),
    }
    ObjectId = "a name or a number", {
        &Argument::Whole(number) => Some(Self::new(number.cast_unsigned())),
        Argument::Text(name) => Some(context.vocabulary.object(name)),
        _ => None,
    }
    NoiseId = "a noise's id", {
        &Argument::Whole(number) => number.try_into().ok().map(Self::new),
        _ => None,
    }
    SoundId = "a name", {
        Argument::Text(name) => Some(sound_id(context.game.world().rules(), name)),
        _ => None,
    }
    DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId, PatrolId, PieceId,
    ProfileId, SquadId, StanceId = "a name", {
        Argument::Text(name) => Some(Self::new(context.vocabulary.id(name))),
        _ => None,
    }
}

impl<T: FromArgument> FromArgument for Vec<T> {
    const NAME: &'static str = T::NAME;
    const IS_LIST: bool = true;

    fn wanted() -> String {
        format!("a list, with each item {}", T::wanted())
    }

    fn read(given: &Argument, context: &mut Arguments<'_>) -> Option<Self> {
        let Argument::List(items) = given else { return None };
        items.iter().map(|item| T::read(item, context)).collect()
    }
}
