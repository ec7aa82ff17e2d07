//! What is seen of allies: their alarm, their fall, their bodies and their empty posts.

use earwitness_core::{Alert, FactionId, Scalar, StanceId};
use earwitness_perception::Sense;
use earwitness_perception::internal::StoredEvidence;

use super::Inputs;
use super::audience::{Audience, Observer, Subject, is_made_out};
use crate::rules::Rulebook;
use crate::senses::Figure;
use crate::state::{Body, EmptyPost, IndexedNpc, Occasion};
use crate::step::are_squad_mates;
use crate::step::context::Context;
use crate::step::incidents::Incidents;
use crate::{Load, Relation};

/// A post with an ally within this many metres of it is not empty.
const AT_POST: Scalar = Scalar::ONE;

fn is_ally(rules: &Rulebook, observer: &Observer<'_>, faction: FactionId) -> bool {
    rules.relation(observer.npc.faction, faction) == Relation::Allied
}

/// What a squad mate has already found, and so reported, only disturbs.
fn weighed(inputs: Inputs<'_>, observer: &Observer<'_>, occasion: Occasion, alert: Alert) -> Alert {
    let Inputs { context: Context { rules, .. }, actors, ledger, .. } = inputs;
    let own = actors.body(observer.npc.body.into());
    let mut finders =
        ledger.marked_for(occasion).filter_map(|id| Some(actors.body(actors.index(id)?)));
    let is_known =
        finders.any(|finder| !finder.is_senseless && are_squad_mates(rules, finder, own));
    if is_known { alert.min(Alert::Disturbed) } else { alert }
}

impl Audience<'_> {
    pub(super) fn show_alarm(&mut self, ally: usize) {
        let Inputs { context: Context { rules, now, .. }, actors, .. } = self.inputs;
        // It may have lost its belief since its alarm was last worked out.
        let Some(cause) = actors.listed_npc(ally).mind.belief() else { return };
        let body = actors.body(ally);
        let figure = Figure::still(body.position, rules.height_of(body.stance)).lit(body.light);
        self.show(Occasion::Alarm(body.id()), &figure, |observer| {
            let level = observer.profile.settings.cues.ally?;
            // One who has a belief of its own learns nothing from another's agitation.
            let is_moved = actors.listed_npc(observer.npc.body.into()).mind.belief().is_none()
                && is_ally(rules, observer, body.faction);
            let alarm = || StoredEvidence::new(Sense::Alarm, body.position, level);
            is_moved.then(|| alarm().as_alarm(cause, now))
        });
    }

    pub(super) fn show_takedown(&mut self, victim: &Body) {
        let rules = self.inputs.context.rules;
        let figure =
            Figure::still(victim.position, rules.height_of(victim.stance)).lit(victim.light);
        self.reveal(
            self.fate_of(victim, Sense::Takedown),
            (victim.position, Scalar::ZERO),
            |observer| {
                let alert = observer.profile.settings.cues.takedown?;
                is_ally(rules, observer, victim.faction)
                    .then(|| (alert, observer.glance_at(&figure)))
            },
        );
    }

    pub(super) fn show_body(&mut self, index: usize, incidents: &Incidents) {
        let inputs @ Inputs { context: Context { rules, .. }, actors, ledger, .. } = self.inputs;
        let body = actors.body(index);
        // On the tick of its fall it is a takedown.
        let is_falling = incidents.fallen.iter().any(|fallen| fallen.id() == body.id());
        let Some(figure) = self.figure_of_body(body).filter(|_| !is_falling) else { return };
        self.reveal(self.fate_of(body, Sense::Body), (body.position, Scalar::ZERO), |observer| {
            let alert = observer.profile.settings.cues.body?;
            let is_news = observer.is_looking()
                && is_ally(rules, observer, body.faction)
                && !ledger.has(Occasion::Body(body.id()), observer.npc.id);
            is_news.then(|| {
                (
                    weighed(inputs, observer, Occasion::Body(body.id()), alert),
                    observer.glance_at(&figure),
                )
            })
        });
    }

    /// `None` unless it lies senseless where it could be seen.
    fn figure_of_body(&self, body: &Body) -> Option<Figure> {
        let lies = body.is_senseless
            && body.hiding_in.is_none()
            && body.can_fall(self.inputs.context.rules);
        self.figure_of(Load::Body(body.id()), body.position, body.light).filter(|_| lies)
    }

    /// Whoever knows what became of an ally is not surprised by its body, or by its post.
    fn fate_of(&self, ally: &Body, sense: Sense) -> Subject {
        let id = ally.id();
        let body = ally.is_senseless.then_some(Occasion::Body(id));
        let post = self.inputs.empty_posts.has(id).then_some(Occasion::EmptyPost(id));
        Subject { sense, ally: Some(id), lamp: None, occasions: [body, post] }
    }

    pub(super) fn show_empty_post(&mut self, EmptyPost { sentry, faction, at, since }: EmptyPost) {
        let inputs @ Inputs { context: Context { rules, now, .. }, actors, ledger, .. } =
            self.inputs;
        let is_stand_in = |npc: &IndexedNpc| {
            !npc.is_senseless
                && npc.position.is_within(AT_POST, at)
                && rules.relation(npc.faction, faction) == Relation::Allied
        };
        if actors.roster().index().near(&mut self.worker.found, at, AT_POST).any(is_stand_in) {
            return;
        }
        let occasion = Occasion::EmptyPost(sentry);
        let occasions = [Some(occasion), None];
        let subject =
            Subject { sense: Sense::EmptyPost, ally: Some(sentry), lamp: None, occasions };
        let figure = Figure::still(at, rules.height_of(StanceId::STANDING));
        let body = actors.index(sentry).and_then(|index| self.figure_of_body(actors.body(index)));
        self.reveal(subject, (at, Scalar::ZERO), |observer| {
            let cues = &observer.profile.settings.cues;
            let alert = cues.empty_post?;
            let is_news = observer.is_looking()
                && now.saturating_sub(since) >= rules.rate.ticks(cues.empty_post_seconds)
                && is_ally(rules, observer, faction)
                && !ledger.has(occasion, observer.npc.id)
                // One who finds the body on this very tick does not wonder where the sentry is.
                && !body.as_ref().is_some_and(|it| cues.body.is_some() && is_made_out(&observer.glance_at(it)));
            is_news.then(|| (weighed(inputs, observer, occasion, alert), observer.glance_at(&figure)))
        });
    }
}
