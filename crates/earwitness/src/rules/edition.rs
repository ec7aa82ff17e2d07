//! The sets of built-in profiles, sounds and defaults. They are only data: no step asks for one.

use earwitness_behaviour::Hunter;
use earwitness_perception::{Hearing, Sight};

use super::{Profile, Rules, second};

/// A set of built-in profiles, sounds and defaults. Each is frozen when it is released.
///
/// ```
/// use earwitness::{Edition, Rules};
///
/// assert_eq!(Edition::One.rules(), Rules::default());
/// let mut rules = Edition::Two.rules();
/// let mut sentry = Edition::Two.profile("guard").unwrap().renamed("sentry");
/// sentry.memory.expiry_seconds = 90.into();
/// rules.add_profile(sentry);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// What [`Rules::default`] and [`Profile::guard`] give.
    #[default]
    One,
    /// NPCs for real buildings. It adds `camera` and `dog`.
    Two,
}

impl Edition {
    /// Every edition, oldest first. A file's `edition` counts them from 1.
    pub const ALL: &[Self] = &[Self::One, Self::Two];

    /// Its built-in sounds, stances and profiles.
    pub fn rules(self) -> Rules {
        match self {
            Self::One => Rules::default(),
            Self::Two => second::rules(),
        }
    }

    /// One of its built-in profiles.
    pub fn profile(self, name: &str) -> Option<Profile> {
        self.rules().profiles.into_iter().find(|profile| profile.name == name)
    }

    /// A nameless profile with ears, eyes and a hunter, each as it starts in a file of this edition
    /// when a profile has no `base`.
    pub fn defaults(self) -> Profile {
        let profile = Profile {
            hearing: Some(Hearing::default()),
            sight: Some(Sight::default()),
            hunter: Some(Hunter::default()),
            ..Profile::default()
        };
        match self {
            Self::One => profile,
            Self::Two => second::defaults(profile),
        }
    }
}
