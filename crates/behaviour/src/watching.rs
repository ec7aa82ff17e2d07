//! Watching a target that is out of reach, for a way to it to open.

use earwitness_core::{Scalar, Tick, Vec3};
use earwitness_perception::Evidence;

use crate::approach::{attack_from_here, errand};
use crate::turn::Turn;
use crate::walker::{Errand, PATIENCE_SECONDS};

/// Whether a hunter that has watched its target for `elapsed` ticks, without attacking, can now get
/// at it. `first_point` is where the target was when it began.
///
/// It is worked out afresh from the level and the belief, so watching stores nothing.
pub(crate) fn has_way_opened(
    turn: &mut Turn<'_>,
    belief: &Evidence,
    first_point: Vec3,
    elapsed: Tick,
) -> bool {
    let now = errand(turn, belief).on_ground(turn);
    let would_attack = turn.hunter.attack.is_some_and(|attack| attack.is_for(belief));
    if would_attack && attack_from_here(turn, belief, now.is_done(turn)).is_some() {
        return true;
    }
    let first = Errand { goal: first_point, ..now }.on_ground(turn);
    if first.step(turn) == Scalar::ZERO || !is_time_to_ask(turn, elapsed) || first.is_done(turn) {
        return false;
    }
    if turn.nav().can_walk_straight(turn.position, now.goal) {
        return !now.is_done(turn);
    }

    // A target that moves within its cell changes nothing.
    let nav = turn.nav();
    let cell = nav.waypoint(now.goal).filter(|&cell| Some(cell) != nav.waypoint(first.goal));
    let wanted = Errand { goal: cell.map_or(first.goal, |cell| nav.point(cell)), ..now };
    let end = turn.workspace.planner.end_of_route(nav, turn.position, wanted.goal);

    // It stopped for a goal up to a cell from the first, so a smaller gain may be no new way.
    let slack = (nav.resolution() + first.goal.distance(wanted.goal)) * 2.into();
    let gain = turn.position.distance(wanted.goal) - end.distance(wanted.goal);
    gain > slack || end != turn.position && wanted.is_done_at(turn, end)
}

/// Nothing tells when a game's own navigation has opened, so a hunter that the game moves tries
/// again whenever it has waited as long as it would walk on the spot.
fn is_time_to_ask(turn: &Turn<'_>, elapsed: Tick) -> bool {
    !turn.hunter.moved_by_host
        || elapsed >= turn.rate.ticks(PATIENCE_SECONDS)
            && elapsed.is_multiple_of(turn.rate.per_second())
}
