//! The second edition: the first one's profiles with new abilities, and two more.

mod eyes;
mod hunters;
mod minds;

use alloc::vec;

use earwitness_core::{Alert, Category, ScaledBy, Sound};

use super::built_in::hundredths;
use super::{Profile, Rules};

/// What a profile is for, which decides the abilities that suit it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// A file's own profile, with no `base`.
    Own,
    Guard,
    BlindHunter,
    Soldier,
    Civilian,
    Camera,
    Dog,
}

pub(super) fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.sounds.extend(sounds());
    rules.profiles = vec![
        equipped(Profile::guard(), Role::Guard),
        equipped(Profile::blind_hunter(), Role::BlindHunter),
        equipped(Profile::soldier(), Role::Soldier),
        equipped(Profile::civilian(), Role::Civilian),
        equipped(Profile::new("camera"), Role::Camera),
        equipped(Profile::guard().renamed("dog"), Role::Dog),
    ];
    rules
}

pub(super) fn defaults(profile: Profile) -> Profile {
    equipped(profile, Role::Own)
}

fn equipped(mut profile: Profile, role: Role) -> Profile {
    eyes::equip(&mut profile, role);
    minds::equip(&mut profile, role);
    hunters::equip(&mut profile, role);
    profile
}

fn sounds() -> [Sound; 3] {
    let row = |name, category, loudness, range: i32, alert, caption: &str| {
        let mut sound = Sound::new(name);
        sound.category = category;
        sound.loudness = hundredths(loudness);
        sound.range = range.into();
        sound.alert = Some(alert);
        sound.scaled_by = ScaledBy::NONE;
        sound.caption = caption.into();
        sound
    };
    let door = row("door", Category::Interactable, 60, 20, Alert::LightAlert, "A door");
    let mut bark = row("bark", Category::Voice, 130, 30, Alert::UberAlert, "A dog barks");
    bark.allies = true;
    let mut siren = row("siren", Category::Other, 100, 50, Alert::UberAlert, "A siren");
    siren.allies = true;
    siren.power_boost = true;
    siren.lifetime_seconds = 3.into();
    [door, bark, siren]
}
