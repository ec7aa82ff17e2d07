//! What can be reached from a cell, and the nearest such place to an aim, with no search for a way.

use alloc::vec::Vec;

use super::bits::{Bits, SIDE};
use super::zones::{Sets, Zones};
use super::{Regions, cell_at, place_of};
use crate::Cell;
use crate::grid::Grid;
use crate::grid::cached::GridRevision;
use crate::grid::coordinates::{CELL, Spot, Square};
use crate::grid::route::costs::Tolls;

/// Scratch space. What it keeps is worked out once for all who ask about one level.
#[derive(Clone, Default)]
pub(crate) struct Reach {
    /// The zones of a level whose cells have changed, under its plan and those changes.
    later_zones: Option<([u64; 2], Zones)>,
    /// As the doors stand, and for which grid.
    on_foot: Islands,
    revision: Option<GridRevision>,
    /// For the last walker that could open doors.
    with_tolls: Islands,
}

/// The zones that are joined through the gates that a walker can pass.
#[derive(Clone, Default)]
struct Islands {
    is_shut: Vec<bool>,
    sets: Sets,
    /// The island of each zone, which is named by one of them.
    names: Vec<u32>,
    /// By name, a bit for each floor that an island is on.
    floors: Vec<u64>,
}

impl Islands {
    fn find(&mut self, zones: &Zones, can_pass: impl Fn(Cell) -> bool) {
        let count = zones.floors.len();
        self.is_shut.clear();
        self.is_shut.resize(count, false);
        for &(cell, zone) in &zones.gates {
            self.is_shut[zone as usize] = !can_pass(cell);
        }
        self.sets.reset(count);
        for &pair in &zones.joins {
            if !pair.iter().any(|&zone| self.is_shut[zone as usize]) {
                self.sets.merge(pair);
            }
        }
        self.names.clear();
        self.names.extend((0..count as u32).map(|zone| self.sets.name(zone)));
        self.floors.clone_from(&zones.floors);
        for (&name, floors) in self.names.iter().zip(&zones.floors) {
            self.floors[name as usize] |= floors;
        }
    }
}

impl Reach {
    /// Whether there is a walk between two walkable cells.
    pub(crate) fn joins(&mut self, grid: &Grid, one: Cell, other: Cell) -> bool {
        let zones = zones_of(grid, &mut self.later_zones);
        are_joined(&grid.regions, zones, [one, other], || {
            on_foot(&mut self.on_foot, &mut self.revision, grid, zones)
        })
    }

    /// The same for a walker that can open some doors.
    pub(crate) fn joins_with(&mut self, grid: &Grid, ends: [Cell; 2], tolls: Tolls<'_>) -> bool {
        let zones = zones_of(grid, &mut self.later_zones);
        are_joined(&grid.regions, zones, ends, || {
            self.with_tolls.find(zones, |cell| grid.is_walkable(cell) || tolls(cell).is_some());
            &self.with_tolls
        })
    }

    /// Of the cells that can be reached from `start`, the one that is the fewest floors from an aim,
    /// and then the nearest.
    pub(crate) fn nearest(&mut self, grid: &Grid, start: Cell, (floor, spot): (u32, Spot)) -> Cell {
        let regions = &*grid.regions;
        let zones = zones_of(grid, &mut self.later_zones);
        let Some(zone) = zones.at(regions, start) else {
            let room = regions.block(start).ground.region_of(place_of(start));
            return nearest_of(room, start, spot).map_or(start, |(_, cell)| cell);
        };
        let islands = on_foot(&mut self.on_foot, &mut self.revision, grid, zones);
        let island = islands.names[zone as usize];
        let reached = |corner: Cell| {
            let zones = zones.in_block(regions.number(corner));
            let is_reached = |zone: &u32| islands.names[*zone as usize] == island;
            if !zones.iter().any(is_reached) {
                return Bits::NONE;
            }
            let block = regions.block(corner);
            let portals =
                block.portals.iter().filter(|it| is_reached(&zones[usize::from(it.region)]));
            let seeds = portals.fold(Bits::NONE, |seeds, portal| seeds | Bits::only(portal.place));
            seeds & block.ground.gates | (seeds & block.ground.open).flood(block.ground.open)
        };
        let floors = 0..grid.plan().floors.len() as u32;
        let floors = floors.filter(|floor| islands.floors[island as usize] >> floor & 1 != 0);
        let fewest = floors.clone().map(|it| it.abs_diff(floor)).min();
        let floors = floors.filter(|it| Some(it.abs_diff(floor)) == fewest);
        let nearest = floors.filter_map(|floor| regions.nearest_on(floor, spot, reached)).min();
        nearest.map_or(start, |(_, cell)| cell)
    }
}

