//! The hunter: an optional behaviour for games that have none of their own.
//!
//! A hunter is given its own body, its mind and the level. This crate cannot name the table of
//! where everyone really is, so it cannot cheat. Games depend on the `earwitness` crate.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod attack;
mod flood;
mod gait;
mod hunt;
mod hunter;
mod places;
mod post;
mod quarry;
mod rounds;
mod sweep;
mod turn;
mod walker;

pub use attack::Strike;
pub use hunter::{Attack, AttackKind, Hunter, Search, State};
pub use turn::Intent;
// For the world alone.
#[doc(hidden)]
pub use {
    hunt::{Hunt, Outcome},
    post::Post,
    turn::{HostLines, Turn, Workspace},
};
