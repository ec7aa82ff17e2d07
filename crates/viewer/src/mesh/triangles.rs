//! A mesh as one list of triangles.

use earwitness::{Level, MaterialId, MeshPart, Scalar, Vec3};

/// The cosine of the steepest slope that is drawn as ground: 55 degrees.
const LEVEL_ENOUGH: Scalar = Scalar::ratio(574, 1000);

pub(crate) struct Triangle {
    pub(crate) corners: [Vec3; 3],
    /// One long. The winding chooses its side, which is only ever taken as a hint.
    pub(crate) normal: Vec3,
    /// Its place in the plan's parts.
    pub(crate) part: usize,
}

impl Triangle {
    /// Those that have an area, part by part.
    pub(crate) fn all_of(level: &Level) -> Vec<Self> {
        let mut triangles = Vec::new();
        for (index, part) in parts_of(level).iter().enumerate() {
            let corners = part.triangles.iter().map(|it| it.map(|at| part.points[at as usize]));
            triangles.extend(corners.filter_map(|corners| Self::new(corners, index)));
        }
        triangles
    }

    fn new(corners @ [a, b, c]: [Vec3; 3], part: usize) -> Option<Self> {
        let [u, v] = [b - a, c - a].map(Vec3::normalized);
        let cross = Vec3::new(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x);
        let normal = cross.normalized();
        (normal != Vec3::ZERO).then_some(Self { corners, normal, part })
    }

    pub(crate) fn is_level(&self) -> bool {
        self.normal.y.abs() >= LEVEL_ENOUGH
    }

    pub(crate) fn edges(&self) -> [[Vec3; 2]; 3] {
        let [a, b, c] = self.corners;
        [[a, b], [b, c], [c, a]]
    }

    /// Where it crosses a height. Triangles that share an edge give the very same point on it.
    pub(crate) fn cut(&self, y: Scalar) -> Option<[Vec3; 2]> {
        let crossing = |[a, b]: [Vec3; 2]| {
            let [low, high] = if a.y < b.y { [a, b] } else { [b, a] };
            let point = || Vec3 { y, ..low.lerp(high, (y - low.y) / (high.y - low.y)) };
            (low.y < y && y <= high.y).then(point)
        };
        let mut ends = self.edges().into_iter().filter_map(crossing);
        Some([ends.next()?, ends.next()?]).filter(|[from, to]| from != to)
    }

    /// Points spread over it, about a metre apart if it is not huge.
    pub(crate) fn samples(&self) -> impl Iterator<Item = Vec3> {
        let [a, b, c] = self.corners;
        let steps = a.distance(b).max(a.distance(c)).ceil().clamp(1, 16);
        let share = move |step| Scalar::ratio(3 * step + 1, 3 * steps as u32);
        let row = move |i| (0..steps - i).map(move |j| a + (b - a) * share(i) + (c - a) * share(j));
        (0..steps).flat_map(row)
    }
}

pub(crate) fn parts_of(level: &Level) -> &[MeshPart] {
    level.plan().mesh.as_ref().map_or(&[], |mesh| &mesh.parts)
}

/// What a part is made of. A door's `wall` is the door's own material.
pub fn material_of(level: &Level, part: &MeshPart) -> MaterialId {
    let door = part.door.and_then(|door| level.door(door));
    door.filter(|_| part.material == MaterialId::WALL).map_or(part.material, |door| door.material)
}
