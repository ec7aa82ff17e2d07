//! A sound's route in a form that a person can read.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use earwitness_core::{Scalar, Vec3};

use super::end::End;
use super::hinders;
use super::propagation::{Propagation, Way};
use crate::mesh::Mesh;
use crate::mesh::depth::depths;
use crate::mesh::face::{Ray, THIN};
use crate::mesh::point::Point;
use crate::mesh::soup::NO_FACE;

impl Propagation {
    pub(crate) fn route(
        &mut self,
        mesh: &Mesh,
        sound: (Vec3, Scalar),
        listener: Vec3,
    ) -> Vec<Vec3> {
        let Some((_, way, [source, end])) = self.hear(mesh, sound, listener) else {
            return Vec::new();
        };
        let Way::Round(last) = way else { return vec![sound.0, listener] };
        let nodes = self.solver.field.way_back(last).map(|node| mesh.bake().sound().point(node));
        let is_clear = |one: Point, other: Point| {
            !mesh.scene().is_blocked(&Ray::between(one, other, THIN), hinders)
        };
        // A point is dropped where a clear line skips it.
        let mut kept = vec![end.point];
        for point in nodes.chain([source.point]) {
            while let [.., before, _] = kept[..]
                && is_clear(before, point)
            {
                kept.pop();
            }
            kept.push(point);
        }
        let corners = kept[1..kept.len() - 1].iter().rev().map(|&at| mesh.soup().frame.world(at));
        [sound.0].into_iter().chain(corners).chain([listener]).collect()
    }
}

impl Mesh {
    /// The index of each lossy material on a route, with the metres of it, lossiest first.
    pub(crate) fn crossed(&self, route: &[Vec3]) -> Vec<(u8, Scalar)> {
        let end = |(at, &point): (usize, &Vec3)| match at == 0 || at + 1 == route.len() {
            true => self.sound_end(point),
            false => self.place(point).map(End::in_air),
        };
        let ends: Vec<_> = route.iter().enumerate().filter_map(end).collect();
        let mut crossings = Vec::new();
        let mut metres = BTreeMap::<_, Scalar>::new();
        for leg in ends.windows(2) {
            let ray = Ray::between(leg[0].point, leg[1].point, THIN);
            let rate = |surface: &_| End::rate_between([leg[0], leg[1]], surface);
            if self.scene().list_crossings(&ray, &mut { NO_FACE }, rate, &mut crossings) {
                for (crossing, depth) in depths(&mut crossings) {
                    *metres.entry((Reverse(crossing.rate), crossing.material)).or_default() +=
                        depth;
                }
            }
        }
        metres.into_iter().map(|((_, material), depth)| (material, depth)).collect()
    }
}
