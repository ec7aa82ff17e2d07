//! One NPC takes in its evidence.

use alloc::vec::Vec;

use earwitness_core::{ActorId, SoundId, Tick, Vec3};
use earwitness_perception::internal::{Chooser, StoredEvidence};
use earwitness_perception::{Filing, Forgetting, Sense};

use crate::rules::CompiledProfile;
use crate::state::{DelayedEvidence, Npc};
use crate::step::context::Context;
use crate::step::hunting::AwakeHunter;
use crate::step::inbox::{EvidenceRef, Inbox, RefKind, Seen, Sighting};
use crate::step::output::Output;
use crate::{Event, EventKind, MemoryVerdict, Rejection, Verdict};

/// What visits mean for the rest of the world. Each list is in order of body.
#[derive(Debug, Default)]
pub(super) struct Effects {
    pub(super) reports: Vec<(usize, DelayedEvidence)>,
    pub(super) cries: Vec<(usize, SoundId)>,
    /// Those who are no longer alarmed.
    pub(super) calmed: Vec<ActorId>,
    /// Those who remember a target, and would forget a friend.
    pub(super) with_targets: Vec<u16>,
    pub(super) hunters: Vec<AwakeHunter>,
}

impl Effects {
    /// Takes on those of later visits.
    pub(super) fn append(
        &mut self,
        Self { reports, cries, calmed, with_targets, hunters }: &mut Self,
    ) {
        self.reports.append(reports);
        self.cries.append(cries);
        self.calmed.append(calmed);
        self.with_targets.append(with_targets);
        self.hunters.append(hunters);
    }
}

pub(super) struct Visit<'a> {
    pub(super) context: Context<'a>,
    pub(super) inbox: &'a Inbox,
    /// Its body's.
    pub(super) index: usize,
    pub(super) profile: &'a CompiledProfile,
    pub(super) is_senseless: bool,
    /// Whether it takes nothing in.
    pub(super) is_ignoring: bool,
    /// Whether it would take nothing in even with its senses.
    pub(super) is_off_guard: bool,
    pub(super) room_for_reports: u32,
    pub(super) chooser: Chooser,
    /// Whether a hunter should take notice.
    pub(super) has_news: bool,
    pub(super) hurt_from: Option<Vec3>,
    /// No later than its mind's next change.
    pub(super) timer: Tick,
    pub(super) npc: &'a mut Npc,
    pub(super) effects: &'a mut Effects,
    pub(super) output: &'a mut Output,
}

