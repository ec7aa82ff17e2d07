//! Zones: the regions that are joined whatever the doors do. Each gate is a zone by itself.

use alloc::vec::Vec;

use super::block::EDGES;
use super::{Regions, cell_at, place_of};
use crate::Cell;
use crate::grid::layout::Layout;

/// Numbers that are merged into sets. A set is named by its lowest member.
#[derive(Clone, Default)]
pub(super) struct Sets(Vec<u32>);

impl Sets {
    pub(super) fn reset(&mut self, count: usize) {
        self.0.clear();
        self.0.extend(0..count as u32);
    }

    pub(super) fn name(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.0[member as usize];
            if parent == member {
                return member;
            }
            self.0[member as usize] = self.0[parent as usize];
            member = parent;
        }
    }

    pub(super) fn merge(&mut self, [one, other]: [u32; 2]) {
        let one = self.name(one);
        let other = self.name(other);
        self.0[one.max(other) as usize] = one.min(other);
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Zones {
    /// Where each block's regions start in `by_region`, and then its length.
    firsts: Vec<u32>,
    by_region: Vec<u32>,
    /// For each zone, a bit for each floor that it is on.
    pub floors: Vec<u64>,
    pub gates: Vec<(Cell, u32)>,
    /// Zones that meet. One of each pair is a gate, or both are.
    pub joins: Vec<[u32; 2]>,
}

impl Zones {
    pub(super) fn new(regions: &Regions, layout: &Layout) -> Self {
        let mut zones = Self::default();
        let mut count = 0;
        for block in regions.blocks() {
            zones.firsts.push(count);
            count += block.region_count;
        }
        zones.firsts.push(count);
        let mut sets = Sets::default();
        sets.reset(count as usize);
        zones.join_regions(regions, layout, &mut sets);

        for (number, range) in zones.firsts.windows(2).enumerate() {
            let floor = regions.corner(number).floor;
            for region in range[0]..range[1] {
                let zone = zones.by_region.get(sets.name(region) as usize).copied();
                let zone = zone.unwrap_or_else(|| {
                    zones.floors.push(0);
                    zones.floors.len() as u32 - 1
                });
                zones.by_region.push(zone);
                zones.floors[zone as usize] |= 1 << floor;
            }
        }
        let gates = zones.gates.iter_mut().map(|(_, region)| region);
        for region in gates.chain(zones.joins.as_flattened_mut()) {
            *region = zones.by_region[*region as usize];
        }
        zones.joins.iter_mut().for_each(|pair| pair.sort_unstable());
        zones.joins.sort_unstable();
        zones.joins.dedup();
        zones
    }

    /// Merges the regions that meet, and lists the gates and their joins, as yet by region.
    fn join_regions(&mut self, regions: &Regions, layout: &Layout, sets: &mut Sets) {
        let Self { firsts, gates, joins, .. } = self;
        let region = |portal: Cell| {
            let block = regions.block(portal);
            let region = block.portals[block.portal_at(place_of(portal))?].region;
            Some(firsts[regions.number(portal)] + u32::from(region))
        };
        let mut join = |one: Cell, other: Cell| match region(other).zip(region(one)) {
            Some(pair) if regions.is_gate(one) || regions.is_gate(other) => joins.push(pair.into()),
            Some(pair) => sets.merge(pair.into()),
            None => {}
        };
        for (number, block) in regions.blocks().enumerate() {
            let corner = regions.corner(number);
            for (index, portal) in block.portals.iter().enumerate() {
                let cell = cell_at(corner, portal.place);
                for &(way, ..) in &EDGES[..2] {
                    regions.over_edge(cell, way).into_iter().for_each(|other| join(cell, other));
                }
                if block.ground.gates.has(portal.place) {
                    gates.extend(region(cell).map(|region| (cell, region)));
                    for walk in block.walks_from(index) {
                        join(cell, cell_at(corner, block.portals[usize::from(walk.portal)].place));
                    }
                }
            }
        }
        for &(one, other) in layout.stairs.entries().iter().filter(|(one, other)| one < other) {
            join(one, other);
        }
    }

    /// The zone of each region of a block.
    #[inline]
    pub(super) fn in_block(&self, number: usize) -> &[u32] {
        &self.by_region[self.firsts[number] as usize..self.firsts[number + 1] as usize]
    }

    /// `None` for a cell that is walled in within its block.
    pub(super) fn at(&self, regions: &Regions, cell: Cell) -> Option<u32> {
        let region = regions.block(cell).region_at(place_of(cell))?;
        Some(self.in_block(regions.number(cell))[usize::from(region)])
    }
}
