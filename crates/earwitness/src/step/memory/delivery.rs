//! Delayed evidence coming due: noises after a reaction time, and reports after their journey.

use earwitness_core::ActorId;
use earwitness_perception::internal::StoredEvidence;

use crate::rules::Rulebook;
use crate::state::{Actors, Delayed, Found};
use crate::step::context::Context;
use crate::step::inbox::Inbox;
use crate::step::squads::are_squad_mates;

pub(super) fn deliver_due(
    context: Context<'_>,
    delayed: &mut Delayed,
    actors: &mut Actors,
    found: &mut Found,
    inbox: &mut Inbox,
) {
    delayed.deliver(actors, context.now, |actors, index, item| match item.informant {
        Some(informant) => {
            tell_squad(context.rules, actors, index, &item.evidence, informant, found, inbox)
        }
        None => inbox.add(index, item.evidence),
    });
}

/// Ends a report. A player who silences the reporter in time has stopped it.
fn tell_squad(
    rules: &Rulebook,
    actors: &mut Actors,
    reporter: usize,
    evidence: &StoredEvidence,
    informant: ActorId,
    found: &mut Found,
    inbox: &mut Inbox,
) {
    actors.refresh_index(rules);
    let body = actors.body(reporter);
    let squad = body.profile(rules).and_then(|profile| profile.settings.squad);
    let Some(squad) = squad.filter(|_| !body.is_senseless) else { return };
    let near = actors.roster().index().near(found, body.position, squad.range);
    // The informant may have moved on, and would take its own old news for fresh.
    let others = near.filter(|npc| npc.id != informant).map(|npc| usize::from(npc.body));
    let mates = others.filter(|&index| are_squad_mates(rules, body, actors.body(index)));
    inbox.offer_report(mates, evidence, informant);
}
