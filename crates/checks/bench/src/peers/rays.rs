//! Rays among triangles, in floating point. Each stops at the first hit that it finds.

use std::time::Duration;

use obvhs::BvhBuildParams;
use obvhs::cwbvh::CwBvh;
use obvhs::cwbvh::builder::build_cwbvh_from_tris;
use obvhs::triangle::Triangle;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::TriMesh;

/// A point, from the level's centre so that a float is fine enough.
pub(crate) type Offset = [f32; 3];

pub(crate) struct Parry(TriMesh);

impl Parry {
    pub(crate) fn new(triangles: &[[Offset; 3]]) -> Self {
        let points = triangles.as_flattened().iter().map(|&point| point.into());
        let corners = (0..triangles.len() as u32).map(|at| [3 * at, 3 * at + 1, 3 * at + 2]);
        Self(TriMesh::new(points.collect(), corners.collect()).expect("there are triangles"))
    }

    fn ray(from: Offset, to: Offset) -> Ray {
        Ray::new(from.into(), [0, 1, 2].map(|axis| to[axis] - from[axis]).into())
    }

    /// By the call that a game would make, which looks for the nearest hit.
    pub(crate) fn is_clear(&self, from: Offset, to: Offset) -> bool {
        !self.0.intersects_local_ray(&Self::ray(from, to), 1.0)
    }

    /// By walking its tree, and stopping at any hit.
    pub(crate) fn is_clear_by_leaves(&self, from: Offset, to: Offset) -> bool {
        let ray = Self::ray(from, to);
        let mut leaves = self.0.bvh().leaves(|node| node.cast_ray(&ray, 1.0) <= 1.0);
        !leaves.any(|leaf| self.0.triangle(leaf).intersects_local_ray(&ray, 1.0))
    }
}

pub(crate) struct Obvhs {
    tree: CwBvh,
    /// In the order of the tree's leaves.
    triangles: Vec<Triangle>,
}

impl Obvhs {
    pub(crate) fn new(triangles: &[[Offset; 3]]) -> Self {
        let triangle =
            |&[a, b, c]: &[Offset; 3]| Triangle { v0: a.into(), v1: b.into(), v2: c.into() };
        let triangles: Vec<_> = triangles.iter().map(triangle).collect();
        let tree = build_cwbvh_from_tris(
            &triangles,
            BvhBuildParams::medium_build(),
            &mut Duration::default(),
        );
        let triangles = tree.primitive_indices.iter().map(|&at| triangles[at as usize]).collect();
        Self { tree, triangles }
    }

    pub(crate) fn is_clear(&self, from: Offset, to: Offset) -> bool {
        let along = [0, 1, 2].map(|axis| to[axis] - from[axis]);
        let length = along.iter().map(|part| part * part).sum::<f32>().sqrt();
        let ray =
            obvhs::ray::Ray::new(from.into(), along.map(|part| part / length).into(), 0.0, length);
        self.tree.ray_traverse_miss(ray, |ray, at| self.triangles[at].intersect(ray))
    }
}
