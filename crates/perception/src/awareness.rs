//! The meter between a target being in view and a watcher knowing it.

use earwitness_core::{Scalar, keywords, sections};

use crate::{Sight, Visibility};

keywords! {
    /// How much a watcher made of a target at its last look.
    pub enum Tier {
        /// Out of view, or the meter is under half.
        #[default]
        Unseen = "unseen",
        /// In view, with the meter at least half full.
        Glimpsed = "glimpsed",
        /// In view, with the meter full.
        Spotted = "spotted",
        /// Spotted, and clear within `instant_range`.
        Instant = "instant",
    }
}

/// One watcher's awareness of one target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Awareness {
    /// From 0 to 1.
    pub meter: Scalar,
    /// The tier reached in the present unbroken view.
    pub tier: Tier,
}

sections!(Awareness { 1 meter, 2 tier });

/// All that a meter needs of one look at a target in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub(crate) speed: Scalar,
    pub(crate) is_instant: bool,
}

impl Glance {
    /// `None` if a factor of zero hides the target.
    #[inline]
    pub fn of(view: &Visibility) -> Option<Self> {
        let speed = view.product();
        (view.is_instant || speed > Scalar::ZERO)
            .then_some(Self { speed, is_instant: view.is_instant })
    }
}

/// The most that one look can add to a meter, and what it takes away if it fails.
#[derive(Clone, Copy, Debug)]
pub struct MeterSteps {
    fill: Scalar,
    drain: Scalar,
}

impl MeterSteps {
    /// For looks that are `seconds` apart.
    pub fn new(sight: &Sight, seconds: Scalar) -> Self {
        // A step that rounded to nothing would never let a watcher rest.
        let step = |whole| (seconds / whole).max(Scalar::from_bits(1));
        Self { fill: step(sight.fill_seconds), drain: step(sight.drain_seconds) }
    }

    /// The same steps, filling `factor` times as fast.
    pub fn quickened(self, factor: Scalar) -> Self {
        Self { fill: self.fill * factor, ..self }
    }

    /// Moves a meter for one look, which is `None` if it failed.
    #[inline]
    pub fn apply(self, awareness: &mut Awareness, glance: Option<Glance>) {
        let Some(view) = glance else {
            awareness.meter = (awareness.meter - self.drain).clamp_unit();
            awareness.tier = Tier::Unseen;
            return;
        };
        let filled = awareness.meter + view.speed * self.fill;
        let is_full = view.is_instant || filled.meets(Scalar::ONE);
        awareness.meter = if is_full { Scalar::ONE } else { filled };
        awareness.tier = awareness.tier.max(if view.is_instant {
            Tier::Instant
        } else if is_full {
            Tier::Spotted
        } else if filled.meets(Scalar::HALF) {
            Tier::Glimpsed
        } else {
            Tier::Unseen
        });
    }
}
