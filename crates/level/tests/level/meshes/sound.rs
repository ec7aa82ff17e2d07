use earwitness_core::{MaterialId, Random, Scalar, Vec3};
use earwitness_level::internal::sound_graph_size;
use earwitness_level::{Acoustics, Level, MeshLink};

use super::{DOOR, PANE, Site};
use crate::{assert_near, float, number};

/// The length of a way with some corners.
fn length(corners: &[[f64; 3]]) -> f64 {
    let leg =
        |two: &[[f64; 3]]| (0..3).map(|it| (two[0][it] - two[1][it]).powi(2)).sum::<f64>().sqrt();
    corners.windows(2).map(leg).sum()
}

/// Checks the distance between the first and the last corner of the shortest way.
#[track_caller]
fn assert_way(site: &Site, level: &Level, corners: &[[f64; 3]], most_over: f64) {
    let [from, to] = [corners[0], corners[corners.len() - 1]].map(|end| site.at(end));
    let distance = level.sound_distance(from, to);
    assert_eq!(distance, level.sound_distance(to, from));
    let shortest = length(corners);
    assert_near(distance, shortest * (1.0 + most_over / 2.0), shortest * most_over / 2.0 + 0.01);
}

#[test]
fn a_sound_goes_round_by_an_open_door_and_seems_to_come_from_it() {
    for degrees in [0, 17, 131] {
        let site = Site::two_rooms(degrees, "wall");
        let mut level = site.level();
        let way = [[6.0, 1.5, 8.0], [9.9, 1.5, 2.0], [10.1, 1.5, 2.0], [16.0, 1.5, 7.0]];
        let [source, ear] = [way[0], way[3]].map(|end| site.at(end));
        assert_eq!(level.sound_distance(source, ear), None);
        level.set_door(DOOR, true);
        assert_way(&site, &level, &way, 0.08);

        let mut acoustics = Acoustics::default();
        acoustics.set_source(&level, source, 30.into());
        let towards_door = (site.at(way[2]) - ear).normalized();
        assert!(float(acoustics.arrival(&level, ear).unwrap().direction.dot(towards_door)) > 0.98);
        let route = acoustics.route(&level, ear);
        assert_eq!([route[0], route[route.len() - 1]], [source, ear]);
        assert!(route.windows(2).all(|leg| level.sight(leg[0], leg[1]).is_some()));
        level.set_door(DOOR, false);
        assert_eq!(acoustics.arrival(&level, ear), None);
    }
}

#[test]
fn a_shut_door_takes_its_loss_and_its_own_noise_is_heard_on_both_sides() {
    let site = Site::two_rooms(17, "wood");
    let level = site.level();
    let [west, east] = [6.0, 14.0].map(|x| site.at([x, 0.0, 1.5]));
    assert_near(level.sound_distance(west, east), 8.0 + 5.0 * 1.04, 0.02);
    let way = [[6.0, 1.5, 8.0], [9.9, 1.5, 2.0], [10.1, 1.5, 2.0], [16.0, 1.5, 7.0]];
    let [source, ear] = [way[0], way[3]].map(|end| site.at(end));
    assert_near(level.sound_distance(source, ear), length(&way) + 5.2 + 0.6, 0.6);
    let mut acoustics = Acoustics::default();
    acoustics.set_source(&level, source, 30.into());
    let [(material, metres)] = level.crossed(&acoustics.route(&level, ear))[..] else { panic!() };
    assert_eq!(material, MaterialId::named("wood"));
    assert_near(metres, 1.1, 0.1);

    let level = Site::two_rooms(17, "wall").level();
    let door = level.door_place(DOOR, west).unwrap();
    [west, east]
        .into_iter()
        .for_each(|ear| assert_near(level.sound_distance(door, ear), 4.0, 0.01));
    assert_eq!(level.sound_distance(west, east), None);
}

#[test]
fn breaking_a_pane_takes_away_its_loss() {
    let site = Site::window(43);
    let mut level = site.level();
    let way = [[7.0, 1.5, 9.0], [10.0, 1.5, 6.0], [13.0, 1.5, 9.0]];
    let [source, ear] = [way[0], way[2]].map(|end| site.at(end));
    let whole = level.sound_distance(source, ear).unwrap();
    level.set_broken(PANE, true);
    assert_way(&site, &level, &way, 0.1);
    // The two ways need not pass the same points.
    assert_near(whole - level.sound_distance(source, ear).unwrap(), 8.0, 0.2);
}

