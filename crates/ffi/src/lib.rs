//! The C interface of Earwitness: `include/earwitness.h`, and the wrapper in `csharp` over it.
//!
//! Rust programs use the `earwitness` crate instead. The items here are public so that the header
//! can be generated from them, and their comments are written for C.
//!
//! # Safety
//!
//! Every `unsafe` function here asks the same of its caller. A pointer is null, or else it points to
//! as much memory as its type or its size says, and text ends with a NUL.

#![allow(unsafe_code, clippy::missing_safety_doc)]

mod handles;
mod memory;

// The header follows the order of these groups.
mod status;
mod tuning;
mod values;
mod world;

mod command_structs;
mod enums;

mod commands;
mod events;
mod geometry;
mod views;

mod recorder;
mod snapshots;

mod mesh;
mod mesh_bake;

pub use {
    command_structs::*, commands::*, enums::*, events::*, geometry::*, mesh::*, mesh_bake::*,
    recorder::*, snapshots::*, status::*, tuning::*, values::*, views::*, world::*,
};
