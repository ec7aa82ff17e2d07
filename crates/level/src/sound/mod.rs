//! How far a sound travels to a listener: by the straight ray if that is clear, and otherwise by
//! the better of the ray and the lattice.

mod bounds;
mod detour;
mod dijkstra;
mod explain;
mod lattice;
mod relax;
mod solver;
mod sweep;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use earwitness_core::{Scalar, Vec3};

use self::bounds::Bounds;
use self::detour::Detour;
pub(crate) use self::lattice::Weights;
use self::lattice::{Lattice, metres, units};
use self::solver::Solver;
use crate::Level;
use crate::grid::Plane;
use crate::line::End;
use crate::space::Place;

/// A batch is solved in full once its hidden listeners are this many more than half.
const MANY_HIDDEN: usize = 12;

/// How a sound reaches a listener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// The least, over all routes, of length plus the loss of what the route crosses, in metres.
    pub distance: Scalar,
    /// The unit vector from the listener towards where the sound seems to come from. Zero for a
    /// listener on top of the source.
    pub direction: Vec3,
    /// The length of the straight line, in metres. `distance` is never less.
    pub straight: Scalar,
}

/// Works out how one sound reaches any number of listeners.
///
/// It is scratch space: it holds nothing that affects a result, and once it has grown to fit it
/// allocates no more. Routes of over 250 cells take a much slower solver.
///
/// ```
/// # use earwitness_core::{Scalar, Vec3};
/// # use earwitness_level::{Acoustics, Level, LevelPlan};
/// let level = Level::new(LevelPlan::from_rows(&["...", ".#.", ".#."]))?;
/// let mut acoustics = Acoustics::default();
/// acoustics.set_source(&level, Vec3::ground(1, 3), Scalar::from(20));
/// let arrival = acoustics.arrival(&level, Vec3::ground(2, 3)).unwrap();
/// assert_eq!(arrival.straight, Scalar::from(1));
/// assert_eq!(format!("{:.1}", arrival.distance), "5.0");
/// # Ok::<(), earwitness_core::InvalidSetting>(())
/// ```
#[derive(Clone, Default)]
pub struct Acoustics {
    origin: Vec3,
    reach: Scalar,
    /// The plan's checksum and the sound version that everything below was worked out for.
    level: Option<[u64; 2]>,
    /// `None` off the map or deep in a wall.
    source: Option<End>,
    /// The reach in the lattice's units.
    reach_units: u32,
    solver: Solver,
    /// The hidden listeners of a batch, until all are known.
    waiting: Vec<(usize, Vec3, Hidden)>,
}

impl fmt::Debug for Acoustics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Acoustics");
        fields.field("origin", &self.origin).field("reach", &self.reach).finish_non_exhaustive()
    }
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
    fn most(&self, level: &Level, reach: u32) -> u32 {
        self.ray.map_or(reach, |ray| reach.min(units(level.frame(), ray) + 1))
    }
}

/// The way that won.
#[derive(Clone, Copy)]
enum Way {
    Straight,
    Round(Detour),
}

impl Acoustics {
    /// One that uses only the plain solver, for tests and benchmarks to compare with.
    #[doc(hidden)]
    pub fn reference() -> Self {
        let mut acoustics = Self::default();
        acoustics.solver.is_reference = true;
        acoustics
    }

    /// Chooses the sound: where it is, and how many metres it carries. This is cheap, and what has
    /// been worked out is kept if nothing differs from last time.
    #[inline]
    pub fn set_source(&mut self, level: &Level, origin: Vec3, reach: Scalar) {
        if (origin, reach) != (self.origin, self.reach) {
            (self.origin, self.reach, self.level) = (origin, reach, None);
        }
        self.follow(level);
    }

    /// How the sound reaches a listener. `None` if no route is within its reach.
    #[inline]
    pub fn arrival(&mut self, level: &Level, listener: Vec3) -> Option<Arrival> {
        self.hear(level, listener).map(|(arrival, _)| arrival)
    }

    /// [`arrival`](Self::arrival) for many listeners, each with a number of the caller's. `heard` is
    /// called for those that the sound reaches, in no order that may be relied on.
    ///
    /// The answers are the same, and come sooner: only the ground that could matter to these
    /// listeners is solved. Asking about others afterwards may solve it again, this time in full.
    #[inline]
    pub fn arrivals(
        &mut self,
        level: &Level,
        listeners: impl IntoIterator<Item = (usize, Vec3)>,
        mut heard: impl FnMut(usize, Arrival),
    ) {
        self.follow(level);
        let mut waiting = core::mem::take(&mut self.waiting);
        for (asked, (number, point)) in listeners.into_iter().enumerate() {
            match self.cast(level, point) {
                Some(Cast::Clear(distance)) => {
                    self.finish(point, distance, None).into_iter().for_each(|it| heard(number, it));
                }
                Some(Cast::Hidden(hidden)) => {
                    waiting.push((number, point, hidden));
                    // With so many hidden there is little to crop, and the field saves on rays.
                    if waiting.len() >= MANY_HIDDEN + asked / 2 {
                        self.solve_in_full(level);
                    }
                }
                None => {}
            }
        }
        if let Some(source) = self.source.as_ref().filter(|_| !waiting.is_empty()) {
            let wanted = waiting
                .iter()
                .map(|(.., it)| (it.end.place.spot, it.most(level, self.reach_units)));
            self.solver.expect(|| Bounds::of_routes(source.place.spot, wanted));
            for (number, point, hidden) in waiting.drain(..) {
                if let Some((arrival, _)) = self.hear_hidden(level, point, &hidden) {
                    heard(number, arrival);
                }
            }
            self.solver.expect(|| Bounds::ALL);
        }
        self.waiting = waiting;
    }

