//! Checks a plan's mesh. Each fault is named by its keys in a scenario file.

use alloc::collections::BTreeSet;

use earwitness_core::internal::{Check, Checked, printable};
use earwitness_core::{InvalidSetting, Vec3};

use super::gates::GateOwner;
use super::point::{Bounds, Frame, metres};
use super::soup::{faces_of, world_bounds};
use crate::limits::{MAX_LINKS, MAX_MESH_SPAN, MAX_PARTS, MAX_TRIANGLES};
use crate::validate::sound_loss;
use crate::{LevelPlan, MeshPart, MeshPlan, View};

/// Checks a mesh, and gives its frame.
pub(crate) fn check(
    plan: &LevelPlan,
    mesh: &MeshPlan,
    level: &Check,
) -> Result<Frame, InvalidSetting> {
    level.that("floors", plan.floors.is_empty(), "cannot go with a mesh")?;
    level.that("links", plan.links.is_empty(), "of a mesh join points, not cells")?;
    level.that("view", plan.view == View::Top, "must be `top` for a mesh, which has y up")?;
    level.names("pieces", plan.pieces.iter().map(|piece| (piece.id(), &*piece.name)))?;
    sizes(mesh, level)?;
    let doors = plan.doors.iter().map(|door| ("doors", &door.name, GateOwner::Door(door.id())));
    let pieces = plan.pieces.iter().map(|it| ("pieces", &it.name, GateOwner::Piece(it.id())));
    let gates = doors.chain(pieces);
    let owners = gates.clone().map(|gate| gate.2).collect();
    for part in &mesh.parts {
        check_part(plan, part, &owners, level)?;
    }

    let bounds = world_bounds(mesh);
    level.that("mesh", bounds != Bounds::EMPTY, "has no triangle with any area")?;
    let [x, y, z] = bounds.size().parts().map(metres);
    let problem = format_args!(
        "is {x:.0} by {z:.0} m, and {y:.0} m high; the limit is {MAX_MESH_SPAN} m. Is its scale right?"
    );
    level.that("mesh", x.max(y).max(z) <= MAX_MESH_SPAN, problem)?;
    let frame = Frame::about(bounds);
    let with_area = mesh.parts.iter().filter(|part| faces_of(part, frame, 0).next().is_some());
    let present: BTreeSet<_> = with_area.map(GateOwner::of).collect();
    level.that("mesh", !present.is_empty(), "has no triangle with any area")?;
    for (table, name, owner) in gates {
        level.at(&table).that(
            name,
            present.contains(&Some(owner)),
            "has no triangle with any area",
        )?;
    }
    links(mesh, frame, level)?;
    Ok(frame)
}

fn sizes(mesh: &MeshPlan, level: &Check) -> Checked {
    let total = |count: fn(&MeshPart) -> usize| mesh.parts.iter().map(count).sum::<usize>();
    let sizes = [
        ("parts", mesh.parts.len(), MAX_PARTS),
        ("triangles", total(|part| part.triangles.len()), MAX_TRIANGLES),
        ("points", total(|part| part.points.len()), 3 * MAX_TRIANGLES),
    ];
    sizes.into_iter().try_for_each(|(what, count, most)| {
        level.that("mesh", count <= most, format_args!("has {count} {what}; the limit is {most}"))
    })
}

fn check_part(
    plan: &LevelPlan,
    part: &MeshPart,
    owners: &BTreeSet<GateOwner>,
    level: &Check,
) -> Checked {
    let fault = |problem: core::fmt::Arguments<'_>| {
        Err(level.fault("mesh", format_args!("has a part, `{}`, {problem}", printable(&part.name))))
    };
    let count = part.points.len();
    if !plan.materials.iter().any(|material| material.id() == part.material) {
        fault(format_args!("whose material is not one of the level's"))
    } else if part.door.is_some() && part.piece.is_some() {
        fault(format_args!("that is both a door and a piece"))
    } else if GateOwner::of(part).is_some_and(|owner| !owners.contains(&owner)) {
        fault(format_args!("whose door or piece is not one of the level's"))
    } else if let Some(point) = part.points.iter().find(|point| !point.is_in_bounds()) {
        fault(format_args!("with a corner at {point}, which is too far from the origin"))
    } else if let Some(at) = part.triangles.iter().flatten().find(|&&at| at as usize >= count) {
        fault(format_args!("that uses point number {at}, but has only {count}"))
    } else {
        Ok(())
    }
}

fn links(mesh: &MeshPlan, frame: Frame, level: &Check) -> Checked {
    level.entries("links", mesh.links.len(), MAX_LINKS)?;
    level.names("links", mesh.links.iter().map(|link| &*link.name).enumerate())?;
    let table = level.at(&"links");
    for link in &mesh.links {
        let check = table.at(&link.name);
        in_range(frame, &check, "from", link.from)?;
        in_range(frame, &check, "to", link.to)?;
        check.that(
            "to",
            frame.snap(link.to) != frame.snap(link.from),
            "is the same point as `from`",
        )?;
        sound_loss(&check, link.sound_loss)?;
    }
    Ok(())
}

pub(crate) fn in_range(frame: Frame, check: &Check, key: &str, point: Vec3) -> Checked {
    check.point(key, point)?;
    let problem = format_args!("is {point}, which is far outside the mesh");
    check.that(key, frame.place(point).is_some(), problem)
}
