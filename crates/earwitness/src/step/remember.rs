//! Phase 4: evidence enters memory, and old evidence expires.

use core::iter::from_fn;
use core::mem::take;

use earwitness_behaviour::Hunt;
use earwitness_core::{ActorId, Tick};
use earwitness_perception::{Filing, Forgetting, MAX_EVIDENCE, Trace};

use super::inbox::{Inbox, Letter};
use super::look::Eyes;
use super::watch::{Report, Seen, Sighting};
use super::{Output, Step};
use crate::limits::MAX_WAITING;
use crate::roster::Seat;
use crate::rules::Kind;
use crate::waiting::Parcel;
use crate::{Event, MemoryVerdict, Rejection, Verdict};

/// How many NPCs are fetched into the cache together.
const BATCH: usize = 16;

/// One NPC's memory phase, as it goes.
struct Visit<'a> {
    index: usize,
    /// Where its mind is kept.
    slot: usize,
    kind: &'a Kind,
    is_ignoring: bool,
    /// Whether a hunter should take notice.
    has_news: bool,
    /// No later than its mind's next change.
    timer: Tick,
}

impl Output {
    #[inline]
    pub(super) fn forgot(&mut self, actor: ActorId, reason: Forgetting, pieces: usize) {
        for _ in 0..pieces {
            self.tell(|| Event::Forgot { actor, reason });
            self.stirred.push(actor);
        }
    }
}

impl Step<'_, '_> {
    /// Evidence for this tick's memory phase.
    #[inline]
    pub(super) fn deliver(&mut self, npc: usize, trace: Trace) {
        self.deliver_from(npc, trace, None);
    }

    /// The same, with the NPC that began it if it is a report.
    #[inline]
    pub(super) fn deliver_from(&mut self, npc: usize, trace: Trace, informant: Option<ActorId>) {
        self.scratch.roster.awake.set(npc, true);
        self.scratch.inbox.add_trace(npc, trace, informant);
    }

    /// The same, for evidence that is all in the `heard` event with this index.
    #[inline]
    pub(super) fn deliver_heard(&mut self, npc: usize, event: usize) {
        self.scratch.roster.awake.set(npc, true);
        self.scratch.inbox.add_heard(npc, event);
    }

    /// Evidence for the memory phase `delay` ticks from now.
    #[inline]
    pub(super) fn send(&mut self, index: usize, trace: Trace, delay: Tick) {
        if delay == 0 { self.deliver(index, trace) } else { self.post(index, trace, delay, None) }
    }

    pub(super) fn post(
        &mut self,
        index: usize,
        trace: Trace,
        delay: Tick,
        informant: Option<ActorId>,
    ) {
        let Some(npc) = self.state.actors.npc_mut(index) else { return };
        if npc.waiting >= MAX_WAITING {
            return self.output.reject(Rejection::WaitingLimit, Some(npc.id));
        }
        npc.waiting += 1;
        self.state.waiting.push(Parcel { actor: npc.id, informant, sent: self.now, delay, trace });
    }

    pub(super) fn cancel_waiting(&mut self, index: usize) {
        if let Some(npc) = self.state.actors.npc_mut(index).filter(|npc| npc.waiting > 0) {
            npc.waiting = 0;
            self.state.waiting.cancel(npc.id);
        }
    }

    /// Whether an NPC is in a counter window in which it takes nothing in.
    #[inline]
    pub(super) fn is_ignoring(&self, npc: usize, kind: &Kind) -> bool {
        kind.profile.hunter.as_ref().is_some_and(|hunter| hunter.ignore_while_cleared)
            && self.state.actors.hunt(npc).is_some_and(Hunt::is_off_guard)
    }

