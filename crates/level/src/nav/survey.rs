//! The ground within a walk of a point, through doors and up stairs, as a few places.

use core::fmt;

use earwitness_core::{Scalar, Vec3};

use super::{Nav, Waypoint};
use crate::Door;
use crate::grid::{CellSurvey, Toll};
use crate::mesh::TileSurvey;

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
pub struct Surveyor {
    cells: CellSurvey,
    tiles: TileSurvey,
}

impl fmt::Debug for Surveyor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surveyor").finish_non_exhaustive()
    }
}

impl Surveyor {
    /// The places within `radius` metres of walking, for a walker that `can_open` some doors. The more
    /// ground there is, the larger they are. There are none on the plain.
    pub fn survey<'a>(
        &mut self,
        nav: impl Into<Nav<'a>>,
        origin: Vec3,
        radius: Scalar,
        can_open: &dyn Fn(&Door) -> bool,
        most_places: usize,
    ) -> &[Place] {
        let nav = nav.into();
        let level = nav.level;
        if let Some(ground) = nav.ground() {
            let costs = &|id| level.door(id).is_some_and(can_open).then_some(Scalar::ZERO);
            self.tiles.spread(ground, origin, radius, costs);
            return self.tiles.places(ground, most_places);
        }
        let toll = |cell| {
            let door = level.door_that_blocks(cell).filter(|door| can_open(door))?;
            Some(Toll { door: door.id(), metres: Scalar::ZERO })
        };
        self.cells.run(&level.grid, origin, radius, &toll, most_places)
    }

    /// The place of the last survey that holds a point, and the walk to that point.
    pub fn find<'a>(&self, nav: impl Into<Nav<'a>>, point: Vec3) -> Option<(usize, Scalar)> {
        let nav = nav.into();
        match nav.ground() {
            Some(ground) => {
                self.tiles.find(ground, point).and_then(|(place, metres)| Some((place?, metres)))
            }
            None => self.cells.find(nav.grid(), nav.level.cell_at(point)?),
        }
    }

    /// Finds only the walks within a radius on a mesh, with no door opened.
    pub fn spread(&mut self, nav: Nav<'_>, origin: Vec3, radius: Scalar) {
        if let Some(ground) = nav.ground() {
            self.tiles.spread(ground, origin, radius, &|_| None);
        }
    }

    /// The walk to a point, if the last [`spread`](Self::spread) came to it.
    pub fn walk_to(&self, nav: Nav<'_>, point: Vec3) -> Option<Scalar> {
        Some(self.tiles.find(nav.ground()?, point)?.1)
    }
}
