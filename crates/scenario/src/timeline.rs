//! When each entry of a scenario happens.

use earwitness::{ActorId, Scalar, Tick};

use crate::action::Entry;
use crate::claim::Condition;

/// The entries as written, and what sets each one off. Those refer to entries by index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    pub(crate) entries: Vec<Entry>,
    /// In order of time. Entries for the same moment keep the file's order.
    pub(crate) schedule: Vec<(Tick, usize)>,
    pub(crate) conditionals: Vec<Conditional>,
    pub(crate) step_lists: Vec<StepList>,
}

/// What must come about before an entry happens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wait {
    pub(crate) not_before: Tick,
    pub(crate) when: Option<Condition>,
    /// Ticks that pass after that.
    pub(crate) delay: Tick,
}

/// An entry of the timeline that has a `when`.
#[derive(Clone, Debug)]
pub(crate) struct Conditional {
    pub(crate) entry: usize,
    pub(crate) wait: Wait,
    pub(crate) repeats: Repeats,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeats {
    /// In seconds, and at least a tick. Without it, an entry repeats when its condition does.
    pub(crate) every: Option<Scalar>,
    pub(crate) times: u32,
    pub(crate) last: Tick,
}

/// Entries that happen one after another.
#[derive(Clone, Debug)]
pub(crate) struct StepList {
    pub(crate) actor: ActorId,
    pub(crate) steps: Vec<(Wait, usize)>,
}

impl Timeline {
    /// The entries whose times are not known until the run is played.
    pub(crate) fn untimed(&self) -> impl Iterator<Item = &Entry> {
        let steps = self.step_lists.iter().flat_map(|list| &list.steps).map(|step| step.1);
        let conditionals = self.conditionals.iter().map(|conditional| conditional.entry);
        conditionals.chain(steps).map(|entry| &self.entries[entry])
    }
}
