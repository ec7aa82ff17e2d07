//! Where two levels differ, by the names of doors, pieces, lamps and materials.

use alloc::format;
use alloc::string::ToString;

use earwitness_core::internal::printable;
use earwitness_core::internal::store::checksum;
use earwitness_level::internal::Versioned;
use earwitness_level::{Cell, Level, LevelPlan, MeshPart};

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
    let pieces = left.plan().pieces.iter().filter_map(|piece| {
        switch("pieces", &piece.name, "broken", [left, right].map(|it| it.is_broken(piece.id())))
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
    (doors.chain(locks).chain(pieces).chain(lamps).chain(poses).next().or_else(cell))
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

/// The first part of a mesh that differs, as its name, size and checksum on each side.
fn in_parts(left: &[MeshPart], right: &[MeshPart]) -> Option<Mismatch> {
    let summary = |part: &MeshPart| {
        let [name, count] = [printable(&part.name), part.triangles.len().to_string()];
        format!("{name}, {count} triangles, checksum {:016x}", checksum(part))
    };
    (0..left.len().max(right.len())).find_map(|index| {
        let sides = [left, right].map(|parts| parts.get(index).map_or("absent".into(), summary));
        (sides[0] != sides[1]).then(|| Mismatch::new(format!("level.mesh.parts[{index}]"), sides))
    })
}

pub(super) fn in_plans(left: &Level, right: &Level) -> Option<Mismatch> {
    if left.plan_checksum() == right.plan_checksum() {
        return None;
    }
    // A floor's cells and a mesh's triangles are far too long to show.
    let [ours, theirs] = [left, right].map(|level| {
        let mut plan = level.plan().clone();
        plan.floors.iter_mut().for_each(|floor| floor.cells.clear());
        plan.mesh.iter_mut().for_each(|mesh| mesh.parts.clear());
        plan
    });
    let parts = || in_parts(&left.plan().mesh.as_ref()?.parts, &right.plan().mesh.as_ref()?.parts);
    Mismatch::within("level", Some(&ours), Some(&theirs)).or_else(parts).or_else(|| {
        in_cells(&ours, |Cell { floor, column, row }| {
            Some([left.plan(), right.plan()].map(|plan| {
                let drawn =
                    plan.floors[floor as usize].cells[(row * plan.columns + column) as usize];
                &*plan.materials[usize::from(drawn)].name
            }))
        })
    })
}
