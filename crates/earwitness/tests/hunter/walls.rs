//! Walls shelter a body from an attack, and the ground that is drawn says so.

use earwitness::State::*;
use earwitness::feedback::{DebugDraw, Form, Role};
use earwitness::shapes::{Block, Slab};
use earwitness::*;

use crate::stage::*;

const CORRIDOR: &[&str] = &["......#...", "......D...", "......#..."];

fn attacker(kind: AttackKind, stop_short: f64, radius: f64) -> Profile {
    brute(|hunter| {
        hunter.stop_short = number(stop_short);
        let attack = hunter.attack.as_mut().unwrap();
        (attack.kind, attack.radius) = (kind, number(radius));
    })
}

/// A hunter that has locked on to `aim`, with the player standing at `player`.
fn locked(plan: LevelPlan, profile: Profile, [from, aim, player]: [Vec3; 3]) -> Stage {
    let mut stage = Stage::new(plan, &[profile], from);
    stage.step(&[tip(aim), Spawn::new(PLAYER, player).into()]);
    stage.until(Locked);
    stage
}

fn hits_by_the_end(mut stage: Stage) -> usize {
    stage.until(Searching);
    stage.ticks_of("hit").len()
}

/// The square metres that are drawn as the wind-up.
fn drawn_area(stage: &Stage) -> f64 {
    let mut shapes = Vec::new();
    DebugDraw::default().world(&stage.world, &mut shapes);
    let area = |form: &Form| match form {
        Form::Circle { radius, .. } => std::f64::consts::PI * radius.to_f64().powi(2),
        Form::Fan { points, .. } => {
            let twice = |edge: &[Vec3]| (edge[0] - points[0]).across().dot(edge[1] - points[0]);
            points.windows(2).map(|edge| twice(edge).to_f64().abs() / 2.0).sum()
        }
        other => panic!("{other:?}"),
    };
    shapes.iter().filter(|shape| shape.role == Role::WindUp).map(|shape| area(&shape.form)).sum()
}

#[test]
fn a_door_that_shuts_during_the_wind_up_stops_a_shot() {
    for kind in [AttackKind::Strike, AttackKind::Tracking] {
        for (is_open, hits) in [(true, 1), (false, 0)] {
            let points = [point(2.5, 1.5), point(8.5, 1.5), point(8.5, 1.5)];
            let mut stage = locked(with_door(CORRIDOR, true), attacker(kind, 7.0, 0.4), points);
            stage.step(&[set_door(is_open)]);
            assert_eq!(drawn_area(&stage) > 0.0, is_open);
            assert_eq!(hits_by_the_end(stage), hits, "{kind}");
        }
    }
}

#[test]
fn a_blow_at_a_doors_own_noise_hits_only_the_hunters_side() {
    for (x, hits) in [(5.7, 1), (7.3, 0)] {
        let points = [point(2.5, 1.5), point(6.4, 1.5), point(x, 1.5)];
        let profile = attacker(AttackKind::Strike, 1.5, 1.5);
        assert_eq!(hits_by_the_end(locked(with_door(CORRIDOR, false), profile, points)), hits);
    }
}

#[test]
fn a_strike_spreads_round_a_corner_and_a_shot_does_not() {
    for (kind, hits) in [(AttackKind::Strike, 1), (AttackKind::Tracking, 0)] {
        let points = [point(2.5, 1.5), point(7.5, 1.5), point(7.4, 0.6)];
        let stage = locked(with_door(CORRIDOR, true), attacker(kind, 7.0, 1.0), points);
        assert_eq!(hits_by_the_end(stage), hits, "{kind}");
    }
}

#[test]
fn a_charge_along_a_wall_hits_nobody_behind_it() {
    for (z, hits) in [(0.5, 0), (3.5, 1)] {
        let plan = LevelPlan::from_rows(&["........", "########", "........", "........"]);
        let points = [point(0.5, 2.2), point(7.5, 2.2), point(4.0, z)];
        let stage = locked(plan, attacker(AttackKind::Charge, 8.0, 2.0), points);
        assert_eq!(stage.mind().would_hit(points[2], Scalar::ZERO), hits == 1);
        assert_eq!(hits_by_the_end(stage), hits);
    }
}

#[test]
fn glass_and_bars_stop_a_blow_but_low_cover_and_curtains_do_not() {
    let cases = [(true, None, 0), (true, Some(1.5), 0), (true, Some(0.9), 1), (false, None, 1)];
    for (solid, height, hits) in cases {
        let mut plan = with_door(CORRIDOR, false);
        let mut material = Material::new("screen");
        (material.solid, material.opaque, material.walkable) = (solid, !solid, false);
        material.height = height.map(number);
        plan.doors[0].material = material.id();
        plan.add_material(material);
        let points = [point(2.5, 1.5), point(5.8, 1.5), point(7.2, 1.5)];
        let stage = locked(plan, attacker(AttackKind::Strike, 1.0, 1.5), points);
        assert_eq!(hits_by_the_end(stage), hits, "{solid} {height:?}");
    }
}

