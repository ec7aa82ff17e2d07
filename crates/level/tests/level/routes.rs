use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use earwitness_core::{MaterialId, Scalar, Vec3};
use earwitness_level::internal::{Nav, Planner};
use earwitness_level::{Cell, Door, Level, Link, View};

use crate::random::Dice;
use crate::{at, at_height, float, level, number, plan};

/// The eight-direction walk to every reachable cell, by a search that knows no short cuts.
pub(crate) fn walks_from(level: &Level, start: Cell) -> BTreeMap<Cell, Scalar> {
    let mut walks = BTreeMap::new();
    let mut open = BinaryHeap::from([Reverse((Scalar::ZERO, start))]);
    while let Some(Reverse((walk, cell))) = open.pop() {
        if walks.contains_key(&cell) {
            continue;
        }
        walks.insert(cell, walk);
        let beside = |x, z| {
            let (column, row) =
                (cell.column.wrapping_add_signed(x), cell.row.wrapping_add_signed(z));
            Some(Cell { column, row, ..cell }).filter(|&cell| level.is_walkable(cell))
        };
        let steps = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
        let steps = steps.filter_map(|(x, z)| beside(x, 0).and(beside(0, z)).and(beside(x, z)));
        let links = level.plan().links.iter().filter(|link| link.walkable);
        let links = links.flat_map(|link| [(link.from, link.to), (link.to, link.from)]);
        let links = links.filter(|&(from, to)| from == cell && level.is_walkable(to));
        for next in steps.chain(links.map(|(_, to)| to)) {
            let leg = level.centre(next) - level.centre(cell);
            let (x, z) = (leg.x.abs(), leg.z.abs());
            let octile = x.max(z) + x.min(z) * number(2f64.sqrt() - 1.0);
            open.push(Reverse((walk + leg.length().max(octile), next)));
        }
    }
    walks
}

pub(crate) fn legs(from: Vec3, waypoints: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    [from].into_iter().chain(waypoints.iter().copied()).zip(waypoints.iter().copied())
}

