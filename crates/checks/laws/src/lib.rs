//! A seeded whole-world simulator.
//!
//! A seed gives an [`Episode`]: a level, rules and a stream of commands, played once through the
//! public API and kept tick by tick. Each [`Law`] then examines it, mostly by playing it again with
//! one thing changed. A [`Tally`] counts what happened, so that a check which never had anything to
//! examine does not pass for one that held.

pub mod buildings;
mod check;
mod dice;
mod episode;
pub mod forge;
mod limits;
mod random;
mod tally;
mod workers;

pub use check::{Breach, LAWS, Law};
pub use episode::{Episode, fingerprints, is_mesh_seed, mesh_fingerprints, mesh_seeds};
pub use limits::overrun_every_limit;
pub use tally::Tally;
