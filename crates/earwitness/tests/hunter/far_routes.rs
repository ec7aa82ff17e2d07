//! Routes too long to plan whole, and what a door does to them.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

const START: (f64, f64) = (0.5, 0.5);

/// 301 corridors, each joined to the next at alternate ends, with another way down the far side.
/// Each of `doors` is a name, a cell and whether it starts open.
fn zigzag(doors: &[(&str, Cell, bool)]) -> LevelPlan {
    let rows: Vec<_> = (0..601).map(|row| ["...#.", "##.#.", "...#.", ".###."][row % 4]).collect();
    let mut plan = LevelPlan::from_rows(&rows);
    for &(name, cell, open) in doors {
        plan.floors[0].cells[(cell.row * 5 + cell.column) as usize] = 0;
        let mut door = Door::new(name, vec![cell], MaterialId::WALL);
        door.open = open;
        plan.doors.push(door);
    }
    plan
}

fn goal() -> Vec3 {
    point(2.5, 600.5)
}

/// A hunter that runs 2 m a tick, and has just set out for the last corridor.
fn sent(plan: LevelPlan) -> Stage {
    let runner = brute(|hunter| hunter.speed = 20.into());
    let mut stage = Stage::new(plan, &[runner], point(START.0, START.1));
    stage.step(&[tip(goal())]);
    stage.until(Investigating);
    stage
}

#[test]
fn it_threads_a_long_maze_and_so_does_a_copy_from_any_tick() {
    let mut stage = sent(zigzag(&[]));
    while stage.state() != Locked {
        let mut copy = stage.world.clone();
        copy.step(&[]);
        stage.step(&[]);
        assert_eq!(copy.checksum(), stage.world.checksum());
        // 1,201 m is 601 ticks of running, and it loses part of a tick at each new plan.
        assert!(stage.world.tick() < 680);
    }
    assert!(stage.position().is_within(number(1.001), goal()));
}

#[test]
fn a_door_that_is_no_matter_never_holds_it_up() {
    let [mut calm, mut busy] = [(); 2].map(|()| sent(zigzag(&[("door", Cell::new(4, 9), true)])));
    for tick in 0..500 {
        calm.step(&[]);
        busy.step(&[set_door(tick % 3 == 0)]);
        assert_eq!(busy.position(), calm.position(), "tick {tick}");
    }
    assert!(calm.position().z > 400.into());
}

#[test]
fn it_stops_at_a_door_that_shuts_ahead_whenever_that_is() {
    for delay in 0..39 {
        let mut stage = sent(zigzag(&[("door", Cell::new(2, 41), true)]));
        stage.wait(delay);
        stage.step(&[set_door(false)]);
        stage.until(Searching);
        assert_eq!(stage.position(), point(2.5, 40.5), "after {delay} ticks");
    }
}

#[test]
fn it_turns_back_for_a_way_that_opens_far_off() {
    let doors = [
        ("jammed", Cell::new(2, 501), false),
        ("top", Cell::new(3, 0), true),
        ("door", Cell::new(3, 600), false),
    ];
    let mut plan = zigzag(&doors);
    // The far side ends well short of the goal, so that the zigzag comes nearer.
    plan.doors[2].cells.push(Cell::new(4, 300));
    let mut stage = sent(plan);
    stage.wait(20);
    assert!(stage.position().x < 3.into() && stage.position().z > 10.into());
    stage.step(&[set_door(true)]);
    let walked = stage.until(Locked);
    assert!((600.0..750.0).contains(&walked), "{walked}");
}

#[test]
fn within_a_second_it_takes_a_short_cut_that_opens_to_a_goal_nearby() {
    let doors = [("bottom", Cell::new(3, 600), true), ("door", Cell::new(3, 10), false)];
    let mut stage = Stage::new(zigzag(&doors), &[brute(|_| ())], point(START.0, START.1));
    stage.step(&[tip(point(4.5, 0.5))]);
    stage.until(Investigating);
    stage.wait(120);
    assert!(stage.position().z > 11.into());
    stage.step(&[set_door(true)]);
    let walked = stage.until(Locked);
    assert!(walked < 22.0, "{walked}");
}

#[test]
fn shut_out_of_a_far_post_it_goes_home_when_the_way_opens() {
    let mut stage = sent(zigzag(&[("door", Cell::new(2, 301), true)]));
    stage.until(Cleared);
    stage.step(&[set_door(false)]);
    stage.until(Idle);
    assert_eq!(stage.position(), point(0.5, 302.5));
    stage.step(&[set_door(true)]);
    stage.wait(400);
    assert_eq!(stage.position(), point(START.0, START.1));
}

#[test]
fn a_goal_that_keeps_shifting_behind_a_wall_does_not_pin_it_down() {
    let mut stage = sent(zigzag(&[("door", Cell::new(3, 600), true)]));
    for tick in 0..40 {
        let row = stage.position().z.to_f64() + f64::from(tick % 2 * 3);
        stage.step(&[tip(point(4.5, row))]);
    }
    assert!(stage.position().z > 30.into(), "{:?}", stage.position());
}
