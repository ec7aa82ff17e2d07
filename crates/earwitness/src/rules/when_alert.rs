//! How an NPC changes as its alert level rises.

use earwitness_behaviour::Hunter;
use earwitness_core::internal::{Check, Checked};
use earwitness_core::limits::{MAX_FACTOR, MAX_LENGTH, MAX_SECONDS, MAX_SPEED};
use earwitness_core::{Alert, Scalar, sections};

/// Factors that apply from one alert level upward, until a higher level has its own. Each is above
/// 0, up to 100, and 1 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WhenAlert {
    /// The NPC's level.
    pub level: Alert,
    /// On a hunter's `speed`, `walk_speed` and `search.speed`.
    pub speed: Scalar,
    /// On how fast its awareness meters fill.
    pub sight: Scalar,
    /// On how long a search lasts.
    pub search_duration: Scalar,
    /// On how far a search spreads.
    pub search_radius: Scalar,
}

sections!(WhenAlert { 1 level, 2 speed, 3 sight, 4 search_duration, 5 search_radius });

impl Default for WhenAlert {
    fn default() -> Self {
        Self::new(Alert::Free)
    }
}

impl WhenAlert {
    /// A row that changes nothing yet.
    pub const fn new(level: Alert) -> Self {
        let one = Scalar::ONE;
        Self { level, speed: one, sight: one, search_duration: one, search_radius: one }
    }

    pub(super) fn scale(&self, mut hunter: Hunter) -> Hunter {
        let faster = |speed: Scalar| (speed * self.speed).min(MAX_SPEED);
        hunter.walk_speed = hunter.walk_speed.map(faster);
        hunter.speed = faster(hunter.speed);
        let search = &mut hunter.search;
        search.speed = search.speed.map(faster);
        search.duration_seconds = (search.duration_seconds * self.search_duration).min(MAX_SECONDS);
        search.radius = (search.radius * self.search_radius).min(MAX_LENGTH);
        hunter
    }

    pub(super) fn check(&self, check: Check<'_>) -> Checked {
        check.positive("speed", self.speed, MAX_FACTOR)?;
        check.positive("sight", self.sight, MAX_FACTOR)?;
        check.positive("search_duration", self.search_duration, MAX_FACTOR)?;
        check.positive("search_radius", self.search_radius, MAX_FACTOR)
    }
}
