//! What a careful programmer would build from the usual crates.

mod hearing;
mod nav_mesh;
mod rays;
mod stack;

use line_drawing::{Bresenham, Supercover, WalkGrid};

pub(crate) use self::hearing::{Ears, Strategy};
pub(crate) use self::nav_mesh::{NavMesh, Paths};
pub(crate) use self::rays::{Obvhs, Parry};
pub(crate) use self::stack::Stack;
use crate::map::Map;

/// One of `line_drawing`'s ways from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line {
    WalkGrid,
    Supercover,
    /// It skips some of the cells that a line crosses, so it sees through any diagonal wall.
    Bresenham,
}

impl Line {
    #[inline(always)]
    pub(crate) fn is_clear(self, map: &Map, from: (i32, i32), to: (i32, i32)) -> bool {
        let is_open = |cell| map.open[map.index(cell)];
        match self {
            Self::WalkGrid => WalkGrid::new(from, to).all(is_open),
            Self::Supercover => Supercover::new(from, to).all(is_open),
            Self::Bresenham => Bresenham::new(from, to).all(is_open),
        }
    }
}
