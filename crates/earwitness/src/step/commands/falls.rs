//! Actors being struck down, and the posts that they leave empty.

use earwitness_core::{ActorId, Scalar};

use super::Applier;
use super::checks::Applied;
use crate::state::{EmptyPost, Occasion};
use crate::step::context::Context;

/// An actor that is removed within this many seconds of taking damage has been struck down.
const DYING_SECONDS: Scalar = Scalar::from_int(10);
/// After this many seconds, nobody expects a sentry at its post any more.
const MISSED_SECONDS: Scalar = Scalar::from_int(600);

impl Applier<'_> {
    pub(super) fn set_senses(&mut self, actor: ActorId, on: bool) -> Applied {
        let index = self.find(actor)?;
        self.departures.note_senses(self.state.actors.body(index));
        match on {
            true => self.state.ledger.close(Occasion::Body(actor)),
            false => self.leave_post(index),
        }
        self.change_body(actor, |body| body.is_senseless = !on)
    }

    /// Call before an actor is removed or loses its senses.
    pub(super) fn leave_post(&mut self, index: usize) {
        let Context { rules, now, .. } = self.context;
        let actors = &self.state.actors;
        let body = actors.body(index);
        if rules.has_empty_post_cue
            && !body.is_senseless
            && !self.departures.is_new(body.id())
            && body.profile(rules).is_some_and(|profile| profile.settings.cues.keeps_post)
            && let Some(at) = actors.npc(index).and_then(|npc| actors.sentry_post(npc))
        {
            let post = EmptyPost { sentry: body.id(), faction: body.faction, at, since: now };
            if let Err(reason) = self.state.empty_posts.add(post) {
                self.output.reject(reason, Some(post.sentry));
            }
        }
    }

    pub(super) fn note_damage(&mut self, target: ActorId) {
        let Context { rules, now, .. } = self.context;
        if rules.has_takedown_cue && self.change_body(target, |it| it.hurt_at = Some(now)).is_err()
        {
            self.departures.note_last_blow(target, now);
        }
    }

    /// Call after the last command, since a blow applies later than the fall that it causes.
    pub(super) fn note_falls(&mut self) {
        let Context { rules, now, .. } = self.context;
        let actors = &self.state.actors;
        let present = |actor| actors.index(actor).map(|index| actors.body(index));
        self.state.empty_posts.end(&mut self.state.ledger, |post| {
            now.saturating_sub(post.since) > rules.rate.ticks(MISSED_SECONDS)
                || present(post.sentry).is_some_and(|sentry| !sentry.is_senseless)
        });
        if !rules.has_takedown_cue {
            return;
        }
        let is_recent = |tick| now.saturating_sub(tick) <= rules.rate.ticks(DYING_SECONDS);
        let stunned = self.departures.had_senses().filter_map(present).filter(|it| it.is_senseless);
        let killed = self.departures.all_removed().iter();
        let killed = killed.filter(|it| !it.is_senseless && it.hurt_at.is_some_and(is_recent));
        let stunned = stunned.filter(|body| !self.departures.is_new(body.id()));
        let fallen =
            stunned.chain(killed).filter(|it| it.can_fall(rules) && it.hiding_in.is_none());
        self.inbox.incidents.fallen.extend(fallen);
    }
}
