//! What an actor can carry.

use earwitness_core::{ActorId, LampId, ObjectId, variants};

/// Something that goes wherever its carrier does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Load {
    /// A lamp of the level, which also points the way that its carrier faces.
    Lamp(LampId),
    /// An object that is out of place.
    Object(ObjectId),
    /// An actor whose senses are off.
    Body(ActorId),
}

variants!(Load { 1 Lamp(lamp), 2 Object(object), 3 Body(actor) });

impl Default for Load {
    fn default() -> Self {
        Self::Lamp(LampId::default())
    }
}

impl Load {
    /// The lamp, if it is one.
    pub fn lamp(self) -> Option<LampId> {
        if let Self::Lamp(lamp) = self { Some(lamp) } else { None }
    }

    /// The object, if it is one.
    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    /// The actor, if it is one.
    pub fn body(self) -> Option<ActorId> {
        if let Self::Body(actor) = self { Some(actor) } else { None }
    }

    /// The number of its id.
    pub fn number(self) -> u64 {
        match self {
            Self::Lamp(lamp) => lamp.number().into(),
            Self::Object(object) => object.number(),
            Self::Body(actor) => actor.number(),
        }
    }
}
