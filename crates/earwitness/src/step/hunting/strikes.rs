//! Whom this tick's strikes touch. Only the world knows where the bodies are.

use alloc::vec::Vec;

use earwitness_behaviour::Strike;
use earwitness_behaviour::internal::is_hit;
use earwitness_core::ActorId;
use earwitness_level::Level;

use crate::Relation;
use crate::rules::Rulebook;
use crate::state::{Actors, Ledger, Occasion};

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub(super) actor: ActorId,
    pub(super) target: ActorId,
}

/// Adds each hostile body that a strike touches for the first time. A strike comes with its hunter's body.
pub(super) fn gather(
    rules: &Rulebook,
    level: &Level,
    actors: &Actors,
    ledger: &Ledger,
    strikes: &[(usize, Strike)],
    hits: &mut Vec<Hit>,
) {
    for (hunter, strike) in strikes {
        let hunter = actors.body(*hunter);
        for target in actors.roster().foes().iter().map(|&foe| actors.body(foe.into())) {
            if is_hit(strike, target.position, target.radius, level)
                && target.id() != hunter.id()
                && rules.relation(hunter.faction, target.faction) == Relation::Hostile
                && !ledger.has(Occasion::Attack(hunter.id()), target.id())
            {
                hits.push(Hit { actor: hunter.id(), target: target.id() });
            }
        }
    }
}
