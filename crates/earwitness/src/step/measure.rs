//! Distances and lines, from the host's geometry if there is one, and otherwise from the level.

use alloc::vec::Vec;

use earwitness_core::{Noise, NoiseId, Scalar, Tick, Vec3};
use earwitness_level::{Acoustics, Arrival, Level};
use earwitness_perception::Occlusion;

use crate::geometry::Host;

/// The most long-lived noises whose solved fields are kept between ticks.
const MAX_KEPT_FIELDS: usize = 256;

/// How a sound reaches an ear.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub(super) distance: Scalar,
    pub(super) direction: Vec3,
}

impl Path {
    #[inline]
    pub(super) fn straight(source: Vec3, listener: Vec3) -> Self {
        let distance = listener.distance(source);
        Self { distance, direction: (source - listener).normalized_given(distance) }
    }
}

impl From<Arrival> for Path {
    #[inline]
    fn from(Arrival { distance, direction, .. }: Arrival) -> Self {
        Self { distance, direction }
    }
}

/// Solvers: one shared by short noises, and one for each long one, so that it is solved only once.
#[derive(Debug, Default)]
pub(super) struct Fields {
    shared: Acoustics,
    /// Each with the last tick on which it was used.
    kept: Vec<(NoiseId, Tick, Acoustics)>,
}

impl Fields {
    /// Whether a noise stays where it is for long enough to be worth a solver of its own.
    pub(super) fn keeps(noise: &Noise) -> bool {
        noise.lifetime_ticks > 1 && noise.end.is_none()
    }

    pub(super) fn of(&mut self, noise: &Noise, now: Tick) -> &mut Acoustics {
        if !Self::keeps(noise) {
            return &mut self.shared;
        }
        let own = self.kept.iter().position(|field| field.0 == noise.id);
        let stale = || {
            self.kept.iter().position(|field| field.1.abs_diff(now) > noise.lifetime_ticks.min(64))
        };
        let index = own.or_else(stale).unwrap_or(self.kept.len());
        if index == MAX_KEPT_FIELDS {
            return &mut self.shared;
        }
        if index == self.kept.len() {
            self.kept.push(Default::default());
        }
        let field = &mut self.kept[index];
        (field.0, field.1) = (noise.id, now);
        &mut field.2
    }

    pub(super) fn shared(&mut self) -> &mut Acoustics {
        &mut self.shared
    }
}

/// Whoever answers for space on this tick.
pub(super) struct Space<'a, 'host> {
    pub(super) level: &'a Level,
    pub(super) host: &'a mut Option<Host<'host>>,
}

impl Space<'_, '_> {
    /// The way that a sound comes to a listener, if there is one. A way longer than `reach` may be
    /// left unfound.
    #[inline]
    pub(super) fn path(
        &mut self,
        acoustics: &mut Acoustics,
        occlusion: Occlusion,
        [source, listener]: [Vec3; 2],
        reach: Scalar,
    ) -> Option<Path> {
        let (level, straight) = (self.level, || Path::straight(source, listener));
        match (occlusion, self.host.as_mut()) {
            (Occlusion::Path, None) => {
                acoustics.set_source(level, source, reach);
                acoustics.arrival(level, listener).map(Path::from)
            }
            (Occlusion::Path, Some(host)) => {
                host.distance(source, listener).map(|distance| Path { distance, ..straight() })
            }
            (Occlusion::Blocked, _) => self.is_unobstructed(source, listener).then(straight),
            (_, Some(_)) => Some(straight()),
            (_, None) => (level.contains(source) && level.contains(listener)).then(straight),
        }
    }

    /// Whether no wall lies between two points.
    #[inline]
    pub(super) fn is_unobstructed(&mut self, from: Vec3, to: Vec3) -> bool {
        match self.host {
            Some(host) => host.is_unobstructed(from, to),
            None => self.level.is_unobstructed(from, to),
        }
    }

    #[inline]
    pub(super) fn stop_short_of_walls(&mut self, from: Vec3, to: Vec3) -> Vec3 {
        match self.host {
            _ if from == to => to,
            Some(host) => host.stop_short_of_walls(from, to),
            None => self.level.stop_short_of_walls(from, to),
        }
    }

    /// The share of a target that an eye can see, or `None` if the line is blocked. Each end is a
    /// point on the ground and a height above it.
    #[inline]
    pub(super) fn sight(&mut self, eye: (Vec3, Scalar), target: (Vec3, Scalar)) -> Option<Scalar> {
        self.sight_to(eye, self.level.raised(target.0, target.1))
    }

    /// The same, to a point that is already raised.
    #[inline]
    pub(super) fn sight_to(&mut self, eye: (Vec3, Scalar), to: Vec3) -> Option<Scalar> {
        let from = self.level.raised(eye.0, eye.1);
        match self.host {
            Some(host) => host.is_clear(from, to).then_some(Scalar::ONE),
            None => self.level.sight(from, to),
        }
    }
}
