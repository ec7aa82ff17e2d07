//! How a profile sees, and how visible a target is to it.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{Alert, Scalar, Vec3, sections};

use crate::eye::Bearing;
use crate::{Eye, Gate, Pan, Tier};

/// A target counts as fully moving at 1.5 metres a second.
const PER_WALKING_SPEED: Scalar = Scalar::ratio(2, 3);
/// Six factors this small still have a product that does not round to zero.
const LEAST_PLAIN: Scalar = Scalar::ratio(1, 32);

/// How a profile sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sight {
    /// The farthest it sees, in metres. No limit by default.
    pub range: Option<Scalar>,
    /// The width of its cone. Default 120; 360 or more is all round.
    pub fov_degrees: Scalar,
    /// Within this many metres a clear view fills the meter at once. Shadow and concealment shrink
    /// it in proportion. Default 0: never.
    pub instant_range: Scalar,
    /// The time between looks. The default, 0, is every tick.
    pub every_seconds: Scalar,
    /// The height of its eyes above its feet, in metres. Default 1.6.
    pub eye_height: Scalar,
    /// The most that a target's feet can be above or below its own, in metres. No limit by default.
    pub height_limit: Option<Scalar>,
    /// The time to fill the meter when every factor is 1. Default 0.6.
    pub fill_seconds: Scalar,
    /// The time for a full meter to empty, unseen. Default 4.
    pub drain_seconds: Scalar,
    /// The meter's speed at the end of `range`, against 1 close up: 0 to 1, default 0.2.
    pub far: Scalar,
    /// The meter's speed at the edge of the cone, against 1 in the middle: 0 to 1, default 0.4.
    pub edge: Scalar,
    /// The meter's speed for a still target, against 1 for a walking one: 0 to 1, default 0.5.
    pub still: Scalar,
    /// The level that a half-full meter causes. Default `disturbed`.
    pub glimpsed: Alert,
    /// The level that a full meter causes. Default `alert`.
    pub spotted: Alert,
    /// The level that a target within `instant_range` causes. Default `danger`.
    pub instant: Alert,
    /// The width that it takes a body to have, in metres. It then looks at six points of a body, and
    /// sees the share of them that shows. With 0, the default, it looks at the top alone.
    pub body_width: Scalar,
    /// Whether its eyes sink and rise with its stance. Default false.
    pub eyes_follow_stance: bool,
    /// How far the middle of its cone is above the level: -90 to 90, default 0.
    pub pitch_degrees: Scalar,
    /// The height of its cone: up to 180. By default it has no top and no bottom.
    pub vertical_fov_degrees: Option<Scalar>,
    /// How it turns by itself, if it has no hunter. By default it does not.
    pub pan: Option<Pan>,
}

sections!(Sight {
    1 range, 2 fov_degrees, 3 instant_range, 4 every_seconds, 5 eye_height, 6 height_limit,
    7 fill_seconds, 8 drain_seconds, 9 far, 10 edge, 11 still, 12 glimpsed, 13 spotted, 14 instant,
    15 body_width, 16 eyes_follow_stance, 17 pitch_degrees, 18 vertical_fov_degrees, 19 pan,
});

impl Default for Sight {
    fn default() -> Self {
        Self {
            range: None,
            fov_degrees: Scalar::from_int(120),
            instant_range: Scalar::ZERO,
            every_seconds: Scalar::ZERO,
            eye_height: Scalar::ratio(16, 10),
            height_limit: None,
            fill_seconds: Scalar::ratio(6, 10),
            drain_seconds: Scalar::from_int(4),
            far: Scalar::ratio(2, 10),
            edge: Scalar::ratio(4, 10),
            still: Scalar::HALF,
            glimpsed: Alert::Disturbed,
            spotted: Alert::Alert,
            instant: Alert::Danger,
            body_width: Scalar::ZERO,
            eyes_follow_stance: false,
            pitch_degrees: Scalar::ZERO,
            vertical_fov_degrees: None,
            pan: None,
        }
    }
}

/// What a target shows to one watcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appearance {
    /// Where its feet are.
    pub position: Vec3,
    /// Its ground speed, in metres a second.
    pub speed: Scalar,
    /// The light on it: 0 to 1.
    pub light: Scalar,
    /// Its stance's visibility.
    pub stance: Scalar,
    /// The share of it that neither cover nor camouflage hides: 0 to 1.
    pub exposure: Scalar,
}

impl Appearance {
    /// A target that stands still, fully lit and in the open.
    pub const fn new(position: Vec3) -> Self {
        let one = Scalar::ONE;
        Self { position, speed: Scalar::ZERO, light: one, stance: one, exposure: one }
    }
}

/// The factors whose product is the speed at which a meter fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visibility {
    /// From 1 close up to `far` at the end of range.
    pub nearness: Scalar,
    /// From 1 straight ahead to `edge` at the edge of the cone.
    pub centrality: Scalar,
    /// The light on the target.
    pub light: Scalar,
    /// From `still` at rest to 1 at 1.5 metres a second.
    pub movement: Scalar,
    /// The stance's visibility.
    pub stance: Scalar,
    /// The share of the target that is not concealed.
    pub exposure: Scalar,
    /// Whether the view is near and clear enough to fill the meter at once.
    pub is_instant: bool,
}

