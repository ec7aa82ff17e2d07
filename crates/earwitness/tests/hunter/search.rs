//! Where a search goes, and how well it finds somebody who is keeping still.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

const ROOMS: &[&str] = &[
    "#########################",
    "#.....#.....#.....#.....#",
    "#.....#.....#...........#",
    "#...........#.....#.....#",
    "#.....#.....#.....#.....#",
    "###.#####.#####.#####.###",
    "#.......................#",
    "#.......................#",
    "####.######.#######.#####",
    "#.......#.......#.......#",
    "#..##...#.......#...#...#",
    "#..##...........#...#...#",
    "#.......#...#...........#",
    "#.......#.......#.......#",
    "#########################",
];

fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.tick_rate = TickRate::new(10);
    let mut walker = Profile::guard().renamed("walker");
    walker.hunter = None;
    rules.add_profile(walker);
    rules
}

/// The built-in guard, just starting to search from where it stands.
fn searching(plan: LevelPlan, at: Vec3) -> Stage {
    let mut stage = Stage::empty(rules(), plan, 0);
    stage.step(&[spawn(HUNTER, ProfileId::named("guard"), at), tip(at)]);
    stage.until(Searching);
    stage
}

fn hider(at: Vec3) -> Command {
    let mut spawn = Spawn::new(PLAYER, at);
    spawn.stance = StanceId::named("crouching");
    spawn.into()
}

fn has_found(stage: &Stage) -> bool {
    stage.mind().evidence().any(|piece| piece.label == Some(PLAYER))
}

/// A point to search from, and a place within the search's radius that cannot be seen from it.
fn hiding_place(level: &Level, random: &mut Random) -> (Vec3, Vec3) {
    let radius = Profile::guard().hunter.unwrap().search.radius;
    let open = marked(ROOMS, '.');
    let mut anywhere = || level.centre(open[random.below(open.len() as u32) as usize]);
    loop {
        let (start, place) = (anywhere(), anywhere());
        let walk = || {
            let legs = level.route(start, place).waypoints.into_iter();
            legs.fold((Scalar::ZERO, start), |(sum, from), to| (sum + from.distance(to), to)).0
        };
        if start.is_within(radius, place)
            && !level.is_unobstructed(start, place)
            && walk() <= radius
        {
            return (start, place);
        }
    }
}

/// Whether the guard's senses find the hider on a walk from cell to cell at the guard's own pace.
/// The walk turns at random: at every cell, or if `keeps_on`, only where the way is shut.
fn wander(ends: (Vec3, Vec3), metres: f64, keeps_on: bool, random: &mut Random) -> bool {
    let mut stage = Stage::empty(rules(), LevelPlan::from_rows(ROOMS), 0);
    stage.step(&[spawn(HUNTER, ProfileId::named("walker"), ends.0), hider(ends.1)]);
    let (hunter, rate) = (Profile::guard().hunter.unwrap(), stage.world.tick_rate());
    let [step, turn] = [hunter.walk_speed, hunter.turn_rate].map(|it| rate.each_tick(it.unwrap()));
    let (mut next, mut way, mut walked) = (ends.0, Vec3::ZERO, 0.0);
    while walked < metres && !has_found(&stage) {
        let at = stage.position();
        while next == at {
            let is_open = |way| stage.world.level().can_walk_straight(at, at + way);
            if !keeps_on || way == Vec3::ZERO || !is_open(way) {
                way = Vec3::ground(random.below(3) as i32 - 1, random.below(3) as i32 - 1);
            }
            next = if is_open(way) { at + way } else { at };
        }
        let facing = stage.facing().turned_towards(way.normalized(), turn);
        stage.step(&[Pose::new(HUNTER, at.towards(next, step)).facing(facing).into()]);
        walked += at.distance(stage.position()).to_f64();
    }
    has_found(&stage)
}

#[test]
fn the_search_finds_a_hider_at_least_twice_as_often_as_a_random_walk() {
    let level = Level::new(LevelPlan::from_rows(ROOMS)).unwrap();
    let (mut by_search, mut by_walk, mut by_straight_walk, mut all_metres) = (0, 0, 0, 0.0);
    for seed in 0..200 {
        let mut random = Random::new(seed, [0; 2]);
        let ends = hiding_place(&level, &mut random);
        let mut stage = searching(level.plan().clone(), ends.0);
        // The walks are as long as the whole search is when there is nobody to find.
        let metres = Stage { world: stage.world.clone(), log: Vec::new() }.until(Cleared);
        stage.step(&[hider(ends.1)]);
        while stage.state() == Searching && !has_found(&stage) {
            stage.step(&[]);
        }
        by_search += u32::from(has_found(&stage));
        by_walk += u32::from(wander(ends, metres, false, &mut random));
        by_straight_walk += u32::from(wander(ends, metres, true, &mut random));
        all_metres += metres;
    }
    let figures =
        format!("| {by_search} | {by_walk} | {by_straight_walk} | {:.1} m |", all_metres / 200.0);
    println!("| search | random walk | walk that turns only at walls | mean length |\n{figures}");
    assert!(by_walk > 0 && by_search >= 2 * by_walk.max(by_straight_walk));
    assert!(include_str!("../../../../docs/hunter.md").contains(&figures));
}

