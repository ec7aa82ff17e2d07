//! What a timeline can do.

use earwitness::{
    ActorId, Command, DoorId, MaterialId, ObjectId, Pose, Scalar, SoundId, Tick, Vec3,
};

use crate::source::Span;

/// One entry of a timeline, or one of an actor's steps. One that repeats happens on several ticks.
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

/// What an entry does. Most that are not plain commands depend on where the actor is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Gives the world these commands.
    Commands(Vec<Command>),
    /// Gives the world one command, with none of a verb's checks or side effects.
    Stored(Command),
    /// Starts a move or a walk.
    Move(Move),
    /// Ends an actor's move, and its steps.
    Halt(ActorId),
    /// Gives one actor a pose on each tick from this one, and then the last for so many more ticks.
    Poses(Vec<Pose>, Tick),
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
    /// Strikes an actor down.
    #[non_exhaustive]
    Takedown {
        /// Who falls.
        target: ActorId,
        /// The blow, the loss of its senses and any noise.
        commands: Vec<Command>,
        /// The object that is out of place where it falls, if there is one.
        mark: Option<ObjectId>,
    },
}

impl Action {
    /// The commands that it gives wherever the actors are.
    pub fn commands(&self) -> &[Command] {
        match self {
            Self::Commands(commands) | Self::Takedown { commands, .. } => commands,
            _ => &[],
        }
    }
}

/// A trip from wherever the actor is. Its first step is on the tick after its entry's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who.
    pub actor: ActorId,
    /// Where it goes, in turn: at least one.
    pub goals: Vec<Goal>,
    /// How fast.
    pub pace: Pace,
    /// The way to face, if not the way that it goes.
    pub facing: Option<Vec3>,
    /// Whether it faces the way that it goes, when it has no `facing`.
    pub turns: bool,
    /// False for a jump or a fall.
    pub on_ground: bool,
    /// Whether it rides a platform, and so has no speed of its own.
    pub is_carried: bool,
    /// Whether it keeps to its line over the ramps and stairs of a mesh.
    pub is_rigid: bool,
    /// How it finds its way. With `None` it goes in straight lines.
    pub walking: Option<Walking>,
}

impl Move {
    pub(crate) fn follows_ground(&self) -> bool {
        self.on_ground && !self.is_carried && !self.is_rigid
    }
}

/// Somewhere to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A point, on which a tick ends exactly.
    Point(Vec3),
    /// Wherever another actor is.
    Actor(ActorId),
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

/// How an actor walks a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walking {
    pub(crate) speed: Scalar,
    pub(crate) opens_doors: bool,
    pub(crate) shuts_doors: bool,
    pub(crate) door_seconds: Scalar,
    pub(crate) door_sound: Option<SoundId>,
    /// Metres from an actor at which it has been reached.
    pub(crate) stop_short: Scalar,
}

impl Default for Walking {
    fn default() -> Self {
        Self {
            speed: Scalar::ratio(14, 10),
            opens_doors: true,
            shuts_doors: false,
            door_seconds: Scalar::ZERO,
            door_sound: None,
            stop_short: Scalar::ONE,
        }
    }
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
