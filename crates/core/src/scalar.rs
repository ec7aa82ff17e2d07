use core::fmt;
use core::iter::Product;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use fixed::types::I32F32;

use crate::root::square_root;

/// The one number type: signed fixed point with 32 bits on each side of the point.
///
/// Arithmetic saturates, division by zero included, so it never panics and gives the same bits in
/// debug and release builds on every platform.
///
/// ```
/// # use earwitness_core::Scalar;
/// let reach = Scalar::from_int(40) * Scalar::ratio(12, 10);
/// assert_eq!(reach.to_string(), "48");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scalar(pub(crate) I32F32);

impl Scalar {
    /// 0.
    pub const ZERO: Self = Self::from_int(0);
    /// 0.5.
    pub const HALF: Self = Self::ratio(1, 2);
    /// 1.
    pub const ONE: Self = Self::from_int(1);
    /// The greatest value, a little under 2^31.
    pub const MAX: Self = Self(I32F32::MAX);
    /// The least value, -2^31.
    pub const MIN: Self = Self(I32F32::MIN);

    /// About 0.000 000 06: more than a product of typed decimals is rounded by.
    const RATIO_SLACK: Self = Self::from_bits(1 << 8);
    /// What [`is_within`](Self::is_within) allows for rounding: about 0.015 mm.
    pub const LENGTH_SLACK: Self = Self::from_bits(1 << 16);

    /// A whole number.
    pub const fn from_int(value: i32) -> Self {
        Self::from_bits((value as i64) << 32)
    }

    /// The nearest value to `numerator / denominator`: the way to write a decimal with no float.
    pub const fn ratio(numerator: i32, denominator: u32) -> Self {
        if denominator == 0 {
            return Self::overflow_towards(numerator as i64);
        }
        let size = ((numerator.unsigned_abs() as u64) << 32) + denominator as u64 / 2;
        let size = (size / denominator as u64) as i64;
        Self::from_bits(if numerator < 0 { size.wrapping_neg() } else { size })
    }

    /// The value `bits / 2^32`.
    pub const fn from_bits(bits: i64) -> Self {
        Self(I32F32::from_bits(bits))
    }

    /// The value times 2^32, exactly.
    pub const fn to_bits(self) -> i64 {
        self.0.to_bits()
    }

    /// The greatest whole number that is not above the value.
    pub const fn floor(self) -> i32 {
        (self.to_bits() >> 32) as i32
    }

    /// The least whole number that is not below the value.
    pub const fn ceil(self) -> i32 {
        (self.to_bits().saturating_add(u32::MAX as i64) >> 32) as i32
    }

    /// The value without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// The square root, to 32 significant bits. Zero for a negative value.
    #[inline]
    pub fn sqrt(self) -> Self {
        Self::root_of_square((self.to_bits().max(0) as u128) << 32)
    }

    /// The value `fraction` of the way to `other`: exactly `self` at 0 and `other` at 1.
    #[inline]
    pub fn lerp(self, other: Self, fraction: Self) -> Self {
        self + (other - self) * fraction
    }

    /// The value held between 0 and 1.
    #[inline]
    pub fn clamp_unit(self) -> Self {
        self.clamp(Self::ZERO, Self::ONE)
    }

    /// `self >= threshold` as the decimals were typed, whatever their binary rounding.
    #[inline]
    pub fn meets(self, threshold: Self) -> bool {
        self + Self::RATIO_SLACK >= threshold
    }

    /// `self <= limit` for lengths as they were typed, whatever their binary rounding.
    #[inline]
    pub fn is_within(self, limit: Self) -> bool {
        self <= limit + Self::LENGTH_SLACK
    }

    /// The square, with 64 fraction bits.
    #[inline]
    pub(crate) const fn square(self) -> u128 {
        (self.to_bits() as i128 * self.to_bits() as i128) as u128
    }

    /// Takes the root of the top 64 bits alone, which is several times faster than all 128.
    #[inline]
    pub(crate) fn root_of_square(square: u128) -> Self {
        let shift = (64 - ((square >> 64) as u64).leading_zeros()).div_ceil(2);
        let root = square_root((square >> (2 * shift)) as u64) << shift;
        Self::from_bits(root.min(i64::MAX as u64) as i64)
    }

    /// Cold, so that an operator costs one branch that is never taken.
    #[cold]
    #[inline]
    fn saturated(is_negative: bool) -> Self {
        if is_negative { Self::MIN } else { Self::MAX }
    }

    /// For large numbers, and quotients that saturate.
    #[cold]
    #[inline(never)]
    fn long_division(self, other: Self) -> Self {
        if other == Self::ZERO {
            return Self::overflow_towards(self.to_bits());
        }
        Self(self.0.saturating_div(other.0))
    }

    const fn overflow_towards(sign: i64) -> Self {
        match sign.signum() {
            0 => Self::ZERO,
            1 => Self::MAX,
            _ => Self::MIN,
        }
    }
}

