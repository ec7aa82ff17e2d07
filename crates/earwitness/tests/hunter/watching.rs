//! A hunter that watches somebody out of reach comes on when it can, and not before.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

/// `D` is a door of glass, and `#` a moat.
fn zoo(rows: &[&str]) -> LevelPlan {
    let mut plan = with_door(rows, false);
    let mut glass = Material::solid("glass");
    glass.opaque = false;
    plan.doors[0].material = glass.id();
    plan.add_material(glass);
    let mut moat = Material::new("moat");
    moat.walkable = false;
    let moat = plan.add_material(moat);
    for cell in marked(rows, '#') {
        plan.floors[0].cells[(cell.row * plan.columns + cell.column) as usize] = moat;
    }
    plan
}

fn watcher(change: impl FnOnce(&mut Hunter)) -> Profile {
    let mut profile = brute(change);
    profile.sight = Some(Sight::default());
    profile
}

/// A hunter that has gone as near to the player as it can, and watched for a good while.
fn watching(plan: LevelPlan, profile: Profile, player: Vec3) -> Stage {
    let mut stage = Stage::new(plan, &[profile], point(0.5, 0.5));
    stage.step(&[Spawn::new(PLAYER, player).into()]);
    stage.wait(100);
    assert_watches(&mut stage);
    stage
}

#[track_caller]
fn assert_watches(stage: &mut Stage) {
    let states = stage.states().len();
    stage.wait(100);
    assert_eq!((stage.state(), stage.states().len()), (Searching, states));
}

#[track_caller]
fn assert_hits_within(stage: &mut Stage, ticks: Tick) {
    assert_eq!(stage.ticks_of("hit"), [0; 0]);
    stage.wait(ticks);
    assert_ne!(stage.ticks_of("hit"), [0; 0], "{:?}", stage.states());
}

const FAR_DOOR: &[&str] = &["....#....", "....#....", "....#....", "....#....", "....D...."];

#[test]
fn it_goes_round_by_a_door_that_opens_elsewhere() {
    let mut stage = watching(zoo(FAR_DOOR), watcher(|_| {}), point(7.5, 0.5));
    stage.step(&[set_door(true)]);
    assert_hits_within(&mut stage, 70);
}

#[test]
fn it_crosses_where_a_cell_is_filled_in_but_not_for_a_change_that_opens_nothing() {
    let mut stage = watching(zoo(FAR_DOOR), watcher(|_| {}), point(7.5, 0.5));
    stage.step(&[Command::set_cell(Cell::new(0, 4), MaterialId::WALL)]);
    assert_watches(&mut stage);
    stage.step(&[Command::set_cell(Cell::new(4, 2), MaterialId::FLOOR)]);
    assert_hits_within(&mut stage, 60);
}

#[test]
fn one_that_is_in_range_already_fires_when_the_glass_goes() {
    let gunner = watcher(|hunter| hunter.stop_short = 6.into());
    let mut stage = watching(zoo(&["....D...."]), gunner, point(6.5, 0.5));
    stage.step(&[set_door(true)]);
    assert_hits_within(&mut stage, 7);
}

#[test]
fn it_comes_through_the_first_of_two_barriers() {
    let mut stage = watching(zoo(&["..D.......#.."]), watcher(|_| {}), point(12.5, 0.5));
    stage.step(&[set_door(true)]);
    stage.wait(50);
    assert_eq!(stage.position(), point(9.5, 0.5));
    assert_watches(&mut stage);
}

#[test]
fn half_a_step_onto_ground_that_it_can_reach_is_enough() {
    let plan = zoo(&["...###..D", "...###...", "........."]);
    let short_armed = watcher(|hunter| hunter.stop_short = number(0.2));
    let mut stage = watching(plan, short_armed, point(5.7, 0.5));
    stage.step(&[Pose::new(PLAYER, point(6.2, 0.5)).into()]);
    assert_hits_within(&mut stage, 70);
}

#[test]
fn one_with_no_attack_comes_up_to_its_target_and_stays() {
    let harmless = watcher(|hunter| hunter.attack = None);
    let mut stage = watching(zoo(&["....D...."]), harmless, point(7.5, 0.5));
    stage.step(&[set_door(true)]);
    stage.wait(30);
    assert_near(stage.position(), point(6.5, 0.5));
    stage.step(&[Pose::new(PLAYER, point(8.0, 0.5)).into()]);
    assert_watches(&mut stage);
}

#[test]
fn one_that_the_game_moves_asks_again_every_ten_seconds() {
    let mut stage = Stage::plain(watcher(|hunter| hunter.moved_by_host = true));
    stage.step(&[Spawn::new(PLAYER, point(5.0, 0.0)).into()]);
    stage.wait(300);
    let tries = stage.states().into_iter().filter(|entry| entry.1 == Investigating);
    let ticks: Vec<_> = tries.map(|entry| entry.0).collect();
    assert_eq!([ticks[1] - ticks[0], ticks[2] - ticks[1]], [100, 100]);
}
