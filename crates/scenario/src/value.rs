//! The values that event lines and expectations are made of.

use earwitness::{
    ActorId, Alert, Category, Cell, CommandKind, Decision, DoorId, Filing, Forgetting, Giveaway,
    HidingPlaceId, LampId, MaterialId, PanMotion, PieceId, ProfileId, Rejection, Scalar, Sense,
    SoundId, State, Vec3,
};

/// The value of a field. A [`Glossary`](crate::Glossary) has the names of the ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Nobody, or nothing.
    None,
    /// A measure.
    Number(Scalar),
    /// A count, or a noise's id.
    Whole(u64),
    /// Yes or no.
    Flag(bool),
    /// A point or a direction.
    Point(Vec3),
    /// A cell.
    Cell(Cell),
    /// A built-in word, such as an alert level.
    Word(&'static str),
    /// A world's checksum.
    Checksum(u64),
    /// An actor.
    Actor(ActorId),
    /// A sound.
    Sound(SoundId),
    /// A material.
    Material(MaterialId),
    /// A profile.
    Profile(ProfileId),
    /// A door.
    Door(DoorId),
    /// A lamp.
    Lamp(LampId),
    /// A hiding place.
    HidingPlace(HidingPlaceId),
    /// A breakable piece.
    Piece(PieceId),
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty),* => $convert:expr;)*) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> _ = $convert;
                Self::$variant(convert(value))
            }
        }
    )*)*};
}

conversions! {
    Number: Scalar => |number| number;
    Whole: u32 => u64::from;
    Whole: u64 => |whole| whole;
    Flag: bool => |flag| flag;
    Point: Vec3 => |point| point;
    Cell: Cell => |cell| cell;
    Word: Alert, Category, CommandKind, Decision, Filing, Forgetting, Giveaway, PanMotion, Rejection, Sense, State => |word| word.name();
    Actor: ActorId => |id| id;
    Sound: SoundId => |id| id;
    Material: MaterialId => |id| id;
    Profile: ProfileId => |id| id;
    Door: DoorId => |id| id;
    Piece: PieceId => |id| id;
    Lamp: LampId => |id| id;
    HidingPlace: HidingPlaceId => |id| id;
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, T::into)
    }
}
