//! The places at which a route can turn or wait.

mod flat;
mod mesh;

use earwitness::{Level, Scalar, Vec3};
use earwitness_scenario::Scenario;

use self::flat::FlatLattice;
use self::mesh::MeshLattice;
use super::walk::Course;
use crate::written::plan_of;

/// The gaps that are tried on the open plain, in hundredths of a metre.
const PLAIN_GAPS: [u32; 11] = [10_000, 5_000, 2_000, 1_000, 500, 200, 100, 50, 25, 10, 5];
/// The default spacing, in metres.
const STANDARD: f64 = 1.0;
const SLACK: f64 = 1e-6;

/// One of the resolutions at which routes are looked for.
#[derive(Clone, Copy)]
pub(super) struct Resolution {
    /// Metres between places.
    pub(super) gap: f64,
    /// The coarsest gap that meets the default spacing.
    standard_gap: f64,
}

impl Resolution {
    /// Coarsest first, down to the first that meets a spacing. The list for a finer spacing begins
    /// with the list for a coarser one, which is why it can never give a later route.
    pub(super) fn down_to(level: &Level, spacing: Scalar) -> Vec<Self> {
        let first_to_meet =
            |spacing: f64| gaps(level).find(|gap| *gap <= spacing + SLACK).unwrap_or(spacing);
        let standard_gap = first_to_meet(STANDARD);
        let finest = first_to_meet(spacing.to_f64());
        let coarser = gaps(level).take_while(|&gap| gap > finest);
        coarser.chain([finest]).map(|gap| Self { gap, standard_gap }).collect()
    }

    /// Whether it is the one that the default spacing ends at.
    pub(super) fn is_standard(self) -> bool {
        self.gap == self.standard_gap
    }

    /// Whether it is finer than that.
    pub(super) fn is_fine(self) -> bool {
        self.gap < self.standard_gap
    }

    /// How many gaps a long step covers. A step takes whole ticks, so short ones alone would be slow.
    fn stride(self) -> f64 {
        (self.standard_gap / self.gap).round().max(1.0)
    }

    pub(super) fn metres(self) -> Scalar {
        Scalar::from_f64(self.gap).unwrap_or_default()
    }
}

/// An odd number of parts keeps each cell's centre, where links end. They grow by about a half each
/// time, so that all the coarser ones together cost about as much as the last.
fn gaps(level: &Level) -> impl Iterator<Item = f64> {
    let cell = if level.is_mesh() { STANDARD } else { level.plan().cell.to_f64() };
    let next = |&parts: &u32| Some((parts + 2).max((parts.checked_mul(7)? / 5) | 1));
    let parts = std::iter::successors(level.has_map().then_some(1), next);
    let plain = PLAIN_GAPS.into_iter().filter(|_| !level.has_map());
    parts.map(move |parts| cell / f64::from(parts)).chain(plain.map(|it| f64::from(it) / 100.0))
}

pub(super) trait Lattice {
    /// The places that a step from a point could go to, if nothing is in the way.
    fn around(&mut self, point: Vec3) -> Vec<Vec3>;

    /// The place that is nearest to a point, unless that is an end of the route.
    fn nearest(&mut self, point: Vec3) -> Option<Vec3>;

    /// The places that one of the default spacing stands for.
    fn parts_of(&mut self, point: Vec3) -> Vec<Vec3>;

    /// About how many long steps a leg is. A link is one.
    fn long_steps(&self, leg: [Vec3; 2]) -> u32;

    /// Whether a link can be taken from a point.
    fn is_at_link(&self, point: Vec3) -> bool;

    /// How a step that is open in `level` is taken.
    fn course(&self, level: &Level, from: Vec3, to: Vec3) -> Course;

    /// The places nearest to a way that was found on this lattice or a coarser one, about a long step
    /// apart. Its ends stay where they are.
    fn along(&mut self, corners: &[Vec3]) -> Vec<Vec3> {
        let mut places = vec![corners[0]];
        for leg in corners.windows(2) {
            let parts = self.long_steps([leg[0], leg[1]]);
            let inner = (1..parts).map(|it| leg[0].lerp(leg[1], Scalar::ratio(it as i32, parts)));
            places.extend(inner.chain([leg[1]]).map(|at| self.nearest(at).unwrap_or(at)));
        }
        places.dedup();
        places
    }
}

/// The lattice for a route between two points.
pub(super) fn lattice(
    scenario: &Scenario,
    resolution: Resolution,
    ends: [Vec3; 2],
) -> Box<dyn Lattice> {
    match scenario.level().is_mesh() {
        true => Box::new(MeshLattice::new(scenario.level(), resolution, ends)),
        false => Box::new(FlatLattice::new(scenario, resolution, ends)),
    }
}

/// How many steps of a length, along each axis, a leg comes to.
fn steps_between([from, to]: [Vec3; 2], length: f64) -> u32 {
    let [x, z] = plan_of(to - from).map(f64::abs);
    (x.max(z) / length).round().max(1.0) as u32
}
