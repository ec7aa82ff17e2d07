//! The second edition's sight, and the cues that are seen.

use super::Role;
use crate::Profile;
use crate::rules::built_in::{eyes, hundredths};

pub(super) fn equip(profile: &mut Profile, role: Role) {
    let (sight, eye_height) = match role {
        Role::Camera => (eyes(14, 60, 0, 80), 260),
        Role::Dog => (eyes(10, 200, 2, 50), 50),
        _ => return,
    };
    profile.sight = sight;
    profile.sight.iter_mut().for_each(|sight| sight.eye_height = hundredths(eye_height));
}
