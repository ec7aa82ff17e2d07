use core::fmt;
use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::Scalar;
use crate::limits::MAX_COORDINATE;

/// A point or a direction, in metres. Y is up; a map's columns run along x and its rows along z.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vec3 {
    /// Across the map.
    pub x: Scalar,
    /// Up.
    pub y: Scalar,
    /// Down the map.
    pub z: Scalar,
}

impl Vec3 {
    /// The origin. As a direction, none.
    pub const ZERO: Self = Self::new(Scalar::ZERO, Scalar::ZERO, Scalar::ZERO);

    /// A vector from its parts.
    pub const fn new(x: Scalar, y: Scalar, z: Scalar) -> Self {
        Self { x, y, z }
    }

    /// A point at height 0.
    pub fn ground(x: impl Into<Scalar>, z: impl Into<Scalar>) -> Self {
        Self::new(x.into(), Scalar::ZERO, z.into())
    }

    /// The vector on the ground plan, with its height dropped.
    #[inline]
    pub const fn flat(self) -> Self {
        Self::new(self.x, Scalar::ZERO, self.z)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> Scalar {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The length, to 32 significant bits.
    #[inline]
    pub fn length(self) -> Scalar {
        Scalar::root_of_square(self.square())
    }

    /// The straight-line distance to `other`, exactly the same both ways.
    #[inline]
    pub fn distance(self, other: Self) -> Scalar {
        (other - self).length()
    }

    /// Whether `other` is no farther than `range`, as typed. Takes no square root.
    #[inline]
    pub fn is_within(self, range: Scalar, other: Self) -> bool {
        range >= Scalar::ZERO && (other - self).square() <= (range + Scalar::LENGTH_SLACK).square()
    }

    /// The direction, with length 1. Zero stays zero.
    #[inline]
    pub fn normalized(self) -> Self {
        normalized_given(self, self.length())
    }

    /// It takes and gives only numbers, so that its caller's vectors stay in registers.
    #[cold]
    fn magnified_length(x: Scalar, y: Scalar, z: Scalar) -> Scalar {
        (Self::new(x, y, z) * MAGNIFICATION).length()
    }

    #[inline(always)]
    fn divided_by(self, divisor: Scalar) -> Self {
        // Most directions are level, and a division is slow.
        let over = |part| if part == Scalar::ZERO { part } else { part / divisor };
        Self::new(over(self.x), over(self.y), over(self.z))
    }

    /// The direction a quarter turn from this one on the ground plan, from +x towards +z.
    #[inline]
    pub fn across(self) -> Self {
        Self::new(-self.z, Scalar::ZERO, self.x)
    }

    /// The point `fraction` of the way to `other`: exactly `self` at 0 and `other` at 1.
    #[inline]
    pub fn lerp(self, other: Self, fraction: Scalar) -> Self {
        self + (other - self) * fraction
    }

    /// The point `step` nearer to `goal`, or exactly `goal` if that is within the step.
    pub fn towards(self, goal: Self, step: Scalar) -> Self {
        if self.is_within(step, goal) { goal } else { self + (goal - self).normalized() * step }
    }

    /// The point of the segment from `start` to `end` that is nearest to this one.
    pub fn nearest_on(self, start: Self, end: Self) -> Self {
        let along = (end - start).normalized();
        start.towards(end, (self - start).dot(along).max(Scalar::ZERO))
    }

    /// Whether every part is within [`MAX_COORDINATE`].
    #[inline]
    pub fn is_in_bounds(self) -> bool {
        self.x.abs().max(self.y.abs()).max(self.z.abs()) <= MAX_COORDINATE
    }

    #[inline]
    fn square(self) -> u128 {
        self.x.square() + self.y.square() + self.z.square()
    }
}

/// A length below this has too few bits to divide by: the direction would not be 1 long.
pub const SHORT_LENGTH: Scalar = Scalar::ratio(1, 1024);

const MAGNIFICATION: Scalar = Scalar::from_int(1 << 30);

/// [`Vec3::normalized`], for a caller that already has the length.
#[inline(always)]
pub fn normalized_given(vector: Vec3, length: Scalar) -> Vec3 {
    let (vector, length) = match length < SHORT_LENGTH {
        true => (vector * MAGNIFICATION, Vec3::magnified_length(vector.x, vector.y, vector.z)),
        false => (vector, length),
    };
    vector.divided_by(length)
}

impl Add for Vec3 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<Scalar> for Vec3 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: Scalar) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl Neg for Vec3 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl AddAssign for Vec3 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec3 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// `[x, y, z]`, each as [`Scalar`] prints it.
impl fmt::Display for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (lead, part) in [("[", self.x), (", ", self.y), (", ", self.z)] {
            f.write_str(lead)?;
            fmt::Display::fmt(&part, f)?;
        }
        f.write_str("]")
    }
}

impl fmt::Debug for Vec3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{:?}, {:?}, {:?}]", self.x, self.y, self.z)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_triangles_have_whole_lengths() {
        assert_eq!(Vec3::ground(36, 48).length(), Scalar::from(60));
        assert_eq!(Vec3::ground(-600_000, 800_000).length(), Scalar::from(1_000_000));
        assert_eq!(Vec3::new(Scalar::MIN, Scalar::MIN, Scalar::MIN).length(), Scalar::MAX);
    }

    #[test]
    fn a_direction_is_1_long_however_short_the_vector() {
        for shift in 0..50 {
            let part = Scalar::from_bits(1 << shift);
            let length = Vec3::ground(part, -part).normalized().length();
            assert!((length.to_f64() - 1.0).abs() < 1e-6, "{length} for 2^{shift} bits");
        }
        assert_eq!(Vec3::ZERO.normalized(), Vec3::ZERO);
    }

    #[test]
    fn the_nearest_point_stays_on_the_segment() {
        let nearest = |x| Vec3::ground(x, 3).nearest_on(Vec3::ZERO, Vec3::ground(10, 0));
        assert_eq!(nearest(-4), Vec3::ZERO);
        assert_eq!(nearest(4), Vec3::ground(4, 0));
        assert_eq!(nearest(14), Vec3::ground(10, 0));
        assert_eq!(Vec3::ground(1, 1).nearest_on(Vec3::ZERO, Vec3::ZERO), Vec3::ZERO);
    }
}
