//! When a disguise holds, and what gives it away.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Alert, Category, Scalar, Sound, keywords, sections};

/// How far a profile is fooled by an enemy who is dressed as a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disguises {
    /// Within this many metres it is not fooled. Default 2.
    pub close_range: Scalar,
    /// Above this ground speed it is not fooled, in metres a second. Default 3.
    pub run_speed: Scalar,
    /// A footstep, a voice or a door is suspicious if its sound has this level or above. Any other
    /// kind of sound always is. Default `uber_alert`.
    pub suspicious_from: Alert,
}

sections!(Disguises { 1 close_range, 2 run_speed, 3 suspicious_from });

impl Default for Disguises {
    fn default() -> Self {
        Self {
            close_range: Scalar::from_int(2),
            run_speed: Scalar::from_int(3),
            suspicious_from: Alert::UberAlert,
        }
    }
}

impl Validate for Disguises {
    fn check(&self, check: Check<'_>) -> Checked {
        check.length("close_range", self.close_range)?;
        check.speed("run_speed", self.run_speed)
    }
}

keywords! {
    /// Why a disguise does not fool somebody.
    pub enum Giveaway {
        /// The wearer is too near.
        #[default]
        Close = "close",
        /// The wearer is running.
        Running = "running",
        /// The wearer is in a stance that makes it harder to see.
        Sneaking = "sneaking",
        /// The wearer is carrying a body, or an object that is out of place.
        Carrying = "carrying",
        /// The wearer was seen to hurt somebody.
        Violence = "violence",
        /// The wearer was seen to make a suspicious noise, or to throw a distraction.
        Noise = "noise",
        /// The wearer was seen to put it on.
        PutOn = "put_on",
        /// It has seen through this disguise before.
        Known = "known",
        /// No disguise fools its profile.
        NeverFooled = "never_fooled",
        /// The disguise is that of another enemy.
        WrongSide = "wrong_side",
    }
}

/// How the wearer of a disguise is behaving.
#[derive(Clone, Copy, Debug)]
pub struct Conduct {
    /// Its ground speed, in metres a second.
    pub speed: Scalar,
    /// Its stance's visibility.
    pub stance: Scalar,
    /// Whether it carries a body, or an object that is out of place.
    pub is_laden: bool,
}

impl Conduct {
    /// What is wrong with it, at any distance.
    pub fn giveaway(&self, disguises: &Disguises) -> Option<Giveaway> {
        if self.is_laden {
            Some(Giveaway::Carrying)
        } else if !self.speed.is_within(disguises.run_speed + SPEED_SLACK) {
            Some(Giveaway::Running)
        } else {
            (self.stance < Scalar::ONE).then_some(Giveaway::Sneaking)
        }
    }
}

/// A speed is measured from one tick's step, which magnifies its rounding.
const SPEED_SLACK: Scalar = Scalar::ratio(1, 100);

/// Whether a friend might make a sound in the ordinary way of things.
#[inline]
pub fn is_everyday_sound(disguises: &Disguises, sound: &Sound) -> bool {
    use Category::{Footstep, Interactable, Voice};
    sound.alert.is_none_or(|alert| {
        matches!(sound.category, Footstep | Voice | Interactable)
            && alert < disguises.suspicious_from
    })
}
