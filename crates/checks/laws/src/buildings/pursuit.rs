//! A thief is spotted, gets out of sight, and keeps still within 15 m of walking.

use earwitness::{ActorId, Cell, Command, Event, Pose, Scalar, Spawn, Vec3, World};

use super::{TICK_RATE, Trial, position};

const GUARD: ActorId = ActorId::new(1);
const THIEF: ActorId = ActorId::new(2);
/// The centimetres of walking from where the thief is spotted to where it hides.
const HIDES_WITHIN: std::ops::RangeInclusive<u32> = 300..=1_500;
const FOUND_WITHIN_SECONDS: u32 = 40;
/// Metres a second.
const SPRINT: Scalar = Scalar::from_int(6);
/// How many starts and hiding places are drawn, to get one in which the thief breaks sight.
const MOST_DRAWS: usize = 40;

/// How a thief gets to its hiding place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Getaway {
    /// It sprints there in silence, and shuts each door behind it.
    Runs,
    /// It is there at once, and leaves no heading to go by.
    Vanishes,
}

impl Getaway {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Runs, Self::Vanishes];
}

/// Whether the thief was spotted again in time. `None` if it never broke sight.
pub(super) fn play(trial: &mut Trial<'_>, getaway: Getaway) -> Option<bool> {
    (0..MOST_DRAWS).find_map(|_| {
        let (mut world, start) = encounter(trial)?;
        let way = way_to_hide(trial, start, position(&world, GUARD))?;
        let lost_on = match getaway {
            Getaway::Runs => run(&mut world, &way),
            Getaway::Vanishes => {
                let end = world.level().centre(*way.last()?);
                world.step(&[Command::teleport(THIEF, end)]);
                world.tick()
            }
        };
        // One who is still in view a moment after stopping has not got away.
        (0..TICK_RATE / 5).for_each(|_| _ = world.step(&[]));
        is_unseen(&world).then(|| {
            let is_spotted = |event: &Event| matches!(event, Event::Spotted { .. });
            let left = (lost_on + FOUND_WITHIN_SECONDS * TICK_RATE).saturating_sub(world.tick());
            (0..left).any(|_| world.step(&[]).iter().any(is_spotted))
        })
    })
}

fn is_unseen(world: &World) -> bool {
    world.mind(GUARD).is_some_and(|mind| mind.target().is_none())
}

/// A world in which the guard has just spotted the thief, 4 to 10 m away, and the thief's cell.
fn encounter(trial: &mut Trial<'_>) -> Option<(World, Cell)> {
    let building = trial.building;
    let level = &building.level;
    let thief = building.any_cell(&mut trial.dice);
    let at = level.centre(thief);
    let is_in_line = |&cell: &Cell| {
        let metres = level.centre(cell).distance(at).to_f64();
        building.is_in_room(cell)
            && (4.0..=10.0).contains(&metres)
            && level.can_walk_straight(level.centre(cell), at)
    };
    let posts: Vec<_> = building.walks_from(thief).into_keys().filter(is_in_line).collect();
    let post = *trial.dice.any(&posts)?;
    let mut world = trial.world();
    world.step(&[trial.guard(1, post, at - level.centre(post)), Spawn::new(THIEF, at).into()]);
    let is_spotted = (0..5 * TICK_RATE).any(|_| {
        world.step(&[]);
        !is_unseen(&world)
    });
    is_spotted.then_some((world, thief))
}

/// The cells of the way to any place that the guard has no line to.
fn way_to_hide(trial: &mut Trial<'_>, start: Cell, guard: Vec3) -> Option<Vec<Cell>> {
    let building = trial.building;
    let level = &building.level;
    let walks = building.walks_from(start);
    let is_hidden = |cell: Cell| {
        let [eyes, head] =
            [guard, level.centre(cell)].map(|feet| level.raised(feet, Scalar::ratio(16, 10)));
        building.is_in_room(cell) && level.sight(eyes, head).is_none()
    };
    let near = walks.iter().filter(|walk| HIDES_WITHIN.contains(&walk.1.0)).map(|walk| *walk.0);
    let end = *trial.dice.any(&near.filter(|&cell| is_hidden(cell)).collect::<Vec<_>>())?;
    let back = std::iter::successors(Some(end), |cell| (*cell != start).then(|| walks[cell].1));
    let mut way: Vec<_> = back.collect();
    way.reverse();
    Some(way)
}

/// Takes the thief along a way, and returns the last tick on which it was in view.
fn run(world: &mut World, way: &[Cell]) -> u32 {
    let level = world.level().clone();
    let step = world.tick_rate().each_tick(SPRINT);
    let mut last_seen = world.tick();
    for (index, &cell) in way.iter().enumerate() {
        let door =
            |cell: Option<&Cell>, open| Some(Command::set_door(level.door_in(*cell?)?.id(), open));
        let passed = index.checked_sub(2).and_then(|index| way.get(index));
        let mut commands: Vec<_> =
            [door(Some(&cell), true), door(passed, false)].into_iter().flatten().collect();
        while position(world, THIEF) != level.centre(cell) {
            let to = position(world, THIEF).towards(level.centre(cell), step);
            commands.push(Pose::new(THIEF, to).into());
            world.step(&std::mem::take(&mut commands));
            last_seen = if is_unseen(world) { last_seen } else { world.tick() };
        }
    }
    last_seen
}
