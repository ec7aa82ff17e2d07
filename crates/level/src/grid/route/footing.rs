//! What a walker is standing on, and where it can go from there.

use earwitness_core::{Scalar, Vec3};

use super::vicinity::Vicinity;
use crate::grid::Grid;
use crate::grid::coordinates::{MapPoint, Square};
use crate::{Cell, View};

impl Grid {
    pub(crate) fn ground_under(&self, point: Vec3, walker: Vec3, like: Vec3) -> Vec3 {
        if let Some(stairs) = self.stairs_below(point, Scalar::ZERO) {
            return stairs.point;
        }
        let point = self.standing_at(point, like);
        let here = self.cell_at(walker);
        match self.cell_at(point) {
            Some(there) if here.is_none_or(|here| here.floor != there.floor) => {
                Vec3 { y: self.centre(there).y, ..point }
            }
            _ => Vec3 { y: walker.y, ..point },
        }
    }

    pub(crate) fn is_floor_between(&self, one: Vec3, other: Vec3) -> bool {
        let cells = self.cell_at(one).zip(self.cell_at(other));
        cells.is_some_and(|(one, other)| one.floor != other.floor)
            && !self.is_unobstructed(one, other)
    }

    pub(crate) fn can_follow(&self, from: Vec3, to: Vec3) -> bool {
        if self.can_walk_straight(from, to) {
            return true;
        }
        let Some(end) = self.stands(to) else { return false };
        let is_on_link =
            self.layout.stairs.all(end).any(|&start| self.is_between(from, start, end));
        is_on_link || self.stands(from).is_none() && self.start_of_walk(from) == Some(end)
    }

    /// The walkable cell that a point is in.
    pub(super) fn stands(&self, point: Vec3) -> Option<Cell> {
        let MapPoint { floor, spot, .. } = self.placement().place(point)?;
        self.footing(floor, spot).map(|square| square.on(floor))
    }

    /// The walkable cell that a walk from a point starts in: its own, the one that it drops to, or
    /// the nearest.
    pub(super) fn start_of_walk(&self, point: Vec3) -> Option<Cell> {
        let place = self.placement().nearest_place(point);
        let nearest = || Vicinity::new(self, place.floor, place.spot).nearest();
        self.stands(point).or_else(|| self.landing(&place)).or_else(nearest)
    }

    /// In a side view, the cell that something in mid-air falls to.
    pub(super) fn landing(&self, place: &MapPoint) -> Option<Cell> {
        let drop_from = |top: Square| {
            let below = (top.z..).map(|z| Square { z, ..top }.on(place.floor));
            let mut air =
                below.take_while(|&cell| self.material_in(cell).is_some_and(|it| it.walkable));
            air.find(|&cell| self.is_walkable(cell))
        };
        // A place on a wall's face falls down the open side.
        (self.plan().view == View::Side).then(|| place.spot.touching().find_map(drop_from))?
    }
}
