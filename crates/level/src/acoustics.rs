//! How sound gets through a level.

use alloc::vec::Vec;
use core::fmt;

use earwitness_core::{MaterialId, Scalar, Vec3};

use crate::grid::{Cached, Propagation};
use crate::{Level, mesh};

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
/// allocates no more.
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
    pub(crate) storeys: crate::mesh::storeys::Kept,
    origin: Vec3,
    reach: Scalar,
    on_grid: Cached<Propagation>,
    on_mesh: mesh::Propagation,
}

impl fmt::Debug for Acoustics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { origin, reach, .. } = self;
        f.debug_struct("Acoustics")
            .field("origin", origin)
            .field("reach", reach)
            .finish_non_exhaustive()
    }
}

impl Acoustics {
    /// Chooses the sound: where it is, and how many metres it carries. This is cheap, and what has
    /// been worked out is kept if nothing differs from last time.
    #[inline]
    pub fn set_source(&mut self, level: &Level, origin: Vec3, reach: Scalar) {
        self.origin = origin;
        self.reach = reach;
        self.propagation(level);
    }

    /// How the sound reaches a listener. `None` if no route is within its reach.
    #[inline]
    pub fn arrival(&mut self, level: &Level, listener: Vec3) -> Option<Arrival> {
        match &level.mesh {
            Some(mesh) => self.on_mesh.arrival(mesh, (self.origin, self.reach), listener),
            None => self.propagation(level).arrival(&level.grid, listener),
        }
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
        let Some(mesh) = &level.mesh else {
            return self.propagation(level).arrivals(&level.grid, listeners, heard);
        };
        for (number, listener) in listeners {
            if let Some(arrival) = self.on_mesh.arrival(mesh, (self.origin, self.reach), listener) {
                heard(number, arrival);
            }
        }
    }

    /// The route that [`arrival`](Self::arrival) measured, as a few points from the source to the
    /// listener. Empty if there is none.
    #[inline]
    pub fn route(&mut self, level: &Level, listener: Vec3) -> Vec<Vec3> {
        match &level.mesh {
            Some(mesh) => self.on_mesh.route(mesh, (self.origin, self.reach), listener),
            None => self.propagation(level).route(&level.grid, listener),
        }
    }

    #[inline]
    fn propagation(&mut self, level: &Level) -> &mut Propagation {
        self.on_grid.get(&level.grid, (self.origin, self.reach))
    }
}

/// [`Acoustics::arrival`] for a source's only listener. On a grid it looks near the straight line first.
pub fn lone_arrival(
    acoustics: &mut Acoustics,
    level: &Level,
    [source, listener]: [Vec3; 2],
    reach: Scalar,
) -> Option<Arrival> {
    const WIDER: Scalar = Scalar::ratio(14, 10);
    let mut tried = match level.is_mesh() {
        true => reach,
        false => source.distance(listener) + level.plan().cell * Scalar::from_int(16),
    };
    loop {
        tried = Some(tried * WIDER).filter(|&next| next * WIDER < reach).unwrap_or(reach);
        let mut found = None;
        acoustics.set_source(level, source, tried);
        acoustics.arrivals(level, [(0, listener)], |_, arrival| found = Some(arrival));
        if found.is_some() || tried == reach {
            return found;
        }
    }
}

/// About the most memory that an [`Acoustics`] takes, for one sound of some reach.
pub fn field_bytes(level: &Level, reach: Scalar) -> usize {
    let field = match &level.mesh {
        Some(mesh) => mesh::Propagation::bytes_for(mesh),
        None => Propagation::bytes_for(&level.grid, reach),
    };
    size_of::<Acoustics>() + field
}

/// About the most that it takes beside that, for listeners. This grows with the origins that it has served.
pub fn listener_bytes(acoustics: &Acoustics) -> usize {
    acoustics.on_mesh.listener_bytes()
}

/// One that uses only the plain solver, for tests to compare with.
pub fn reference_acoustics() -> Acoustics {
    Acoustics { on_grid: Cached::new(Propagation::reference()), ..Acoustics::default() }
}

impl Level {
    /// The acoustic distance between two points, however long, and the same both ways. `None` if
    /// there is no route. For many listeners of one sound, [`Acoustics`] is much quicker.
    pub fn sound_distance(&self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let cells = |count| Scalar::from_int(count) * self.plan().cell;
        let mut acoustics = Acoustics::default();
        let mut reach = from.distance(to) + cells(8);
        // A mesh is solved no further than is needed, whatever the reach.
        while reach < cells(512) && !self.is_mesh() {
            acoustics.set_source(self, from, reach);
            if let Some(arrival) = acoustics.arrival(self, to) {
                return Some(arrival.distance);
            }
            reach += reach;
        }
        acoustics.set_source(self, from, Scalar::MAX);
        acoustics.arrival(self, to).map(|arrival| arrival.distance)
    }

    /// The lossy materials on a sound's route, such as [`Acoustics::route`]
    /// gives, each with the metres crossed, lossiest first. On a grid, legs between floors are left out.
    #[inline]
    pub fn crossed(&self, route: &[Vec3]) -> Vec<(MaterialId, Scalar)> {
        let Some(mesh) = &self.mesh else { return self.grid.crossed(route) };
        mesh.crossed(route).into_iter().map(|it| (self.material_number(it.0).id(), it.1)).collect()
    }
}