impl Visit<'_> {
    /// Returns a tick no later than the mind's next change.
    #[inline(always)]
    pub(super) fn run(mut self, seen: &[Sighting], told: &[EvidenceRef]) -> Tick {
        let actor = self.npc.id();
        let before = self.npc.mind.alert();
        let floor_before = self.npc.mind.floor_level();
        let is_informed = seen.len() + told.len() > 0;
        if is_informed {
            self.output.informed.push(actor);
        }
        // Sight comes first, so that a sound meets the target where it is now.
        for sighting in seen {
            match sighting {
                Sighting::Seen(seen) => self.see(seen),
                Sighting::Lost { target, .. } => self.lose(*target),
            }
        }
        for &EvidenceRef { kind, index, .. } in told {
            // Apart, so that what a plain noise lacks is known when it is compiled.
            match kind {
                RefKind::Heard => self.register(self.inbox.heard(index).stored(), None, true),
                RefKind::Stored => {
                    let (evidence, informant) = self.inbox.stored(index);
                    self.register(evidence, informant, true);
                }
                RefKind::BeforeStun => self.register_before_stun(index),
            }
        }

        self.age(is_informed);
        let floor = self.npc.mind.floor_level();
        if floor != floor_before {
            self.output.push(Event::AlertFloor { actor, alert: floor });
        }
        let alert = self.npc.mind.alert();
        if alert != before {
            self.output.push(Event::Alert { actor, alert });
        }
        if self.profile.settings.hunter.is_some() {
            let Self { index, has_news, hurt_from, .. } = self;
            self.effects.hunters.push(AwakeHunter { index, has_news, hurt_from });
        }
        if self.profile.settings.memory.forgets_friends
            && self.npc.mind.pieces().iter().any(|piece| piece.label().is_some())
        {
            self.effects.with_targets.push(self.index as u16);
            // Seeing a friend is no evidence, so nothing else would wake it to look.
            self.timer = self.timer.min(self.context.now + 1);
        }
        self.update_alarm();
        self.timer
    }

    #[inline(always)]
    fn see(&mut self, seen: &Seen) {
        let Self { inbox, profile, context: Context { rules, now, .. }, .. } = *self;
        // Made afresh for each use, so that the quick way keeps it in registers.
        let look = || inbox.evidence_of_sight(seen).lasting(now, profile.expiry_ticks);
        if seen.is_news || self.is_ignoring || !self.npc.mind.follow(&look(), now) {
            return self.register(look(), None, seen.is_news);
        }
        self.npc.mind.stay_on_edge(seen.alert, &profile.settings.memory, rules.rate, now);
        self.timer = self.timer.min(look().expires());
        if profile.settings.squad.is_some() {
            self.report(&look(), None, false);
        }
    }

    #[cold]
    fn register_before_stun(&mut self, index: u32) {
        let is_ignoring = core::mem::replace(&mut self.is_ignoring, self.is_off_guard);
        self.register(self.inbox.stored(index).0, None, true);
        self.is_ignoring = is_ignoring;
    }

    fn lose(&mut self, target: ActorId) {
        let memory = &self.profile.settings.memory;
        let now = self.context.now;
        if let Some(last_seen) = self.npc.mind.lose_contact(self.chooser, target, memory, now) {
            self.report(&last_seen, None, true);
        }
    }

    #[inline(always)]
    fn register(&mut self, new: StoredEvidence, informant: Option<ActorId>, is_news: bool) {
        let Context { rules, now, tracing, .. } = self.context;
        let actor = self.npc.id();
        let second_hand = new.hops() > 0;
        // Hearsay keeps the expiry that it came with.
        let new = if second_hand { new } else { new.lasting(now, self.profile.expiry_ticks) };
        let is_ignored = self.is_ignoring || new.is_expired(now);
        let memory = &self.profile.settings.memory;
        let mind = &mut self.npc.mind;
        let filed =
            (!is_ignored).then(|| mind.register_for(self.chooser, &new, memory, rules.rate, now));
        if is_news && tracing.covers(actor) {
            let filing = filed.map(|filed| filed.filing);
            let alert = filed.map_or(new.alert(), |filed| filed.alert);
            let verdict = MemoryVerdict { actor, evidence: new.at(now), filing, alert };
            self.output.verdicts.push(Verdict::Memory(verdict));
        }
        let Some(filed) = filed else { return };
        self.timer = self.timer.min(new.expires());

        if new.sense() == Sense::Damage && !second_hand {
            self.hurt_from = Some(new.point_at(now));
        }

        let filing = filed.filing;
        let is_kept = !matches!(filing, Filing::Known | Filing::Dropped);
        // An echo of what it knows is no event. Nor is a further look, unless the memory was empty.
        let is_event = if is_news { is_kept || !second_hand } else { filing == Filing::Believed };
        if is_event {
            self.output.push_with(EventKind::Registered, || Event::Registered {
                actor,
                sense: new.sense(),
                point: new.point_at(now),
                confidence: filed.confidence,
                alert: filed.alert,
                filing,
                second_hand,
            });
        }
        let displaced = usize::from(filed.displaced && (is_event || is_kept));
        self.output.forgot(actor, Forgetting::Displaced, displaced);
        // What habituation has made light of is not worth reporting.
        if is_kept && filed.alert >= new.alert() {
            self.report(&new, informant, false);
        }
        self.has_news |= is_event && filing != Filing::Known;
    }

    /// Lets evidence expire and the level fall, if either can be due.
    #[inline(always)]
    fn age(&mut self, is_informed: bool) {
        let Context { rules, now, .. } = self.context;
        if self.timer <= now {
            let memory = &self.profile.settings.memory;
            self.output.forgot(self.npc.id(), Forgetting::Expired, self.npc.mind.expire(now));
            self.npc.mind.calm_down(memory, rules.rate, now);
            self.timer = self.npc.mind.next_change(memory, rules.rate).unwrap_or(Tick::MAX);
        } else if is_informed {
            let lifts = self.npc.mind.floor().map_or(Tick::MAX, |(_, until)| until);
            self.timer = self.timer.min(now + self.profile.calm_down_ticks).min(lifts);
        }
    }

    /// Begins a report or passes on an `informant`'s, if the evidence is worth it and has hops left.
    /// Unless it is urgent or at a higher level, there is one a second at most.
    #[inline(always)]
    fn report(&mut self, evidence: &StoredEvidence, informant: Option<ActorId>, is_urgent: bool) {
        let Some(squad) = &self.profile.settings.squad else { return };
        let Context { rules, now, .. } = self.context;
        let npc = &mut *self.npc;
        let is_worth_it = evidence.alert() >= squad.report_from && evidence.sense() != Sense::Alarm;
        let is_time = is_urgent || now >= npc.next_report || evidence.alert() > npc.reported;
        if !is_worth_it || !is_time || evidence.hops() >= squad.hops {
            return;
        }
        npc.next_report = now + rules.rate.per_second();
        npc.reported = evidence.alert();
        if self.room_for_reports == 0 {
            return self.output.reject(Rejection::WaitingLimit, Some(npc.id()));
        }
        self.room_for_reports -= 1;
        let report = DelayedEvidence {
            actor: npc.id(),
            informant: informant.or(Some(npc.id())),
            sent: now,
            delay: rules.rate.ticks(squad.delay_seconds).max(1),
            evidence: evidence.reported(),
        };
        self.effects.reports.push((self.index, report));
    }

    /// Only first-hand evidence alarms, so an alarm spreads one step and no further.
    #[inline(always)]
    fn update_alarm(&mut self) {
        let cues = &self.profile.settings.cues;
        let is_alarming =
            |belief: &StoredEvidence| belief.hops() == 0 && belief.alert() >= cues.alarmed_from;
        let is_alarmed = !self.is_senseless && self.npc.mind.belief().is_some_and(is_alarming);
        let was_alarmed = core::mem::replace(&mut self.npc.is_alarmed, is_alarmed);
        if is_alarmed && !was_alarmed {
            self.effects.cries.extend(cues.cry.map(|sound| (self.index, sound)));
        } else if was_alarmed && !is_alarmed {
            self.effects.calmed.push(self.npc.id());
        }
    }
}
