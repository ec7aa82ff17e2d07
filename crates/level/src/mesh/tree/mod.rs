//! A hierarchy of boxes over the faces, which tests eight at a time in 16 bits.
//!
//! Its boxes are generous, and the faces' own tests are exact. So no answer depends on its shape.

mod build;

use core::ops::{ControlFlow, Range};

use alloc::vec::Vec;

use wide::i16x8 as Lanes;

use super::face::{Ray, THICK};
use super::point::{Bounds, Point};

/// The children of a node.
const WIDTH: usize = 8;
/// The most levels of nodes.
const MAX_DEPTH: usize = 24;
/// The greatest coarse coordinate. One more than the span between any two fits in 15 bits.
const COARSE_MAX: i32 = i16::MAX as i32 - 1;
/// Coarse units round each box: one for each of a ray's ends, and one for the box's own rounding.
const COARSE_MARGIN: i32 = 3;

/// A child of a node: another node, or a few faces.
#[derive(Clone, Copy, Debug, Default)]
struct Child(u32);

impl Child {
    /// The most faces in a leaf.
    const LEAF_FACES: usize = 2;

    fn node(index: usize) -> Self {
        Self((index as u32) << 2)
    }

    fn leaf(faces: Range<usize>) -> Self {
        Self((faces.start as u32) << 2 | faces.len() as u32)
    }

    #[inline]
    fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// 0 for a node.
    #[inline]
    fn face_count(self) -> usize {
        (self.0 & 3) as usize
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Node {
    /// For each axis, the children's low sides and then their high ones. A missing child's are crossed.
    sides: [[Lanes; 2]; 3],
    children: [Child; WIDTH],
}

const _: () = assert!(size_of::<Node>() == 128);

/// Coarse coordinates, which cover the faces and a margin round them in 15 bits.
#[derive(Clone, Copy, Debug)]
struct Coarse {
    covered: Bounds,
    shift: u32,
}

impl Coarse {
    fn over(faces: Bounds) -> Self {
        let span = faces.size().parts().into_iter().max().unwrap_or(0) + 2 * THICK;
        let fits = |&shift: &u32| (span >> shift) + 16 * COARSE_MARGIN < COARSE_MAX;
        let shift = (0..).find(fits).expect("some shift is enough");
        Self { covered: Bounds::of([faces.centre()]).grown((COARSE_MAX / 2) << shift), shift }
    }

    /// Of the nearest point that is covered.
    #[inline]
    fn of(&self, point: Point) -> [i32; 3] {
        (self.covered.nearest(point) - self.covered.low).parts().map(|part| part >> self.shift)
    }

    /// The ends of the part of a ray that is covered.
    #[inline]
    fn clip(&self, ray: &Ray) -> [Point; 2] {
        if self.covered.holds(ray.from) && self.covered.holds(ray.to) {
            return [ray.from, ray.to];
        }
        [self.entry(ray.from, ray.to), self.entry(ray.to, ray.from)]
    }

    /// Where a line enters what is covered. If it never does, it meets no face, and any point will do.
    #[cold]
    fn entry(&self, from: Point, to: Point) -> Point {
        let gaps = (self.covered.nearest(from) - from).wide().0.map(i64::abs);
        let spans = (to - from).wide().0.map(|span| span.abs().max(1));
        let shares = gaps.into_iter().zip(spans);
        let (part, whole) =
            shares.max_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))).expect("three axes");
        from.part_way(to, part.min(whole), whole)
    }
}

/// A ray along one axis.
#[derive(Clone, Copy)]
struct Slab {
    /// Which of a box's two sides it comes to first.
    near: usize,
    /// All ones if it runs backwards. A coordinate's complement then grows along it.
    flip: Lanes,
    start: Lanes,
    span: Lanes,
    /// A power of two that brings `span` to 15 bits.
    scale: Lanes,
    /// 2^28 over that, so that the whole ray is 4,096 long.
    inverse: Lanes,
}

impl Slab {
    #[inline(always)]
    fn new(from: i32, to: i32) -> Self {
        let flip = -i16::from(to < from);
        let span = from.abs_diff(to) + 1;
        let shift = span.leading_zeros() - 17;
        Self {
            near: usize::from(to < from),
            flip: Lanes::splat(flip),
            start: Lanes::splat(from as i16 ^ flip),
            span: Lanes::splat(span as i16),
            scale: Lanes::splat(1 << shift),
            inverse: Lanes::splat(((1 << 28) / (span << shift)) as i16),
        }
    }

    /// When the ray enters and leaves each box, and whether it stops short of it or starts beyond.
    #[inline(always)]
    fn cross(&self, sides: &[Lanes; 2]) -> [Lanes; 3] {
        let near = ((sides[self.near & 1] ^ self.flip) - self.start).max(Lanes::splat(0));
        let far = ((sides[!self.near & 1] ^ self.flip) - self.start).min(self.span);
        let time = |offset: Lanes| (offset * self.scale).mul_keep_high(self.inverse);
        [time(near), time(far), near.simd_gt(far)]
    }
}

/// The hierarchy. Its leaves are runs of the faces, in the order that [`Tree::new`] left them.
#[derive(Debug)]
pub(crate) struct Tree {
    /// The root first.
    nodes: Vec<Node>,
    coarse: Coarse,
}

