//! What passes between NPCs: squad reports and alarms.

use earwitness_core::ActorId;
use earwitness_perception::{Sense, Trace};

use super::{Step, kind_of};
use crate::Relation;
use crate::body::Body;
use crate::ledger::Occasion;
use crate::rules::{Kind, Rulebook};
use crate::state::DueNoise;

/// Whether `other` gets the reports and search claims of `body`.
pub(super) fn are_squad_mates(rules: &Rulebook, body: &Body, other: &Body) -> bool {
    let squad = |body| kind_of(rules, body).and_then(|kind| kind.profile.squad.as_ref());
    body.id != other.id
        && body.squad == other.squad
        && squad(other).is_some()
        && squad(body).is_some_and(|squad| body.position.is_within(squad.range, other.position))
        && rules.relation(body.faction, other.faction) == Relation::Allied
}

impl Step<'_, '_> {
    /// Begins a report or passes on an `informant`'s, if the evidence is worth it and has hops left.
    /// Unless it is urgent or at a higher level, there is one a second at most.
    #[inline]
    pub(super) fn report(
        &mut self,
        index: usize,
        kind: &Kind,
        trace: &Trace,
        informant: Option<ActorId>,
        is_urgent: bool,
    ) -> Option<()> {
        let (squad, rate) = (kind.profile.squad.as_ref()?, self.rules.rate);
        let npc = self.state.actors.npc_mut(index)?;
        let is_worth_it = trace.alert() >= squad.report_from && trace.sense() != Sense::Alarm;
        let is_time = is_urgent || self.now >= npc.next_report || trace.alert() > npc.reported;
        if is_worth_it && is_time && trace.hops() < squad.hops {
            (npc.next_report, npc.reported) = (self.now + rate.per_second(), trace.alert());
            let (delay, informant) = (rate.ticks(squad.delay_seconds), informant.unwrap_or(npc.id));
            self.post(index, trace.reported(), delay.max(1), Some(informant));
        }
        Some(())
    }

    /// Ends a report. A player who silences the reporter in time has stopped it.
    pub(super) fn tell_squad(&mut self, reporter: usize, trace: Trace, informant: ActorId) {
        let body = self.state.actors.bodies[reporter];
        let squad = kind_of(self.rules, &body).and_then(|kind| kind.profile.squad);
        let Some(squad) = squad.filter(|_| !body.is_senseless) else { return };
        let found = self.npcs_near(body.position, squad.range);
        for &mate in &found {
            let other = &self.state.actors.bodies[mate];
            // The informant may have moved on, and would take its own old news for fresh.
            if other.id != informant && are_squad_mates(self.rules, &body, other) {
                self.deliver_from(mate, trace, Some(informant));
            }
        }
        self.scratch.found = found;
    }

    /// Only first-hand evidence alarms, so an alarm spreads one step and no further.
    #[inline]
    pub(super) fn update_alarm(&mut self, index: usize, slot: usize, kind: &Kind) {
        let (cues, npc) = (&kind.profile.cues, &mut self.state.actors.npcs[slot]);
        let (owner, is_senseless) = (npc.id, self.scratch.roster.seats[index].is_senseless);
        let is_alarming =
            |belief: &Trace| belief.hops() == 0 && belief.alert() >= cues.alarmed_from;
        let is_alarmed = !is_senseless && npc.mind.belief().is_some_and(is_alarming);
        self.scratch.roster.alarmed.set(index, is_alarmed);
        match (core::mem::replace(&mut npc.is_alarmed, is_alarmed), is_alarmed) {
            (false, true) => {
                let origin = self.state.actors.bodies[index].position;
                let cry = cues.cry.map(|sound| DueNoise::reaction(owner, sound, origin));
                self.state.due.extend(cry);
            }
            (true, false) => self.state.ledger.close(Occasion::Alarm(owner)),
            _ => {}
        }
    }
}
