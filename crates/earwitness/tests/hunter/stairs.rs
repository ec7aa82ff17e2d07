//! A point on a staircase is on the staircase, and not on the floor beneath it.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

const FOOT: Cell = Cell::new(3, 1);
const TOP: Cell = Cell::new(9, 1).on_floor(1);
/// Three quarters of the way from one to the other.
const HIGH_UP: Vec3 = Vec3::new(Scalar::from_int(8), Scalar::ratio(9, 4), Scalar::ratio(3, 2));
const DOWNSTAIRS: Vec3 = Vec3::new(Scalar::ratio(23, 2), Scalar::ZERO, Scalar::HALF);
const UPSTAIRS: Vec3 = Vec3::new(Scalar::HALF, Scalar::from_int(3), Scalar::HALF);

fn house(ground_floor: &[&str], from: Cell, to: Cell) -> LevelPlan {
    let mut plan = LevelPlan::from_rows(ground_floor);
    let mut upper = Floor::new(vec![0; plan.floors[0].cells.len()]);
    upper.elevation = 3.into();
    plan.floors.push(upper);
    plan.links.push(Link::new("stairs", from, to));
    plan
}

fn hall() -> LevelPlan {
    house(&["............"; 3], FOOT, TOP)
}

fn exact() -> Profile {
    brute(|hunter| hunter.stop_short = Scalar::ZERO)
}

/// A hunter that has locked on to the player at `at`.
fn caught(plan: LevelPlan, profile: Profile, from: Vec3, at: Vec3) -> Stage {
    let mut stage = Stage::new(plan, &[profile], from);
    stage.step(&[tip(at), Spawn::new(PLAYER, at).into()]);
    stage.until(Locked);
    stage
}

#[track_caller]
fn assert_hits_and_goes_home(mut stage: Stage, home: Vec3) {
    stage.until(Idle);
    assert_eq!((stage.ticks_of("hit").len(), stage.position()), (1, home));
}

#[test]
fn it_climbs_or_comes_down_to_a_point_on_the_stairs_and_goes_home_again() {
    for home in [DOWNSTAIRS, UPSTAIRS] {
        let stage = caught(hall(), exact(), home, HIGH_UP);
        assert_eq!(stage.position(), HIGH_UP);
        assert_hits_and_goes_home(stage, home);
    }
}

#[test]
fn the_stairs_are_a_cell_wide_and_their_steps_need_not_be_on_the_line() {
    for offset in [[0.0, 0.0, 0.45], [0.0, -0.2, -0.3], [0.0, 0.3, 0.0]] {
        let at = HIGH_UP + Vec3::from_f64(offset).unwrap();
        let stage = caught(hall(), exact(), DOWNSTAIRS, at);
        assert!(stage.position().is_within(number(0.15), HIGH_UP), "{offset:?}");
        assert_hits_and_goes_home(stage, DOWNSTAIRS);
    }
}

#[test]
fn a_point_under_or_beside_the_stairs_is_still_on_the_floor() {
    for at in [[8.0, 0.0, 1.5], [8.0, 1.0, 1.5], [6.0, 1.5, 2.5]] {
        let at = Vec3::from_f64(at).unwrap();
        assert_eq!(caught(hall(), exact(), DOWNSTAIRS, at).position(), at.flat());
    }
}

#[test]
fn a_vague_noise_near_the_stairs_is_taken_to_be_on_them() {
    let mut stage = Stage::new(hall(), &[exact()], DOWNSTAIRS);
    let mut noise = Trigger::new(HUNTER, HIGH_UP + point(0.0, 1.0));
    noise.uncertainty = 1.into();
    stage.step(&[noise.into()]);
    stage.until(Locked);
    assert_near(stage.position(), HIGH_UP);
}

