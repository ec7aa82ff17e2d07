//! Doors, breakable pieces and links.

use earwitness_core::Scalar;
use earwitness_level::internal::{Planner, Surveyor};
use earwitness_level::shapes::{Slab, Stairs};
use earwitness_level::{LevelPlan, MeshLink, Piece};

use super::{Site, add_door, divider, floor, plan, yard};
use crate::{assert_near, at, at_height, float, number};

fn with_door() -> LevelPlan {
    let wall = divider(0.2, [0.9, 2.1]);
    let mut plan = plan([yard(), wall.part("wall").unwrap()]);
    add_door(&mut plan, "door", wall.filling(0, "leaf").unwrap());
    plan
}

/// A loft 3 m above the yard, with a hole between two corners.
fn loft(hole: [f64; 4]) -> Slab {
    let mut slab = Slab::new(vec![at_height(0.0, 3.0, 0.0), at_height(12.0, 3.0, 8.0)]);
    slab.openings.push(vec![at(hole[0], hole[1]), at(hole[2], hole[3])]);
    slab
}

#[test]
fn a_door_blocks_while_it_is_shut_and_a_copy_of_the_level_keeps_its_own() {
    let [from, to] = [at(2.0, 4.0), at(10.0, 4.0)];
    for mut site in Site::all(with_door()) {
        let door = site.level.plan().doors[0].id();
        let shut = site.level.clone();
        site.assert_no_walk(from, to);
        site.level.set_door(door, true);
        site.assert_walk(from, to, [8.0, 8.02]);
        assert_ne!(site.nav().version(), 0);
        assert!(!shut.route(site.at(from), site.at(to)).reaches_goal);
        assert_eq!(site.nav().door_across(site.at(from), site.at(to)), Some(door));
        assert_eq!(site.nav().door_across(site.at(at(5.5, 1.0)), site.at(at(5.5, 7.0))), None);
        site.level.set_door(door, false);
        assert_eq!(site.nav().version(), 0);
    }
}

#[test]
fn a_way_names_its_door_with_a_place_on_each_side() {
    for site in Site::all(with_door()) {
        let way = |to, cost: Option<i32>| {
            Planner::default()
                .way(&site.level, site.at(at(2.0, 4.0)), site.at(to), &|_| cost.map(Scalar::from))
        };
        assert_eq!(way(at(10.0, 4.0), None), None);
        assert_eq!(way(at(5.6, 7.0), Some(0)).unwrap().first_door, None);
        let way = way(at(10.0, 4.0), Some(3)).unwrap();
        assert_near(way.metres, 11.0, 0.05);
        let step = way.first_door.unwrap();
        assert!(step.near.is_within(number(0.2), site.at(at(5.65, 4.0))), "{step:?}");
        assert!(step.far.is_within(number(0.25), site.at(at(6.8, 4.0))), "{step:?}");
    }
}

#[test]
fn a_survey_goes_through_the_doors_that_can_be_opened() {
    for site in Site::all(with_door()) {
        let mut surveyor = Surveyor::default();
        let mut area = |can_open: bool| {
            let places =
                surveyor.survey(&site.level, site.at(at(2.0, 4.0)), 30.into(), &|_| can_open, 72);
            places.iter().map(|place| float(place.area)).sum::<f64>()
        };
        // Each half is 5.9 m by 8, less a radius all round.
        assert!((area(false) - 5.3 * 7.4).abs() < 3.0);
        assert!((area(true) - 2.0 * 5.3 * 7.4).abs() < 6.0);
        assert_near(surveyor.find(&site.level, site.at(at(10.0, 4.0))).unwrap().1, 8.0, 1.3);
    }
}

#[test]
fn a_piece_of_floor_is_stood_on_until_it_breaks() {
    let piece = Piece::new("boards");
    let mut boards = floor([5.0, 0.0, 7.0, 8.0], 0.0);
    boards.piece = Some(piece.id());
    let mut plan =
        plan([floor([0.0, 0.0, 5.0, 8.0], 0.0), floor([7.0, 0.0, 12.0, 8.0], 0.0), boards]);
    plan.pieces.push(piece.clone());
    for mut site in Site::all(plan) {
        site.assert_walk(at(2.0, 4.0), at(10.0, 4.0), [8.0, 8.0]);
        site.level.set_broken(piece.id(), true);
        site.assert_no_walk(at(2.0, 4.0), at(10.0, 4.0));
    }
}

#[test]
fn a_trapdoor_is_a_floor_while_it_is_shut_and_a_way_down_the_stairs_once_open() {
    let loft = loft([4.0, 3.3, 8.0, 4.7]);
    let stairs =
        Stairs::new(at(4.0, 4.0), at_height(8.0, 3.0, 4.0), number(1.4)).part("stairs").unwrap();
    let mut plan = plan([yard(), loft.part("loft").unwrap(), stairs]);
    let door = add_door(&mut plan, "trap", loft.filling(0, "trap").unwrap());
    let [north, south, east] =
        [[6.0, 1.0], [6.0, 7.0], [10.0, 4.0]].map(|[x, z]| at_height(x, 3.0, z));
    let cellar = at(1.0, 4.0);
    for mut site in Site::all(plan) {
        site.assert_walk(north, south, [6.0, 6.0]);
        site.assert_walk(east, at_height(2.0, 3.0, 4.0), [8.0, 8.0]);
        site.assert_no_walk(east, cellar);
        for [from, to] in [[east, cellar], [cellar, east]] {
            let way = Planner::default()
                .way(&site.level, site.at(from), site.at(to), &|_| Some(Scalar::ZERO));
            assert_eq!(way.unwrap().first_door.unwrap().door, door);
        }
        site.level.set_door(door, true);
        site.assert_walk(east, cellar, [9.0, 9.0]);
        site.assert_walk(north, south, [6.5, 8.2]);
    }
}

#[test]
fn a_ladder_is_a_straight_leg_that_a_hatch_can_shut() {
    let loft = loft([5.5, 3.5, 6.5, 4.5]);
    let mut plan = plan([yard(), loft.part("loft").unwrap()]);
    let door = add_door(&mut plan, "hatch", loft.filling(0, "hatch").unwrap());
    let [foot, head] = [at(6.0, 4.0), at_height(6.6, 3.0, 4.0)];
    plan.mesh.as_mut().unwrap().links.push(MeshLink::new("ladder", foot, head));
    let [from, to] = [at(1.0, 4.0), at_height(10.0, 3.0, 4.0)];
    for mut site in Site::all(plan.clone()) {
        let [foot, head] = [foot, head].map(|it| site.at(it));
        site.assert_no_walk(from, to);
        assert!(!site.nav().can_follow(foot, head));
        assert_eq!(site.nav().door_across(foot, head), Some(door));
        site.level.set_door(door, true);
        site.assert_walk(from, to, [9.0, 9.4]);
        site.assert_walk(to, from, [9.0, 9.4]);
        let halfway = foot.lerp(head, Scalar::HALF);
        assert!(site.nav().can_follow(halfway, head) && site.nav().is_on_stairs(halfway));
        assert!(site.level.route(halfway, site.at(to)).waypoints[0].is_within(number(0.002), head));
    }
    plan.doors[0].open = true;
    plan.mesh.as_mut().unwrap().links[0].walkable = false;
    Site::new(plan, 0.0).assert_no_walk(from, to);
}
