//! Doors and breakable pieces: faces that are there or not, with no new bake.

use earwitness_core::internal::store::hash_words;
use earwitness_core::{DoorId, PieceId};
use fixedbitset::FixedBitSet;

use super::face::Face;
use super::point::{Bounds, METRE, Point, Vector};
use crate::MeshPart;

/// A gate's rank by its owner.
pub(crate) type GateIndex = u16;

/// A doorway reaches this far to each side of its door, as one of a metre's cell does.
const DOORWAY: i32 = METRE / 2;

/// What a gate is to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GateOwner {
    Door(DoorId),
    Piece(PieceId),
}

impl GateOwner {
    pub(crate) fn of(part: &MeshPart) -> Option<Self> {
        part.door.map(Self::Door).or(part.piece.map(Self::Piece))
    }

    pub(crate) fn door(self) -> Option<DoorId> {
        match self {
            Self::Door(door) => Some(door),
            Self::Piece(_) => None,
        }
    }

    pub(crate) fn piece(self) -> Option<PieceId> {
        match self {
            Self::Door(_) => None,
            Self::Piece(piece) => Some(piece),
        }
    }
}

/// A door or a piece, and where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub owner: GateOwner,
    pub bounds: Bounds,
    /// Level and a metre long: the way through its largest upright face.
    pub through: Point,
    /// Its box in its own axes: x is along it, and z through it.
    own_bounds: Bounds,
}

impl Gate {
    /// From its faces, of which there is at least one.
    pub(crate) fn new(owner: GateOwner, faces: &[Face]) -> Self {
        let flat = faces.iter().map(Face::normal).map(|Vector([x, _, z])| Vector([x, 0, z]));
        let widest =
            flat.max_by_key(|Vector([x, _, z])| i128::from(*x).pow(2) + i128::from(*z).pow(2));
        let widest = widest.filter(|&normal| normal != Vector::default());
        let through = widest.map_or(Point::new(0, 0, METRE), |normal| normal.with_length(METRE));
        let corners = faces.iter().flat_map(|face| face.corners);
        let mut gate =
            Self { owner, bounds: Bounds::of(corners.clone()), through, own_bounds: Bounds::EMPTY };
        gate.own_bounds = Bounds::of(corners.map(|corner| gate.in_own_axes(corner)));
        gate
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
    pub(crate) fn width(&self) -> i32 {
        self.own_bounds.size().x
    }

    /// Whether feet are in its doorway, or on it if it lies flat.
    pub(crate) fn has_in_doorway(&self, feet: Point) -> bool {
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

    /// Whether a point is in the gate itself, between its front and its back.
    pub(crate) fn has_inside(&self, point: Point) -> bool {
        /// More than the error of its axes.
        const SLACK: i32 = 4;
        self.bounds.grown(SLACK).holds(point)
            && self.own_bounds.grown(SLACK).holds(self.in_own_axes(point))
    }

    /// The point of its bottom edge's middle line that is nearest to another, and half a doorway
    /// from its sides.
    pub(crate) fn foot_near(&self, point: Point) -> Point {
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

/// Which gates are gone: the open doors and the broken pieces.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenGates {
    open: FixedBitSet,
    hash: u64,
}

impl OpenGates {
    /// Every gate shut.
    pub(crate) const NONE: Self = Self { open: FixedBitSet::new(), hash: 0 };

    #[inline]
    pub(crate) fn has(&self, gate: GateIndex) -> bool {
        self.open.contains(gate.into())
    }

    pub(crate) fn set(&mut self, gate: GateIndex, is_open: bool) {
        if self.has(gate) != is_open {
            self.open.grow(usize::from(gate) + 1);
            self.open.toggle(gate.into());
            self.hash ^= hash_words([gate.into()]);
        }
    }

    /// A hash of which they are, and 0 for none.
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }
}

impl FromIterator<GateIndex> for OpenGates {
    fn from_iter<I: IntoIterator<Item = GateIndex>>(gates: I) -> Self {
        let mut open = Self::NONE;
        gates.into_iter().for_each(|gate| open.set(gate, true));
        open
    }
}
