//! What a walker stands on, and where it would stand to be at a point.

use alloc::vec::Vec;
use core::cmp::Reverse;

use earwitness_core::{Scalar, Vec3};

use super::cells::{block_of, column_at};
use super::ground::{Ground, Spot};
use super::map::Tile;
use crate::mesh::ground::{ON_GROUND, SUNK};
use crate::mesh::point::{METRE, Point};

/// How far a body that is somewhere it cannot be looks for a way out that no wall is in.
const WAY_OUT: i32 = 4 * METRE;
/// The most cells that it tries for that.
const MOST_TRIES: usize = 12;
/// How far it looks at all.
const FARTHEST_STEP: i32 = 32 * METRE;
/// How far a believed point can have strayed into rising ground.
const BURIED: i32 = 3 * METRE / 2;
/// Ground with no more tiles than this is the top of a crate or the like, and no slope.
const ISLAND: u32 = 16;
/// A point this near to a wall could be on either side of it.
const ON_FACE: i32 = 4;

/// How a point stands on the ground.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    /// The point itself, or else the middle of the nearest cell.
    pub(super) spot: Spot,
    /// If the point is too near a wall or an edge to be in a cell, the ground under it.
    pub(super) beside: Option<Point>,
}

impl<'a> Ground<'a> {
    /// The footing of a point that is no more than a body's height above the ground.
    pub(super) fn footing(self, point: Vec3) -> Option<Footing> {
        let local = self.local(point);
        let is_in = |tile| Footing { spot: Spot { tile, at: self.fine(point) }, beside: None };
        if let Some(tile) = self.tile_at(local) {
            return Some(is_in(tile));
        }
        let gauge = self.map.gauge;
        let below = self.scene.ground(local);
        let crack = self.crack_under(point, below.map(|it| it.height));
        let height = crack.or(below.filter(|it| it.surface.is_ground).map(|it| it.height));
        let feet = local.at_height(height.filter(|height| local.y - height <= gauge.height)?);
        self.tile_at(feet).map(is_in).or_else(|| {
            let near = self
                .is_clear([feet; 2], gauge.core())
                .then(|| self.cells_near(feet, gauge.margin()))?;
            let spot = self.on_own_side(feet, &near, |from, to| self.can_step(from, to))?;
            Some(Footing { spot, beside: Some(feet) })
        })
    }

    /// The open tiles that have a point's cell, lowest first.
    #[inline]
    fn tiles_over(self, point: Point) -> impl Iterator<Item = (u32, &'a Tile)> {
        let column = column_at(point);
        self.map
            .tiles_in(block_of(column))
            .filter(move |(_, tile)| tile.cells.has(column) && self.allows(tile.condition))
    }

    /// The tile that a point is in, or is no more than a step above.
    #[inline]
    pub(super) fn tile_at(self, point: Point) -> Option<u32> {
        let is_level =
            |tile: &Tile| (tile.low - SUNK..=tile.high + self.map.gauge.step).contains(&point.y);
        let tiles = self.tiles_over(point).filter(|it| is_level(it.1));
        tiles.min_by_key(|(_, tile)| tile.gap_to(point.y, point.y)).map(|(number, _)| number)
    }

    /// Whether a body gets from one pair of feet to another close by, if it may brush the walls.
    pub(super) fn can_step(self, from: Point, to: Point) -> bool {
        let gauge = self.map.gauge;
        let [knee, head] = [gauge.core()[0], gauge.trunk()[1]];
        (from.y - to.y).abs() <= gauge.step
            && [knee, knee.midpoint(head), head]
                .into_iter()
                .all(|height| self.is_clear([from, to], [height; 2]))
    }

    /// The nearest cell of each of the nearest open tiles, nearest first.
    fn cells_near(self, point: Point, reach: i32) -> Vec<Spot> {
        let tiles = self.map.tiles_round(block_of(column_at(point)), reach / METRE + 1);
        let most = i64::from(reach).pow(2);
        let mut cells: Vec<_> = tiles
            .filter(|(_, tile)| {
                tile.least_distance_squared(point) <= most && self.allows(tile.condition)
            })
            .map(|(number, tile)| (tile.nearest(point), number))
            .map(|(nearest, number)| (nearest.distance_squared(point), number, nearest))
            .filter(|cell| cell.0 <= most)
            .collect();
        cells.sort_unstable();
        cells
            .into_iter()
            .take(MOST_TRIES)
            .map(|(_, tile, at)| Spot::in_cell(tile, column_at(at)))
            .collect()
    }

    /// The first of some cells that is open to a point. On the very face of a wall both sides are, and
    /// it takes the roomier, which is not the inside of a box.
    fn on_own_side(
        self,
        feet: Point,
        cells: &[Spot],
        is_open: impl Fn(Point, Point) -> bool,
    ) -> Option<Spot> {
        let nudge = |to: Point| (to - feet).at_height(0).wide().with_length(ON_FACE);
        let mut cells = cells.iter().map(|&spot| (spot, self.feet(spot))).peekable();
        let across = nudge(cells.peek()?.1);
        if self.is_clear([feet - across, feet + across], [self.map.gauge.core()[0]; 2]) {
            return cells.find(|cell| is_open(feet, cell.1)).map(|cell| cell.0);
        }
        let open = cells.filter(|cell| is_open(feet + nudge(cell.1), cell.1)).map(|cell| cell.0);
        open.min_by_key(|spot| Reverse(self.map.graph.zone(spot.tile).size))
    }

