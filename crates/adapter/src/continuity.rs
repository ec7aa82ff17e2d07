//! Whether a step followed from the last one that was recorded.
//!
//! A game that rolls back or loads, and forgets to tell its recording, would otherwise get a replay
//! that fails much later and looks like a desync.

use std::sync::{Arc, Weak};

use earwitness::World;

/// Held by each recording of a game, which takes no hashes while there is none.
pub(crate) type RecordingToken = Arc<()>;

#[derive(Debug, Default)]
pub(crate) struct Continuity {
    recordings: Weak<()>,
    /// Whether a recording has the world as it is now.
    is_captured: bool,
    last_step: Option<StepStart>,
}

/// What a step started from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum StepStart {
    /// What was last captured, or else nobody was recording.
    Trusted,
    Hash(u64),
}

impl Continuity {
    /// `None` if there has been no step since the world was made, restored or loaded.
    pub(crate) fn last_step(&self) -> Option<StepStart> {
        self.last_step
    }

    pub(crate) fn begin_recording(&mut self) -> RecordingToken {
        let token = self.recordings.upgrade().unwrap_or_default();
        self.recordings = Arc::downgrade(&token);
        self.is_captured = false;
        token
    }

    pub(crate) fn note_capture(&mut self) {
        self.is_captured = true;
    }

    /// The world has changed by some other means than a step.
    pub(crate) fn note_jump(&mut self) {
        self.is_captured = false;
        self.last_step = None;
    }

    pub(crate) fn note_step_from(&mut self, world: &World) {
        let is_trusted = self.is_captured || self.recordings.strong_count() == 0;
        self.is_captured = false;
        self.last_step =
            Some(if is_trusted { StepStart::Trusted } else { StepStart::Hash(world.hash()) });
    }
}
