//! An entry of a timeline, before the entries are put in order.

use earwitness::Tick;

use crate::literal::{Keys, text};

pub(super) struct TimedEntry {
    pub(super) tick: Tick,
    /// Its place among the tick's commands.
    pub(super) place: usize,
    /// All but `at`.
    pub(super) keys: Keys,
}

impl TimedEntry {
    pub(super) fn last_of(tick: Tick, keys: Keys) -> Self {
        Self { tick, place: usize::MAX, keys }
    }
}

pub(super) fn verb(word: &str) -> Keys {
    Keys::default().with("do", text(word))
}
