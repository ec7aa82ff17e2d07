//! A command's arguments, taken one at a time by name.

use earwitness::{
    ActorId, Alert, Cell, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId,
    NoiseId, ObjectId, PatrolId, PieceId, ProfileId, Scalar, SoundId, SquadId, StanceId, Vec3,
};
use earwitness_text::{hint, quote};

use super::Vocabulary;
use crate::{Game, sound_id};

/// A value that a game gave.
#[derive(Clone, Debug, PartialEq)]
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

/// Why a command could not be made, with the command and the argument named.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArgumentError(pub(super) String);

pub(super) struct Arguments<'a> {
    pub(super) command: &'static str,
    pub(super) given: &'a [(String, Argument)],
    pub(super) game: &'a Game,
    pub(super) vocabulary: &'a mut Vocabulary,
    /// The keys that the command has, so far.
    pub(super) known: Vec<&'static str>,
}

impl Arguments<'_> {
    pub(super) fn optional<T: FromArgument>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>, ArgumentError> {
        self.known.push(key);
        match self.given.iter().find(|row| row.0 == key) {
            None | Some((_, Argument::None)) => Ok(None),
            Some((_, given)) => match T::read(given, self) {
                Some(value) => Ok(Some(value)),
                None => Err(self.error(format_args!("needs `{key}` to be {}", T::wanted()))),
            },
        }
    }

    pub(super) fn needed<T: FromArgument>(
        &mut self,
        key: &'static str,
    ) -> Result<T, ArgumentError> {
        self.optional(key)?
            .ok_or_else(|| self.error(format_args!("needs `{key}`: {}", T::wanted())))
    }

    /// Replaces a default, if the key is given.
    pub(super) fn set<T: FromArgument>(
        &mut self,
        key: &'static str,
        setting: &mut T,
    ) -> Result<(), ArgumentError> {
        if let Some(value) = self.optional(key)? {
            *setting = value;
        }
        Ok(())
    }

    /// A key that was never asked for is a slip, which it would be wrong to ignore.
    pub(super) fn finish(self) -> Result<(), ArgumentError> {
        let Some((key, _)) = self.given.iter().find(|row| !self.known.contains(&&*row.0)) else {
            return Ok(());
        };
        let hint = hint(key, self.known.iter().copied());
        Err(self.error(format_args!("has no argument {}{hint}", quote(key))))
    }

    pub(super) fn error(&self, problem: std::fmt::Arguments<'_>) -> ArgumentError {
        ArgumentError(format!("the command `{}` {problem}", self.command))
    }
}

pub(super) trait FromArgument: Sized {
    fn wanted() -> String;
    fn read(given: &Argument, context: &mut Arguments<'_>) -> Option<Self>;
}

/// Each row has some types, what they are in words, and the arguments that give one.
macro_rules! readers {
    ($context:ident; $($($type:ty),* = $wanted:expr, $arms:tt)*) => {$($(
        impl FromArgument for $type {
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
        &Argument::Whole(whole) => Self::from_f64(whole as f64).ok(),
        &Argument::Number(number) => Self::from_f64(number).ok(),
        _ => None,
    }
    Vec3 = "a finite point", {
        &Argument::Point(point) => Self::from_f64(point).ok(),
        _ => None,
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
        &Argument::Actor(actor) => Some(actor),
        &Argument::Whole(number) => Some(Self::new(number.cast_unsigned())),
        Argument::Text(name) => context.game.names().find(name).or(Some(Self::named(name))),
        _ => None,
    }
    ObjectId = "a name or a number", {
        &Argument::Whole(number) => Some(Self::new(number.cast_unsigned())),
        Argument::Text(name) => Some(Self::named(name)),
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
    fn wanted() -> String {
        format!("a list, with each item {}", T::wanted())
    }

    fn read(given: &Argument, context: &mut Arguments<'_>) -> Option<Self> {
        let Argument::List(items) = given else { return None };
        items.iter().map(|item| T::read(item, context)).collect()
    }
}
