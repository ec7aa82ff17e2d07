//! The closed bodies of a mesh, such as slabs and boxes. The winding of triangles plays no part.

use std::collections::HashMap;

use earwitness::{Level, MeshPart, Scalar, Vec3};
use earwitness_level::internal::only_covers;

/// The bits that are dropped from a length, so that a product of three fits in 128.
const DROPPED_BITS: u32 = 16;

pub(super) struct Solids(Vec<Shell>);

/// Triangles of one part that are joined at their corners.
struct Shell {
    triangles: Vec<[Vec3; 3]>,
    least: [Scalar; 3],
    most: [Scalar; 3],
    is_closed: bool,
}

impl Solids {
    pub(super) fn of(level: &Level) -> Self {
        let is_fixed_and_firm = |part: &&MeshPart| {
            let is_firm =
                level.material(part.material).is_some_and(|it| it.solid || only_covers(it));
            is_firm && part.door.is_none() && part.piece.is_none()
        };
        let parts = level.plan().mesh.iter().flat_map(|mesh| &mesh.parts);
        Self(parts.filter(is_fixed_and_firm).flat_map(shells).collect())
    }

    pub(super) fn hold(&self, point: Vec3) -> bool {
        self.0.iter().any(|shell| shell.holds(point) && !self.is_room(shell))
    }

    /// A sealed room is as closed as a box. But it has things in it, or is the whole level.
    fn is_room(&self, shell: &Shell) -> bool {
        let within = || self.0.iter().filter(|other| shell.spans(other));
        within().count() == self.0.len()
            || within().any(|other| !other.spans(shell) && shell.holds(other.middle()))
    }
}

fn axes(point: Vec3) -> [Scalar; 3] {
    [point.x, point.y, point.z]
}

fn shells(part: &MeshPart) -> Vec<Shell> {
    // A file repeats a point for each face that it belongs to.
    let mut firsts = HashMap::new();
    let first_of =
        |(index, &point)| *firsts.entry(axes(point).map(Scalar::to_bits)).or_insert(index);
    let welded: Vec<usize> = part.points.iter().enumerate().map(first_of).collect();
    let mut triangles: Vec<_> =
        part.triangles.iter().map(|corners| corners.map(|it| welded[it as usize])).collect();
    triangles.iter_mut().for_each(|corners| corners.sort_unstable());
    triangles.retain(|&[a, b, c]| a != b && b != c);
    triangles.sort_unstable();
    triangles.dedup();
    let mut parents: Vec<_> = (0..welded.len()).collect();
    for corners in &triangles {
        let roots = corners.map(|corner| root(&mut parents, corner));
        roots.iter().for_each(|&other| parents[other] = roots[0]);
    }
    let roots: Vec<_> = (0..welded.len()).map(|point| root(&mut parents, point)).collect();
    triangles.sort_by_key(|corners| roots[corners[0]]);
    let joined = triangles.chunk_by(|a, b| roots[a[0]] == roots[b[0]]);
    joined.map(|triangles| Shell::new(triangles, &part.points)).collect()
}

fn root(parents: &mut [usize], mut point: usize) -> usize {
    while parents[point] != point {
        parents[point] = parents[parents[point]];
        point = parents[point];
    }
    point
}

impl Shell {
    /// Each triangle's corners are in order of index.
    fn new(triangles: &[[usize; 3]], points: &[Vec3]) -> Self {
        let mut edges: Vec<_> =
            triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [a, c]]).collect();
        edges.sort_unstable();
        let is_closed = edges.chunk_by(PartialEq::eq).all(|shared| shared.len() > 1);
        let triangles: Vec<_> = triangles.iter().map(|it| it.map(|index| points[index])).collect();
        let along = |axis: usize| triangles.iter().flatten().map(move |&point| axes(point)[axis]);
        let least = [0, 1, 2].map(|axis| along(axis).min().unwrap_or_default());
        let most = [0, 1, 2].map(|axis| along(axis).max().unwrap_or_default());
        Self { triangles, least, most, is_closed }
    }

    fn middle(&self) -> Vec3 {
        let [x, y, z] = [0, 1, 2].map(|axis| self.least[axis].lerp(self.most[axis], Scalar::HALF));
        Vec3::new(x, y, z)
    }

    fn spans(&self, other: &Self) -> bool {
        (0..3).all(|it| self.least[it] <= other.least[it] && other.most[it] <= self.most[it])
    }

    fn holds(&self, point: Vec3) -> bool {
        let is_near = (0..3).all(|it| (self.least[it]..=self.most[it]).contains(&axes(point)[it]));
        let above = || self.triangles.iter().filter(|corners| is_above(corners, point)).count();
        self.is_closed && is_near && above() % 2 == 1
    }
}

/// Whether a triangle is straight above a point. Of two that share an edge there, just one is.
fn is_above(corners: &[Vec3; 3], point: Vec3) -> bool {
    let corners =
        corners.map(|it| axes(it - point).map(|part| i128::from(part.to_bits() >> DROPPED_BITS)));
    let mut is_over = false;
    let mut area = 0;
    let mut volume = 0;
    for index in 0..3 {
        let [[x1, _, z1], [x2, _, z2], opposite] = [0, 1, 2].map(|it| corners[(index + it) % 3]);
        let weight = x1 * z2 - x2 * z1;
        is_over ^= (z1 > 0) != (z2 > 0) && weight.signum() == (z2 - z1).signum();
        area += weight;
        volume += weight * opposite[1];
    }
    is_over && volume.signum() == area.signum()
}
