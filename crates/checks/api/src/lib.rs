//! The Rust API of each release, frozen as a program that uses all of it.
//!
//! An error in this crate is an error in somebody's game. Mend the API, and never the frozen line.
//! `just freeze-api` adds a release.

#![allow(warnings, clippy::all)]

#[rustfmt::skip]
mod release_0ccca39;

#[rustfmt::skip]
mod release_rules_2;
