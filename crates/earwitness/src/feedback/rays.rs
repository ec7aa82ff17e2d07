//! Outlines of the ground that a moving ray passes over.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::{Scalar, Vec3};

/// How far an outline may stray from the rays' ends, in metres.
const TOLERANCE: Scalar = Scalar::ratio(1, 200);
/// A gap between rays is halved this often at most, to find a corner or the edge of a shadow.
const MAX_HALVINGS: u32 = 5;

/// Its near end and its far end.
pub(super) type Ray = [Vec3; 2];

/// The rays for shares from 0 to 1, with more of them where the outline of some of their `ends` bends.
pub(super) fn sweep(
    gaps: u32,
    ends: Range<usize>,
    mut cast: impl FnMut(Scalar) -> Option<Ray>,
) -> Vec<Option<Ray>> {
    let mut rays = vec![cast(Scalar::ZERO)];
    for gap in 0..gaps as i32 {
        let shares = [gap, gap + 1].map(|it| Scalar::ratio(it, gaps));
        let last = cast(shares[1]);
        fill(&mut rays, shares, last, MAX_HALVINGS, &ends, &mut cast);
    }
    rays
}

/// Adds the rays after the last so far, up to and including `last`.
fn fill(
    rays: &mut Vec<Option<Ray>>,
    [from, to]: [Scalar; 2],
    last: Option<Ray>,
    halvings: u32,
    ends: &Range<usize>,
    cast: &mut impl FnMut(Scalar) -> Option<Ray>,
) {
    if halvings == 0 {
        return rays.push(last);
    }
    let share = from.lerp(to, Scalar::HALF);
    let middle = cast(share);
    let is_smooth = match [rays[rays.len() - 1], middle, last] {
        [None, None, None] => true,
        [Some(first), Some(middle), Some(last)] => {
            ends.clone().all(|end| is_even([first[end], middle[end], last[end]], TOLERANCE))
        }
        _ => false,
    };
    if is_smooth {
        return rays.push(last);
    }
    fill(rays, [from, share], middle, halvings - 1, ends, cast);
    fill(rays, [share, to], last, halvings - 1, ends, cast);
}

/// Whether three rays end on one flat wall. At the edge of a shadow the middle end is in line too,
/// but next to one of the others.
pub(super) fn is_even(ends @ [first, middle, last]: [Vec3; 3], tolerance: Scalar) -> bool {
    let [one, other] = [first, last].map(|end| end.distance(middle));
    is_straight(ends, tolerance) && one.max(other) <= one.min(other) * 3.into() + tolerance
}

pub(super) fn is_straight([first, middle, last]: [Vec3; 3], tolerance: Scalar) -> bool {
    middle.is_within(tolerance, middle.nearest_on(first, last))
}

/// The outline of rays that all start at `hub`.
pub(super) fn fan(hub: Vec3, rays: &[Option<Ray>]) -> Vec<Vec3> {
    let rim: Vec<_> = rays.iter().map(|ray| ray.map_or(hub, |[_, far]| far)).collect();
    [vec![hub], corners(&rim).into_iter().map(|index| rim[index]).collect()].concat()
}

/// Convex outlines, for rays whose near ends are in line or bulge outward.
pub(super) fn convex_pieces(rays: &[Option<Ray>]) -> Vec<Vec<Vec3>> {
    let mut pieces = Vec::new();
    for run in rays.split(Option::is_none).filter(|run| run.len() > 1) {
        let [near, far] =
            [0, 1].map(|end| run.iter().flatten().map(|ray| ray[end]).collect::<Vec<_>>());
        let corners = corners(&far);
        let is_dent = |three: &&[usize]| {
            let [before, at, after] = [0, 1, 2].map(|it| far[three[it]]);
            (at - at.nearest_on(before, after)).dot(at - near[three[1]]) < Scalar::ZERO
        };
        let mut first = 0;
        for last in corners.windows(3).filter(is_dent).map(|it| it[1]).chain([run.len() - 1]) {
            let outer = corners.iter().filter(|it| (first..=last).contains(*it)).map(|&it| far[it]);
            let inner = self::corners(&near[first..=last]).into_iter().map(|it| near[first + it]);
            pieces.push(outer.chain(inner.rev()).collect());
            first = last;
        }
    }
    pieces
}

/// An outline between each ray and the next, for rays whose ends follow no rule.
pub(super) fn slivers(rays: &[Option<Ray>]) -> Vec<Vec<Vec3>> {
    let between = |two: &[Option<Ray>]| {
        let ([near, far], [next_near, next_far]) = two[0].zip(two[1])?;
        Some(vec![near, far, next_far, next_near])
    };
    rays.windows(2).filter_map(between).collect()
}

/// The indices of the points that a line through them all needs.
fn corners(points: &[Vec3]) -> Vec<usize> {
    let mut kept = vec![0];
    for next in 2..points.len() {
        let last = kept[kept.len() - 1];
        let is_in_line =
            |it: usize| is_straight([points[last], points[it], points[next]], TOLERANCE);
        if !(last + 1..next).all(is_in_line) {
            kept.push(next - 1);
        }
    }
    kept.push(points.len() - 1);
    kept
}
