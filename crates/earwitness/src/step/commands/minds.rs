//! What the game puts into a mind, or takes out.

use earwitness_behaviour::internal::Hunt;
use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{ActorId, Alert, PatrolId, Scalar};
use earwitness_perception::internal::StoredEvidence;
use earwitness_perception::{Forgetting, Sense};

use super::Applier;
use super::checks::{Applied, in_bounds, in_range};
use crate::require::require;
use crate::state::Body;
use crate::step::context::Context;
use crate::{Damage, Event, Rejection, Trigger};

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
        if mind.alert() != alert {
            self.output.push(Event::Alert { actor, alert });
        }
        mind.set_alert(alert, self.context.now);
        Ok(())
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
        self.inbox.add(index, evidence);
        Ok(())
    }

    pub(super) fn damage(&mut self, &Damage { target, attacker, from }: &Damage) -> Applied {
        let index = self.find(target)?;
        in_bounds(from)?;
        let actors = &self.state.actors;
        // With a point given, the attacker need not still be there: a bullet outlives its shooter.
        let from = match from {
            Some(from) => from,
            None => actors.body(self.find(attacker.unwrap_or(target))?).position,
        };
        self.output.push(Event::Damaged { actor: attacker, target });
        if actors.hunt(index).is_some_and(Hunt::is_off_guard) {
            self.output.push(Event::Countered { actor: attacker, target });
        }
        let profile = actors.body(index).profile(self.context.rules);
        if let Some(alert) = profile.and_then(|profile| profile.settings.cues.damage) {
            self.inbox.add(index, StoredEvidence::new(Sense::Damage, from, alert));
        }
        Ok(())
    }
}
