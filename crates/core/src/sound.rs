use alloc::string::String;
use alloc::vec::Vec;

use crate::internal::{Check, Checked, Validate};
use crate::limits::{MAX_CAPTION_BYTES, MAX_LENGTH};
use crate::{Alert, Scalar, ScaledBy, SoundId};

crate::keywords! {
    /// The kind of a sound, for playback and captions. It does not change who hears it.
    pub enum Category {
        /// None of the kinds below.
        #[default]
        Other = "other",
        /// A step.
        Footstep = "footstep",
        /// The end of a jump or a fall.
        Landing = "landing",
        /// A dodge along the ground.
        Roll = "roll",
        /// A swing or a shot.
        Weapon = "weapon",
        /// One thing striking another.
        Collision = "collision",
        /// Speech or a cry.
        Voice = "voice",
        /// A door, a lever, a machine.
        Interactable = "interactable",
    }
}

/// A row of the sound catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sound {
    /// What files and event lines call it.
    pub name: String,
    /// What commands and events call it. From the name by default.
    pub id: SoundId,
    /// Its kind. By default, the category that it is named after, if any.
    pub category: Category,
    /// Power at the origin, before the multipliers: 0 to 100, default 1.
    pub loudness: Scalar,
    /// Metres over which power falls by 1: above 0, default 40.
    pub range: Scalar,
    /// The highest level it can cause, default `alert`. With `None` it is never heard.
    pub alert: Option<Alert>,
    /// How long it sounds. The default, 0, is one tick.
    pub lifetime_seconds: Scalar,
    /// Whether it reaches its own level everywhere within reach, through any masking.
    pub power_boost: bool,
    /// Whether it hides weaker noises.
    pub masks: bool,
    /// Whether those who are not hostile to its owner hear it too.
    pub allies: bool,
    /// How long belief takes to slide from the origin to the real place. The default, 0, is at
    /// once, and `None` is never.
    pub feel_to_real_seconds: Option<Scalar>,
    /// The multipliers that apply. All by default.
    pub scaled_by: ScaledBy,
    /// Words for a player who cannot hear it.
    pub caption: String,
    /// Whether a noise that lasts moves with its owner, if it began there.
    pub follows_owner: bool,
}

crate::sections!(Sound {
    1 name, 2 id, 3 category, 4 loudness, 5 range, 6 alert, 7 lifetime_seconds, 8 power_boost,
    9 masks, 10 allies, 11 feel_to_real_seconds, 12 scaled_by, 13 caption, 14 follows_owner,
});

impl Default for Sound {
    fn default() -> Self {
        Self::new("")
    }
}

impl Sound {
    /// A sound with every setting at its default.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            id: SoundId::named(name),
            category: Category::from_name(name).unwrap_or_default(),
            loudness: Scalar::ONE,
            range: Scalar::from_int(40),
            alert: Some(Alert::Alert),
            lifetime_seconds: Scalar::ZERO,
            power_boost: false,
            masks: false,
            allies: false,
            feel_to_real_seconds: Some(Scalar::ZERO),
            scaled_by: ScaledBy::ALL,
            caption: String::new(),
            follows_owner: false,
        }
    }

    /// The built-in catalogue, tuned with the built-in stances and profiles at the scale of rooms.
    pub fn built_in() -> Vec<Self> {
        use Category::{Collision, Footstep, Interactable, Landing, Roll, Voice, Weapon};
        let row = |name, category, hundredths, range, scaled_by, caption: &str| Self {
            category,
            loudness: Scalar::ratio(hundredths, 100),
            range: Scalar::from_int(range),
            scaled_by,
            caption: caption.into(),
            ..Self::new(name)
        };
        let plain = ScaledBy::NONE;
        let surface = ScaledBy { surface: true, ..plain };
        let body = ScaledBy { equipment: true, ..surface };
        let danger = Some(Alert::Danger);
        let uber_alert = Some(Alert::UberAlert);
        alloc::vec![
            row("footstep", Footstep, 60, 20, ScaledBy::ALL, "Footsteps"),
            row("landing", Landing, 90, 20, body, "A heavy landing"),
            row("roll", Roll, 50, 20, body, "A scuffle"),
            row("weapon", Weapon, 100, 25, plain, "A weapon strikes"),
            row("collision", Collision, 100, 25, surface, "A clatter"),
            row("voice", Voice, 70, 20, plain, "A voice"),
            row("interactable", Interactable, 60, 20, plain, "Something creaks"),
            Self {
                alert: uber_alert,
                allies: true,
                ..row("shout", Voice, 120, 30, plain, "A shout")
            },
            Self {
                alert: danger,
                allies: true,
                ..row("gunshot", Weapon, 200, 50, plain, "A shot")
            },
        ]
    }
}

impl Validate for Sound {
    fn check(&self, check: Check<'_>) -> Checked {
        check.factor("loudness", self.loudness)?;
        check.positive("range", self.range, MAX_LENGTH)?;
        check.that("alert", self.alert != Some(Alert::Free), "must be above `free`, or `none`")?;
        check.seconds("lifetime", self.lifetime_seconds)?;
        check.seconds("feel_to_real", self.feel_to_real_seconds.unwrap_or_default())?;
        let too_long = format_args!("is longer than the limit of {MAX_CAPTION_BYTES} bytes");
        check.that("caption", self.caption.len() <= MAX_CAPTION_BYTES, too_long)
    }
}
