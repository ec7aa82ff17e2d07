//! One triangle, and whether a line meets it.

use earwitness_core::Scalar;

use super::point::{Bounds, Point, Vector};

/// The radius of a sight line. Snapping opens cracks at T-junctions, and this is wider than any.
pub(crate) const THIN: i32 = 2;
/// The greatest radius of a ray.
pub(crate) const THICK: i32 = 12;

/// A line between two points that are in range, with a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub from: Point,
    pub to: Point,
    radius: i64,
    along: Vector,
    /// At least its radius times its length.
    girth: i64,
}

impl Ray {
    #[inline]
    pub(crate) fn new(from: Point, to: Point, radius: i32) -> Self {
        debug_assert!(from.is_in_range() && to.is_in_range() && radius <= THICK);
        let along = (to - from).wide();
        let radius = i64::from(radius);
        Self { from, to, radius, along, girth: radius * along.rough_length() }
    }

    /// The same ray whichever end is given first.
    #[inline]
    pub(crate) fn between(one: Point, other: Point, radius: i32) -> Self {
        Self::new(one.min(other), one.max(other), radius)
    }

    /// Where it passes within its radius of an edge.
    #[cold]
    fn graze(&self, edge: [Point; 2]) -> Option<Hit> {
        /// Fraction bits for the view along the ray.
        const BITS: u32 = 4;
        let length = i64::from(self.from.distance(self.to)).max(1);
        let seen = |corner: Point| {
            Vector((corner - self.from).wide().cross(self.along).0.map(|it| (it << BITS) / length))
        };
        let [start, end] = edge.map(seen);
        let side = Vector([0, 1, 2].map(|axis| end.0[axis] - start.0[axis]));
        let whole = side.dot(side).max(1);
        let part = (-start.dot(side)).clamp(0, whole);
        let share = |of: i64| (i128::from(of) * i128::from(part) / i128::from(whole)) as i64;
        let nearest = Vector([0, 1, 2].map(|axis| start.0[axis] + share(side.0[axis])));
        if nearest.dot(nearest) > (self.radius << BITS).pow(2) {
            return None;
        }
        let travelled = (edge[0] - self.from).wide().dot(self.along)
            + share((edge[1] - edge[0]).wide().dot(self.along));
        let hit = Hit { part: travelled, whole: self.along.dot(self.along) };
        (0 < hit.part && hit.part < hit.whole).then_some(hit)
    }
}

/// How far along a ray it meets a face. Most callers need no more than that it does, so the
/// division waits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    part: i64,
    whole: i64,
}

impl Hit {
    /// From 0 at the ray's start to 1 at its end.
    #[inline]
    pub(crate) fn fraction(self) -> Scalar {
        let shift = 33u32.saturating_sub(self.whole.leading_zeros());
        Scalar::from_bits(((self.part >> shift) << 32) / (self.whole >> shift))
    }
}

/// A triangle with some area. Its corners are sorted, so it has no front or back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Face {
    pub corners: [Point; 3],
    /// An index into the soup's surfaces.
    pub surface: u32,
}

impl Face {
    /// `None` if the corners are in one line.
    pub(crate) fn new(mut corners: [Point; 3], surface: u32) -> Option<Self> {
        corners.sort_unstable();
        Some(Self { corners, surface }).filter(|face| face.normal() != Vector::default())
    }

    /// Twice its area long, and to either side.
    #[inline]
    pub(crate) fn normal(&self) -> Vector {
        let [a, b, c] = self.corners;
        (b - a).wide().cross((c - a).wide())
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(self.corners)
    }

    /// Whether it slopes by no more than about 60 degrees.
    #[inline]
    pub(crate) fn is_level(&self) -> bool {
        let [x, y, z] = self.normal().0.map(|part| i128::from(part).pow(2));
        x + z <= 3 * y
    }

    /// Its height over a point of the ground plan, held within its own. It must not be upright.
    #[inline]
    pub(crate) fn height_at(&self, point: Point) -> i32 {
        let [a, b, c] = self.corners;
        if a.y == b.y && a.y == c.y {
            return a.y;
        }
        let normal = self.normal();
        let drop = normal.dot((point - a).at_height(0).wide()) / normal.0[1];
        let Bounds { low, high } = self.bounds();
        (i64::from(a.y) - drop).clamp(low.y.into(), high.y.into()) as i32
    }

    /// Where a ray crosses its plane, if it does so inside it or within the ray's radius of it. An
    /// end that lies in the plane crosses nothing.
    #[inline(always)]
    pub(crate) fn meets(&self, ray: &Ray) -> Option<Hit> {
        let [a, b, c] = self.corners;
        let [ab, ac] = [(b - a).wide(), (c - a).wide()];
        let offset = (ray.from - a).wide();
        let normal = ab.cross(ac);
        let start = normal.dot(offset);
        let rise = normal.dot(ray.along);
        if start.signum() * (start + rise).signum() >= 0 {
            return None;
        }
        // The crossing's share of each corner, times `whole`.
        let turn = ray.along.cross(offset);
        let whole = rise.abs();
        let of_b = ac.dot(turn) * rise.signum();
        let of_c = ab.dot(turn) * -rise.signum();
        let of_a = whole.wrapping_sub(of_b).wrapping_sub(of_c);
        let least = of_a.min(of_b).min(of_c);
        if least >= 0 {
            return Some(Hit { part: start.abs(), whole });
        }
        // A share is the gap between the ray and the opposite edge, times both their lengths at most.
        if -least > ray.girth * (ab.rough_length() + ac.rough_length()) {
            return None;
        }
        let edges = [(of_a, [b, c]), (of_b, [a, c]), (of_c, [a, b])];
        if edges
            .iter()
            .any(|&(share, [from, to])| -share > ray.girth * (to - from).wide().rough_length())
        {
            return None;
        }
        edges.into_iter().filter(|edge| edge.0 < 0).find_map(|edge| ray.graze(edge.1))
    }
}