#[test]
fn a_ladder_and_stairs_over_solid_ground_or_under_a_shut_trapdoor_are_no_refuge() {
    let ladder = house(&["............"; 3], FOOT, FOOT.on_floor(1));
    let built_in = house(&["............", "....######..", "............"], FOOT, TOP);
    let mut shut = hall();
    shut.doors.push(Door::new("trapdoor", vec![TOP], MaterialId::WALL));
    let rung = Vec3 { x: number(3.5), ..HIGH_UP };
    for (plan, at) in [(ladder, rung), (built_in, HIGH_UP), (shut, HIGH_UP)] {
        let stage = caught(plan, brute(|it| it.stop_short = number(0.2)), DOWNSTAIRS, at);
        assert!(stage.position().is_within(number(0.21), at), "{}", stage.position());
        assert_hits_and_goes_home(stage, DOWNSTAIRS);
    }
}

#[test]
fn nor_are_stairs_in_a_side_view() {
    let mut plan =
        LevelPlan::from_rows(&["........", "......##", "........", "........", "........"]);
    plan.view = View::Side;
    plan.links.push(Link::new("stairs", Cell::new(2, 4), Cell::new(6, 0)));
    let (home, at) = (point(7.5, 4.5), point(5.5, 1.5));
    let stage = caught(plan, exact(), home, at);
    assert_eq!(stage.position(), at);
    assert_hits_and_goes_home(stage, home);
}

#[test]
fn a_charge_runs_up_the_stairs() {
    let charger = brute(|hunter| {
        hunter.stop_short = 3.into();
        hunter.attack.as_mut().unwrap().kind = AttackKind::Charge;
    });
    let mut stage = caught(hall(), charger, DOWNSTAIRS, HIGH_UP);
    stage.until(Searching);
    assert_near(stage.position(), HIGH_UP);
    assert_hits_and_goes_home(stage, DOWNSTAIRS);
}

#[test]
fn it_turns_round_on_the_stairs_for_news_from_behind() {
    let mut stage = Stage::new(hall(), &[exact()], DOWNSTAIRS);
    stage.step(&[tip(UPSTAIRS)]);
    while stage.position().y < 2.into() {
        stage.step(&[]);
    }
    let low_down = Vec3::new(number(5.5), 1.into(), number(1.5));
    stage.step(&[Command::forget_all(HUNTER), tip(low_down)]);
    assert!(stage.until(Locked) < 3.0);
    assert_eq!(stage.position(), low_down);
}

#[test]
fn it_searches_the_floor_that_it_did_not_come_from() {
    for (home, other_floor) in [(DOWNSTAIRS, 3), (UPSTAIRS, 0)] {
        let searcher = brute(|hunter| {
            hunter.attack = None;
            (hunter.search.duration_seconds, hunter.search.radius) = (20.into(), 4.into());
        });
        let mut stage = Stage::new(hall(), &[searcher], home);
        stage.step(&[tip(HIGH_UP)]);
        stage.until(Searching);
        stage.until(Cleared);
        assert_near(stage.position(), Vec3 { y: other_floor.into(), ..stage.position() });
    }
}

#[test]
fn one_that_stops_at_the_top_searches_down_where_its_belief_is() {
    let gunner = brute(|hunter| {
        (hunter.attack, hunter.stop_short) = (None, 8.into());
        (hunter.search.duration_seconds, hunter.search.radius) = (20.into(), 2.into());
    });
    let mut stage = Stage::new(hall(), &[gunner], Vec3 { y: 3.into(), ..point(9.5, 1.5) });
    stage.step(&[tip(point(3.5, 1.5))]);
    assert_eq!(stage.until(Searching), 0.0);
    stage.until(Cleared);
    assert_eq!(stage.position().y, Scalar::ZERO);
}

#[test]
fn one_that_is_posted_on_the_stairs_does_not_walk_off_them_through_the_air() {
    let stage = caught(hall(), exact(), HIGH_UP, DOWNSTAIRS);
    assert_eq!(stage.position(), DOWNSTAIRS);
    assert_hits_and_goes_home(stage, HIGH_UP);
}
