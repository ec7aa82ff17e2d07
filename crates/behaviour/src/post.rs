//! All that an NPC needs of a hunt until it takes its first turn.

use earwitness_core::{PatrolId, Vec3};
use earwitness_level::Level;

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

impl Post {
    /// Where somebody at a point would look for this NPC: its post, or its patrol's nearest stop.
    pub fn nearest_to(&self, point: Vec3, level: &Level) -> Vec3 {
        let stops =
            self.patrol.and_then(|id| level.patrol(id)).into_iter().flat_map(|it| &it.stops);
        stops.map(|stop| stop.at).min_by_key(|at| at.distance(point)).unwrap_or(self.position)
    }
}
