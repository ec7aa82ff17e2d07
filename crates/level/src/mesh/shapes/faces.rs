//! Triangles as they are gathered for one part.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::Vec3;

use crate::MeshPart;

/// Equal corners are one point, and a triangle with two equal corners is left out.
#[derive(Default)]
pub(super) struct Faces {
    points: Vec<Vec3>,
    indices: BTreeMap<[i64; 3], u32>,
    triangles: Vec<[u32; 3]>,
}

impl Faces {
    pub(super) fn triangle(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners;
        if a != b && b != c && c != a {
            let triangle = corners.map(|corner| self.index(corner));
            self.triangles.push(triangle);
        }
    }

    /// The corners go round it.
    pub(super) fn quad(&mut self, [a, b, c, d]: [Vec3; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }

    pub(super) fn into_part(self, name: impl Into<String>) -> MeshPart {
        MeshPart::new(name, self.points, self.triangles)
    }

    fn index(&mut self, point: Vec3) -> u32 {
        let key = [point.x, point.y, point.z].map(|part| part.to_bits());
        *self.indices.entry(key).or_insert_with(|| {
            self.points.push(point);
            self.points.len() as u32 - 1
        })
    }
}
