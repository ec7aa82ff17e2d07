//! Straight lines through a grid.

mod clearing;
mod glance;
mod medium;
mod walk;

use earwitness_core::{Scalar, Vec3};

pub use self::clearing::Clearing;
pub(super) use self::medium::{End, Medium};
pub(super) use self::walk::{BLOCKED, Corners, Stopped, walk};
use crate::View;
use crate::grid::Grid;
use crate::grid::cells::Plane;
use crate::grid::coordinates::{MapPoint, Spot};

/// How far short of a wall a point stops, in cells.
const CLEARANCE: Scalar = Scalar::ratio(1, 32);

impl Grid {
    #[inline]
    pub(crate) fn sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        match self.medium(Plane::Sight).is_plainly_clear(from, to) {
            Some(is_clear) => is_clear.then_some(Scalar::ONE),
            None => self.close_sight(from, to),
        }
    }

    #[inline]
    pub(crate) fn sight_clearing(
        &self,
        centre: Vec3,
        radius: Scalar,
        lines: usize,
    ) -> Option<Clearing<'_>> {
        self.clearing(Plane::Sight, centre, radius, lines)
    }

    #[inline]
    pub(crate) fn solid_clearing(
        &self,
        centre: Vec3,
        radius: Scalar,
        lines: usize,
    ) -> Option<Clearing<'_>> {
        self.clearing(Plane::Solid, centre, radius, lines)
    }

    #[inline(never)]
    fn close_sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        if !self.has_map() {
            return Some(Scalar::ONE);
        }
        let from = self.sight_end(from)?;
        let to = self.sight_end(to)?;
        let hidden = self.medium(Plane::Sight).loss(&from, &to)?;
        Some((Scalar::ONE - hidden).max(Scalar::ZERO))
    }

    /// [`sight`](Self::sight) by the exact walk alone, for tests and benchmarks to compare with.
    pub(crate) fn reference_sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let from = self.sight_end(from)?;
        let to = self.sight_end(to)?;
        let hidden = self.medium(Plane::Sight).trace(&from.min(to), &from.max(to)).ok()?;
        Some((Scalar::ONE - hidden).max(Scalar::ZERO))
    }

    pub(crate) fn sight_stop(&self, from: Vec3, to: Vec3) -> Vec3 {
        if self.sight(from, to).is_some() {
            return to;
        }
        let Some(start) = self.sight_end(from) else { return from };
        let medium = self.medium(Plane::Sight);
        let end = medium.end(self.last_on_map(&start, to)).place;
        medium
            .trace(&start, &end)
            .map_or_else(|Stopped(at)| from.lerp(end.point, at), |_| end.point)
    }

    #[inline]
    pub(crate) fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.has_line(self.medium(Plane::Solid), from, to)
            || self.share_stairs(from, to) == Some(true)
    }

    pub(crate) fn is_open_to_blow(&self, from: Vec3, to: Vec3, clears: Scalar) -> bool {
        self.is_unobstructed(from, to) || self.has_line(self.above_cover(clears), from, to)
    }

    pub(crate) fn is_in_wall(&self, point: Vec3, clears: Scalar) -> bool {
        let is_wall = |place| self.above_cover(clears).is_blocked_at(place);
        self.placement().place(point).is_some_and(is_wall) && !self.is_on_stairs(point)
    }

    pub(crate) fn out_of_wall(&self, point: Vec3, clears: Scalar) -> Vec3 {
        let end = self.above_cover(clears).settle(point).filter(|_| self.is_in_wall(point, clears));
        end.map_or(point, |end| end.place.point)
    }

    fn above_cover(&self, clears: Scalar) -> Medium<'_> {
        Medium {
            clears: (self.plan().view == View::Top).then_some(clears),
            ..self.medium(Plane::Solid)
        }
    }

    pub(crate) fn stop_short_of_walls(&self, from: Vec3, to: Vec3) -> Vec3 {
        let is_clear = self.medium(Plane::Solid).is_plainly_clear(from, to) == Some(true);
        if is_clear || !self.has_map() { to } else { self.close_stop(from, to) }
    }

    #[inline(never)]
    fn close_stop(&self, from: Vec3, to: Vec3) -> Vec3 {
        let medium = self.medium(Plane::Solid);
        let Some(End { place: start, is_moved, .. }) = medium.settle(from) else { return from };
        // A door's own noise is on neither side of it.
        if is_moved && self.medium(Plane::Sound).settle(from).is_some_and(|end| !end.is_moved) {
            return from;
        }
        let end = medium.end(MapPoint { floor: start.floor, ..self.last_on_map(&start, to) }).place;
        let stopped = medium.trace(&start, &end).err();
        if stopped.is_none() && end.point == to {
            return to;
        }
        let clearance =
            CLEARANCE * self.placement().cell / start.point.flat().distance(end.point.flat());
        let at = stopped.map_or(Scalar::ONE, |Stopped(at)| at);
        start.point.lerp(end.point, (at - clearance).max(Scalar::ZERO))
    }

    pub(crate) fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        if let Some(is_shared) = self.share_stairs(from, to) {
            return is_shared;
        }
        let end = |point| {
            let MapPoint { floor, spot, .. } = self.placement().place(point)?;
            Some(MapPoint { floor, spot: spot.nudged_into(self.footing(floor, spot)?), point })
        };
        let is_clear = |(from, to): (MapPoint, MapPoint)| {
            from.floor == to.floor && self.medium(Plane::Walk).loss(&from, &to).is_some()
        };
        !self.has_map() || end(from).zip(end(to)).is_some_and(is_clear)
    }

    #[inline]
    pub(super) fn medium(&self, plane: Plane) -> Medium<'_> {
        Medium { grid: self, plane, clears: None }
    }

    /// Whether a lamp lights a point. One that is set into a wall lights the room that it faces.
    pub(crate) fn lets_light_through(&self, lamp: Vec3, point: Vec3) -> bool {
        self.has_line(self.medium(Plane::Sight), lamp, point)
    }

    /// Whether a line gets through at all, once its ends are out of any wall.
    fn has_line(&self, medium: Medium<'_>, from: Vec3, to: Vec3) -> bool {
        let loss = || medium.loss(&medium.settle(from)?.place, &medium.settle(to)?.place);
        !self.has_map() || loss().is_some()
    }

    #[inline(always)]
    fn sight_end(&self, point: Vec3) -> Option<MapPoint> {
        Some(self.medium(Plane::Sight).end(self.placement().place(point)?).place)
    }

    /// `to`, or where the line to it leaves the map.
    #[inline]
    fn last_on_map(&self, from: &MapPoint, to: Vec3) -> MapPoint {
        let placement = self.placement();
        placement.place(to).unwrap_or_else(|| {
            let Spot { x, z } = placement.spot(to);
            let edge = placement.nearest_place(to).spot;
            let share = |from: i64, edge: i64, to: i64| match edge == to {
                true => Scalar::ONE,
                false => Scalar::from_bits(edge - from) / Scalar::from_bits(to - from),
            };
            let share = share(from.spot.x, edge.x, x).min(share(from.spot.z, edge.z, z));
            placement.nearest_place(from.point.lerp(to, share))
        })
    }
}
