//! What the eyes found moves the meters, watcher by watcher, and the meters tell the memories.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Alert, Scalar};
use earwitness_perception::internal::Glance;
use earwitness_perception::{Contact, Sense, Tier};

use super::Worker;
use super::finding::Finding;
use crate::limits::MAX_METERS;
use crate::rules::CompiledProfile;
use crate::senses::Sighted;
use crate::state::{Actors, Watch, Watches};
use crate::step::buffer::Buffer;
use crate::step::context::Context;
use crate::step::grouped::ForNpc;
use crate::step::inbox::{Inbox, Seen, Sighting, Target};
use crate::step::output::Output;
use crate::step::sharing::{Slot, slots};
use crate::{Event, Rejection, Subscription};

/// About the nanoseconds that it takes to move a meter.
const METER_COST: u64 = 40;

/// How many findings ahead a watcher is brought into the cache.
const LOOK_AHEAD: usize = 8;

/// What one job's meters have done.
#[derive(Debug, Default)]
pub(super) struct Moves {
    sightings: Buffer<Sighting>,
    begun: Buffer<Watch>,
    /// Indices into all the watches.
    ended: Buffer<usize>,
    output: Output,
}

impl Moves {
    fn begin(&mut self, subscription: Subscription) {
        self.sightings.clear();
        self.begun.clear();
        self.ended.clear();
        self.output.begin(subscription);
    }
}

/// Moves every meter. The findings are in order of watcher and target, as the watches are.
pub(super) fn run(
    context: Context<'_>,
    actors: &Actors,
    mut findings: &[Finding],
    watches: &mut Watches,
    workers: &mut Vec<Slot<Worker>>,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let jobs = context.crew.jobs_for(|| watches.len().max(findings.len()) as u64 * METER_COST);
    slots(workers, jobs);
    // Even those with no job, which then give back what a busier tick took.
    workers.iter_mut().for_each(|slot| slot.worker.moves.begin(context.subscription));
    if watches.is_empty() && findings.is_empty() {
        return;
    }
    let slots = &mut workers[..jobs];
    let can_begin = watches.len() < MAX_METERS;
    let targets = &inbox.targets[..];
    inbox.sightings.fill_in_order(|sightings| {
        // The first job writes straight to the inbox.
        core::mem::swap(sightings, &mut slots[0].worker.moves.sightings);
        let mut rest = watches.meters_mut();
        let mut first = 0;
        let shares = slots.iter_mut().zip((0..jobs).rev()).map(|(slot, later)| {
            let [watches, found] = share_of(actors, rest, findings, later);
            let own = rest.split_off_mut(..watches).zip(findings.split_off(..found));
            first += watches;
            (&mut slot.worker.moves, first - watches, own.expect("a share is a part"))
        });
        context.crew.run(shares, |(moves, first, (watches, findings))| {
            Meters { context, actors, targets, can_begin, moves }
                .move_all(first, watches, findings);
        });
        core::mem::swap(sightings, &mut slots[0].worker.moves.sightings);
        slots[1..]
            .iter()
            .for_each(|slot| sightings.extend_from_slice(&slot.worker.moves.sightings));
    });

    slots.iter().for_each(|slot| output.append(&slot.worker.moves.output));
    let (Slot { worker: Worker { moves: all, .. }, .. }, others) =
        slots.split_first_mut().expect("there is a job");
    for moves in others.iter().map(|slot| &slot.worker.moves) {
        all.begun.extend_from_slice(&moves.begun);
        all.ended.extend_from_slice(&moves.ended);
    }
    watches.replace(&all.ended, &all.begun);
}

/// How many of the watches and the findings to take, with `later` jobs to share the rest.
fn share_of(actors: &Actors, watches: &[Watch], findings: &[Finding], later: usize) -> [usize; 2] {
    let watcher_of = |finding: &Finding| actors.id(finding.npc());
    let next = match watches.len() > findings.len() {
        true => watches.get(watches.len().div_ceil(later + 1)).map(|watch| watch.watcher),
        false => findings.get(findings.len().div_ceil(later + 1)).map(watcher_of),
    };
    next.map_or([watches.len(), findings.len()], |next| {
        let found = findings.partition_point(|finding| watcher_of(finding) < next);
        [watches.partition_point(|watch| watch.watcher < next), found]
    })
}

struct Meters<'a> {
    context: Context<'a>,
    actors: &'a Actors,
    targets: &'a [Target],
    can_begin: bool,
    moves: &'a mut Moves,
}

impl Meters<'_> {
    /// Walks some watches and their findings together. `first` is the index of the first watch.
    fn move_all(&mut self, first: usize, watches: &mut [Watch], mut findings: &[Finding]) {
        let actors = self.actors;
        let pair = |finding: &Finding| finding.bodies.map(|body| actors.id(body.into())).into();
        let nothing = Finding::default();
        let mut latest = 0;
        for (index, watch) in (first..).zip(watches) {
            // The factors of a view need the watcher, which is a cache miss away.
            if let Some(later) = findings.get(LOOK_AHEAD) {
                actors.roster().index().prefetch_npc(later.npc());
            }
            let mut own = None;
            while let Some((next, rest)) = findings.split_first() {
                let found: (ActorId, ActorId) = pair(next);
                if found == watch.pair() {
                    own = Some(next);
                    findings = rest;
                    break;
                } else if found > watch.pair() {
                    break;
                }
                self.begin(found, next);
                findings = rest;
            }
            // Only an altered save can have a watch with no watcher.
            let watcher =
                own.map(Finding::npc).or_else(|| actors.index_from(latest, watch.watcher));
            latest = watcher.unwrap_or(latest);
            if watcher.is_none() || !self.update(latest, watch, own.unwrap_or(&nothing)) {
                self.moves.ended.push(index);
            }
        }
        findings.iter().for_each(|finding| self.begin(pair(finding), finding));
    }

    fn begin(&mut self, (watcher, target): (ActorId, ActorId), finding: &Finding) {
        let mut watch = Watch { watcher, target, ..Watch::default() };
        if !self.can_begin {
            self.moves.output.reject(Rejection::SightLimit, Some(watcher));
        } else if self.update(finding.npc(), &mut watch, finding) {
            self.moves.begun.push(watch);
        }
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
            self.moves.output.push(event);
        }

        if finding.is_near || has_looked || tier == Tier::Unseen {
            // What is ignored in a counter window is news again when the window closes.
            let seen = observe(watcher as u16, profile, watch, finding)
                .filter(|_| !self.actors.is_ignoring(watcher, profile));
            if let Some(seen) = seen {
                self.moves.sightings.push(Sighting::Seen(seen));
            } else if watch.contact != Contact::None {
                self.moves
                    .sightings
                    .push(Sighting::Lost { watcher: watcher as u16, target: watch.target });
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
            watch.last_seen = self.targets[usize::from(finding.target)].appearance.position;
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
        let target = &self.targets[usize::from(finding.target)];
        let sighted = Sighted::through(finding.shown, target.appearance);
        Glance::of(&profile.watcher(npc.position, npc.facing())?.visibility(&sighted.appearance))
    }
}

/// The evidence that a target gives on this tick.
#[inline]
fn observe(
    watcher: u16,
    profile: &CompiledProfile,
    watch: &Watch,
    finding: &Finding,
) -> Option<Seen> {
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
    Some(Seen { watcher, target: finding.target, sense, contact, alert, confidence, is_news })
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
