//! The graph that sound travels on: cell corners, each joined to 16 others on its floor, to those
//! above and below it, and to the far ends of links.

use earwitness_core::Scalar;

use super::bounds::Bounds;
use crate::grid::Grid;
use crate::grid::coordinates::{CELL, NUDGE, Square, pinch};
use crate::grid::line::End;
use crate::grid::weights::{AXIS, DIAGONAL, Edge, EdgeKind, KNIGHT, Node, OPAQUE, units};

/// The distance to a node that sound has not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

const STEPS: [[i32; 2]; 16] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
    [2, 1],
    [1, 2],
    [-1, 2],
    [-2, 1],
    [-2, -1],
    [-1, -2],
    [1, -2],
    [2, -1],
];

/// The lattice of a level as it is now.
#[derive(Clone, Copy)]
pub(super) struct Lattice<'a>(pub &'a Grid);

impl Lattice<'_> {
    #[inline]
    fn loss(self, floor: u32, square: Square) -> u32 {
        let material = self.0.cells.layer(floor).material(square);
        material.map_or(OPAQUE, |index| self.0.layout.weights.losses[usize::from(index)])
    }

    /// What passing through a corner costs at the least: half on the way in, and half on the way
    /// out. So a lossy wall drawn diagonally is a cell thick, and an opaque one has no gaps.
    #[inline]
    pub(super) fn toll(self, node: Node) -> u32 {
        pinch(node.corner.around().map(|square| self.loss(node.floor, square)))
    }

    /// Calls `visit` with every edge that might lead out of a node.
    #[inline]
    pub(super) fn edges(self, from: Node, mut visit: impl FnMut(Edge)) {
        for (index, step @ [x, z]) in STEPS.into_iter().enumerate() {
            let to = Node { corner: from.corner.offset(x, z), ..from };
            let length = [AXIS, DIAGONAL, KNIGHT, KNIGHT][index / 4];
            visit(Edge { to, length, kind: EdgeKind::Step(step) });
        }
        let weights = &self.0.layout.weights;
        for floor in [from.floor.wrapping_sub(1), from.floor + 1] {
            let lower = if floor == from.floor + 1 { from.floor } else { floor };
            if let Some(&[length, loss]) = weights.slabs.get(lower as usize) {
                visit(Edge { to: Node { floor, ..from }, length, kind: EdgeKind::Slab(loss) });
            }
        }
        weights.links.all(from).copied().for_each(visit);
    }

    /// An edge's length plus its loss, the same both ways. `None` if it is closed.
    #[inline]
    pub(super) fn weight(self, from: Node, from_toll: u32, edge: &Edge) -> Option<u32> {
        let loss = match edge.kind {
            EdgeKind::Step(step) => self.step_loss(from, step),
            EdgeKind::Slab(loss) => loss,
            EdgeKind::Link(loss, ends) => {
                loss + ends.iter().map(|&end| self.loss(end.floor, Square::of(end))).sum::<u32>()
            }
        };
        let to_toll = if loss.max(from_toll) < OPAQUE { self.toll(edge.to) } else { OPAQUE };
        (to_toll < OPAQUE).then(|| edge.length + loss.max(from_toll / 2 + to_toll / 2))
    }

    #[inline]
    fn step_loss(self, from: Node, [x, z]: [i32; 2]) -> u32 {
        // The first and last cells of the step's bounding box; along a grid line, those beside it.
        let first = self.loss(from.floor, from.corner.offset(x.min(0), z.min(0)));
        let last = || self.loss(from.floor, from.corner.offset(x.max(0) - 1, z.max(0) - 1));
        let scaled = |loss: u32, length: u32, over: u32| {
            (u64::from(loss) * u64::from(length) / u64::from(over)) as u32
        };
        match x.abs() + z.abs() {
            1 => first.min(last()),
            2 => scaled(first, DIAGONAL, AXIS),
            _ => scaled(first + last(), KNIGHT, 2 * AXIS),
        }
    }

    /// The length plus the loss from an end to each corner of its cell, given half their tolls.
    #[inline(always)]
    pub(super) fn ties(self, end: &End, half_tolls: [u32; 4]) -> [u32; 4] {
        let spot = end.place.spot;
        let first = end.square.corner();
        // Rounded up, but not for a mere nudge.
        let part = |offset: i64| {
            ((offset - NUDGE).max(0) as usize).div_ceil(CELL as usize / AXIS as usize)
        };
        let [across, down] =
            [spot.x - first.x, spot.z - first.z].map(|it| [part(it), part(CELL - it)]);
        // An end is never in an opaque cell, so most levels can skip a look that misses the cache.
        let may_be_lossy = self.0.layout.weights.has_lossy_material;
        let loss = if may_be_lossy { self.loss(end.place.floor, end.square) } else { 0 };
        core::array::from_fn(|index| {
            let length = u32::from(HYPOTENUSES[down[index / 2]][across[index % 2]]);
            length + (loss * length / AXIS).max(half_tolls[index])
        })
    }

    /// The corners that sound can leave a source's cell by, and the distance to each.
    pub(super) fn seeds(self, source: &End) -> impl Iterator<Item = (Node, u32)> {
        let nodes = Node::corners_of(source.place.floor, source.square);
        let ties = self.ties(source, nodes.map(|node| self.toll(node) / 2));
        nodes.into_iter().zip(ties).filter(|&(_, tie)| tie < OPAQUE / 2)
    }
}

