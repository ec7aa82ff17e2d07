//! Doors and breakable pieces: faces that are there or not, with no new bake.

use alloc::vec::Vec;

use earwitness_core::internal::store::hash_words;
use earwitness_core::{DoorId, PieceId};
use fixedbitset::FixedBitSet;

use super::face::Face;
use super::leaf::Leaf;
use super::point::Point;
use crate::MeshPart;

/// A gate's rank by its owner.
pub(crate) type GateIndex = u16;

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
#[derive(Clone, Debug)]
pub(crate) struct Gate {
    pub owner: GateOwner,
    /// Mostly there is one. Two portcullises on one lever are two.
    pub leaves: Vec<Leaf>,
}

impl Gate {
    /// From its faces, of which there is at least one.
    pub(crate) fn new(owner: GateOwner, faces: &[Face]) -> Self {
        Self { owner, leaves: Leaf::all_of(faces) }
    }

    /// The width of its widest leaf.
    pub(crate) fn width(&self) -> i32 {
        self.leaves.iter().map(Leaf::width).max().unwrap_or(0)
    }

    pub(crate) fn has_in_doorway(&self, feet: Point) -> bool {
        self.leaves.iter().any(|leaf| leaf.has_in_doorway(feet))
    }

    pub(crate) fn has_inside(&self, point: Point) -> bool {
        self.leaves.iter().any(|leaf| leaf.has_inside(point))
    }

    /// The nearest of its leaves' [feet](Leaf::foot_near).
    pub(crate) fn foot_near(&self, point: Point) -> Point {
        let feet = self.leaves.iter().map(|leaf| leaf.foot_near(point));
        feet.min_by_key(|foot| foot.distance_squared(point)).expect("a gate has a face")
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
