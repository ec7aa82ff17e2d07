//! Positions and cones in round numbers, which turn most of a search away eight NPCs at a time.

use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::Eye;
use earwitness_perception::internal::cone_edge;
use wide::{i16x8, i32x8};

/// Positions are rounded to 256ths of a metre.
const UNIT_SHIFT: u32 = 24;
pub(super) const LANES: usize = 8;
/// A test coarsens the units until its radius is under 2 to this power.
const RADIUS_BITS: u32 = 14;
/// The longer side plus this share of the shorter, in 65,536ths, is a length at most 8.3% too great.
const SHORTER_SIDE: i16 = 27_146;
/// More than all the rounding in a test of a cone, in its units.
const CONE_MARGIN: i16 = 8;

#[inline]
pub(super) fn units(length: Scalar) -> i64 {
    (length.to_bits() >> UNIT_SHIFT).clamp(1 - (1 << 30), (1 << 30) - 1)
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
    /// Its facing, and the cosine of half a cone a little wider than the real one, in 32,768ths.
    cone: [i16; 3],
}

impl Rough {
    #[inline]
    pub(super) fn new(position: Vec3, facing: Vec3, eye: Option<&Eye>) -> Self {
        let scaled = |value: Scalar| (value.to_bits() >> 17).clamp(-32_768, 32_767) as i16;
        let edge =
            if facing == Vec3::ZERO { -Scalar::ONE } else { eye.map_or(Scalar::ONE, cone_edge) };
        // The length that it is multiplied by may be too great.
        let edge = edge.min(edge * Scalar::ratio(92, 100));
        Self { spot: spot(position), cone: [facing.x, facing.z, edge].map(scaled) }
    }
}

/// A list of them, part by part. Each part has [`LANES`] to spare at its end.
#[derive(Debug, Default)]
pub(super) struct Roughs {
    spots: [Vec<i32>; 2],
    cones: [Vec<i16>; 3],
}

impl Roughs {
    pub(super) fn len(&self) -> usize {
        self.spots[0].len().saturating_sub(LANES)
    }

    pub(super) fn resize(&mut self, count: usize) {
        self.spots.iter_mut().for_each(|part| part.resize(count + LANES, 0));
        self.cones.iter_mut().for_each(|part| part.resize(count + LANES, 0));
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> Rough {
        Rough {
            spot: self.spots.each_ref().map(|part| part[place]),
            cone: self.cones.each_ref().map(|part| part[place]),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, place: usize, Rough { spot, cone }: Rough) {
        self.spots.iter_mut().zip(spot).for_each(|(part, value)| part[place] = value);
        self.cones.iter_mut().zip(cone).for_each(|(part, value)| part[place] = value);
    }

    pub(super) fn rotate_left(&mut self, span: Range<usize>, places: usize) {
        self.spots.iter_mut().for_each(|part| part[span.clone()].rotate_left(places));
        self.cones.iter_mut().for_each(|part| part[span.clone()].rotate_left(places));
    }
}

/// A circle to test NPCs against, whose centre their cones may be tested against too.
pub(super) struct Test {
    centre: [i32x8; 2],
    shift: u32,
    /// The squares of its radius, and of that within which any cone passes, over 65,536.
    radius: i16x8,
    close: i16x8,
}

impl Test {
    /// All three are in units.
    #[inline]
    pub(super) fn new(centre: [i32; 2], radius: i64, close: i64) -> Self {
        let shift = (i64::BITS - RADIUS_BITS).saturating_sub(radius.leading_zeros());
        let square = |length: i64| i16x8::splat((((length >> shift) + 2).pow(2) >> 16) as i16);
        let centre = centre.map(i32x8::splat);
        Self { centre, shift, radius: square(radius), close: square(close.min(radius)) }
    }

    /// A bit for each of the [`LANES`] from `first`, unless it is certainly outside the circle. With
    /// `CONES`, also unless the centre is certainly outside its cone.
    #[inline(always)]
    pub(super) fn passes<const CONES: bool>(&self, roughs: &Roughs, first: usize) -> u32 {
        let offset = |axis: usize| {
            let spots = i32x8::from(lanes(&roughs.spots[axis], first));
            i16x8::from_i32x8_saturate((self.centre[axis] - spots) >> self.shift)
        };
        let [x, z] = [offset(0), offset(1)];
        let square = x.mul_keep_high(x).saturating_add(z.mul_keep_high(z));
        let mut fails = square.simd_gt(self.radius);
        if CONES {
            let cone = |part: usize| i16x8::from(lanes(&roughs.cones[part], first));
            let ahead = x.mul_keep_high(cone(0)) + z.mul_keep_high(cone(1));
            let [x, z] = [x.abs(), z.abs()];
            let length = x.max(z) + x.min(z).mul_keep_high(i16x8::splat(SHORTER_SIDE));
            let is_aside = length.mul_keep_high(cone(2)).simd_gt(ahead + i16x8::splat(CONE_MARGIN));
            fails |= is_aside & square.simd_gt(self.close);
        }
        !fails.to_bitmask() & 0xFF
    }
}

#[inline(always)]
fn lanes<T: Copy>(part: &[T], first: usize) -> [T; LANES] {
    *part[first..].first_chunk().expect("each part has lanes to spare")
}
