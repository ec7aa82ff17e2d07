//! Walls, doorways, boxes and gaps, for bodies of several sizes.

use earwitness_core::Vec3;
use earwitness_level::internal::Nav;
use earwitness_level::{Bake, BakeError, Level, Material};

use super::{Site, block, divider, floor, plan, sized, yard};
use crate::{at, at_height, float, number};

fn ends() -> [Vec3; 2] {
    [at(2.0, 1.0), at(10.0, 1.0)]
}

#[test]
fn a_person_fits_a_doorway_of_80_cm_at_any_angle_and_never_one_of_55() {
    let [from, to] = ends();
    for degrees in (0..90).step_by(9) {
        for thickness in [0.0, 0.2, 1.0] {
            let with_gap = |width| {
                let wall = divider(thickness, [width, 2.0]).part("wall").unwrap();
                Site::new(plan([yard(), wall]), degrees.into())
            };
            // From a line that brushes the jambs, to one down the doorway's middle with square turns.
            let brushing = 2.0 * (4.0 - thickness / 2.0).hypot(2.6) + thickness;
            let square = 2.0 * (3.7 - thickness / 2.0).hypot(3.0) + thickness + 0.8;
            with_gap(0.8).assert_walk(from, to, [brushing, square]);
            with_gap(0.55).assert_no_walk(from, to);
        }
    }
}

#[test]
fn a_sheet_is_never_crossed_however_close_to_it_the_ends_are() {
    for site in Site::all(plan([yard(), divider(0.0, [0.0; 2]).part("sheet").unwrap()])) {
        for gap in [0.005, 0.05, 0.2, 1.0] {
            let [west, east] = [at(6.0 - gap, 3.3), at(6.0 + gap, 3.3)];
            assert!(!site.level.can_walk_straight(site.at(west), site.at(east)));
            site.assert_no_walk(west, east);
            site.assert_walk(east, at(10.0, 3.3), [4.0 - gap, 4.2]);
            site.assert_walk(at(2.0, 3.3), west, [4.0 - gap, 4.2]);
        }
    }
}

#[test]
fn a_walk_that_starts_against_a_wall_leaves_it_at_a_slant() {
    for site in Site::all(plan([yard(), divider(0.2, [0.0; 2]).part("wall").unwrap()])) {
        assert!(site.walk(at(5.85, 1.0), at(5.4, 7.0)).is_some());
        let [from, to] = [at(5.85, 1.0), at(5.4, 7.0)].map(|point| site.at(point));
        let first = site.level.route(from, to).waypoints[0];
        let along_wall = float((first - from).turned(-site.degrees).z);
        assert!(along_wall > 0.1, "{along_wall} m at {} degrees", site.degrees);
    }
}

#[test]
fn short_steps_do_not_creep_through_a_slit() {
    for site in Site::all(plan([yard(), divider(0.0, [0.4, 2.0]).part("sheet").unwrap()])) {
        let points =
            (0..100).map(|step| site.at(at(5.0 + 0.02 * f64::from(step), 4.0))).collect::<Vec<_>>();
        assert!(!points.windows(2).all(|step| site.level.can_walk_straight(step[0], step[1])));
    }
}

#[test]
fn a_low_opening_lets_a_dog_through_and_a_wide_body_needs_a_wide_one() {
    let [from, to] = ends();
    for mut site in Site::all(plan([yard(), divider(0.2, [1.2, 0.9]).part("wall").unwrap()])) {
        site.assert_no_walk(from, to);
        site.size = sized(|it| (it.height, it.step) = (number(0.8), number(0.3)));
        site.assert_walk(from, to, [9.3, 10.0]);
        site.size.radius = number(0.65);
        site.assert_no_walk(from, to);
    }
}

#[test]
fn a_rail_is_stepped_over_only_if_it_is_no_higher_than_a_step() {
    let [from, to] = ends();
    let rail = |height| {
        let mut wall = divider(0.0, [0.0; 2]);
        wall.height = number(height);
        plan([yard(), wall.part("rail").unwrap()])
    };
    Site::all(rail(0.45)).for_each(|site| site.assert_walk(from, to, [8.0, 8.0]));
    Site::all(rail(0.55)).for_each(|site| site.assert_no_walk(from, to));
}

