//! Small values that never grow, and their conversions.

use std::ffi::c_char;

use earwitness::limits::MAX_COORDINATE;
use earwitness::{ActorId, Alert, Cell, ProfileId, Scalar, Vec3};

use crate::memory::text;
use crate::{CallError, CallResult, EwAlert};

/// 0 is false, and anything else true. It is four bytes, so that structs need no padding.
pub type EwBool = u32;
/// An actor: any number that the game chooses, or `ew_actor_id` of a name. 0 is nobody.
pub type EwActorId = u64;
/// A profile, stance, door or other named thing: `ew_id` of its name. 0 is none, or the default.
pub type EwId = u32;

/// A point or a direction. Each part becomes the nearest multiple of 2^-32, so a fixed-point game
/// loses nothing by passing doubles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct EwVec3 {
    /// Along a map's columns.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// Along a map's rows.
    pub z: f64,
}

/// A cell of the level, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct EwCell {
    /// Along x.
    pub column: u32,
    /// Along z.
    pub row: u32,
    /// From the lowest.
    pub floor: u32,
}

/// Bytes that belong to the handle they came from. They last until it is destroyed. A world's also end
/// with the next call of the same function on it, and a recorder's with any call that gives more.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwBytes {
    /// The first byte. A NUL follows the last, so text can be printed as it is.
    pub data: *const u8,
    /// How many there are, without the NUL.
    pub length: usize,
}

/// The bytes that a handle last gave out, kept for as long as the caller may read them.
#[derive(Default)]
pub(crate) struct KeptBytes(Vec<u8>);

impl KeptBytes {
    pub(crate) fn replace(&mut self, bytes: impl Into<Vec<u8>>) -> EwBytes {
        self.0 = bytes.into();
        self.0.push(0);
        self.bytes()
    }

    pub(crate) fn of(bytes: impl Into<Vec<u8>>) -> Self {
        let mut kept = Self::default();
        kept.replace(bytes);
        kept
    }

    pub(crate) fn bytes(&self) -> EwBytes {
        EwBytes { data: self.0.as_ptr(), length: self.0.len() - 1 }
    }
}

/// The id of a profile, faction, squad, stance, piece of equipment, material, door, lamp or patrol.
/// It is the same in every run, and case matters. For a sound, see `ew_world_sound_id`. A name
/// that is null or not UTF-8 gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_id(name: *const c_char) -> EwId {
    unsafe { text(name, "name") }.map_or(0, |name| ProfileId::named(name).number())
}

/// The same for an actor or an object that a tuning file names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_actor_id(name: *const c_char) -> EwActorId {
    unsafe { text(name, "name") }.map_or(0, |name| ActorId::named(name).number())
}

impl From<Vec3> for EwVec3 {
    fn from(vector: Vec3) -> Self {
        let [x, y, z] = vector.to_f64();
        Self { x, y, z }
    }
}

impl From<Cell> for EwCell {
    fn from(Cell { column, row, floor }: Cell) -> Self {
        Self { column, row, floor }
    }
}

impl From<EwCell> for Cell {
    fn from(EwCell { column, row, floor }: EwCell) -> Self {
        Self { column, row, floor }
    }
}

/// A value from the caller, which may be refused.
pub(crate) trait Argument: Copy + Default + PartialEq {
    type Checked;

    fn check(self, name: &str) -> CallResult<Self::Checked>;

    /// For a field with a `has_` flag. To ignore one whose flag was forgotten would hide a bug.
    fn check_if(self, has: EwBool, name: &str) -> CallResult<Option<Self::Checked>> {
        match has {
            0 if self == Self::default() => Ok(None),
            0 => Err(CallError::argument(name, format_args!("is set, but `has_{name}` is not"))),
            _ => self.check(name).map(Some),
        }
    }
}

impl Argument for f64 {
    type Checked = Scalar;

    fn check(self, name: &str) -> CallResult<Scalar> {
        Scalar::from_f64(self)
            .map_err(|why| CallError::argument(name, format_args!("is {self}: {why}")))
    }
}

impl Argument for EwVec3 {
    type Checked = Vec3;

    fn check(self, name: &str) -> CallResult<Vec3> {
        Ok(Vec3::new(self.x.check(name)?, self.y.check(name)?, self.z.check(name)?))
    }
}

impl EwVec3 {
    /// For a question. A command's points are left for the world to reject.
    pub(crate) fn check_place(self, name: &str) -> CallResult<Vec3> {
        let point = self.check(name)?;
        let problem = format_args!("is {point}; the limit is {MAX_COORDINATE} either way");
        if point.is_in_bounds() { Ok(point) } else { Err(CallError::argument(name, problem)) }
    }
}

impl Argument for EwAlert {
    type Checked = Alert;

    fn check(self, name: &str) -> CallResult<Alert> {
        let unknown = || CallError::argument(name, format_args!("is {self}, which is no level"));
        Alert::ALL.get(self as usize).copied().ok_or_else(unknown)
    }
}

/// The id with this number, unless it is 0.
pub(crate) fn unless_zero<Number: Default + PartialEq, Id>(
    number: Number,
    new: fn(Number) -> Id,
) -> Option<Id> {
    (number != Number::default()).then(|| new(number))
}

/// The word with a number, for an enum whose constants count from `first`.
pub(crate) fn word<T: Copy>(all: &[T], number: u32, first: u32, name: &str) -> CallResult<T> {
    let found = number.checked_sub(first).and_then(|index| all.get(index as usize));
    found
        .copied()
        .ok_or_else(|| CallError::argument(name, format_args!("has no constant {number}")))
}

/// Replaces a default, unless what was given is 0.
pub(crate) fn set_unless_zero(setting: &mut Scalar, given: f64, name: &str) -> CallResult {
    if given != 0.0 {
        *setting = given.check(name)?;
    }
    Ok(())
}
