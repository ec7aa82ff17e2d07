//! Marks that wait for the end of a pass, so that all of it reads the same ledger.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use earwitness_core::ActorId;

use super::output::Output;
use crate::Rejection;
use crate::limits::MAX_MARKS;
use crate::state::{Ledger, Mark};

/// The room that is kept from one pass to the next.
const USUAL_MARKS: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct NewMarks {
    marks: Vec<Mark>,
    /// Those for whom there was no room.
    refused: BTreeSet<ActorId>,
}

impl NewMarks {
    #[inline]
    pub(super) fn has_room(&self, ledger: &Ledger) -> bool {
        ledger.marks().len() + self.marks.len() < MAX_MARKS
    }

    /// False if it is refused.
    #[inline]
    pub(super) fn offer(&mut self, ledger: &Ledger, mark: Mark) -> bool {
        self.offer_given(self.has_room(ledger), mark)
    }

    /// The same for one of some marks that come in no fixed order, and so must all be taken or none.
    #[inline]
    pub(super) fn offer_given(&mut self, has_room: bool, mark: Mark) -> bool {
        match has_room {
            true => self.marks.push(mark),
            false => _ = self.refused.insert(mark.actor),
        }
        has_room
    }

    pub(super) fn commit(&mut self, ledger: &mut Ledger, output: &mut Output) {
        ledger.merge(&mut self.marks);
        self.marks.shrink_to(USUAL_MARKS);
        while let Some(actor) = self.refused.pop_first() {
            output.reject(Rejection::MarkLimit, Some(actor));
        }
    }
}
