//! The second edition's hearing, memory, cries and squads.

use earwitness_core::SoundId;
use earwitness_perception::Squad;

use super::Role;
use crate::Profile;

pub(super) fn equip(profile: &mut Profile, role: Role) {
    profile.cues.cry_points = true;
    if role == Role::Camera {
        profile.cues.cry = Some(SoundId::named("siren"));
        profile.squad = Some(Squad::default());
    }
}
