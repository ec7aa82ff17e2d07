//! Questions about the level as it is now. The game's own geometry plays no part.

use std::mem::MaybeUninit;

use earwitness::{DoorId, LampId, PieceId, World};
use earwitness_adapter::SoundRoute;

use crate::memory::{growable, put, write_struct, write_values};
use crate::{CallError, CallResult, EwBool, EwCell, EwId, EwStatus, EwVec3, EwWorld};

/// What lies on the straight line between two points.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwLine {
    /// The share of a target that shows along it, from 0 to 1, if `has_sight`. Heights count.
    pub sight: f64,
    /// Where sight is first blocked or leaves the map, or else the far end.
    pub sight_stop: EwVec3,
    /// A point a little short of the first wall, or else the far end.
    pub stop_short_of_walls: EwVec3,
    /// The opaque material that stops sight, or 0.
    pub blocker: EwId,
    /// Whether one end can be seen from the other.
    pub has_sight: EwBool,
    /// Whether nothing solid lies on it, glass included.
    pub is_unobstructed: EwBool,
    /// Whether a hunter can walk along it.
    pub can_walk_straight: EwBool,
}

/// What is at a point.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwSpot {
    /// From 0 to 1.
    pub light: f64,
    /// The material under it.
    pub surface: EwId,
    /// The door whose doorway it is in, open or not, or 0.
    pub door: EwId,
    /// The cell that holds it, if `has_cell`.
    pub cell: EwCell,
    /// False off the map, on the open plain and in a mesh.
    pub has_cell: EwBool,
    /// Whether it is within the level. Every point is on the open plain.
    pub is_on_map: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// A cell as it is now.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwCellContents {
    /// Its middle, at the height of its floor.
    pub centre: EwVec3,
    /// What it is made of.
    pub material: EwId,
    /// The door that covers it, open or not, or 0.
    pub door: EwId,
    /// Whether somebody can walk in it.
    pub is_walkable: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// How a sound reaches a listener.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwArrival {
    /// The length of its way, plus the loss of what that crosses.
    pub distance: f64,
    /// The length of the straight line.
    pub straight: f64,
    /// From the listener towards where it seems to come from: 1 long, or zero.
    pub direction: EwVec3,
}

growable!(EwLine = 72, EwSpot = 40, EwCellContents = 40, EwArrival = 40);

/// Sight, walls and walking along a straight line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_line(
    world: EwWorld,
    from: EwVec3,
    to: EwVec3,
    line: *mut EwLine,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let level = world.level();
        let from = from.check_place("from")?;
        let to = to.check_place("to")?;
        let sight = level.sight(from, to);
        Ok(EwLine {
            sight: sight.unwrap_or_default().to_f64(),
            sight_stop: level.sight_stop(from, to).into(),
            stop_short_of_walls: level.stop_short_of_walls(from, to).into(),
            blocker: level.blocker(from, to).map_or(0, |material| material.id().number()),
            has_sight: sight.is_some().into(),
            is_unobstructed: level.is_unobstructed(from, to).into(),
            can_walk_straight: level.can_walk_straight(from, to).into(),
        })
    };
    unsafe { world.describe(line, size, "line", question) }
}

/// The light, the surface and the cell at a point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_spot(
    world: EwWorld,
    point: EwVec3,
    spot: *mut EwSpot,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let level = world.level();
        let point = point.check_place("point")?;
        let cell = level.cell_at(point);
        Ok(EwSpot {
            light: level.light_at(point).to_f64(),
            surface: level.surface_at(point).id().number(),
            door: level.door_at(point).map_or(0, |door| door.id().number()),
            cell: cell.unwrap_or_default().into(),
            has_cell: cell.is_some().into(),
            is_on_map: level.contains(point).into(),
            reserved: 0,
        })
    };
    unsafe { world.describe(spot, size, "spot", question) }
}

/// One cell of a grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_cell(
    world: EwWorld,
    cell: EwCell,
    contents: *mut EwCellContents,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let level = world.level();
        let cell = cell.into();
        let material = level.material_in(cell).filter(|_| level.has_map());
        let material = material.ok_or_else(|| CallError::not_found("there is no such cell"))?;
        Ok(EwCellContents {
            centre: level.centre(cell).into(),
            material: material.id().number(),
            door: level.door_in(cell).map_or(0, |door| door.id().number()),
            is_walkable: level.is_walkable(cell).into(),
            reserved: 0,
        })
    };
    unsafe { world.describe(contents, size, "contents", question) }
}

