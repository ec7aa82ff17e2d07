//! Where a door or a piece stands: its doorway, its inside and its foot.

use alloc::vec;
use alloc::vec::Vec;

use super::face::Face;
use super::point::{Bounds, METRE, Point, Vector};

/// A doorway reaches this far to each side of its door, as one of a metre's cell does.
const DOORWAY: i32 = METRE / 2;
/// Faces that are this near each other, as the bars of a grating are, belong to one leaf.
const GAP: i32 = METRE / 2;

/// The faces of a gate that stand together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    pub bounds: Bounds,
    /// Level and a metre long: the way through its largest upright face.
    through: Point,
    /// Its box in its own axes: x is along it, and z through it.
    own_bounds: Bounds,
}

impl Leaf {
    /// Sweeps along x, and joins each face with the groups that it is near.
    pub(super) fn all_of(faces: &[Face]) -> Vec<Self> {
        let mut boxes: Vec<_> =
            faces.iter().map(|face| Bounds::of(face.corners)).zip(0..).collect();
        boxes.sort_by_key(|(bounds, _)| bounds.low.x);
        let mut passed = Vec::new();
        let mut groups: Vec<(Bounds, Vec<usize>)> = Vec::new();
        for (mut bounds, index) in boxes {
            let reach = bounds.grown(GAP);
            passed.extend(groups.extract_if(.., |group| group.0.high.x < reach.low.x));
            let mut members = vec![index];
            for (other, mut more) in groups.extract_if(.., |group| group.0.overlaps(reach)) {
                bounds = bounds.with(other);
                if more.len() > members.len() {
                    core::mem::swap(&mut more, &mut members);
                }
                members.append(&mut more);
            }
            groups.push((bounds, members));
        }
        let leaf = |(_, mut members): (Bounds, Vec<usize>)| {
            members.sort_unstable();
            Self::new(&members.into_iter().map(|index| faces[index]).collect::<Vec<_>>())
        };
        passed.into_iter().chain(groups).map(leaf).collect()
    }

    fn new(faces: &[Face]) -> Self {
        let flat = faces.iter().map(Face::normal).map(|Vector([x, _, z])| Vector([x, 0, z]));
        let widest =
            flat.max_by_key(|Vector([x, _, z])| i128::from(*x).pow(2) + i128::from(*z).pow(2));
        let widest = widest.filter(|&normal| normal != Vector::default());
        let through = widest.map_or(Point::new(0, 0, METRE), |normal| normal.with_length(METRE));
        let corners = faces.iter().flat_map(|face| face.corners);
        let mut leaf =
            Self { bounds: Bounds::of(corners.clone()), through, own_bounds: Bounds::EMPTY };
        leaf.own_bounds = Bounds::of(corners.map(|corner| leaf.in_own_axes(corner)));
        leaf
    }

    fn along(&self) -> Point {
        Point::new(self.through.z, 0, -self.through.x)
    }

    fn in_own_axes(&self, point: Point) -> Point {
        let offset = (point - self.bounds.centre()).wide();
        let part = |axis: Point| (offset.dot(axis.wide()) / i64::from(METRE)) as i32;
        Point::new(part(self.along()), point.y, part(self.through))
    }

    /// Its width from side to side.
    pub(super) fn width(&self) -> i32 {
        self.own_bounds.size().x
    }

    /// Whether feet are in its doorway, or on it if it lies flat.
    pub(super) fn has_in_doorway(&self, feet: Point) -> bool {
        let Bounds { low, high } = self.own_bounds;
        let middle = self.own_bounds.centre().z;
        let doorway = Bounds {
            low: Point::new(low.x, low.y - DOORWAY, low.z.min(middle - DOORWAY)),
            high: Point::new(
                high.x,
                (high.y - DOORWAY).max(low.y + DOORWAY / 2),
                high.z.max(middle + DOORWAY),
            ),
        };
        self.bounds.grown(2 * DOORWAY).holds(feet) && doorway.holds(self.in_own_axes(feet))
    }

    /// Whether a point is in the leaf itself, between its front and its back.
    pub(super) fn has_inside(&self, point: Point) -> bool {
        /// More than the error of its axes.
        const SLACK: i32 = 4;
        self.bounds.grown(SLACK).holds(point)
            && self.own_bounds.grown(SLACK).holds(self.in_own_axes(point))
    }

    /// The point of its bottom edge's middle line that is nearest to another, and half a doorway
    /// from its sides.
    pub(super) fn foot_near(&self, point: Point) -> Point {
        let Bounds { low, high } = self.own_bounds;
        let middle = self.own_bounds.centre();
        let range = [(low.x + DOORWAY).min(middle.x), (high.x - DOORWAY).max(middle.x)];
        let along = self.in_own_axes(point).x.clamp(range[0], range[1]);
        let step =
            |axis: Point, length: i32| Point::default().part_way(axis, length.into(), METRE.into());
        (self.bounds.centre() + step(self.along(), along) + step(self.through, middle.z))
            .at_height(low.y)
    }
}