    pub(super) fn remember(&mut self, eyes: &Eyes) {
        let mut waiting = take(&mut self.state.waiting);
        waiting.deliver(self.now, |parcel| {
            let Some(index) = self.state.actors.index(parcel.actor) else { return };
            self.state.actors.npc_mut(index).into_iter().for_each(|npc| npc.waiting -= 1);
            match parcel.informant {
                Some(informant) => self.tell_squad(index, parcel.trace, informant),
                None => self.deliver(index, parcel.trace),
            }
        });
        self.state.waiting = waiting;
        self.scratch.roster.ring_timers(self.now);
        let (mut inbox, mut visiting) =
            (take(&mut self.scratch.inbox), take(&mut self.scratch.visiting));
        inbox.letters.sort();
        visiting.clear();
        visiting.extend(self.scratch.roster.awake.iter());
        self.scratch.hunters.clear();
        self.visit_all(&visiting, &inbox, eyes);
        inbox.clear();
        (self.scratch.inbox, self.scratch.visiting) = (inbox, visiting);
    }

    fn visit_all(&mut self, visiting: &[usize], inbox: &Inbox, eyes: &Eyes) {
        let (mut letters, mut sightings) = (inbox.letters.iter().peekable(), &eyes.sightings[..]);
        for batch in visiting.chunks(BATCH) {
            self.fetch(batch, letters.clone(), sightings, inbox);
            for &index in batch {
                let is_own = |next: &&Sighting| usize::from(next.watcher) == index;
                let (seen, later) = sightings.split_at(sightings.iter().take_while(is_own).count());
                let told = from_fn(|| letters.next_if(|next| next.0 == index).map(|next| *next.1));
                self.scratch.roster.awake.set(index, false);
                self.visit(index, told, seen, inbox, eyes);
                sightings = later;
            }
        }
    }

    /// Reads a little of all that a batch of visits will need. Waiting for memory is most of a
    /// visit's cost in a big world, and reads that do not depend on each other wait together.
    #[inline]
    fn fetch<'t>(
        &self,
        batch: &[usize],
        letters: impl Iterator<Item = (usize, &'t Letter)>,
        sightings: &[Sighting],
        inbox: &Inbox,
    ) {
        let (seats, npcs) = (&self.scratch.roster.seats, &self.state.actors.npcs);
        let sample = |index: usize, pieces| {
            seats[index].npc.map_or(0, |at| npcs[usize::from(at.slot)].mind.sample(pieces))
        };
        let is_due = |index: usize| Some(&index) <= batch.last();
        let mut sum = batch.iter().fold(0, |sum, &index| sum ^ sample(index, 0..1));
        // A lone target in view is mostly the belief. Anything more means a search of every piece.
        for pair in sightings.windows(2).take_while(|pair| is_due(pair[1].watcher.into())) {
            if pair[0].watcher == pair[1].watcher {
                sum ^= sample(pair[0].watcher.into(), 1..MAX_EVIDENCE);
            }
        }
        for (index, &letter) in letters.take_while(|next| is_due(next.0)) {
            sum ^= sample(index, 1..MAX_EVIDENCE) ^ inbox.sample(letter, &self.output.events);
        }
        core::hint::black_box(sum);
    }

    #[inline]
    fn visit(
        &mut self,
        index: usize,
        told: impl Iterator<Item = Letter>,
        seen: &[Sighting],
        inbox: &Inbox,
        eyes: &Eyes,
    ) -> Option<()> {
        let Seat { npc: at, is_senseless } = self.scratch.roster.seats[index];
        let (slot, kind) = (usize::from(at?.slot), &self.rules.kinds[usize::from(at?.kind)]);
        let (now, rate, actor) = (self.now, self.rules.rate, self.state.actors.id(index));
        let before = self.state.actors.npcs[slot].mind.alert();
        let is_ignoring = is_senseless || self.is_ignoring(index, kind);
        let timer = self.scratch.roster.timer(index);
        let mut visit = Visit { index, slot, kind, is_ignoring, has_news: false, timer };
        let mut is_stirred = false;
        // Sight comes first, so that a sound meets the target where it is now.
        for Sighting { report, .. } in seen {
            is_stirred = true;
            match report {
                Report::Seen(seen) => self.see(&mut visit, seen, eyes),
                Report::Lost(target) => self.lose(&visit, *target),
            }
        }
        for letter in told {
            is_stirred = true;
            if let Some(trace) = inbox.open(letter, &self.output.events, self.rules) {
                self.register(&mut visit, trace, inbox.informant(letter), true);
            }
        }
        self.output.stirred.extend(is_stirred.then_some(actor));

        let (mind, memory) = (&mut self.state.actors.npcs[slot].mind, &kind.profile.memory);
        if visit.timer <= now {
            self.output.forgot(actor, Forgetting::Expired, mind.expire(now));
            mind.calm_down(memory, rate, now);
            visit.timer = mind.next_change(memory, rate).unwrap_or(Tick::MAX);
        } else if is_stirred {
            visit.timer = visit.timer.min(now + kind.calm_down_ticks);
        }
        self.scratch.roster.set_timer(index, visit.timer);
        let alert = mind.alert();
        if alert != before {
            self.output.events.push(Event::Alert { actor, alert });
        }
        if kind.profile.hunter.is_some() {
            self.scratch.hunters.push((index, visit.has_news));
        }
        self.update_alarm(index, slot, kind);
        Some(())
    }

