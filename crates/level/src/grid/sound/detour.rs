//! Reads one listener's route out of a solved field.

use alloc::vec::Vec;

use earwitness_core::Vec3;

use super::direction;
use super::lattice::{Field, Lattice, UNREACHED};
use super::relax::CLOSED;
use crate::grid::line::End;
use crate::grid::weights::{AXIS, Node};

/// How far past a listener a field must be solved for its direction to be known.
pub(super) const MARGIN: u32 = AXIS;

/// The best way over the lattice to a listener.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detour {
    /// In the lattice's units.
    pub length: u32,
    /// The corner of the listener's cell that it comes by.
    last: Node,
    /// The distance to each corner of that cell, where every solver and reach would agree on it.
    corners: [Option<i32>; 4],
}

impl Detour {
    /// The best that is no longer than `most`.
    #[inline(always)]
    pub(super) fn find(
        lattice: Lattice,
        field: &impl Field,
        listener: &End,
        most: u32,
    ) -> Option<Self> {
        let [distances, half_tolls] = field.corners(lattice, listener);
        let ties = lattice.ties(listener, half_tolls);
        let ranked = |index: usize| {
            (u64::from(distances[index]) + u64::from(ties[index])) << 2 | index as u64
        };
        let best = ranked(0).min(ranked(1)).min(ranked(2).min(ranked(3)));
        let length = u32::try_from(best >> 2).ok().filter(|&length| length <= most)?;
        let corner = listener.square.offset(best as i32 & 1, best as i32 >> 1 & 1);
        let corners = core::array::from_fn(|index| {
            let is_known =
                (distances[index] <= length + MARGIN) & (half_tolls[index] < CLOSED as u32 / 2);
            is_known.then_some(distances[index] as i32)
        });
        Some(Self { length, last: Node { floor: listener.place.floor, corner }, corners })
    }

    /// The unit vector from the listener back along the route, or zero if the field does not say.
    ///
    /// It is the field's slope over the listener's cell, which is much truer than the last step.
    #[inline(always)]
    pub(super) fn bearing(self, lattice: Lattice, field: &impl Field, listener: &End) -> Vec3 {
        if let ([Some(a), Some(b), Some(c), Some(d)], false) =
            (self.corners, lattice.0.layout.weights.has_shortcuts())
        {
            let slope = Vec3::ground(a - b + (c - d), a - c + (b - d));
            if slope != Vec3::ZERO {
                return direction(slope, slope.length());
            }
        }
        self.close_bearing(lattice, field, listener)
    }

    /// [`bearing`](Self::bearing) beside a wall, or where the sound may have changed floor.
    #[inline(never)]
    fn close_bearing(self, lattice: Lattice, field: &impl Field, listener: &End) -> Vec3 {
        let placement = lattice.0.placement();
        let towards = |node: Node| {
            let offset = placement.point(node.floor, node.corner.corner())
                - placement.point(self.last.floor, listener.place.spot);
            direction(offset, offset.length())
        };
        if lattice.0.layout.weights.has_shortcuts()
            && let Some(before) = previous(lattice, field, self.last)
            && before.floor != self.last.floor
        {
            return towards(before);
        }
        let [a, b, c, d] = self.corners;
        // Where one side of the cell is closed off, the sound comes in by the other.
        let rest = |fall: i32, is_from_low_side: bool| {
            let size = ((2 * AXIS as i32).pow(2) - fall.saturating_pow(2)).max(0).isqrt();
            if is_from_low_side { -size } else { size }
        };
        let slope = match (fall([a, b], [c, d]), fall([a, c], [b, d])) {
            (Some(x), Some(z)) => Vec3::ground(x, z),
            (Some(x), None) => Vec3::ground(x, rest(x, a.is_some())),
            (None, Some(z)) => Vec3::ground(rest(z, a.is_some()), z),
            (None, None) => Vec3::ZERO,
        };
        if slope == Vec3::ZERO { towards(self.last) } else { direction(slope, slope.length()) }
    }

    /// The nodes on the way, from the source's end.
    pub(super) fn points(self, lattice: Lattice, field: &impl Field) -> Vec<Vec3> {
        let nodes = core::iter::successors(Some(self.last), |&node| previous(lattice, field, node));
        let placement = lattice.0.placement();
        let mut points: Vec<_> =
            nodes.map(|node| placement.point(node.floor, node.corner.corner())).collect();
        points.reverse();
        points
    }
}

/// Twice the mean fall along two sides of a cell, over those whose corners are both known.
fn fall(one: [Option<i32>; 2], other: [Option<i32>; 2]) -> Option<i32> {
    let [one, other] = [one, other].map(|[from, to]| Some(from?.wrapping_sub(to?)));
    Some(one.or(other)?.saturating_add(other.or(one)?))
}

/// The node before this one on its best route. `None` where that starts.
fn previous(lattice: Lattice, field: &impl Field, node: Node) -> Option<Node> {
    let distance = field.distance(node);
    let toll = lattice.toll(node);
    let mut found = None;
    lattice.edges(node, |edge| {
        let before = field.distance(edge.to);
        if found.is_none()
            && before != UNREACHED
            && before + edge.length <= distance
            && lattice.weight(node, toll, &edge) == Some(distance - before)
        {
            found = Some(edge.to);
        }
    });
    found
}
