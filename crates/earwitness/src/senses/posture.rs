//! What makes one body easier to hear or see than another.

use earwitness_core::{Equipment, Scalar, Stance};

/// How a body moves, holds itself and is dressed.
#[derive(Clone, Copy, Debug)]
pub struct Posture<'a> {
    /// Its ground speed, in metres a second.
    pub speed: Scalar,
    /// Its stance.
    pub stance: &'a Stance,
    /// What it wears.
    pub gear: Gear,
}

/// All that a body wears, taken together.
#[derive(Clone, Copy, Debug)]
pub struct Gear {
    /// The factor on its noises.
    pub(super) loudness: Scalar,
    /// The share of it that is not hidden.
    pub(super) exposure: Scalar,
}

impl Gear {
    /// The pieces, in the order worn.
    #[inline]
    pub fn of<'a>(worn: impl Iterator<Item = &'a Equipment>) -> Self {
        let bare = Self { loudness: Scalar::ONE, exposure: Scalar::ONE };
        worn.fold(bare, |gear, item| Self {
            loudness: gear.loudness * item.loudness,
            exposure: gear.exposure * (Scalar::ONE - item.concealment),
        })
    }
}
