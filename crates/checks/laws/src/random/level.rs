use earwitness::limits::{MAX_CELL, MIN_CELL, MIN_STOREY};
use earwitness::{
    Cell, Door, Floor, HidingPlace, KeyId, Lamp, Level, LevelPlan, Link, Patrol, Scalar, Stop,
    Vec3, View,
};

use super::materials::{FLOOR, LADDER, WALL, add_materials, sound_loss, twin};
use super::places::{cell, direction, open_point, point_within};
use crate::dice::{Dice, HAIR};

/// A warren has at least this many rows, and no other level does.
pub(super) const WARREN_ROWS: u32 = 40;

/// An open plain, or a map seen from above or from the side. A warren has so many small cells, and
/// so much clutter, that hunters take far routes across it.
pub(crate) fn level(dice: &mut Dice, is_warren: bool) -> Level {
    let mut plan = LevelPlan::default();
    plan.ambient_light = dice.maybe(40, Dice::fraction).unwrap_or(Scalar::ONE);
    add_materials(dice, &mut plan);
    if is_warren || !dice.one_in(6) {
        draw_map(dice, &mut plan, is_warren);
    }
    let bare = Level::new(plan.clone()).expect("the map is valid");
    if bare.has_map() {
        add_links(dice, &bare, &mut plan);
        add_doors(dice, &bare, &mut plan);
    }
    add_lamps(dice, &bare, &mut plan);
    add_patrols(dice, &bare, &mut plan);
    add_hiding_places(dice, &bare, &mut plan);
    Level::new(plan).expect("the fixtures are valid")
}

fn draw_map(dice: &mut Dice, plan: &mut LevelPlan, is_warren: bool) {
    plan.view = if dice.one_in(5) { View::Side } else { View::Top };
    plan.columns = 4 + dice.below(18);
    plan.rows = 4 + dice.below(12);
    plan.cell = Scalar::ratio(dice.pick(&[10, 10, 10, 5, 7, 25]), 10);
    if dice.one_in(3) {
        plan.origin = Vec3::new(dice.tenths(-999, 999), dice.tenths(-50, 50), dice.tenths(0, 999));
    }
    if dice.is_wild && dice.one_in(3) {
        plan.columns = dice.pick(&[1, 9, 70]);
        plan.rows = dice.pick(&[1, 2, 9]);
        plan.cell = dice.pick(&[MIN_CELL, MAX_CELL, Scalar::ONE]);
        let far = dice.pick(&[-1_000_000, 993_000]);
        plan.origin = Vec3::new(far.into(), dice.pick(&[0, 990_000]).into(), far.into());
    }
    if is_warren {
        plan.columns = 70 + dice.below(40);
        plan.rows = WARREN_ROWS + dice.below(20);
        plan.cell = Scalar::ratio(1, 4);
    }
    let floors = dice.pick(&[1, 1, 1, 2, 3]);
    let mut elevation = Scalar::ZERO;
    for _ in 0..floors {
        let mut floor = Floor::new(draw_floor(dice, plan, is_warren));
        floor.elevation = elevation;
        floor.sound_loss = dice.maybe(70, |dice| sound_loss(dice, 150));
        plan.floors.push(floor);
        elevation += dice.setting(25, 40, 1_000.into()).max(MIN_STOREY);
    }
}

/// Scattered cells, and runs of wall: straight, diagonal, or in a side view ledges and ladders.
fn draw_floor(dice: &mut Dice, plan: &LevelPlan, is_warren: bool) -> Vec<u8> {
    let columns = plan.columns;
    let rows = plan.rows;
    let materials = plan.materials.len() as u32;
    let percent = if is_warren { 35 } else { dice.pick(&[0, 5, 15, 35]) };
    let obstacle =
        |dice: &mut Dice| if dice.one_in(2) { WALL } else { dice.below(materials) as u8 };
    let mut cells: Vec<_> =
        (0..columns * rows).map(|_| dice.maybe(percent, obstacle).unwrap_or(FLOOR)).collect();
    for _ in 0..dice.below(5) {
        let column = dice.below(columns);
        let row = dice.below(rows);
        let (across, down) = dice.pick(&[(1, 0), (0, 1), (1, 1)]);
        let material = if plan.view == View::Side && across == 0 { LADDER } else { obstacle(dice) };
        (0..3 + dice.below(12))
            .map(|step| (column + step * across, row + step * down))
            .filter(|&(column, row)| column < columns && row < rows)
            .for_each(|(column, row)| cells[(row * columns + column) as usize] = material);
    }
    if plan.view == View::Side && !dice.one_in(8) {
        cells[((rows - 1) * columns) as usize..].fill(WALL);
    }
    cells
}