    /// The ground under a point, however far down that is.
    pub(super) fn dropped(self, point: Vec3) -> Option<Vec3> {
        let below = self.scene.ground(self.local(point)).map(|it| it.height);
        Some(self.at_height(point, self.crack_under(point, below).or(below)?))
    }

    /// The height of a gap that walkers step over, between a point and the ground under it.
    fn crack_under(self, point: Vec3, ground: Option<i32>) -> Option<i32> {
        let local = self.local(point);
        let lowest = ground.map_or(i32::MIN, |height| height + self.map.gauge.step + 1);
        let highest = local.y + ON_GROUND;
        self.tiles_over(local)
            .filter(|(_, tile)| tile.high >= lowest && tile.low <= highest)
            .map(|(tile, _)| self.feet(Spot { tile, at: self.fine(point) }).y)
            .filter(|height| (lowest..=highest).contains(height))
            .max()
    }

    /// The cell that stands in for a point with no footing. It is on the point's own side of any
    /// wall, if there is one near.
    pub(super) fn way_out(self, point: Vec3) -> Option<Spot> {
        let point = self.dropped(point).unwrap_or(point);
        let feet = self.local(point);
        self.footing(point)
            .map(|footing| footing.spot.centred())
            .or_else(|| self.nearest_in_view(feet))
            .or_else(|| {
                self.nearest(feet, FARTHEST_STEP, |tile| self.allows(self.map.condition(tile)))
            })
    }

    pub(super) fn nearest_in_view(self, feet: Point) -> Option<Spot> {
        let is_in_view = |from, to| self.is_clear([from, to], [self.map.gauge.core()[0]; 2]);
        self.on_own_side(feet, &self.cells_near(feet, WAY_OUT), is_in_view)
    }

    /// The nearest cell of any wanted tile, within about `most` on the ground plan.
    pub(super) fn nearest(
        self,
        point: Point,
        most: i32,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Option<Spot> {
        let mut least = i64::MAX;
        let mut best = None;
        for blocks in (0..).map(|doublings| 1 << doublings) {
            for (number, tile) in self.map.tiles_round(block_of(column_at(point)), blocks) {
                if tile.least_distance_squared(point) < least && is_wanted(number) {
                    let nearest = tile.nearest(point);
                    if nearest.distance_squared(point) < least {
                        least = nearest.distance_squared(point);
                        best = Some(Spot::in_cell(number, column_at(nearest)));
                    }
                }
            }
            if least <= i64::from(blocks * METRE).pow(2) || blocks * METRE >= most {
                break;
            }
        }
        best
    }

    /// Where somebody would stand to be at a point: under it, or over it if it is sunk in a slope.
    pub(crate) fn under(self, point: Vec3) -> Vec3 {
        let local = self.local(point);
        let below = self.dropped(point);
        let floor = below.filter(|&ground| self.footing(ground).is_some());
        let depth = floor.map(|floor| local.y - self.local(floor).y);
        let is_likelier = |&(number, tile): &(u32, &Tile)| {
            (local.y..=local.y + BURIED).contains(&tile.high)
                && self.map.graph.zone(number).size > ISLAND
                && depth.is_none_or(|depth| {
                    tile.low < tile.high && tile.low - local.y < depth && depth > SUNK
                })
        };
        let over =
            self.tiles_over(local).find(is_likelier).map(|(tile, _)| self.on_tile(tile, point));
        over.or(below).unwrap_or(point)
    }

    /// Whether one point is above the other by more than a step, with a surface between them.
    pub(crate) fn is_floor_between(self, one: Vec3, other: Vec3) -> bool {
        let [one, other] = [one, other].map(|point| self.local(point));
        let knee = self.map.gauge.core()[0];
        let is_open_at = |height| self.is_clear([one, other], [height; 2]);
        (one.y - other.y).abs() > 2 * knee && !is_open_at(knee) && !is_open_at(2 * knee)
    }

    /// Every place in a column where the body fits, lowest first.
    pub(crate) fn grounds_at(self, x: Scalar, z: Scalar) -> Vec<Vec3> {
        let point = Vec3::ground(x, z);
        let mut grounds: Vec<_> =
            self.tiles_over(self.local(point)).map(|(tile, _)| self.on_tile(tile, point)).collect();
        grounds.dedup();
        grounds
    }

    /// A point of the ground plan, on the triangles that a tile stands for.
    pub(super) fn on_tile(self, tile: u32, point: Vec3) -> Vec3 {
        self.at_height(point, self.feet(Spot { tile, at: self.fine(point) }).y)
    }
}