/// Every place that the hunter makes for, from now until its search ends.
fn targets(stage: &mut Stage) -> Vec<Vec3> {
    let mut targets = Vec::new();
    while stage.state() == Searching {
        targets.extend(stage.mind().search_target());
        stage.step(&[]);
    }
    targets.dedup();
    targets
}

#[test]
fn it_spreads_by_walking_and_not_through_walls() {
    let rows =
        ["........#....", "........#....", "........#....", "........#....", "............."];
    let start = point(7.5, 0.5);
    let targets = targets(&mut searching(LevelPlan::from_rows(&rows), start));
    assert!(targets.iter().any(|place| !place.is_within(4.into(), start)));
    // Just behind the wall is 2 m away, but 10 m of walking.
    assert!(targets.iter().all(|at| at.x < 8.into() || at.z > 2.into()), "{targets:?}");
}

#[test]
fn what_it_has_seen_is_ruled_out_without_a_visit() {
    let mut stage = searching(LevelPlan::from_rows(ROOMS), point(3.5, 6.5));
    let mut seen_from_afar = 0;
    while stage.state() == Searching {
        let searched: Vec<_> = stage.mind().searched().collect();
        let target = stage.mind().search_target();
        assert!(target.is_none_or(|target| !searched.contains(&target)));
        let (before, level) = (stage.position(), stage.world.level().clone());
        stage.step(&[]);
        for place in stage.mind().searched().filter(|place| !searched.contains(place)) {
            assert!(level.is_unobstructed(before, place), "{place:?} is behind a wall");
            seen_from_afar += u32::from(!before.is_within(2.into(), place));
        }
    }
    assert!(seen_from_afar > 20, "{seen_from_afar}");
}

#[test]
fn in_the_dark_it_rules_out_only_what_it_touches() {
    let mut plan = LevelPlan::from_rows(ROOMS);
    plan.ambient_light = Scalar::ZERO;
    let mut stage = searching(plan, point(3.5, 6.5));
    let mut trail = vec![stage.position()];
    for _ in 0..100 {
        stage.step(&[]);
        trail.push(stage.position());
    }
    assert!(stage.mind().searched().count() > 10);
    assert!(
        stage.mind().searched().all(|place| trail.iter().any(|at| at.is_within(1.into(), place)))
    );
}

#[test]
fn it_looks_first_where_the_target_was_heading() {
    for way in [point(0.0, 1.0), point(0.0, -1.0)] {
        let mut stage = Stage::empty(rules(), LevelPlan::default(), 0);
        let last_seen = point(6.0, 0.0);
        let start = last_seen - way * number(0.75);
        stage.step(&[
            spawn(HUNTER, ProfileId::named("guard"), Vec3::ZERO),
            Spawn::new(PLAYER, start).into(),
        ]);
        for step in 1..=5 {
            stage.step(&[Pose::new(PLAYER, start + way * number(0.15 * f64::from(step))).into()]);
        }
        stage.step(&[Pose::new(PLAYER, last_seen + way * number(0.15)).into()]);
        stage.step(&[Command::remove(PLAYER), Command::set_alert(HUNTER, Alert::Alert)]);
        stage.until(Searching);
        stage.wait(30);
        assert!((stage.position() - last_seen).dot(way) > 2.into(), "{:?}", stage.position());
    }
}

#[test]
fn squad_mates_take_different_places() {
    let mean_gap = |squad| {
        let (mut stage, at) =
            (Stage::empty(rules(), LevelPlan::from_rows(ROOMS), 0), point(12.5, 6.5));
        let guard = ProfileId::named("guard");
        stage.step(&[
            spawn(HUNTER, guard, at),
            spawn(OTHER, guard, at),
            Command::set_squad(OTHER, squad),
            tip(at),
            Trigger::new(OTHER, at).into(),
        ]);
        stage.until(Searching);
        let gaps = (0..100).map(|_| {
            stage.step(&[]);
            stage.position().distance(stage.world.actor(OTHER).unwrap().position()).to_f64()
        });
        gaps.sum::<f64>() / 100.0
    };
    assert_eq!(mean_gap(SquadId::named("strangers")), 0.0);
    let gap = mean_gap(SquadId::default());
    assert!(gap > 4.0, "{gap}");
}
