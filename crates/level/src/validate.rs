//! Checks a plan. Each fault is named by its keys in a scenario file.

use alloc::collections::BTreeMap;

use earwitness_core::internal::{Check, Checked};
use earwitness_core::limits::{MAX_COORDINATE, MAX_LENGTH};
use earwitness_core::{MaterialId, Scalar, Vec3};

use crate::grid::Placement;
use crate::limits::{
    MAX_CELL, MAX_CELLS, MAX_FLOORS, MAX_LINKS, MAX_MATERIALS, MAX_SIDE, MAX_SOUND_LOSS, MAX_STOPS,
    MIN_CELL, MIN_STOREY,
};
use crate::mesh::{self, Frame};
use crate::{Cell, LevelPlan};

/// Where the points of a level may be.
struct Extent {
    grid: Placement,
    mesh: Option<Frame>,
}

pub(crate) fn validate(plan: &LevelPlan) -> Checked {
    let root = Check::default();
    let level = root.at(&"level");
    materials(plan, &root)?;
    size(plan, &level)?;
    floors(plan, &level)?;
    let frame = plan.mesh.as_ref().map(|it| mesh::check::check(plan, it, &level)).transpose()?;
    level.that("pieces", frame.is_some() || plan.pieces.is_empty(), "need a mesh")?;
    links(plan, &level)?;
    doors(plan, &level)?;
    let extent = Extent { grid: Placement::new(plan), mesh: frame };
    lamps(plan, &extent, &level)?;
    hiding_places(plan, &extent, &level)?;
    patrols(plan, &extent, &root)
}

fn materials(plan: &LevelPlan, root: &Check) -> Checked {
    root.entries("materials", plan.materials.len(), MAX_MATERIALS)?;
    root.names("materials", plan.materials.iter().map(|row| (row.id(), &*row.name)))?;
    let table = root.at(&"materials");
    let has_floor = plan.materials.iter().any(|material| material.id() == MaterialId::FLOOR);
    table.that("floor", has_floor, "must be defined")?;
    for material in &plan.materials {
        let check = table.at(&material.name);
        check.length("height", material.height.unwrap_or_default())?;
        check.factor("concealment", material.concealment)?;
        sound_loss(&check, material.sound_loss)?;
        check.factor("loudness", material.loudness)?;
        check.fraction("light", material.light.unwrap_or_default())?;
    }
    Ok(())
}

fn size(plan: &LevelPlan, level: &Check) -> Checked {
    level.between("cell", plan.cell, MIN_CELL, MAX_CELL)?;
    level.point("origin", plan.origin)?;
    level.fraction("ambient_light", plan.ambient_light)?;
    level.entries("floors", plan.floors.len(), MAX_FLOORS)?;
    let least = u64::from(!plan.floors.is_empty());
    level.count("columns", plan.columns.into(), least, MAX_SIDE.into())?;
    level.count("rows", plan.rows.into(), least, MAX_SIDE.into())?;
    let cells = u64::from(plan.columns * plan.rows) * plan.floors.len() as u64;
    let problem = format_args!("has {cells} cells over all its floors; the limit is {MAX_CELLS}");
    level.that("map", cells <= MAX_CELLS, problem)?;
    let far = plan.origin + Vec3::ground(plan.columns as i32, plan.rows as i32) * plan.cell;
    let problem = format_args!("reaches {far}; the limit is {MAX_COORDINATE} either way");
    level.that("map", far.is_in_bounds(), problem)
}

fn floors(plan: &LevelPlan, level: &Check) -> Checked {
    let table = level.at(&"floors");
    let columns = plan.columns;
    let rows = plan.rows;
    let mut below = Scalar::MIN;
    for (index, floor) in plan.floors.iter().enumerate() {
        let check = table.at(&index);
        check.between("elevation", floor.elevation, -MAX_LENGTH, MAX_LENGTH)?;
        let problem =
            format_args!("must be at least {MIN_STOREY} above the floor below, at {below}");
        check.that("elevation", floor.elevation >= below + MIN_STOREY, problem)?;
        below = floor.elevation;
        sound_loss(&check, floor.sound_loss)?;
        let count = floor.cells.len();
        let problem = format_args!("has {count} cells, but the map is {columns} by {rows}");
        check.that("cells", count == (columns * rows) as usize, problem)?;
        let highest = floor.cells.iter().copied().max().unwrap_or(0);
        let known = plan.materials.len();
        let problem = format_args!("uses material number {highest}, but there are only {known}");
        check.that("cells", usize::from(highest) < known, problem)?;
    }
    Ok(())
}

fn links(plan: &LevelPlan, level: &Check) -> Checked {
    level.entries("links", plan.links.len(), MAX_LINKS)?;
    level.names("links", plan.links.iter().map(|link| &*link.name).enumerate())?;
    let table = level.at(&"links");
    for link in &plan.links {
        let check = table.at(&link.name);
        cell_on_map(plan, &check, "from", link.from)?;
        cell_on_map(plan, &check, "to", link.to)?;
        check.that("to", link.to != link.from, "is the same cell as `from`")?;
        sound_loss(&check, link.sound_loss)?;
    }
    Ok(())
}

