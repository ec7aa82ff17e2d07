//! Whether a noise is heard, and at what level.

use alloc::vec::Vec;

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::limits::MAX_FACTOR;
use earwitness_core::{Alert, Scalar, Sound, Vec3, keywords, sections};

use crate::{Attunement, Source, Thresholds, ThresholdsWhen};

keywords! {
    /// What walls do to a listener's hearing.
    pub enum Occlusion {
        /// Sound takes the way with the least length plus loss.
        #[default]
        Path = "path",
        /// Sound takes the straight line, unless a solid cell is on it.
        Blocked = "blocked",
        /// Sound takes the straight line, whatever is on it.
        Through = "through",
    }
}

keywords! {
    /// Why a listener did not hear a noise.
    pub enum Miss {
        /// It is farther than this ear reaches.
        #[default]
        OutOfReach = "out_of_reach",
        /// The listener made it.
        Own = "own",
        /// An ally made it.
        Ally = "ally",
        /// Somebody neutral made it.
        Neutral = "neutral",
        /// There is no way for it through the level.
        Blocked = "blocked",
        /// It would have been heard but for another noise.
        Masked = "masked",
        /// It arrived too weak.
        BelowThreshold = "below_threshold",
        /// The sound's `alert` is `none`: it can only mask.
        Background = "background",
        /// The listener's senses are off.
        SensesOff = "senses_off",
        /// It is an everyday noise, from somebody whose disguise fools the listener.
        Disguised = "disguised",
    }
}

/// How a profile hears.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hearing {
    /// Reach and blur. Average by default.
    pub attunement: Attunement,
    /// What walls do. `Path` by default.
    pub occlusion: Occlusion,
    /// The delay from hearing a noise to having it in memory. Default 0.
    pub reaction_seconds: Scalar,
    /// The margins that reach each level.
    pub thresholds: Thresholds,
    /// Other thresholds for when it is already alert, one entry for each level at most.
    pub thresholds_when: Vec<ThresholdsWhen>,
    /// Whether it hears a lasting noise again each time that reaches a higher level. By default it
    /// hears each noise once.
    pub keeps_listening: bool,
}

sections!(Hearing {
    1 attunement, 2 occlusion, 3 reaction_seconds, 4 thresholds, 5 thresholds_when,
    6 keeps_listening,
});

/// What one listener made of one noise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HearingResult {
    /// How far the sound travelled, with the loss of what it crossed, in metres.
    pub distance: Scalar,
    /// What was left of its loudness.
    pub power: Scalar,
    /// The greatest power among the other noises that mask.
    pub masking: Scalar,
    /// The least margin at which it would be heard.
    pub threshold: Scalar,
    /// The level that it reached. `Free` if it was unheard.
    pub alert: Alert,
    /// Where it seemed to be: its origin, blurred.
    pub point: Vec3,
    /// How far out `point` may be, in metres.
    pub uncertainty: Scalar,
    /// The way the listener would turn to face it, such as towards a doorway. Length 1, or zero.
    pub direction: Vec3,
}

sections!(HearingResult {
    1 distance, 2 power, 3 masking, 4 threshold, 5 alert, 6 point, 7 uncertainty, 8 direction,
});

impl HearingResult {
    /// Power less masking: what is held against the thresholds.
    #[inline]
    pub fn margin(&self) -> Scalar {
        self.power - self.masking
    }
}

impl Hearing {
    /// The thresholds of a listener at `level`.
    #[inline]
    pub fn thresholds_at(&self, level: Alert) -> &Thresholds {
        let overrides = self.thresholds_when.iter().filter(|when| when.level <= level);
        overrides.max_by_key(|when| when.level).map_or(&self.thresholds, |when| &when.thresholds)
    }

    /// Judges a noise that has come `distance` to a listener at `level`: the numbers, and the
    /// reason if it is unheard. The point is not yet blurred, and the direction is left to the caller.
    #[inline(always)]
    pub fn judge(
        &self,
        level: Alert,
        sound: &Sound,
        source: &Source,
        distance: Scalar,
        masking: Scalar,
    ) -> (HearingResult, Option<Miss>) {
        let mut result = HearingResult { distance, point: source.position, ..Default::default() };
        let Some(ceiling) = sound.alert else { return (result, Some(Miss::Background)) };
        let thresholds = self.thresholds_at(level);
        result.threshold = thresholds.lowest(ceiling);
        let Some(power) = self.attunement.power(source, distance) else {
            return (result, Some(Miss::OutOfReach));
        };
        if sound.power_boost {
            result.power = power.max(thresholds.boosted(ceiling));
        } else {
            result.power = power;
            result.masking = masking;
        }
        let Some(alert) = thresholds.level(result.margin(), ceiling) else {
            let is_masked = power.meets(result.threshold);
            return (result, Some(if is_masked { Miss::Masked } else { Miss::BelowThreshold }));
        };
        result.alert = alert;
        result.uncertainty = self.attunement.uncertainty(source, distance);
        (result, None)
    }

    /// The distance beyond which a listener at `level` does not hear a noise, under `masking`.
    /// `None` if it hears it at no distance.
    #[inline]
    pub fn earshot(
        &self,
        level: Alert,
        sound: &Sound,
        loudness: Scalar,
        masking: Scalar,
    ) -> Option<Scalar> {
        let lowest = self.thresholds_at(level).lowest(sound.alert?);
        let needed = if sound.power_boost { Scalar::ZERO } else { lowest + masking };
        let spare = (loudness - needed).max(Scalar::ZERO);
        loudness.meets(needed).then(|| sound.range * spare * self.attunement.range)
    }
}

impl Validate for Hearing {
    fn check(&self, check: Check<'_>) -> Checked {
        let attunement = check.at(&"attunement");
        attunement.positive("range", self.attunement.range, MAX_FACTOR)?;
        attunement.length("blur", self.attunement.blur)?;
        check.seconds("reaction", self.reaction_seconds)?;
        self.thresholds.check(check.at(&"thresholds"))?;
        let overrides = check.at(&"thresholds_when");
        for (index, when) in self.thresholds_when.iter().enumerate() {
            let is_first = self.thresholds_when[..index].iter().all(|w| w.level != when.level);
            overrides.that(when.level, is_first, "is given twice")?;
            when.thresholds.check(overrides.at(&when.level))?;
        }
        Ok(())
    }
}
