//! The second edition's hunters.

use super::Role;
use crate::Profile;

pub(super) fn equip(_: &mut Profile, _: Role) {}
