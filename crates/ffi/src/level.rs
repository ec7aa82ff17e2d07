//! A level that the game hands over: its triangles, and the named things of either kind of level.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::limits::MAX_TRIANGLES;
use earwitness::{
    Door, DoorId, HidingPlace, KeyId, Lamp, MaterialId, MeshLink, MeshPart, Patrol, Piece, PieceId,
    Stop,
};
use earwitness_adapter::LevelBuilder;

use crate::handles::{Handle, handle};
use crate::memory::{array, growable, out, read_struct, read_structs, text, unused};
use crate::{
    Argument, CallError, CallResult, EwBool, EwCell, EwId, EwStatus, EwTuning, EwVec3, call,
    set_unless_zero, unless_zero,
};

/// A level that the game is handing over. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwLevel {
    /// Opaque.
    pub id: u64,
}

handle!(EwLevel, "level", LevelBuilder);

/// What some triangles are.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwPart {
    /// One of the tuning's materials. Default `wall`, which in a door stands for the door's.
    pub material: EwId,
    /// The door that they belong to, in its shut place. They are gone while it is open.
    pub door: EwId,
    /// The breakable piece that they belong to. They are gone while it is broken.
    pub piece: EwId,
}

/// A door.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwDoor {
    /// Default `wall`.
    pub material: EwId,
    /// Default, the key with the door's own name.
    pub key: EwId,
    /// Whether it starts open.
    pub is_open: EwBool,
    /// Whether it starts locked.
    pub is_locked: EwBool,
}

/// A straight way between two points, in both directions: a ladder, a lift or a vent.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwLink {
    /// One end. For a hunter to take it, both must be on the ground.
    pub from: EwVec3,
    /// The other end.
    pub to: EwVec3,
    /// Extra metres for a sound that takes it.
    pub sound_loss: f64,
    /// Whether no sound takes it.
    pub is_soundproof: EwBool,
    /// Whether no hunter takes it.
    pub is_unwalkable: EwBool,
}

/// A light that fades to nothing at its radius.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwLamp {
    /// Where it is.
    pub at: EwVec3,
    /// The way that it points, of any length. With zero it shines all round.
    pub facing: EwVec3,
    /// How far it shines. Default 8.
    pub radius: f64,
    /// The light that it adds at its centre. Default 1, which is fully lit.
    pub brightness: f64,
    /// The width of its beam on the ground plan. Default 360.
    pub cone_degrees: f64,
    /// Whether it starts unlit.
    pub is_off: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// A place on a patrol.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwStop {
    /// Where it is, on the ground.
    pub at: EwVec3,
    /// The way to look while waiting. Zero keeps the way that the hunter came.
    pub facing: EwVec3,
    /// How long to stand there.
    pub wait_seconds: f64,
}

growable!(EwPart = 12, EwDoor = 16, EwLink = 64, EwLamp = 80, EwStop = 56);

/// Starts a level of triangles on top of a tuning that has no grid. It has the tuning's materials,
/// light, lamps, patrols and hiding places, and any mesh of its own. A named thing that is added
/// takes the place of one of the same name. The level is checked as a whole when it is built.
#[unsafe(no_mangle)]
pub extern "C" fn ew_level_create_mesh(
    tuning: EwTuning,
    level: Option<&mut MaybeUninit<EwLevel>>,
) -> EwStatus {
    call(|| {
        let builder = tuning.read(|loaded| Ok(LevelBuilder::mesh(&loaded.tuning)))?;
        out(level, "level")?.write(EwLevel::create(builder));
        Ok(())
    })
}

/// Frees a level. Tunings that were made from it live on.
#[unsafe(no_mangle)]
pub extern "C" fn ew_level_destroy(level: EwLevel) -> EwStatus {
    call(|| level.destroy())
}

/// Adds triangles: three `indices` into `points` for each, wound either way. The points are in the
/// world. The name is for messages, and may be empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_part(
    level: EwLevel,
    name: *const c_char,
    part: *const EwPart,
    size: usize,
    points: *const EwVec3,
    point_count: usize,
    indices: *const u32,
    index_count: usize,
) -> EwStatus {
    let make = |name: &str| {
        let given = unsafe { read_struct(part, size, "part") }?;
        let points = unsafe { corners(points, point_count, "points") }?;
        let (triangles, []) = unsafe { corners(indices, index_count, "indices") }?.as_chunks()
        else {
            let problem = format_args!("is {index_count}, but each triangle has three");
            return Err(CallError::argument("index_count", problem));
        };
        let points = points.iter().map(|point| point.check("points")).collect::<CallResult<_>>()?;
        let mut part = MeshPart::new(name, points, triangles.to_vec());
        part.material = material(given.material);
        part.door = unless_zero(given.door, DoorId::new);
        part.piece = unless_zero(given.piece, PieceId::new);
        Ok(part)
    };
    unsafe { level.add(name, make, LevelBuilder::add_part) }
}

