//! Whole-number geometry, in 1,024ths of a metre from a mesh's centre.
//!
//! A mesh is at most 1,000 m across, and a line's ends are within [`EXTENT`] of its centre. A triple
//! product of such offsets fits in 64 bits, so every test is exact.

use core::ops::{Add, Neg, Sub};

use earwitness_core::internal::square_root;
use earwitness_core::{Scalar, Vec3};

/// One metre.
pub(crate) const METRE: i32 = 1 << 10;
/// How far from the centre a point may be, along each axis.
pub(crate) const EXTENT: i32 = 768 * METRE;
/// A [`Scalar`] has this many more fraction bits.
const FINER_BITS: u32 = 22;

/// A length in centimetres.
pub(crate) const fn centimetres(count: i32) -> i32 {
    count * METRE / 100
}

/// A length to the nearest unit, held within what 32 bits can say.
#[inline]
pub(crate) fn units(metres: Scalar) -> i32 {
    let units = metres.to_bits().saturating_add(1 << (FINER_BITS - 1)) >> FINER_BITS;
    units.clamp(-i64::from(i32::MAX), i32::MAX.into()) as i32
}

/// A length in metres.
#[inline]
pub(crate) fn metres(units: impl Into<i64>) -> Scalar {
    Scalar::from_bits(units.into() << FINER_BITS)
}

/// A place, or the offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Point {
    pub(crate) const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    pub(crate) const fn splat(all: i32) -> Self {
        Self::new(all, all, all)
    }

    /// An offset of some length along each axis.
    pub(crate) const fn axes(length: i32) -> [Self; 3] {
        [Self::new(length, 0, 0), Self::new(0, length, 0), Self::new(0, 0, length)]
    }

    #[inline]
    pub(crate) const fn parts(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    /// The point at another height.
    #[inline]
    pub(crate) const fn at_height(self, y: i32) -> Self {
        Self { y, ..self }
    }

    /// Which cube it is in, of side 2 to the power `bits`.
    #[inline]
    pub(crate) fn cube(self, bits: u32) -> Self {
        Self::new(self.x >> bits, self.y >> bits, self.z >> bits)
    }

    /// 16 bits, for choosing a slot in a cache.
    #[inline]
    pub(crate) fn hash(self) -> usize {
        let mix =
            |hash: u32, part: i32| (hash.rotate_left(5) ^ part as u32).wrapping_mul(0x9E37_79B9);
        (self.parts().into_iter().fold(0, mix) >> 16) as usize
    }

    #[inline]
    pub(crate) fn wide(self) -> Vector {
        Vector(self.parts().map(i64::from))
    }

    #[inline]
    pub(crate) fn distance_squared(self, other: Self) -> i64 {
        let offset = (other - self).wide();
        offset.dot(offset)
    }

    /// Rounded down.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        square_root(self.distance_squared(other) as u64) as u32
    }

    /// Whether it is within [`EXTENT`].
    #[inline]
    pub(crate) fn is_in_range(self) -> bool {
        self.parts().iter().all(|part| (-EXTENT..=EXTENT).contains(part))
    }

    /// The point `part / whole` of the way to another.
    pub(crate) fn part_way(self, other: Self, part: i64, whole: i64) -> Self {
        self + (other - self).wide().0.map(|offset| (offset * part / whole) as i32).into()
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y), join(self.z, other.z))
    }
}

impl From<[i32; 3]> for Point {
    #[inline]
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, i32::add)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i32::sub)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// An offset with room for products.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vector(pub [i64; 3]);

impl Vector {
    #[inline]
    pub(crate) fn dot(self, Self([x, y, z]): Self) -> i64 {
        self.0[0] * x + self.0[1] * y + self.0[2] * z
    }

    #[inline]
    pub(crate) fn cross(self, Self([x, y, z]): Self) -> Self {
        let Self([a, b, c]) = self;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    /// The sum of its parts' sizes, which is never less than its length.
    #[inline]
    pub(crate) fn rough_length(self) -> i64 {
        self.0.iter().map(|part| part.abs()).sum()
    }

    /// The offset of some length in its direction, or zero if it has none.
    pub(crate) fn with_length(self, length: i32) -> Point {
        // Scaled to 30 bits, so that the squares fit and a short one keeps its direction.
        let bits = 64 - self.rough_length().leading_zeros();
        let scaled = Self(self.0.map(|part| match bits.checked_sub(30) {
            Some(excess) => part / (1 << excess),
            None => part << (30 - bits),
        }));
        let whole = square_root(scaled.dot(scaled) as u64).max(1) as i64;
        let rounded =
            |part: i64| (2 * part * i64::from(length) + part.signum() * whole) / (2 * whole);
        scaled.0.map(|part| rounded(part) as i32).into()
    }
}

/// A box on the axes, with its faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    /// Holds nothing.
    pub(crate) const EMPTY: Self =
        Self { low: Point::splat(i32::MAX), high: Point::splat(i32::MIN) };

    #[inline]
    pub(crate) fn of(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, at| all.with(Self { low: at, high: at }))
    }

    #[inline]
    pub(crate) fn with(self, other: Self) -> Self {
        Self { low: self.low.zip(other.low, i32::min), high: self.high.zip(other.high, i32::max) }
    }

    #[inline]
    pub(crate) fn grown(self, margin: i32) -> Self {
        Self { low: self.low - Point::splat(margin), high: self.high + Point::splat(margin) }
    }

    #[inline]
    pub(crate) fn size(self) -> Point {
        self.high - self.low
    }

    #[inline]
    pub(crate) fn centre(self) -> Point {
        self.low.zip(self.high, i32::midpoint)
    }

    /// The point of the box that is nearest to another.
    #[inline]
    pub(crate) fn nearest(self, point: Point) -> Point {
        point.zip(self.low, i32::max).zip(self.high, i32::min)
    }

    #[inline]
    pub(crate) fn holds(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let low = self.low.zip(other.low, i32::max);
        let high = self.high.zip(other.high, i32::min);
        low.x <= high.x && low.y <= high.y && low.z <= high.z
    }
}

/// Where a mesh's centre lies in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    /// In whole metres, so that a point snaps alike in every frame.
    pub centre: Vec3,
}

impl Frame {
    /// The frame about the world's own origin.
    pub(crate) const WORLD: Self = Self { centre: Vec3::ZERO };

    /// The frame about the middle of a box in [`WORLD`](Self::WORLD).
    pub(crate) fn about(bounds: Bounds) -> Self {
        let whole =
            bounds.centre().parts().map(|part| (part + METRE / 2).div_euclid(METRE) * METRE);
        Self { centre: Self::WORLD.world(whole.into()) }
    }

    /// The nearest point, which may be out of range.
    #[inline]
    pub(crate) fn snap(&self, point: Vec3) -> Point {
        let Vec3 { x, y, z } = point - self.centre;
        Point::new(units(x), units(y), units(z))
    }

    /// The nearest point, if it is in range.
    #[inline]
    pub(crate) fn place(&self, point: Vec3) -> Option<Point> {
        Some(self.snap(point)).filter(|point| point.is_in_range())
    }

    #[inline]
    pub(crate) fn world(&self, point: Point) -> Vec3 {
        self.centre + Vec3::new(metres(point.x), metres(point.y), metres(point.z))
    }

    /// The world's y at a height.
    #[inline]
    pub(crate) fn world_y(&self, height: i32) -> Scalar {
        self.centre.y + metres(height)
    }
}