fn zones_of<'a>(grid: &'a Grid, later: &'a mut Option<([u64; 2], Zones)>) -> &'a Zones {
    let regions = &grid.regions;
    if regions.changes == 0 {
        return &regions.first_zones;
    }
    let key = [grid.layout.checksum, regions.changes];
    later.take_if(|(kept, _)| *kept != key);
    &later.get_or_insert_with(|| (key, Zones::new(regions, &grid.layout))).1
}

fn on_foot<'a>(
    islands: &'a mut Islands,
    revision: &mut Option<GridRevision>,
    grid: &Grid,
    zones: &Zones,
) -> &'a Islands {
    if revision.replace(grid.revision()) != Some(grid.revision()) {
        islands.find(zones, |cell| grid.is_walkable(cell));
    }
    islands
}

fn are_joined<'a>(
    regions: &Regions,
    zones: &Zones,
    [one, other]: [Cell; 2],
    islands: impl FnOnce() -> &'a Islands,
) -> bool {
    let Some((first, second)) = zones.at(regions, one).zip(zones.at(regions, other)) else {
        let room = regions.block(one).ground.region_of(place_of(one));
        return regions.number(one) == regions.number(other) && room.has(place_of(other));
    };
    first == second || {
        let names = &islands().names;
        names[first as usize] == names[second as usize]
    }
}

impl Regions {
    /// The nearest cell to a spot among those that `cells_of` gives for each block, with the square
    /// of its distance. It looks at ever wider rings of blocks, until no more could be nearer.
    fn nearest_on(
        &self,
        floor: u32,
        spot: Spot,
        cells_of: impl Fn(Cell) -> Bits,
    ) -> Option<(i64, Cell)> {
        let side = SIDE as i32;
        let [across, down] = [self.across, self.down].map(|blocks| blocks as i32);
        let Square { x, z } = spot.square();
        let [x, z] = [x, z].map(|at| at / side);
        let mut best: Option<(i64, Cell)> = None;
        for ring in 0..=across.max(down) {
            let gap = i64::from((ring - 1).max(0) * side) * CELL;
            if best.is_some_and(|(distance, _)| distance < gap * gap) {
                break;
            }
            for row in (z - ring).max(0)..=(z + ring).min(down - 1) {
                let stride = if (row - z).abs() == ring { 1 } else { 2 * ring as usize };
                let columns = (x - ring..=x + ring).step_by(stride);
                for column in columns.filter(|column| (0..across).contains(column)) {
                    let corner = Square::new(column * side, row * side);
                    let [first, last] =
                        [corner, corner.offset(side - 1, side - 1)].map(Square::centre);
                    let x = spot.x.clamp(first.x, last.x);
                    let least = spot.distance_squared(Spot { x, z: spot.z.clamp(first.z, last.z) });
                    if best.is_none_or(|(distance, _)| least <= distance) {
                        let corner = corner.on(floor);
                        best = nearest_of(cells_of(corner), corner, spot)
                            .into_iter()
                            .chain(best)
                            .min();
                    }
                }
            }
        }
        best
    }
}

/// The nearest to a spot of some cells of the block that holds `cell`, and the square of its distance.
fn nearest_of(cells: Bits, cell: Cell, spot: Spot) -> Option<(i64, Cell)> {
    if cells == Bits::NONE {
        return None;
    }
    let corner = cell_at(cell, 0);
    let split = (spot.square().x - corner.column as i32).clamp(0, SIDE as i32);
    let candidates = (0..SIDE).flat_map(|z| {
        let row = u32::from(cells.row(z));
        let west = row & !(u32::MAX << split);
        let east = row & !west;
        let columns = [west.checked_ilog2(), (east != 0).then(|| east.trailing_zeros())];
        columns.into_iter().flatten().map(move |x| cell_at(corner, (z * SIDE + x) as u8))
    });
    candidates.map(|cell| (Square::of(cell).centre().distance_squared(spot), cell)).min()
}
