//! Ways through doors, for a walker that can open them.

use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{DoorId, Scalar, Vec3};

use super::{Nav, Planner};
use crate::grid::Toll;
use crate::internal::door_width;
use crate::{Cell, Door, Level, View};

/// Where a way passes a shut door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doorstep {
    /// The door.
    pub door: DoorId,
    /// The centre of the walkable cell from which it is opened. For a trapdoor that is come to by
    /// its link, that is the link's other end.
    pub near: Vec3,
    /// The centre of the cell just beyond, which may be in another door.
    pub far: Vec3,
}

/// The best way to a goal, for a walker that can open doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// About the length of the whole walk, plus the costs of its doors.
    pub metres: Scalar,
    /// The first shut door on it.
    pub first_door: Option<Doorstep>,
}

impl Planner {
    /// The best way from one point to another, or `None` if there is none.
    ///
    /// `door_cost` gives the extra metres for passing a shut door, up to [`MAX_LENGTH`], or `None` if
    /// the walker cannot open it. An end that nobody can stand at counts as the nearest walkable
    /// cell, and a goal in a shut door is reached at its doorstep.
    pub fn way<'a>(
        &mut self,
        nav: impl Into<Nav<'a>>,
        from: Vec3,
        to: Vec3,
        door_cost: &dyn Fn(&Door) -> Option<Scalar>,
    ) -> Option<Way> {
        let nav = nav.into();
        let level = nav.level;
        if let Some(ground) = nav.ground() {
            let costs = &|id| Some(door_cost(level.door(id)?)?.clamp(Scalar::ZERO, MAX_LENGTH));
            return self.mesh.way(ground, from, to, costs);
        }
        let toll = |cell, cost: &dyn Fn(&Door) -> Option<Scalar>| {
            let door = level.door_that_blocks(cell)?;
            Some(Toll { door: door.id(), metres: cost(door)?.clamp(Scalar::ZERO, MAX_LENGTH) })
        };
        let doors = &|cell| toll(cell, &|_| Some(Scalar::ZERO));
        self.far.way(&level.grid, [from, to], doors, &|cell| toll(cell, door_cost))
    }
}

impl Nav<'_> {
    /// The first door, open or shut, whose doorway a short straight leg passes over.
    pub fn door_across(self, from: Vec3, to: Vec3) -> Option<DoorId> {
        let level = self.level;
        if level.plan().doors.is_empty() {
            return None;
        }
        if let Some(ground) = self.ground() {
            return ground.door_across(from, to);
        }
        let cell = level.grid.first_cell_under(from, to, |cell| level.door_in(cell).is_some())?;
        level.door_in(cell).map(Door::id)
    }

    /// A door's metres from side to side.
    pub fn door_width(self, door: &Door) -> Scalar {
        let of_cells = || self.resolution() * Scalar::from_int(door.cells.len() as i32);
        door_width(self.level, door.id()).unwrap_or_else(of_cells)
    }
}

impl Level {
    /// The door whose opening would make a cell walkable. Side-on, it may hide the cell's footing.
    pub(super) fn door_that_blocks(&self, cell: Cell) -> Option<&Door> {
        let below = Cell { row: cell.row.wrapping_add(1), ..cell };
        let footing = || self.door_in(below).filter(|_| self.view() == View::Side);
        let door = self.door_in(cell).or_else(footing)?;
        let once_open = |cell| match self.door_in(cell).is_some_and(|it| core::ptr::eq(it, door)) {
            true => self.changes.material_under_door(cell, &self.catalogue),
            false => self.changes.material_in(cell, &self.catalogue),
        };
        self.grid.would_be_walkable(cell, once_open).then_some(door)
    }
}
