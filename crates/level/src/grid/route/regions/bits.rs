//! A set of the cells in one block, and floods that move all of its cells at once.

use core::ops::{BitAnd, BitOr, Not};

use crate::grid::route::costs::{DIAGONAL, STRAIGHT};

/// A block's side in cells.
pub(in crate::grid::route) const SIDE: u32 = 16;

/// A cell of a block, counted row by row.
pub(super) type Place = u8;

const WEST_EDGE: u128 = 0x0001_0001_0001_0001_0001_0001_0001_0001;
const EAST_EDGE: u128 = WEST_EDGE << 15;

/// The northern eight rows, and the southern eight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bits(u128, u128);

/// A walk of so many steps, of which some are diagonal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Length {
    steps: u8,
    diagonals: u8,
}

impl Length {
    pub(super) const STEP: Self = Self { steps: 1, diagonals: 0 };

    #[inline]
    pub(super) fn cost(self) -> u64 {
        u64::from(self.steps) * STRAIGHT + u64::from(self.diagonals) * (DIAGONAL - STRAIGHT)
    }
}

impl Bits {
    pub(super) const NONE: Self = Self(0, 0);

    pub(super) fn only(place: Place) -> Self {
        if place < 128 { Self(1 << place, 0) } else { Self(0, 1 << (place - 128)) }
    }

    pub(super) fn from_rows(row: impl Fn(u32) -> u16) -> Self {
        let half =
            |first| (0..8).fold(0, |bits, z| bits | u128::from(row(first + z)) << (SIDE * z));
        Self(half(0), half(8))
    }

    pub(super) fn row(self, z: u32) -> u16 {
        (if z < 8 { self.0 } else { self.1 } >> (z % 8 * SIDE)) as u16
    }

    #[inline]
    pub(super) fn has(self, place: Place) -> bool {
        (if place < 128 { self.0 } else { self.1 }) >> (place % 128) & 1 != 0
    }

    pub(super) fn first(self) -> Option<Place> {
        match self {
            Self::NONE => None,
            Self(0, south) => Some(128 + south.trailing_zeros() as Place),
            Self(north, _) => Some(north.trailing_zeros() as Place),
        }
    }

    pub(super) fn places(mut self) -> impl Iterator<Item = Place> {
        core::iter::from_fn(move || self.first().inspect(|&it| self = self & !Self::only(it)))
    }

    fn east(self) -> Self {
        Self(self.0 << 1 & !WEST_EDGE, self.1 << 1 & !WEST_EDGE)
    }

    fn west(self) -> Self {
        Self(self.0 >> 1 & !EAST_EDGE, self.1 >> 1 & !EAST_EDGE)
    }

    fn south(self) -> Self {
        Self(self.0 << SIDE, self.1 << SIDE | self.0 >> (128 - SIDE))
    }

    fn north(self) -> Self {
        Self(self.0 >> SIDE | self.1 << (128 - SIDE), self.1 >> SIDE)
    }

    /// The cells that share a side with any of these.
    pub(super) fn beside(self) -> Self {
        self.east() | self.west() | self.south() | self.north()
    }

    /// Gives the cells that one step in any of eight directions reaches over these, cutting no corner.
    fn eight_ways(self) -> impl Fn(Self) -> Self {
        // A diagonal step is one along a row and then one along a column, if the other order is open.
        let turns = [self.north(), self.south()].map(|it| [it.east(), it.west()]);
        move |front| {
            let east = front.east() & self;
            let west = front.west() & self;
            let turning =
                |[after_east, after_west]: [Self; 2]| front | east & after_east | west & after_west;
            east | west | (turning(turns[0]).south() | turning(turns[1]).north()) & self
        }
    }

    /// The open cells that are joined to these.
    pub(super) fn flood(mut self, open: Self) -> Self {
        loop {
            let wider = self | self.beside() & open;
            if wider == self || wider == open {
                return wider;
            }
            self = wider;
        }
    }

    /// Visits each target that can be walked to from `start`, over these cells.
    ///
    /// A diagonal step saves one of the steps that a walk along the axes would take, so two floods
    /// give the length. It is exact unless the two go different ways, and then a little short.
    pub(super) fn walks(self, start: Place, targets: Self, mut visit: impl FnMut(Place, Length)) {
        let mut along_axes = [0; 256];
        let spread = |front: Self| front.beside() & self;
        let found = rings(start, targets, spread, |at, steps| along_axes[usize::from(at)] = steps);
        rings(start, found, self.eight_ways(), |at, steps| {
            visit(at, Length { steps, diagonals: along_axes[usize::from(at)] - steps });
        });
    }
}

/// Spreads a step at a time until every target is found, and returns those that were.
fn rings(
    start: Place,
    targets: Bits,
    spread: impl Fn(Bits) -> Bits,
    mut visit: impl FnMut(Place, u8),
) -> Bits {
    let mut front = Bits::only(start);
    let mut seen = front;
    for steps in 0..=u8::MAX {
        (front & targets).places().for_each(|place| visit(place, steps));
        if front == Bits::NONE || targets & seen == targets {
            break;
        }
        front = spread(front) & !seen;
        seen = seen | front;
    }
    targets & seen
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl Not for Bits {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
