//! Where two levels differ, by the names of doors, lamps and materials.

use alloc::format;

use earwitness_level::internal::Versioned;
use earwitness_level::{Cell, Level, LevelPlan};

use super::mismatch::Mismatch;

/// In what has changed since the start.
pub(super) fn in_changes(left: &Level, right: &Level) -> Option<Mismatch> {
    if left.changes() == right.changes() {
        return None;
    }
    let switch = |table: &str, name: &str, key: &str, [left, right]: [Option<bool>; 2]| {
        Mismatch::of(&format!("level.{table}.{name}.{key}"), left?, right?)
    };
    let doors = left.plan().doors.iter().filter_map(|door| {
        switch("doors", &door.name, "open", [left, right].map(|level| level.is_open(door.id())))
    });
    let locks = left.plan().doors.iter().filter_map(|door| {
        switch("doors", &door.name, "locked", [left, right].map(|level| level.is_locked(door.id())))
    });
    let lamps = left.plan().lamps.iter().filter_map(|lamp| {
        switch("lamps", &lamp.name, "on", [left, right].map(|level| level.is_lit(lamp.id())))
    });
    let poses = left.plan().lamps.iter().filter_map(|lamp| {
        let [left, right] = [left, right].map(|level| level.lamp_pose(lamp.id()));
        Mismatch::within(&format!("level.lamps.{}", lamp.name), Some(&left?), Some(&right?))
    });
    let cell = || {
        in_cells(left.plan(), |cell| {
            Some([&*left.material_in(cell)?.name, &*right.material_in(cell)?.name])
        })
    };
    (doors.chain(locks).chain(lamps).chain(poses).next().or_else(cell))
        .or_else(|| Mismatch::within("level", Some(left.changes()), Some(right.changes())))
}

/// The first cell of a plan for which `materials` gives two different names.
fn in_cells<'a>(
    plan: &LevelPlan,
    materials: impl Fn(Cell) -> Option<[&'a str; 2]>,
) -> Option<Mismatch> {
    let rows = (0..plan.floors.len() as u32).flat_map(|f| (0..plan.rows).map(move |row| (f, row)));
    let mut cells = rows
        .flat_map(|(floor, row)| (0..plan.columns).map(move |column| Cell { floor, column, row }));
    cells.find_map(|cell| {
        let names = materials(cell).filter(|[left, right]| left != right)?;
        let Cell { floor, column, row } = cell;
        let field = format!("level.floors[{floor}].cells[{column}, {row}]");
        Some(Mismatch::new(field, names.map(Into::into)))
    })
}

pub(super) fn in_plans(left: &Level, right: &Level) -> Option<Mismatch> {
    if left.plan_checksum() == right.plan_checksum() {
        return None;
    }
    // A floor's cells are one value, far too long to show.
    let [ours, theirs] = [left, right].map(|level| {
        let mut plan = level.plan().clone();
        plan.floors.iter_mut().for_each(|floor| floor.cells.clear());
        plan
    });
    Mismatch::within("level", Some(&ours), Some(&theirs)).or_else(|| {
        in_cells(&ours, |Cell { floor, column, row }| {
            Some([left.plan(), right.plan()].map(|plan| {
                let drawn =
                    plan.floors[floor as usize].cells[(row * plan.columns + column) as usize];
                &*plan.materials[usize::from(drawn)].name
            }))
        })
    })
}