fn add_links(dice: &mut Dice, bare: &Level, plan: &mut LevelPlan) {
    for index in 0..dice.below(2 * plan.floors.len() as u32) {
        let from = cell(dice, bare);
        let elsewhere = cell(dice, bare);
        let to = if dice.one_in(2) { from.on_floor(elsewhere.floor) } else { elsewhere };
        let mut link = Link::new(format!("link {index}"), from, to);
        link.walkable = !dice.one_in(5);
        link.sight = dice.one_in(2);
        link.sound_loss = dice.maybe(80, |dice| sound_loss(dice, 50));
        plan.links.extend((from != to).then_some(link));
    }
}

fn add_doors(dice: &mut Dice, bare: &Level, plan: &mut LevelPlan) {
    for index in 0..dice.below(5) {
        let first = cell(dice, bare);
        let is_free = |cell: &Cell| {
            cell.column < plan.columns && plan.doors.iter().all(|door| !door.cells.contains(cell))
        };
        let span = (0..=dice.below(4)).map(|step| Cell { column: first.column + step, ..first });
        let cells: Vec<_> = span.filter(is_free).collect();
        let other = dice.index(plan.materials.len());
        let material = plan.materials[dice.pick(&[WALL.into(), other])].id();
        let drawn = bare.material_in(first).filter(|_| dice.one_in(3));
        let material = drawn.and_then(|drawn| twin(dice, plan, drawn)).unwrap_or(material);
        let mut door = Door::new(format!("door {index}"), cells, material);
        door.open = dice.one_in(2);
        door.locked = dice.one_in(4);
        door.key = dice.maybe(30, |_| KeyId::named("master"));
        plan.doors.extend((!door.cells.is_empty()).then_some(door));
    }
}

pub(super) fn add_lamps(dice: &mut Dice, bare: &Level, plan: &mut LevelPlan) {
    for index in 0..dice.below(4) {
        let mut lamp = Lamp::new(format!("lamp {index}"), point_within(dice, bare));
        lamp.radius = dice.length(20, 120).max(HAIR);
        lamp.brightness = dice.factor(2, 20);
        lamp.on = !dice.one_in(3);
        if dice.one_in(2) {
            lamp.facing = direction(dice);
            lamp.cone_degrees = dice.setting(200, 3_600, 360.into()).max(HAIR);
        }
        plan.lamps.push(lamp);
    }
}

pub(super) fn add_patrols(dice: &mut Dice, bare: &Level, plan: &mut LevelPlan) {
    for index in 0..dice.below(3) {
        let count = 1 + dice.below(4);
        let stop = |_| {
            let mut stop = Stop::new(open_point(dice, bare)?);
            stop.wait_seconds = dice.seconds(0, 10);
            stop.facing = direction(dice);
            Some(stop)
        };
        let mut patrol =
            Patrol::new(format!("patrol {index}"), (0..count).filter_map(stop).collect());
        patrol.back_and_forth = dice.one_in(2);
        plan.patrols.extend((!patrol.stops.is_empty()).then_some(patrol));
    }
}

pub(super) fn add_hiding_places(dice: &mut Dice, bare: &Level, plan: &mut LevelPlan) {
    for index in 0..dice.below(4) {
        let place =
            open_point(dice, bare).map(|at| HidingPlace::new(format!("locker {index}"), at));
        plan.hiding_places.extend(place);
    }
}
