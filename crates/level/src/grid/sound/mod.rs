//! How far a sound travels to a listener: by the straight ray if that is clear, and otherwise by
//! the better of the ray and the lattice.

mod bounds;
mod detour;
mod dijkstra;
mod explain;
mod lattice;
mod relax;
mod rows;
mod solver;

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::internal::SHORT_LENGTH;
use earwitness_core::{Scalar, Vec3};

use self::bounds::Bounds;
use self::detour::Detour;
use self::lattice::Lattice;
use self::solver::Solver;
use crate::Arrival;
use crate::grid::Grid;
use crate::grid::cached::Work;
use crate::grid::cells::Plane;
use crate::grid::coordinates::MapPoint;
use crate::grid::line::{Clearing, End};
use crate::grid::weights::{AXIS, metres, units};

/// A batch is solved in full once its hidden listeners are this many more than half.
const MANY_HIDDEN: usize = 12;

/// One sound, and as much of its field as has been solved.
#[derive(Clone, Default)]
pub(crate) struct Propagation {
    origin: Vec3,
    reach: Scalar,
    /// `None` off the map or deep in a wall.
    source: Option<End>,
    /// The reach in the lattice's units.
    reach_units: u32,
    solver: Solver,
    /// The hidden listeners of a batch, until all are known.
    waiting: Vec<(usize, Vec3, Hidden)>,
}

/// How the straight ray fares.
enum Cast {
    /// It crosses nothing lossy. Its length is given only if an end was moved out of a wall.
    Clear(Scalar),
    Hidden(Hidden),
}

/// A listener for whom the lattice may do better.
#[derive(Clone, Copy)]
struct Hidden {
    end: End,
    /// The ray's length plus its loss, unless it is blocked.
    ray: Option<Scalar>,
}

impl Hidden {
    /// The longest way over the lattice that it has a use for, in the lattice's units like `reach`.
    #[inline(always)]
    fn most(&self, grid: &Grid, reach: u32) -> u32 {
        self.ray.map_or(reach, |ray| reach.min(units(grid.placement(), ray) + 1))
    }
}

/// The way that won.
#[derive(Clone, Copy)]
enum Way {
    Straight,
    Round(Detour),
}

impl Work for Propagation {
    /// The sound's origin and reach.
    type Question = (Vec3, Scalar);

    #[inline]
    fn restart(&mut self, grid: &Grid, (origin, reach): Self::Question) {
        self.origin = origin;
        self.reach = reach;
        self.source = grid.medium(Plane::Sound).settle(origin);
        // One more unit covers the slack in `is_within`.
        self.reach_units = units(grid.placement(), reach) + 1;
        self.solver.forget();
    }
}

impl Propagation {
    /// One that uses only the plain solver, for tests and benchmarks to compare with.
    pub(crate) fn reference() -> Self {
        let mut propagation = Self::default();
        propagation.solver.is_reference = true;
        propagation
    }

    /// About the most that it holds for one sound.
    pub(crate) fn bytes_for(grid: &Grid, reach: Scalar) -> usize {
        let plan = grid.plan();
        let across = 2 * (units(grid.placement(), reach) / AXIS) as usize + 4;
        let [columns, rows] = [plan.columns, plan.rows].map(|cells| across.min(cells as usize));
        let bytes_a_node = if across / 2 > (rows::BAND / AXIS) as usize { 12 } else { 8 };
        ((columns + 24) * (rows + 5)).saturating_mul(plan.floors.len() * bytes_a_node)
    }

    #[inline]
    pub(crate) fn arrival(&mut self, grid: &Grid, listener: Vec3) -> Option<Arrival> {
        self.hear(grid, listener).map(|(arrival, _)| arrival)
    }