    #[inline(always)]
    fn see(&mut self, visit: &mut Visit<'_>, seen: &Seen, eyes: &Eyes) {
        let (now, kind) = (self.now, visit.kind);
        // Made afresh for each use, so that the quick way keeps it in registers.
        let look = || eyes.evidence(seen).lasting(now, kind.expiry_ticks);
        let mind = &mut self.state.actors.npcs[visit.slot].mind;
        if seen.is_news || visit.is_ignoring || !mind.follow(&look(), now) {
            return self.register(visit, look(), None, seen.is_news);
        }
        visit.timer = visit.timer.min(look().expires());
        if kind.profile.squad.is_some() {
            self.report(visit.index, kind, &look(), None, false);
        }
    }

    #[inline(always)]
    fn register(
        &mut self,
        visit: &mut Visit<'_>,
        trace: Trace,
        informant: Option<ActorId>,
        is_news: bool,
    ) {
        let (now, rate, index, kind) = (self.now, self.rules.rate, visit.index, visit.kind);
        // Hearsay keeps the expiry that it came with.
        let trace = if trace.hops() == 0 { trace.lasting(now, kind.expiry_ticks) } else { trace };
        let is_ignored = visit.is_ignoring || trace.is_expired(now);
        let npc = &mut self.state.actors.npcs[visit.slot];
        let actor = npc.id;
        let filed =
            (!is_ignored).then(|| npc.mind.register(&trace, &kind.profile.memory, rate, now));
        if is_news && self.tracing.covers(actor) {
            let (evidence, filing) = (trace.at(now), filed.map(|filed| filed.filing));
            self.output.verdicts.push(Verdict::Memory(MemoryVerdict { actor, evidence, filing }));
        }
        let Some(filed) = filed else { return };
        visit.timer = visit.timer.min(trace.expires());

        let (filing, second_hand) = (filed.filing, trace.hops() > 0);
        let is_kept = !matches!(filing, Filing::Known | Filing::Dropped);
        // An echo of what it knows is no event. Nor is a further look, unless the memory was empty.
        let is_event = if is_news { is_kept || !second_hand } else { filing == Filing::Believed };
        if is_event {
            let (sense, point) = (trace.sense(), trace.point_at(now));
            let (confidence, alert) = (filed.confidence, filed.alert);
            self.output.tell(|| Event::Registered {
                actor,
                sense,
                point,
                confidence,
                alert,
                filing,
                second_hand,
            });
        }
        self.output.forgot(
            actor,
            Forgetting::Displaced,
            usize::from(filed.displaced && (is_event || is_kept)),
        );
        // What habituation has made light of is not worth reporting.
        if is_kept && filed.alert == trace.alert() {
            self.report(index, kind, &trace, informant, false);
        }
        visit.has_news |= is_event && filing != Filing::Known;
    }

    fn lose(&mut self, visit: &Visit<'_>, target: ActorId) {
        let mind = &mut self.state.actors.npcs[visit.slot].mind;
        if let Some(last_seen) = mind.lose_contact(target, &visit.kind.profile.memory, self.now) {
            self.report(visit.index, visit.kind, &last_seen, None, true);
        }
    }
}
