//! The rungs between a noise's margin and an alert level.

use earwitness_core::internal::{Check, Checked};
use earwitness_core::{Alert, Scalar, sections};

/// The least margin that reaches each level. Each is from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thresholds {
    /// Default 0.
    pub disturbed: Scalar,
    /// Default 0.4.
    pub light_alert: Scalar,
    /// Reaches the sound's own level, short of `danger`. Default 0.7.
    pub alert: Scalar,
    /// For danger sounds alone, which need not be loud to frighten. Default 0.25.
    pub danger: Scalar,
}

sections!(Thresholds { 1 disturbed, 2 light_alert, 3 alert, 4 danger });

impl Default for Thresholds {
    fn default() -> Self {
        thresholds_in_hundredths([0, 40, 70, 25])
    }
}

/// The thresholds for `disturbed`, `light_alert`, `alert` and `danger`.
pub fn thresholds_in_hundredths(values: [i32; 4]) -> Thresholds {
    let [disturbed, light_alert, alert, danger] = values.map(|value| Scalar::ratio(value, 100));
    Thresholds { disturbed, light_alert, alert, danger }
}

impl Thresholds {
    /// The level that `margin` reaches, for a sound whose own level is `ceiling`.
    #[inline]
    pub fn level(&self, margin: Scalar, ceiling: Alert) -> Option<Alert> {
        let is_danger = ceiling == Alert::Danger;
        if is_danger && margin.meets(self.danger) {
            Some(Alert::Danger)
        } else if margin.meets(self.alert) {
            Some(if is_danger { Alert::Alert } else { ceiling })
        } else if margin.meets(self.light_alert) {
            Some(ceiling.min(Alert::LightAlert))
        } else {
            margin.meets(self.disturbed).then_some(Alert::Disturbed)
        }
    }

    /// The least margin at which a sound whose own level is `ceiling` is heard at all.
    #[inline]
    pub fn lowest(&self, ceiling: Alert) -> Scalar {
        let lowest = self.disturbed.min(self.light_alert).min(self.alert);
        if ceiling == Alert::Danger { lowest.min(self.danger) } else { lowest }
    }

    /// The power that a boosted sound is raised to, so that it reaches its own level.
    pub(crate) fn boosted(&self, ceiling: Alert) -> Scalar {
        if ceiling == Alert::Danger { self.alert.max(self.danger) } else { self.alert }
    }

    pub(crate) fn check(&self, check: Check<'_>) -> Checked {
        check.factor("disturbed", self.disturbed)?;
        check.factor("light_alert", self.light_alert)?;
        check.factor("alert", self.alert)?;
        check.factor("danger", self.danger)
    }
}

/// Thresholds that apply from one level upward, until a higher level has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThresholdsWhen {
    /// The listener's level.
    pub level: Alert,
    /// What applies then.
    pub thresholds: Thresholds,
}

sections!(ThresholdsWhen { 1 level, 2 thresholds });

impl ThresholdsWhen {
    /// `thresholds` from `level` upward.
    pub const fn new(level: Alert, thresholds: Thresholds) -> Self {
        Self { level, thresholds }
    }
}
