//! Hunters in a house of triangles, which is turned by an odd angle.

use earwitness::shapes::{Block, Opening, Ramp, Slab, Stairs, Wall};
use earwitness::*;

use crate::stage::*;

fn at(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3 { y: number(y), ..point(x, z).turned(23.into()) }
}

/// The inverse of [`at`].
fn on_plan(point: Vec3) -> [f64; 3] {
    let flat = point.turned((-23).into());
    [flat.x, point.y, flat.z].map(Scalar::to_f64)
}

fn slab([west, north, east, south]: [f64; 4], y: f64) -> MeshPart {
    let corners = [[west, north], [east, north], [east, south], [west, south]];
    Slab::new(corners.map(|[x, z]| at(x, y, z)).into()).part("floor").unwrap()
}

/// 20 m by 10. A thin wall at x = 6 has a door at z = 5, and a flap 0.9 m high at z = 9. Stairs along
/// z = 1 lead to a gallery, 3 m above the east end.
fn house() -> LevelPlan {
    let corners = [[0.0, 0.0], [20.0, 0.0], [20.0, 10.0], [0.0, 10.0]];
    let mut outside = Wall::new(corners.map(|[x, z]| at(x, 0.0, z)).into());
    outside.closed = true;
    outside.height = 6.into();
    let mut inside = Wall::new(vec![at(6.0, 0.0, 0.0), at(6.0, 0.0, 10.0)]);
    inside.thickness = Scalar::ZERO;
    inside.height = 6.into();
    inside.openings = [[5.0, 2.1], [9.0, 0.9]]
        .map(|[z, height]| {
            let mut opening = Opening::doorway(at(6.0, 0.0, z));
            opening.width = number(0.9);
            opening.height = number(height);
            opening
        })
        .into();
    let mut leaf = inside.filling(0, "door").unwrap();
    leaf.door = Some(DoorId::named("door"));
    let stairs = Stairs::new(at(9.0, 0.0, 1.0), at(14.0, 3.0, 1.0), number(1.6));
    let mut plan = LevelPlan::default();
    plan.doors.push(Door::new("door", Vec::new(), MaterialId::WALL));
    plan.mesh = Some(MeshPlan::new(vec![
        slab([0.0, 0.0, 20.0, 10.0], 0.0),
        slab([14.0, 0.0, 20.0, 10.0], 3.0),
        outside.part("outside").unwrap(),
        inside.part("inside").unwrap(),
        stairs.part("stairs").unwrap(),
        leaf,
    ]));
    plan
}

fn add(plan: &mut LevelPlan, part: MeshPart) {
    plan.mesh.as_mut().unwrap().parts.push(part);
}

fn second_edition(plan: LevelPlan, cast: &[(ActorId, &str, Vec3)]) -> Stage {
    let mut rules = Edition::Two.rules();
    rules.tick_rate = TickRate::new(20);
    let mut dog = Edition::Two.profile("dog").unwrap();
    dog.hunter.as_mut().unwrap().size.height = number(0.8);
    rules.add_profile(dog);
    let mut stage = Stage::empty(rules, plan, 1);
    let spawns =
        cast.iter().map(|&(actor, profile, at)| spawn(actor, ProfileId::named(profile), at));
    stage.step(&spawns.collect::<Vec<_>>());
    stage
}

/// One tick, in which every hunter keeps its feet on the ground and goes through no wall.
#[track_caller]
fn step_legally(stage: &mut Stage, commands: &[Command]) {
    let npcs = stage.world.actors().filter(|it| it.mind().is_some());
    let before: Vec<_> = npcs.map(|it| (it.id(), it.position())).collect();
    let level = stage.world.level().clone();
    stage.step(commands);
    for (actor, from) in before {
        let to = stage.world.actor(actor).unwrap().position();
        let up = Vec3::new(Scalar::ZERO, number(0.6), Scalar::ZERO);
        assert!(
            level.sight(from + up, to + up).is_some(),
            "{:?} to {:?}",
            on_plan(from),
            on_plan(to)
        );
        assert_near(to, level.ground_below(to).unwrap());
        assert!(from.is_within(number(0.7), to), "{:?} to {:?}", on_plan(from), on_plan(to));
    }
}