#[test]
fn routes_are_legal_and_no_longer_than_a_plain_search_finds() {
    let mut outcomes = [0; 2];
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = dice.level(if seed % 5 == 0 { 200 } else { 30 }, 900);
        let start = dice.cell(&level);
        if !level.is_walkable(start) {
            continue;
        }
        let (from, walks) = (level.centre(start), walks_from(&level, start));
        for _ in 0..12 {
            let goal = dice.cell(&level);
            if Nav::of(&level).onto_stairs(level.centre(goal), Scalar::ZERO).is_some() {
                continue;
            }
            let route = level.route(from, level.centre(goal));
            assert_eq!(route.reaches_goal, walks.contains_key(&goal), "seed {seed}: {goal:?}");
            let remoteness = |cell: Cell| {
                let (x, z) = (cell.column.abs_diff(goal.column), cell.row.abs_diff(goal.row));
                (cell.floor.abs_diff(goal.floor), x * x + z * z)
            };
            let end = level.cell_at(*route.waypoints.last().unwrap()).unwrap();
            let nearest = walks.keys().map(|&cell| remoteness(cell)).min();
            assert_eq!(Some(remoteness(end)), nearest, "seed {seed}: {goal:?}");
            let mut length = 0.0;
            for (from, to) in legs(from, &route.waypoints) {
                assert!(Nav::of(&level).can_follow(from, to), "seed {seed}: {from} {to}");
                assert_eq!(to, level.centre(level.cell_at(to).unwrap()), "seed {seed}");
                length += float(from.distance(to));
            }
            assert!(length <= float(walks[&end]) + 1e-3, "seed {seed}: {goal:?}");
            outcomes[usize::from(route.reaches_goal)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

#[test]
fn a_point_partway_along_a_link_is_reached_if_an_end_is() {
    let mut outcomes = [0; 2];
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let level = dice.level(30, 900);
        let nav = Nav::of(&level);
        let start = dice.cell(&level);
        if !level.is_walkable(start) {
            continue;
        }
        let (from, walks) = (level.centre(start), walks_from(&level, start));
        for link in level.plan().links.iter().filter(|link| link.walkable) {
            let share = Scalar::ratio(1 + dice.below(99) as i32, 100);
            let goal = level.centre(link.from).lerp(level.centre(link.to), share);
            if !nav.is_on_stairs(goal) {
                continue;
            }
            let route = level.route(from, goal);
            let is_joined = walks.contains_key(&link.from) || walks.contains_key(&link.to);
            assert_eq!(route.reaches_goal, is_joined, "seed {seed}: {goal}");
            for (from, to) in legs(from, &route.waypoints) {
                assert!(nav.can_follow(from, to), "seed {seed}: {from} {to}");
            }
            outcomes[usize::from(is_joined)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_wall_above_a_side_on_link_still_parts_what_is_on_either_side_of_it() {
    let mut plan = plan(&[&["......", "..#...", "......", "......", "......"]]);
    plan.view = View::Side;
    plan.links.push(Link::new("stairs", Cell::new(0, 4), Cell::new(5, 1)));
    let level = Level::new(plan).unwrap();
    assert!(!level.is_unobstructed(at(1.9, 1.5), at(3.3, 1.5)));
}

#[test]
fn a_route_is_straight_where_clear_and_ends_exactly_at_its_goal() {
    let level = level(&[".....", ".~~~.", "....."]);
    assert_eq!(level.route(at(0.2, 0.3), at(4.9, 0.1)).waypoints, [at(4.9, 0.1)]);
    let round = level.route(at(1.5, 0.5), at(1.4, 2.6));
    assert_eq!(round.waypoints, [at(0.5, 0.5), at(0.5, 2.5), at(1.4, 2.6)]);
    assert!(round.reaches_goal);
    assert_eq!(Level::default().route(at(0.0, 0.0), at(9e5, 1.0)).waypoints, [at(9e5, 1.0)]);
}

#[test]
fn a_closing_door_spoils_a_leg_and_does_not_trap_whoever_is_in_it() {
    let mut plan = plan(&[&["....."]]);
    plan.doors.push(Door::new("gate", vec![Cell::new(2, 0)], MaterialId::WALL));
    let level = Level::new(plan).unwrap();
    assert!(!Nav::of(&level).can_follow(at(0.5, 0.5), at(4.5, 0.5)));
    let route = level.route(at(0.5, 0.5), at(4.5, 0.5));
    assert_eq!((route.waypoints, route.reaches_goal), (vec![at(1.5, 0.5)], false));
    assert_eq!(level.route(at(2.8, 0.5), at(4.5, 0.5)).waypoints, [at(3.5, 0.5), at(4.5, 0.5)]);
    assert!(Nav::of(&level).can_follow(at(2.8, 0.5), at(3.5, 0.5)));
    assert_eq!(level.route(at(3.5, 0.5), at(40.0, 0.5)).waypoints, [at(4.5, 0.5)]);
}

#[test]
fn a_goal_in_a_closed_room_costs_no_search_of_the_whole_map() {
    let row = |z| (0..300).map(move |x| if x % 5 == 0 && z % 5 == 0 { '#' } else { '.' });
    let rows: Vec<String> = (0..300).map(|z| row(z).collect()).collect();
    let mut level = level(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    for step in 0..=10 {
        for (x, z) in [(step, 0), (step, 10), (0, step), (10, step)] {
            level.set_cell(Cell::new(100 + x, 100 + z), MaterialId::WALL);
        }
    }
    let mut planner = Planner::default();
    let route = planner.plan(&level, at(92.5, 97.5), at(102.5, 106.5), 512).unwrap();
    assert_eq!(route.waypoints.last(), Some(&at(99.5, 106.5)));
}

#[test]
fn stairs_can_be_followed_and_replanned_from_anywhere_along_them() {
    let mut plan = plan(&[&["..###.."], &["#####.."]]);
    plan.links.push(Link::new("stairs", Cell::new(1, 0), Cell::new(5, 0).on_floor(1)));
    let level = Level::new(plan).unwrap();
    let (foot, head, goal) = (at(1.5, 0.5), at_height(5.5, 3.0, 0.5), at_height(6.5, 3.0, 0.5));
    assert_eq!(level.route(at(0.5, 0.5), goal).waypoints, [foot, head, goal]);
    let nearly_up = foot.lerp(head, number(0.8));
    assert!(Nav::of(&level).can_follow(nearly_up, head));
    assert!(!Nav::of(&level).can_follow(at(0.5, 0.5), head));
    assert_eq!(level.route(nearly_up, goal).waypoints, [head, goal]);
}

#[test]
fn in_a_side_view_walkers_keep_to_ground_and_ladders() {
    let mut plan = plan(&[&[".....", "##H..", "..H..", "#####"]]);
    plan.view = View::Side;
    let mut level = Level::new(plan).unwrap();
    let up = level.route(at(4.5, 2.5), at(0.5, 1.0));
    assert_eq!(up.waypoints, [at(2.5, 2.5), at(2.5, 0.5), at(0.5, 1.0)]);
    let under_a_jump = level.route(at(0.5, 3.0), at(4.2, 0.5));
    assert_eq!((under_a_jump.waypoints, under_a_jump.reaches_goal), (vec![at(4.2, 3.0)], false));
    level.set_cell(Cell::new(3, 3), MaterialId::FLOOR);
    assert!(!level.route(at(0.5, 3.0), at(4.5, 3.0)).reaches_goal);
}

#[test]
fn a_walker_in_mid_air_on_a_face_drops_beside_the_wall_and_not_onto_it() {
    let mut plan = plan(&[&["...", ".#.", ".#.", ".#.", ".#."]]);
    plan.view = View::Side;
    let level = Level::new(plan).unwrap();
    for (face, beside) in [(1.0, 0.5), (2.0, 2.5)] {
        let route = level.route(at(face, 1.5), at(beside, 4.5));
        assert_eq!((route.waypoints, route.reaches_goal), (vec![at(beside, 4.5)], true));
    }
}
