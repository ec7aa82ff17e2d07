//! What this tick's commands have done that somebody might see happen.

use alloc::vec::Vec;

use earwitness_core::{ActorId, LampId};
use earwitness_perception::Giveaway;

use crate::state::Body;

/// Each list is in canonical order, as the commands were.
#[derive(Debug, Default)]
pub(super) struct Incidents {
    pub(super) lamps_out: Vec<LampId>,
    /// Those who were struck down. Some are no longer in the world.
    pub(super) fallen: Vec<Body>,
    /// What those in disguise did that gives it away.
    pub(super) deeds: Vec<(ActorId, Giveaway)>,
}

impl Incidents {
    pub(super) fn clear(&mut self) {
        self.lamps_out.clear();
        self.fallen.clear();
        self.deeds.clear();
    }
}
