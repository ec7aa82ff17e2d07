//! Doors, lamps, cells and pieces.

use earwitness_core::{ActorId, DoorId, LampId, MaterialId, PieceId};
use earwitness_level::{Cell, Level};

use super::Applier;
use super::checks::Applied;
use crate::require::require;
use crate::step::output::Output;
use crate::{Event, Rejection};

impl Applier<'_> {
    /// A lock stops an actor, but not the game itself.
    pub(super) fn set_door(&mut self, door: DoorId, open: bool, actor: Option<ActorId>) -> Applied {
        let body = actor.map(|actor| self.find(actor)).transpose()?;
        let fixture = self.level.door(door).ok_or(Rejection::UnknownDoor)?;
        if self.level.is_open(door) == Some(open) {
            return Ok(());
        }
        let has_key = |body| self.level.can_open(fixture, &self.state.actors.body(body).keys);
        require(!open || body.is_none_or(has_key), Rejection::Locked)?;
        self.level.set_door(door, open);
        self.output.push(Event::Door { door, open, actor });
        Ok(())
    }

    pub(super) fn set_broken(&mut self, piece: PieceId, broken: bool) -> Applied {
        if self.level.is_broken(piece).ok_or(Rejection::UnknownPiece)? != broken {
            self.level.set_broken(piece, broken);
            self.output.push(Event::Piece { piece, broken });
        }
        Ok(())
    }

    pub(super) fn set_lamp(&mut self, lamp: LampId, on: bool) -> Applied {
        if self.level.is_lit(lamp).ok_or(Rejection::UnknownLamp)? == on {
            return Ok(());
        }
        self.level.set_lamp(lamp, on);
        self.output.push(Event::Lamp { lamp, on });
        // One that is lit again at once, or is out from the first tick, is not seen to go out.
        let lamps_out = &mut self.inbox.incidents.lamps_out;
        lamps_out.pop_if(|last| *last == lamp);
        if !on && self.context.now > 0 {
            lamps_out.push(lamp);
        }
        Ok(())
    }
}

pub(super) fn set_lock(
    level: &mut Level,
    door: DoorId,
    locked: bool,
    output: &mut Output,
) -> Applied {
    if level.is_locked(door).ok_or(Rejection::UnknownDoor)? != locked {
        level.set_lock(door, locked);
        output.push(Event::Lock { door, locked });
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
