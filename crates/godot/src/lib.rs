//! The Godot 4 add-on. See `docs/godot.md`.
//!
//! A node only holds properties, and lists itself in the [`registry`] while it is in a tree. On each
//! tick, a world's [`session`] reads its nodes, steps, and gives back notices. Those become signals
//! once nothing is borrowed, so a handler may call anything and free anything.
//!
//! The comments on classes, and on their members, are the editor's help.

#![allow(unreachable_pub, reason = "the `godot` crate makes each accessor public")]

mod description;
mod drawing;
mod editor;
mod nodes;
mod registry;
mod resources;
mod session;
mod setup;
mod space;
mod values;

#[allow(unsafe_code)]
mod entry {
    use godot::prelude::*;

    struct Earwitness;

    #[gdextension]
    unsafe impl ExtensionLibrary for Earwitness {}
}
