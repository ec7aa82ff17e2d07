//! The ground within a walk of a point, through doors and up stairs, as a few places.

use core::fmt;

use earwitness_core::{Scalar, Vec3};

use super::Waypoint;
use crate::grid::{CellSurvey, Toll};
use crate::{Door, Level};

/// A few square metres of ground that hang together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The point that stands for it.
    pub waypoint: Waypoint,
    /// The place before it on the way from the origin, which is earlier in the list. The first is
    /// its own.
    pub parent: usize,
    /// The walk to it from the origin.
    pub metres: Scalar,
    /// Its square metres.
    pub area: Scalar,
}

/// Room for surveys. No answer depends on an earlier survey.
#[derive(Clone, Default)]
pub struct Surveyor(CellSurvey);

impl fmt::Debug for Surveyor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surveyor").finish_non_exhaustive()
    }
}

impl Surveyor {
    /// The places within `radius` metres of walking, for a walker that `can_open` some doors. The more
    /// ground there is, the larger they are. There are none on the plain.
    pub fn survey(
        &mut self,
        level: &Level,
        origin: Vec3,
        radius: Scalar,
        can_open: &dyn Fn(&Door) -> bool,
        most_places: usize,
    ) -> &[Place] {
        let toll = |cell| {
            let door = level.door_that_blocks(cell).filter(|door| can_open(door))?;
            Some(Toll { door: door.id(), metres: Scalar::ZERO })
        };
        self.0.run(&level.grid, origin, radius, &toll, most_places)
    }

    /// The place of the last survey that holds a point, and the walk to that point.
    pub fn find(&self, level: &Level, point: Vec3) -> Option<(usize, Scalar)> {
        self.0.find(&level.grid, level.cell_at(point)?)
    }
}
