//! Getting there: round walls, through doors, up stairs and ladders, and never into a wall.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

/// A hunter that has just set out to stand on `to`.
fn sent(plan: LevelPlan, from: Vec3, to: Vec3) -> Stage {
    let mut stage = Stage::new(plan, &[brute(|hunter| hunter.stop_short = Scalar::ZERO)], from);
    stage.step(&[tip(to)]);
    stage.until(Investigating);
    stage
}

const TWO_WAYS: &[&str] = &["....D....", "....#....", "....#....", "....#....", "........."];

#[test]
fn it_walks_round_a_wall() {
    let mut stage = sent(with_door(TWO_WAYS, false), point(0.5, 0.5), point(8.5, 0.5));
    // Between the taut string round the wall's end and the best route in eight directions.
    let walked = stage.until(Locked);
    assert!((10.89..=12.49).contains(&walked), "{walked}");
    assert_eq!(stage.position(), point(8.5, 0.5));
}

#[test]
fn it_plans_again_when_a_door_closes() {
    let mut stage = sent(with_door(TWO_WAYS, true), point(0.5, 1.5), point(8.5, 1.5));
    stage.wait(8);
    stage.step(&[set_door(false)]);
    assert!(stage.until(Locked) > 9.0);
    assert_eq!(stage.position(), point(8.5, 1.5));
}

#[test]
fn it_takes_a_short_cut_that_opens() {
    let mut stage = sent(with_door(TWO_WAYS, false), point(0.5, 1.5), point(5.5, 1.5));
    stage.step(&[]);
    stage.step(&[set_door(true)]);
    let walked = stage.until(Locked);
    assert!(walked < 7.0, "{walked}");
}

#[test]
fn a_door_that_closes_on_it_does_not_trap_it() {
    for (ticks, ends) in [(18, 3.5), (22, 8.5)] {
        let mut stage = sent(with_door(&["....D...."], true), point(0.5, 0.5), point(8.5, 0.5));
        stage.wait(ticks);
        stage.step(&[set_door(false)]);
        stage.until(Searching);
        assert_near(stage.position(), point(ends, 0.5));
    }
}

#[test]
fn an_unreachable_belief_is_searched_from_the_nearest_place() {
    let rows = ["........", "....###.", "....#.#.", "....####", "....####"];
    for belief in [point(5.2, 2.5), point(4.3, 2.5)] {
        let mut stage = sent(LevelPlan::from_rows(&rows), point(0.5, 0.5), belief);
        stage.until(Searching);
        assert_near(stage.position(), point(3.5, 2.5));
        stage.until(Idle);
    }
    let mut stage = sent(LevelPlan::from_rows(&rows), point(0.5, 0.5), point(-30.0, 4.5));
    stage.until(Searching);
    assert_near(stage.position(), point(0.5, 4.5));
}

fn two_storeys() -> LevelPlan {
    let mut plan = LevelPlan::from_rows(&["........", "........"]);
    let mut upper = plan.floors[0].clone();
    upper.elevation = 3.into();
    plan.floors.push(upper);
    plan.links.push(Link::new("stairs", Cell::new(7, 0), Cell::new(3, 0).on_floor(1)));
    plan
}

const UPSTAIRS: Vec3 = Vec3::new(Scalar::HALF, Scalar::from_int(3), Scalar::HALF);

#[test]
fn it_takes_the_stairs_both_ways() {
    let mut stage = sent(two_storeys(), point(0.5, 0.5), UPSTAIRS);
    let there = stage.until(Locked);
    assert_eq!(stage.position(), UPSTAIRS);
    let back = stage.until(Idle);
    assert_eq!(stage.position(), point(0.5, 0.5));
    // 7 m along, a flight of 4 by 3, and 3 m more. A tick that turns a corner cuts it a little.
    assert!([there, back].iter().all(|walked| (14.6..15.01).contains(walked)), "{there} {back}");
}

