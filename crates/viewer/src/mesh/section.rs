//! A level cut through a mesh, joined up into the outlines of solids.
//!
//! A mesh need not be closed or wound one way, so this finds what it can. The rest stays as lines.

use std::collections::HashMap;

use earwitness::{Scalar, Vec3};

use super::triangles::Triangle;

/// Where one steep triangle is cut.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    /// Its place in the plan's parts.
    pub part: usize,
    /// By the triangle's winding, the solid is to the side that `across` turns to.
    pub ends: [Vec3; 2],
}

/// Cuts that join end to end, and come back to their start.
pub(super) struct Ring {
    /// Their places in the list of cuts.
    pub(super) cuts: Vec<usize>,
    pub(super) corners: Vec<Vec3>,
    area: Scalar,
    length: Scalar,
    /// Whether most of its faces are wound to look outward.
    looks_out: bool,
}

/// A ring, less the rings that are holes in it.
pub(super) struct Outline<'a> {
    pub(super) outer: &'a Ring,
    pub(super) holes: Vec<&'a Ring>,
}

pub(super) fn cut(triangles: &[Triangle], y: Scalar) -> Vec<Cut> {
    let cut = |triangle: &Triangle| {
        let [from, to] = triangle.cut(y)?;
        let is_forward = (to - from).across().dot(triangle.normal) < Scalar::ZERO;
        Some(Cut { part: triangle.part, ends: if is_forward { [from, to] } else { [to, from] } })
    };
    triangles.iter().filter(|triangle| !triangle.is_level()).filter_map(cut).collect()
}

pub(super) fn rings(cuts: &[Cut]) -> Vec<Ring> {
    let mut meeting = HashMap::<(usize, Vec3), Vec<usize>>::new();
    for (index, cut) in cuts.iter().enumerate() {
        cut.ends.iter().for_each(|&end| meeting.entry((cut.part, end)).or_default().push(index));
    }
    let other_end = |index: usize, end| cuts[index].ends[usize::from(cuts[index].ends[0] == end)];
    let mut is_used = vec![false; cuts.len()];
    let mut rings = Vec::new();
    for (first, cut) in cuts.iter().enumerate() {
        let mut chain = Vec::new();
        let mut corners = vec![cut.ends[0]];
        let mut next = Some(first).filter(|_| !is_used[first]);
        while let Some(index) = next {
            let from = corners[corners.len() - 1];
            let to = other_end(index, from);
            is_used[index] = true;
            chain.push(index);
            if to == corners[0] {
                rings.push(Ring::new(cuts, chain, corners));
                break;
            }
            corners.push(to);
            // Where solids touch, a solid's own triangles are the nearest in the file.
            let onward = meeting[&(cut.part, to)].iter().copied();
            let onward = onward.filter(|&it| !is_used[it] && other_end(it, to) != from);
            next = onward.min_by_key(|it| it.abs_diff(index));
        }
    }
    rings
}

impl Ring {
    fn new(all: &[Cut], cuts: Vec<usize>, corners: Vec<Vec3>) -> Self {
        let mut area = Scalar::ZERO;
        let mut length = Scalar::ZERO;
        let mut forward = Scalar::ZERO;
        for (&index, &corner) in cuts.iter().zip(&corners) {
            let [from, to] = all[index].ends;
            let way = if from == corner { Scalar::ONE } else { -Scalar::ONE };
            area += (from - corners[0]).across().dot(to - from) * way * Scalar::HALF;
            length += from.distance(to);
            forward += from.distance(to) * way;
        }
        let looks_out = (area > Scalar::ZERO) == (forward > Scalar::ZERO);
        Self { cuts, corners, area: area.abs(), length, looks_out }
    }
}

/// Whether a point is within some corners, on the ground plan.
pub(super) fn is_within(corners: &[Vec3], point: Vec3) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let is_crossed = |&(a, b): &(&Vec3, &Vec3)| {
        (a.z > point.z) != (b.z > point.z) && point.x < a.x.lerp(b.x, (point.z - a.z) / (b.z - a.z))
    };
    sides.filter(is_crossed).count() % 2 == 1
}

impl<'a> Outline<'a> {
    /// A hole looks inward, or else takes up most of the ring, as a room does of its walls.
    pub(super) fn of(outer: &'a Ring, rings: &'a [Ring], cuts: &[Cut]) -> Self {
        let part = |ring: &Ring| cuts[ring.cuts[0]].part;
        let is_hole = |ring: &&Ring| {
            part(ring) == part(outer)
                && ring.area < outer.area
                && (ring.looks_out != outer.looks_out || ring.area + ring.area > outer.area)
                && ring.corners.iter().all(|&corner| is_within(&outer.corners, corner))
        };
        Self { outer, holes: rings.iter().filter(is_hole).collect() }
    }

    /// The thickness of a long wall with its area and its faces, in metres.
    pub(super) fn thickness(&self) -> Scalar {
        let area = self.holes.iter().fold(self.outer.area, |area, hole| area - hole.area);
        let length = self.holes.iter().fold(self.outer.length, |sum, hole| sum + hole.length);
        (area + area) / length
    }

    pub(super) fn looks_out(&self) -> bool {
        self.outer.looks_out
    }
}
