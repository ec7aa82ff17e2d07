//! Ways through doors.

use earwitness_core::{DoorId, MaterialId, Scalar, Vec3};
use earwitness_level::internal::{Doorstep, Nav, Planner, Way};
use earwitness_level::{Cell, Door, Level, LevelPlan, Link, View};

use crate::{assert_near, at, at_height, plan};

fn with_doors(mut plan: LevelPlan, doors: &[(&str, &[Cell])]) -> Level {
    let door = |&(name, cells): &(&str, &[Cell])| Door::new(name, cells.to_vec(), MaterialId::WALL);
    plan.doors.extend(doors.iter().map(door));
    Level::new(plan).unwrap()
}

/// A door costs `metres`, unless it is named `locked`.
fn way(level: &Level, from: Vec3, to: Vec3, metres: i32) -> Option<Way> {
    let cost = |door: &Door| (door.name != "locked").then_some(Scalar::from(metres));
    Planner::default().way(level, from, to, &cost)
}

fn doorstep(name: &str, near: Vec3, far: Vec3) -> Option<Doorstep> {
    Some(Doorstep { door: DoorId::named(name), near, far })
}

#[test]
fn a_door_is_taken_only_if_it_is_worth_its_cost() {
    let rooms = plan(&[&[".....", "..#..", "..#..", "....."]]);
    let level = with_doors(rooms, &[("oak", &[Cell::new(2, 0)])]);
    let through = way(&level, at(0.5, 0.5), at(4.5, 0.5), 2).unwrap();
    assert_eq!(through.first_door, doorstep("oak", at(1.5, 0.5), at(3.5, 0.5)));
    assert_near(through.metres, 6.0, 0.01);
    let round = way(&level, at(0.5, 0.5), at(4.5, 0.5), 9).unwrap();
    assert_eq!(round.first_door, None);
    assert_near(round.metres, 2.0 + 2.0 * 10f64.sqrt(), 0.01);
    assert_near(way(&Level::default(), at(0.0, 0.0), at(3.0, 4.0), 2).unwrap().metres, 5.0, 0.0);
}

#[test]
fn a_thick_door_is_paid_for_once_and_its_neighbour_again() {
    let [first, second, third] = [1, 2, 3].map(|column| Cell::new(column, 0));
    let level = with_doors(plan(&[&["....."]]), &[("thick", &[first, second]), ("next", &[third])]);
    let through = way(&level, at(0.5, 0.5), at(4.5, 0.5), 10).unwrap();
    assert_eq!(through.first_door, doorstep("thick", at(0.5, 0.5), at(3.5, 0.5)));
    assert_near(through.metres, 24.0, 0.01);
}

#[test]
fn a_locked_door_bars_the_way_but_can_be_walked_up_to() {
    let level = with_doors(plan(&[&["......#"]]), &[("locked", &[Cell::new(3, 0)])]);
    assert_eq!(way(&level, at(0.5, 0.5), at(5.5, 0.5), 1), None);
    assert_eq!(way(&level, at(0.5, 0.5), at(6.5, 0.5), 1), None);
    let up_to = way(&level, at(0.5, 0.5), at(3.9, 0.5), 1);
    assert_eq!(up_to, Some(Way { metres: 2.into(), first_door: None }));
    assert_near(way(&level, at(3.9, 0.5), at(6.5, 0.5), 1).unwrap().metres, 1.6, 0.01);
}

#[test]
fn a_door_with_a_wall_behind_it_leads_nowhere() {
    let mut level = with_doors(plan(&[&[".#."]]), &[("oak", &[Cell::new(1, 0)])]);
    assert_eq!(way(&level, at(0.5, 0.5), at(2.5, 0.5), 1), None);
    level.set_cell(Cell::new(1, 0), MaterialId::FLOOR);
    assert!(way(&level, at(0.5, 0.5), at(2.5, 0.5), 1).is_some());
}

#[test]
fn a_trapdoor_is_opened_from_either_end_of_its_link() {
    let mut house = plan(&[&["..###.."], &["#####.."]]);
    let hatch = Cell::new(5, 0).on_floor(1);
    house.links.push(Link::new("stairs", Cell::new(1, 0), hatch));
    let level = with_doors(house, &[("hatch", &[hatch])]);
    let [foot, loft] = [at(1.5, 0.5), at_height(6.5, 3.0, 0.5)];
    let up = way(&level, at(0.5, 0.5), loft, 3).unwrap();
    assert_eq!(up.first_door, doorstep("hatch", foot, loft));
    assert_near(up.metres, 10.0, 0.01);
    assert_eq!(way(&level, loft, foot, 3).unwrap().first_door, doorstep("hatch", loft, foot));
    assert_eq!(
        Nav::of(&level).door_across(foot, level.centre(hatch)),
        Some(DoorId::named("hatch"))
    );
}

#[test]
fn side_on_a_tall_door_and_a_hatch_on_a_ladder_can_be_opened() {
    let mut tower = plan(&[&[".....", "####H", "....H", "....H"]]);
    tower.view = View::Side;
    let tall = [Cell::new(2, 2), Cell::new(2, 3)];
    let mut level = with_doors(tower, &[("tall", &tall), ("hatch", &[Cell::new(4, 1)])]);
    let first_door = |level: &Level, to| way(level, at(0.5, 3.5), to, 1).unwrap().first_door;
    assert_eq!(first_door(&level, at(0.5, 0.5)), doorstep("tall", at(1.5, 3.5), at(3.5, 3.5)));
    assert_eq!(first_door(&level, at(2.9, 2.5)), None);
    level.set_door(DoorId::named("tall"), true);
    assert_eq!(first_door(&level, at(0.5, 0.5)), doorstep("hatch", at(4.5, 2.5), at(4.5, 0.5)));
}

#[test]
fn a_leg_finds_the_first_door_that_it_crosses() {
    let doors: [(_, &[_]); 2] = [("west", &[Cell::new(1, 0)]), ("east", &[Cell::new(3, 0)])];
    let mut level = with_doors(plan(&[&[".....", "....."]]), &doors);
    level.set_door(DoorId::named("east"), true);
    let across = |from, to| Nav::of(&level).door_across(from, to);
    assert_eq!(across(at(0.5, 0.5), at(4.5, 0.5)), Some(DoorId::named("west")));
    assert_eq!(across(at(4.5, 0.5), at(0.5, 0.5)), Some(DoorId::named("east")));
    assert_eq!(across(at(3.5, 0.5), at(3.5, 0.5)), Some(DoorId::named("east")));
    assert_eq!(across(at(0.5, 1.5), at(4.5, 1.1)), None);
}
