//! A flat outline with holes, made into a sheet or a solid.
//!
//! It is cut into strips at every corner and crossing, so holes may touch or overlap the outline
//! and each other. Neighbouring triangles share whole edges, so snapping opens no crack.

use alloc::vec::Vec;
use alloc::{format, vec};

use earwitness_core::internal::Check;
use earwitness_core::{InvalidSetting, Scalar, Vec3};

use super::MAX_CORNERS;
use super::faces::Faces;

/// Anything narrower is rounding, as between a hole and the edge that it lies along.
const SLIVER: Scalar = Scalar::ratio(1, 4_096);
/// These bound the work on edges that cross many times.
const MOST_CUTS: usize = 2 * MAX_CORNERS;
const MOST_TRAPEZOIDS: usize = 16 * MOST_CUTS;

/// Along the figure, then across it. Neither is more than 2^20 from zero.
pub(super) type Point = [Scalar; 2];

/// The corners of a rectangle, from two opposite ones.
pub(super) fn rectangle([u1, v1]: Point, [u2, v2]: Point) -> Vec<Point> {
    vec![[u1, v1], [u2, v1], [u2, v2], [u1, v2]]
}

pub(super) struct Figure {
    cuts: Vec<Scalar>,
    /// What is filled between each cut and the next, in order across.
    strips: Vec<Vec<Trapezoid>>,
}

/// Where its two sides meet the cut before it and the cut after it.
#[derive(Clone, Copy)]
struct Trapezoid {
    low: [Scalar; 2],
    high: [Scalar; 2],
}

struct Edge {
    start: Point,
    end: Point,
    /// 0 for the outline, and then each hole.
    ring: usize,
}

impl Edge {
    fn across_at(&self, along: Scalar) -> Scalar {
        let ([u1, v1], [u2, v2]) = (self.start, self.end);
        v1 + scaled(v2 - v1, along - u1, u2 - u1)
    }

    /// How far along it crosses another.
    fn crossing(&self, other: &Self) -> Option<Scalar> {
        let first = self.start[0].max(other.start[0]);
        let last = self.end[0].min(other.end[0]);
        if first >= last {
            return None;
        }
        let [before, after] = [first, last].map(|it| self.across_at(it) - other.across_at(it));
        let is_crossed = before.min(after) < -SLIVER && before.max(after) > SLIVER;
        is_crossed.then(|| first + scaled(last - first, before, before - after))
    }
}

/// `value` times a fraction, and exactly `value` when that is 1.
pub(super) fn scaled(value: Scalar, numerator: Scalar, denominator: Scalar) -> Scalar {
    let [value, numerator, denominator] =
        [value, numerator, denominator].map(|it| i128::from(it.to_bits()));
    Scalar::from_bits((value * numerator / denominator) as i64)
}

impl Figure {
    /// The first ring is the outline, and the rest are holes. Every corner makes a cut.
    pub(super) fn new(rings: &[Vec<Point>]) -> Result<Self, InvalidSetting> {
        let refuse = |problem: &str| Err(Check::default().fault("points", problem));
        let corners = rings.iter().map(Vec::len).sum::<usize>();
        if corners > MAX_CORNERS {
            return refuse(&format!("make {corners} corners in all; the limit is {MAX_CORNERS}"));
        }
        let intricate = "make a shape that is too intricate; split it into several";
        let edges = edges(rings);
        let mut cuts: Vec<_> = rings.iter().flatten().map(|corner| corner[0]).collect();
        for (index, edge) in edges.iter().enumerate() {
            cuts.extend(edges[..index].iter().filter_map(|other| edge.crossing(other)));
            if cuts.len() > MOST_CUTS {
                return refuse(intricate);
            }
        }
        cuts.sort_unstable();
        cuts.dedup();
        let mut strips = Vec::new();
        let mut count = 0;
        for pair in cuts.windows(2) {
            let strip = strip(&edges, rings.len(), [pair[0], pair[1]]);
            count += strip.len();
            if count > MOST_TRAPEZOIDS {
                return refuse(intricate);
            }
            strips.push(strip);
        }
        Ok(Self { cuts, strips })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.strips.iter().all(Vec::is_empty)
    }

    /// The solid between two placings of the figure, or one sheet if they are the same.
    pub(super) fn extruded(&self, place: impl Fn(Point) -> [Vec3; 2]) -> Faces {
        let mut faces = Faces::default();
        for corners in self.triangles() {
            let [a, b, c] = corners.map(&place);
            faces.triangle([a[0], b[0], c[0]]);
            if [a, b, c].iter().any(|corner| corner[0] != corner[1]) {
                faces.triangle([c[1], b[1], a[1]]);
            }
        }
        for ends in self.rim() {
            let [a, b] = ends.map(&place);
            faces.quad([b[0], a[0], a[1], b[1]]);
        }
        faces
    }

