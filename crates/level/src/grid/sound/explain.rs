//! A sound's route in a form that a person can read.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::{MaterialId, Scalar, Vec3};

use crate::grid::Grid;
use crate::grid::cells::Plane;
use crate::grid::coordinates::MapPoint;
use crate::grid::line::{Corners, walk};

impl Grid {
    pub(crate) fn crossed(&self, route: &[Vec3]) -> Vec<(MaterialId, Scalar)> {
        let materials = &self.plan().materials;
        let rank =
            |index: u8| (self.layout.material(index).sound_loss.unwrap_or(Scalar::MAX), index);
        let mut ranks: Vec<_> = (0..=u8::MAX).take(materials.len()).map(rank).collect();
        ranks.sort_unstable();
        let legs: Vec<_> = route.windows(2).filter_map(|leg| self.leg(leg[0], leg[1])).collect();
        let mut crossed = Vec::new();
        let mut in_lossier = Scalar::ZERO;
        // A face or a corner counts as the cheaper of its cells. Measuring "this or anything
        // lossier" keeps that rule, and the differences are the materials' own shares.
        for &least in ranks.iter().rev().take_while(|(loss, _)| *loss > Scalar::ZERO) {
            let metres = legs.iter().map(|leg| self.metres_in(leg, |index| rank(index) >= least));
            let metres = metres.fold(Scalar::ZERO, |sum, metres| sum + metres);
            if least.0 < Scalar::MAX && !metres.is_within(in_lossier) {
                crossed.push((self.layout.material(least.1).id(), metres - in_lossier));
            }
            in_lossier = metres;
        }
        crossed
    }

    /// The ends of a leg that sound can follow on one floor.
    fn leg(&self, from: Vec3, to: Vec3) -> Option<[MapPoint; 2]> {
        let medium = self.medium(Plane::Sound);
        let from = medium.settle(from)?.place;
        let to = medium.settle(to)?.place;
        (from.floor == to.floor && medium.loss(&from, &to).is_some()).then_some([from, to])
    }

    fn metres_in(&self, [from, to]: &[MapPoint; 2], counts: impl Fn(u8) -> bool) -> Scalar {
        let layer = self.cells.layer(from.floor);
        let density =
            |square, _| Scalar::from(i32::from(layer.material(square).is_none_or(&counts)));
        let crossing = walk(from.spot, to.spot, Corners::Graze, density).unwrap_or_default();
        crossing.mean * self.placement().distance(from, to) + crossing.tolls * self.placement().cell
    }

    /// Drops the points of a route that a straight line can skip at no more loss.
    pub(super) fn straightened(&self, points: &[Vec3]) -> Vec<Vec3> {
        let loss = |from, to| {
            let [from, to] = self.leg(from, to)?;
            self.medium(Plane::Sound).loss(&from, &to)
        };
        let mut kept = vec![];
        for &point in points {
            while let [.., before, last] = kept[..]
                && let (Some(first), Some(second)) = (loss(before, last), loss(last, point))
                && loss(before, point).is_some_and(|direct| direct.is_within(first + second))
            {
                kept.pop();
            }
            kept.push(point);
        }
        kept
    }
}
