//! The hunter: an optional behaviour for games that have none of their own.
//!
//! A hunter is given its own body, its mind and the level. This crate cannot name the table of
//! where everyone really is, so it cannot cheat. Games depend on the `earwitness` crate.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_types, clippy::float_arithmetic))]

extern crate alloc;

mod abilities;
mod approach;
mod arrival;
mod attack;
mod choice;
mod company;
mod decision;
mod doors;
mod flood;
mod gait;
mod hunt;
mod hunter;
#[doc(hidden)]
pub mod internal;
mod places;
mod post;
mod rounds;
mod search;
mod spacing;
mod turn;
mod walker;
mod walks;
mod watching;
mod wide_search;

pub use abilities::{Choosing, Doors, Flight};
pub use attack::Strike;
pub use decision::Decision;
pub use hunter::{Attack, AttackKind, Hunter, Search, State};
pub use turn::Intent;
