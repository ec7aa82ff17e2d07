//! The game's own geometry, as callbacks.

use std::ffi::c_void;

use earwitness::{Geometry, Scalar, Vec3};

use crate::memory::{Growable, read_struct};
use crate::{CallError, CallResult, EwBool, EwStatus, EwVec3, EwWorld, call};

/// Answers from the game's physics or navmesh, in place of the level's. They go into the replay.
/// The callbacks are made during the step, on its thread, and must not throw, jump out or use that
/// world. They are not told who is asking, so their rays should ignore actors' bodies.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwGeometry {
    /// Passed to each callback.
    pub context: *mut c_void,
    /// How far sound travels between two points on the ground, with any loss on the way. Anything
    /// but a finite number from 0 means that it cannot.
    pub distance: Option<
        unsafe extern "C" fn(context: *mut c_void, from: *const EwVec3, to: *const EwVec3) -> f64,
    >,
    /// Whether the straight line between two points is clear.
    pub line_of_sight: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            from: *const EwVec3,
            to: *const EwVec3,
        ) -> EwBool,
    >,
}

unsafe impl Growable for EwGeometry {
    const FIRST_SIZE: usize = 3 * size_of::<usize>();
}

/// An `EwGeometry` that has both of its callbacks.
pub(crate) struct Callbacks {
    context: *mut c_void,
    distance: unsafe extern "C" fn(*mut c_void, *const EwVec3, *const EwVec3) -> f64,
    line_of_sight: unsafe extern "C" fn(*mut c_void, *const EwVec3, *const EwVec3) -> EwBool,
}

impl Callbacks {
    pub(crate) unsafe fn read(geometry: *const EwGeometry, size: usize) -> CallResult<Self> {
        match unsafe { read_struct(geometry, size, "geometry") }? {
            EwGeometry {
                context,
                distance: Some(distance),
                line_of_sight: Some(line_of_sight),
            } => Ok(Self { context, distance, line_of_sight }),
            _ => Err(CallError::argument("geometry", "needs `distance` and `line_of_sight`")),
        }
    }
}

impl Geometry for Callbacks {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let metres = unsafe { (self.distance)(self.context, &from.into(), &to.into()) };
        Scalar::from_f64(metres).ok().filter(|&metres| metres >= Scalar::ZERO)
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        unsafe { (self.line_of_sight)(self.context, &from.into(), &to.into()) != 0 }
    }
}

/// `ew_world_step`, with the game answering for distances and sight lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_step_with(
    world: EwWorld,
    geometry: *const EwGeometry,
    size: usize,
) -> EwStatus {
    call(|| {
        let mut callbacks = unsafe { Callbacks::read(geometry, size) }?;
        world.change(|game| game.step(Some(&mut callbacks)))
    })
}
