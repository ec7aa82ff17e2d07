//! All that a world says back, with one row for each event.
//!
//! A row has the event's stored tag, its variant, its name in event lines, its fields, and whom it
//! is about. New rows go last, with the next tag. The compiler then lists the other places that
//! need the event.

use earwitness_behaviour::{Decision, State, Strike};
use earwitness_core::{
    ActorId, Alert, DoorId, HidingPlaceId, LampId, MaterialId, Noise, NoiseId, PieceId, ProfileId,
    Scalar, SoundId, Vec3, variants,
};
use earwitness_level::Cell;
use earwitness_perception::{Filing, Forgetting, Giveaway, HearingResult, PanMotion, Sense};

use crate::{CommandKind, Load, Rejection};

/// Whom an event is about.
struct About {
    actor: Option<ActorId>,
    target: Option<ActorId>,
}

impl About {
    const NOBODY: Self = Self { actor: None, target: None };

    fn one(actor: impl Into<Option<ActorId>>) -> Self {
        Self { actor: actor.into(), target: None }
    }

    fn two(actor: impl Into<Option<ActorId>>, target: ActorId) -> Self {
        Self { actor: actor.into(), target: Some(target) }
    }
}

macro_rules! events {
    ($($(#[$doc:meta])* $tag:literal $variant:ident = $name:literal {
        $($(#[$field_doc:meta])* $field_tag:literal $field:ident: $type:ty,)*
    } => $about:expr;)*) => {
        /// Something that happened in a step.
        ///
        /// Events come in the order of the tick's phases, and within one by actors' ids (`heard` by
        /// noise first), whatever the order of the commands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Event {
            $($(#[$doc])* #[non_exhaustive] $variant { $($(#[$field_doc])* $field: $type,)* },)*
        }

        variants!(Event { $($tag $variant { $($field_tag $field),* },)* });

        /// An [`Event`] without its fields, for a [`Subscription`](crate::Subscription).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum EventKind {
            $($(#[$doc])* $variant,)*
        }

        impl EventKind {
            /// Every kind, in the order of [`Event::NAMES`].
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What event lines call it, such as `lost_sight`.
            pub const fn name(self) -> &'static str {
                Event::NAMES[self as usize]
            }
        }

        impl Event {
            /// The name of every kind of event.
            pub const NAMES: &[&str] = &[$($name),*];

            /// What event lines call it, such as `lost_sight`.
            pub fn name(&self) -> &'static str {
                self.kind().name()
            }

            /// Its kind.
            #[inline]
            pub const fn kind(&self) -> EventKind {
                match self {
                    $(Self::$variant { .. } => EventKind::$variant,)*
                }
            }

            /// The actor that it is about: its `actor` field, or a noise's owner.
            pub fn actor(&self) -> Option<ActorId> {
                self.about().actor
            }

            /// The actor who was seen or struck: its `target` field.
            pub fn target(&self) -> Option<ActorId> {
                self.about().target
            }

            #[inline(always)]
            #[allow(unused_variables)]
            fn about(&self) -> About {
                match *self {
                    $(Self::$variant { $($field),* } => $about,)*
                }
            }
        }

        /// An [`Event`] that another crate can match with no wildcard arm and no `..`.
        #[derive(Clone, Copy, Debug)]
        #[allow(missing_docs)]
        pub enum ExhaustiveEvent {
            $($variant { $($field: $type),* },)*
        }

        impl ExhaustiveEvent {
            /// The same event.
            #[inline]
            pub fn of(event: &Event) -> Self {
                match *event {
                    $(Event::$variant { $($field),* } => Self::$variant { $($field),* },)*
                }
            }

            /// Its stored tag, which is one more than its place in [`Event::NAMES`].
            #[inline]
            pub const fn tag(&self) -> u32 {
                match self {
                    $(Self::$variant { .. } => $tag,)*
                }
            }
        }
    };
}

const _: () = assert!(size_of::<Event>() <= 200);

events! {
    /// A noise began. Audio playback should follow this event.
    1 Noise = "noise" {
        /// All about it.
        1 noise: Noise,
    } => About::one(noise.owner);
    /// An NPC heard a noise. It enters memory a reaction time later.
    2 Heard = "heard" {
        /// The listener.
        1 actor: ActorId,
        /// The noise.
        2 noise: NoiseId,
        /// Its sound.
        3 sound: SoundId,
        /// The numbers that decided it.
        4 result: HearingResult,
    } => About::one(actor);
    /// An awareness meter is half full, with its target in view.
    3 Glimpsed = "glimpsed" {
        /// The watcher.
        1 actor: ActorId,
        /// Whom it saw.
        2 target: ActorId,
        /// Where.
        3 point: Vec3,
    } => About::two(actor, target);
    /// An awareness meter is full.
    4 Spotted = "spotted" {
        /// The watcher.
        1 actor: ActorId,
        /// Whom it saw.
        2 target: ActorId,
        /// Where.
        3 point: Vec3,
    } => About::two(actor, target);
    /// A look at a spotted target failed.
    5 LostSight = "lost_sight" {
        /// The watcher.
        1 actor: ActorId,
        /// Whom it lost.
        2 target: ActorId,
        /// Where it last saw them.
        3 point: Vec3,
    } => About::two(actor, target);
    /// Evidence entered a memory.
    6 Registered = "registered" {
        /// Whose.
        1 actor: ActorId,
        /// How it was come by.
        2 sense: Sense,
        /// The new evidence's own point, before it is combined with any other.
        3 point: Vec3,
        /// Its own confidence.
        4 confidence: Scalar,
        /// The level that it reached.
        5 alert: Alert,
        /// What the memory did with it.
        6 filing: Filing,
        /// Whether it came from an ally.
        7 second_hand: bool,
    } => About::one(actor);
    /// A piece of evidence left a memory.
    7 Forgot = "forgot" {
        /// Whose.
        1 actor: ActorId,
        /// Why.
        2 reason: Forgetting,
    } => About::one(actor);
    /// An NPC's alert level changed.
    8 Alert = "alert" {
        /// Whose.
        1 actor: ActorId,
        /// The new level.
        2 alert: Alert,
    } => About::one(actor);
    /// A hunter entered a state.
    9 State = "state" {
        /// The hunter.
        1 actor: ActorId,
        /// The new state.
        2 state: State,
    } => About::one(actor);
    /// An attack began.
    10 Attack = "attack" {
        /// The hunter.
        1 actor: ActorId,
        /// The ground that it covers.
        2 strike: Strike,
    } => About::one(actor);
    /// An attack touched a hostile body, for the first time.
    11 Hit = "hit" {
        /// Who struck.
        1 actor: ActorId,
        /// Who was hit.
        2 target: ActorId,
    } => About::two(actor, target);
    /// A hunter took damage in its counter window.
    12 Countered = "countered" {
        /// Who struck, if anybody.
        1 actor: Option<ActorId>,
        /// The hunter.
        2 target: ActorId,
    } => About::two(actor, target);
    /// A command changed nothing, or a limit was reached.
    13 Rejected = "rejected" {
        /// Why.
        1 reason: Rejection,
        /// The actor that it was about, if any.
        2 actor: Option<ActorId>,
        /// The kind of command. `None` if the world met a limit in its own work, as in making a footstep.
        3 command: Option<CommandKind>,
    } => About::one(actor);
    /// An actor was added.
    14 Spawned = "spawned" {
        /// Who.
        1 actor: ActorId,
        /// Where.
        2 point: Vec3,
        /// Its profile.
        3 profile: Option<ProfileId>,
    } => About::one(actor);
    /// An actor was removed.
    15 Removed = "removed" {
        /// Who.
        1 actor: ActorId,
    } => About::one(actor);
    /// An actor switched profile.
    16 Profile = "profile" {
        /// Who.
        1 actor: ActorId,
        /// The new profile.
        2 profile: Option<ProfileId>,
    } => About::one(actor);
    /// An actor took damage.
    17 Damaged = "damaged" {
        /// Who struck, if anybody.
        1 actor: Option<ActorId>,
        /// Who was hurt.
        2 target: ActorId,
    } => About::two(actor, target);
    /// A noise was stopped before its time.
    18 Stopped = "stopped" {
        /// The noise.
        1 noise: NoiseId,
        /// Its sound.
        2 sound: SoundId,
    } => About::NOBODY;
    /// A door opened or closed.
    19 Door = "door" {
        /// The door.
        1 door: DoorId,
        /// Whether it is open now.
        2 open: bool,
        /// Who opened or closed it, if anybody.
        3 actor: Option<ActorId>,
    } => About::one(actor);
    /// A lamp was switched.
    20 Lamp = "lamp" {
        /// The lamp.
        1 lamp: LampId,
        /// Whether it is lit now.
        2 on: bool,
    } => About::NOBODY;
    /// A cell's material was set.
    21 Cell = "cell" {
        /// The cell.
        1 cell: Cell,
        /// Its new material.
        2 material: MaterialId,
    } => About::NOBODY;
    /// A door was locked or unlocked.
    22 Lock = "lock" {
        /// The door.
        1 door: DoorId,
        /// Whether it is locked now.
        2 locked: bool,
    } => About::NOBODY;
    /// An NPC made a choice that is worth a bark or an animation.
    23 Decided = "decided" {
        /// Who.
        1 actor: ActorId,
        /// What it chose.
        2 decision: Decision,
        /// The place that it is about: a door, a hiding place or a belief.
        3 point: Vec3,
        /// The door that it is about, if any.
        4 door: Option<DoorId>,
    } => About::one(actor);
    /// An actor got into a hiding place, or left one.
    24 Hiding = "hiding" {
        /// Who.
        1 actor: ActorId,
        /// The hiding place.
        2 place: HidingPlaceId,
        /// Whether it is inside now.
        3 inside: bool,
    } => About::one(actor);
    /// A searcher opened a hiding place, and there was somebody in it.
    25 Found = "found" {
        /// The searcher.
        1 actor: ActorId,
        /// Who was hiding.
        2 target: ActorId,
        /// The hiding place.
        3 place: HidingPlaceId,
    } => About::two(actor, target);
    /// The level below which an NPC does not calm down has changed.
    26 AlertFloor = "alert_floor" {
        /// Whose.
        1 actor: ActorId,
        /// The new floor, which is `free` once it is lifted.
        2 alert: Alert,
    } => About::one(actor);
    /// An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam.
    27 Discovered = "discovered" {
        /// Who.
        1 actor: ActorId,
        /// Which of those.
        2 sense: Sense,
        /// Where.
        3 point: Vec3,
        /// The ally who fell, or is missing.
        4 ally: Option<ActorId>,
        /// The lamp.
        5 lamp: Option<LampId>,
    } => About { actor: Some(actor), target: ally };
    /// An NPC saw through a disguise, which will not fool it again.
    28 Unmasked = "unmasked" {
        /// The watcher.
        1 actor: ActorId,
        /// The wearer.
        2 target: ActorId,
        /// Where the wearer was.
        3 point: Vec3,
        /// What gave it away.
        4 giveaway: Giveaway,
    } => About::two(actor, target);
    /// An actor picked something up, or let go of it.
    29 Carrying = "carrying" {
        /// The carrier.
        1 actor: ActorId,
        /// What.
        2 load: Load,
        /// Whether it holds it now.
        3 held: bool,
    } => About::one(actor);
    /// A watcher that pans began to do something else.
    30 Pan = "pan" {
        /// Who.
        1 actor: ActorId,
        /// What it does now.
        2 motion: PanMotion,
    } => About::one(actor);
    /// A piece of a mesh was broken or restored.
    31 Piece = "piece" {
        /// The piece.
        1 piece: PieceId,
        /// Whether it is broken now.
        2 broken: bool,
    } => About::NOBODY;
}
