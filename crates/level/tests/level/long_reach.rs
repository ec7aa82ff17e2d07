//! Sound that goes farther than one band of the sweep, held to the plain solver.

use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::{lone_arrival, reference_acoustics};
use earwitness_level::{Acoustics, Cell, Floor, Level, LevelPlan, Link, Material};

use crate::random::Dice;
use crate::{at, number};

/// Checks each listener, one by one and as a batch, and counts those whose ways are over 250 cells.
#[track_caller]
fn long_ways(level: &Level, origin: Vec3, reach: Scalar, listeners: &[Vec3]) -> usize {
    let mut solvers = [reference_acoustics(), Acoustics::default(), Acoustics::default()];
    solvers.iter_mut().for_each(|solver| solver.set_source(level, origin, reach));
    let [reference, single, batch] = &mut solvers;
    let mut together = vec![None; listeners.len()];
    batch.arrivals(level, listeners.iter().copied().enumerate(), |n, way| together[n] = Some(way));
    let mut long = 0;
    for (&listener, together) in listeners.iter().zip(together) {
        let expected = reference.arrival(level, listener);
        assert_eq!(
            [single.arrival(level, listener), together],
            [expected; 2],
            "{origin} {listener}"
        );
        let is_long = |way: Scalar| way > level.plan().cell * 250.into();
        long += usize::from(
            expected.is_some_and(|it| it.distance > it.straight && is_long(it.distance)),
        );
    }
    long
}

fn grid(size: [u32; 2], material_at: impl Fn(u32, u32) -> u8) -> LevelPlan {
    let mut plan = LevelPlan::default();
    [plan.columns, plan.rows] = size;
    let cells = (0..size[0] * size[1]).map(|at| material_at(at % size[0], at / size[0]));
    plan.floors = vec![Floor::new(cells.collect())];
    plan
}

#[test]
fn long_and_wide_random_levels() {
    let mut long = 0;
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let level = dice.level(if seed % 2 == 0 { 2_600 } else { 600 }, 12_000);
        let reach = number(dice.pick(&[251.0, 400.0, 777.7, 3_000.0, 1e6])) * level.plan().cell;
        let origin = dice.point(&level);
        let listeners: Vec<_> = (0..25).map(|_| dice.point(&level)).collect();
        long += long_ways(&level, origin, reach, &listeners);
    }
    assert!(long > 150, "{long}");
}

#[test]
fn a_winding_passage_with_screens_of_any_loss() {
    // The last two are too heavy for bands, and the very last too heavy to matter.
    for loss in [1, 40, 103, 300, 9_000] {
        let is_wall = |x, z| z % 3 == 2 && if z % 6 == 2 { x < 97 } else { x > 2 };
        let mut plan =
            grid(
                [100, 60],
                |x, z| if is_wall(x, z) { 1 } else { 2 * u8::from(x == 50 && z % 15 < 2) },
            );
        let mut screen = Material::new("screen");
        screen.sound_loss = Some(loss.into());
        assert_eq!(plan.add_material(screen), 2);
        let level = Level::new(plan).unwrap();
        let listeners: Vec<_> =
            (0..20).rev().map(|turn| at(30.3, 3.0 * f64::from(turn) + 0.6)).collect();
        for origin in [at(1.5, 58.2), at(50.4, 45.5)] {
            let long = long_ways(&level, origin, 2_500.into(), &listeners);
            assert!(long > 0 || origin.x > 2.into(), "{loss}");
        }
    }
}

#[test]
fn a_link_that_is_longer_than_a_band() {
    let mut plan = grid([900, 3], |x, _| u8::from((5..895).contains(&x)));
    plan.links.push(Link::new("duct", Cell::new(1, 1), Cell::new(897, 1)));
    let level = Level::new(plan).unwrap();
    assert_eq!(long_ways(&level, at(3.5, 0.5), 2_000.into(), &[at(899.5, 2.5)]), 1);
}

#[test]
fn a_level_too_large_to_load_at_once() {
    // Only a strip is open, so that the plain solver is quick.
    let level =
        Level::new(grid([1_500; 2], |x, z| u8::from(z > 8 || x % 7 == 3 && z != x % 9))).unwrap();
    let listeners = [100.5, 1_400.5, 600.5].map(|x| at(x, 4.5));
    assert_eq!(long_ways(&level, at(0.5, 4.5), Scalar::MAX, &listeners), 2);
}

#[test]
fn a_lone_listener_hears_what_one_of_many_does() {
    let [mut lone, mut plain] = [Acoustics::default(), reference_acoustics()];
    let mut detours = 0;
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let level = dice.level(120, 3_000);
        let origin = dice.point(&level);
        let reach = number(dice.pick(&[30.0, 100.0, 400.0])) * level.plan().cell;
        plain.set_source(&level, origin, reach);
        for listener in (0..12).map(|_| dice.point(&level)) {
            let arrival = lone_arrival(&mut lone, &level, [origin, listener], reach);
            assert_eq!(arrival, plain.arrival(&level, listener), "seed {seed}: {listener}");
            detours += u32::from(arrival.is_some_and(|it| it.distance > it.straight));
        }
    }
    assert!(detours > 300, "{detours}");
}
