//! Trigonometry in degrees, by a series in fixed point, so that every platform agrees.

use crate::{Scalar, Vec3};

const RIGHT_ANGLE: Scalar = Scalar::from_int(90);
const HALF_PI: Scalar = Scalar::from_bits(6_746_518_852);

impl Scalar {
    /// The cosine of an angle in degrees, to within 0.000 000 01.
    pub fn cos_degrees(self) -> Self {
        let turn = Self::from_int(360).to_bits();
        let wrapped = self.to_bits().rem_euclid(turn);
        let angle = Self::from_bits(wrapped.min(turn - wrapped));
        if angle <= RIGHT_ANGLE { sine(RIGHT_ANGLE - angle) } else { -sine(angle - RIGHT_ANGLE) }
    }

    /// The sine of an angle in degrees, to within 0.000 000 01.
    pub fn sin_degrees(self) -> Self {
        (self - RIGHT_ANGLE).cos_degrees()
    }
}

/// Taylor's series, for 0 to 90 degrees.
fn sine(degrees: Scalar) -> Scalar {
    if degrees == RIGHT_ANGLE {
        return Scalar::ONE;
    }
    let x = degrees / RIGHT_ANGLE * HALF_PI;
    let square = x * x;
    let term = |rest: Scalar, n: i64| {
        Scalar::ONE - Scalar::from_bits((square * rest).to_bits() / (2 * n * (2 * n + 1)))
    };
    (x * (1..=7).rev().fold(Scalar::ONE, term)).min(Scalar::ONE)
}

impl Vec3 {
    /// The direction turned on the ground plan; positive degrees go from +x towards +z.
    pub fn turned(self, degrees: Scalar) -> Self {
        self.flat() * degrees.cos_degrees() + self.across() * degrees.sin_degrees()
    }

    /// This unit direction, turned by at most `degrees` towards the unit direction `wanted`.
    ///
    /// With no direction yet, it takes `wanted` at once. With none wanted, it stays.
    pub fn turned_towards(self, wanted: Self, degrees: Scalar) -> Self {
        if wanted == Self::ZERO || wanted == self {
            return self;
        }
        let is_free = self == Self::ZERO || degrees >= Scalar::from_int(180);
        if is_free || self.dot(wanted).meets(degrees.cos_degrees()) {
            return wanted;
        }
        let turns_back = self.across().dot(wanted) < Scalar::ZERO;
        self.turned(if turns_back { -degrees } else { degrees }).normalized()
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        for tenths in -7200..=7200 {
            let angle = Scalar::ratio(tenths, 10);
            let radians = (tenths as f64 / 10.0).to_radians();
            assert!((angle.cos_degrees().to_f64() - radians.cos()).abs() < 1e-8, "cos {angle}");
            assert!((angle.sin_degrees().to_f64() - radians.sin()).abs() < 1e-8, "sin {angle}");
        }
    }

    #[test]
    fn a_bounded_turn_takes_the_short_way() {
        let east = Vec3::ground(1, 0);
        let north = Vec3::ground(0, -1);
        let once = east.turned_towards(north, Scalar::from(60));
        assert_eq!(std::format!("{once:.3}"), "[0.500, 0.000, -0.866]");
        assert_eq!(once.turned_towards(north, Scalar::from(60)), north);
    }
}
