//! A level from the game's own cells.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::limits::MAX_CELLS;
use earwitness::{Floor, Link, MaterialId, Scalar, View};
use earwitness_adapter::{GridLayout, LevelBuilder, LevelError};

use crate::handles::Handle;
use crate::memory::{array, growable, out, read_struct, unused};
use crate::{
    Argument, CallError, EW_BAD_TUNING, EwBool, EwCell, EwId, EwLevel, EwStatus, EwTuning, EwVec3,
    EwView, call, set_unless_zero, unless_zero, word,
};

/// Where the cells of a grid are.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwGrid {
    /// The corner of the first cell that has the least x and z.
    pub origin: EwVec3,
    /// The side of a cell, from 1/64 to 100. Default 1.
    pub cell: f64,
    /// Cells along x.
    pub columns: u32,
    /// Cells along z.
    pub rows: u32,
    /// How the game looks at it.
    pub view: EwView,
    /// Must be 0.
    pub reserved: u32,
}

/// One storey of a grid.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwFloor {
    /// Its height above the grid's origin: at least 1/8 above the floor below.
    pub elevation: f64,
    /// Extra metres for a sound that passes to the floor below. Default 10.
    pub sound_loss: f64,
    /// Whether `sound_loss` is given.
    pub has_sound_loss: EwBool,
    /// Whether no sound passes.
    pub is_soundproof: EwBool,
}

/// A straight way between two cells, in both directions: stairs, a vent or a shaft.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwCellLink {
    /// Extra metres for a sound that takes it.
    pub sound_loss: f64,
    /// One end.
    pub from: EwCell,
    /// The other end.
    pub to: EwCell,
    /// Whether no sound takes it.
    pub is_soundproof: EwBool,
    /// Whether no hunter takes it.
    pub is_unwalkable: EwBool,
    /// Whether its upper cell is whole, and not a hole that sight passes.
    pub is_covered: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

growable!(EwGrid = 48, EwFloor = 24, EwCellLink = 48);

/// Starts a level of cells, on top of a tuning that has no map. It is otherwise as from
/// `ew_level_create_mesh`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_create_grid(
    tuning: EwTuning,
    grid: *const EwGrid,
    size: usize,
    level: Option<&mut MaybeUninit<EwLevel>>,
) -> EwStatus {
    call(|| {
        let EwGrid { origin, cell, columns, rows, view, reserved } =
            unsafe { read_struct(grid, size, "grid") }?;
        unused(reserved)?;
        let view = word(View::ALL, view, 0, "view")?;
        let mut layout =
            GridLayout { view, origin: origin.check("origin")?, cell: Scalar::ONE, columns, rows };
        set_unless_zero(&mut layout.cell, cell, "cell")?;
        let builder = tuning.read(|loaded| Ok(LevelBuilder::grid(&loaded.tuning, layout)?))?;
        out(level, "level")?.write(EwLevel::create(builder));
        Ok(())
    })
}

/// Adds a floor above the others, with the material of each cell, row by row. 0 is `floor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_floor(
    level: EwLevel,
    floor: *const EwFloor,
    size: usize,
    cells: *const EwId,
    cell_count: usize,
) -> EwStatus {
    call(|| {
        let given = unsafe { read_struct(floor, size, "floor") }?;
        let elevation = given.elevation.check("elevation")?;
        let loss = given.sound_loss.check_if(given.has_sound_loss, "sound_loss")?;
        let loss = loss.or(Floor::default().sound_loss).filter(|_| given.is_soundproof == 0);
        level.write(|builder| {
            let wanted = u64::from(builder.plan().columns) * u64::from(builder.plan().rows);
            if cell_count as u64 != wanted || wanted > MAX_CELLS {
                let problem = format_args!("is {cell_count}; a floor of this grid has {wanted}, and the limit is {MAX_CELLS}");
                return Err(CallError::argument("cell_count", problem));
            }
            let cells = unsafe { array(cells, cell_count, "cells") }?.iter();
            let cells = cells.map(|&id| unless_zero(id, MaterialId::new).unwrap_or(MaterialId::FLOOR));
            Ok(builder.add_floor(cells, elevation, loss)?)
        })
    })
}

/// Adds stairs, a vent or a shaft to a grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_add_cell_link(
    level: EwLevel,
    name: *const c_char,
    link: *const EwCellLink,
    size: usize,
) -> EwStatus {
    let make = |name: &str| {
        let given = unsafe { read_struct(link, size, "link") }?;
        unused(given.reserved)?;
        let mut link = Link::new(name, given.from.into(), given.to.into());
        link.walkable = given.is_unwalkable == 0;
        link.sight = given.is_covered == 0;
        link.sound_loss =
            (given.is_soundproof == 0).then_some(given.sound_loss.check("sound_loss")?);
        Ok(link)
    };
    unsafe { level.add(name, make, LevelBuilder::add_cell_link) }
}

impl From<LevelError> for CallError {
    fn from(error: LevelError) -> Self {
        Self::new(EW_BAD_TUNING, error)
    }
}
