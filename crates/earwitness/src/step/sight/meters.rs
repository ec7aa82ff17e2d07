//! What the eyes found moves the meters, watcher by watcher, and the meters tell the memories.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Alert, Scalar};
use earwitness_perception::internal::Glance;
use earwitness_perception::{Contact, Sense, Tier};

use super::finding::Finding;
use crate::Event;
use crate::rules::CompiledProfile;
use crate::senses::Sighted;
use crate::state::{Actors, Watch, Watches};
use crate::step::context::Context;
use crate::step::grouped::Grouped;
use crate::step::inbox::{Inbox, Seen, Sighting, SightingKind};
use crate::step::output::Output;

/// Walks the watches and the findings together, since both are in order of watcher and target.
pub(super) fn commit(
    context: Context<'_>,
    actors: &Actors,
    findings: &Grouped<Finding>,
    watches: &mut Watches,
    new_watches: &mut Vec<Watch>,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let mut meters = Meters { context, actors, inbox, output };
    let pair = |[watcher, target]: [usize; 2]| (actors.id(watcher), actors.id(target));
    let nothing = Finding::default();
    let mut found = findings.ranked().peekable();
    let mut latest = 0;
    watches.update(|watch| {
        while let Some((bodies, new)) = found.next_if(|next| pair(next.0) < watch.pair()) {
            new_watches.extend(meters.begin(bodies[0], pair(bodies), new));
        }
        let (watcher, finding) = match found.next_if(|next| pair(next.0) == watch.pair()) {
            Some(([watcher, _], finding)) => (Some(watcher), finding),
            None => (actors.index_from(latest, watch.watcher), &nothing),
        };
        // Only an altered save can have a watch with no watcher.
        let Some(watcher) = watcher else { return false };
        latest = watcher;
        meters.update(watcher, watch, finding)
    });
    for (bodies, new) in found {
        new_watches.extend(meters.begin(bodies[0], pair(bodies), new));
    }
    watches.add(new_watches);
}

struct Meters<'a> {
    context: Context<'a>,
    actors: &'a Actors,
    inbox: &'a mut Inbox,
    output: &'a mut Output,
}

impl Meters<'_> {
    fn begin(
        &mut self,
        body: usize,
        (watcher, target): (ActorId, ActorId),
        finding: &Finding,
    ) -> Option<Watch> {
        let mut watch = Watch { watcher, target, ..Watch::default() };
        self.update(body, &mut watch, finding).then_some(watch)
    }

    /// Moves one meter, and says whether anything is left of the watch.
    #[inline(always)]
    fn update(&mut self, watcher: usize, watch: &mut Watch, finding: &Finding) -> bool {
        let Some(profile) = self.actors.roster().profile(watcher, self.context.rules) else {
            return false;
        };
        let before = watch.awareness.tier;
        let is_in_view = finding.shown > Scalar::ZERO;
        let has_looked = is_in_view || profile.looks(watch.watcher, self.context.now);
        if profile.settings.sight.is_none() {
            watch.awareness = Default::default();
        } else if is_in_view {
            self.fill(watcher, profile, watch, finding);
        } else if has_looked {
            profile.meter_steps.apply(&mut watch.awareness, None);
        }
        let tier = watch.awareness.tier;
        if tier != before
            && let Some(event) = sight_event(watch, before)
        {
            self.output.push(event);
        }

        if finding.is_near || has_looked || tier == Tier::Unseen {
            // What is ignored in a counter window is news again when the window closes.
            let seen = observe(profile, watch, finding)
                .filter(|_| !self.actors.is_ignoring(watcher, profile));
            let lost = (watch.contact != Contact::None).then_some(SightingKind::Lost(watch.target));
            if let Some(kind) = seen.map(SightingKind::Seen).or(lost) {
                self.inbox.sightings.push(Sighting { watcher: watcher as u16, kind });
            }
            watch.contact = seen.map_or(Contact::None, |seen| seen.contact);
            watch.alert = seen.map_or(Alert::Free, |seen| seen.alert);
        }
        finding.is_near || watch.awareness.meter > Scalar::ZERO
    }

    #[inline(always)]
    fn fill(
        &self,
        watcher: usize,
        profile: &CompiledProfile,
        watch: &mut Watch,
        finding: &Finding,
    ) {
        let is_full = watch.awareness.tier >= Tier::Spotted && watch.awareness.meter == Scalar::ONE;
        // Most looks are at a target that is already spotted, and need no factors.
        let is_seen = (is_full && finding.is_plain) || {
            let glance = self.glance(watcher, profile, finding);
            let alert = || self.actors.listed_npc(watcher).mind.alert();
            profile.meter_steps_when(alert).apply(&mut watch.awareness, glance);
            glance.is_some()
        };
        if is_seen {
            watch.last_seen = self.inbox.targets[usize::from(finding.target)].appearance.position;
        }
    }

    /// Works out the factors of a view.
    fn glance(
        &self,
        watcher: usize,
        profile: &CompiledProfile,
        finding: &Finding,
    ) -> Option<Glance> {
        let npc = self.actors.roster().index().npc(watcher);
        let target = &self.inbox.targets[usize::from(finding.target)];
        let sighted = Sighted::through(finding.shown, target.appearance);
        Glance::of(&profile.watcher(npc.position, npc.facing())?.visibility(&sighted.appearance))
    }
}

/// The evidence that a target gives on this tick.
#[inline]
fn observe(profile: &CompiledProfile, watch: &Watch, finding: &Finding) -> Option<Seen> {
    let settings = &profile.settings;
    let tier = watch.awareness.tier;
    let by_sight = settings.sight.as_ref().map_or(Alert::Free, |sight| sight.level(tier));
    let by_touch =
        settings.proximity.filter(|_| finding.is_near).map_or(Alert::Free, |near| near.alert);
    let (sense, contact, confidence) = match tier {
        Tier::Unseen | Tier::Glimpsed if finding.is_near => {
            (Sense::Proximity, Contact::Full, Scalar::ONE)
        }
        Tier::Unseen => return None,
        Tier::Glimpsed => (Sense::Sight, Contact::Partial, watch.awareness.meter),
        _ => (Sense::Sight, Contact::Full, Scalar::ONE),
    };
    let alert = by_sight.max(by_touch);
    let is_news = contact > watch.contact || alert > watch.alert;
    Some(Seen { target: finding.target, sense, contact, alert, confidence, is_news })
}

fn sight_event(watch: &Watch, before: Tier) -> Option<Event> {
    let &Watch { watcher: actor, target, last_seen: point, .. } = watch;
    match (before >= Tier::Spotted, watch.awareness.tier) {
        (true, Tier::Unseen) => Some(Event::LostSight { actor, target, point }),
        (false, Tier::Spotted | Tier::Instant) => Some(Event::Spotted { actor, target, point }),
        (false, Tier::Glimpsed) => Some(Event::Glimpsed { actor, target, point }),
        _ => None,
    }
}
