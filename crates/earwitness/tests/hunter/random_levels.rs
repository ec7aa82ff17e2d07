//! Seeded levels with doors that open and shut at random, and hunts that are cut short at random.

use earwitness::*;

use crate::stage::*;

const SIDE: u32 = 12;
const DOORS: u32 = 12;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn open_cell(level: &Level, floor: u32, random: &mut Random) -> Cell {
    let cell = || Cell::new(random.below(SIDE), random.below(SIDE)).on_floor(floor);
    std::iter::repeat_with(cell).find(|&cell| level.is_walkable(cell)).unwrap()
}

/// Scattered walls and doors: from the side, from above, or on two floors.
fn random_level(random: &mut Random) -> Level {
    let (view, floors) = pick(random, &[(View::Side, 1), (View::Top, 1), (View::Top, 2)]);
    let mut plan = LevelPlan::default();
    (plan.view, plan.columns, plan.rows) = (view, SIDE, SIDE);
    plan.cell = number(pick(random, &[1.0, 0.5, 1.3]));
    let mut ladder = Material::new("ladder");
    ladder.ladder = true;
    let kinds = [0, 0, 0, 0, 0, 0, 1, 1, 1, plan.add_material(ladder), 2];
    for storey in 0..floors {
        let mut floor = Floor::new((0..SIDE * SIDE).map(|_| pick(random, &kinds)).collect());
        floor.elevation = Scalar::from_int(3 * storey);
        plan.floors.push(floor);
    }
    for row in 0..DOORS {
        let cells = vec![Cell::new(random.below(SIDE), row)];
        plan.doors.push(Door::new(row.to_string(), cells, MaterialId::WALL));
    }
    let unlinked = Level::new(plan.clone()).unwrap();
    for name in ["front", "back"].into_iter().filter(|_| floors == 2) {
        let [foot, head] = [0, 1].map(|floor| open_cell(&unlinked, floor, random));
        plan.links.push(Link::new(name, foot, head));
    }
    Level::new(plan).unwrap()
}

fn random_hunter(random: &mut Random) -> Profile {
    brute(|hunter| {
        hunter.speed = Scalar::ONE + random.fraction() * 9.into();
        hunter.stop_short = pick(random, &[0, 1, 4]).into();
        (hunter.search.radius, hunter.search.duration_seconds) = (4.into(), 2.into());
        hunter.attack.as_mut().unwrap().kind = pick(random, AttackKind::ALL);
    })
}

fn mischief(level: &Level, random: &mut Random) -> Vec<Command> {
    let door = DoorId::named(&random.below(DOORS).to_string());
    let anywhere =
        Vec3::new(random.fraction(), random.fraction() * Scalar::HALF, random.fraction())
            * (level.plan().cell * Scalar::from_int(SIDE as i32));
    let anywhere = if level.plan().view == View::Side { anywhere.flat() } else { anywhere };
    match random.below(60) {
        0..2 => vec![tip(anywhere)],
        2 => vec![Command::forget_all(HUNTER), tip(anywhere)],
        3 => vec![Command::set_senses(HUNTER, false)],
        4..20 => vec![Command::set_door(door, random.below(2) == 0)],
        _ => vec![Command::set_senses(HUNTER, true)],
    }
}

/// Whether a point is on a floor and in no wall, or else on the line of a link.
fn is_supported(level: &Level, at: Vec3) -> bool {
    let is_on = |link: &Link| {
        at.is_within(number(0.01), at.nearest_on(level.centre(link.from), level.centre(link.to)))
    };
    level.can_walk_straight(at, at)
        && level.cell_at(at).is_some_and(|it| level.centre(it).y == at.y)
        || level.plan().links.iter().any(is_on)
}

#[test]
fn it_never_enters_a_wall_and_never_sticks() {
    // The last walks side-on along the top edge of a row, and lands on a corner.
    for seed in (0..150).chain([837]) {
        let mut random = Random::new(seed, [0; 2]);
        let level = random_level(&mut random);
        let mut post = level.centre(open_cell(&level, 0, &mut random));
        post.z += level.plan().cell * number([0.0, -0.5, 0.5, 0.2][seed as usize % 4]);
        let mut stage = Stage::new(level.plan().clone(), &[random_hunter(&mut random)], post);
        for tick in 0..3000 {
            let commands = match tick {
                0..200 => mischief(&level, &mut random),
                200 => vec![Command::set_senses(HUNTER, true)],
                _ if stage.state() == State::Idle => break,
                _ => Vec::new(),
            };
            let from = stage.position();
            stage.step(&commands);
            let (level, to) = (stage.world.level(), stage.position());
            // A door may have closed on it, or opened under it.
            let is_fair = is_supported(level, to) || !is_supported(level, from);
            assert!(is_fair, "seed {seed}, tick {tick}: {from:?} to {to:?}");
        }
        assert_eq!(stage.state(), State::Idle, "seed {seed}: at {:?}", stage.position());
        stage.wait(1);
        let (level, at) = (stage.world.level(), stage.position());
        let is_home = at == post || stage.mind().intent().destination.is_some();
        assert!(is_home || !level.route(at, post).reaches_goal, "seed {seed}: left at {at:?}");
    }
}
