//! Straight lines through a mesh.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::Mesh;
use super::face::{Ray, THIN};
use super::ground::{ON_GROUND, SUNK};
use super::point::{EXTENT, METRE, Point, metres, units};
use super::soup::NO_FACE;
use super::surface::Surface;

/// A line between feet would run in the floor, so it is cast this far up.
pub(crate) const KNEE: i32 = METRE / 2;
/// Between feet on different levels, such as on the top stairs, it may be cast this far up.
const CHEST: i32 = METRE * 5 / 4;
/// How far short of a wall a point stops.
const CLEARANCE: i32 = METRE / 32;

fn is_solid(surface: &Surface) -> bool {
    surface.is_solid
}

fn is_opaque(surface: &Surface) -> bool {
    surface.is_opaque
}

/// Where lines along the ground start.
#[derive(Debug)]
pub(crate) struct Start {
    from: Vec3,
    feet: Point,
    knee: Point,
}

impl Mesh {
    #[inline]
    pub(crate) fn sight(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let ray = Ray::between(self.place(from)?, self.place(to)?, THIN);
        let rate = |surface: &Surface| (!surface.is_opaque).then_some(surface.concealment);
        let hidden = self.scene().loss(&ray, &mut { NO_FACE }, rate, &mut Vec::new())?;
        Some((Scalar::ONE - hidden).max(Scalar::ZERO))
    }

    /// Where a sight line is first stopped, and by what unless it only leaves the mesh's range.
    pub(crate) fn sight_stop(&self, from: Vec3, to: Vec3) -> (Vec3, Option<&Surface>) {
        let Some(start) = self.place(from) else { return (from, None) };
        let (end, to) = self.last_in_range(from, to);
        let nearest = self.scene().first_hit_between(start, end, is_opaque);
        nearest.map_or((to, None), |(fraction, surface)| (from.lerp(to, fraction), Some(surface)))
    }

    /// `to`, or where the line to it leaves the range, in both kinds of coordinates.
    fn last_in_range(&self, from: Vec3, to: Vec3) -> (Point, Vec3) {
        if let Some(end) = self.place(to) {
            return (end, to);
        }
        let frame = &self.soup().frame;
        let share = |from: Scalar, to: Scalar, centre: Scalar| {
            let held = to.clamp(centre - metres(EXTENT), centre + metres(EXTENT));
            if held == to { Scalar::ONE } else { ((held - from) / (to - from)).clamp_unit() }
        };
        let Vec3 { x, y, z } = frame.centre;
        let share = share(from.x, to.x, x).min(share(from.y, to.y, y)).min(share(from.z, to.z, z));
        let end = frame.snap(from.lerp(to, share)).parts().map(|part| part.clamp(-EXTENT, EXTENT));
        (end.into(), frame.world(end.into()))
    }

    /// Whether nothing solid lies between two pairs of feet, at some height above both.
    fn is_clear_at(&self, feet: [Point; 2], height: i32) -> bool {
        let [from, to] = feet.map(|feet| self.scene().raised(feet, height));
        !self.scene().is_blocked(&Ray::between(from, to, THIN), is_solid)
    }

    /// The same at the knee or else the chest, given the first one's knee.
    fn is_clear_between(&self, [from, to]: [Point; 2], knee: Point) -> bool {
        let ray = Ray::between(knee, self.scene().raised(to, KNEE), THIN);
        !self.scene().is_blocked(&ray, is_solid)
            || (from.y - to.y).abs() > KNEE && self.is_clear_at([from, to], CHEST)
    }

