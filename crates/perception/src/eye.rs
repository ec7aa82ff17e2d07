//! The three gates of sight, as pure functions.

use earwitness_core::{Scalar, Vec3, keywords};

/// Nearer than this on the ground plan, a target has no direction to test.
const ON_TOP: Scalar = Scalar::ratio(1, 1000);

keywords! {
    /// The test that a target failed. They are made in the order range, cone, pitch, line.
    pub enum Gate {
        /// It is too far away, or too far above or below.
        #[default]
        Range = "range",
        /// It is outside the field of view.
        Cone = "cone",
        /// Something is in the way.
        Line = "line_of_sight",
        /// It is wholly above or below the field of view.
        Pitch = "pitch",
    }
}

/// A viewpoint with a level cone. It needs no world and holds no state.
///
/// ```
/// # use earwitness_core::Vec3;
/// # use earwitness_perception::{Eye, Gate};
/// let eye = Eye::new(Vec3::ZERO, Vec3::ground(1, 0), 90.into()).with_range(10.into());
/// let nothing_in_the_way = |_from, _to| true;
/// assert_eq!(eye.sees(Vec3::ground(3, 3), nothing_in_the_way), Ok(()));
/// assert_eq!(eye.sees(Vec3::ground(3, 4), nothing_in_the_way), Err(Gate::Cone));
/// assert_eq!(eye.sees(Vec3::ground(11, 0), nothing_in_the_way), Err(Gate::Range));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    position: Vec3,
    /// Level, with length 1, or zero.
    facing: Vec3,
    /// The cosine of half the field of view.
    edge: Scalar,
    range: Option<Scalar>,
    height_limit: Option<Scalar>,
}

impl Eye {
    /// An eye with no limit on range. With a zero `facing`, or 360 degrees or more, it sees all round.
    pub fn new(position: Vec3, facing: Vec3, fov_degrees: Scalar) -> Self {
        let half = fov_degrees.clamp(Scalar::ZERO, Scalar::from_int(360)) * Scalar::HALF;
        let facing = facing.flat().normalized();
        Self { position, facing, edge: half.cos_degrees(), range: None, height_limit: None }
    }

    /// The eye, seeing no farther than `range` metres.
    pub fn with_range(self, range: Scalar) -> Self {
        Self { range: Some(range), ..self }
    }

    /// The eye, seeing nothing that is more than `metres` above or below it.
    pub fn with_height_limit(self, metres: Scalar) -> Self {
        Self { height_limit: Some(metres), ..self }
    }

    /// Where it is.
    #[inline]
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// Whether `target` is in the cone, edge included. Range and height play no part.
    pub fn in_cone(&self, target: Vec3) -> bool {
        self.covers(&self.bearing(target))
    }

    /// Tests range, then the cone, then the caller's `line_of_sight` from the eye to the target.
    /// A target that fails one gate never costs the next.
    #[inline]
    pub fn sees(
        &self,
        target: Vec3,
        line_of_sight: impl FnOnce(Vec3, Vec3) -> bool,
    ) -> Result<(), Gate> {
        self.gates(target, |from, to| line_of_sight(from, to).then_some(()))
    }

    /// The three gates, keeping what the line found.
    #[inline(always)]
    pub(crate) fn gates<T>(
        &self,
        target: Vec3,
        line: impl FnOnce(Vec3, Vec3) -> Option<T>,
    ) -> Result<T, Gate> {
        let rise = (target.y - self.position.y).abs();
        if self.height_limit.is_some_and(|limit| !rise.is_within(limit)) {
            return Err(Gate::Range);
        }
        if !self.is_well_in_view(target) {
            self.close_gates(target)?;
        }
        line(self.position, target).ok_or(Gate::Line)
    }

    fn close_gates(&self, target: Vec3) -> Result<(), Gate> {
        if self.range.is_some_and(|range| !self.position.is_within(range, target)) {
            return Err(Gate::Range);
        }
        if self.in_cone(target) { Ok(()) } else { Err(Gate::Cone) }
    }

