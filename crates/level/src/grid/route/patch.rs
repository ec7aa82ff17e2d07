//! The cells round a point, on its floor.

use earwitness_core::{Scalar, Vec3};

use crate::Cell;
use crate::grid::Grid;

pub(crate) struct CellPatch<'a> {
    grid: &'a Grid,
    centre: Vec3,
    /// `None` on the plain, and off the map.
    middle: Option<Cell>,
    pub(crate) spacing: Scalar,
}

impl<'a> CellPatch<'a> {
    pub(crate) fn new(grid: &'a Grid, centre: Vec3, open_spacing: Scalar) -> Self {
        let spacing = if grid.has_map() { grid.plan().cell } else { open_spacing };
        Self { grid, centre, middle: grid.cell_at(centre), spacing }
    }

    #[inline]
    pub(crate) fn is_open(&self, at: (i32, i32)) -> bool {
        !self.grid.has_map() || self.cell(at).is_some_and(|cell| self.grid.is_walkable(cell))
    }

    pub(crate) fn point(&self, at: (i32, i32)) -> Vec3 {
        let on_plain = || self.centre + Vec3::ground(at.0, at.1) * self.spacing;
        self.cell(at).map_or_else(on_plain, |cell| self.grid.centre(cell))
    }

    #[inline]
    fn cell(&self, (x, z): (i32, i32)) -> Option<Cell> {
        let middle = self.middle?;
        let column = middle.column.checked_add_signed(x)?;
        let row = middle.row.checked_add_signed(z)?;
        Some(Cell::new(column, row).on_floor(middle.floor))
    }
}
