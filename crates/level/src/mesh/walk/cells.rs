//! The lattice on the ground plan: cells of 1/8 m, in blocks of 8 x 8 that fit one word.

use crate::mesh::point::{METRE, Point};

/// A cell's number along x and z.
pub(super) type Column = [i32; 2];
/// A block's number along x and z.
pub(super) type Block = [i32; 2];

pub(super) const CELL: i32 = METRE / 8;
pub(super) const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub(super) fn column_at(Point { x, z, .. }: Point) -> Column {
    [x.div_euclid(CELL), z.div_euclid(CELL)]
}

/// The middle of a cell, along one axis.
pub(super) fn middle(number: i32) -> i32 {
    number * CELL + CELL / 2
}

pub(super) fn block_of([x, z]: Column) -> Block {
    [x >> 3, z >> 3]
}

pub(super) fn beside([x, z]: [i32; 2], [dx, dz]: [i32; 2]) -> [i32; 2] {
    [x + dx, z + dz]
}

/// Some of a block's cells: a bit for each, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells(pub(super) u64);

impl Cells {
    pub(super) fn only([x, z]: Column) -> Self {
        Self(1 << ((z & 7) * 8 + (x & 7)))
    }

    pub(super) fn has(self, column: Column) -> bool {
        !self.and(Self::only(column)).is_empty()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// These, and those that share a side with one.
    pub(super) fn grown(self) -> Self {
        let bits = self.0;
        Self(
            bits | bits << 8 | bits >> 8 | (bits & !LAST_COLUMN) << 1 | (bits & !FIRST_COLUMN) >> 1,
        )
    }

    /// The cells that these touch in the block that is `offset` from their own.
    pub(super) fn touching(self, offset: [i32; 2]) -> Self {
        match offset {
            [0, 0] => self.grown(),
            [1, 0] => Self((self.0 & LAST_COLUMN) >> 7),
            [-1, 0] => Self((self.0 & FIRST_COLUMN) << 7),
            [0, 1] => Self(self.0 >> 56),
            [0, -1] => Self(self.0 << 56),
            _ => Self(0),
        }
    }

    pub(super) fn is_in_one_piece(self) -> bool {
        let mut reached = Self(self.0 & self.0.wrapping_neg());
        while reached.grown().and(self) != reached {
            reached = reached.grown().and(self);
        }
        reached == self && !self.is_empty()
    }

    pub(super) fn columns(self, [x, z]: Block) -> impl Iterator<Item = Column> {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros() as i32)?;
            left &= left - 1;
            Some([x * 8 + bit % 8, z * 8 + bit / 8])
        })
    }

    /// The one whose middle is nearest to a point on the ground plan.
    pub(super) fn nearest(self, block: Block, point: Point) -> Option<Column> {
        let straight = column_at(point);
        let straight =
            [0, 1].map(|axis| straight[axis].clamp(block[axis] * 8, block[axis] * 8 + 7));
        if self.has(straight) {
            return Some(straight);
        }
        let gap =
            |at: &Column| Point::new(middle(at[0]), point.y, middle(at[1])).distance_squared(point);
        self.columns(block).min_by_key(gap)
    }
}
