//! The ground round a search's point, as a fixed grid of places.
//!
//! A place is one cell, or a small block of them when the radius is large, so a search has the same
//! size on any level.

use earwitness_core::{Scalar, Vec3, sections};
use earwitness_level::{Cell, Level};

use crate::flood::Offset;

/// Places run this many each way from the centre.
pub(crate) const HALF: i32 = 12;
const SIDE: i32 = 2 * HALF + 1;
pub(crate) const PLACES: u16 = (SIDE * SIDE) as u16;
/// The most cells along the side of a place, which bounds the work of a choice.
pub(crate) const MAX_BLOCK: i32 = 5;

/// A place's number: row by row, from 0 to `PLACES`.
pub(crate) type Place = u16;

fn offset(place: Place) -> Offset {
    (i32::from(place) % SIDE - HALF, i32::from(place) / SIDE - HALF)
}

/// A set of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    words: [u64; PLACES.div_ceil(64) as usize],
}

sections!(Places { 1 words });

impl Places {
    pub(crate) fn has(&self, place: Place) -> bool {
        self.words.get(usize::from(place / 64)).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    pub(crate) fn set(&mut self, place: Place, value: bool) {
        if let Some(word) = self.words.get_mut(usize::from(place / 64)) {
            *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Place> {
        (0..PLACES).filter(move |&place| self.has(place))
    }

    /// How many of the nine places at and round one are in the set.
    pub(crate) fn count_round(&self, place: Place) -> i32 {
        let (x, z) = offset(place);
        let near = |middle: i32| (middle - 1).max(-HALF)..=(middle + 1).min(HALF);
        let round = near(z).flat_map(|z| near(x).map(move |x| (z + HALF) * SIDE + x + HALF));
        round.map(|place| i32::from(self.has(place as Place))).sum()
    }
}

/// The grid of places, laid over the level.
pub(crate) struct Ground<'a> {
    level: &'a Level,
    centre: Vec3,
    /// `None` on an open plain.
    cell: Option<Cell>,
    pub(crate) cell_size: Scalar,
    pub(crate) block: i32,
}

impl<'a> Ground<'a> {
    pub(crate) fn new(level: &'a Level, centre: Vec3, radius: Scalar) -> Self {
        let spacing = radius / Scalar::from_int(HALF);
        let cell_size = if level.has_map() { level.plan().cell } else { spacing.max(Scalar::ONE) };
        let block = (spacing / cell_size).ceil().clamp(1, MAX_BLOCK);
        Self { level, centre, cell: level.cell_at(centre), cell_size, block }
    }

    fn cell(&self, (x, z): Offset) -> Option<Cell> {
        let centre = self.cell?;
        let (column, row) =
            (centre.column.checked_add_signed(x)?, centre.row.checked_add_signed(z)?);
        Some(Cell::new(column, row).on_floor(centre.floor))
    }

    pub(crate) fn is_open(&self, at: Offset) -> bool {
        !self.level.has_map() || self.cell(at).is_some_and(|cell| self.level.is_walkable(cell))
    }

    pub(crate) fn point(&self, at: Offset) -> Vec3 {
        let on_plain = || self.centre + Vec3::ground(at.0, at.1) * self.cell_size;
        self.cell(at).map_or_else(on_plain, |cell| self.level.centre(cell))
    }

    pub(crate) fn offset_of(&self, point: Vec3) -> Offset {
        let offset = point - self.point((0, 0));
        let cells = |length: Scalar| (length / self.cell_size + Scalar::HALF).floor();
        (cells(offset.x), cells(offset.z))
    }

    /// The cell that stands for a place: the first open one of its block.
    pub(crate) fn spot(&self, place: Place) -> Option<Offset> {
        let (block, (x, z)) = (self.block, offset(place));
        let cells = (0..block * block).map(|n| (x * block + n % block, z * block + n / block));
        cells.into_iter().find(|&at| self.is_open(at))
    }
}