/// The length of every offset within a cell, rounded up.
static HYPOTENUSES: [[u8; AXIS as usize + 1]; AXIS as usize + 1] = {
    const SIDE: usize = AXIS as usize + 1;
    let mut table = [[0; SIDE]; SIDE];
    let mut index = 1;
    while index < SIDE * SIDE {
        let x = index % SIDE;
        let z = index / SIDE;
        table[z][x] = (x * x + z * z - 1).isqrt() as u8 + 1;
        index += 1;
    }
    table
};

/// The nodes that a sound of some reach could get to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window {
    pub first: Node,
    pub columns: usize,
    pub rows: usize,
    pub floors: usize,
}

impl Window {
    pub(super) fn new(grid: &Grid, source: &End, limit: u32, bounds: Bounds) -> Self {
        let placement = grid.placement();
        let radius = i64::from(limit) * (CELL / i64::from(AXIS));
        let span = |centre: i64, least: i64, most: i64| {
            let first = ((centre - radius).max(least).max(0) + CELL - 1) / CELL;
            (first as i32, ((centre + radius).min(most) / CELL + 1 - first) as usize)
        };
        let (x, columns) =
            span(source.place.spot.x, bounds.least.x, bounds.most.x.min(placement.far.x));
        let (z, rows) =
            span(source.place.spot.z, bounds.least.z, bounds.most.z.min(placement.far.z));
        let own = placement.heights[source.place.floor as usize];
        let is_near = |&height: &Scalar| units(placement, (height - own).abs()) <= limit;
        let floor = placement.heights.iter().position(is_near).unwrap_or(0) as u32;
        let floors = placement.heights.iter().filter(|height| is_near(height)).count();
        Self { first: Node { floor, corner: Square::new(x, z) }, columns, rows, floors }
    }

    /// A node's floor, row and column, counted from the first. `None` outside.
    #[inline]
    pub(super) fn find(&self, node: Node) -> Option<[usize; 3]> {
        let floor = node.floor.wrapping_sub(self.first.floor) as usize;
        let row = (node.corner.z - self.first.corner.z) as usize;
        let column = (node.corner.x - self.first.corner.x) as usize;
        (floor < self.floors && row < self.rows && column < self.columns)
            .then_some([floor, row, column])
    }
}

/// The distances from one source to the nodes round it.
pub(super) trait Field {
    /// The distance to a node, or [`UNREACHED`].
    fn distance(&self, node: Node) -> u32;

    /// The distance to each corner of an end's cell, and half the toll of each that is reached.
    fn corners(&self, lattice: Lattice, end: &End) -> [[u32; 4]; 2] {
        let nodes = Node::corners_of(end.place.floor, end.square);
        let half_toll =
            |node| if self.distance(node) == UNREACHED { 0 } else { lattice.toll(node) / 2 };
        [nodes.map(|node| self.distance(node)), nodes.map(half_toll)]
    }
}
