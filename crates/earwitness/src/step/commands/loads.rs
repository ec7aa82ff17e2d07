//! Picking things up and putting them down, and moving lamps.

use earwitness_core::{ActorId, LampId, Vec3};

use super::Applier;
use super::checks::{Applied, in_bounds};
use crate::require::require;
use crate::state::{Carried, Occasion};
use crate::{Event, Load, Rejection};

impl Applier<'_> {
    pub(super) fn carry(&mut self, load: Load, carrier: Option<ActorId>) -> Applied {
        let body = match load {
            Load::Lamp(lamp) => self.level.lamp(lamp).map(|_| None).ok_or(Rejection::UnknownLamp),
            Load::Object(object) => {
                self.state.objects.find(object).map(|_| None).ok_or(Rejection::UnknownObject)
            }
            Load::Body(actor) => self.find(actor).map(Some),
        }?;
        if let Some(carrier) = carrier {
            let is_senseless = |index| self.state.actors.body(index).is_senseless;
            let is_able = !is_senseless(self.find(carrier)?) && body.is_none_or(is_senseless);
            require(is_able, Rejection::CannotCarry)?;
            body.into_iter().for_each(|body| self.leave_hiding(body));
        }
        self.hand_over(load, carrier);
        Ok(())
    }

    pub(super) fn move_lamp(
        &mut self,
        lamp: LampId,
        to: Option<Vec3>,
        facing: Option<Vec3>,
    ) -> Applied {
        let mut pose = self.level.lamp_pose(lamp).ok_or(Rejection::UnknownLamp)?;
        in_bounds(to.into_iter().chain(facing))?;
        pose.at = to.unwrap_or(pose.at);
        pose.facing = facing.map_or(pose.facing, |facing| facing.flat().normalized());
        self.hand_over(Load::Lamp(lamp), None);
        self.level.move_lamp(lamp, pose);
        Ok(())
    }

    /// Lets go of all that this tick's commands have made impossible to carry.
    pub(super) fn drop_loads(&mut self) {
        let mut next = 0;
        while let Some(&row) = self.state.loads.get(next) {
            match self.is_held(row) {
                true => next += 1,
                false => self.hand_over(row.load, None),
            }
        }
    }

    fn is_held(&self, Carried { load, carrier }: Carried) -> bool {
        let body = |actor| self.find(actor).map(|index| self.state.actors.body(index));
        let is_there = match load {
            Load::Lamp(_) => true,
            Load::Object(object) => self.state.objects.find(object).is_some(),
            Load::Body(actor) => {
                body(actor).is_ok_and(|it| it.is_senseless && it.hiding_in.is_none())
            }
        };
        is_there && body(carrier).is_ok_and(|carrier| !carrier.is_senseless)
    }

    pub(super) fn hand_over(&mut self, load: Load, carrier: Option<ActorId>) {
        let earlier = self.state.loads.carrier_of(load);
        if earlier == carrier {
            return;
        }
        self.state.loads.set_carrier(load, carrier);
        if let Some(actor) = earlier {
            self.output.push(Event::Carrying { actor, load, held: false });
            self.put_down(load);
        }
        if let Some(actor) = carrier {
            self.output.push(Event::Carrying { actor, load, held: true });
        }
    }

    fn put_down(&mut self, load: Load) {
        if let Some(lamp) = load.lamp() {
            self.state.ledger.close(Occasion::Beam(lamp));
        }
        // A hunter has to be told that it is not where it left itself.
        if let Some(index) = load.body().and_then(|actor| self.state.actors.index(actor))
            && self.hunter(index).is_some()
        {
            self.tell_hunter(index, true, true);
        }
    }
}