    /// The spans that the strip before a cut, and the strip after it, fill on that cut.
    fn spans_on(&self, cut: usize) -> [Vec<[Scalar; 2]>; 2] {
        [(cut.checked_sub(1), 1), (Some(cut), 0)].map(|(strip, end)| {
            let trapezoids = strip.and_then(|strip| self.strips.get(strip)).into_iter().flatten();
            trapezoids.map(|it| [it.low[end], it.high[end]]).collect()
        })
    }

    /// Every corner on a cut, in order across.
    fn corners_on(&self, cut: usize) -> Vec<Scalar> {
        let mut corners = self.spans_on(cut).concat().concat();
        corners.sort_unstable();
        corners.dedup();
        corners
    }

    fn triangles(&self) -> Vec<[Point; 3]> {
        let mut triangles = Vec::new();
        for (index, strip) in self.strips.iter().enumerate() {
            let corners = [index, index + 1].map(|cut| self.corners_on(cut));
            for Trapezoid { low, high } in strip {
                let [near, far] = [0, 1].map(|end| {
                    let first = corners[end].partition_point(|&it| it < low[end]);
                    let within = corners[end][first..].iter().take_while(|&&it| it <= high[end]);
                    within.map(|&across| [self.cuts[index + end], across]).collect::<Vec<_>>()
                });
                let apex = [self.cuts[index + 1], high[1]];
                triangles.extend(far.windows(2).map(|two| [near[0], two[0], two[1]]));
                triangles.extend(near.windows(2).map(|two| [two[0], apex, two[1]]));
            }
        }
        triangles
    }

    /// The edges that have the figure on one side only, all going round it the same way.
    fn rim(&self) -> Vec<[Point; 2]> {
        let mut rim = Vec::new();
        for (strip, cuts) in self.strips.iter().zip(self.cuts.windows(2)) {
            for Trapezoid { low, high } in strip {
                rim.push([[cuts[0], low[0]], [cuts[1], low[1]]]);
                rim.push([[cuts[1], high[1]], [cuts[0], high[0]]]);
            }
        }
        for (index, &along) in self.cuts.iter().enumerate() {
            let spans = self.spans_on(index);
            for two in self.corners_on(index).windows(2) {
                let is_filled = spans.each_ref().map(|spans| {
                    let next = spans.partition_point(|span| span[1] < two[1]);
                    spans.get(next).is_some_and(|span| span[0] <= two[0])
                });
                match is_filled {
                    [true, false] => rim.push([[along, two[0]], [along, two[1]]]),
                    [false, true] => rim.push([[along, two[1]], [along, two[0]]]),
                    _ => {}
                }
            }
        }
        rim
    }
}

/// Each from its lesser end. Those that run straight across lie on cuts, and bound no strip.
fn edges(rings: &[Vec<Point>]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (ring, corners) in rings.iter().enumerate() {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let slanted = sides.filter(|(a, b)| a[0] != b[0]);
        edges.extend(slanted.map(|(&a, &b)| Edge { start: a.min(b), end: a.max(b), ring }));
    }
    edges
}

/// What is inside the outline and in no hole, between two cuts.
fn strip(edges: &[Edge], rings: usize, cuts: [Scalar; 2]) -> Vec<Trapezoid> {
    let spanning = edges.iter().filter(|edge| edge.start[0] <= cuts[0] && cuts[1] <= edge.end[0]);
    let mut sides: Vec<_> =
        spanning.map(|edge| (cuts.map(|cut| edge.across_at(cut)), edge.ring)).collect();
    sides.sort_unstable_by_key(|&(ends, ring)| (ends[0] + ends[1], ends[0], ring));
    let mut is_inside = vec![false; rings];
    let mut holes = 0;
    let mut trapezoids = Vec::new();
    for two in sides.windows(2) {
        let (low, ring) = two[0];
        is_inside[ring] = !is_inside[ring];
        if ring > 0 {
            holes += if is_inside[ring] { 1 } else { -1 };
        }
        let high = [0, 1].map(|end| two[1].0[end].max(low[end]));
        let is_wide = (0..2).any(|end| high[end] - low[end] > SLIVER);
        if is_inside[0] && holes == 0 && is_wide {
            trapezoids.push(Trapezoid { low, high });
        }
    }
    trapezoids
}