    /// The route that [`arrival`](Self::arrival) measured, as a few points from the source to the
    /// listener. Empty if there is none.
    pub fn route(&mut self, level: &Level, listener: Vec3) -> Vec<Vec3> {
        let between = match self.hear(level, listener) {
            None => return Vec::new(),
            Some((_, Way::Straight)) => return vec![self.origin, listener],
            Some((_, Way::Round(detour))) => detour.points(Lattice(level), &self.solver),
        };
        level.straightened(&[&[self.origin], &between[..], &[listener]].concat())
    }

    /// Forgets what was worked out for any other level.
    #[inline]
    fn follow(&mut self, level: &Level) {
        let key = Some([level.plan_checksum(), level.sound_version()]);
        if self.level != key {
            self.level = key;
            self.source = level.medium(Plane::Sound).settle(self.origin);
            // One more unit covers the slack in `is_within`.
            self.reach_units = units(level.frame(), self.reach) + 1;
            self.solver.forget();
        }
    }

    #[inline]
    fn solve_in_full(&mut self, level: &Level) {
        if let Some(source) = &self.source {
            self.solver.solve_near(Lattice(level), source, self.reach_units);
        }
    }

    fn hear(&mut self, level: &Level, listener: Vec3) -> Option<(Arrival, Way)> {
        self.follow(level);
        match self.cast(level, listener)? {
            Cast::Clear(distance) => Some((self.finish(listener, distance, None)?, Way::Straight)),
            Cast::Hidden(hidden) => self.hear_hidden(level, listener, &hidden),
        }
    }

    /// What the straight ray makes of a listener. `None` if it cannot hear, whatever the route.
    #[inline(always)]
    fn cast(&self, level: &Level, point: Vec3) -> Option<Cast> {
        if !self.origin.is_within(self.reach, point) {
            return None;
        } else if !level.has_map() {
            return Some(Cast::Clear(Scalar::ZERO));
        }
        let medium = level.medium(Plane::Sound);
        let (frame, source) = (level.frame(), self.source.as_ref()?);
        // Most listeners are in plain sight or plainly behind a wall.
        let floor = source.place.floor;
        if let Some(spot) = frame.inner_spot(point).filter(|_| frame.floor(point.y) == floor) {
            let (place, square) = (Place { floor, spot, point }, spot.square());
            let is_clear = match self.solver.proves_hidden(source, floor, square) {
                true => Some(false),
                false => medium.inner_glance(floor, source.place.spot, spot),
            };
            match is_clear {
                Some(true) if !source.is_moved => return Some(Cast::Clear(Scalar::ZERO)),
                Some(false) if !level.grid.layer(floor).is(Plane::Sound, square) => {
                    let end = End { place, square, is_moved: false };
                    return Some(Cast::Hidden(Hidden { end, ray: None }));
                }
                _ => {}
            }
        }
        close_cast(level, source, point)
    }

    /// The better of the ray and the way over the lattice.
    #[inline(always)]
    fn hear_hidden(
        &mut self,
        level: &Level,
        point: Vec3,
        hidden: &Hidden,
    ) -> Option<(Arrival, Way)> {
        match self.way_round(level, hidden) {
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
    fn way_round(&mut self, level: &Level, hidden: &Hidden) -> Option<(Scalar, Detour, Vec3)> {
        let (frame, source, listener) = (level.frame(), self.source.as_ref()?, &hidden.end);
        let (lattice, most) = (Lattice(level), hidden.most(level, self.reach_units));
        let detour = self.solver.detour(lattice, [source, listener], self.reach_units, most)?;
        let along = metres(frame, detour.length);
        let rise = frame.height(&source.place) - frame.height(&listener.place);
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

/// [`Acoustics::cast`] for the cases that take more than a glance.
#[inline(never)]
fn close_cast(level: &Level, source: &End, point: Vec3) -> Option<Cast> {
    let medium = level.medium(Plane::Sound);
    let end = medium.settle(point)?;
    let loss = medium.loss(&source.place, &end.place);
    let length = || source.place.point.distance(end.place.point);
    Some(if loss == Some(Scalar::ZERO) {
        Cast::Clear(if source.is_moved || end.is_moved { length() } else { Scalar::ZERO })
    } else {
        Cast::Hidden(Hidden { end, ray: loss.map(|loss| length() + loss) })
    })
}

impl Level {
    /// The acoustic distance between two points, however long, and the same both ways. `None` if
    /// there is no route. For many listeners of one sound, [`Acoustics`] is much quicker.
    pub fn sound_distance(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let cells = |count| Scalar::from_int(count) * self.frame().cell;
        let mut acoustics = Acoustics::default();
        let mut reach = from.distance(to) + cells(8);
        while reach < cells(512) {
            acoustics.set_source(self, from, reach);
            if let Some(arrival) = acoustics.arrival(self, to) {
                return Some(arrival.distance);
            }
            reach += reach;
        }
        acoustics.set_source(self, from, Scalar::MAX);
        acoustics.arrival(self, to).map(|arrival| arrival.distance)
    }
}

/// A vector over its length, by 64-bit division, which is several times quicker than a `Scalar`'s.
#[inline]
fn direction(vector: Vec3, length: Scalar) -> Vec3 {
    if length < Vec3::SHORT {
        return vector.normalized();
    }
    let shift = 34u32.saturating_sub(length.to_bits().leading_zeros());
    let divisor = length.to_bits() >> shift;
    let part = |part: Scalar| match part.abs().to_bits() >> shift {
        0 => Scalar::ZERO,
        size => Scalar::from_bits((size.min(divisor) << 32) / divisor * part.to_bits().signum()),
    };
    Vec3::new(part(vector.x), part(vector.y), part(vector.z))
}
