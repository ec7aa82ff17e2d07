//! Settings for the ways of knowing that are neither hearing nor sight.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Alert, Scalar, SoundId, sections};

use crate::Disguises;

/// The most times that a report can be passed on.
const MAX_HOPS: u64 = 8;

/// Noticing a target that is close, whatever the facing or the light, but not through a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proximity {
    /// In metres. Default 1.
    pub radius: Scalar,
    /// The level that it causes. Default `alert`.
    pub alert: Alert,
}

sections!(Proximity { 1 radius, 2 alert });

impl Default for Proximity {
    fn default() -> Self {
        Self { radius: Scalar::ONE, alert: Alert::Alert }
    }
}

/// The level that each cue causes. `None` ignores the cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cues {
    /// Taking damage. Default `danger`.
    pub damage: Option<Alert>,
    /// Seeing an object out of place. Default `light_alert`.
    pub out_of_place: Option<Alert>,
    /// Seeing an alarmed ally; never above that ally's own level. Ignored by default.
    pub ally: Option<Alert>,
    /// It is alarmed while it has a first-hand belief at this level or above. Default `alert`.
    pub alarmed_from: Alert,
    /// A sound that it makes on becoming alarmed, which carries the alarm to allies who hear it.
    pub cry: Option<SoundId>,
    /// Whether its cry tells allies where it believes the intruder is. By default they make for the cry.
    pub cry_points: bool,
    /// For how long it keeps quiet after it has given its cry or heard an ally's. Default 0.
    pub cry_gap_seconds: Scalar,
    /// Seeing an ally struck down. Ignored by default, as are the four that follow.
    pub takedown: Option<Alert>,
    /// Seeing an ally whose senses are off.
    pub body: Option<Alert>,
    /// Seeing the empty post of an ally who has been struck down or removed.
    pub empty_post: Option<Alert>,
    /// Seeing a lamp go out, or its light.
    pub lamp_out: Option<Alert>,
    /// Seeing the light of a lamp that an enemy carries.
    pub beam: Option<Alert>,
    /// For how long a post must have been empty before it wonders. Default 10.
    pub empty_post_seconds: Scalar,
    /// Whether allies expect to see it at its post, while it has no patrol. Default false.
    pub keeps_post: bool,
    /// Whether it is a machine, which is switched off and not struck down. Default false.
    pub is_machine: bool,
    /// How far disguises fool it. By default, none does.
    pub disguises: Option<Disguises>,
}

sections!(Cues {
    1 damage, 2 out_of_place, 3 ally, 4 alarmed_from, 5 cry, 6 cry_points, 7 cry_gap_seconds,
    8 takedown, 9 body, 10 empty_post, 11 lamp_out, 12 beam, 13 empty_post_seconds, 14 keeps_post,
    15 is_machine, 16 disguises,
});

impl Default for Cues {
    fn default() -> Self {
        Self {
            damage: Some(Alert::Danger),
            out_of_place: Some(Alert::LightAlert),
            ally: None,
            alarmed_from: Alert::Alert,
            cry: None,
            cry_points: false,
            cry_gap_seconds: Scalar::ZERO,
            takedown: None,
            body: None,
            empty_post: None,
            lamp_out: None,
            beam: None,
            empty_post_seconds: Scalar::from_int(10),
            keeps_post: false,
            is_machine: false,
            disguises: None,
        }
    }
}

impl Validate for Cues {
    fn check(&self, check: Check<'_>) -> Checked {
        check.seconds("cry_gap", self.cry_gap_seconds)?;
        check.seconds("empty_post_after", self.empty_post_seconds)?;
        self.disguises.map_or(Ok(()), |disguises| disguises.check(check.at(&"disguises")))
    }
}

/// Sharing evidence with allies in the same squad who also have these settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Squad {
    /// The time that a report takes: a tick at least. Default 1.
    pub delay_seconds: Scalar,
    /// How far a report carries in a straight line, walls or no walls, in metres. Default 20.
    pub range: Scalar,
    /// How many times it passes evidence along a chain: 0 (it only listens) to 8. Default 1.
    pub hops: u32,
    /// The least level worth reporting. Default `alert`.
    pub report_from: Alert,
}

sections!(Squad { 1 delay_seconds, 2 range, 3 hops, 4 report_from });

impl Default for Squad {
    fn default() -> Self {
        let range = Scalar::from_int(20);
        Self { delay_seconds: Scalar::ONE, range, hops: 1, report_from: Alert::Alert }
    }
}

impl Validate for Squad {
    fn check(&self, check: Check<'_>) -> Checked {
        check.seconds("delay", self.delay_seconds)?;
        check.length("range", self.range)?;
        check.count("hops", u64::from(self.hops), 0, MAX_HOPS)
    }
}
