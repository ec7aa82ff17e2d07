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

mod actors;
mod minds;
mod queries;
mod surroundings;

mod cues;
mod drawing;
mod previews;

mod explanations;
mod recorder;
mod replica;
mod snapshots;
mod subscription;
mod workers;

mod level;
mod level_build;
mod level_cells;

pub use {
    actors::*, command_structs::*, commands::*, cues::*, drawing::*, enums::*, events::*,
    explanations::*, geometry::*, level::*, level_build::*, level_cells::*, minds::*, previews::*,
    queries::*, recorder::*, replica::*, snapshots::*, status::*, subscription::*, surroundings::*,
    tuning::*, values::*, workers::*, world::*,
};