    #[inline]
    pub(crate) fn arrivals(
        &mut self,
        grid: &Grid,
        listeners: impl IntoIterator<Item = (usize, Vec3)>,
        mut heard: impl FnMut(usize, Arrival),
    ) {
        let mut waiting = core::mem::take(&mut self.waiting);
        let listeners = listeners.into_iter();
        let lines = listeners.size_hint().1.unwrap_or(usize::MAX);
        let clearing = grid.clearing(Plane::Sound, self.origin, self.reach, lines);
        let clearing = clearing.as_ref().filter(|_| self.source.is_some_and(|it| !it.is_moved));
        for (asked, (number, point)) in listeners.enumerate() {
            match self.cast(grid, clearing, point) {
                Some(Cast::Clear(distance)) => {
                    self.finish(point, distance, None).into_iter().for_each(|it| heard(number, it));
                }
                Some(Cast::Hidden(hidden)) => {
                    waiting.push((number, point, hidden));
                    // With so many hidden there is little to crop, and the field saves on rays.
                    if waiting.len() >= MANY_HIDDEN + asked / 2 {
                        self.solve_in_full(grid);
                    }
                }
                None => {}
            }
        }
        if let Some(source) = self.source.as_ref().filter(|_| !waiting.is_empty()) {
            let wanted =
                waiting.iter().map(|(.., it)| (it.end.place.spot, it.most(grid, self.reach_units)));
            self.solver.expect(|| Bounds::of_routes(source.place.spot, wanted));
            for (number, point, hidden) in waiting.drain(..) {
                if let Some((arrival, _)) = self.hear_hidden(grid, point, &hidden) {
                    heard(number, arrival);
                }
            }
            self.solver.expect(|| Bounds::ALL);
        }
        self.waiting = waiting;
    }

    pub(crate) fn route(&mut self, grid: &Grid, listener: Vec3) -> Vec<Vec3> {
        let between = match self.hear(grid, listener) {
            None => return Vec::new(),
            Some((_, Way::Straight)) => return vec![self.origin, listener],
            Some((_, Way::Round(detour))) => detour.points(Lattice(grid), &self.solver),
        };
        grid.straightened(&[&[self.origin], &between[..], &[listener]].concat())
    }

    #[inline]
    fn solve_in_full(&mut self, grid: &Grid) {
        if let Some(source) = &self.source {
            self.solver.solve_near(Lattice(grid), source, self.reach_units);
        }
    }

    fn hear(&mut self, grid: &Grid, listener: Vec3) -> Option<(Arrival, Way)> {
        match self.cast(grid, None, listener)? {
            Cast::Clear(distance) => Some((self.finish(listener, distance, None)?, Way::Straight)),
            Cast::Hidden(hidden) => self.hear_hidden(grid, listener, &hidden),
        }
    }

    /// What the straight ray makes of a listener. `None` if it cannot hear, whatever the route.
    #[inline(always)]
    fn cast(&self, grid: &Grid, clearing: Option<&Clearing<'_>>, point: Vec3) -> Option<Cast> {
        if !self.origin.is_within(self.reach, point) {
            return None;
        } else if !grid.has_map() {
            return Some(Cast::Clear(Scalar::ZERO));
        }
        let medium = grid.medium(Plane::Sound);
        let placement = grid.placement();
        let source = self.source.as_ref()?;
        // Most listeners are in plain sight or plainly behind a wall.
        let floor = source.place.floor;
        if let Some(spot) =
            placement.inner_spot(point).filter(|_| placement.floor(point.y) == floor)
        {
            if clearing.is_some_and(|clearing| clearing.holds_spot(spot)) {
                return Some(Cast::Clear(Scalar::ZERO));
            }
            let place = MapPoint { floor, spot, point };
            let square = spot.square();
            let is_clear = match self.solver.proves_hidden(source, floor, square) {
                true => Some(false),
                false => medium.inner_glance(floor, source.place.spot, spot),
            };
            match is_clear {
                Some(true) if !source.is_moved => return Some(Cast::Clear(Scalar::ZERO)),
                Some(false) if !grid.cells.layer(floor).is(Plane::Sound, square) => {
                    let end = End { place, square, is_moved: false };
                    return Some(Cast::Hidden(Hidden { end, ray: None }));
                }
                _ => {}
            }
        }
        close_cast(grid, source, point)
    }

