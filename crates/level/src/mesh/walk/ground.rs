//! One body's map, with the triangles under it and the doors and pieces as they stand.

use earwitness_core::{DoorId, Scalar, Vec3};

use super::cells::{CELL, Column, column_at, middle};
use super::map::Map;
use super::needs::{ALWAYS, Condition, Need};
use crate::mesh::face::{Ray, THIN};
use crate::mesh::gates::{GateIndex, OpenGates};
use crate::mesh::point::{Bounds, EXTENT, Point, metres};
use crate::mesh::soup::Scene;
use crate::mesh::surface::Surface;

/// Lines are followed with this many more bits than points have, so that a walker who is partway
/// along one finds the rest of it in the same cells.
const FINE_BITS: u32 = 9;
pub(super) const FINE_CELL: i32 = CELL << FINE_BITS;
/// Half a unit, since a point snaps to the nearest.
const FINE_HALF: i32 = 1 << (FINE_BITS - 1);
/// A [`Scalar`] has this many bits more again.
const FINER_BITS: u32 = 13;

/// A place on the ground plan, in a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) tile: u32,
    /// Its x and z, with the fine bits.
    pub(super) at: [i32; 2],
}

impl Spot {
    #[inline]
    pub(super) fn in_cell(tile: u32, column: Column) -> Self {
        Self { tile, at: Self::fine(Point::new(middle(column[0]), 0, middle(column[1]))) }
    }

    #[inline]
    pub(super) fn fine(point: Point) -> [i32; 2] {
        [point.x, point.z].map(|at| (at << FINE_BITS) + FINE_HALF)
    }

    #[inline]
    pub(super) fn column(self) -> Column {
        self.at.map(|at| at.div_euclid(FINE_CELL))
    }

    pub(super) fn centred(self) -> Self {
        Self::in_cell(self.tile, self.column())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(super) map: &'a Map,
    pub(super) scene: Scene<'a>,
    /// Whether each gate that is in place counts as there or gone, whichever suits.
    pub(super) is_lenient: bool,
}

impl<'a> Ground<'a> {
    pub(super) fn new(map: &'a Map, scene: Scene<'a>) -> Self {
        Self { map, scene, is_lenient: false }
    }

    /// The gates that are gone, with some more.
    pub(super) fn also_open(self, gates: &[GateIndex]) -> OpenGates {
        let mut open = self.scene.open.clone();
        gates.iter().for_each(|&gate| open.set(gate, true));
        open
    }

    pub(super) fn with(self, open: &'a OpenGates) -> Self {
        Self { scene: self.scene.soup.with(open), ..self }
    }

    #[inline]
    pub(super) fn meets(self, need: Need) -> bool {
        if self.scene.open.has(need.gate) {
            !need.is_there
        } else {
            need.is_there || self.is_lenient
        }
    }

    #[inline]
    pub(super) fn allows(self, condition: Condition) -> bool {
        condition == ALWAYS || self.map.needs(condition).iter().all(|&need| self.meets(need))
    }

    pub(super) fn door(self, gate: GateIndex) -> Option<DoorId> {
        self.scene.soup.gates.get(usize::from(gate))?.owner.door()
    }

    /// The nearest point that is in range.
    #[inline]
    pub(super) fn local(self, point: Vec3) -> Point {
        in_range(self.scene.soup.frame.snap(point))
    }

    #[inline]
    pub(super) fn fine(self, point: Vec3) -> [i32; 2] {
        let offset = point - self.scene.soup.frame.centre;
        let most = metres(EXTENT);
        [offset.x, offset.z]
            .map(|at| (at.clamp(-most, most).to_bits() >> FINER_BITS) as i32 + FINE_HALF)
    }

    pub(super) fn world(self, point: Point) -> Vec3 {
        self.scene.soup.frame.world(point)
    }

    pub(super) fn at_height(self, point: Vec3, height: i32) -> Vec3 {
        Vec3 { y: self.scene.soup.frame.world_y(height), ..point }
    }

    /// The middle of a tile.
    pub(super) fn centre(self, tile: u32) -> Spot {
        Spot::in_cell(tile, column_at(self.map.graph.points[tile as usize]))
    }

    /// A spot, on the triangles that its tile stands for.
    pub(super) fn feet(self, spot: Spot) -> Point {
        let tile = self.map.tile(spot.tile);
        let step = self.map.gauge.step;
        let [x, z] = spot.at.map(|at| at >> FINE_BITS);
        // There is no surface in a crack.
        let point = Point::new(x, tile.low.midpoint(tile.high), z);
        point.at_height(self.surface(point, [tile.low - step, tile.high + step]).unwrap_or(point.y))
    }

    /// The same, in the world.
    pub(super) fn point(self, spot: Spot) -> Vec3 {
        let [x, z] = spot.at.map(|at| Scalar::from_bits(i64::from(at - FINE_HALF) << FINER_BITS));
        self.at_height(self.scene.soup.frame.centre + Vec3::ground(x, z), self.feet(spot).y)
    }

    /// The highest solid surface in a column, within a range of heights.
    pub(super) fn surface(self, column: Point, range: [i32; 2]) -> Option<i32> {
        let mut highest = None;
        self.scene.each_in_column(column, range, |_, height| highest = highest.max(Some(height)));
        highest
    }

    /// Whether nothing that stops walkers lies between two points, each raised by a height.
    pub(super) fn is_clear(self, ends: [Point; 2], heights: [i32; 2]) -> bool {
        let stops = |surface: &Surface| {
            surface.stops_walkers && !(self.is_lenient && surface.gate.is_some())
        };
        !self.scene.is_blocked(&raised_ray(ends, heights), stops)
    }
}

pub(super) fn raised_ray(ends: [Point; 2], heights: [i32; 2]) -> Ray {
    let [from, to] = [0, 1].map(|end| in_range(ends[end].at_height(ends[end].y + heights[end])));
    Ray::between(from, to, THIN)
}

fn in_range(point: Point) -> Point {
    Bounds { low: Point::splat(-EXTENT), high: Point::splat(EXTENT) }.nearest(point)
}