/// Returns the seconds that it took.
#[track_caller]
fn run_until(stage: &mut Stage, mut is_done: impl FnMut(&Stage) -> bool) -> f64 {
    let start = stage.world.tick();
    while !is_done(stage) {
        let place = on_plan(stage.position());
        assert!(stage.world.tick() < start + 3_000, "it is still {} at {place:?}", stage.state());
        step_legally(stage, &[]);
    }
    stage.world.tick_rate().seconds(stage.world.tick() - start).to_f64()
}

#[test]
fn a_hunter_climbs_the_stairs_to_strike_a_point_overhead_and_goes_back_to_a_post_by_a_wall() {
    let post = at(17.0, 0.0, 9.8);
    let mut stage = Stage::new(house(), &[brute(|_| {})], post);
    stage.step(&[tip(at(17.0, 3.0, 8.0))]);
    let seconds = run_until(&mut stage, |it| it.state() == State::Locked);
    // At 2 m a second: 11 m to the stairs, 4.5 m up them and 6 m along the gallery.
    assert!((10.4..11.6).contains(&seconds), "{seconds}");
    assert_eq!(stage.position().y, 3.into());
    run_until(&mut stage, |it| it.state() == State::Idle);
    assert_eq!(stage.position(), post);
}

#[test]
fn a_blow_does_not_go_through_a_low_floor() {
    let mut plan = house();
    add(&mut plan, slab([8.0, 5.0, 12.0, 9.0], 1.9));
    let mut stage = Stage::new(plan, &[brute(|_| {})], at(10.0, 0.0, 3.0));
    let player = Spawn::new(PLAYER, at(10.0, 1.9, 7.0));
    stage.step(&[player.into(), tip(at(10.0, 0.0, 7.0))]);
    run_until(&mut stage, |it| it.state() == State::Cleared);
    assert_eq!([stage.ticks_of("attack").len(), stage.ticks_of("hit").len()], [1, 0]);
}

#[test]
fn a_charge_runs_up_a_ramp_and_on_to_the_level() {
    let mut plan = house();
    add(
        &mut plan,
        Ramp::new(at(8.0, 0.0, 7.0), at(14.0, 3.0, 7.0), 2.into()).part("ramp").unwrap(),
    );
    let charger = brute(|hunter| {
        hunter.stop_short = 4.into();
        hunter.attack.as_mut().unwrap().kind = AttackKind::Charge;
        hunter.attack.as_mut().unwrap().duration_seconds = 1.into();
    });
    let mut stage = Stage::new(plan, &[charger], at(7.0, 0.0, 7.0));
    let goal = at(16.0, 3.0, 7.0);
    stage.step(&[Spawn::new(PLAYER, goal).into(), tip(goal)]);
    run_until(&mut stage, |it| it.state() == State::Searching);
    assert_near(stage.position(), goal);
    assert_eq!(stage.ticks_of("hit").len(), 1);
}

#[test]
fn a_guard_patrols_through_a_door_and_upstairs_and_shuts_the_door_each_time() {
    let mut plan = house();
    let stops = [at(2.0, 0.0, 2.0), at(18.0, 3.0, 8.0)];
    plan.patrols.push(Patrol::new("round", stops.map(Stop::new).into()));
    let mut stage = second_edition(plan, &[]);
    let mut guard = Spawn::new(HUNTER, stops[0]).with_profile(ProfileId::named("guard"));
    guard.patrol = Some(PatrolId::named("round"));
    stage.step(&[guard.into()]);
    for (lap, stop) in (1..).zip([stops[1], stops[0], stops[1]]) {
        run_until(&mut stage, |it| it.position() == stop);
        assert_eq!(stage.ticks_of("door").len(), 2 * lap);
        assert_eq!(stage.world.level().is_open(DoorId::named("door")), Some(false));
    }
}

