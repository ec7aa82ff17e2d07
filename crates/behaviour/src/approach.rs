//! Going up to a belief: how near is near enough, and whether it can be attacked from there.

use earwitness_core::Vec3;
use earwitness_perception::Evidence;

use crate::attack::HEIGHT;
use crate::turn::Turn;
use crate::walker::Errand;
use crate::{Attack, AttackKind};

/// The walk to a believed point.
pub(crate) fn errand(turn: &Turn<'_>, belief: &Evidence) -> Errand {
    let hunter = turn.hunter;
    let stairs = turn.nav().onto_stairs(belief.point, belief.uncertainty);
    Errand {
        is_on_the_way: false,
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

/// The attack that it can make along a line of fire. It closes in first if the way is straight,
/// unless it `must_stay`.
pub(crate) fn shot_from_here(
    turn: &Turn<'_>,
    belief: &Evidence,
    must_stay: bool,
) -> Option<Attack> {
    let attack =
        turn.hunter.attack.filter(|it| it.is_for(belief) && it.kind != AttackKind::Charge)?;
    let is_within = |metres| turn.position.is_within(metres, belief.point);
    let is_shot = is_within(attack.range?.max(turn.hunter.stop_short))
        && (must_stay
            || is_within(turn.hunter.stop_short)
            || !turn.can_walk_straight_to(belief.point))
        && turn.senses.is_open_to_blow(turn.position, belief.point, attack.clears());
    is_shot.then_some(attack)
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
