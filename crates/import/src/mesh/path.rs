//! Line segments into one path. Exporters write a curve's segments singly, and in any order.

use std::collections::BTreeMap;

use earwitness_core::Vec3;

pub(super) struct Path {
    pub(super) points: Vec<Vec3>,
    pub(super) closed: bool,
}

/// The path that takes every segment once, if there is one. At a fork it takes the earlier segment.
pub(super) fn join(segments: &[[Vec3; 2]]) -> Option<Path> {
    let key = |point: Vec3| [point.x, point.y, point.z];
    let mut meeting: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, segment) in segments.iter().enumerate().rev() {
        for end in segment {
            meeting.entry(key(*end)).or_default().push(index);
        }
    }
    let loose_end = segments.as_flattened().iter().find(|end| meeting[&key(**end)].len() % 2 == 1);
    let mut here = *loose_end.or(segments.as_flattened().first())?;
    let mut points = vec![here];
    let mut is_taken = vec![false; segments.len()];
    while let Some(index) = meeting.get_mut(&key(here)).and_then(Vec::pop) {
        if !std::mem::replace(&mut is_taken[index], true) {
            let [from, to] = segments[index];
            here = if from == here { to } else { from };
            points.push(here);
        }
    }
    points.dedup();
    let closed = points.len() > 1 && loose_end.is_none();
    points.truncate(points.len() - usize::from(closed));
    is_taken.iter().all(|is_taken| *is_taken).then_some(Path { points, closed })
}
