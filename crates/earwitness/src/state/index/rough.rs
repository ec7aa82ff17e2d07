//! Positions and cones in round numbers, which turn most of a search away.

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::Eye;
use earwitness_perception::internal::cone_edge;

/// Positions are rounded to 256ths of a metre.
const UNIT_SHIFT: u32 = 24;
/// The length of a rounded facing.
const FACING: i64 = 127;
/// Nearer than this, in metres, rounding makes a rough direction worthless.
const TOO_NEAR: Scalar = Scalar::ONE;
/// Farther than this, a rough test of the cone would overflow.
const TOO_FAR: Scalar = Scalar::from_int(10_000);

#[inline]
pub(super) fn units(length: Scalar) -> i64 {
    (length.to_bits() >> UNIT_SHIFT).clamp(-(1 << 30), 1 << 30)
}

/// A radius in units, with a margin for the rounding of both ends.
#[inline]
pub(super) fn reach(radius: Scalar) -> i64 {
    (radius.to_bits() >> UNIT_SHIFT).clamp(0, 3 << 30) + 3
}

/// A point on the ground plan, in units.
#[inline]
pub(super) fn spot(point: Vec3) -> [i32; 2] {
    [units(point.x) as i32, units(point.z) as i32]
}

/// An NPC's place and cone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rough {
    pub(super) spot: [i32; 2],
    facing: [i8; 2],
    /// For a cone a little wider than the real one: the cosine of its half, times the size of that
    /// cosine, times `FACING` squared.
    edge: i16,
}

impl Rough {
    #[inline]
    pub(super) fn new(position: Vec3, facing: Vec3, eye: Option<&Eye>) -> Self {
        let scaled = |value: Scalar| (value.to_bits().clamp(-1 << 32, 1 << 32) * FACING) >> 32;
        let edge = scaled(eye.map_or(Scalar::ONE, cone_edge)) - 4;
        Self {
            spot: spot(position),
            facing: [facing.x, facing.z].map(|part| scaled(part) as i8),
            edge: if facing == Vec3::ZERO { i16::MIN } else { (edge * edge.abs()) as i16 },
        }
    }

    /// The way to a point, and the square of its length.
    #[inline]
    pub(super) fn offset_to(&self, [x, z]: [i64; 2]) -> ([i64; 2], u64) {
        let dx = x - i64::from(self.spot[0]);
        let dz = z - i64::from(self.spot[1]);
        ([dx, dz], (dx * dx) as u64 + (dz * dz) as u64)
    }
}

/// A point to test cones against.
pub(super) struct ConeTest {
    centre: [i64; 2],
    /// The squares of the distances between which the test can be trusted.
    close: u64,
    far: u64,
}

impl ConeTest {
    /// Anybody within `close` passes.
    pub(super) fn new(centre: Vec3, close: Scalar) -> Self {
        let [close, far] =
            [close.max(TOO_NEAR), TOO_FAR].map(|radius| (reach(radius) as u64).pow(2));
        Self { centre: spot(centre).map(i64::from), close, far }
    }

    /// False only if the point is certainly outside the NPC's cone.
    #[inline(always)]
    pub(super) fn may_pass(&self, npc: &Rough) -> bool {
        let ([dx, dz], square) = npc.offset_to(self.centre);
        let ahead = dx * i64::from(npc.facing[0]) + dz * i64::from(npc.facing[1]);
        let is_in_cone =
            ahead.wrapping_mul(ahead.abs()) >= (square as i64).wrapping_mul(npc.edge.into());
        is_in_cone | (square <= self.close) | (square > self.far)
    }
}
