//! The one place where floats meet the simulation.

#![allow(clippy::disallowed_types)]

use fixed::types::I32F32;

use crate::{Scalar, Vec3};

/// A float that no [`Scalar`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidNumber {
    /// NaN or an infinity.
    #[error("the number is not finite")]
    NotFinite,
    /// Beyond 2^31 either way.
    #[error("the number is beyond the limit of 2147483647 either way")]
    TooLarge,
}

impl Scalar {
    /// The nearest scalar to a float. The same float gives the same bits on every platform.
    pub fn from_f64(value: f64) -> Result<Self, InvalidNumber> {
        if !value.is_finite() {
            return Err(InvalidNumber::NotFinite);
        }
        I32F32::checked_from_num(value).map(Self).ok_or(InvalidNumber::TooLarge)
    }

    /// The nearest scalar to a single-precision float.
    pub fn from_f32(value: f32) -> Result<Self, InvalidNumber> {
        Self::from_f64(value.into())
    }

    /// The nearest single-precision float, for drawing.
    pub fn to_f32(self) -> f32 {
        self.0.to_num()
    }

    /// The nearest float, for drawing and printing.
    pub fn to_f64(self) -> f64 {
        self.0.to_num()
    }
}

impl Vec3 {
    /// The nearest vector to `[x, y, z]`.
    pub fn from_f64([x, y, z]: [f64; 3]) -> Result<Self, InvalidNumber> {
        Ok(Self::new(Scalar::from_f64(x)?, Scalar::from_f64(y)?, Scalar::from_f64(z)?))
    }

    /// The nearest vector to a single-precision `[x, y, z]`.
    pub fn from_f32(parts: [f32; 3]) -> Result<Self, InvalidNumber> {
        Self::from_f64(parts.map(f64::from))
    }

    /// `[x, y, z]` in single precision, for drawing.
    pub fn to_f32(self) -> [f32; 3] {
        [self.x, self.y, self.z].map(Scalar::to_f32)
    }

    /// `[x, y, z]`, for drawing and printing.
    pub fn to_f64(self) -> [f64; 3] {
        [self.x, self.y, self.z].map(Scalar::to_f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_what_it_cannot_hold() {
        assert_eq!(Scalar::from_f64(f64::NAN), Err(InvalidNumber::NotFinite));
        assert_eq!(Scalar::from_f64(f64::NEG_INFINITY), Err(InvalidNumber::NotFinite));
        assert_eq!(Scalar::from_f64(3e9), Err(InvalidNumber::TooLarge));
    }

    #[test]
    fn a_float_and_a_ratio_agree() {
        for hundredths in -500..500 {
            let float = Scalar::from_f64(f64::from(hundredths) / 100.0);
            assert_eq!(float, Ok(Scalar::ratio(hundredths, 100)));
        }
    }
}
