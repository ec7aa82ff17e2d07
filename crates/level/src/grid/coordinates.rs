//! Grid coordinates, and the way between them and metres.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use crate::{Cell, LevelPlan};

/// A cell's side is 2 to this power in a [`Spot`].
pub(crate) const CELL_BITS: u32 = 16;
/// A cell's side in a [`Spot`].
pub(crate) const CELL: i64 = 1 << CELL_BITS;
/// How far a point is moved to be clearly inside a cell: more than the width of a corner.
pub(crate) const NUDGE: i64 = 4;
/// Feet that sink this far into a floor are still on it.
pub(crate) const FLOOR_SLACK: Scalar = Scalar::ratio(1, 64);

/// A cell of some floor, or its top-left corner. It may be off the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Square {
    pub x: i32,
    pub z: i32,
}

impl Square {
    pub(crate) const fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }

    pub(crate) const fn of(cell: Cell) -> Self {
        Self::new(cell.column as i32, cell.row as i32)
    }

    pub(crate) const fn on(self, floor: u32) -> Cell {
        Cell { floor, column: self.x as u32, row: self.z as u32 }
    }

    pub(crate) const fn offset(self, x: i32, z: i32) -> Self {
        Self::new(self.x + x, self.z + z)
    }

    pub(crate) const fn corner(self) -> Spot {
        Spot { x: self.x as i64 * CELL, z: self.z as i64 * CELL }
    }

    pub(crate) const fn centre(self) -> Spot {
        Spot { x: self.corner().x + CELL / 2, z: self.corner().z + CELL / 2 }
    }

    /// The cell's four corners, row by row.
    pub(crate) const fn corners(self) -> [Self; 4] {
        [self, self.offset(1, 0), self.offset(0, 1), self.offset(1, 1)]
    }

    /// The four cells round the corner, row by row.
    pub(crate) const fn around(self) -> [Self; 4] {
        self.offset(-1, -1).corners()
    }
}

/// What it takes to slip through a corner, given the four cells [around](Square::around) it: the
/// cheaper of two that touch only there.
pub(crate) fn pinch<T: Ord>([north_west, north_east, south_west, south_east]: [T; 4]) -> T {
    north_west.min(south_east).max(north_east.min(south_west))
}

/// A point of the ground plan, in 65,536ths of a cell from the map's top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub x: i64,
    pub z: i64,
}

impl Spot {
    pub(crate) const fn square(self) -> Square {
        Square::new((self.x >> CELL_BITS) as i32, (self.z >> CELL_BITS) as i32)
    }

    pub(crate) const fn is_on_grid_line(self) -> bool {
        self.x & (CELL - 1) == 0 || self.z & (CELL - 1) == 0
    }

    pub(crate) const fn is_on_corner(self) -> bool {
        (self.x | self.z) & (CELL - 1) == 0
    }

    /// The one, two or four cells that it lies in or on the edge of, its own first.
    pub(crate) fn touching(self) -> impl Iterator<Item = Square> {
        let own = self.square();
        let before = Self { x: self.x - 1, z: self.z - 1 }.square();
        let row = move |z| (before.x..=own.x).rev().map(move |x| Square::new(x, z));
        (before.z..=own.z).rev().flat_map(row)
    }

    /// The nearest point of a cell, edges included.
    pub(crate) fn nearest_in(self, square: Square) -> Self {
        self.held(square, 0)
    }

    /// The nearest point that is clear of a cell's edges.
    pub(crate) fn nudged_into(self, square: Square) -> Self {
        self.held(square, NUDGE)
    }

    fn held(self, square: Square, margin: i64) -> Self {
        let hold = |value: i64, edge: i64| value.clamp(edge + margin, edge + CELL - margin);
        Self { x: hold(self.x, square.corner().x), z: hold(self.z, square.corner().z) }
    }

    pub(crate) const fn distance_squared(self, other: Self) -> i64 {
        (self.x - other.x).pow(2) + (self.z - other.z).pow(2)
    }

    pub(crate) fn lerp(self, other: Self, fraction: Scalar) -> Self {
        let part =
            |from: i64, to: i64| from + (((to - from) * fraction.to_bits() + (1 << 31)) >> 32);
        Self { x: part(self.x, other.x), z: part(self.z, other.z) }
    }
}

/// A point on the map, in both kinds of coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MapPoint {
    pub floor: u32,
    pub spot: Spot,
    pub point: Vec3,
}

