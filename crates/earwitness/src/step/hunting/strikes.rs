//! Whom this tick's strikes touch. Only the world knows where the bodies are.

use earwitness_behaviour::internal::Blow;
use earwitness_core::ActorId;

use crate::Relation;
use crate::rules::Rulebook;
use crate::space::Space;
use crate::state::{Actors, Ledger, Occasion};

/// Calls `hit` with a hunter and each hostile body that its blow touches for the first time. A blow comes
/// with its hunter's body.
pub(super) fn each_hit(
    rules: &Rulebook,
    space: Space<'_>,
    actors: &Actors,
    ledger: &Ledger,
    blows: &[(usize, Blow)],
    mut hit: impl FnMut(ActorId, ActorId),
) {
    for (hunter, blow) in blows {
        let is_open = |from, to| space.is_open_to_blow(from, to, blow.clears);
        let hunter = actors.body(*hunter);
        for target in actors.roster().foes().iter().map(|&foe| actors.body(foe.into())) {
            // The overlap is the cheapest test, and the whole hit may ask the game.
            if blow.part.overlaps(target.position, target.radius)
                && target.id() != hunter.id()
                && target.hiding_in.is_none()
                && rules.relation(hunter.faction, target.faction) == Relation::Hostile
                && !ledger.has(Occasion::Attack(hunter.id()), target.id())
                && blow.hits(target.position, target.radius, space.level(), is_open)
            {
                hit(hunter.id(), target.id());
            }
        }
    }
}
