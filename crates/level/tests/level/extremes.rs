use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::Nav;
use earwitness_level::{Acoustics, Cell, Lamp, Level, Link, View, limits};

use crate::random::Dice;
use crate::{assert_near, at_height, float, number, plan};

fn extreme_level(dice: &mut Dice) -> Level {
    let mut plan = plan(&[&["..#.", "og._", ".#b."], &["#...", ".#..", "H.o."]]);
    plan.cell = dice.pick(&[limits::MIN_CELL, limits::MAX_CELL]);
    plan.origin = dice.pick(&[Vec3::ZERO, at_height(-1e6, 1e6, 999_000.0)]);
    plan.view = dice.pick(View::ALL);
    plan.ambient_light = Scalar::ZERO;
    plan.materials[2].sound_loss = Some(limits::MAX_SOUND_LOSS);
    plan.floors[0].elevation = number(dice.pick(&[-10_000.0, 2.875]));
    plan.floors[1].sound_loss = Some(dice.pick(&[Scalar::ZERO, limits::MAX_SOUND_LOSS]));
    plan.links.push(Link::new("shaft", Cell::new(0, 0), Cell::new(3, 2).on_floor(1)));
    plan.lamps.extend(["torch", "candle"].map(|name| Lamp::new(name, plan.origin)));
    if dice.below(8) == 0 { Level::default() } else { Level::new(plan).unwrap() }
}

fn extreme_point(dice: &mut Dice, level: &Level) -> Vec3 {
    let sane = if level.has_map() { dice.point(level) } else { Vec3::ZERO };
    let mut part =
        |sane| dice.pick(&[sane, sane, sane, sane, sane, sane, Scalar::MIN, Scalar::MAX]);
    Vec3::new(part(sane.x), part(sane.y), part(sane.z))
}

/// The model's light, with nothing in the lamps' way and no cap.
fn unshaded_light(level: &Level, point: Vec3) -> f64 {
    let lamps = level.plan().lamps.iter().map(|lamp| {
        let [at, point] = [lamp.at, point].map(Vec3::to_f64);
        let distance = (0..3).map(|axis| (at[axis] - point[axis]).powi(2)).sum::<f64>().sqrt();
        float(lamp.brightness) * (1.0 - distance / float(lamp.radius)).max(0.0)
    });
    float(level.plan().ambient_light) + lamps.sum::<f64>()
}

#[test]
fn extreme_points_on_extreme_levels_get_sane_answers() {
    let (mut acoustics, mut overlit) = (Acoustics::default(), 0);
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let level = extreme_level(&mut dice);
        for _ in 0..40 {
            let (a, b) = (extreme_point(&mut dice, &level), extreme_point(&mut dice, &level));
            let length = dice.pick(&[Scalar::MIN, Scalar::ZERO, Scalar::ONE, Scalar::MAX]);
            acoustics.set_source(&level, a, length);
            let (arrival, route) = (acoustics.arrival(&level, b), acoustics.route(&level, b));
            assert_eq!(arrival.is_none(), route.is_empty());
            assert!(level.crossed(&route).iter().all(|&(_, metres)| metres > Scalar::ZERO));
            let walk = level.route(a, b);
            let is_sensed = level.sight(a, b).is_some() || level.is_unobstructed(a, b);
            let is_joined = level.sound_distance(a, b).is_some()
                || walk.reaches_goal && Nav::of(&level).can_follow(a, b);
            assert!(level.contains(b) || !(is_sensed || is_joined), "seed {seed}");
            let (light, unshaded) = (level.light_at(a), unshaded_light(&level, a));
            if light > Scalar::ZERO || !level.has_map() {
                assert_near(light, unshaded.min(1.0), 1e-6);
                overlit += usize::from(unshaded > 1.0);
            }
            assert_eq!(level.surface_at(a).loudness, Scalar::ONE);
            let stops =
                [level.sight_stop(a, b), level.stop_short_of_walls(a, b), level.raised(a, length)];
            assert!(
                stops.iter().all(|&stop| level.contains(stop) || !level.contains(a)),
                "seed {seed}: {a:?} {b:?} {stops:?}"
            );
        }
        let nowhere = Cell::new(u32::MAX, 1 << 31).on_floor(u32::MAX);
        assert_eq!(level.material_in(nowhere), None);
        assert_eq!(level.contains(level.centre(nowhere)), level.is_walkable(nowhere));
    }
    assert!(overlit > 0, "no point tested that light stops at 1");
}
