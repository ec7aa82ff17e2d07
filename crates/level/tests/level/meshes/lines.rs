use earwitness_core::{LampId, Random, Scalar, Vec3};
use earwitness_level::internal::unbaked;
use earwitness_level::{Lamp, Level, MeshPart};

use super::{DOOR, PANE, Site};
use crate::{assert_near, float, number};

fn unbaked_level(site: &Site) -> Level {
    unbaked(site.plan.clone()).unwrap()
}

#[test]
fn glass_shows_all_and_each_metre_of_leaves_hides_a_share() {
    let mut site = Site::window(17);
    site.block("leaves", [13.0, 0.0, 0.0], [13.0, 3.0, 10.0]);
    site.block("leaves", [15.0, 0.0, 0.0], [15.4, 3.0, 10.0]);
    let level = unbaked_level(&site);
    let eye = site.at([2.0, 1.5, 5.0]);
    assert_eq!(level.sight(eye, site.at([12.0, 1.5, 5.0])), Some(Scalar::ONE));
    assert_near(level.sight(eye, site.at([14.0, 1.5, 5.0])), 0.75, 0.002);
    assert_near(level.sight(eye, site.at([18.0, 1.5, 5.0])), 1.0 - 0.25 * (1.0 + 1.4), 0.002);

    let under_the_sill = site.at([12.0, 0.5, 5.0]);
    assert_eq!(level.sight(eye, under_the_sill), None);
    assert_eq!(level.blocker(eye, under_the_sill).unwrap().name, "wall");
    assert_near(
        level.sight_stop(eye, under_the_sill).distance(site.at([10.0, 0.7, 5.0])),
        0.0,
        0.005,
    );
    assert_near(
        level.sight_stop(under_the_sill, eye).distance(site.at([10.0, 0.7, 5.0])),
        0.0,
        0.005,
    );
}

#[test]
fn no_line_finds_the_crack_at_a_t_junction() {
    let random = &mut Random::new(3, [0, 0]);
    for degrees in [0, 17, 43, 131] {
        let mut site = Site::new(degrees);
        site.block("wall", [0.0, 0.0, 0.0], [0.0, 1.5, 30.0]);
        for strip in (0..41).map(|it| f64::from(it) * 0.73) {
            site.block("wall", [0.0, 1.5, strip], [0.0, 3.0, strip + 0.73]);
        }
        // Leaning, so that the seam is snapped differently on each side.
        let lean =
            |it: Vec3| Vec3 { x: it.x + it.y * number(0.31), y: it.y + it.z * number(0.13), ..it };
        site.parts().iter_mut().flat_map(|it| &mut it.points).for_each(|it| *it = lean(*it));
        let level = unbaked_level(&site);
        for _ in 0..20_000 {
            let mut between = |low: f64, high: f64| {
                low + (high - low) * f64::from(random.below(1 << 20)) / 1_048_576.0
            };
            let seam = [0.0, between(1.499, 1.501), between(1.0, 29.0)];
            let offset = [between(0.05, 5.0), between(-5.0, 5.0), between(-5.0, 5.0)];
            let [from, to] = [1.0, -1.0]
                .map(|way| lean(site.at([0, 1, 2].map(|it| seam[it] + way * offset[it]))));
            assert_eq!(level.sight(from, to), None, "{from:?} to {to:?}");
        }
    }
}

#[test]
fn a_slit_of_a_centimetre_is_seen_through() {
    let mut site = Site::hall(17);
    site.wall_with_hole([10.0, 10.0], [4.995, 5.005], [0.0, 3.0]);
    let level = unbaked_level(&site);
    let sees = |z| level.sight(site.at([2.0, 1.5, z]), site.at([18.0, 1.5, z])).is_some();
    assert_eq!([4.99, 5.0, 5.01].map(sees), [false, true, false]);
}

#[test]
fn lines_are_exact_across_the_widest_mesh_far_from_the_origin() {
    let mut site = Site::new(0);
    let far = 999_000.0;
    site.block("wall", [far - 999.0, -500.0, -500.0], [far, 499.0, 499.0]);
    let level = unbaked_level(&site);
    let inside = site.at([far - 998.99, -499.99, -499.99]);
    assert!(level.sight(inside, site.at([far - 0.01, 498.99, 498.99])).is_some());
    assert!(level.sight(inside, site.at([far + 0.01, 498.99, 498.99])).is_none());
    let [low, high] =
        [[far - 1_260.0, -760.0, -760.0], [far + 260.0, 760.0, 760.0]].map(|it| site.at(it));
    assert!(level.contains(low) && level.contains(high) && level.sight(low, high).is_none());
    assert!(!level.contains(Vec3::ZERO));
    assert_near(
        level.sight_stop(high, Vec3 { x: Scalar::ZERO, ..high }).x,
        far - 499.0 - 768.0,
        1.0,
    );
}

