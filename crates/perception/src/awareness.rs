//! The meter between a target being in view and a watcher knowing it.

use earwitness_core::{Scalar, keywords, sections};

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

/// One look at a target in view, from [`Visibility::glance`](crate::Visibility::glance).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub(crate) speed: Scalar,
    pub(crate) is_instant: bool,
}

impl Awareness {
    /// Moves the meter for one look, which is `None` if it failed. The steps are
    /// [`Sight::meter_steps`](crate::Sight::meter_steps) for the time that the look stands for.
    #[doc(hidden)]
    #[inline]
    pub fn look(&mut self, glance: Option<Glance>, [fill, drain]: [Scalar; 2]) {
        let Some(view) = glance else {
            self.meter = (self.meter - drain).clamp_unit();
            self.tier = Tier::Unseen;
            return;
        };
        let filled = self.meter + view.speed * fill;
        let is_full = view.is_instant || filled.meets(Scalar::ONE);
        self.meter = if is_full { Scalar::ONE } else { filled };
        self.tier = self.tier.max(if view.is_instant {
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
