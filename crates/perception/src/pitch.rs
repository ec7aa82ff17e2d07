//! The top and the bottom of a cone.

use earwitness_core::Scalar;

use crate::Sight;

const RIGHT_ANGLE: Scalar = Scalar::from_int(90);

/// The two slopes between which a watcher sees.
#[derive(Clone, Copy, Debug)]
pub struct VerticalField {
    bottom: Slope,
    top: Slope,
}

#[derive(Clone, Copy, Debug)]
struct Slope {
    cos: Scalar,
    sin: Scalar,
}

impl Slope {
    fn new(degrees: Scalar) -> Self {
        let degrees = degrees.clamp(-RIGHT_ANGLE, RIGHT_ANGLE);
        Self { cos: degrees.cos_degrees(), sin: degrees.sin_degrees() }
    }

    /// How far a point is above the slope, measured square to it.
    fn clearance(self, away: Scalar, rise: Scalar) -> Scalar {
        rise * self.cos - away * self.sin
    }
}

impl VerticalField {
    /// `None` for a cone with no top and no bottom.
    pub fn of(sight: &Sight) -> Option<Self> {
        let half = sight.vertical_fov_degrees? * Scalar::HALF;
        let pitch = sight.pitch_degrees;
        Some(Self { bottom: Slope::new(pitch - half), top: Slope::new(pitch + half) })
    }

    /// Whether it holds any part of an upright thing that is `away` metres off on the ground plan,
    /// with its `feet` and `head` so many metres above the eye. Edges are included.
    #[inline]
    pub fn covers(&self, away: Scalar, feet: Scalar, head: Scalar) -> bool {
        self.top.clearance(away, feet).is_within(Scalar::ZERO)
            && Scalar::ZERO.is_within(self.bottom.clearance(away, head))
    }
}