    /// The better of the ray and the way over the lattice.
    #[inline(always)]
    fn hear_hidden(&mut self, grid: &Grid, point: Vec3, hidden: &Hidden) -> Option<(Arrival, Way)> {
        match self.way_round(grid, hidden) {
            Some((distance, detour, bearing)) => {
                let bearing = Some(bearing).filter(|&bearing| bearing != Vec3::ZERO);
                Some((self.finish(point, distance, bearing)?, Way::Round(detour)))
            }
            None => Some((self.finish(point, hidden.ray?, None)?, Way::Straight)),
        }
    }

    /// The arrival by a route of some length, which is raised to that of the straight line.
    #[inline(always)]
    fn finish(&self, listener: Vec3, distance: Scalar, bearing: Option<Vec3>) -> Option<Arrival> {
        let straight = self.origin.distance(listener);
        let direction = bearing.unwrap_or_else(|| direction(self.origin - listener, straight));
        let arrival = Arrival { distance: distance.max(straight), direction, straight };
        arrival.distance.is_within(self.reach).then_some(arrival)
    }

    /// The distance, the way and its bearing over the lattice, if that beats the ray.
    #[inline(always)]
    fn way_round(&mut self, grid: &Grid, hidden: &Hidden) -> Option<(Scalar, Detour, Vec3)> {
        let placement = grid.placement();
        let source = self.source.as_ref()?;
        let listener = &hidden.end;
        let lattice = Lattice(grid);
        let most = hidden.most(grid, self.reach_units);
        let detour = self.solver.detour(lattice, [source, listener], self.reach_units, most)?;
        let along = metres(placement, detour.length);
        let rise = placement.height(&source.place) - placement.height(&listener.place);
        let distance =
            if rise == Scalar::ZERO { along } else { Vec3::ground(along, rise).length() };
        if hidden.ray.is_some_and(|ray| ray <= distance) {
            return None;
        }
        let mut bearing = detour.bearing(lattice, &self.solver, listener);
        if rise != Scalar::ZERO && source.place.floor == listener.place.floor {
            let sloped = bearing * along + Vec3 { y: rise, ..Vec3::ZERO };
            bearing = direction(sloped, sloped.length());
        }
        Some((distance, detour, bearing))
    }
}

/// [`Propagation::cast`] for the cases that take more than a glance.
#[inline(never)]
fn close_cast(grid: &Grid, source: &End, point: Vec3) -> Option<Cast> {
    let medium = grid.medium(Plane::Sound);
    let end = medium.settle(point)?;
    let loss = medium.loss(&source.place, &end.place);
    let length = || source.place.point.distance(end.place.point);
    Some(if loss == Some(Scalar::ZERO) {
        Cast::Clear(if source.is_moved || end.is_moved { length() } else { Scalar::ZERO })
    } else {
        Cast::Hidden(Hidden { end, ray: loss.map(|loss| length() + loss) })
    })
}

/// A vector over its length, by 64-bit division, which is several times quicker than a `Scalar`'s.
#[inline(always)]
fn direction(vector: Vec3, length: Scalar) -> Vec3 {
    if length < SHORT_LENGTH {
        return vector.normalized();
    }
    let shift = 34u32.saturating_sub(length.to_bits().leading_zeros());
    let divisor = length.to_bits() as u64 >> shift;
    let part = |part: Scalar| {
        let size = ((part.to_bits().unsigned_abs() >> shift).min(divisor) << 32) / divisor;
        Scalar::from_bits(if part < Scalar::ZERO { -(size as i64) } else { size as i64 })
    };
    // Most directions are level, and a division is slow.
    let y = if vector.y == Scalar::ZERO { Scalar::ZERO } else { part(vector.y) };
    Vec3::new(part(vector.x), y, part(vector.z))
}
