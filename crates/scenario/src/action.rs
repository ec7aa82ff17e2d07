//! What a timeline can do.

use earwitness::{ActorId, Command, DoorId, MaterialId, ObjectId, Scalar, Tick, Vec3};

use crate::source::Span;

/// One entry of a timeline. One that repeats happens on several ticks.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) action: Action,
    pub(crate) span: Span,
}

impl Entry {
    /// What it does.
    pub fn action(&self) -> &Action {
        &self.action
    }
}

/// What an entry does. All but plain commands become poses, which depend on where the actor is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Gives the world these commands.
    Commands(Vec<Command>),
    /// Starts a walk.
    Move(Move),
    /// Turns an actor to a direction.
    #[non_exhaustive]
    Face {
        /// Who.
        actor: ActorId,
        /// The direction.
        facing: Vec3,
    },
    /// Turns an actor towards a point.
    #[non_exhaustive]
    LookAt {
        /// Who.
        actor: ActorId,
        /// The point.
        point: Vec3,
    },
    /// Sets what each later pose of an actor says of it.
    #[non_exhaustive]
    Appearance {
        /// Who.
        actor: ActorId,
        /// What is said.
        look: Look,
    },
}

/// A straight walk from wherever the actor is. Its first step is on the tick after its entry's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who.
    pub actor: ActorId,
    /// Where it ends, exactly.
    pub to: Vec3,
    /// How fast.
    pub pace: Pace,
    /// The way to face, if not the way that it goes.
    pub facing: Option<Vec3>,
    /// False for a jump or a fall.
    pub on_ground: bool,
    /// Whether it rides a platform, and so has no speed of its own.
    pub is_carried: bool,
}

/// How fast a [`Move`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// In this many equal steps: at least 1.
    Ticks(Tick),
    /// At this many metres a second. The last step may be shorter.
    Speed(Scalar),
}

/// What a game can say of an actor in place of the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The light on it, from 0 to 1.
    pub light: Option<Scalar>,
    /// The share of it that is hidden, from 0 to 1.
    pub concealment: Scalar,
    /// The material under it.
    pub surface: Option<MaterialId>,
}

/// The object that a door is while it is out of place.
pub(crate) fn door_object(door: DoorId) -> ObjectId {
    ObjectId::new(door.number().into())
}
