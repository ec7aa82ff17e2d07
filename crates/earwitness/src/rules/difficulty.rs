//! Ways to derive an easier or a harder profile. The result is ordinary rules, so it is replayed.

use earwitness_core::{Scalar, keywords};

use crate::Profile;

keywords! {
    /// A preset that scales a whole profile.
    pub enum Difficulty {
        /// As written.
        #[default]
        Normal = "normal",
        /// Hearing range and expiry x 0.75; reaction, fill, lock and the counter window x 1.5.
        Easy = "easy",
        /// Hearing range and expiry x 1.25; reaction, fill, lock and the counter window x 0.75.
        Hard = "hard",
    }
}

keywords! {
    /// One change that a player can ask for, at any difficulty.
    pub enum Assist {
        /// The lock before an attack lasts twice as long.
        #[default]
        LongerLock = "longer_lock",
        /// The counter window lasts twice as long.
        WiderCounter = "wider_counter",
        /// Hearing reaches half as far.
        DullerEars = "duller_ears",
        /// The awareness meter takes twice as long to fill.
        SlowerEyes = "slower_eyes",
    }
}

impl Profile {
    /// The profile at a difficulty.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        let (keenness, slowness) = match difficulty {
            Difficulty::Normal => return self,
            Difficulty::Easy => (Scalar::ratio(3, 4), Scalar::ratio(3, 2)),
            Difficulty::Hard => (Scalar::ratio(5, 4), Scalar::ratio(3, 4)),
        };
        self.memory.expiry_seconds = self.memory.expiry_seconds * keenness;
        if let Some(hearing) = &mut self.hearing {
            hearing.reaction_seconds = hearing.reaction_seconds * slowness;
        }
        self.scaled(Assist::DullerEars, keenness)
            .scaled(Assist::SlowerEyes, slowness)
            .scaled(Assist::LongerLock, slowness)
            .scaled(Assist::WiderCounter, slowness)
    }

    /// The profile with an assist.
    pub fn with_assist(self, assist: Assist) -> Self {
        let factor = if assist == Assist::DullerEars { Scalar::HALF } else { 2.into() };
        self.scaled(assist, factor)
    }

    /// Scales the setting that an assist is about, if the profile has it.
    fn scaled(mut self, assist: Assist, factor: Scalar) -> Self {
        let setting = match assist {
            Assist::LongerLock => self.hunter.as_mut().map(|hunter| &mut hunter.lock_seconds),
            Assist::WiderCounter => self.hunter.as_mut().map(|hunter| &mut hunter.cleared_seconds),
            Assist::DullerEars => self.hearing.as_mut().map(|ears| &mut ears.attunement.range),
            Assist::SlowerEyes => self.sight.as_mut().map(|sight| &mut sight.fill_seconds),
        };
        if let Some(setting) = setting {
            *setting = *setting * factor;
        }
        self
    }
}