impl From<i32> for Scalar {
    fn from(value: i32) -> Self {
        Self::from_int(value)
    }
}

impl Add for Scalar {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        self.0.checked_add(other.0).map_or_else(|| Self::saturated(self.0 < I32F32::ZERO), Self)
    }
}

impl Sub for Scalar {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.0.checked_sub(other.0).map_or_else(|| Self::saturated(self.0 < I32F32::ZERO), Self)
    }
}

impl Mul for Scalar {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = i128::from(self.to_bits()) * i128::from(other.to_bits());
        match i32::try_from((product >> 64) as i64) {
            Ok(_) => Self::from_bits((product >> 32) as i64),
            Err(_) => Self::saturated(product < 0),
        }
    }
}

impl Div for Scalar {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        let [over, under] = [self, other].map(|value| value.to_bits().unsigned_abs());
        if (over | under) >> 47 != 0 || under <= over >> 31 {
            return self.long_division(other);
        }
        // Sixteen bits at a time takes the processor's own instruction, where 128 would take a call.
        let high = (over << 16) / under;
        let low = (((over << 16) % under) << 16) / under;
        let size = (high << 16 | low) as i64;
        Self::from_bits(if (self.to_bits() ^ other.to_bits()) < 0 { -size } else { size })
    }
}

impl Neg for Scalar {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl AddAssign for Scalar {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Scalar {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Product for Scalar {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

/// A plain decimal: up to six places with no trailing zeros, or exactly the precision asked for.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut places = f.precision().unwrap_or(6).min(18) as u32;
        let size = u128::from(self.to_bits().unsigned_abs());
        let mut digits = (size * 10u128.pow(places) + (1 << 31)) >> 32;
        while f.precision().is_none() && places > 0 && digits.is_multiple_of(10) {
            digits /= 10;
            places -= 1;
        }
        let whole = digits / 10u128.pow(places);
        let part = digits % 10u128.pow(places);
        let text = match places as usize {
            0 => alloc::format!("{whole}"),
            width => alloc::format!("{whole}.{part:0width$}"),
        };
        f.pad_integral(*self >= Self::ZERO || digits == 0, "", &text)
    }
}

/// The shortest decimal that tells the value from its neighbours.
impl fmt::Debug for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::format;

    #[test]
    fn arithmetic_saturates() {
        assert_eq!(Scalar::MAX + Scalar::ONE, Scalar::MAX);
        assert_eq!(Scalar::MIN * Scalar::MAX, Scalar::MIN);
        assert_eq!(-Scalar::ONE / Scalar::ZERO, Scalar::MIN);
        assert_eq!(Scalar::ZERO / Scalar::ZERO, Scalar::ZERO);
        assert_eq!(-Scalar::MIN, Scalar::MAX);
        assert_eq!(Scalar::ratio(i32::MIN, 1), Scalar::MIN);
    }

    #[test]
    fn operators_agree_with_the_fixed_crate() {
        let mut random = crate::Random::new(0, [0, 0]);
        let mut any = || {
            let bits = i64::from(random.bits()) << 32 | i64::from(random.bits());
            Scalar::from_bits(bits >> random.below(64) | 1)
        };
        for (a, b) in (0..20_000).map(|_| (any(), any())) {
            let x = a.0;
            let y = b.0;
            let expected = [
                x.saturating_add(y),
                x.saturating_sub(y),
                x.saturating_mul(y),
                x.saturating_div(y),
            ];
            assert_eq!([a + b, a - b, a * b, a / b], expected.map(Scalar));
        }
    }

    #[test]
    fn boundaries_hold_as_typed() {
        let power = Scalar::ONE - Scalar::from(30) / Scalar::from(100);
        assert!(power.meets(Scalar::ratio(7, 10)));
        assert!(!power.meets(Scalar::ratio(700_001, 1_000_000)));
        let reach = Scalar::from(40) * Scalar::ratio(12, 10);
        assert!(Scalar::from(48).is_within(reach));
        assert!(!Scalar::ratio(480_001, 10_000).is_within(reach));
    }

    #[test]
    fn roots_of_squares_are_exact() {
        for n in [0, 1, 3, 60, 4096, 46_000] {
            assert_eq!(Scalar::from(n * n).sqrt(), Scalar::from(n));
        }
        assert_eq!(format!("{:.8}", Scalar::from(2).sqrt()), "1.41421356");
    }

    #[test]
    fn prints_plain_decimals() {
        assert_eq!(format!("{}", Scalar::ratio(18, 100)), "0.18");
        assert_eq!(format!("{}", Scalar::ratio(-1, 3)), "-0.333333");
        assert_eq!(format!("{}", Scalar::from_bits(-1)), "0");
        assert_eq!(format!("{:>6.2}", Scalar::ratio(-999, 1000)), " -1.00");
    }
}
