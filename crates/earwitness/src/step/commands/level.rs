//! Doors, lamps and cells.

use earwitness_core::{DoorId, LampId, MaterialId};
use earwitness_level::{Cell, Level};

use super::checks::Applied;
use crate::require::require;
use crate::step::output::Output;
use crate::{Event, Rejection};

pub(super) fn set_door(
    level: &mut Level,
    door: DoorId,
    open: bool,
    output: &mut Output,
) -> Applied {
    if level.is_open(door).ok_or(Rejection::UnknownDoor)? != open {
        level.set_door(door, open);
        output.push(Event::Door { door, open });
    }
    Ok(())
}

pub(super) fn set_lamp(level: &mut Level, lamp: LampId, on: bool, output: &mut Output) -> Applied {
    if level.is_lit(lamp).ok_or(Rejection::UnknownLamp)? != on {
        level.set_lamp(lamp, on);
        output.push(Event::Lamp { lamp, on });
    }
    Ok(())
}

pub(super) fn set_cell(
    level: &mut Level,
    cell: Cell,
    material: MaterialId,
    output: &mut Output,
) -> Applied {
    level.material(material).ok_or(Rejection::UnknownMaterial)?;
    require(level.set_cell(cell, material), Rejection::UnknownCell)?;
    output.push(Event::Cell { cell, material });
    Ok(())
}
