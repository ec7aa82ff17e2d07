//! The latest reasons of a game that goes on for hours.

use earwitness::explain::{Explainer, Reason};
use earwitness::{Tracing, World};

/// An explainer keeps all that it is shown, so it is retired when it has this many reasons.
const REASONS_A_GENERATION: usize = 4_096;

#[derive(Debug)]
pub(crate) struct RecentReasons {
    pub(crate) tracing: Tracing,
    older: Vec<Reason>,
    explainer: Explainer,
}

impl RecentReasons {
    pub(crate) fn new(tracing: Tracing) -> Self {
        Self { tracing, older: Vec::new(), explainer: Explainer::up_to_date() }
    }

    pub(crate) fn observe(&mut self, world: &World) {
        if self.explainer.reasons().len() >= REASONS_A_GENERATION {
            self.older = self.explainer.reasons().to_vec();
            self.explainer = Explainer::up_to_date();
        }
        self.explainer.observe(world);
    }

    /// Oldest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Reason> {
        self.older.iter().chain(self.explainer.reasons())
    }
}