#[test]
fn a_thin_pole_and_a_table_are_walked_round() {
    let pole = block(at(4.0, 4.0), [0.02, 2.5, 0.02]);
    let table = block(at_height(8.0, 0.7, 2.0), [1.0, 0.05, 2.0]);
    for site in Site::all(plan([yard(), pole, table])) {
        site.assert_walk(at(2.0, 4.0), at(6.0, 4.0), [4.02, 4.15]);
        site.assert_walk(at(6.0, 2.0), at(10.0, 2.0), [4.7, 5.3]);
    }
}

#[test]
fn the_inside_of_a_box_catches_no_point_that_is_on_it_or_beside_it() {
    for site in Site::all(plan([yard(), block(at(6.0, 4.0), [3.0, 2.5, 3.0])])) {
        for gap in [0.0, 0.01, 0.1, 0.25] {
            let beside = at(4.5 - gap, 4.0);
            let route = site.level.route(site.at(beside), site.at(at(1.0, 4.0)));
            assert!(route.reaches_goal, "from {gap} m at {} degrees", site.degrees);
        }
        site.assert_walk(at_height(5.0, 2.5, 3.0), at_height(7.0, 2.5, 5.0), [2.83, 2.83]);
        site.assert_no_walk(at(1.0, 4.0), at_height(6.0, 2.5, 4.0));
    }
}

#[test]
fn cracks_between_planks_are_stepped_over_and_a_trench_is_not() {
    let planks = |gap: f64| {
        plan((0..8).map(|it| f64::from(it) * 1.5).map(|x| floor([x, 0.0, x + 1.5 - gap, 3.0], 0.0)))
    };
    let [from, to] = [at(0.5, 1.5), at(11.0, 1.5)];
    Site::all(planks(0.03)).for_each(|site| site.assert_walk(from, to, [10.5, 10.5]));
    Site::all(planks(0.4)).for_each(|site| site.assert_no_walk(from, to));
}

#[test]
fn a_point_over_a_crack_upstairs_does_not_stand_for_the_floor_below() {
    let planks = [[0.0, 0.0, 5.97, 8.0], [6.03, 0.0, 12.0, 8.0]].map(|it| floor(it, 3.0));
    for site in Site::all(plan(planks.into_iter().chain([yard()]))) {
        let [start, crack] = [1.0, 6.0].map(|x| site.at(at_height(x, 3.0, 4.0)));
        let raised = |metres| Vec3 { y: crack.y + number(metres), ..crack };
        for metres in [0.0, 1.0, 5.0] {
            assert_eq!(site.nav().ground_under(raised(metres), start, start), crack);
            let route = site.nav().route(start, raised(metres));
            let end = if metres < 2.0 { raised(metres) } else { crack };
            assert_eq!((route.waypoints, route.reaches_goal), (vec![end], metres < 2.0));
        }
        assert_eq!(site.nav().ground_under(raised(-1.0), start, start), raised(-3.0));
        assert_eq!(site.nav().route(crack, start).waypoints, [start]);
    }
}

#[test]
fn water_is_not_stood_on_though_it_lies_flush_on_the_floor() {
    let mut water = Material::new("water");
    water.walkable = false;
    let mut pond = floor([5.0, 0.0, 7.0, 6.0], 0.0);
    pond.material = water.id();
    let mut plan = plan([yard(), pond]);
    plan.add_material(water);
    let [from, to] = ends();
    let round = 2.0 * 3f64.hypot(5.0) + 2.0;
    Site::all(plan).for_each(|site| site.assert_walk(from, to, [round, round + 1.0]));
}

#[test]
fn a_column_has_a_ground_for_each_floor_with_headroom() {
    let floors = [0.0, 3.0, 4.0, 7.0].map(|y| floor([0.0, 0.0, 4.0, 4.0], y));
    let level = Level::new(plan(floors)).unwrap();
    let heights =
        |x| Nav::of(&level).grounds_at(number(x), 2.into()).into_iter().map(|it| float(it.y));
    assert_eq!(heights(2.0).collect::<Vec<_>>(), [0.0, 4.0, 7.0]);
    assert_eq!(heights(0.05).count(), 0);
}

#[test]
fn too_much_ground_is_refused_before_any_is_baked() {
    let floors = [0.0, 3.0, 6.0].map(|y| floor([0.0, 0.0, 990.0, 990.0], y));
    let refusal = Bake::new(&plan(floors), &mut |_| panic!("it has begun")).unwrap_err();
    assert!(matches!(refusal, BakeError::Invalid(_)));
    assert!(refusal.to_string().contains("2500000"), "{refusal}");
}
