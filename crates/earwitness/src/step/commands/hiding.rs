//! Getting into hiding places, and out.

use earwitness_core::{ActorId, HidingPlaceId};

use super::Applier;
use super::checks::Applied;
use crate::{Event, Rejection};

impl Applier<'_> {
    pub(super) fn hide(&mut self, actor: ActorId, place: Option<HidingPlaceId>) -> Applied {
        let index = self.find(actor)?;
        let Some(place) = place else {
            self.leave_hiding(index);
            return Ok(());
        };
        let at = self.level.hiding_place(place).ok_or(Rejection::UnknownHidingPlace)?.at;
        if self.state.actors.body(index).hiding_in != Some(place) {
            self.jump(index, at);
            self.change_body(actor, |body| body.hiding_in = Some(place))?;
            self.output.push(Event::Hiding { actor, place, inside: true });
        }
        Ok(())
    }

    pub(super) fn leave_hiding(&mut self, index: usize) {
        self.state.actors.leave_hiding(index, self.context.rules, |event| self.output.push(event));
    }
}
