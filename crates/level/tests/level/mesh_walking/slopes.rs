//! Ramps, stairs, ledges and floors above floors.

use earwitness_core::Vec3;
use earwitness_level::shapes::{Ramp, Stairs};
use earwitness_level::{LevelPlan, MeshPart};

use super::{Site, block, floor, plan, sized, yard};
use crate::{assert_near, at, at_height, float, number};

/// A gallery 3 m above the yard's east end, and a way up to it along z = 1.
fn with_gallery(way_up: MeshPart) -> LevelPlan {
    plan([yard(), floor([8.0, 0.0, 12.0, 8.0], 3.0), way_up])
}

fn top() -> Vec3 {
    at_height(8.0, 3.0, 1.0)
}

#[test]
fn a_ramp_is_climbed_only_if_it_is_gentle_enough() {
    let ramp = |run: f64| {
        with_gallery(Ramp::new(at(8.0 - run, 1.0), top(), number(1.5)).part("ramp").unwrap())
    };
    let [from, to] = [at(1.0, 1.0), at_height(11.0, 3.0, 1.0)];
    for mut site in Site::all(ramp(3.0)) {
        site.assert_walk(from, to, [10.0, 10.0]);
        site.size = sized(|it| it.slope_degrees = 40.into());
        site.assert_no_walk(from, to);
    }
    for mut site in Site::all(ramp(2.5)) {
        site.assert_no_walk(from, to);
        site.size = sized(|it| it.slope_degrees = 55.into());
        site.assert_walk(from, to, [10.0, 10.0]);
    }
}

#[test]
fn narrow_stairs_lead_to_the_floor_that_is_straight_overhead() {
    let stairs = Stairs::new(at(4.0, 1.0), top(), number(0.9)).part("stairs").unwrap();
    let [below, above] = [0.0, 3.0].map(|y| at_height(10.0, y, 5.0));
    for mut site in Site::all(with_gallery(stairs)) {
        assert!(!site.level.can_walk_straight(site.at(below), site.at(above)));
        // It can step on to the second tread from the side, at x = 4.5.
        site.assert_walk(below, above, [14.2, 16.2]);
        site.assert_walk(above, below, [14.2, 16.2]);
        site.size = sized(|it| (it.step, it.slope_degrees) = (number(0.15), 20.into()));
        assert!(!site.nav().route(site.at(below), site.at(above)).reaches_goal);
    }
}

#[test]
fn feet_are_on_each_tread_in_turn() {
    let mut stairs = Stairs::new(at(3.0, 1.0), top(), number(2.0));
    stairs.steps = Some(10);
    for site in Site::all(with_gallery(stairs.part("stairs").unwrap())) {
        let mut feet = site.at(at(2.05, 1.0));
        for step in 1..70 {
            feet = site.nav().towards(feet, site.at(at_height(10.0, 3.0, 1.0)), number(0.1));
            let x = 2.05 + 0.1 * f64::from(step);
            let tread = ((x - 3.0) / 0.5).ceil().clamp(0.0, 10.0);
            assert_near(feet.y, float(site.at(Vec3::ZERO).y) + 0.3 * tread, 0.002);
        }
    }
}

#[test]
fn a_ledge_is_stepped_on_and_off_only_if_it_is_no_higher_than_a_step() {
    for (height, is_low) in [(0.5, true), (0.56, false)] {
        let [below, above] = [at(2.0, 4.0), at_height(9.0, height, 4.0)];
        for site in Site::all(plan([yard(), block(at(9.0, 4.0), [4.0, height, 4.0])])) {
            assert_eq!(
                [site.walk(below, above), site.walk(above, below)].map(|it| it.is_some()),
                [is_low; 2]
            );
        }
    }
}

#[test]
fn a_point_in_the_air_stands_for_the_ground_under_it() {
    for site in Site::all(with_gallery(block(at(1.0, 7.0), [1.0; 3]))) {
        let start = site.at(at(2.0, 2.0));
        let [feet, eyes, overhead] = [0.0, 1.6, 2.6].map(|y| site.at(at_height(10.0, y, 4.0)));
        assert_eq!(site.level.route(start, eyes).waypoints, [eyes]);
        let route = site.level.route(start, overhead);
        assert_eq!((route.waypoints, route.reaches_goal), (vec![feet], false));
        assert_eq!(site.nav().ground_under(overhead, start, start), feet);
    }
}

#[test]
fn a_long_stride_that_grazes_the_edge_of_a_flight_stays_on_its_steps() {
    let flight =
        earwitness_level::shapes::Stairs::new(at(0.0, 0.0), at_height(5.0, 3.0, 0.0), 2.into());
    let mut plan = LevelPlan::default();
    plan.mesh = Some(earwitness_level::MeshPlan::new(vec![flight.part("flight").unwrap()]));
    for site in Site::all(plan) {
        let [from, to] =
            [at_height(0.83, 0.6, 0.5), at_height(4.5, 0.6, 0.98)].map(|it| site.at(it));
        // The fourteenth of fifteen steps.
        crate::assert_near(site.nav().step_to(from, to).y - from.y, 2.2, 0.01);
    }
}
