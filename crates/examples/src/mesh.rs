//! A level as a game would have it: a `parry3d` triangle mesh, and waypoints for getting round it.

use earwitness::{Geometry, Scalar, Vec3};
use parry3d::math::Vector;
use parry3d::query::{Ray, RayCast};
use parry3d::shape::{Cuboid, TriMesh};

use crate::Fallible;

/// Sound and feet get round things at this height, in metres.
const KNEE: Vector = Vector::new(0.0, 0.5, 0.0);
/// How far a waypoint stands off its corner, in metres.
const CLEARANCE: f32 = 0.4;

/// Triangles, with a waypoint off each corner of each block.
pub struct Mesh {
    triangles: TriMesh,
    waypoints: Vec<Vector>,
    /// The length of the shortest way between each two waypoints. Infinite if there is none.
    between: Vec<Vec<f32>>,
}

impl Mesh {
    /// A mesh of blocks, each given by its lowest and highest corners.
    pub fn of_blocks(blocks: &[[[f32; 3]; 2]]) -> Fallible<Self> {
        let mut vertices = Vec::new();
        let mut faces = Vec::new();
        let mut waypoints = Vec::new();
        for [low, high] in blocks.iter().map(|block| block.map(Vector::from_array)) {
            let (corners, triangles) = Cuboid::new((high - low) / 2.0).to_trimesh();
            let first = vertices.len() as u32;
            faces.extend(triangles.iter().map(|face| face.map(|corner| first + corner)));
            vertices.extend(corners.iter().map(|&corner| corner + (low + high) / 2.0));
            for x in [low.x - CLEARANCE, high.x + CLEARANCE] {
                let sides = [low.z - CLEARANCE, high.z + CLEARANCE];
                waypoints.extend(sides.map(|z| Vector::new(x, KNEE.y, z)));
            }
        }
        let mut mesh =
            Self { triangles: TriMesh::new(vertices, faces)?, waypoints, between: Vec::new() };
        mesh.between = mesh.shortest_ways();
        Ok(mesh)
    }

    /// Floyd and Warshall's method.
    fn shortest_ways(&self) -> Vec<Vec<f32>> {
        let mut ways: Vec<_> = self.waypoints.iter().map(|&from| self.legs(from)).collect();
        for via in 0..ways.len() {
            let onward = ways[via].clone();
            for row in &mut ways {
                let first = row[via];
                row.iter_mut().zip(&onward).for_each(|(way, rest)| *way = way.min(first + rest));
            }
        }
        ways
    }

    /// The straight line to each waypoint. Infinite where it is blocked.
    fn legs(&self, from: Vector) -> Vec<f32> {
        let leg = |&to| if self.is_clear(from, to) { from.distance(to) } else { f32::INFINITY };
        self.waypoints.iter().map(leg).collect()
    }

    /// Whether a line meets no triangle.
    pub fn is_clear(&self, from: Vector, to: Vector) -> bool {
        from == to || !self.triangles.intersects_local_ray(&Ray::new(from, to - from), 1.0)
    }

    /// The shortest way between two points on the ground: its length, and the point to make for.
    pub fn way(&self, from: Vector, to: Vector) -> Option<(f32, Vector)> {
        if self.is_clear(from + KNEE, to + KNEE) {
            return Some((from.distance(to), to));
        }
        let firsts = self.legs(from + KNEE);
        let lasts = self.legs(to + KNEE);
        let ways = firsts.iter().zip(&self.between).zip(&self.waypoints);
        // A waypoint underfoot is nothing to make for.
        ways.filter(|((first, _), _)| **first > 0.01)
            .map(|((first, onward), &waypoint)| {
                let rests = onward.iter().zip(&lasts).map(|(middle, last)| middle + last);
                (first + rests.fold(f32::INFINITY, f32::min), waypoint - KNEE)
            })
            .filter(|way| way.0.is_finite())
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }
}

/// A point of the world's, for the physics.
pub fn to_physics(point: Vec3) -> Vector {
    Vector::from_array(point.to_f64().map(|metres| metres as f32))
}

/// A point of the physics', for the world. It fails on NaN.
pub fn from_physics(point: Vector) -> Fallible<Vec3> {
    Ok(Vec3::from_f64(point.to_array().map(f64::from))?)
}

impl Geometry for Mesh {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let (length, _) = self.way(to_physics(from), to_physics(to))?;
        Scalar::from_f64(length.into()).ok()
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        self.is_clear(to_physics(from), to_physics(to))
    }
}
