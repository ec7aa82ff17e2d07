//! The default body's map as numbers, and the checks on reading it back.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_core::sections;

use super::cells::{Cells, column_at};
use super::map::{Link, MOST_TILES_IN_BLOCK, Map, Tile};
use super::needs::{MOST_NEEDS, Need};
use super::size::Gauge;
use super::{BodySize, Walkways};
use crate::limits::MAX_LINKS;
use crate::mesh::numbers::Numbers;
use crate::mesh::point::{EXTENT, METRE, Point};

#[derive(Default)]
struct Packed {
    /// Each tile's block and lowest height, less the last one's.
    corners: Numbers<i32>,
    /// Each tile's missing cells in two halves, its range of heights, and its condition.
    tiles: Numbers<u32>,
    /// Each condition but the first, as its count and then its needs.
    conditions: Numbers<u32>,
    link_points: Numbers<i32>,
    /// Each link's two tiles, and its condition.
    links: Numbers<u32>,
}

sections!(Packed { 1 corners, 2 tiles, 3 conditions, 4 link_points, 5 links });

impl Packed {
    fn of(map: &Map) -> Self {
        let corners =
            map.tiles.iter().map(|tile| Point::new(tile.block[0], tile.low, tile.block[1]));
        let tiles = map.tiles.iter().flat_map(|tile| {
            let missing = !tile.cells.0;
            [missing as u32, (missing >> 32) as u32, tile.high.abs_diff(tile.low), tile.condition]
        });
        let conditions = map.conditions[1..].iter().flat_map(|needs| {
            let numbers =
                needs.iter().map(|need| u32::from(need.gate) << 1 | u32::from(need.is_there));
            [needs.len() as u32].into_iter().chain(numbers)
        });
        Self {
            corners: Numbers::of_points(corners),
            tiles: Numbers(tiles.collect()),
            conditions: Numbers(conditions.collect()),
            link_points: Numbers::of_points(map.links.iter().flat_map(|link| link.points)),
            links: Numbers(
                map.links.iter().flat_map(|it| [it.tiles[0], it.tiles[1], it.condition]).collect(),
            ),
        }
    }

    fn conditions(&self) -> Option<Vec<Vec<Need>>> {
        let need = |&number: &u32| {
            Some(Need { gate: (number >> 1).try_into().ok()?, is_there: number & 1 == 1 })
        };
        let mut conditions = vec![Vec::new()];
        let mut left = &self.conditions.0[..];
        while let Some((&count, rest)) = left.split_first() {
            let (needs, rest) =
                rest.split_at_checked(count as usize).filter(|it| it.0.len() <= MOST_NEEDS)?;
            conditions.push(needs.iter().map(need).collect::<Option<_>>()?);
            left = rest;
        }
        Some(conditions)
    }

    fn tiles(&self, gauge: Gauge) -> Option<Vec<Tile>> {
        let tile = |(corner, &[first, second, rise, condition]): (Point, &[u32; 4])| {
            let cells = Cells(!(u64::from(second) << 32 | u64::from(first)));
            let is_valid = [corner.x, corner.z]
                .iter()
                .all(|block| block.unsigned_abs() < (EXTENT / METRE) as u32)
                && corner.is_in_range()
                && rise <= gauge.tile_rise() as u32
                && cells.is_in_one_piece();
            is_valid.then(|| Tile {
                block: [corner.x, corner.z],
                cells,
                low: corner.y,
                high: corner.y + rise as i32,
                condition,
            })
        };
        let corners = self.corners.to_points().ok()?;
        let tiles: Vec<_> = corners
            .into_iter()
            .zip(self.tiles.in_groups().ok()?)
            .map(tile)
            .collect::<Option<_>>()?;
        let mut blocks = tiles.chunk_by(|one, other| one.block == other.block);
        (tiles.is_sorted_by_key(Tile::order) && blocks.all(|it| it.len() <= MOST_TILES_IN_BLOCK))
            .then_some(tiles)
    }

    fn links(&self, all: &[Tile]) -> Option<Vec<Link>> {
        let link = |(&points, &[from, to, condition]): (&[Point; 4], &[u32; 3])| {
            let is_on = |tile: u32, point| {
                all.get(tile as usize).is_some_and(|it| it.has(column_at(point)))
            };
            let is_valid = points.iter().all(|it| it.is_in_range())
                && is_on(from, points[0])
                && is_on(to, points[3]);
            is_valid.then_some(Link { points, tiles: [from, to], condition })
        };
        let points = self.link_points.to_points().ok().filter(|it| it.len() <= 4 * MAX_LINKS)?;
        points.as_chunks().0.iter().zip(self.links.in_groups().ok()?).map(link).collect()
    }

    fn to_map(&self) -> Option<Map> {
        let gauge = Gauge::of(&BodySize::PERSON);
        let conditions = self.conditions()?;
        let tiles = self.tiles(gauge)?;
        let links = self.links(&tiles)?;
        let mut used =
            tiles.iter().map(|it| it.condition).chain(links.iter().map(|it| it.condition));
        used.all(|it| (it as usize) < conditions.len())
            .then(|| Map::new(gauge, tiles, conditions, links))
    }
}

impl Stored for Walkways {
    fn write(&self, sink: &mut impl Sink) {
        Packed::of(&self.map).write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let map = Packed::read(bytes, allowance)?.to_map().ok_or(Malformed::Invalid)?;
        Ok(Self::of(BodySize::PERSON, map))
    }
}

impl PartialEq for Walkways {
    fn eq(&self, other: &Self) -> bool {
        let [one, other] = [&self.map, &other.map];
        one.tiles == other.tiles && one.conditions == other.conditions && one.links == other.links
    }
}