#[test]
fn a_dog_of_its_own_height_gets_through_a_flap_that_a_guard_cannot() {
    let mut plan = house();
    plan.doors[0].locked = true;
    for (profile, gets_through) in [("dog", true), ("guard", false)] {
        let mut stage = second_edition(plan.clone(), &[(HUNTER, profile, at(2.0, 0.0, 2.0))]);
        stage.step(&[tip(at(10.0, 0.0, 6.0))]);
        run_until(&mut stage, |it| it.state() == State::Searching);
        assert_eq!(on_plan(stage.position())[0] > 6.0, gets_through, "{profile}");
    }
}

#[test]
fn a_hunter_that_is_shut_out_comes_on_once_a_piece_breaks() {
    let mut plan = house();
    plan.doors.clear();
    plan.pieces.push(Piece::new("boards"));
    let leaf = plan.mesh.as_mut().unwrap().parts.last_mut().unwrap();
    (leaf.door, leaf.piece) = (None, Some(PieceId::named("boards")));
    let mut stage = second_edition(plan, &[(HUNTER, "guard", at(2.0, 0.0, 2.0))]);
    stage.step(&[tip(at(10.0, 0.0, 6.0))]);
    run_until(&mut stage, |it| it.state() == State::Searching);
    let before = stage.world.clone();
    stage.step(&[Command::set_broken(PieceId::named("boards"), true)]);
    assert!(run_until(&mut stage, |it| on_plan(it.position())[0] > 8.0) < 6.0);
    stage.world = before;
    (0..100).for_each(|_| step_legally(&mut stage, &[]));
    assert!(on_plan(stage.position())[0] < 6.0);
}

#[test]
fn a_ladder_is_climbed_at_the_hunters_speed() {
    let mut plan = house();
    plan.mesh.as_mut().unwrap().links.push(MeshLink::new(
        "ladder",
        at(13.8, 0.0, 9.0),
        at(14.0, 3.0, 9.0),
    ));
    let mut stage = Stage::new(plan, &[brute(|_| {})], at(10.0, 0.0, 9.0));
    stage.step(&[tip(at(18.0, 3.0, 9.0))]);
    let walked = stage.until(State::Locked);
    assert!((9.6..10.2).contains(&walked), "{walked}");
    stage.until(State::Idle);
    assert_eq!(stage.position(), at(10.0, 0.0, 9.0));
}

#[test]
fn two_who_crowd_the_foot_of_a_ladder_climb_only_on_its_line() {
    let [foot, head] = [at(13.0, 0.0, 9.0), at(14.2, 3.0, 9.0)];
    let mut plan = house();
    plan.mesh.as_mut().unwrap().links.push(MeshLink::new("ladder", foot, head));
    let cast = [(HUNTER, "guard", at(12.9, 0.0, 8.9)), (OTHER, "guard", at(12.8, 0.0, 9.1))];
    let mut stage = second_edition(plan, &cast);
    stage.step(&cast.map(|it| Trigger::new(it.0, at(18.0, 3.0, 9.0)).into()));
    let mut highest = [Scalar::ZERO; 2];
    for _ in 0..200 {
        stage.step(&[]);
        for (highest, (actor, ..)) in highest.iter_mut().zip(cast) {
            let feet = stage.world.actor(actor).unwrap().position();
            let is_on = |place: Vec3| feet.is_within(number(0.02), place);
            let ground = stage.world.level().ground_below(feet).unwrap();
            assert!(is_on(ground) || is_on(feet.nearest_on(foot, head)), "{:?}", on_plan(feet));
            *highest = feet.y.max(*highest);
        }
    }
    assert_eq!(highest, [3.into(); 2]);
}

