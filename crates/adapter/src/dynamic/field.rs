//! What a view is made of.

use earwitness::feedback::{Icon, Role};
use earwitness::{
    ActorId, Alert, Category, Cell, Contact, DoorId, EquipmentId, FactionId, Giveaway,
    HidingPlaceId, KeyId, LampId, MaterialId, NoiseId, ObjectId, PanMotion, PatrolId, PieceId,
    ProfileId, Scalar, Sense, SoundId, StanceId, State, Tier, Vec3,
};
use earwitness_scenario::Value;

/// A value for a binding to turn into its own. A binding must convert every kind, so none is ever added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// Nobody, or nothing.
    None,
    /// Yes or no.
    Flag(bool),
    /// A count, a tick, or the id of a noise.
    Whole(u64),
    /// A measure. Lengths are in metres.
    Number(Scalar),
    /// A built-in word, such as an alert level.
    Word(&'static str),
    /// Any other text.
    Text(String),
    /// A place.
    Point(Vec3),
    /// A way to face: 1 long, or zero.
    Direction(Vec3),
    /// A cell.
    Cell(Cell),
    /// An actor.
    Actor(ActorId),
    /// An object, whose name [`Vocabulary::object_name`](super::Vocabulary::object_name) may have.
    Object(ObjectId),
    /// An id whose name [`Vocabulary::name`](super::Vocabulary::name) has.
    Name(u32),
    /// A sound, whose name [`Vocabulary::sound`](super::Vocabulary::sound) has.
    Sound(u32),
    /// Values in order.
    List(Vec<Field>),
    /// Values by name.
    Record(Vec<(&'static str, Field)>),
}

impl Field {
    /// One value of a record.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|field| field.0 == key).map(|field| &field.1)
    }

    /// A list of whatever can be a field.
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! record {
    ($($key:ident: $value:expr),* $(,)?) => {
        Field::Record(vec![$((stringify!($key), Field::from($value))),*])
    };
}
pub(super) use record;

macro_rules! conversions {
    ($($variant:ident: $($type:ty),* => $convert:expr;)*) => {$($(
        impl From<$type> for Field {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> _ = $convert;
                Self::$variant(convert(value))
            }
        }
    )*)*};
}

conversions! {
    Flag: bool => |flag| flag;
    Whole: u32 => u64::from;
    Whole: NoiseId => |id| id.number();
    Object: ObjectId => |id| id;
    Number: Scalar => |number| number;
    Word: Alert, Category, Contact, Giveaway, Icon, PanMotion, Role, Sense, State, Tier => |word| word.name();
    Text: String => |text| text;
    Point: Vec3 => |point| point;
    Cell: Cell => |cell| cell;
    Actor: ActorId => |id| id;
    Name: DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId => |id| id.number();
    Name: PatrolId, PieceId, ProfileId, StanceId => |id| id.number();
    Sound: SoundId => |id| id.number();
}

impl<T: Into<Self>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, T::into)
    }
}

impl From<Value> for Field {
    fn from(value: Value) -> Self {
        match value {
            Value::None => Self::None,
            Value::Number(number) => number.into(),
            Value::Whole(whole) | Value::Checksum(whole) => Self::Whole(whole),
            Value::Flag(flag) => flag.into(),
            Value::Point(point) => point.into(),
            Value::Cell(cell) => cell.into(),
            Value::Word(word) => Self::Word(word),
            Value::Actor(id) => id.into(),
            Value::Sound(id) => id.into(),
            Value::Material(id) => id.into(),
            Value::Profile(id) => id.into(),
            Value::Door(id) => id.into(),
            Value::Lamp(id) => id.into(),
            Value::HidingPlace(id) => id.into(),
            Value::Piece(id) => id.into(),
            _ => unreachable!("{value:?} has no field, and the crates are of one version"),
        }
    }
}