#[test]
fn the_ground_is_what_is_underfoot_on_each_storey() {
    let mut site = Site::new(17);
    site.block("wall", [0.0, 0.0, 0.0], [10.0, 0.0, 10.0]);
    site.block("wood", [0.0, 2.75, 0.0], [5.0, 3.0, 10.0]);
    site.block("carpet", [0.0, 3.0, 0.0], [2.0, 3.0, 10.0]);
    site.block("floor", [0.0, 3.0, 0.0], [4.0, 3.0, 10.0]);
    let level = unbaked_level(&site);
    let under = |point| {
        let point = site.at(point);
        (&*level.surface_at(point).name, level.ground_below(point).map(|it| float(it.y)))
    };
    assert_eq!(under([1.0, 0.0, 5.0]), ("wall", Some(0.0)));
    assert_eq!(under([1.0, 2.6, 5.0]), ("wall", Some(0.0)));
    assert_eq!(under([1.0, 3.0, 5.0]), ("carpet", Some(3.0)));
    assert_eq!(under([3.0, 2.9, 5.0]), ("wood", Some(3.0)));
    assert_eq!(under([3.0, 9.0, 5.0]), ("wood", Some(3.0)));
    assert_eq!(under([12.0, 0.0, 5.0]), ("floor", None));

    let head = |feet, height| level.raised(site.at(feet), number(height)).y;
    assert_near(head([3.0, 0.0, 5.0], 5.0), 2.72, 0.01);
    assert_near(head([7.0, 0.0, 5.0], 5.0), 5.0, 1e-6);
    assert_near(head([7.0, -0.1, 5.0], 1.7), 1.6, 1e-6);
}

#[test]
fn a_carpet_is_a_floor_that_stops_sight() {
    let mut site = Site::new(0);
    site.block("carpet", [0.0, 3.0, 0.0], [10.0, 3.0, 10.0]);
    assert_eq!(
        unbaked_level(&site).sight(site.at([5.0, 1.0, 4.0]), site.at([5.0, 5.0, 4.0])),
        None
    );
}

#[test]
fn a_lamp_lights_its_own_storey_and_casts_shadows_through_glass() {
    // On the ground, in the air, just under the slab, and set into it.
    for height in [0.0, 2.0, 2.9, 3.0] {
        let mut site = Site::window(17);
        site.block("wall", [0.0, 3.0, 0.0], [20.0, 3.25, 10.0]);
        site.plan.ambient_light = Scalar::ZERO;
        let mut lamp = Lamp::new("lamp", site.at([5.0, height, 5.0]));
        lamp.radius = number(20.0);
        site.plan.lamps.push(lamp);
        let mut level = unbaked_level(&site);
        let expected = 1.0 - f64::hypot(9.0, height) / 20.0;
        assert_near(level.light_at(site.at([14.0, 0.0, 5.0])), expected, 0.001);
        assert_eq!(level.light_at(site.at([14.0, 0.0, 9.0])), Scalar::ZERO);
        assert_eq!(level.light_at(site.at([6.0, 3.25, 5.0])), Scalar::ZERO);
        level.set_lamp(LampId::named("lamp"), false);
        assert_eq!(level.light_at(site.at([14.0, 0.0, 5.0])), Scalar::ZERO);
    }
}

#[test]
fn doors_and_pieces_come_and_go_in_one_copy_alone() {
    let site = Site::two_rooms(131, "wall");
    let shut = unbaked_level(&site);
    let mut open = shut.clone();
    open.set_door(DOOR, true);
    let [west, east] = [8.0, 12.0].map(|x| site.at([x, 0.0, 1.5]));
    assert_eq!([&shut, &open].map(|it| it.is_unobstructed(west, east)), [false, true]);
    assert_near(shut.stop_short_of_walls(west, east).distance(west), 1.95, 0.005);
    assert_eq!(open.stop_short_of_walls(west, east), east);
    assert_near(
        open.door_place(DOOR, west).unwrap().distance(site.at([10.0, 0.0, 1.5])),
        0.0,
        0.005,
    );
    let has_door = |feet| open.door_at(site.at(feet)).is_some();
    assert_eq!(
        [[9.6, 0.0, 1.5], [9.4, 0.0, 1.5], [9.6, 0.0, 2.2], [10.0, 3.0, 1.5]].map(has_door),
        [true, false, false, false]
    );

    let site = Site::window(17);
    let mut level = unbaked_level(&site);
    let [west, east] = [8.0, 12.0].map(|x| site.at([x, 1.0, 5.0]));
    assert!(!level.is_unobstructed(west, east));
    assert!(level.set_broken(PANE, true));
    assert!(level.is_unobstructed(west, east));
}

#[test]
fn a_bad_mesh_is_refused_with_its_cause() {
    type Change = fn(&mut Site);
    let fault = |change: Change| {
        let mut site = Site::two_rooms(0, "wall");
        change(&mut site);
        Level::new(site.plan).unwrap_err().to_string()
    };
    let cases: [(Change, &str); 8] = [
        (|it| it.parts()[0].triangles[3][1] = 8, "uses point number 8, but has only 8"),
        (|it| it.parts()[0].points[7].x = 1_500.into(), "the limit is 1000 m. Is its scale right?"),
        (
            |it| {
                (0..600).for_each(|z| {
                    _ = it.block("wall", [0.0, 0.0, z.into()], [900.0, 1.0, z.into()])
                })
            },
            "m of edges; the limit",
        ),
        (|it| it.parts()[0].points[7].x = Scalar::MAX, "too far from the origin"),
        (
            |it| _ = it.block("tin", [0.0; 3], [1.0; 3]),
            "`tin`, whose material is not one of the level's",
        ),
        (|it| it.parts()[0].piece = Some(PANE), "whose door or piece is not one of the level's"),
        (|it| it.parts().retain(|part| part.door.is_none()), "doors.door"),
        (|it| *it.parts() = vec![MeshPart::default()], "has no triangle with any area"),
    ];
    for (change, expected) in cases {
        assert!(fault(change).contains(expected), "{}", fault(change));
    }
}