#[test]
fn a_plain_search_stays_on_its_own_side_of_a_thin_wall() {
    let mut plan = house();
    plan.doors[0].open = true;
    let searcher = brute(|hunter| {
        hunter.attack = None;
        hunter.search.radius = 3.into();
        hunter.search.duration_seconds = 30.into();
    });
    let mut stage = Stage::new(plan, &[searcher], at(2.0, 0.0, 2.0));
    stage.step(&[tip(at(5.2, 0.0, 1.0))]);
    run_until(&mut stage, |it| it.state() == State::Searching);
    run_until(&mut stage, |it| it.mind().search_target().is_some());
    run_until(&mut stage, |it| it.mind().search_target().is_none());
    let searched: Vec<_> = stage.mind().searched().map(on_plan).collect();
    assert!(searched.len() >= 8 && searched.iter().all(|it| it[0] < 6.0), "{searched:?}");
}

#[test]
fn a_wide_search_goes_upstairs_and_finds_somebody_behind_a_crate() {
    let mut plan = house();
    add(
        &mut plan,
        Block::new(at(17.0, 3.0, 5.0), Vec3::new(2.into(), 2.into(), 2.into()))
            .part("crate")
            .unwrap(),
    );
    let mut stage = second_edition(plan, &[(HUNTER, "guard", at(8.0, 0.0, 6.0))]);
    stage.step(&[Spawn::new(PLAYER, at(19.0, 3.0, 6.0)).into(), tip(at(9.0, 0.0, 3.0))]);
    run_until(&mut stage, |it| !it.ticks_of("hit").is_empty());
    assert!(stage.states().iter().any(|it| it.1 == State::Searching));
}

#[test]
fn a_guard_pursues_a_runner_through_the_door_and_up_the_stairs() {
    let mut plan = house();
    plan.doors[0].open = true;
    let mut stage = second_edition(plan, &[(HUNTER, "guard", at(1.0, 0.0, 3.0))]);
    let mut runner = at(4.5, 0.0, 3.0);
    stage.step(&[Spawn::new(PLAYER, runner).into()]);
    run_until(&mut stage, |it| it.state() == State::Investigating);
    for corner in stage.world.level().route(runner, at(19.0, 3.0, 9.0)).waypoints {
        while runner != corner {
            runner = runner.towards(corner, number(0.3));
            step_legally(&mut stage, &[Pose::new(PLAYER, runner).into()]);
        }
    }
    run_until(&mut stage, |it| it.position().is_within(2.into(), runner));
    assert!(stage.states().iter().any(|it| it.1 == State::Pursuing), "{:?}", stage.states());
}

#[test]
fn a_civilian_flees_through_a_door() {
    let mut stage = second_edition(house(), &[(HUNTER, "civilian", at(4.0, 0.0, 5.0))]);
    stage.step(&[tip(at(1.0, 0.0, 5.0))]);
    run_until(&mut stage, |it| on_plan(it.position())[0] > 12.0);
    assert_eq!(stage.state(), State::Fleeing);
}

#[test]
fn a_squad_gets_through_a_door_and_up_the_stairs_and_keeps_apart() {
    let cast = [(HUNTER, 3.0), (OTHER, 5.0), (ActorId::new(4), 7.0)]
        .map(|(id, z)| (id, "guard", at(3.0, 0.0, z)));
    let mut stage = second_edition(house(), &cast);
    stage.step(&cast.map(|it| Trigger::new(it.0, at(18.0, 3.0, 7.0)).into()));
    let mut overlapping = 0;
    let seconds = run_until(&mut stage, |stage| {
        let [a, b, c] = cast.map(|it| stage.world.actor(it.0).unwrap().position());
        overlapping += [[a, b], [b, c], [c, a]]
            .iter()
            .filter(|it| it[0].is_within(number(0.55), it[1]))
            .count();
        [a, b, c].iter().all(|it| on_plan(*it)[0] > 15.0 && it.y == 3.into())
    });
    assert!(seconds < 12.0 && overlapping < 10, "{seconds} s, {overlapping} overlaps");
}

