//! Going up to a belief: how near is near enough, and whether it can be attacked from there.

use earwitness_core::{Scalar, Tick, Vec3};
use earwitness_perception::Evidence;

use crate::attack::HEIGHT;
use crate::turn::Turn;
use crate::walker::{Errand, PATIENCE_SECONDS, WORK_EACH_TICK};
use crate::{Attack, AttackKind};

/// The walk to a believed point.
pub(crate) fn errand(turn: &Turn<'_>, belief: &Evidence) -> Errand {
    let hunter = turn.hunter;
    let stairs = turn.nav().onto_stairs(belief.point, belief.uncertainty);
    Errand {
        within: hunter.stop_short,
        needs_run_up: hunter.attack.is_some_and(|attack| attack.kind == AttackKind::Charge),
        ..Errand::to(stairs.unwrap_or(belief.point), hunter.speed)
    }
}

/// The attack that it can make on a belief from where it stands, if any. `is_there` is whether its
/// errand is done.
pub(crate) fn attack_from_here(
    turn: &Turn<'_>,
    belief: &Evidence,
    is_there: bool,
) -> Option<Attack> {
    let hunter = turn.hunter;
    let view = turn.level.view();
    let offset = belief.point - turn.position;
    let attack = hunter.attack.filter(|attack| attack.is_for(belief))?;
    // Side-on, a point over a pit has no ground within reach, but can be struck from the edge.
    let is_beside = || {
        turn.is_side_on()
            && attack.kind != AttackKind::Charge
            && view.ground_length(offset).is_within(hunter.stop_short)
            && turn.senses.is_unobstructed(turn.position, belief.point)
    };
    let is_level = view.rise(offset).abs().is_within(hunter.stop_short.max(HEIGHT));
    (is_level && (is_there || is_beside())).then_some(attack)
}

/// Where to search from, for a belief that it has come as near to as it can. `goal` is its errand's.
pub(crate) fn search_centre(
    turn: &Turn<'_>,
    belief: &Evidence,
    goal: Vec3,
    is_there: bool,
) -> Vec3 {
    let nav = turn.nav();
    let ground = turn.ground_under(goal);
    let exit = nav.stairs_exit(ground, turn.position, belief.heading).filter(|_| is_there);
    let is_open = turn.can_walk_straight_to(ground)
        || is_there && nav.is_up_or_down_stairs(turn.position, ground);
    exit.unwrap_or(if is_open { ground } else { turn.position })
}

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
    if turn.level.can_walk_straight(turn.position, now.goal) {
        return !now.is_done(turn);
    }

    // The question changes only when the target changes cell, so the planner's answer keeps.
    let nav = turn.nav();
    let cell = nav.waypoint(now.goal).filter(|&cell| Some(cell) != nav.waypoint(first.goal));
    let wanted = Errand { goal: cell.map_or(first.goal, |cell| nav.point(cell)), ..now };
    let work = elapsed.saturating_mul(WORK_EACH_TICK);
    let ends = [turn.position, wanted.goal];
    let route = turn.workspace.planner.keep_planning(turn.level, turn.actor.number(), ends, work);
    let Some(&end) = route.and_then(|route| route.waypoints.last()) else { return false };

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