fn doors(plan: &LevelPlan, level: &Check) -> Checked {
    level.names("doors", plan.doors.iter().map(|door| (door.id(), &*door.name)))?;
    let table = level.at(&"doors");
    let mut covered = BTreeMap::new();
    for door in &plan.doors {
        let check = table.at(&door.name);
        let is_known = plan.materials.iter().any(|material| material.id() == door.material);
        check.that("material", is_known, "is not one of the level's materials")?;
        match plan.mesh {
            Some(_) => check.that("cells", door.cells.is_empty(), "cannot go with a mesh")?,
            None => check.that("cells", !door.cells.is_empty(), "needs at least one cell")?,
        }
        for &cell in &door.cells {
            cell_on_map(plan, &check, "cells", cell)?;
            if let Some(other) = covered.insert(cell, &door.name) {
                let Cell { column, row, .. } = cell;
                let problem = format_args!("has [{column}, {row}], which `{other}` already covers");
                return Err(check.fault("cells", problem));
            }
        }
    }
    Ok(())
}

fn lamps(plan: &LevelPlan, extent: &Extent, level: &Check) -> Checked {
    level.names("lamps", plan.lamps.iter().map(|lamp| (lamp.id(), &*lamp.name)))?;
    let table = level.at(&"lamps");
    for lamp in &plan.lamps {
        let check = table.at(&lamp.name);
        point_on_map(extent, &check, lamp.at)?;
        check.positive("radius", lamp.radius, MAX_LENGTH)?;
        check.factor("brightness", lamp.brightness)?;
        check.point("facing", lamp.facing)?;
        check.positive("cone", lamp.cone_degrees, crate::fixtures::WHOLE_TURN)?;
    }
    Ok(())
}

fn patrols(plan: &LevelPlan, extent: &Extent, root: &Check) -> Checked {
    root.names("patrols", plan.patrols.iter().map(|patrol| (patrol.id(), &*patrol.name)))?;
    let table = root.at(&"patrols");
    for patrol in &plan.patrols {
        let check = table.at(&patrol.name);
        check.that("stops", !patrol.stops.is_empty(), "needs at least one stop")?;
        check.entries("stops", patrol.stops.len(), MAX_STOPS)?;
        let stops = check.at(&"stops");
        for (index, stop) in patrol.stops.iter().enumerate() {
            let check = stops.at(&index);
            point_to_stand_at(plan, extent, &check, stop.at)?;
            check.seconds("wait", stop.wait_seconds)?;
            check.point("facing", stop.facing)?;
        }
    }
    Ok(())
}

fn hiding_places(plan: &LevelPlan, extent: &Extent, level: &Check) -> Checked {
    level.names("hiding_places", plan.hiding_places.iter().map(|row| (row.id(), &*row.name)))?;
    let table = level.at(&"hiding_places");
    for place in &plan.hiding_places {
        point_to_stand_at(plan, extent, &table.at(&place.name), place.at)?;
    }
    Ok(())
}

fn point_to_stand_at(plan: &LevelPlan, extent: &Extent, check: &Check, at: Vec3) -> Checked {
    point_on_map(extent, check, at)?;
    let problem = format_args!("is {at}, where nobody can walk");
    check.that("at", is_drawn_walkable(plan, extent, at), problem)
}

fn is_drawn_walkable(plan: &LevelPlan, extent: &Extent, point: Vec3) -> bool {
    extent.grid.place(point).is_none_or(|place| {
        let cells = place.spot.touching().map(|square| square.on(place.floor));
        cells
            .filter(|&cell| plan.has(cell))
            .any(|cell| plan.materials[usize::from(plan.drawn(cell))].walkable)
    })
}

pub(crate) fn sound_loss(check: &Check, loss: Option<Scalar>) -> Checked {
    check.between("sound_loss", loss.unwrap_or_default(), Scalar::ZERO, MAX_SOUND_LOSS)
}

fn point_on_map(extent: &Extent, check: &Check, at: Vec3) -> Checked {
    if let Some(frame) = extent.mesh {
        return mesh::check::in_range(frame, check, "at", at);
    }
    check.point("at", at)?;
    let is_on_map = !extent.grid.has_map() || extent.grid.place(at).is_some();
    check.that("at", is_on_map, format_args!("is {at}, which is off the map"))
}

fn cell_on_map(plan: &LevelPlan, check: &Check, key: &str, cell: Cell) -> Checked {
    let Cell { floor, column, row } = cell;
    let floors = plan.floors.len();
    let columns = plan.columns;
    let rows = plan.rows;
    check.that(key, floors > 0, "needs a map, and the level has none")?;
    let problem = format_args!("is on floor {floor}, but the top floor is {}", floors - 1);
    check.that(key, (floor as usize) < floors, problem)?;
    let problem = format_args!("has [{column}, {row}], which is off the {columns} by {rows} map");
    check.that(key, plan.has(cell), problem)
}