    /// Settles most targets that are in range and in the cone, in 256ths of a metre and 1,024ths of a
    /// cosine. Its margins outweigh that rounding.
    #[inline(always)]
    fn is_well_in_view(&self, target: Vec3) -> bool {
        let offset = target - self.position;
        let [x, y, z] = [offset.x, offset.y, offset.z].map(|part| part.to_bits() >> 24);
        let [along_x, along_z] = [self.facing.x, self.facing.z].map(|part| part.to_bits() >> 22);
        let lengths = (x + (1 << 18)) | (y + (1 << 18)) | (z + (1 << 18));
        if lengths >> 19 | ((along_x + 1_024) | (along_z + 1_024)) >> 12 != 0 {
            return false;
        }
        let range = self.range.map_or(1 << 20, |it| ((it.to_bits() >> 24) - 2).clamp(0, 1 << 20));
        let ahead = x * along_x + z * along_z - 10 * 1_024;
        let edge = (self.edge.to_bits() >> 22) + 4;
        let square = x * x + z * z;
        (square + y * y < range * range) & (ahead * ahead.abs() >= square * edge * edge.abs())
    }

    #[inline]
    pub(crate) fn bearing(&self, target: Vec3) -> Bearing {
        let offset = (target - self.position).flat();
        Bearing { ahead: self.facing.dot(offset), away: offset.length() }
    }

    #[inline]
    fn has_no_side_for(&self, bearing: &Bearing) -> bool {
        self.facing == Vec3::ZERO || bearing.away.is_within(ON_TOP)
    }

    #[inline]
    fn covers(&self, bearing: &Bearing) -> bool {
        self.edge == -Scalar::ONE
            || self.has_no_side_for(bearing)
            || (self.edge * bearing.away).is_within(bearing.ahead)
    }

    /// How far a target is from the middle of the cone: 0 straight ahead, 1 at the edge.
    #[inline]
    pub(crate) fn off_centre(&self, bearing: &Bearing) -> Scalar {
        if self.has_no_side_for(bearing) {
            return Scalar::ZERO;
        }
        ((bearing.away - bearing.ahead) / (bearing.away * (Scalar::ONE - self.edge))).clamp_unit()
    }
}

/// An eye moved elsewhere, without the cost of a cosine. `facing` is level, and 1 long or zero.
#[inline]
pub fn placed_eye(eye: &Eye, position: Vec3, facing: Vec3) -> Eye {
    Eye { position, facing, ..*eye }
}

/// The cosine of half an eye's field of view.
pub fn cone_edge(eye: &Eye) -> Scalar {
    eye.edge
}

/// Where a target is from an eye, in metres on the ground plan.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    /// Along the eye's facing.
    ahead: Scalar,
    pub(crate) away: Scalar,
}

#[cfg(test)]
mod tests {
    use earwitness_core::Random;

    use super::*;

    #[test]
    fn round_numbers_pass_only_what_the_exact_gates_do() {
        let mut random = Random::new(0, [0, 0]);
        let mut passed = 0;
        for (round, fov) in [1, 60, 120, 180, 181, 300, 360].repeat(6_000).into_iter().enumerate() {
            let mut spread = |most: i32| (random.fraction() - Scalar::HALF) * (2 * most).into();
            let range = spread(1).abs() * [1, 30, 2_000][round % 3].into();
            let facing = Vec3::ground(1, 0).turned(spread(180));
            let eye = Eye::new(Vec3::ground(spread(99), spread(99)), facing, fov.into());
            // Near the edge of the cone, or of the range, or of both.
            let away = facing.turned(Scalar::ratio(fov, 2) + spread(2) - spread(2).abs());
            let length = range * (Scalar::ONE + spread(1) * spread(1) * spread(1));
            let eye = eye.with_range(range);
            let target = eye.position + away * length + Vec3 { y: spread(1), ..Vec3::ZERO };
            if eye.is_well_in_view(target) {
                assert_eq!(eye.close_gates(target), Ok(()), "{eye:?} {target:?}");
                passed += 1;
            }
        }
        assert!(passed > 2_000, "{passed}");
    }
}