/// Adds a door. In a grid it covers `cells`. In a mesh it has none, and its parts name it by `ew_id` of
/// its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_door(
    level: EwLevel,
    name: *const c_char,
    door: *const EwDoor,
    size: usize,
    cells: *const EwCell,
    cell_count: usize,
) -> EwStatus {
    let make = |name: &str| {
        let given = unsafe { read_struct(door, size, "door") }?;
        let cells = unsafe { array(cells, cell_count, "cells") }?.iter().map(|&cell| cell.into());
        let mut door = Door::new(name, cells.collect(), material(given.material));
        door.key = unless_zero(given.key, KeyId::new);
        door.open = given.is_open != 0;
        door.locked = given.is_locked != 0;
        Ok(door)
    };
    unsafe { level.add(name, make, LevelBuilder::add_door) }
}

/// Adds a breakable piece. Its parts name it by `ew_id` of its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_piece(
    level: EwLevel,
    name: *const c_char,
    is_broken: EwBool,
) -> EwStatus {
    let make = |name: &str| {
        let mut piece = Piece::new(name);
        piece.broken = is_broken != 0;
        Ok(piece)
    };
    unsafe { level.add(name, make, LevelBuilder::add_piece) }
}

/// Adds a ladder, a lift or a vent to a mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_link(
    level: EwLevel,
    name: *const c_char,
    link: *const EwLink,
    size: usize,
) -> EwStatus {
    let make = |name: &str| {
        let given = unsafe { read_struct(link, size, "link") }?;
        let mut link = MeshLink::new(name, given.from.check("from")?, given.to.check("to")?);
        link.walkable = given.is_unwalkable == 0;
        link.sound_loss =
            (given.is_soundproof == 0).then_some(given.sound_loss.check("sound_loss")?);
        Ok(link)
    };
    unsafe { level.add(name, make, LevelBuilder::add_link) }
}

/// Adds a lamp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_lamp(
    level: EwLevel,
    name: *const c_char,
    lamp: *const EwLamp,
    size: usize,
) -> EwStatus {
    let make = |name: &str| {
        let given = unsafe { read_struct(lamp, size, "lamp") }?;
        unused(given.reserved)?;
        let mut lamp = Lamp::new(name, given.at.check("at")?);
        lamp.facing = given.facing.check("facing")?;
        set_unless_zero(&mut lamp.radius, given.radius, "radius")?;
        set_unless_zero(&mut lamp.brightness, given.brightness, "brightness")?;
        set_unless_zero(&mut lamp.cone_degrees, given.cone_degrees, "cone_degrees")?;
        lamp.on = given.is_off == 0;
        Ok(lamp)
    };
    unsafe { level.add(name, make, LevelBuilder::add_lamp) }
}

/// Adds a patrol. At its last stop a hunter goes on to the first, or else turns back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_patrol(
    level: EwLevel,
    name: *const c_char,
    stops: *const EwStop,
    item_size: usize,
    count: usize,
    turns_back: EwBool,
) -> EwStatus {
    let make = |name: &str| {
        let mut patrol = Patrol::new(name, Vec::new());
        for given in unsafe { read_structs(stops, item_size, count, "stops") }? {
            let mut stop = Stop::new(given.at.check("at")?);
            stop.facing = given.facing.check("facing")?;
            stop.wait_seconds = given.wait_seconds.check("wait_seconds")?;
            patrol.stops.push(stop);
        }
        patrol.back_and_forth = turns_back != 0;
        Ok(patrol)
    };
    unsafe { level.add(name, make, LevelBuilder::add_patrol) }
}

/// Adds a locker or the like, by where one stands to get in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_hiding_place(
    level: EwLevel,
    name: *const c_char,
    at: EwVec3,
) -> EwStatus {
    let make = |name: &str| Ok(HidingPlace::new(name, at.check("at")?));
    unsafe { level.add(name, make, LevelBuilder::add_hiding_place) }
}

impl EwLevel {
    pub(crate) unsafe fn add<T>(
        self,
        name: *const c_char,
        make: impl FnOnce(&str) -> CallResult<T>,
        add: fn(&mut LevelBuilder, T),
    ) -> EwStatus {
        call(|| {
            let thing = make(unsafe { text(name, "name") }?)?;
            self.write(|builder| {
                add(builder, thing);
                Ok(())
            })
        })
    }
}

/// An array with no more items than a level's triangles have corners.
unsafe fn corners<'a, T>(items: *const T, count: usize, name: &str) -> CallResult<&'a [T]> {
    let most = 3 * MAX_TRIANGLES;
    if count > most {
        return Err(CallError::argument(name, format_args!("has {count}; the limit is {most}")));
    }
    unsafe { array(items, count, name) }
}

fn material(id: EwId) -> MaterialId {
    unless_zero(id, MaterialId::new).unwrap_or(MaterialId::WALL)
}