#[test]
fn two_who_meet_in_a_narrow_passage_pass_without_going_to_and_fro() {
    for width in [2.0, 1.4] {
        let side = |z| Wall::new(vec![at(3.0, 0.0, z), at(11.0, 0.0, z)]).part("side").unwrap();
        let mut plan = LevelPlan::default();
        let floor = slab([0.0, 0.0, 14.0, width + 0.2], 0.0);
        plan.mesh = Some(MeshPlan::new(vec![floor, side(0.0), side(width + 0.2)]));
        let ends = [1.0, 13.0].map(|x| at(x, 0.0, width / 2.0 + 0.1));
        let mut stage =
            second_edition(plan, &[(HUNTER, "guard", ends[0]), (OTHER, "guard", ends[1])]);
        stage.step(&[tip(ends[1]), Trigger::new(OTHER, ends[0]).into()]);
        let mut trail = vec![stage.position()];
        let seconds = run_until(&mut stage, |it| {
            trail.push(it.position());
            on_plan(it.position())[0] > 11.0
        });
        trail.dedup();
        let turns_back = |it: &&[Vec3]| {
            (it[1] - it[0]).normalized().dot((it[2] - it[1]).normalized()) < -Scalar::HALF
        };
        let reversals = trail.windows(3).filter(turns_back).count();
        assert!(seconds < 7.0 && reversals <= 2, "{width} m: {seconds} s, {reversals} reversals");
    }
}

#[test]
fn two_who_are_stranded_over_their_goal_stop_side_by_side() {
    let mut plan = LevelPlan::default();
    let parts = vec![slab([0.0, 0.0, 20.0, 20.0], 0.0), slab([5.0, 5.0, 15.0, 15.0], 3.0)];
    plan.mesh = Some(MeshPlan::new(parts));
    plan.patrols.push(Patrol::new("below", vec![Stop::new(at(10.0, 0.0, 10.0))]));
    let cast = [(HUNTER, "guard", at(7.0, 3.0, 10.0)), (OTHER, "guard", at(10.0, 3.0, 6.0))];
    let mut stage = second_edition(plan, &cast);
    stage.step(&[HUNTER, OTHER].map(|it| Command::set_patrol(it, Some(PatrolId::named("below")))));
    let [soon, later] = [(); 2].map(|()| {
        (0..100).for_each(|_| step_legally(&mut stage, &[]));
        stage.world.actors().map(|it| it.position()).collect::<Vec<_>>()
    });
    assert_eq!(soon, later);
    let is_over_goal = |it: ActorView<'_>| it.position().is_within(2.into(), at(10.0, 3.0, 10.0));
    assert!(stage.world.actors().all(is_over_goal));
}

#[test]
fn somebody_who_gets_down_from_under_a_floor_does_not_step_up_through_it() {
    let level = Level::new(house()).unwrap();
    let [from, to] = [at(17.0, 2.7, 5.0), at(17.2, 0.0, 5.0)];
    assert_near(internal::Nav::of(&level).step_to(from, to), to);
}

#[test]
fn a_game_that_is_loaded_in_the_middle_of_a_hunt_goes_on_alike() {
    let cast = [(HUNTER, "guard", at(2.0, 0.0, 2.0)), (OTHER, "dog", at(2.0, 0.0, 8.0))];
    let mut stage = second_edition(house(), &cast);
    let mut loaded = second_edition(house(), &[]).world;
    stage.step(&cast.map(|it| Trigger::new(it.0, at(18.0, 3.0, 7.0)).into()));
    for _ in 0..12 {
        loaded.load(&stage.world.save()).unwrap();
        for _ in 0..25 {
            step_legally(&mut stage, &[]);
            loaded.step(&[]);
        }
        assert_eq!(loaded.checksum(), stage.world.checksum());
    }
    assert_eq!(stage.state(), State::Searching);
}
