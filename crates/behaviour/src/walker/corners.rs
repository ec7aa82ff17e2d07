//! The next few corners of a route, in the same small room on any kind of level.

use earwitness_core::Vec3;
use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_level::internal::{Nav, Waypoint};
use tinyvec::ArrayVec;

/// A longer route is planned again from its last kept corner.
const WORDS: usize = 12;

/// Each corner's waypoint in as many words as its level needs, the lowest first. The next one is last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Corners(ArrayVec<[u32; WORDS]>);

impl Corners {
    pub(super) fn most(nav: Nav<'_>) -> usize {
        WORDS / nav.waypoint_words()
    }

    /// As many as there is room for.
    pub(super) fn first_of(nav: Nav<'_>, corners: &[Vec3]) -> Self {
        let kept =
            corners.iter().take(Self::most(nav)).rev().filter_map(|&corner| nav.waypoint(corner));
        let words =
            |bits: u64| [bits as u32, (bits >> 32) as u32].into_iter().take(nav.waypoint_words());
        Self(kept.map(Waypoint::to_bits).flat_map(words).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next one first.
    #[inline]
    pub(super) fn points(&self, nav: Nav<'_>) -> impl Iterator<Item = Vec3> {
        let bits =
            |words: &[u32]| words.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word));
        self.0
            .rchunks(nav.waypoint_words())
            .map(move |words| nav.point(Waypoint::from_bits(bits(words))))
    }

    pub(super) fn drop_next(&mut self, nav: Nav<'_>) {
        self.0.truncate(self.0.len().saturating_sub(nav.waypoint_words()));
    }
}

impl Stored for Corners {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.0.write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        Stored::read(bytes, allowance).map(Self)
    }
}
