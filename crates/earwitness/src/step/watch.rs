//! Phase 3, continued: what the eyes found moves the meters, watcher by watcher.

use alloc::vec::Vec;
use core::mem::take;

use earwitness_core::{ActorId, Alert, Scalar};
use earwitness_perception::{Contact, Glance, Sense, Tier, Trace};

use super::Step;
use super::look::{Eyes, Finding, Target};
use crate::Event;
use crate::rules::Kind;
use crate::state::Watch;
use crate::table::merge;

/// What is found of a target that is neither in view nor near.
const NOTHING: Finding =
    Finding { visible: Scalar::ZERO, is_plain: false, is_near: false, target: 0 };

/// A word from an NPC's eyes to its memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub(super) watcher: u16,
    pub(super) report: Report,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Report {
    Seen(Seen),
    Lost(ActorId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    target: u16,
    sense: Sense,
    contact: Contact,
    alert: Alert,
    confidence: Scalar,
    /// False for one more look at a target that was already in view.
    pub(super) is_news: bool,
}

impl Eyes {
    #[inline(always)]
    pub(super) fn evidence(&self, seen: &Seen) -> Trace {
        let target = &self.targets[usize::from(seen.target)];
        Trace::new(seen.sense, target.appearance.position, seen.alert)
            .with_confidence(seen.confidence)
            .of_target(target.id, target.heading, seen.contact)
    }
}

impl Step<'_, '_> {
    /// Walks the watches and the findings together, since both are in order of watcher and target.
    pub(super) fn update_watches(&mut self, eyes: &mut Eyes) {
        let Eyes { findings, new_watches, targets, sightings, .. } = eyes;
        let mut watches = take(&mut self.state.watches);
        let (mut found, mut latest) = (findings.ranked().peekable(), 0);
        watches.retain_mut(|watch| {
            while let Some((bodies, new)) = found.next_if(|next| self.pair(next.0) < watch.pair()) {
                new_watches.extend(self.begin_watch(bodies, new, targets, sightings));
            }
            let (watcher, finding) = match found.next_if(|next| self.pair(next.0) == watch.pair()) {
                Some(([watcher, _], finding)) => (Some(watcher), finding),
                None => (self.state.actors.index_from(latest, watch.watcher), &NOTHING),
            };
            let Some(watcher) = watcher else { return false };
            latest = watcher;
            self.update_watch(watcher, watch, finding, targets, sightings)
        });
        for (bodies, new) in found {
            new_watches.extend(self.begin_watch(bodies, new, targets, sightings));
        }
        merge(&mut watches, new_watches, Watch::pair);
        self.state.watches = watches;
    }

    #[inline]
    fn pair(&self, [watcher, target]: [usize; 2]) -> (ActorId, ActorId) {
        (self.state.actors.id(watcher), self.state.actors.id(target))
    }

    fn begin_watch(
        &mut self,
        bodies: [usize; 2],
        finding: &Finding,
        targets: &[Target],
        sightings: &mut Vec<Sighting>,
    ) -> Option<Watch> {
        let (watcher, target) = self.pair(bodies);
        let mut watch = Watch { watcher, target, ..Watch::default() };
        self.update_watch(bodies[0], &mut watch, finding, targets, sightings).then_some(watch)
    }

    /// Moves one meter, and says whether anything is left of the watch.
    #[inline(always)]
    fn update_watch(
        &mut self,
        watcher: usize,
        watch: &mut Watch,
        finding: &Finding,
        targets: &[Target],
        sightings: &mut Vec<Sighting>,
    ) -> bool {
        let Some(npc) = self.scratch.roster.seats[watcher].npc else { return false };
        let (kind, before) = (&self.rules.kinds[usize::from(npc.kind)], watch.awareness.tier);
        let is_in_view = finding.visible > Scalar::ZERO;
        let has_looked = is_in_view || kind.looks(watch.watcher, self.now);
        if kind.profile.sight.is_none() {
            watch.awareness = Default::default();
        } else if is_in_view {
            self.fill_meter(watcher, kind, watch, finding, &targets[usize::from(finding.target)]);
        } else if has_looked {
            watch.awareness.look(None, kind.meter_steps);
        }
        let tier = watch.awareness.tier;
        if tier != before {
            self.output.events.extend(sight_event(watch, before));
        }

        if finding.is_near || has_looked || tier == Tier::Unseen {
            // What is ignored in a counter window is news again when the window closes.
            let seen = observe(kind, watch, finding).filter(|_| !self.is_ignoring(watcher, kind));
            let lost = (watch.contact != Contact::None).then_some(Report::Lost(watch.target));
            if let Some(report) = seen.map(Report::Seen).or(lost) {
                self.scratch.roster.awake.set(watcher, true);
                sightings.push(Sighting { watcher: watcher as u16, report });
            }
            (watch.contact, watch.alert) =
                seen.map(|seen| (seen.contact, seen.alert)).unwrap_or_default();
        }
        finding.is_near || watch.awareness.meter > Scalar::ZERO
    }

    #[inline(always)]
    fn fill_meter(
        &mut self,
        watcher: usize,
        kind: &Kind,
        watch: &mut Watch,
        finding: &Finding,
        target: &Target,
    ) {
        let is_full = watch.awareness.tier >= Tier::Spotted && watch.awareness.meter == Scalar::ONE;
        // Most looks are at a target that is already spotted, and need no factors.
        let is_seen = (is_full && finding.is_plain) || {
            let glance = self.glance(watcher, kind, target, finding.visible);
            watch.awareness.look(glance, kind.meter_steps);
            glance.is_some()
        };
        if is_seen {
            watch.last_seen = target.appearance.position;
        }
    }

    /// Works out the factors of a view.
    fn glance(
        &mut self,
        watcher: usize,
        kind: &Kind,
        target: &Target,
        visible: Scalar,
    ) -> Option<Glance> {
        let sentry =
            self.scratch.roster.index(&self.state.actors.bodies, self.rules).sentry(watcher);
        let eye = kind.eye?.placed(sentry.position, sentry.facing());
        kind.profile.sight.as_ref()?.visibility(&eye, &target.appearance_through(visible)).glance()
    }
}

/// The evidence that a target gives on this tick.
#[inline]
fn observe(kind: &Kind, watch: &Watch, finding: &Finding) -> Option<Seen> {
    let (tier, is_near) = (watch.awareness.tier, finding.is_near);
    let by_sight = kind.profile.sight.as_ref().map_or(Alert::Free, |sight| sight.level(tier));
    let by_touch =
        kind.profile.proximity.filter(|_| is_near).map_or(Alert::Free, |near| near.alert);
    let (sense, contact, confidence) = match tier {
        Tier::Unseen | Tier::Glimpsed if is_near => (Sense::Proximity, Contact::Full, Scalar::ONE),
        Tier::Unseen => return None,
        Tier::Glimpsed => (Sense::Sight, Contact::Partial, watch.awareness.meter),
        _ => (Sense::Sight, Contact::Full, Scalar::ONE),
    };
    let alert = by_sight.max(by_touch);
    let is_news = contact > watch.contact || alert > watch.alert;
    Some(Seen { target: finding.target, sense, contact, alert, confidence, is_news })
}

fn sight_event(watch: &Watch, before: Tier) -> Option<Event> {
    let (actor, target, point) = (watch.watcher, watch.target, watch.last_seen);
    match (before >= Tier::Spotted, watch.awareness.tier) {
        (true, Tier::Unseen) => Some(Event::LostSight { actor, target, point }),
        (false, Tier::Spotted | Tier::Instant) => Some(Event::Spotted { actor, target, point }),
        (false, Tier::Glimpsed) => Some(Event::Glimpsed { actor, target, point }),
        _ => None,
    }
}
