//! Ids come from names or from the host, never from a counter, so they survive a rollback, a
//! retuning of the rules and the arrival of a stranger.

use core::fmt;

use xxhash_rust::const_xxh3::xxh3_64;

use crate::internal::store::Meaning;

/// The type of an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, clippy::enum_variant_names)]
pub enum IdKind {
    ActorId,
    DoorId,
    EquipmentId,
    FactionId,
    HidingPlaceId,
    KeyId,
    LampId,
    MaterialId,
    NoiseId,
    ObjectId,
    PatrolId,
    PieceId,
    ProfileId,
    SoundId,
    SquadId,
    StanceId,
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($raw);

        impl $name {
            /// The id with this number.
            pub const fn new(number: $raw) -> Self {
                Self(number)
            }

            /// The id's number.
            pub const fn number(self) -> $raw {
                self.0
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($name), self.0)
            }
        }

        crate::stored_as!($name, $raw, |id| id.0, |raw| Some($name(raw)), Meaning::Id(IdKind::$name, id.0.into()));
    )*};
}

macro_rules! named_ids {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        ids!($(#[$doc])* $name($raw););

        impl $name {
            /// The id of a name: its hash, the same in every run. Case matters.
            pub const fn named(name: &str) -> Self {
                Self(xxh3_64(name.as_bytes()) as $raw)
            }
        }
    )*};
}

ids! {
    /// A noise event. It derives from the tick, owner, sound and origin, and fits in 53 bits, so
    /// JSON readers keep it exact.
    NoiseId(u64);
}

named_ids! {
    /// An actor. The host chooses it: an entity's number, or a name.
    ActorId(u64);
    /// Something that can be seen out of place, such as a body. The host chooses it.
    ObjectId(u64);
    /// A row of the sound catalogue: the id of its name, unless the row sets its own.
    SoundId(u32);
    /// A profile in the rules.
    ProfileId(u32);
    /// A side. Any name will do; factions need no declaring.
    FactionId(u32);
    /// A group within a faction that shares evidence. Any name will do.
    SquadId(u32);
    /// A stance in the rules.
    StanceId(u32);
    /// A piece of equipment in the rules.
    EquipmentId(u32);
    /// A material of the level.
    MaterialId(u32);
    /// A door of the level.
    DoorId(u32);
    /// A lamp of the level.
    LampId(u32);
    /// A patrol route of the level.
    PatrolId(u32);
    /// A key, which opens the locked doors that name it.
    KeyId(u32);
    /// A hiding place of the level.
    HidingPlaceId(u32);
    /// A breakable piece of the level.
    PieceId(u32);
}

impl FactionId {
    /// The default faction of an actor with a profile.
    pub const NPC: Self = Self::named("npc");
    /// The default faction of an actor with none.
    pub const PLAYER: Self = Self::named("player");
}

impl StanceId {
    /// The default stance.
    pub const STANDING: Self = Self::named("standing");
    /// Low and quiet.
    pub const CROUCHING: Self = Self::named("crouching");
    /// Flat on the ground: the hardest to see, but crawling drags.
    pub const PRONE: Self = Self::named("prone");
}

impl MaterialId {
    /// Open ground.
    pub const FLOOR: Self = Self::named("floor");
    /// Blocks walking, sight and sound.
    pub const WALL: Self = Self::named("wall");
}
