//! Who is in whose squad.

use crate::Relation;
use crate::rules::Rulebook;
use crate::state::Body;

/// Whether `other` gets the reports and search claims of `body`.
pub(crate) fn are_squad_mates(rules: &Rulebook, body: &Body, other: &Body) -> bool {
    let squad = |body: &Body| body.profile(rules)?.settings.squad.as_ref();
    body.id() != other.id()
        && body.squad == other.squad
        && squad(other).is_some()
        && squad(body).is_some_and(|squad| body.position.is_within(squad.range, other.position))
        && rules.relation(body.faction, other.faction) == Relation::Allied
}
