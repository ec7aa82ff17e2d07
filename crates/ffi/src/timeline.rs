//! Whether a step followed from the last one that was recorded.
//!
//! A game that rolls back or loads, and forgets to tell its recorder, would otherwise get a replay
//! that fails much later and looks like a desync.

use std::sync::{Arc, Weak};

use earwitness::World;

/// Held by each recorder of a world, which takes no checksums while there is none.
pub(crate) type Interest = Arc<()>;

#[derive(Default)]
pub(crate) struct Timeline {
    interest: Weak<()>,
    /// Whether a recorder has the world as it is now.
    is_captured: bool,
    /// `None` if there has been no step since the world was made, copied or loaded.
    pub(crate) last_step: Option<Start>,
}

/// What a step started from.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    /// What was last captured, or else nobody was recording.
    Trusted,
    Checksum(u64),
}

impl Timeline {
    pub(crate) fn begin_recording(&mut self) -> Interest {
        let interest = self.interest.upgrade().unwrap_or_default();
        (self.interest, self.is_captured) = (Arc::downgrade(&interest), false);
        interest
    }

    pub(crate) fn note_capture(&mut self) {
        self.is_captured = true;
    }

    pub(crate) fn note_jump(&mut self) {
        (self.is_captured, self.last_step) = (false, None);
    }

    pub(crate) fn step_from(&mut self, world: &World) {
        let is_trusted = std::mem::take(&mut self.is_captured) || self.interest.strong_count() == 0;
        self.last_step =
            Some(if is_trusted { Start::Trusted } else { Start::Checksum(world.checksum()) });
    }
}
