//! What is at a point of a grid, and above and below it.

use earwitness_core::{Scalar, Vec3};

use super::Grid;
use super::cells::Plane;
use super::coordinates::{FLOOR_SLACK, MapPoint, Spot, Square};
use crate::{Cell, Material, View};

impl Grid {
    #[inline]
    pub(crate) fn has_map(&self) -> bool {
        self.placement().has_map()
    }

    pub(crate) fn cell_at(&self, point: Vec3) -> Option<Cell> {
        let MapPoint { floor, spot, .. } = self.placement().place(point)?;
        if !spot.is_on_grid_line() {
            return Some(spot.square().on(floor));
        }
        let cells = spot.touching().map(|square| square.on(floor));
        let rank =
            |cell| self.material_in(cell).map(|material| (material.solid, !material.walkable));
        cells.filter(|&cell| self.plan().has(cell)).min_by_key(|&cell| rank(cell))
    }

    pub(crate) fn centre(&self, cell: Cell) -> Vec3 {
        self.placement().point(cell.floor, Square::of(cell).centre())
    }

    pub(crate) fn material_in(&self, cell: Cell) -> Option<&Material> {
        let layer = self.plan().has(cell).then(|| self.cells.layer(cell.floor))?;
        layer.material(Square::of(cell)).map(|index| self.layout.material(index))
    }

    #[inline]
    pub(crate) fn contains(&self, point: Vec3) -> bool {
        !self.has_map() || self.placement().place(point).is_some()
    }

    pub(crate) fn is_walkable(&self, cell: Cell) -> bool {
        let is_clear = || !self.cells.layer(cell.floor).is(Plane::Walk, Square::of(cell));
        !self.has_map() || self.plan().has(cell) && is_clear()
    }

    #[inline]
    pub(crate) fn raised(&self, point: Vec3, height: Scalar) -> Vec3 {
        if self.plan().view == View::Side {
            return self.stop_short_of_walls(point, Vec3 { z: point.z - height, ..point });
        }
        let placement = self.placement();
        let ceiling = placement.heights.get(placement.floor(point.y) as usize + 1);
        let highest =
            ceiling.map_or(Scalar::MAX, |&y| (y - FLOOR_SLACK - FLOOR_SLACK).max(point.y));
        Vec3 { y: highest.min(point.y + height), ..point }
    }

    /// The cell that a spot is in or on the edge of, preferring one that a hunter can be in.
    pub(super) fn footing(&self, floor: u32, spot: Spot) -> Option<Square> {
        let layer = self.cells.layer(floor);
        let mut open = spot.touching().filter(|&square| !layer.is(Plane::Walk, square));
        match self.plan().view {
            // Feet on the top rung of a ladder are in the cell above it.
            View::Side => open.min_by_key(|square| square.z),
            _ => open.next(),
        }
    }

    pub(crate) fn surface_at(&self, point: Vec3) -> Option<&Material> {
        let cell = self.cell_at(point)?;
        let mut below = (cell.row..).map_while(|row| self.material_in(Cell { row, ..cell }));
        below.find(|material| self.plan().view == View::Top || material.supports())
    }

    /// A point, raised if it is less than `height` above its floor. Side-on, it stays where it is.
    pub(crate) fn raised_to_at_least(&self, height: Scalar, point: Vec3) -> Vec3 {
        match self.placement().place(point).filter(|_| self.plan().view == View::Top) {
            Some(place) => {
                self.raised(point, (height - self.placement().height(&place)).max(Scalar::ZERO))
            }
            None => point,
        }
    }
}
