//! All that an NPC needs of a hunt until it takes its first turn.

use earwitness_core::{PatrolId, Vec3};

/// Where an NPC belongs. It stands for the idle [`Hunt`](crate::internal::Hunt) that it converts into, in a
/// tenth of the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Post {
    /// Where it stands.
    pub position: Vec3,
    /// The way that it faces there.
    pub facing: Vec3,
    /// The route that it walks instead, if any.
    pub patrol: Option<PatrolId>,
}
