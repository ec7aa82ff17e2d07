use earwitness_core::MaterialId;
use earwitness_core::internal::store::{decode, encode};
use earwitness_level::internal::Versioned;
use earwitness_level::{Cell, Door, Lamp, Level, LevelPlan, Link, Material, Patrol, Stop};

use crate::random::Dice;
use crate::{at, number, plan};

fn fault(spoil: impl FnOnce(&mut LevelPlan)) -> String {
    let mut plan = plan(&[&["..#"], &["..."]]);
    spoil(&mut plan);
    Level::new(plan).unwrap_err().to_string()
}

#[test]
fn a_fault_in_the_map_is_named_by_its_key() {
    assert_eq!(
        fault(|plan| plan.cell = number(0.0)),
        "`level.cell` must be from 0.015625 to 100, not 0"
    );
    assert_eq!(
        fault(|plan| plan.columns = u32::MAX),
        "`level.columns` must be from 1 to 8192, not 4294967295"
    );
    assert_eq!(
        fault(|plan| plan.rows = 2),
        "`level.floors.0.cells` has 3 cells, but the map is 3 by 2"
    );
    assert_eq!(
        fault(|plan| plan.floors[1].cells[0] = 9),
        "`level.floors.1.cells` uses material number 9, but there are only 9"
    );
    assert_eq!(
        fault(|plan| plan.floors[1].elevation = number(-3.0)),
        "`level.floors.1.elevation` must be at least 0.125 above the floor below, at 0"
    );
    assert_eq!(
        fault(|plan| plan.materials[2].sound_loss = Some(number(-1.0))),
        "`materials.oak.sound_loss` must be from 0 to 10000, not -1"
    );
    assert_eq!(
        fault(|plan| plan.materials[0].name = "grass".into()),
        "`materials.floor` must be defined"
    );
    let many = (0..300).map(|index| Material::new(format!("{index}")));
    assert_eq!(
        fault(|plan| plan.materials.extend(many)),
        "`materials` has 309 entries; the limit is 256"
    );
}

#[test]
fn a_misplaced_fixture_is_named_by_its_key() {
    let door = |name, column| Door::new(name, vec![Cell::new(column, 0)], MaterialId::WALL);
    assert_eq!(
        fault(|plan| plan.doors = vec![door("front", 3)]),
        "`level.doors.front.cells` has [3, 0], which is off the 3 by 1 map"
    );
    assert_eq!(
        fault(|plan| plan.doors = vec![door("front", 1), door("back", 1)]),
        "`level.doors.back.cells` has [1, 0], which `front` already covers"
    );
    assert_eq!(
        fault(|plan| plan.links.push(Link::new(
            "lift",
            Cell::new(0, 0).on_floor(2),
            Cell::new(0, 0)
        ))),
        "`level.links.lift.from` is on floor 2, but the top floor is 1"
    );
    assert_eq!(
        fault(|plan| plan.lamps.push(Lamp::new("torch", at(9.0, 0.0)))),
        "`level.lamps.torch.at` is [9, 0, 0], which is off the map"
    );
    let stops = vec![Stop::new(at(2.0, 0.5)), Stop::new(at(2.5, 0.5))];
    assert_eq!(
        fault(|plan| plan.patrols.push(Patrol::new("round", stops))),
        "`patrols.round.stops.1.at` is [2.5, 0, 0.5], where nobody can walk"
    );
}

#[test]
fn a_plan_survives_being_stored() {
    let levels = (0..20).map(|seed| Dice::new(seed).level(10, 100));
    for level in levels.chain([Level::default()]) {
        let read = Level::new(decode(&encode(level.plan())).unwrap()).unwrap();
        assert_eq!((read.plan(), read.plan_checksum()), (level.plan(), level.plan_checksum()));
    }
}
