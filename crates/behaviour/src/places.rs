//! The ground round a search's point, as a fixed grid of places.
//!
//! A place is one sample of the ground, or a small block of them when the radius is large, so a search has the same
//! size on any level.

use earwitness_core::{Scalar, Vec3, sections};
use earwitness_level::Level;
use earwitness_level::internal::{Nav, Patch};

use crate::flood::Offset;

/// Places run this many each way from the centre.
pub(crate) const HALF: i32 = 12;
const SIDE: i32 = 2 * HALF + 1;
pub(crate) const PLACES: u16 = (SIDE * SIDE) as u16;
/// The most samples along the side of a place, which bounds the work of a choice.
pub(crate) const MAX_BLOCK: i32 = 5;

/// A place's number: row by row, from 0 to `PLACES`.
pub(crate) type PlaceNumber = u16;

fn offset(place: PlaceNumber) -> Offset {
    (i32::from(place) % SIDE - HALF, i32::from(place) / SIDE - HALF)
}

/// A set of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    words: [u64; PLACES.div_ceil(64) as usize],
}

sections!(Places { 1 words });

impl Places {
    pub(crate) fn has(&self, place: PlaceNumber) -> bool {
        self.words.get(usize::from(place / 64)).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    pub(crate) fn set(&mut self, place: PlaceNumber, value: bool) {
        if let Some(word) = self.words.get_mut(usize::from(place / 64)) {
            *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = PlaceNumber> {
        (0..PLACES).filter(move |&place| self.has(place))
    }

    /// How many of the nine places at and round one are in the set.
    pub(crate) fn count_round(&self, place: PlaceNumber) -> i32 {
        let (x, z) = offset(place);
        let near = |middle: i32| (middle - 1).max(-HALF)..=(middle + 1).min(HALF);
        let round = near(z).flat_map(|z| near(x).map(move |x| (z + HALF) * SIDE + x + HALF));
        round.map(|place| i32::from(self.has(place as PlaceNumber))).sum()
    }
}

/// The places, laid over the ground.
pub(crate) struct PlaceGrid<'a> {
    pub(crate) patch: Patch<'a>,
    /// The samples along the side of a place.
    pub(crate) block: i32,
}

impl<'a> PlaceGrid<'a> {
    pub(crate) fn new(level: &'a Level, centre: Vec3, radius: Scalar) -> Self {
        let wanted = radius / Scalar::from_int(HALF);
        let patch = Nav::of(level).patch(centre, wanted.max(Scalar::ONE));
        let block = (wanted / patch.spacing()).ceil().clamp(1, MAX_BLOCK);
        Self { patch, block }
    }

    pub(crate) fn offset_of(&self, point: Vec3) -> Offset {
        let offset = point - self.patch.point((0, 0));
        let samples = |length: Scalar| (length / self.patch.spacing() + Scalar::HALF).floor();
        (samples(offset.x), samples(offset.z))
    }

    /// The sample that stands for a place: the first open one of its block.
    pub(crate) fn spot(&self, place: PlaceNumber) -> Option<Offset> {
        let block = self.block;
        let (x, z) = offset(place);
        let samples = (0..block * block).map(|n| (x * block + n % block, z * block + n / block));
        samples.into_iter().find(|&at| self.patch.is_open(at))
    }
}
