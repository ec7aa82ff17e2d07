//! What outlasts a piece of evidence: faint noises adding up, and an alert level that will not fall.

use earwitness_core::internal::{Check, Checked};
use earwitness_core::{Alert, Scalar, Tick, TickRate, sections};

/// Noises closer together than this, in seconds, count as one.
const LEAST_GAP: Scalar = Scalar::ratio(3, 4);
const MAX_COUNT: u32 = 100;

/// How faint noises add up to a reason to go and look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repetition {
    /// How many it takes: 2 to 100, default 4. Those within 0.75 s of the last count as one.
    pub count: u32,
    /// The silence after which it loses count. Default 10.
    pub within_seconds: Scalar,
    /// The level that they add up to. A noise is faint if it is below this. Default `light_alert`.
    pub alert: Alert,
}

sections!(Repetition { 1 count, 2 within_seconds, 3 alert });

impl Default for Repetition {
    fn default() -> Self {
        Self { count: 4, within_seconds: Scalar::from_int(10), alert: Alert::LightAlert }
    }
}

impl Repetition {
    pub(crate) fn check(&self, check: Check<'_>) -> Checked {
        check.count("count", self.count.into(), 2, MAX_COUNT.into())?;
        check.seconds("within", self.within_seconds)
    }
}

/// A run of faint noises, the last of which counted at `tick`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FaintNoises {
    count: u32,
    tick: Tick,
}

sections!(FaintNoises { 1 count, 2 tick });

impl FaintNoises {
    /// Takes in one more, and says whether there have been enough.
    pub(crate) fn add(&mut self, settings: &Repetition, rate: TickRate, now: Tick) -> bool {
        let gap = now.saturating_sub(self.tick);
        if self.count == 0 || gap > rate.ticks(settings.within_seconds) {
            *self = Self { count: 1, tick: now };
        } else if gap >= rate.ticks(LEAST_GAP) {
            *self = Self { count: self.count.saturating_add(1), tick: now };
        }
        self.count >= settings.count
    }
}

/// How grave evidence keeps an NPC on edge, long after it is forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AlertFloor {
    /// The least level of evidence that does so, at first or second hand. Default `uber_alert`.
    pub after: Alert,
    /// The level below which it then does not calm down. Default `light_alert`.
    pub alert: Alert,
    /// For how long, from the latest such evidence. Default 180.
    pub duration_seconds: Scalar,
}

sections!(AlertFloor { 1 after, 2 alert, 3 duration_seconds });

impl Default for AlertFloor {
    fn default() -> Self {
        let duration_seconds = Scalar::from_int(180);
        Self { after: Alert::UberAlert, alert: Alert::LightAlert, duration_seconds }
    }
}
