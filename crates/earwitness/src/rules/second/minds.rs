//! The second edition's hearing, memory, cries and squads.

use earwitness_core::{Alert, SoundId};
use earwitness_perception::{AlertFloor, Attunement, Repetition, Squad};

use super::Role;
use crate::Profile;
use crate::rules::built_in::{ears, hundredths, with};

pub(super) fn equip(profile: &mut Profile, role: Role) {
    profile.cues.cry_points = true;
    profile.cues.cry_gap_seconds = 8.into();
    profile.memory.forgets_friends = true;
    match role {
        Role::Guard | Role::Soldier => {
            profile.memory.repetition = Some(Repetition::default());
            profile.memory.floor = Some(AlertFloor::default());
            profile.squad.iter_mut().for_each(|squad| squad.range = squad.range.max(40.into()));
        }
        Role::Dog => {
            profile.hearing = ears(Attunement::KEEN, 15, [20, 30, 60, 25]);
            profile.proximity.iter_mut().for_each(|nose| nose.radius = hundredths(250));
            profile.memory.repetition = Some(Repetition::default());
            profile.cues.cry = Some(SoundId::named("bark"));
            profile.cues.cry_gap_seconds = 3.into();
            profile.squad = None;
        }
        Role::Camera => {
            profile.cues.cry = Some(SoundId::named("siren"));
            profile.memory.expiry_seconds = 30.into();
            profile.squad = Some(with(|squad: &mut Squad| {
                squad.delay_seconds = hundredths(50);
                squad.range = 100.into();
            }));
        }
        Role::Civilian => {
            profile.memory.expiry_seconds = 25.into();
            profile.memory.floor =
                Some(with(|floor: &mut AlertFloor| floor.alert = Alert::Disturbed));
        }
        Role::Own | Role::BlindHunter => {}
    }
    profile.hearing.iter_mut().for_each(|ears| ears.keeps_listening = true);
}
