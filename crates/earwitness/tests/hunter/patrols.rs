//! Posts and patrols.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

/// A hunter on the first of three stops, 2 m (ten ticks) apart in a row, that starts on tick 1.
fn patrolling(change: impl FnOnce(&mut Patrol)) -> Stage {
    let stops = [0.5, 2.5, 4.5].map(|x| Stop::new(point(x, 0.5)));
    let mut patrol = Patrol::new("round", stops.to_vec());
    change(&mut patrol);
    let mut plan = with_door(&["...D.", "...D.", "...D.", "...D."], true);
    plan.patrols.push(patrol);
    let mut stage = Stage::new(plan, &[brute(|_| {})], point(0.5, 0.5));
    stage.step(&[Command::set_patrol(HUNTER, Some(PatrolId::named("round")))]);
    stage
}

/// Where it is across the map after each of several spans of ticks.
fn track<const N: usize>(stage: &mut Stage, spans: [Tick; N]) -> [f64; N] {
    spans.map(|ticks| {
        stage.wait(ticks);
        (stage.position().x.to_f64() * 1000.0).round() / 1000.0
    })
}

#[test]
fn a_loop_goes_from_the_last_stop_to_the_first() {
    let mut stage = patrolling(|patrol| patrol.stops[1].wait_seconds = 1.into());
    assert_eq!(track(&mut stage, [10, 10, 10, 15, 5, 10]), [2.5, 2.5, 4.5, 1.5, 0.5, 2.5]);
    assert_eq!(stage.states(), []);
}

#[test]
fn back_and_forth_makes_every_stop_on_the_way_back() {
    let mut stage = patrolling(|patrol| {
        patrol.back_and_forth = true;
        patrol.stops[1].wait_seconds = 1.into();
    });
    assert_eq!(track(&mut stage, [10; 7]), [2.5, 2.5, 4.5, 2.5, 2.5, 0.5, 2.5]);
}

#[test]
fn it_faces_as_the_stop_says_while_it_waits() {
    let mut stage = patrolling(|patrol| {
        (patrol.stops[1].wait_seconds, patrol.stops[1].facing) = (1.into(), point(0.0, 3.0));
    });
    stage.wait(15);
    assert_near(stage.facing(), point(0.0, 1.0));
    stage.wait(10);
    assert_near(stage.facing(), point(1.0, 0.0));
}

#[test]
fn after_a_hunt_it_resumes_at_the_stop_that_it_was_making_for() {
    let mut stage = patrolling(|_| {});
    stage.wait(12);
    stage.step(&[tip(point(0.5, 3.5))]);
    stage.until(Idle);
    assert_near(stage.position(), point(4.5, 0.5));
    assert_eq!(track(&mut stage, [21]), [0.5]);
}

#[test]
fn a_glance_aside_does_not_restart_a_wait() {
    let mut stage = patrolling(|patrol| patrol.stops[1].wait_seconds = 3.into());
    stage.wait(30);
    stage.step(&[faint_tip(point(0.5, 3.5), Alert::Disturbed)]);
    assert_eq!(track(&mut stage, [9, 10]), [2.5, 4.5]);
}

#[test]
fn a_stop_behind_a_shut_door_does_not_halt_the_round() {
    let mut stage = patrolling(|_| {});
    stage.step(&[set_door(false)]);
    let shut = track(&mut stage, [1; 60]);
    assert!(shut.iter().all(|&x| x < 3.0) && shut[30..].contains(&0.5));
    stage.step(&[set_door(true)]);
    assert!(track(&mut stage, [1; 60]).contains(&4.5));
}

#[test]
fn one_shut_out_of_its_post_goes_back_when_the_door_opens() {
    let mut stage = Stage::new(with_door(&["..D....."], true), &[brute(|_| {})], point(0.5, 0.5));
    stage.step(&[tip(point(7.5, 0.5))]);
    stage.until(Cleared);
    stage.step(&[set_door(false)]);
    stage.until(Idle);
    assert_near(stage.position(), point(3.5, 0.5));
    let states = stage.states();
    stage.wait(200);
    assert_eq!(stage.states(), states, "it waits quietly");
    stage.step(&[set_door(true)]);
    stage.wait(20);
    assert_eq!((stage.state(), stage.position()), (Idle, point(0.5, 0.5)));
}

#[test]
fn a_teleport_moves_the_post_of_one_who_is_at_it() {
    let mut stage = Stage::plain(brute(|_| {}));
    stage.step(&[Command::teleport(HUNTER, point(9.0, 0.0))]);
    stage.step(&[tip(point(5.0, 0.0))]);
    stage.until(Cleared);
    stage.step(&[Command::teleport(HUNTER, point(0.0, 3.0))]);
    stage.until(Idle);
    assert_eq!(stage.position(), point(9.0, 0.0));
}
