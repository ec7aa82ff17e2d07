//! The face that last stopped a line between two places.
//!
//! People move little from one sound to the next, so the same face mostly stops the next line too.
//! It is only tried first, by the same exact test, so no answer depends on what is remembered.

use alloc::vec::Vec;

use super::face::Ray;
use super::soup::{FaceIndex, NO_FACE};

/// A place is a cube of side 2 to this power: 2 m.
const PLACE_BITS: u32 = 11;

/// Pairs of places share its slots. With no slots, all share one.
#[derive(Clone, Default)]
pub(super) struct Blockers {
    slots: Vec<FaceIndex>,
    spare: FaceIndex,
}

impl Blockers {
    /// `count` is a power of two.
    pub(super) fn resize(&mut self, count: usize) {
        self.slots.resize(count, NO_FACE);
    }

    #[inline]
    pub(super) fn of(&mut self, ray: &Ray) -> &mut FaceIndex {
        let [from, to] = [ray.from.cube(PLACE_BITS), ray.to.cube(PLACE_BITS)];
        let slot = (from.hash() ^ to.hash() >> 1) & self.slots.len().wrapping_sub(1);
        self.slots.get_mut(slot).unwrap_or(&mut self.spare)
    }
}