#[test]
fn a_footstep_on_a_balcony_is_heard_over_its_edge_or_through_a_wooden_one() {
    for (material, through) in [("wall", None), ("wood", Some(3.0 + 5.0 * 1.2))] {
        let mut site = Site::new(17);
        site.block("wall", [0.0, 0.0, 0.0], [20.0, 6.0, 10.0]);
        site.block(material, [0.0, 2.8, 0.0], [10.0, 3.0, 10.0]);
        let level = site.level();
        // Feet are heard from half a metre up.
        let way = [[3.0, 3.5, 5.0], [10.0, 3.0, 5.0], [10.0, 2.8, 5.0], [3.0, 0.5, 5.0]];
        let distance = level.sound_distance(site.at([3.0, 3.0, 5.0]), site.at([3.0, 0.0, 5.0]));
        match through {
            Some(expected) => assert_near(distance, expected, 0.01),
            None => assert_near(distance, length(&way) * 1.04, length(&way) * 0.04),
        }
    }
}

#[test]
fn a_sound_goes_round_a_corner_and_then_through_a_lossy_wall() {
    let mut site = Site::hall(17);
    site.wall_with_hole([6.0, 6.0], [0.0, 2.0], [0.0, 3.0]);
    site.block("wood", [12.0, 0.0, 0.0], [12.0, 3.0, 10.0]);
    let way = [[2.0, 1.5, 8.0], [6.0, 1.5, 2.0], [18.0, 1.5, 8.0]];
    let distance = site.level().sound_distance(site.at(way[0]), site.at(way[2]));
    assert_near(distance, length(&way) + 5.0 + 0.75, 0.75);
}

#[test]
fn a_small_hole_in_a_thick_wall_is_found() {
    for degrees in [0, 17, 43, 131] {
        let mut site = Site::hall(degrees);
        site.wall_with_hole([9.5, 10.5], [7.0, 7.3], [2.5, 2.8]);
        let way = [[6.0, 2.5, 2.0], [9.5, 2.5, 7.0], [10.5, 2.5, 7.0], [14.0, 2.5, 2.0]];
        assert_way(&site, &site.level(), &way, 0.1);
    }
}

#[test]
fn a_sound_follows_a_duct_round_its_bends() {
    for degrees in [0, 17, 131] {
        let mut site = Site::hall(degrees);
        site.wall_with_hole([5.0, 10.0], [1.0, 1.4], [2.2, 2.6]);
        site.wall_with_hole([10.0, 10.4], [1.0, 9.0], [2.2, 2.6]);
        site.wall_with_hole([10.4, 15.0], [8.6, 9.0], [2.2, 2.6]);
        let bends = [[5.0, 2.2, 1.4], [10.0, 2.2, 1.4], [10.4, 2.2, 8.6], [15.0, 2.2, 8.6]];
        let way = [&[[2.0, 1.5, 5.0]], &bends[..], &[[18.0, 1.5, 5.0]]].concat();
        assert_way(&site, &site.level(), &way, 0.1);
    }
}

#[test]
fn a_link_carries_sound_through_a_wall() {
    let mut site = Site::two_rooms(17, "wall");
    let mut vent = MeshLink::new("vent", site.at([9.0, 2.0, 8.0]), site.at([11.0, 2.0, 8.0]));
    vent.sound_loss = Some(number(3.0));
    site.plan.mesh.as_mut().unwrap().links.push(vent);
    let [source, ear] = [5.0, 15.0].map(|x| site.at([x, 2.0, 8.0]));
    assert_near(site.level().sound_distance(source, ear), 13.0, 0.01);
}

#[test]
fn nothing_leaks_from_anywhere_in_a_sealed_room_and_all_of_an_open_one_is_heard() {
    let random = &mut Random::new(4, [0, 0]);
    let site = Site::two_rooms(37, "wall");
    let shut = site.level();
    let mut open = shut.clone();
    open.set_door(DOOR, true);
    let mut acoustics = Acoustics::default();
    for _ in 0..1_500 {
        // Often hard against a wall, the floor or the ceiling.
        let mut within = |low: f64, high: f64| {
            (low + (high - low) * (f64::from(random.below(1_400)) / 1_000.0 - 0.2)).clamp(low, high)
        };
        let mut point =
            |west, east| site.at([within(west, east), within(0.0, 2.97), within(0.03, 9.97)]);
        let [source, ear] = [point(0.03, 9.87), point(10.13, 19.97)];
        assert_eq!(shut.sound_distance(source, ear), None, "{source:?} to {ear:?}");
        let distance = open.sound_distance(source, ear).unwrap();
        assert_eq!(open.sound_distance(ear, source), Some(distance));
        // A reach changes whether a sound is heard, and never how.
        for (reach, expected) in [(distance, Some(distance)), (distance - number(0.001), None)] {
            acoustics.set_source(&open, source, reach);
            assert_eq!(acoustics.arrival(&open, ear).map(|it| it.distance), expected);
        }
    }
}

