//! Triangles and lines in a file's own coordinates.

use std::collections::HashMap;

pub(super) type Point = [f64; 3];

#[derive(Default)]
pub(super) struct Geometry {
    /// Each place once, though files repeat a vertex for each of its normals.
    pub(super) points: Vec<Point>,
    pub(super) triangles: Vec<[u32; 3]>,
    /// The least and the greatest corner of the box round the points.
    pub(super) bounds: Option<[Point; 2]>,
    indices: HashMap<[u64; 3], u32>,
}

impl Geometry {
    /// A triangle with two corners in one place is dropped: strips have many, to join their runs.
    pub(super) fn add_triangle(&mut self, corners: [Point; 3]) {
        let [a, b, c] = corners;
        if a != b && b != c && c != a {
            let triangle = corners.map(|corner| self.index_of(corner));
            self.triangles.push(triangle);
        }
    }

    fn index_of(&mut self, point: Point) -> u32 {
        *self.indices.entry(point.map(f64::to_bits)).or_insert_with(|| {
            let [least, greatest] = self.bounds.get_or_insert([point; 2]);
            for axis in 0..3 {
                least[axis] = least[axis].min(point[axis]);
                greatest[axis] = greatest[axis].max(point[axis]);
            }
            self.points.push(point);
            self.points.len() as u32 - 1
        })
    }
}
