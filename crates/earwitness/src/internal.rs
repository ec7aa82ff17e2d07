//! What the other Earwitness crates need of this one. It is not public API, and may change in any
//! release.

pub use earwitness_level::internal::{
    Nav, Planner, Revision, Storeys, Versioned, are_regions_in_step, faces, is_bake, surfaces_at,
};
pub use earwitness_perception::internal::{Conduct, is_everyday_sound};

pub use crate::command::{ExhaustiveCommand, ExhaustiveKind};
pub use crate::event::ExhaustiveEvent;
pub use crate::senses::{
    Figure, Gear, Lens, Posture, Sighted, Watcher, carry, feels, giveaway, look, loudness,
};
pub use crate::space::{Path, Space};
pub use crate::stored::{is_hosted, load_rearranged, play_from, without_hash};
pub use crate::views::is_on_far_route;
pub use crate::world::{fill_ledger, reseed, validate};