#[test]
fn a_footstep_close_by_a_tall_corner_goes_round_it_and_not_up_it() {
    for degrees in (0..90).step_by(6) {
        let mut site = Site::new(degrees);
        site.block("wall", [0.0, 0.0, 0.0], [20.0, 0.0, 20.0]);
        site.block("wall", [5.0, 0.0, 5.0], [15.0, 6.0, 15.0]);
        let level = site.level();
        for [x, z] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]] {
            let at = |east: f64, south: f64| site.at([10.0 + x * east, 0.0, 10.0 + z * south]);
            let distance = level.sound_distance(at(5.4, 3.5), at(3.5, 5.4)).unwrap().to_f64();
            assert!(distance < 2.0 * 0.4_f64.hypot(1.5) + 0.15, "{distance} at {degrees} degrees");
        }
    }
}

/// Open storeys of 20 by 20 m, each with the same hundred posts.
fn car_park(storeys: u32) -> Site {
    let mut site = Site::new(17);
    for storey in 0..storeys {
        let floor = 2.5 * f64::from(storey);
        site.block("wall", [0.0, floor, 0.0], [20.0, floor, 20.0]);
        site.block("wall", [0.0, floor + 2.5, 0.0], [20.0, floor + 2.5, 20.0]);
        for post in 0..100 {
            let [x, z] = [post % 10, post / 10].map(|at| 2.0 * f64::from(at) + 0.6);
            site.block(
                "wall",
                [x, floor, z],
                [x + 0.8, floor + 1.2 + 1.3 * f64::from(post % 2), z + 0.8],
            );
        }
    }
    // A crate whose only opening is a slot in its lid.
    site.block("wall", [-3.0, 0.0, 9.0], [-2.0, 0.0, 10.0]);
    for [[west, north], [east, south]] in [
        [[-3.0, 9.0], [-2.0, 9.0]],
        [[-3.0, 10.0], [-2.0, 10.0]],
        [[-3.0, 9.0], [-3.0, 10.0]],
        [[-2.0, 9.0], [-2.0, 10.0]],
    ] {
        site.block("wall", [west, 0.0, north], [east, 1.0, south]);
    }
    site.block("wall", [-3.0, 1.0, 9.0], [-2.3, 1.0, 10.0]);
    site
}

#[test]
fn a_crowded_level_keeps_fewer_points_and_nearly_the_same_ways() {
    let [(site, alone), (_, stacked)] =
        [1, 6].map(car_park).map(|site| (site.clone(), site.level()));
    let points = |level: &Level| sound_graph_size(level.bake().unwrap())[0];
    assert!(points(&stacked) < 4 * points(&alone), "{} {}", points(&stacked), points(&alone));
    let random = &mut Random::new(1, [0, 0]);
    // In the aisles between the posts.
    let mut place = || {
        let [along, aisle] =
            [f64::from(random.below(200)) / 10.0, f64::from(2 + 2 * random.below(9))];
        site.at([[along, 0.0, aisle], [aisle, 0.0, along]][random.below(2) as usize])
    };
    let ways = |[from, to]: [Vec3; 2]| {
        [&alone, &stacked].map(|level| level.sound_distance(from, to).unwrap().to_f64())
    };
    let pairs: Vec<_> = (0..500).map(|_| ways([place(), place()])).collect();
    let [before, after] = [0, 1].map(|side| pairs.iter().map(|it| it[side]).sum::<f64>());
    assert!(after < 1.03 * before, "{after} {before}");
    assert!(pairs.iter().all(|[before, after]| *after < before + 2.5), "{pairs:?}");
    let [before, after] = ways([site.at([-2.8, 0.3, 9.5]), place()]);
    assert!(after < before + 2.5, "{after} {before}");
}

#[test]
fn a_noise_high_above_a_yard_is_heard_behind_a_wall() {
    let mut site = Site::new(17);
    site.block("wall", [0.0, 0.0, 0.0], [30.0, 0.0, 30.0]);
    site.block("wall", [20.0, 0.0, 0.0], [20.0, 6.0, 30.0]);
    let level = site.level();
    assert_way(&site, &level, &[[2.0, 20.0, 15.0], [20.0, 6.0, 15.0], [21.0, 1.0, 15.0]], 0.1);
    assert_eq!(level.sound_distance(Vec3::ZERO, Vec3 { y: Scalar::from(900), ..Vec3::ZERO }), None);
}