#[test]
fn a_circle_that_is_centred_on_a_wall_is_drawn_as_its_near_half() {
    let rows = [".....#.."; 7];
    // From its middle, from inside it, and from outside it.
    let (strike, shot) = (AttackKind::Strike, AttackKind::Tracking);
    for (kind, stop_short) in [(strike, 1.0), (shot, 1.0), (shot, 3.0)] {
        let points = [point(0.5, 3.5), point(5.0, 3.5), point(0.5, 0.5)];
        let profile = attacker(kind, stop_short, 2.0);
        let area = drawn_area(&locked(LevelPlan::from_rows(&rows), profile, points));
        assert!((area - 2.0 * std::f64::consts::PI).abs() < 0.05, "{area}");
    }
}

#[test]
fn the_floor_that_a_platform_shelters_from_a_shot_off_its_top_is_not_drawn() {
    let platform = Block::new(point(2.5, 10.0), Vec3 { y: 3.into(), ..point(5.0, 20.0) });
    let floor = Slab::new(vec![point(0.0, 0.0), point(20.0, 20.0)]).part("floor");
    let mut plan = LevelPlan::default();
    plan.mesh = Some(MeshPlan::new(vec![floor.unwrap(), platform.part("platform").unwrap()]));
    let points = [Vec3 { y: 3.into(), ..point(4.5, 10.0) }, point(7.0, 10.0), point(19.0, 0.5)];
    let stage = locked(plan, attacker(AttackKind::Tracking, 8.0, 2.8), points);
    let samples = (0..200 * 200)
        .map(|it| point(f64::from(it % 200) * 0.05 + 2.025, f64::from(it / 200) * 0.05 + 5.025));
    let hit = samples.filter(|&at| stage.mind().would_hit(at, Scalar::ZERO)).count() as f64 / 400.0;
    let area = drawn_area(&stage);
    assert!((10.0..23.0).contains(&hit) && (area - hit).abs() < 0.3, "{area} drawn, {hit} hit");
}

#[test]
fn the_floor_behind_a_low_wall_is_not_drawn_and_a_platform_beyond_it_is() {
    let block = |[west, east]: [f64; 2], height| {
        let middle = point(west.midpoint(east), 10.0);
        Block::new(middle, Vec3 { y: number(height), ..point(east - west, 20.0) }).part("block")
    };
    let floor = Slab::new(vec![point(0.0, 0.0), point(20.0, 20.0)]).part("floor");
    let parts = [floor, block([7.0, 7.2], 1.15), block([9.0, 20.0], 0.9)];
    let mut plan = LevelPlan::default();
    plan.mesh = Some(MeshPlan::new(parts.map(Result::unwrap).into()));
    let points = [point(2.0, 10.0), point(6.0, 10.0), point(0.5, 0.5)];
    let stage = locked(plan, attacker(AttackKind::Strike, 1.0, 4.0), points);
    let is_hit = |x, y| stage.mind().would_hit(Vec3 { y: number(y), ..point(x, 10.0) }, 0.into());
    assert_eq!([is_hit(6.8, 0.0), is_hit(8.0, 0.0), is_hit(9.5, 0.9)], [true, false, true]);
    // The part of a circle that is more than some way from its middle.
    let segment = |radius: f64, from: f64| {
        radius.powi(2) * (from / radius).acos() - from * (radius.powi(2) - from.powi(2)).sqrt()
    };
    let on_platform = segment(4.0, 3.0);
    let up_to_wall = 16.0 * std::f64::consts::PI - segment(4.0, 1.0);
    let on_wall = segment(4.0, 1.0) - segment(4.0, 1.2);
    let area = drawn_area(&stage);
    assert!((area - up_to_wall - on_wall - on_platform).abs() < 0.3, "{area}");
}

#[test]
fn in_the_open_it_is_drawn_as_one_circle() {
    let points = [point(0.5, 1.5), point(3.5, 1.5), point(0.5, 0.5)];
    let stage = locked(with_door(CORRIDOR, false), attacker(AttackKind::Strike, 1.0, 1.0), points);
    assert!(matches!(stage.mind().strike_ground()[..], [Form::Circle { .. }]));
}

#[test]
fn the_games_own_wall_shelters_too() {
    for (z, hits) in [(-0.9, 1), (0.9, 0)] {
        let mut world = Stage::plain(attacker(AttackKind::Strike, 1.0, 1.0)).world;
        let cast = [tip(point(3.0, 0.0)), Spawn::new(PLAYER, point(3.0, z)).into()];
        world.step_with(&cast, &mut Partition);
        let is_hit = |event: &&Event| event.name() == "hit";
        let found =
            (0..40).map(|_| world.step_with(&[], &mut Partition).iter().filter(is_hit).count());
        assert_eq!(found.sum::<usize>(), hits);
    }
}