#[test]
fn news_on_the_stairs_never_leaves_it_in_mid_air() {
    for ticks in 33..62 {
        for belief in [point(2.5, 1.5), point(5.5, 0.5), Vec3 { x: number(6.5), ..UPSTAIRS }] {
            let mut stage = sent(two_storeys(), point(0.5, 0.5), UPSTAIRS);
            stage.wait(ticks);
            stage.step(&[Command::forget_all(HUNTER), tip(belief)]);
            stage.until(Locked);
            assert_eq!(stage.position(), belief, "after {ticks} ticks");
        }
    }
}

/// Two storeys from the side, with a ladder in column 6.
fn scaffold(cell: f64) -> LevelPlan {
    let rows = ["........", "######H#", "......H.", "......H.", "########"];
    let mut plan = LevelPlan::from_rows(&rows);
    let mut ladder = Material::new("ladder");
    (plan.view, plan.cell, ladder.ladder) = (View::Side, number(cell), true);
    let ladder = plan.add_material(ladder);
    for cell in marked(&rows, 'H') {
        plan.floors[0].cells[(cell.row * 8 + cell.column) as usize] = ladder;
    }
    plan
}

#[test]
fn side_on_it_keeps_to_the_ground_and_the_ladders() {
    let mut stage = sent(scaffold(1.0), point(0.5, 3.5), point(0.5, 0.5));
    while stage.state() != Idle {
        stage.step(&[]);
        let level = stage.world.level();
        assert!(level.is_walkable(level.cell_at(stage.position()).unwrap()));
        assert!(stage.state() != Locked || stage.position() == point(0.5, 0.5));
    }
    assert_eq!((stage.position(), stage.ticks_of("attack").len()), (point(0.5, 3.5), 1));
}

#[test]
fn side_on_it_stands_as_high_in_every_cell_as_at_its_post() {
    // On either storey, in mid-air, and on the ladder.
    let beliefs = [(2.5, 0.2), (7.5, 0.9), (3.5, 3.1), (2.5, 2.4), (6.5, 3.2), (6.4, 1.7)];
    for (cell, feet) in [(1.0, 0.5), (1.3, 0.9), (0.7, 1.0)] {
        let point = |x, z| point(x * cell, z * cell);
        let post = point(0.5, 3.0 + feet);
        // It is called away partway through its first climb, from 6 cells out to 9.
        let climb = (0..7).map(|part| (cell * f64::from(28 + 3 * part)) as u32);
        for (ticks, (x, z)) in climb.flat_map(|ticks| beliefs.map(|belief| (ticks, belief))) {
            let mut stage = sent(scaffold(cell), post, point(0.5, 0.5));
            for tick in 0..400 {
                let news = [Command::forget_all(HUNTER), tip(point(x, z))];
                stage.step(if tick == ticks { &news } else { &[] });
                let [across, _, down] = stage.position().to_f64().map(|metres| metres / cell);
                let is_on_ground = [feet, 3.0 + feet].iter().any(|z| (down - z).abs() < 1e-6);
                assert!(
                    is_on_ground || (5.999..7.001).contains(&across),
                    "{cell} {feet} {ticks} {x} {z}: at {across}, {down}"
                );
                if tick > ticks && stage.state() == Idle {
                    break;
                }
            }
            assert_near(stage.position(), post);
            assert_eq!(stage.ticks_of("attack").len(), 1, "{cell} {feet} {ticks} {x} {z}");
        }
    }
}

#[test]
fn it_runs_down_a_moving_target_that_it_can_see_but_not_walk_straight_to() {
    let mut plan = LevelPlan::from_rows(&[
        "......................",
        "..##################..",
        "......................",
    ]);
    plan.materials[1].opaque = false;
    let mut profile = brute(|hunter| hunter.speed = 4.into());
    profile.sight = Some(Sight::default());
    let mut stage = Stage::new(plan, &[profile], point(3.5, 0.5));
    let mut at = point(6.5, 2.5);
    stage.step(&[Spawn::new(PLAYER, at).into()]);
    while stage.state() != Locked {
        at.x += number(0.1);
        stage.step(&[Pose::new(PLAYER, at).into()]);
        assert!(at.x < 20.into(), "it got away from {:?}", stage.position());
    }
    assert_eq!(stage.mind().strike().unwrap().point, at);
    assert_eq!(stage.states().len(), 3);
}
