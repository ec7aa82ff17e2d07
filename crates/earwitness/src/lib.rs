//! A deterministic, tick-based perception engine for game NPCs.
//!
//! Actions make noise. NPCs hear it through walls, doors and masking, see in cones, and keep a fading
//! guess at where it happened. They act on that evidence and never on the truth. All of it is fixed
//! point, so a run replays bit for bit and embeds in lockstep or rollback netcode.
//!
//! ```
//! use earwitness::*;
//!
//! let level = Level::new(LevelPlan::from_rows(&["....#....", "....#....", "........."]))?;
//! let mut world = World::new(Rules::default(), level, 7)?;
//! let (guard, thief) = (ActorId::new(1), ActorId::new(2));
//! world.step(&[
//!     Spawn::new(guard, Vec3::ground(7, 1)).with_profile(ProfileId::named("guard")).into(),
//!     Spawn::new(thief, Vec3::ground(1, 1)).into(),
//!     Emit::new(SoundId::named("collision")).by(thief).into(),
//! ]);
//! for _ in 0..30 {
//!     world.step(&[]); // the game owns the loop
//! }
//! let mind = world.mind(guard).unwrap();
//! assert_eq!(mind.state(), Some(State::Noticed));
//! assert!(mind.belief().unwrap().point.is_within(1.into(), Vec3::ground(1, 1)));
//! # Ok::<(), InvalidSetting>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | run a world | [`World`], [`Command`], [`Event`], [`MindView`] |
//! | tune it | [`Rules`], [`Profile`], [`Sound`], [`LevelPlan`] |
//! | use one sense alone | [`hear`], [`Eye`], [`Level::sight`], [`Acoustics`] |
//! | use your own physics | [`Geometry`] |
//! | ask why | [`explain`], [`World::set_tracing`], [`Verdict`] |
//! | show the player | [`feedback`] |
//! | make it quicker | [`Subscription`], [`Workers`] |
//! | roll back, save and replicate | [`World::clone_from`], [`World::hash`], [`World::save`], [`SelfCheck`], [`Replica`] |
//! | record and compare | [`Recorder`], [`Replay`], [`Difference`] |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod command;
mod event;
pub mod explain;
pub mod feedback;
#[doc(hidden)]
pub mod internal;
pub mod limits;
mod require;
mod rules;
mod senses;
mod space;
mod state;
mod step;
mod stored;
mod subscription;
#[cfg(test)]
mod test_crowd;
mod views;
mod workers;
mod world;

pub use command::{
    Alarm, Command, CommandKind, Damage, Emit, Footsteps, Load, Pose, Rejection, Spawn, Trigger,
};
pub use earwitness_behaviour::{
    Attack, AttackKind, Choosing, Decision, Doors, Flight, Hunter, Intent, Search, State, Strike,
};
pub use earwitness_core::{
    ActorId, Alert, Category, DoorId, Equipment, EquipmentId, FactionId, Factors, HidingPlaceId,
    InvalidNumber, InvalidSetting, KeyId, LampId, MaterialId, Noise, NoiseId, ObjectId, PatrolId,
    PieceId, ProfileId, Random, Scalar, ScaledBy, Sound, SoundId, SpeedTier, SquadId, Stance,
    StanceId, Tick, TickRate, Vec3,
};
pub use earwitness_level::shapes;
pub use earwitness_level::{
    Acoustics, Arrival, Bake, BakeError, BakeProgress, BakeStage, BodySize, Cell, Door, Floor,
    HidingPlace, Lamp, LampPose, Level, LevelPlan, Link, Material, MeshLink, MeshPart, MeshPlan,
    Patrol, Piece, Route, Stop, View,
};
pub use earwitness_perception::{
    AlertFloor, Appearance, Attunement, Awareness, Contact, Cues, Disguises, Evidence, Eye, Filing,
    Forgetting, Gate, Giveaway, Habituation, Hearing, HearingResult, Memory, Miss, Occlusion, Pan,
    PanMotion, Proximity, Repetition, Replace, Sense, Sight, Source, Squad, Thresholds,
    ThresholdsWhen, Tier, Visibility, hear,
};
pub use event::{Event, EventKind};
pub use explain::verdict::{
    CueVerdict, HearingVerdict, MemoryVerdict, SightVerdict, Tracing, Verdict,
};
pub use rules::{Assist, Difficulty, Edition, FactionPair, Profile, Relation, Rules, WhenAlert};
pub use space::Geometry;
pub use stored::{
    Difference, Divergence, DivergenceKind, Ending, FORMAT_VERSION, FileError, Frame, LoadError,
    Names, OutOfOrder, Playback, RULES_VERSION, Recorder, Replay, Replica, ReplicaError,
    ReplicaMind, SelfCheck,
};
pub use subscription::Subscription;
pub use views::{ActorView, MindView};
pub use workers::{Job, Workers};
pub use world::World;
