//! A guard is told of a point, anywhere that it can walk to without a key.

use earwitness::{ActorId, Scalar, Trigger, Vec3};

use super::{TICK_RATE, Trial, position};

const BELIEFS: usize = 3;
const MOST_SECONDS: u32 = 120;
/// The guard's `stop_short`, and a little.
const THERE: Scalar = Scalar::ratio(125, 100);

/// For each belief, whether the guard came to it.
pub(super) fn play(trial: &mut Trial<'_>) -> [bool; BELIEFS] {
    let building = trial.building;
    let guard = ActorId::new(1);
    [(); BELIEFS].map(|()| {
        let start = building.any_cell(&mut trial.dice);
        let cells: Vec<_> =
            building.walks_from(start).into_keys().filter(|&it| building.is_in_room(it)).collect();
        let goal = building.level.centre(*trial.dice.any(&cells).expect("the start is one"));
        let mut world = trial.world();
        world.step(&[trial.guard(1, start, Vec3::ground(1, 0)), Trigger::new(guard, goal).into()]);
        (0..MOST_SECONDS * TICK_RATE).any(|_| {
            world.step(&[]);
            let at = position(&world, guard);
            at.is_within(THERE, goal) && world.level().is_unobstructed(at, goal)
        })
    })
}
