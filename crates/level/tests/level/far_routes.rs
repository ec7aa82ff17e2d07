//! The coarse map of regions, against a plain search of the cells.

use earwitness_core::{MaterialId, Scalar, Vec3};
use earwitness_level::internal::{Nav, Planner, Versioned, are_regions_in_step};
use earwitness_level::{Cell, Door, Level, Link, View};

use crate::random::Dice;
use crate::routes::{legs, walks_from};
use crate::{LEGEND, at, float, level};

/// A level of several blocks, with long walls, wide doors in them, and cells changed since. One in
/// four is seen from the side.
fn large_level(dice: &mut Dice) -> Level {
    let small = dice.level(150, 4_000);
    let mut plan = small.plan().clone();
    let is_side_on = dice.below(4) == 0;
    let ladder = LEGEND.find('H').unwrap() as u8;
    plan.view = if is_side_on { View::Side } else { View::Top };
    for number in 0..dice.below(if is_side_on { 80 } else { 16 }) {
        let first = dice.cell(&small);
        let (across, down) = dice.pick(&[(1, 0), (0, 1)]);
        let step =
            |n| Cell { column: first.column + n * across, row: first.row + n * down, ..first };
        let line = (0..1 + dice.below(90)).map(step);
        let line: Vec<_> = line.filter(|&cell| small.material_in(cell).is_some()).collect();
        let gap = line.iter().copied().skip(dice.below(line.len() as u32) as usize);
        let gap = gap.take(dice.below(4) as usize);
        let gap: Vec<_> =
            gap.filter(|cell| plan.doors.iter().all(|door| !door.cells.contains(cell))).collect();
        for cell in &line {
            let wall = if is_side_on && down == 1 { ladder } else { u8::from(!gap.contains(cell)) };
            plan.floors[cell.floor as usize].cells
                [(cell.row * plan.columns + cell.column) as usize] = wall;
        }
        if !gap.is_empty() {
            plan.doors.push(Door::new(format!("gap {number}"), gap, MaterialId::WALL));
        }
    }
    let mut level = Level::new(plan).unwrap();
    (0..dice.pick(&[0, 5, 60])).for_each(|_| change(dice, &mut level));
    level
}

fn change(dice: &mut Dice, level: &mut Level) {
    let doors: Vec<_> = level.plan().doors.iter().map(Door::id).collect();
    if !doors.is_empty() && dice.below(2) == 0 {
        level.set_door(dice.pick(&doors), dice.below(2) == 0);
    } else {
        level.set_cell(dice.cell(level), dice.pick(&[MaterialId::WALL, MaterialId::FLOOR]));
    }
}

fn walkable_cell(dice: &mut Dice, level: &Level) -> Option<Cell> {
    (0..100).map(|_| dice.cell(level)).find(|&cell| level.is_walkable(cell))
}

/// Goes a stretch at a time. Gives where it ends, the metres walked, and how many stretches it took.
fn walk(planner: &mut Planner, level: &Level, mut from: Vec3, to: Vec3) -> (Vec3, f64, u32) {
    let nav = Nav::of(level);
    let mut metres = 0.0;
    let mut rest = Scalar::MAX;
    for stretches in 1..200 {
        let outline = planner.next_outline(level, from, to, rest).unwrap();
        assert!(outline.rest < rest || outline.via == outline.end, "from {from} to {to}");
        rest = outline.rest;
        if from == outline.via || nav.can_follow(from, outline.via) {
            metres += float(from.distance(outline.via));
        } else {
            let route = planner.plan(level, from, outline.via, 10_000).unwrap();
            assert!(route.reaches_goal, "from {from} to {}", outline.via);
            metres += legs(from, &route.waypoints).map(|(a, b)| float(a.distance(b))).sum::<f64>();
        }
        from = outline.via;
        if from == outline.end {
            return (from, metres, stretches);
        }
    }
    panic!("it never comes to {to}");
}

