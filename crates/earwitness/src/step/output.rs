//! What a step has to tell. No phase reads its events.

use alloc::vec::Vec;

use earwitness_core::ActorId;
use earwitness_perception::Forgetting;

use crate::space::Answer;
use crate::{Event, Rejection, Verdict};

#[derive(Debug, Default)]
pub(crate) struct Output {
    events: Vec<Event>,
    pub(crate) verdicts: Vec<Verdict>,
    /// The host geometry's answers, if it had any say.
    pub(crate) answers: Option<Vec<Answer>>,
    /// The NPCs that perceived or forgot something, with repeats.
    pub(crate) informed: Vec<ActorId>,
}

impl Output {
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.verdicts.clear();
        self.answers = None;
        self.informed.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Adds an event of a kind that comes by the thousand. Most are far smaller than the largest, and
    /// making one in place writes only its own fields.
    #[inline(always)]
    pub(super) fn push_with(&mut self, event: impl FnOnce() -> Event) {
        self.events.extend(core::iter::once_with(event));
    }

    /// Tells of a limit that the world met in its own work.
    pub(super) fn reject(&mut self, reason: Rejection, actor: Option<ActorId>) {
        self.push(Event::Rejected { reason, actor, command: None });
    }

    #[inline]
    pub(super) fn forgot(&mut self, actor: ActorId, reason: Forgetting, pieces: usize) {
        for _ in 0..pieces {
            self.push_with(|| Event::Forgot { actor, reason });
            self.informed.push(actor);
        }
    }
}
