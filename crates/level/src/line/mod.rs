//! Straight lines through a level. Each question has the same answer both ways.

mod glance;
mod medium;
mod walk;

use earwitness_core::{Scalar, Vec3};

pub(crate) use self::medium::{End, Medium};
pub(crate) use self::walk::{Corners, Stopped, walk};
use crate::Level;
use crate::grid::Plane;
use crate::space::{Place, Spot};

/// How far short of a wall a point stops, in cells.
const CLEARANCE: Scalar = Scalar::ratio(1, 32);

impl Level {
    /// The share of a target that shows along a sight line, from 0 to 1, after concealment. `None`
    /// if the line is blocked or an end is off the map.
    ///
    /// The points' heights decide whether the line clears low cover, and which floors it meets.
    #[inline]
    pub fn sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        match self.medium(Plane::Sight).is_plainly_clear(from, to) {
            Some(is_clear) => is_clear.then_some(Scalar::ONE),
            None => self.close_sight(from, to),
        }
    }

    #[inline(never)]
    fn close_sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        if !self.has_map() {
            return Some(Scalar::ONE);
        }
        let (from, to) = (self.sight_end(from)?, self.sight_end(to)?);
        let hidden = self.medium(Plane::Sight).loss(&from, &to)?;
        Some((Scalar::ONE - hidden).max(Scalar::ZERO))
    }

    /// [`sight`](Self::sight) by the exact walk alone, for tests and benchmarks to compare with.
    #[doc(hidden)]
    pub fn reference_sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let (from, to) = (self.sight_end(from)?, self.sight_end(to)?);
        let hidden = self.medium(Plane::Sight).trace(&from.min(to), &from.max(to)).ok()?;
        Some((Scalar::ONE - hidden).max(Scalar::ZERO))
    }

    /// Where a sight line is first blocked or leaves the map, or else `to`. For drawing cones.
    pub fn sight_stop(&self, from: Vec3, to: Vec3) -> Vec3 {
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

    /// Whether no `solid` cell and no floor lies between two points. An end just inside a wall
    /// counts as on its nearest face. False off the map.
    #[inline]
    pub fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.has_line(Plane::Solid, from, to)
    }

    /// `to`, or a point a little short of the first `solid` cell or map edge on the way there, on
    /// the floor of `from`. A start just inside a wall counts as on its nearest face; one deeper
    /// in, in the middle of a door, or off the map, goes nowhere.
    pub fn stop_short_of_walls(&self, from: Vec3, to: Vec3) -> Vec3 {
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
        let end = medium.end(Place { floor: start.floor, ..self.last_on_map(&start, to) }).place;
        let stopped = medium.trace(&start, &end).err();
        if stopped.is_none() && end.point == to {
            return to;
        }
        let clearance =
            CLEARANCE * self.frame().cell / start.point.flat().distance(end.point.flat());
        let at = stopped.map_or(Scalar::ONE, |Stopped(at)| at);
        start.point.lerp(end.point, (at - clearance).max(Scalar::ZERO))
    }

    /// Whether a hunter can walk straight between two points of one floor, touching no corner.
    pub fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        let end = |point| {
            let Place { floor, spot, .. } = self.frame().place(point)?;
            Some(Place { floor, spot: spot.nudged_into(self.footing(floor, spot)?), point })
        };
        let is_clear = |(from, to): (Place, Place)| {
            from.floor == to.floor && self.medium(Plane::Walk).loss(&from, &to).is_some()
        };
        !self.has_map() || end(from).zip(end(to)).is_some_and(is_clear)
    }

    #[inline]
    pub(crate) fn medium(&self, plane: Plane) -> Medium<'_> {
        Medium { level: self, plane }
    }

    /// Whether a line gets through at all, once its ends are out of any wall.
    pub(crate) fn has_line(&self, plane: Plane, from: Vec3, to: Vec3) -> bool {
        let medium = self.medium(plane);
        let loss = || medium.loss(&medium.settle(from)?.place, &medium.settle(to)?.place);
        !self.has_map() || loss().is_some()
    }

    #[inline(always)]
    fn sight_end(&self, point: Vec3) -> Option<Place> {
        Some(self.medium(Plane::Sight).end(self.frame().place(point)?).place)
    }

    /// `to`, or where the line to it leaves the map.
    #[inline]
    fn last_on_map(&self, from: &Place, to: Vec3) -> Place {
        let frame = self.frame();
        frame.place(to).unwrap_or_else(|| {
            let (Spot { x, z }, edge) = (frame.spot(to), frame.nearest_place(to).spot);
            let share = |from: i64, edge: i64, to: i64| match edge == to {
                true => Scalar::ONE,
                false => Scalar::from_bits(edge - from) / Scalar::from_bits(to - from),
            };
            let share = share(from.spot.x, edge.x, x).min(share(from.spot.z, edge.z, z));
            frame.nearest_place(from.point.lerp(to, share))
        })
    }
}
