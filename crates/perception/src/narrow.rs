//! Narrow forms of the numbers that evidence keeps only for the record, so that a piece takes two
//! cache lines. They are kept as bytes, which need no padding.

use earwitness_core::{Alert, Scalar, Vec3, sections, stored_as};

use crate::HearingResult;

/// A length or a ratio, to 26 significant bits: 6 bits of shift, and then the digits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Narrow([u8; 4]);

const DIGITS: u32 = 26;

stored_as!(Narrow, u32, |narrow| u32::from_le_bytes(narrow.0), |raw| Some(Narrow(
    raw.to_le_bytes()
)));

impl Narrow {
    #[inline]
    pub(crate) fn new(value: Scalar) -> Self {
        let bits = value.to_bits().max(0) as u64;
        let shift = (u64::BITS - DIGITS).saturating_sub(bits.leading_zeros());
        Self((shift << DIGITS | (bits >> shift) as u32).to_le_bytes())
    }

    #[inline]
    pub(crate) fn get(self) -> Scalar {
        let raw = u32::from_le_bytes(self.0);
        let shift = (raw >> DIGITS).min(63 - DIGITS);
        Scalar::from_bits(i64::from(raw & ((1 << DIGITS) - 1)) << shift)
    }
}

impl core::fmt::Debug for Narrow {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.get().fmt(f)
    }
}

/// A unit vector, in steps of 1/16384.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Direction([[u8; 2]; 3]);

stored_as!(Direction, [i16; 3], |direction| direction.0.map(i16::from_le_bytes), |raw| {
    Some(Direction(raw.map(i16::to_le_bytes)))
});

impl Direction {
    #[inline]
    fn new(Vec3 { x, y, z }: Vec3) -> Self {
        Self([x, y, z].map(|part| (((part.to_bits() >> 17) + 1) >> 1) as i16).map(i16::to_le_bytes))
    }

    fn get(self) -> Vec3 {
        let [x, y, z] =
            self.0.map(i16::from_le_bytes).map(|part| Scalar::from_bits(i64::from(part) << 18));
        Vec3::new(x, y, z)
    }
}

impl core::fmt::Debug for Direction {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.get().fmt(f)
    }
}

/// A point, exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Point([[u8; 8]; 3]);

stored_as!(Point, [i64; 3], |point| point.0.map(i64::from_le_bytes), |raw| {
    Some(Point(raw.map(i64::to_le_bytes)))
});

impl Point {
    #[inline]
    pub(crate) fn new(Vec3 { x, y, z }: Vec3) -> Self {
        Self([x, y, z].map(|part| part.to_bits().to_le_bytes()))
    }

    #[inline]
    pub(crate) fn get(self) -> Vec3 {
        let [x, y, z] = self.0.map(|part| Scalar::from_bits(i64::from_le_bytes(part)));
        Vec3::new(x, y, z)
    }
}

impl core::fmt::Debug for Point {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.get().fmt(f)
    }
}

/// A [`HearingResult`] but for its point, which stays exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbers {
    distance: Narrow,
    power: Narrow,
    masking: Narrow,
    threshold: Narrow,
    uncertainty: Narrow,
    direction: Direction,
    pub(crate) alert: Alert,
}

sections!(Numbers {
    1 distance, 2 power, 3 masking, 4 threshold, 5 uncertainty, 6 direction, 7 alert,
});

impl Numbers {
    #[inline]
    pub(crate) fn of(result: &HearingResult) -> Self {
        Self {
            distance: Narrow::new(result.distance),
            power: Narrow::new(result.power),
            masking: Narrow::new(result.masking),
            threshold: Narrow::new(result.threshold),
            uncertainty: Narrow::new(result.uncertainty),
            direction: Direction::new(result.direction),
            alert: result.alert,
        }
    }

    pub(crate) fn with_point(&self, point: Vec3) -> HearingResult {
        HearingResult {
            distance: self.distance.get(),
            power: self.power.get(),
            masking: self.masking.get(),
            threshold: self.threshold.get(),
            alert: self.alert,
            point,
            uncertainty: self.uncertainty.get(),
            direction: self.direction.get(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_number_keeps_seven_digits_at_any_size() {
        for value in [1e-6, 0.35, 7.5, 123.456, 9999.9, 2e9] {
            let kept = Narrow::new(Scalar::from_f64(value).unwrap()).get().to_f64();
            assert!((kept - value).abs() <= value * 3e-8 + 1e-9, "{value} {kept}");
        }
        assert!(Narrow([u8::MAX; 4]).get() > Scalar::ZERO);
    }
}
