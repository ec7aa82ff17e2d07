//! The values that every part of Earwitness shares: fixed-point numbers, ticks, ids, random
//! streams, sounds and noise events.
//!
//! Games depend on the `earwitness` crate, which re-exports these.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod alert;
mod angle;
mod float;
mod id;
#[doc(hidden)]
pub mod internal;
mod invalid_setting;
pub mod limits;
mod loudness;
mod noise;
mod random;
mod root;
mod scalar;
mod sound;
mod time;
mod vector;

pub use alert::Alert;
pub use float::InvalidNumber;
pub use id::{
    ActorId, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId, NoiseId,
    ObjectId, PatrolId, PieceId, ProfileId, SoundId, SquadId, StanceId,
};
pub use invalid_setting::InvalidSetting;
pub use loudness::{Equipment, Factors, ScaledBy, SpeedTier, Stance};
pub use noise::Noise;
pub use random::Random;
pub use scalar::Scalar;
pub use sound::{Category, Sound};
pub use time::{Tick, TickRate};
pub use vector::Vec3;