/// The ground at or under a point, for putting an actor's feet on.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_ground_below(
    world: EwWorld,
    point: EwVec3,
    ground: Option<&mut MaybeUninit<EwVec3>>,
) -> EwStatus {
    world.ask(ground, "ground", |world| {
        let point = point.check_place("point")?;
        let found = world.level().ground_below(point).map(EwVec3::from);
        found.ok_or_else(|| CallError::not_found(format_args!("there is no ground under {point}")))
    })
}

/// The least and the greatest corner of the box round the level. The open plain has none.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_bounds(
    world: EwWorld,
    least: Option<&mut MaybeUninit<EwVec3>>,
    greatest: Option<&mut MaybeUninit<EwVec3>>,
) -> EwStatus {
    world.ask(least, "least", |world| {
        let [low, high] =
            world.level().bounds().ok_or_else(|| CallError::not_found("the level has no map"))?;
        put(greatest, "greatest", high.into())?;
        Ok(low.into())
    })
}

/// The way that a hunter would walk: the points to go to in turn, without the start. It ends as near
/// to the goal as there is a way. The points are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_route(
    world: EwWorld,
    from: EwVec3,
    to: EwVec3,
    reaches_goal: Option<&mut MaybeUninit<EwBool>>,
    waypoints: *mut EwVec3,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let route = world.level().route(from.check_place("from")?, to.check_place("to")?);
        put(reaches_goal, "reaches_goal", route.reaches_goal.into())?;
        let found = route.waypoints.into_iter().map(EwVec3::from);
        unsafe { write_values(waypoints, capacity, "waypoints", found) }
    })
}

/// The way that a sound takes, however far, with a few points along it from the source. It gives
/// `EW_NOT_FOUND` if none gets there. The points are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_sound_route(
    world: EwWorld,
    from: EwVec3,
    to: EwVec3,
    arrival: *mut EwArrival,
    size: usize,
    points: *mut EwVec3,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let route =
            SoundRoute::between(world.level(), from.check_place("from")?, to.check_place("to")?);
        let route = route.ok_or_else(|| CallError::not_found("no sound gets there"))?;
        let found = EwArrival {
            distance: route.arrival.distance.to_f64(),
            straight: route.arrival.straight.to_f64(),
            direction: route.arrival.direction.into(),
        };
        unsafe {
            write_struct(arrival, size, "arrival", found)?;
            write_values(points, capacity, "points", route.points.into_iter().map(EwVec3::from))
        }
    })
}

/// Whether a door is open.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_open(
    world: EwWorld,
    door: EwId,
    is_open: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_open, "is_open", |world| {
        found(world.level().is_open(DoorId::new(door)), "door", door).map(EwBool::from)
    })
}

/// Whether a door is locked.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_locked(
    world: EwWorld,
    door: EwId,
    is_locked: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_locked, "is_locked", |world| {
        found(world.level().is_locked(DoorId::new(door)), "door", door).map(EwBool::from)
    })
}

/// Whether a piece of a mesh is broken.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_broken(
    world: EwWorld,
    piece: EwId,
    is_broken: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_broken, "is_broken", |world| {
        found(world.level().is_broken(PieceId::new(piece)), "piece", piece).map(EwBool::from)
    })
}

/// Whether a lamp is lit.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_lit(
    world: EwWorld,
    lamp: EwId,
    is_lit: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_lit, "is_lit", |world| {
        found(world.level().is_lit(LampId::new(lamp)), "lamp", lamp).map(EwBool::from)
    })
}

/// Where a lamp is, and the way that it points: 1 long, or zero.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_lamp_pose(
    world: EwWorld,
    lamp: EwId,
    at: Option<&mut MaybeUninit<EwVec3>>,
    facing: Option<&mut MaybeUninit<EwVec3>>,
) -> EwStatus {
    world.ask(at, "at", |world| {
        let pose = found(world.level().lamp_pose(LampId::new(lamp)), "lamp", lamp)?;
        put(facing, "facing", pose.facing.into())?;
        Ok(pose.at.into())
    })
}

fn found<T>(answer: Option<T>, kind: &str, id: EwId) -> CallResult<T> {
    answer.ok_or_else(|| CallError::not_found(format_args!("there is no {kind} {id}")))
}
