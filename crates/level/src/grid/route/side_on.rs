//! Keeping a walker's feet on the ground in a side view, where a cell has room to float in.
//!
//! A game may put its bodies anywhere in a cell, from its middle to its bottom edge. `like` is a
//! point that shows where, such as a hunter's post.

use earwitness_core::{Scalar, Vec3};

use crate::grid::Grid;
use crate::{Cell, View};

/// How far above a row's middle a walk may run, in cells. Its top edge belongs to the row above.
const HEADROOM: Scalar = Scalar::ratio(15, 32);

impl Grid {
    /// Where somebody stands to be at a point: in its cell, or in the one that it drops to. A point
    /// on a ladder, or in a view from above, stays where it is.
    pub(super) fn standing_at(&self, point: Vec3, like: Vec3) -> Vec3 {
        let ground =
            || self.stands(point).or_else(|| self.landing(&self.placement().place(point)?));
        let cell = self.has_side_map().then(ground).flatten().filter(|&cell| !self.is_ladder(cell));
        cell.map_or(point, |cell| Vec3 { z: self.walking_line(cell, like), ..point })
    }

    pub(crate) fn next_bend(&self, from: Vec3, to: Vec3, like: Vec3) -> Vec3 {
        let way = |z| [from, Vec3 { z, ..from }, Vec3 { z, ..to }, to];
        let along_row = |cell: Cell, z: Scalar| {
            // Judged along the row's middle, since a line along its edge can stray into the next.
            let legs = way(self.centre(cell).z);
            let is_open = legs.windows(2).all(|leg| self.can_walk_straight(leg[0], leg[1]));
            let highest = self.centre(cell).z - HEADROOM * self.placement().cell;
            way(z.max(highest)).into_iter().find(|&point| is_open && point != from)
        };
        let bend = || {
            let end = self.stands(to)?;
            along_row(end, self.walking_line(end, like))
                .or_else(|| along_row(self.stands(from)?, from.z))
        };
        (self.has_side_map() && from.x != to.x).then(bend).flatten().unwrap_or(to)
    }

    /// The z at which a cell is crossed: its middle, unless `like` is on the ground.
    fn walking_line(&self, cell: Cell, like: Vec3) -> Scalar {
        let home = self.stands(like).filter(|&home| !self.is_ladder(home));
        self.centre(cell).z + home.map_or(Scalar::ZERO, |home| like.z - self.centre(home).z)
    }

    fn is_ladder(&self, cell: Cell) -> bool {
        self.material_in(cell).is_some_and(|material| material.ladder)
    }

    fn has_side_map(&self) -> bool {
        self.plan().view == View::Side && self.has_map()
    }
}