    pub(crate) fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        let ends = self.start_at(from).zip(self.place(to));
        ends.is_some_and(|(start, to)| self.is_clear_between([start.feet, to], start.knee))
    }

    pub(crate) fn is_open_to_blow(&self, from: Vec3, to: Vec3, clears: Scalar) -> bool {
        let height = units(clears).min(EXTENT) + CLEARANCE;
        let is_clear_above = |(from, to)| height > KNEE && self.is_clear_at([from, to], height);
        self.is_unobstructed(from, to)
            || self.place(from).zip(self.place(to)).is_some_and(is_clear_above)
    }

    /// `None` out of range.
    pub(crate) fn start_at(&self, from: Vec3) -> Option<Start> {
        self.place(from).map(|feet| Start { from, feet, knee: self.scene().raised(feet, KNEE) })
    }

    pub(crate) fn stop_short_of_walls(&self, start: &Start, to: Vec3) -> Vec3 {
        let Start { from, feet, knee: start } = *start;
        let (goal, to) = self.last_in_range(from, to);
        let scene = self.scene();
        let end = goal.at_height((goal.y + start.y - feet.y).min(EXTENT));
        let stop = match scene.first_hit_between(start, end, is_solid) {
            // Most end in the open, and this was the very line that the last test would cast.
            None if start.y == feet.y + KNEE && scene.is_clear_above(goal, KNEE) => return to,
            None => to,
            Some((fraction, _)) => {
                let clearance = Scalar::ratio(CLEARANCE, start.distance(end).max(1));
                from.lerp(to, (fraction - clearance).max(Scalar::ZERO))
            }
        };
        // Where the ground rises, the line at the knee stays above it and the point must too.
        let knee = self.place(stop).map(|stop| stop.at_height(stop.y + start.y - feet.y));
        let risen = knee.and_then(|knee| {
            scene.highest_ground(knee, [knee.y - (start.y - feet.y) + ON_GROUND, knee.y])
        });
        let stop =
            risen.map_or(stop, |it| Vec3 { y: self.soup().frame.world_y(it.height), ..stop });
        let is_clear = self.place(stop).is_some_and(|it| self.is_clear_between([feet, it], start));
        if is_clear { stop } else { from }
    }

    #[inline]
    pub(crate) fn raised(&self, point: Vec3, height: Scalar) -> Vec3 {
        let limit = self.place(point).and_then(|feet| {
            self.scene().head_limit(feet, feet.y + units(height).clamp(0, 2 * EXTENT))
        });
        let highest = limit.map_or(Scalar::MAX, |it| self.soup().frame.world_y(it).max(point.y));
        Vec3 { y: highest.min(point.y + height), ..point }
    }

    /// Where a lamp shines from: `height` above the ground that it stands on, just below the ceiling
    /// that it is set in, or else where it is.
    pub(crate) fn lamp_source(&self, lamp: Vec3, height: Scalar) -> Vec3 {
        let Some(at) = self.place(lamp) else { return lamp };
        let scene = self.scene();
        let Some(touched) = scene.highest_ground(at, [at.y - ON_GROUND, at.y + ON_GROUND]) else {
            return lamp;
        };
        let hangs_over_a_floor = || {
            let below = scene.highest_ground(at, [self.soup().bounds.low.y, at.y - ON_GROUND - 1]);
            below.is_some_and(|floor| at.y - floor.height > METRE)
        };
        if !scene.has_room(at.at_height(touched.height)) && hangs_over_a_floor() {
            return Vec3 { y: lamp.y - metres(CLEARANCE), ..lamp };
        }
        self.raised(lamp, height)
    }

    /// A point, raised by `height` if it is on the ground or has sunk into it.
    pub(crate) fn off_the_ground(&self, point: Vec3, height: Scalar) -> Vec3 {
        let scene = self.scene();
        let ground = |feet: Point| {
            let under = scene.highest_ground(feet, [feet.y - SUNK, feet.y + ON_GROUND]);
            under.or_else(|| scene.ground_over(feet))
        };
        self.place(point).and_then(ground).map_or(point, |_| self.raised(point, height))
    }

    pub(crate) fn lets_light_through(&self, lamp: Vec3, point: Vec3) -> bool {
        let ray =
            self.place(lamp).zip(self.place(point)).map(|ends| Ray::between(ends.0, ends.1, THIN));
        ray.is_some_and(|ray| !self.scene().is_blocked(&ray, is_opaque))
    }
}
