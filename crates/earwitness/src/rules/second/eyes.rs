//! The second edition's sight, and the cues that are seen.

use earwitness_core::{Alert, Scalar};
use earwitness_perception::{Cues, Disguises, Pan, Sight};

use super::Role;
use crate::Profile;
use crate::rules::built_in::{eyes, hundredths};

pub(super) fn equip(profile: &mut Profile, role: Role) {
    match role {
        Role::Camera => profile.sight = eyes(14, 60, 0, 70),
        Role::Dog => profile.sight = eyes(10, 200, 2, 50),
        _ => {}
    }
    if let Some(sight) = &mut profile.sight {
        equip_sight(sight, role);
        equip_cues(&mut profile.cues, role);
    }
}

fn equip_sight(sight: &mut Sight, role: Role) {
    sight.body_width = hundredths(60);
    sight.eyes_follow_stance = true;
    match role {
        // People see down to their feet, but not what is high overhead.
        Role::Guard | Role::Soldier | Role::Civilian => set_pitch(sight, -15, 150),
        Role::Dog => sight.eye_height = hundredths(50),
        Role::Camera => {
            sight.eye_height = hundredths(260);
            set_pitch(sight, -30, 80);
            // A lens loses less than an eye at a distance, off centre, and on what keeps still.
            sight.far = Scalar::HALF;
            sight.edge = hundredths(70);
            sight.still = hundredths(80);
            sight.pan = Some(Pan::default());
        }
        Role::Own | Role::BlindHunter => {}
    }
}

fn set_pitch(sight: &mut Sight, pitch: i32, vertical_fov: i32) {
    sight.pitch_degrees = pitch.into();
    sight.vertical_fov_degrees = Some(vertical_fov.into());
}

fn equip_cues(cues: &mut Cues, role: Role) {
    let is_sentry = matches!(role, Role::Guard | Role::Soldier | Role::Own);
    cues.out_of_place = Some(Alert::LightAlert);
    cues.takedown = Some(Alert::UberAlert);
    cues.body = Some(Alert::UberAlert);
    cues.lamp_out = Some(Alert::LightAlert);
    cues.beam = Some(Alert::LightAlert);
    cues.empty_post = is_sentry.then_some(Alert::LightAlert);
    cues.keeps_post = is_sentry;
    cues.is_machine = role == Role::Camera;
    // A dog goes by smell.
    cues.disguises = (role != Role::Dog).then(Disguises::default);
}
