//! How many metres of each material a line crosses.
//!
//! Triangles have no inside. So each face counts as a metre of its material, centred on it, and
//! faces that are nearer than that share their metres. A sheet is then 1 m deep, a wall 0.2 m thick
//! is 1.2 m, and a doubled face is no deeper than one.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use earwitness_core::Scalar;

use super::face::{Hit, Ray};
use super::point::{METRE, metres};
use super::soup::{FaceIndex, Scene};
use super::surface::Surface;

/// One face that wears a line down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Crossing {
    /// An index into the plan's materials.
    pub material: u8,
    /// How far along the line it is.
    pub at: i32,
    /// What it takes for each metre.
    pub rate: Scalar,
}

impl Crossing {
    pub(crate) fn new(ray: &Ray, surface: &Surface, hit: Hit, rate: Scalar) -> Self {
        let at = hit.fraction() * Scalar::from(ray.from.distance(ray.to) as i32);
        Self { material: surface.material, at: at.floor(), rate }
    }
}

/// A crossing of each material, with the metres of it. It sorts the crossings.
pub(crate) fn depths(crossings: &mut [Crossing]) -> impl Iterator<Item = (Crossing, Scalar)> {
    crossings.sort_unstable();
    crossings.chunk_by(|a, b| a.material == b.material).map(|faces| {
        let gaps = faces.windows(2).map(|two| i64::from((two[1].at - two[0].at).min(METRE)));
        (faces[0], metres(i64::from(METRE) + gaps.sum::<i64>()))
    })
}

/// What a line loses to all its crossings.
pub(crate) fn total_loss(crossings: &mut [Crossing]) -> Scalar {
    depths(crossings).fold(Scalar::ZERO, |sum, (crossing, depth)| sum + crossing.rate * depth)
}

impl Scene<'_> {
    /// Lists the faces that wear a ray down, given each surface's rate. False if one stops it,
    /// which is then the `blocker`.
    #[inline]
    pub(crate) fn list_crossings(
        self,
        ray: &Ray,
        blocker: &mut FaceIndex,
        rate: impl Fn(&Surface) -> Option<Scalar>,
        crossings: &mut Vec<Crossing>,
    ) -> bool {
        crossings.clear();
        let visit = &mut |_, surface, hit| match rate(surface) {
            None => ControlFlow::Break(()),
            Some(rate) => {
                if rate > Scalar::ZERO {
                    crossings.push(Crossing::new(ray, surface, hit, rate));
                }
                ControlFlow::Continue(())
            }
        };
        self.cast_at(ray, blocker, visit).is_continue()
    }

    /// What a ray loses, or `None` if it is stopped. `crossings` is scratch space.
    #[inline]
    pub(crate) fn loss(
        self,
        ray: &Ray,
        blocker: &mut FaceIndex,
        rate: impl Fn(&Surface) -> Option<Scalar>,
        crossings: &mut Vec<Crossing>,
    ) -> Option<Scalar> {
        let is_through = self.list_crossings(ray, blocker, rate, crossings);
        is_through.then(|| if crossings.is_empty() { Scalar::ZERO } else { total_loss(crossings) })
    }
}