/// Where the map lies in the world.
#[derive(Debug)]
pub(crate) struct Placement {
    origin: Vec3,
    pub cell: Scalar,
    /// 2^48 over the cell's side: precise enough that a face typed as a decimal lands on the line.
    inverse: i64,
    /// The bottom-right corner.
    pub far: Spot,
    /// The y of each floor.
    pub heights: Vec<Scalar>,
}

impl Placement {
    pub(crate) fn new(plan: &LevelPlan) -> Self {
        Self {
            origin: plan.origin,
            cell: plan.cell,
            inverse: ((1i128 << 80) / i128::from(plan.cell.to_bits())) as i64,
            far: if plan.floors.is_empty() {
                Spot::default()
            } else {
                Square::new(plan.columns as i32, plan.rows as i32).corner()
            },
            heights: plan.floors.iter().map(|floor| plan.origin.y + floor.elevation).collect(),
        }
    }

    #[inline]
    pub(crate) fn has_map(&self) -> bool {
        !self.heights.is_empty()
    }

    /// Metres in the units of a [`Spot`], to the nearest.
    #[inline]
    pub(crate) fn units(&self, metres: Scalar) -> i64 {
        ((i128::from(metres.to_bits()) * i128::from(self.inverse) + (1 << 63)) >> 64) as i64
    }

    #[inline]
    pub(crate) fn spot(&self, point: Vec3) -> Spot {
        Spot { x: self.units(point.x - self.origin.x), z: self.units(point.z - self.origin.z) }
    }

    /// The highest floor at or below `y`, or else the lowest.
    #[inline]
    pub(crate) fn floor(&self, y: Scalar) -> u32 {
        let [_, upper @ ..] = &self.heights[..] else { return 0 };
        upper.iter().take_while(|&&height| height <= y + FLOOR_SLACK).count() as u32
    }

    /// `None` off the map. Its edges are on it.
    #[inline(always)]
    pub(crate) fn place(&self, point: Vec3) -> Option<MapPoint> {
        let spot = self.spot(point);
        let is_on_map = spot.x as u64 <= self.far.x as u64 && spot.z as u64 <= self.far.z as u64;
        (is_on_map && self.has_map()).then(|| MapPoint { floor: self.floor(point.y), spot, point })
    }

    /// The spot of a point that is on the map and on no grid line.
    #[inline(always)]
    pub(crate) fn inner_spot(&self, point: Vec3) -> Option<Spot> {
        // Wrapping is quicker than saturating, and either way ends far off the map.
        let units = |at: Scalar, origin: Scalar| {
            self.units(Scalar::from_bits(at.to_bits().wrapping_sub(origin.to_bits())))
        };
        let spot = Spot { x: units(point.x, self.origin.x), z: units(point.z, self.origin.z) };
        let is_inside = (spot.x as u64) < self.far.x as u64 && (spot.z as u64) < self.far.z as u64;
        (is_inside && !spot.is_on_grid_line()).then_some(spot)
    }

    /// The place on the map that is nearest to a point.
    pub(crate) fn nearest_place(&self, point: Vec3) -> MapPoint {
        let Spot { x, z } = self.spot(point);
        let spot = Spot { x: x.clamp(0, self.far.x), z: z.clamp(0, self.far.z) };
        MapPoint { floor: self.floor(point.y), spot, point }
    }

    /// The point at floor height.
    pub(crate) fn point(&self, floor: u32, spot: Spot) -> Vec3 {
        let y = self.heights.get(floor as usize).copied().unwrap_or(self.origin.y);
        Vec3::new(self.origin.x + self.metres(spot.x), y, self.origin.z + self.metres(spot.z))
    }

    pub(crate) fn metres(&self, units: i64) -> Scalar {
        Scalar::from_bits(units.saturating_mul(1 << CELL_BITS)) * self.cell
    }

    /// The metres between two places as the grid has them, nudges included.
    pub(crate) fn distance(&self, from: &MapPoint, to: &MapPoint) -> Scalar {
        let x = self.metres(to.spot.x - from.spot.x);
        let z = self.metres(to.spot.z - from.spot.z);
        Vec3::new(x, to.point.y - from.point.y, z).length()
    }

    /// A place at another spot, and at the same height.
    pub(crate) fn moved(&self, place: MapPoint, spot: Spot) -> MapPoint {
        MapPoint {
            spot,
            point: Vec3 { y: place.point.y, ..self.point(place.floor, spot) },
            ..place
        }
    }

    /// How far a place is above its own floor.
    #[inline]
    pub(crate) fn height(&self, place: &MapPoint) -> Scalar {
        place.point.y - self.heights[place.floor as usize]
    }
}