impl Visibility {
    /// The product of the factors. At zero, the target is unseen.
    #[inline]
    pub fn product(&self) -> Scalar {
        self.nearness * self.centrality * self.light * self.movement * self.stance * self.exposure
    }

    /// Whether the view moves a meter at all.
    #[inline]
    pub fn is_seen(&self) -> bool {
        self.is_instant || self.product() > Scalar::ZERO
    }
}

impl Sight {
    /// The eye of a watcher whose feet are at `position`.
    pub fn eye(&self, position: Vec3, facing: Vec3) -> Eye {
        let eye = Eye::new(position, facing, self.fov_degrees);
        let eye = self.range.map_or(eye, |range| eye.with_range(range));
        self.height_limit.map_or(eye, |limit| eye.with_height_limit(limit))
    }

    /// The height of its eyes in a stance `height` metres tall, where standing is `standing` tall.
    #[inline]
    pub fn eye_height_in(&self, height: Scalar, standing: Scalar) -> Scalar {
        if !self.eyes_follow_stance || height == standing || standing == Scalar::ZERO {
            return self.eye_height;
        }
        // Divided first, so that eyes at the top of the body stay exactly there.
        (height * (self.eye_height / standing)).min(MAX_LENGTH)
    }

    /// How visible a target is, once it has passed the three gates.
    pub fn visibility(&self, eye: &Eye, target: &Appearance) -> Visibility {
        self.factors(eye, &eye.bearing(target.position), target)
    }

    /// A whole look: the three gates, and then the factors. `line_of_sight` is asked last, and
    /// answers with what the target shows, or `None` if the line is blocked. It knows no heights, so
    /// pitch and `body_width` are the caller's to apply there.
    #[inline]
    pub fn look(
        &self,
        eye: &Eye,
        target: Vec3,
        line_of_sight: impl FnOnce(Vec3, Vec3) -> Option<Appearance>,
    ) -> Result<Visibility, Gate> {
        let appearance = eye.gates(target, line_of_sight)?;
        Ok(self.factors(eye, &eye.bearing(target), &appearance))
    }

    #[inline]
    fn factors(&self, eye: &Eye, bearing: &Bearing, target: &Appearance) -> Visibility {
        let is_level = eye.position().y == target.position.y;
        let distance =
            if is_level { bearing.away } else { eye.position().distance(target.position) };
        let out = self.range.map_or(Scalar::ZERO, |range| (distance / range).clamp_unit());
        let instant_range = self.instant_range * target.light * target.exposure;
        Visibility {
            nearness: Scalar::ONE.lerp(self.far, out),
            centrality: Scalar::ONE.lerp(self.edge, eye.off_centre(bearing)),
            light: target.light,
            movement: self.still.lerp(Scalar::ONE, (target.speed * PER_WALKING_SPEED).clamp_unit()),
            stance: target.stance,
            exposure: target.exposure,
            is_instant: instant_range > Scalar::ZERO && distance.is_within(instant_range),
        }
    }

    /// The level that a tier of awareness causes.
    pub fn level(&self, tier: Tier) -> Alert {
        match tier {
            Tier::Unseen => Alert::Free,
            Tier::Glimpsed => self.glimpsed,
            Tier::Spotted => self.spotted,
            Tier::Instant => self.instant,
        }
    }
}

impl Validate for Sight {
    fn check(&self, check: Check<'_>) -> Checked {
        check.length("range", self.range.unwrap_or_default())?;
        check.length("fov", self.fov_degrees)?;
        check.length("instant_range", self.instant_range)?;
        check.seconds("every", self.every_seconds)?;
        check.length("eye_height", self.eye_height)?;
        check.length("height_limit", self.height_limit.unwrap_or_default())?;
        check.seconds("fill", self.fill_seconds)?;
        check.seconds("drain", self.drain_seconds)?;
        check.fraction("far", self.far)?;
        check.fraction("edge", self.edge)?;
        check.fraction("still", self.still)?;
        check.length("body_width", self.body_width)?;
        check.between("pitch", self.pitch_degrees, (-90).into(), 90.into())?;
        let vertical_fov = self.vertical_fov_degrees.unwrap_or_default();
        check.between("vertical_fov", vertical_fov, Scalar::ZERO, 180.into())?;
        self.pan.map_or(Ok(()), |pan| pan.check(check.at(&"pan")))
    }
}

/// Whether a view from `from` is sure to have a speed above zero and not to be instant, which
/// is all that a full meter needs to know. It takes no root and no division.
#[inline]
pub fn is_plain_view(sight: &Sight, from: Vec3, target: &Appearance) -> bool {
    let is_clear = |share| (LEAST_PLAIN..=Scalar::ONE).contains(&share);
    let is_beyond = |range| !from.is_within(range + Scalar::ONE, target.position);
    sight.far.min(sight.edge).min(sight.still).min(target.stance) >= LEAST_PLAIN
        && is_clear(target.light)
        && is_clear(target.exposure)
        && (sight.instant_range == Scalar::ZERO || is_beyond(sight.instant_range))
}
