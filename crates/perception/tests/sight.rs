//! The three gates and the meter, with no world.

use std::cell::Cell;

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::internal::{Glance, MeterSteps, is_plain_view};
use earwitness_perception::{Appearance, Awareness, Eye, Gate, Sight, Tier};

fn n(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

fn at(x: f64, z: f64) -> Vec3 {
    Vec3::ground(n(x), n(z))
}

#[test]
fn a_target_rejected_by_range_or_cone_never_reaches_the_line_of_sight_function() {
    let eye = Eye::new(Vec3::ZERO, at(2., 0.), n(90.)).with_range(n(10.));
    for (x, z) in (-12i32..=12).flat_map(|x| (-12i32..=12).map(move |z| (x, z))) {
        let asked = Cell::new(false);
        let outcome = eye.sees(Vec3::ground(x, z), |_, _| asked.replace(true));
        let expected = match (x * x + z * z <= 100, x >= z.abs()) {
            (false, _) => Gate::Range,
            (true, false) => Gate::Cone,
            (true, true) => Gate::Line,
        };
        assert_eq!((outcome, asked.get()), (Err(expected), expected == Gate::Line), "{x}, {z}");
    }
}

#[test]
fn the_cone_includes_its_edge_at_any_width() {
    for fov in [1., 60., 120., 180., 270., 359.] {
        let eye = Eye::new(Vec3::ZERO, at(0., 1.), n(fov));
        let sees = |degrees: f64| {
            eye.in_cone(at(degrees.to_radians().sin() * 50., degrees.to_radians().cos() * 50.))
        };
        assert!(sees(fov / 2.) && sees(-fov / 2.), "{fov}");
        assert!(!sees(fov / 2. + 0.1) && !sees(-fov / 2. - 0.1), "{fov}");
    }
}

#[test]
fn the_cone_always_passes_all_round_with_no_facing_and_on_top() {
    let (east, behind) = (at(1., 0.), at(-5., 0.));
    assert!(Eye::new(Vec3::ZERO, east, n(360.)).in_cone(behind));
    assert!(Eye::new(Vec3::ZERO, east, n(720.)).in_cone(behind));
    assert!(Eye::new(Vec3::ZERO, Vec3::ZERO, n(10.)).in_cone(behind));
    let narrow = Eye::new(Vec3::ZERO, east, n(10.));
    assert!(narrow.in_cone(Vec3::new(n(-0.001), n(30.), n(0.))));
    assert!(!narrow.in_cone(at(-0.002, 0.)));
    assert!(narrow.in_cone(Vec3::new(n(1.), n(30.), n(0.))), "the cone is level");
}

#[test]
fn a_height_limit_is_part_of_the_range_gate() {
    let eye = Eye::new(Vec3::ZERO, Vec3::ZERO, n(90.)).with_height_limit(n(2.));
    let sees = |y| eye.sees(Vec3::new(n(1.), n(y), n(0.)), |_, _| true);
    assert_eq!((sees(-2.), sees(2.1)), (Ok(()), Err(Gate::Range)));
}

#[test]
fn each_factor_slows_the_meter_as_documented() {
    let mut sight = Sight::default();
    (sight.range, sight.fov_degrees) = (Some(n(10.)), n(180.));
    let mut target = Appearance::new(at(0., 5.));
    (target.speed, target.light, target.stance, target.exposure) =
        (n(0.75), n(0.5), n(0.6), n(0.8));
    let view = sight.visibility(&sight.eye(Vec3::ZERO, at(1., 0.)), &target);
    // Halfway to `far` (0.2), on the `edge` (0.4), and halfway from `still` (0.5) to a walk.
    let expected = 0.6 * 0.4 * 0.75 * 0.5 * 0.6 * 0.8;
    assert!((view.product().to_f64() - expected).abs() < 1e-7);
}

#[test]
fn shadow_shrinks_the_instant_range_and_darkness_hides() {
    let mut sight = Sight::default();
    sight.instant_range = n(4.);
    let tier = |x, light| {
        let (mut target, mut awareness) = (Appearance::new(at(x, 0.)), Awareness::default());
        target.light = n(light);
        let view = sight.visibility(&sight.eye(Vec3::ZERO, Vec3::ZERO), &target);
        MeterSteps::new(&sight, n(0.01)).apply(&mut awareness, Glance::of(&view));
        (awareness.tier, awareness.meter > Scalar::ZERO)
    };
    assert_eq!(tier(4., 1.), (Tier::Instant, true));
    assert_eq!(tier(2., 0.5), (Tier::Instant, true));
    assert_eq!(tier(2.1, 0.5), (Tier::Unseen, true));
    assert_eq!(tier(0., 0.), (Tier::Unseen, false));
}

#[test]
fn the_gates_and_the_cone_agree_on_its_very_edge() {
    for (fov, away) in [0., 1., 90., 120., 180., 270.]
        .into_iter()
        .flat_map(|fov| [0.01, 7., 9e5].map(|away| (fov, away)))
    {
        let eye = Eye::new(Vec3::ZERO, at(1., 0.), n(fov));
        let edge = at(away, 0.).turned(n(fov / 2.));
        for nudge in (-300..300).map(|steps| Scalar::from_bits(steps << 11)) {
            let target = edge + Vec3::ground(nudge, 0);
            assert_eq!(eye.sees(target, |_, _| true).is_ok(), eye.in_cone(target), "{target:?}");
        }
    }
}

#[test]
fn a_plain_view_always_has_some_speed_and_is_never_instant() {
    let mut plain = 0;
    for (share, instant) in
        [0., 0.02, 1. / 32., 1.].into_iter().flat_map(|share| [(share, 0.), (share, 4.)])
    {
        let (mut sight, share) = (Sight::default(), n(share));
        (sight.range, sight.instant_range) = (Some(n(10.)), n(instant));
        (sight.far, sight.edge, sight.still) = (share, share, share);
        let eye = sight.eye(Vec3::ZERO, at(1., 0.));
        for away in 0..=10 {
            let mut target = Appearance::new(Vec3::ground(away, 0).turned(n(60.)));
            (target.light, target.stance, target.exposure) = (share, share, share);
            if is_plain_view(&sight, Vec3::ZERO, &target) {
                let view = sight.visibility(&eye, &target);
                assert!(view.product() > Scalar::ZERO && !view.is_instant, "{view:?}");
                plain += 1;
            }
        }
    }
    assert_eq!(plain, 2 * (11 + 5));
}
