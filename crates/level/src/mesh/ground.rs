//! What is above and below a point of a mesh.

use alloc::vec::Vec;

use super::face::Face;
use super::point::{EXTENT, METRE, Point};
use super::soup::Scene;
use super::surface::Surface;

/// Feet this near a surface are on it.
pub(crate) const ON_GROUND: i32 = METRE / 64;
/// Feet may sink this far into what they stand on, as on a straight move up stairs.
pub(crate) const SUNK: i32 = METRE / 4;
/// A surface with less than this above it is not one to be on. It may be a slab's underside.
const ROOM: i32 = METRE;
/// How far under a ceiling a raised point stays.
const HEADROOM: i32 = METRE / 32;

/// A solid, roughly level surface in a column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ground<'a> {
    pub height: i32,
    pub surface: &'a Surface,
}

impl<'a> Scene<'a> {
    /// Calls `visit` with each solid face over a point of the ground plan, and its height there, from
    /// `low` to `high`.
    #[inline]
    pub(crate) fn each_in_column(
        self,
        point: Point,
        [low, high]: [i32; 2],
        mut visit: impl FnMut(&'a Face, i32),
    ) {
        let [bottom, top] = [low - 1, high + 1].map(|y| y.clamp(-EXTENT, EXTENT));
        self.each_hit_above(point.at_height(bottom), top, &mut |face, surface| {
            let height = Some(face).filter(|_| surface.is_solid).map(|face| face.height_at(point));
            if let Some(height) = height.filter(|height| (low..=high).contains(height)) {
                visit(face, height);
            }
        });
    }

    /// The highest ground from `low` to `high`. Within a few millimetres, the higher layer wins.
    #[inline]
    pub(crate) fn highest_ground(self, point: Point, range: [i32; 2]) -> Option<Ground<'a>> {
        let mut best = None;
        self.each_in_column(point, range, |face, height| {
            if face.is_level() {
                let lead = self.soup.surface(face).layer;
                best = best.max(Some((height + lead, -height, face.surface)));
            }
        });
        let (_, depth, surface) = best?;
        Some(Ground { height: -depth, surface: &self.soup.surfaces[surface as usize] })
    }

    /// The lowest solid face above a point, up to a height. What the point is on does not count.
    #[inline]
    pub(crate) fn ceiling(self, point: Point, highest: i32) -> Option<i32> {
        let mut lowest = None;
        self.each_in_column(point, [point.y + ON_GROUND + 1, highest], |_, height| {
            lowest = Some(lowest.map_or(height, |lowest| height.min(lowest)));
        });
        lowest
    }

    /// Whether there is room to be on a surface.
    pub(crate) fn has_room(self, point: Point) -> bool {
        self.ceiling(point, point.y + ROOM).is_none()
    }

    /// Whether feet can be [`raised`](Self::raised) by the whole of a height, and have sunk into nothing.
    #[inline]
    pub(crate) fn is_clear_above(self, feet: Point, height: i32) -> bool {
        self.ceiling(feet, feet.y + height + HEADROOM).is_none()
    }

    /// The ground that feet have sunk into.
    pub(crate) fn ground_over(self, feet: Point) -> Option<Ground<'a>> {
        let first = self.ceiling(feet, feet.y + SUNK)?;
        let ground = self.highest_ground(feet, [first, first + ON_GROUND])?;
        self.has_room(feet.at_height(ground.height)).then_some(ground)
    }

    /// The ground that a point is on, has sunk into, or is above.
    #[inline]
    pub(crate) fn ground(self, point: Point) -> Option<Ground<'a>> {
        self.highest_ground(point, [point.y - ON_GROUND, point.y + ON_GROUND])
            .or_else(|| self.ground_over(point))
            .or_else(|| self.highest_ground(point, [self.soup.bounds.low.y, point.y]))
    }

    /// The height just under the ceiling, if feet have one below `wanted`.
    #[inline]
    pub(crate) fn head_limit(self, feet: Point, wanted: i32) -> Option<i32> {
        let mut ceiling = self.ceiling(feet, wanted + HEADROOM)?;
        if let Some(ground) = self.ground_over(feet) {
            ceiling = self.ceiling(feet.at_height(ground.height), wanted + HEADROOM)?;
        }
        Some((ceiling - HEADROOM).max(feet.y))
    }

    /// The point some way above another, kept under the ceiling.
    #[inline]
    pub(crate) fn raised(self, feet: Point, height: i32) -> Point {
        let wanted = (feet.y + height).min(EXTENT);
        feet.at_height(self.head_limit(feet, wanted).unwrap_or(wanted))
    }

    /// Each ground in a column with the room above it, lowest first. The top one has `i32::MAX`.
    pub(crate) fn grounds(self, point: Point) -> Vec<(i32, i32)> {
        let mut faces = Vec::new();
        let range = [self.soup.bounds.low.y, self.soup.bounds.high.y];
        self.each_in_column(point, range, |face, height| faces.push((height, face.is_level())));
        faces.sort_unstable();
        let room = |at: usize| faces.get(at + 1).map_or(i32::MAX, |next| next.0 - faces[at].0);
        (0..faces.len()).filter(|&at| faces[at].1).map(|at| (faces[at].0, room(at))).collect()
    }

    /// The heights of the grounds in a column that have room, lowest first.
    pub(crate) fn roomy_grounds(self, point: Point) -> impl Iterator<Item = i32> {
        self.grounds(point).into_iter().filter(|ground| ground.1 > ROOM).map(|ground| ground.0)
    }
}
