//! Distances and lines: from the game's own geometry if it gave one, and otherwise from the level.
//!
//! This is the only place that chooses between the two.

mod host;

use earwitness_core::internal::normalized_given;
use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::{Clearing, Fan, is_open_to_blow, lone_arrival, sight_clearing};
use earwitness_level::{Acoustics, Arrival, Level, View};

pub use self::host::Geometry;
pub(crate) use self::host::{Answer, Host, Recorded};
use self::host::{Answers, Question};

/// How a sound reaches an ear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// Its length in metres, with the loss of what it crosses.
    pub distance: Scalar,
    /// The way that the listener would turn to face it.
    pub direction: Vec3,
    /// The length of the straight line.
    pub(crate) straight: Scalar,
}

impl Path {
    #[inline]
    pub(crate) fn straight(source: Vec3, listener: Vec3) -> Self {
        let distance = listener.distance(source);
        Self {
            distance,
            direction: normalized_given(source - listener, distance),
            straight: distance,
        }
    }

    #[inline]
    fn of(Arrival { distance, direction, straight, .. }: Arrival) -> Self {
        Self { distance, direction, straight }
    }
}

/// Whoever answers for space.
///
/// It cannot be sent to another thread, since a game's geometry need not allow that. Without a
/// host, each worker can make its own from the shared level.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    level: &'a Level,
    host: Option<&'a dyn Answers>,
}

impl<'a> Space<'a> {
    /// The level alone.
    #[inline]
    pub fn of(level: &'a Level) -> Self {
        Self { level, host: None }
    }

    pub(crate) fn new(level: &'a Level, host: Option<&'a Host<'_>>) -> Self {
        Self { level, host: host.map(|host| host as &dyn Answers) }
    }

    /// What a host does not answer for: light, heights, surfaces and walking.
    #[inline]
    pub(crate) fn level(self) -> &'a Level {
        self.level
    }

    /// Whether each question goes to the game, and so into the replay.
    pub(crate) fn is_hosted(self) -> bool {
        self.host.is_some()
    }

    /// Whether a point is anywhere at all. A host's space has no edge.
    #[inline]
    pub(crate) fn contains(self, point: Vec3) -> bool {
        self.host.is_some() || self.level.contains(point)
    }

    /// The share of a target that shows along a line between two points in the air, or `None` if
    /// the line is blocked.
    #[inline]
    pub(crate) fn sight(self, from: Vec3, to: Vec3) -> Option<Scalar> {
        match self.host {
            Some(host) => host.ask(Question::LineOfSight, from, to).map(|_| Scalar::ONE),
            None => self.level.sight(from, to),
        }
    }

    /// Ground within `radius` of a point that [`sight`](Self::sight) is sure to find clear, if that is
    /// worth knowing for so many lines.
    #[inline]
    pub(crate) fn sight_clearing(
        self,
        centre: impl FnOnce() -> Vec3,
        radius: Scalar,
        lines: usize,
    ) -> Option<Clearing<'a>> {
        self.host.is_none().then(|| sight_clearing(self.level, centre, radius, lines))?
    }

    /// A quicker [`stop_short_of_walls`](Self::stop_short_of_walls) for so many lines from one point.
    #[inline]
    pub(crate) fn fan(self, from: Vec3, radius: Scalar, lines: usize) -> Option<Fan<'a>> {
        self.host.is_none().then(|| Fan::new(self.level, from, radius, lines))?
    }

    /// Whether no wall lies between two points on the ground.
    #[inline]
    pub(crate) fn is_unobstructed(self, from: Vec3, to: Vec3) -> bool {
        match self.host {
            Some(host) => {
                let knee = knee(self.level.view());
                host.ask(Question::LineOfSight, from + knee, to + knee).is_some()
            }
            None => self.level.is_unobstructed(from, to),
        }
    }

    /// Whether a blow gets from one point on the ground to another.
    #[inline]
    pub(crate) fn is_open_to_blow(self, from: Vec3, to: Vec3, clears: Scalar) -> bool {
        match self.host {
            Some(_) => self.is_unobstructed(from, to),
            None => is_open_to_blow(self.level, from, to, clears),
        }
    }

    /// `to`, or a point part of the way there that `from` has a clear line to.
    #[inline]
    pub(crate) fn stop_short_of_walls(self, from: Vec3, to: Vec3) -> Vec3 {
        match self.host {
            _ if from == to => to,
            Some(_) => {
                let tries = [1, 2, 4].map(|parts| from.lerp(to, Scalar::ratio(1, parts)));
                tries.into_iter().find(|&point| self.is_unobstructed(from, point)).unwrap_or(from)
            }
            None => self.level.stop_short_of_walls(from, to),
        }
    }

    /// The way with the least length plus loss. One longer than `reach` may be left unfound.
    #[inline]
    pub(crate) fn sound_path(
        self,
        acoustics: &mut Acoustics,
        [source, listener]: [Vec3; 2],
        reach: Scalar,
    ) -> Option<Path> {
        let Some(host) = self.host else {
            acoustics.set_source(self.level, source, reach);
            return acoustics.arrival(self.level, listener).map(Path::of);
        };
        let distance = host.ask(Question::Distance, source, listener)?;
        let straight = Path::straight(source, listener);
        Some(Path { distance: distance.max(straight.distance), ..straight })
    }

    /// The same, for a source that has no other listener.
    pub(crate) fn lone_sound_path(
        self,
        acoustics: &mut Acoustics,
        ends: [Vec3; 2],
        reach: Scalar,
    ) -> Option<Path> {
        match self.host {
            Some(_) => self.sound_path(acoustics, ends, reach),
            None => lone_arrival(acoustics, self.level, ends, reach).map(Path::of),
        }
    }

    /// The same for many numbered listeners, for which a level solves only the ground that matters.
    /// `found` is called in no order that may be relied on.
    #[inline]
    pub(crate) fn sound_paths(
        self,
        acoustics: &mut Acoustics,
        (source, reach): (Vec3, Scalar),
        listeners: impl Iterator<Item = (usize, Vec3)>,
        mut found: impl FnMut(usize, Path),
    ) {
        if self.host.is_none() {
            acoustics.set_source(self.level, source, reach);
            acoustics.arrivals(self.level, listeners, |number, way| found(number, Path::of(way)));
            return;
        }
        for (number, listener) in listeners {
            if let Some(path) = self.sound_path(acoustics, [source, listener], reach) {
                found(number, path);
            }
        }
    }
}

/// A ray along a host's floor would hit the floor, so lines between feet are cast at knee height.
fn knee(view: View) -> Vec3 {
    match view {
        View::Side => Vec3 { z: -Scalar::HALF, ..Vec3::ZERO },
        _ => Vec3 { y: Scalar::HALF, ..Vec3::ZERO },
    }
}
