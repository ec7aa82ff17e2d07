//! The parts of the sound lattice that a plan fixes: its units, and the cost of each edge.
//!
//! Lengths are whole 128ths of a cell, rounded up, so that no route is too short and every solver
//! gets the same answer.

use alloc::vec::Vec;

use earwitness_core::Scalar;

use super::coordinates::{CELL, Placement, Square};
use crate::sorted::SortedTable;
use crate::{Cell, LevelPlan, Link};

/// The length of a step along a cell's side.
pub(super) const AXIS: u32 = 128;
/// Across a cell.
pub(super) const DIAGONAL: u32 = 182;
/// Across two cells side by side.
pub(super) const KNIGHT: u32 = 287;
/// The loss of what lets nothing through. Any finite loss is less.
pub(super) const OPAQUE: u32 = 1 << 29;

/// A cell corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub floor: u32,
    pub corner: Square,
}

impl Node {
    #[inline]
    pub(super) fn corners_of(floor: u32, square: Square) -> [Self; 4] {
        square.corners().map(|corner| Self { floor, corner })
    }
}

/// A way out of a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub to: Node,
    pub length: u32,
    pub kind: EdgeKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum EdgeKind {
    /// Over the floor, by this offset.
    Step([i32; 2]),
    /// Through a floor, with its loss.
    Slab(u32),
    /// Along a link, with its loss and its ends.
    Link(u32, [Cell; 2]),
}

/// The parts of the lattice that the plan fixes.
pub(crate) struct Weights {
    /// For each material, the loss over one cell.
    pub(super) losses: Vec<u32>,
    /// For each floor but the top, the height and the loss up to the next.
    pub(super) slabs: Vec<[u32; 2]>,
    pub(super) links: SortedTable<Node, Edge>,
    /// Whether any material is lossy without being opaque.
    pub has_lossy_material: bool,
    /// Whether any of those is so lossy that it looks opaque in 16 bits.
    pub(super) has_saturated_loss: bool,
}

/// Metres in the lattice's units, rounded up.
pub(super) fn units(placement: &Placement, metres: Scalar) -> u32 {
    let units =
        placement.units(metres).max(0).unsigned_abs().div_ceil(CELL as u64 / u64::from(AXIS));
    units.min(1 << 31) as u32
}

/// The lattice's units in metres.
pub(super) fn metres(placement: &Placement, units: u32) -> Scalar {
    Scalar::from_bits((i64::from(units) << 32) / i64::from(AXIS)) * placement.cell
}

impl Weights {
    pub(crate) fn new(plan: &LevelPlan, placement: &Placement) -> Self {
        let for_cell = |loss: Scalar| (loss * Scalar::from(AXIS as i32)).ceil() as u32;
        let losses =
            plan.materials.iter().map(|material| material.sound_loss.map_or(OPAQUE, for_cell));
        let slabs = plan.floors.windows(2).map(|two| {
            let loss = two[1].sound_loss.map_or(OPAQUE, |loss| units(placement, loss));
            [units(placement, two[1].elevation - two[0].elevation), loss]
        });
        let links = plan.links.iter().flat_map(|link| link_edges(link, placement));
        let losses: Vec<_> = losses.collect();
        let has_lossy_material = losses.iter().any(|loss| (1..OPAQUE).contains(loss));
        let has_saturated_loss = losses.iter().any(|loss| (i16::MAX as u32..OPAQUE).contains(loss));
        let slabs = slabs.collect();
        let links = links.collect();
        Self { losses, slabs, links, has_lossy_material, has_saturated_loss }
    }

    /// A material's loss over one cell, held to 16 bits. No route that fits in 16 bits can tell.
    pub(crate) fn narrow_loss(&self, material: u8) -> i16 {
        self.losses[usize::from(material)].try_into().unwrap_or(i16::MAX)
    }

    /// No step over a floor or through one weighs more, of those that a way of up to `limit` could take.
    pub(super) fn heaviest_step(&self, limit: u32) -> u32 {
        // A step that a cell's loss counts in pays at least half of it.
        let losses = self.losses.iter().filter(|&&loss| loss < OPAQUE && loss / 2 <= limit);
        let loss = losses.max().copied().unwrap_or(0);
        let slabs =
            self.slabs.iter().filter(|slab| slab[1] < OPAQUE && slab[0].max(slab[1]) <= limit);
        let through = slabs.map(|&[length, own]| length.saturating_add(own.max(loss)));
        through.fold((loss.div_ceil(AXIS) + 1) * KNIGHT, u32::max)
    }

    /// Whether sound can do anything but cross a floor.
    pub(super) fn has_shortcuts(&self) -> bool {
        !self.slabs.is_empty() || !self.links.entries().is_empty()
    }
}

/// Joins each corner of one end to each corner of the other, both ways.
fn link_edges(link: &Link, placement: &Placement) -> Vec<(Node, Edge)> {
    let Some(loss) = link.sound_loss else { return Vec::new() };
    let kind = EdgeKind::Link(units(placement, loss), [link.from, link.to]);
    let nodes = |cell: Cell| Node::corners_of(cell.floor, Square::of(cell));
    let point = |node: Node| placement.point(node.floor, node.corner.corner());
    let pairs = nodes(link.from).into_iter().flat_map(|from| nodes(link.to).map(|to| (from, to)));
    let edges = pairs.filter(|(from, to)| from != to).flat_map(|(from, to)| {
        let length = units(placement, point(from).distance(point(to)));
        [(from, Edge { to, length, kind }), (to, Edge { to: from, length, kind })]
    });
    edges.collect()
}
