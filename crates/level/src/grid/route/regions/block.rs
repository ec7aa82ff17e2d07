//! One block of cells: its regions, their portals, and the walks between those.

use alloc::boxed::Box;
use alloc::vec::Vec;

use earwitness_core::internal::store::hash_words;

use super::bits::{Bits, Length, Place, SIDE};

/// An opening in a block's edge that is wider than this has two portals.
const WIDEST_OPENING: u32 = 8;

/// East, south, west and north: the way to the next block, and the first place and the stride of
/// the edge that faces it.
pub(super) const EDGES: [((i32, i32), Place, Place); 4] =
    [((1, 0), 15, 16), ((0, 1), 240, 1), ((-1, 0), 0, 16), ((0, -1), 0, 1)];

/// The cells of a block that somebody might walk in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ground {
    /// Walkable, however the doors stand.
    pub open: Bits,
    /// Walkable or not, as a door decides.
    pub gates: Bits,
}

impl Ground {
    /// The cells by which a walk enters or leaves a region, given the grounds beyond the [`EDGES`].
    pub(super) fn portals(self, beyond: [Self; 4], link_ends: Bits) -> Bits {
        let mut portals = self.gates | (self.gates.beside() | link_ends) & self.open;
        for (edge, other) in beyond.into_iter().enumerate() {
            let place = |edge: usize, along: u32| EDGES[edge].1 + EDGES[edge].2 * along as Place;
            let mut shared = 0u32;
            for along in (0..SIDE).filter(|&along| self.open.has(place(edge, along))) {
                let facing = place((edge + 2) % 4, along);
                shared |= u32::from(other.open.has(facing)) << along;
                if other.gates.has(facing) {
                    portals = portals | Bits::only(place(edge, along));
                }
            }
            while shared != 0 {
                let first = shared.trailing_zeros();
                let width = (shared >> first).trailing_ones();
                let parts = width.div_ceil(WIDEST_OPENING);
                for middle in (0..parts).map(|part| first + (2 * part + 1) * width / (2 * parts)) {
                    portals = portals | Bits::only(place(edge, middle));
                }
                shared &= u32::MAX << (first + width);
            }
        }
        portals
    }

    /// The region that holds a cell. A gate is one by itself.
    pub(super) fn region_of(self, place: Place) -> Bits {
        let cell = Bits::only(place);
        if self.gates.has(place) { cell } else { cell.flood(self.open) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Portal {
    pub place: Place,
    /// Counted in its block, among the regions that have a portal.
    pub region: u8,
    /// Where its walks end in the block's list.
    walks_end: u16,
}

/// A way from one portal to another of its block: across their region, or a step at a gate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Walk {
    pub portal: u8,
    pub length: Length,
}

/// It does not know where it is, so blocks that are alike can be one.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Block {
    pub ground: Ground,
    pub portal_cells: Bits,
    /// In order of place.
    pub portals: Box<[Portal]>,
    pub region_count: u32,
    walks: Box<[Walk]>,
}

impl Block {
    pub(super) fn new(ground: Ground, portal_cells: Bits) -> Self {
        let mut numbers = [0; 256];
        for (number, place) in (0..=u8::MAX).zip(portal_cells.places()) {
            numbers[usize::from(place)] = number;
        }
        let count = portal_cells.places().count();
        let mut lengths = alloc::vec![None; count * count];
        let mut regions: Vec<Bits> = Vec::new();
        let mut walks = Vec::with_capacity(lengths.len());
        let mut later = portal_cells;
        let portal = |(number, place): (usize, Place)| {
            let region = regions.iter().position(|it| it.has(place)).unwrap_or_else(|| {
                regions.push(ground.region_of(place));
                regions.len() - 1
            });
            let cells = regions[region];
            let own = Bits::only(place);
            // A walk is as long either way, so those to earlier portals are known.
            later = later & !own;
            let mut note = |to: Place, length| {
                let other = usize::from(numbers[usize::from(to)]);
                lengths[number * count + other] = Some(length);
                lengths[other * count + number] = Some(length);
            };
            cells.walks(place, later & cells, &mut note);
            (own.beside() & later & !cells).places().for_each(|to| note(to, Length::STEP));
            let row = (0..=u8::MAX).zip(&lengths[number * count..][..count]);
            walks
                .extend(row.filter_map(|(portal, &length)| Some(Walk { portal, length: length? })));
            Portal { place, region: region as u8, walks_end: walks.len() as u16 }
        };
        let portals = portal_cells.places().enumerate().map(portal).collect();
        let region_count = regions.len() as u32;
        Self { ground, portal_cells, portals, region_count, walks: walks[..].into() }
    }

    /// A hash of all that zones need of it: where its portals are, and which are joined.
    pub(super) fn hash_as(&self, number: usize) -> u64 {
        let hash = |it: &Portal| hash_words([number as u64, it.place.into(), it.region.into()]);
        self.portals.iter().fold(0, |sum, portal| sum ^ hash(portal))
    }

    /// The number of the portal at a place.
    #[inline]
    pub(super) fn portal_at(&self, place: Place) -> Option<usize> {
        let number = || self.portals.partition_point(|portal| portal.place < place);
        self.portal_cells.has(place).then(number)
    }

    #[inline]
    pub(super) fn walks_from(&self, portal: usize) -> &[Walk] {
        let start = portal.checked_sub(1).map_or(0, |before| self.portals[before].walks_end);
        &self.walks[start.into()..self.portals[portal].walks_end.into()]
    }

    /// The number of the region that holds a cell. `None` if it has no way in or out.
    pub(super) fn region_at(&self, place: Place) -> Option<u8> {
        let portal = match self.region_count {
            1 if self.ground.open == !Bits::NONE => 0,
            _ => self.portal_at((self.ground.region_of(place) & self.portal_cells).first()?)?,
        };
        Some(self.portals[portal].region)
    }
}