#[test]
fn far_routes_end_where_a_flood_says_and_are_near_the_shortest() {
    let mut planner = Planner::default();
    let mut outcomes = [0; 3];
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let level = large_level(&mut dice);
        let Some(start) = walkable_cell(&mut dice, &level) else { continue };
        let walks = walks_from(&level, start);
        for _ in 0..12 {
            let goal = walkable_cell(&mut dice, &level).unwrap_or(start);
            let [from, to] = [start, goal].map(|cell| level.centre(cell));
            let remoteness = |&&cell: &&Cell| {
                let (x, z) = (cell.column.abs_diff(goal.column), cell.row.abs_diff(goal.row));
                (cell.floor.abs_diff(goal.floor), x * x + z * z)
            };
            let nearest = walks.keys().min_by_key(remoteness).unwrap();
            assert_eq!(
                planner.end_of_route(&level, from, to),
                level.centre(*nearest),
                "seed {seed}"
            );
            let (end, metres, stretches) = walk(&mut planner, &level, from, to);
            assert_eq!(end, level.centre(*nearest), "seed {seed}");
            let most = 1.15 * float(walks[nearest]) + 2.0 * float(level.plan().cell);
            assert!(metres <= most, "seed {seed}: {metres} for {}", walks[nearest]);
            outcomes[usize::from(end == to) + usize::from(end == to && stretches > 1)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_far_route_between_any_points_arrives_if_a_whole_one_does() {
    let mut planner = Planner::default();
    let mut outcomes = [0; 2];
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let level = large_level(&mut dice);
        let point = |dice: &mut Dice| {
            let on_link = |link: &Link| {
                let share = Scalar::ratio(dice.below(100) as i32, 100);
                level.centre(link.from).lerp(level.centre(link.to), share)
            };
            let on_link = level.plan().links.first().map(on_link);
            on_link.filter(|_| dice.below(4) == 0).unwrap_or_else(|| dice.point(&level))
        };
        for _ in 0..12 {
            let [from, to] = [(); 2].map(|()| point(&mut dice));
            let arrives = level.route(from, to).reaches_goal;
            assert_eq!(walk(&mut planner, &level, from, to).0 == to, arrives, "seed {seed}: {to}");
            outcomes[usize::from(arrives)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

#[test]
fn a_way_through_doors_is_as_if_they_were_open() {
    let mut planner = Planner::default();
    let mut outcomes = [0; 3];
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let level = large_level(&mut dice);
        // Side-on, a door that opens can also take away a footing.
        let start = walkable_cell(&mut dice, &level).filter(|_| level.view() == View::Top);
        let Some(start) = start else { continue };
        let has_key = |door: &Door| !door.name.ends_with(['0', '5']);
        let mut opened = level.clone();
        for door in level.plan().doors.iter().filter(|door| has_key(door)) {
            opened.set_door(door.id(), true);
        }
        let walks = walks_from(&opened, start);
        for goal in (0..12).filter_map(|_| walkable_cell(&mut dice, &level)) {
            let [from, to] = [start, goal].map(|cell| level.centre(cell));
            let way = planner.way(&level, from, to, &|door| has_key(door).then_some(Scalar::ZERO));
            assert_eq!(way.is_some(), walks.contains_key(&goal), "seed {seed}: {goal:?}");
            outcomes[way.map_or(0, |way| 1 + usize::from(way.first_door.is_some()))] += 1;
            let Some(way) = way else { continue };
            let [metres, best, cell] = [way.metres, walks[&goal], level.plan().cell].map(float);
            // A door is crossed squarely, and a plain search goes in only eight directions.
            let likely = 0.9 * best - cell..=1.1 * best + 3.0 * cell;
            assert!(likely.contains(&metres), "seed {seed}: {metres} for {best}");
            let unaided = way.first_door.map_or(to, |step| step.near);
            assert!(level.route(from, unaided).reaches_goal, "seed {seed}: {goal:?}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn after_any_changes_a_warm_planner_answers_as_a_cold_one_does_on_a_loaded_level() {
    let mut warm = Planner::default();
    let mut outcomes = [0; 2];
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let first = large_level(&mut dice);
        let mut level = first.clone();
        for _ in 0..20 {
            match dice.below(10) {
                0 => level = first.clone(),
                count => (0..count).for_each(|_| change(&mut dice, &mut level)),
            }
            assert!(are_regions_in_step(&level), "seed {seed}");
            let loaded = first.with_changes(level.changes()).unwrap();
            let [from, to] = [(); 2].map(|()| dice.point(&level));
            let work = dice.pick(&[0, 5, 20, 80, 5_000]);
            let answers = |planner: &mut Planner, level: &Level| {
                let route = planner.plan(level, from, to, work).cloned();
                let way = planner.way(level, from, to, &|_| Some(Scalar::ONE));
                (planner.outline(level, from, to, work), route, way)
            };
            let cold = answers(&mut Planner::default(), &loaded);
            assert_eq!(answers(&mut warm, &level), cold, "seed {seed}");
            outcomes[usize::from(cold.0.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn an_outline_that_would_leave_no_less_to_go_is_made_again_with_care() {
    let mut planner = Planner::default();
    let mut bettered = 0;
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let level = large_level(&mut dice);
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| dice.point(&level));
            let hasty = planner.outline(&level, from, to, u32::MAX).unwrap();
            let careful = planner.next_outline(&level, from, to, Scalar::ZERO).unwrap();
            let gain = float(hasty.to_via + hasty.rest - careful.to_via - careful.rest);
            assert!(gain > -1e-6, "seed {seed}: {gain}");
            bettered += u32::from(gain > 1e-3);
        }
    }
    assert!(bettered > 10, "{bettered}");
}

#[test]
fn a_goal_beyond_a_wall_across_the_map_costs_no_search_of_this_side() {
    let is_wall = |x, z| x == 200 || x % 5 == 0 && z % 5 == 0;
    let row = |z| (0..300).map(|x| if is_wall(x, z) { '#' } else { '.' }).collect::<String>();
    let rows: Vec<_> = (0..300).map(row).collect();
    let level = level(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let [from, to, nearest] = [at(170.5, 151.5), at(290.5, 151.5), at(199.5, 151.5)];
    let mut planner = Planner::default();
    assert_eq!(planner.plan(&level, from, to, 5_000), None);
    assert_eq!(planner.outline(&level, from, to, 20).unwrap().end, nearest);
    assert_eq!(level.route(from, to).waypoints, [nearest]);
}
