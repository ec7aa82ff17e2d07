//! What the game puts into a mind, or takes out.

use earwitness_behaviour::internal::Hunt;
use earwitness_core::limits::{MAX_LENGTH, MAX_SECONDS};
use earwitness_core::{ActorId, Alert, PatrolId, Scalar};
use earwitness_perception::internal::StoredEvidence;
use earwitness_perception::{Forgetting, Giveaway, Sense};

use super::Applier;
use super::checks::{Applied, in_bounds, in_range};
use crate::require::require;
use crate::state::Body;
use crate::step::context::Context;
use crate::{Alarm, Damage, Event, Rejection, Relation, Trigger};

impl Applier<'_> {
    pub(super) fn set_patrol(&mut self, actor: ActorId, patrol: Option<PatrolId>) -> Applied {
        self.known_patrol(patrol)?;
        let index = self.find(actor)?;
        let Body { position, facing, .. } = *self.state.actors.body(index);
        let hunt = self.state.actors.hunt_mut(index).ok_or(Rejection::NoMind)?;
        hunt.assign(patrol, position, facing);
        Ok(())
    }

    pub(super) fn set_alert(&mut self, actor: ActorId, alert: Alert) -> Applied {
        let index = self.find(actor)?;
        let mind = self.state.actors.mind_mut(index).ok_or(Rejection::NoMind)?;
        if mind.floor().is_some_and(|(floor, _)| floor > alert) {
            mind.lift_floor();
            self.output.push(Event::AlertFloor { actor, alert: Alert::Free });
        }
        if mind.alert() != alert {
            self.output.push(Event::Alert { actor, alert });
        }
        mind.set_alert(alert, self.context.now);
        Ok(())
    }

    pub(super) fn alarm(&mut self, alarm: &Alarm) -> Applied {
        in_bounds(alarm.point.into_iter().chain([alarm.origin]))?;
        in_range(alarm.seconds, MAX_SECONDS)?;
        in_range(alarm.radius.unwrap_or_default(), MAX_LENGTH)?;
        for index in 0..self.state.actors.bodies().len() {
            let body = self.state.actors.body(index);
            if body.profile_id().is_some()
                && self.context.rules.relation(alarm.faction, body.faction) == Relation::Allied
                && alarm.squad.is_none_or(|squad| squad == body.squad)
                && alarm.radius.is_none_or(|radius| alarm.origin.is_within(radius, body.position))
                && (!body.is_senseless || alarm.alert == Alert::Free)
            {
                self.put_under(alarm, index);
            }
        }
        Ok(())
    }

    fn put_under(&mut self, alarm: &Alarm, index: usize) {
        let Context { rules, now, .. } = self.context;
        let actor = self.state.actors.id(index);
        let mind = self.state.actors.mind_mut(index).expect("it has a profile");
        let alert = mind.alert();
        let floor = mind.floor_level();
        match alarm.alert {
            Alert::Free => mind.lift_floor(),
            level => mind.raise_floor(level, rules.rate.ticks(alarm.seconds), now),
        }
        if mind.floor_level() != floor {
            self.output.push(Event::AlertFloor { actor, alert: mind.floor_level() });
        }
        if mind.alert() != alert {
            self.output.push(Event::Alert { actor, alert: mind.alert() });
        }
        if let Some(point) = alarm.point.filter(|_| alarm.alert != Alert::Free) {
            self.inbox.add(index, StoredEvidence::new(Sense::Trigger, point, alarm.alert));
        }
    }

    /// Forgets one piece of evidence, or all.
    pub(super) fn forget(
        &mut self,
        actor: ActorId,
        piece: Option<u32>,
        reason: Forgetting,
    ) -> Applied {
        let Context { rules, now, .. } = self.context;
        let index = self.find(actor)?;
        let actors = &mut self.state.actors;
        let profile = actors.body(index).profile(rules);
        let (profile, mind) = profile.zip(actors.mind_mut(index)).ok_or(Rejection::NoMind)?;
        let sound = mind.belief().and_then(|belief| belief.at(now).sound);
        let count = mind.forget(now, |index, _| piece.is_none_or(|piece| piece as usize == index));
        require(count > 0 || piece.is_none(), Rejection::NoEvidence)?;
        if let (Forgetting::Searched, Some(sound)) = (reason, sound) {
            mind.found_empty(sound, &profile.settings.memory, rules.rate, now);
        }
        if piece.is_none() {
            self.state.delayed.cancel(actors, index);
        }
        self.output.forgot(actor, reason, count);
        Ok(())
    }

    pub(super) fn trigger(&mut self, trigger: &Trigger) -> Applied {
        in_bounds([trigger.point])?;
        in_range(trigger.confidence, Scalar::ONE)?;
        in_range(trigger.uncertainty, MAX_LENGTH)?;
        let index = self.find(trigger.actor)?;
        self.state.actors.npc(index).ok_or(Rejection::NoMind)?;
        let evidence = StoredEvidence::new(Sense::Trigger, trigger.point, trigger.alert)
            .with_confidence(trigger.confidence)
            .with_uncertainty(trigger.uncertainty);
        self.inform(index, evidence);
        Ok(())
    }

    pub(super) fn damage(&mut self, &Damage { target, attacker, from }: &Damage) -> Applied {
        self.present_or_removed(target)?;
        in_bounds(from)?;
        // With a point given, the attacker need not still be there: a bullet outlives its shooter.
        let from = match from {
            Some(from) => from,
            None => self.present_or_removed(attacker.unwrap_or(target))?.position,
        };
        self.output.push(Event::Damaged { actor: attacker, target });
        self.note_damage(target);
        self.note_deed(attacker.filter(|&attacker| attacker != target), Giveaway::Violence);
        let actors = &self.state.actors;
        let index = actors.index(target);
        let is_off_guard = index.and_then(|it| actors.hunt(it)).is_some_and(Hunt::is_off_guard);
        if is_off_guard || self.departures.was_off_guard(target) {
            self.output.push(Event::Countered { actor: attacker, target });
        }
        if let Some(index) = index
            && let Some(profile) = actors.body(index).profile(self.context.rules)
            && let Some(alert) = profile.settings.cues.damage
        {
            self.inform(index, StoredEvidence::new(Sense::Damage, from, alert));
        }
        Ok(())
    }

    /// What comes with a stun is the last thing that an NPC takes in.
    fn inform(&mut self, index: usize, evidence: StoredEvidence) {
        match self.departures.is_just_stunned(self.state.actors.body(index)) {
            true => self.inbox.add_before_stun(index, evidence),
            false => self.inbox.add(index, evidence),
        }
    }
}
