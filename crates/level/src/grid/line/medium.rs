//! The level as one kind of straight line finds it: what blocks the line, and what wears it down.

use earwitness_core::{Scalar, Vec3};

use super::glance::{Glance, glance, short_glance};
use super::walk::{BLOCKED, Corners, Crossing, Stopped, Stretch, walk};
use crate::Material;
use crate::grid::Grid;
use crate::grid::cells::{Layer, Plane};
use crate::grid::coordinates::{CELL, MapPoint, Spot, Square, pinch};

#[derive(Clone, Copy)]
pub(crate) struct Medium<'a> {
    pub grid: &'a Grid,
    pub plane: Plane,
    /// The height of the tallest solid cell that it passes over, if any.
    pub clears: Option<Scalar>,
}

/// The end of a line, and the cell that it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct End {
    pub place: MapPoint,
    pub square: Square,
    /// Whether it was moved out of a wall.
    pub is_moved: bool,
}

impl Medium<'_> {
    /// The loss for each metre through a cell, between two heights above its floor.
    #[inline]
    fn density(
        self,
        layer: &Layer,
        square: Square,
        heights: impl FnOnce() -> [Scalar; 2],
    ) -> Scalar {
        if !layer.is(self.plane, square) {
            return Scalar::ZERO;
        }
        match (self.plane, layer.material(square).map(|index| self.grid.layout.material(index))) {
            (Plane::Sight, Some(material)) => cover(material, heights),
            (Plane::Sound, Some(material)) => material.sound_loss.unwrap_or(BLOCKED),
            (_, Some(Material { height: Some(top), .. }))
                if self.clears.is_some_and(|most| top.is_within(most)) =>
            {
                Scalar::ZERO
            }
            _ => BLOCKED,
        }
    }

    /// Whether a marked cell blocks at every height.
    #[inline(always)]
    fn is_wall(self, layer: &Layer, square: Square) -> bool {
        !(self.clears.is_some() || self.grid.layout.is_partial(self.plane))
            || self.density(layer, square, || [Scalar::MAX; 2]) == BLOCKED
    }

    fn density_at(self, place: &MapPoint, square: Square) -> Scalar {
        let heights = || [self.grid.placement().height(place); 2];
        self.density(&self.grid.cells.layer(place.floor), square, heights)
    }

    /// Whether a place is inside something that lets no line through.
    pub(crate) fn is_blocked_at(self, place: MapPoint) -> bool {
        self.density_at(&place, self.end(place).square) == BLOCKED
    }

    /// Gives a point on a face to the more open side.
    #[inline(always)]
    pub(crate) fn end(self, place: MapPoint) -> End {
        if place.spot.is_on_grid_line() {
            self.end_on_face(place)
        } else {
            End { place, square: place.spot.square(), is_moved: false }
        }
    }

    fn end_on_face(self, mut place: MapPoint) -> End {
        let density = |square| self.density_at(&place, square);
        let own = place.spot.square();
        let square = place.spot.touching().min_by_key(|&square| density(square)).unwrap_or(own);
        // Left on the corner between two walls, it would be on both sides of them. Left on a lossy
        // cell's face, a line could end in a sliver of that cell and dodge the toll.
        let is_denser = |other: Scalar| other > density(square);
        if place.spot.is_on_corner() && is_denser(pinch(own.around().map(density)))
            || place.spot.touching().map(density).any(|other| other != BLOCKED && is_denser(other))
        {
            place.spot = place.spot.nudged_into(square);
        }
        End { place, square, is_moved: false }
    }

    /// The end at a point, or at the nearest open one if it is just inside a wall.
    #[inline(always)]
    pub(crate) fn settle(self, point: Vec3) -> Option<End> {
        let place = self.grid.placement().place(point)?;
        let square = place.spot.square();
        if !place.spot.is_on_grid_line()
            && !self.grid.cells.layer(place.floor).is(self.plane, square)
        {
            return Some(End { place, square, is_moved: false });
        }
        let end = self.end(place);
        let is_opaque = |square| self.density_at(&place, square) == BLOCKED;
        let layer = self.grid.cells.layer(place.floor);
        let is_wall = |square| is_opaque(square) || layer.is(Plane::Solid, square);
        if is_opaque(end.square) {
            self.out_of_wall(end.place, CELL, is_opaque)
        } else if is_wall(end.square) {
            // Deeper into a door than this, a sound is the door's own, and is heard on both sides.
            self.out_of_wall(end.place, CELL / 4, is_wall).or(Some(end))
        } else {
            Some(end)
        }
    }

    #[cold]
    fn out_of_wall(
        self,
        place: MapPoint,
        depth: i64,
        is_wall: impl Fn(Square) -> bool,
    ) -> Option<End> {
        let own = place.spot.square();
        let near = (-1..=1).flat_map(|z| (-1..=1).map(move |x| own.offset(x, z)));
        let open = near.filter(|&square| !is_wall(square));
        let spots = open.map(|square| place.spot.nearest_in(square));
        let spot = spots.min_by_key(|spot| spot.distance_squared(place.spot))?;
        let is_near = spot.distance_squared(place.spot) <= depth * depth;
        is_near
            .then(|| End { is_moved: true, ..self.end(self.grid.placement().moved(place, spot)) })
    }

    /// Whether a line is clear, in the common case that needs no more than a glance: its ends are
    /// inside cells of one floor, and it meets nothing or plainly meets a wall.
    #[inline(always)]
    pub(crate) fn is_plainly_clear(self, from: Vec3, to: Vec3) -> Option<bool> {
        let placement = self.grid.placement();
        let one = placement.inner_spot(from)?;
        let other = placement.inner_spot(to)?;
        let floor =
            Some(placement.floor(from.y)).filter(|&floor| floor == placement.floor(to.y))?;
        self.inner_glance(floor, one, other)
    }

    /// [`glance`](Self::glance) for a line with at least one end inside the map.
    #[inline(always)]
    pub(crate) fn inner_glance(self, floor: u32, one: Spot, other: Spot) -> Option<bool> {
        let layer = self.grid.cells.layer(floor);
        let is_short = (one.x - other.x).abs().max((one.z - other.z).abs()) < 63 * CELL;
        if is_short && self.grid.cells.is_open && layer.is_bare(self.plane, one, other) {
            return Some(true);
        }
        match is_short.then(|| short_glance(&layer, self.plane, one, other)) {
            Some(Glance::Clear) => Some(true),
            Some(Glance::Enters(square)) if self.is_wall(&layer, square) => Some(false),
            _ => self.glance(floor, one, other),
        }
    }

    /// Whether a line is clear or blocked. `None` if it is neither, or it is a close call.
    #[inline(never)]
    pub(crate) fn glance(self, floor: u32, one: Spot, other: Spot) -> Option<bool> {
        let layer = self.grid.cells.layer(floor);
        match glance(&layer, self.plane, one, other) {
            Glance::Clear => Some(true),
            Glance::Enters(square) if self.is_wall(&layer, square) => Some(false),
            _ => None,
        }
    }

    /// The loss along a line, the same both ways. `None` if it is blocked.
    #[inline(always)]
    pub(crate) fn loss(self, one: &MapPoint, other: &MapPoint) -> Option<Scalar> {
        if one.floor == other.floor
            && let Some(is_clear) = self.glance(one.floor, one.spot, other.spot)
        {
            return is_clear.then_some(Scalar::ZERO);
        }
        self.trace(one.min(other), one.max(other)).ok()
    }

    /// The loss along a line by the exact walk, floor by floor.
    pub(crate) fn trace(self, from: &MapPoint, to: &MapPoint) -> Result<Scalar, Stopped> {
        let placement = self.grid.placement();
        let mut start = *from;
        let mut started = Scalar::ZERO;
        let mut loss = Scalar::ZERO;
        loop {
            let next = if to.floor > start.floor {
                start.floor + 1
            } else {
                start.floor.saturating_sub(1)
            };
            let upper = next.max(start.floor);
            let (end, ended) = if start.floor == to.floor {
                (*to, Scalar::ONE)
            } else {
                let rise = placement.heights[upper as usize] - from.point.y;
                let ended = (rise / (to.point.y - from.point.y)).clamp_unit();
                let spot = self.off_grid_lines(from.spot.lerp(to.spot, ended));
                (
                    MapPoint { floor: start.floor, spot, point: from.point.lerp(to.point, ended) },
                    ended,
                )
            };
            let stopped = |Stopped(at)| Stopped(started.lerp(ended, at));
            loss += self.trace_floor(&start, &end).map_err(stopped)?;
            if start.floor == to.floor {
                return Ok(loss);
            }
            loss += self.slab(upper, end.spot).ok_or(Stopped(ended))?;
            start = MapPoint { floor: next, ..end };
            started = ended;
        }
    }

    /// A line changes floor inside one cell, or it could change sides of a wall as it did so.
    fn off_grid_lines(self, spot: Spot) -> Spot {
        let far = self.grid.placement().far;
        spot.nudged_into(Spot { x: spot.x.min(far.x - 1), z: spot.z.min(far.z - 1) }.square())
    }

    /// The loss through the underside of a floor.
    fn slab(self, floor: u32, spot: Spot) -> Option<Scalar> {
        let mut holes = self.grid.layout.holes.all(spot.square().on(floor)).copied();
        if self.plane == Plane::Sound {
            holes.chain([self.grid.plan().floors[floor as usize].sound_loss]).flatten().min()
        } else {
            holes.next().map(|_| Scalar::ZERO)
        }
    }

    fn trace_floor(self, from: &MapPoint, to: &MapPoint) -> Result<Scalar, Stopped> {
        let placement = self.grid.placement();
        let layer = self.grid.cells.layer(from.floor);
        let start = placement.height(from);
        let end = placement.height(to);
        let corners = if self.plane == Plane::Walk { Corners::Avoid } else { Corners::Graze };
        let density = |square, stretch: Stretch| {
            self.density(&layer, square, || stretch.map(|at| start.lerp(end, at)))
        };
        let crossing = walk(from.spot, to.spot, corners, density)?;
        if crossing == Crossing::default() {
            return Ok(Scalar::ZERO);
        }
        Ok(crossing.mean * placement.distance(from, to) + crossing.tolls * placement.cell)
    }
}

/// How much a material hides of a sight line that crosses it between two heights.
#[inline]
fn cover(material: &Material, heights: impl FnOnce() -> [Scalar; 2]) -> Scalar {
    let full = if material.opaque { BLOCKED } else { material.concealment };
    let Some(top) = material.height else { return full };
    let [one, other] = heights();
    let low = one.min(other);
    let high = one.max(other);
    if top.is_within(low) {
        Scalar::ZERO
    } else if material.opaque || high <= top {
        full
    } else {
        full * (top - low) / (high - low)
    }
}