impl Tree {
    /// Calls `visit` with each face that a ray might meet, until it breaks.
    #[inline]
    pub(crate) fn along(
        &self,
        ray: &Ray,
        visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Spelt out, since `map` is not always inlined here.
        let [from, to] = self.coarse.clip(ray);
        let [from, to] = [self.coarse.of(from), self.coarse.of(to)];
        let slabs =
            [Slab::new(from[0], to[0]), Slab::new(from[1], to[1]), Slab::new(from[2], to[2])];
        let missed = |node: &Node| {
            let x = slabs[0].cross(&node.sides[0]);
            let y = slabs[1].cross(&node.sides[1]);
            let z = slabs[2].cross(&node.sides[2]);
            let enters = x[0].max(y[0]).max(z[0]);
            let leaves = x[1].min(y[1]).min(z[1]);
            // Each time is rounded down by less than two.
            enters.simd_gt(leaves + Lanes::splat(2)) | x[2] | y[2] | z[2]
        };
        self.descend(missed, visit)
    }

    /// The same for each face that might be in a box. For an upright ray, this is the quicker.
    #[inline]
    pub(crate) fn within(
        &self,
        bounds: Bounds,
        visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // The boxes' margins are for slanting rays. Without them, a line up from a floor misses its box.
        let inset = |corner, sign: i32| {
            let coarse = self.coarse.of(corner + Point::splat(sign * THICK));
            coarse.map(|part| (part + sign * COARSE_MARGIN).min(COARSE_MAX))
        };
        let [low, high] = [inset(bounds.low, 1), inset(bounds.high, -1)];
        let missed = |node: &Node| {
            let beside = |axis: usize| {
                node.sides[axis][0].simd_gt(Lanes::splat(high[axis] as i16))
                    | Lanes::splat(low[axis] as i16).simd_gt(node.sides[axis][1])
            };
            beside(0) | beside(1) | beside(2)
        };
        self.descend(missed, visit)
    }

    /// Calls `visit` with the faces of every leaf that is not `missed`, or under a child that is.
    #[inline(always)]
    fn descend(
        &self,
        missed: impl Fn(&Node) -> Lanes,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // For each level above, its node's index over a bit for each child that is still to come.
        let mut above = [0u32; MAX_DEPTH];
        let mut depth = 0;
        let mut index = 0;
        let mut waiting = !missed(&self.nodes[0]).to_bitmask() & 0xFF;
        loop {
            if waiting == 0 {
                if depth == 0 {
                    return ControlFlow::Continue(());
                }
                depth -= 1;
                index = (above[depth] >> WIDTH) as usize;
                waiting = above[depth] & 0xFF;
            }
            let child = self.nodes[index].children[waiting.trailing_zeros() as usize % WIDTH];
            waiting &= waiting - 1;
            if child.face_count() == 0 {
                above[depth] = (index as u32) << WIDTH | waiting;
                depth += usize::from(waiting != 0);
                index = child.index();
                waiting = !missed(&self.nodes[index]).to_bitmask() & 0xFF;
            } else {
                (child.index()..child.index() + child.face_count()).try_for_each(&mut visit)?;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use earwitness_core::Random;

    use super::*;
    use crate::mesh::face::Face;
    use crate::mesh::point::{EXTENT, METRE};

    fn point(random: &mut Random, reach: i32) -> Point {
        [0; 3].map(|_| random.below(2 * reach as u32 + 1) as i32 - reach).into()
    }

    #[test]
    fn no_face_that_a_ray_meets_is_passed_over() {
        let random = &mut Random::new(2, [0, 0]);
        let mut hits = 0;
        for reach in [40, 15 * METRE, 250 * METRE] {
            let mut face = |size| {
                let corner = point(random, reach);
                Face::new([corner, corner + point(random, size), corner + point(random, size)], 0)
            };
            let sizes = [reach, reach / 5, 8].into_iter().cycle().take(300);
            let mut faces: Vec<_> = sizes.filter_map(&mut face).collect();
            let bounds = Bounds::of(faces.iter().flat_map(|face| face.corners));
            let tree = Tree::new(&mut faces, bounds);
            for trial in 0..3_000 {
                // Past a corner, where the boxes are tightest, and sometimes along an axis.
                let corner = faces[trial % faces.len()].corners[trial % 3] + point(random, THICK);
                let mut along = point(random, [30, reach / 2, EXTENT / 3][trial / 3 % 3]).parts();
                along[..trial / 9 % 3].fill(0);
                let ray = Ray::new(corner - along.into(), corner + along.into(), THICK);
                let mut is_visited = alloc::vec![false; faces.len()];
                _ = tree.along(&ray, |face| {
                    is_visited[face] = true;
                    ControlFlow::Continue(())
                });
                let mut is_in_box = alloc::vec![false; faces.len()];
                _ = tree.within(Bounds::of([ray.from, ray.to]).grown(THICK + 1), |face| {
                    is_in_box[face] = true;
                    ControlFlow::Continue(())
                });
                for (at, face) in faces.iter().enumerate() {
                    hits += usize::from(face.meets(&ray).is_some());
                    let is_found = is_visited[at] && is_in_box[at];
                    assert!(is_found || face.meets(&ray).is_none(), "{ray:?} meets {face:?}");
                }
            }
        }
        assert!(hits > 9_000, "{hits}");
    }
}
