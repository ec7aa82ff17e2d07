//! The settings of the hunter's optional abilities.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Alert, Scalar, SoundId, sections};

/// How a hunter gets through doors. It opens any that is unlocked, or whose key it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doors {
    /// The time to open or shut one. Default 1.
    pub open_seconds: Scalar,
    /// The further time to use a key. Default 1.
    pub unlock_seconds: Scalar,
    /// The metres that it would walk to avoid a shut door. Default 3.
    pub cost: Scalar,
    /// A sound that it makes as the door moves.
    pub sound: Option<SoundId>,
    /// Whether it shuts a door that it opened, while on patrol or going back. Default true.
    pub shuts_behind: bool,
}

sections!(Doors { 1 open_seconds, 2 unlock_seconds, 3 cost, 4 sound, 5 shuts_behind });

impl Default for Doors {
    fn default() -> Self {
        Self {
            open_seconds: Scalar::ONE,
            unlock_seconds: Scalar::ONE,
            cost: Scalar::from_int(3),
            sound: None,
            shuts_behind: true,
        }
    }
}

impl Validate for Doors {
    fn check(&self, check: Check<'_>) -> Checked {
        check.seconds("open", self.open_seconds)?;
        check.seconds("unlock", self.unlock_seconds)?;
        check.length("cost", self.cost)
    }
}

/// How a hunter that is under way chooses among its evidence, in place of its memory's `replace`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choosing {
    /// The metres within which a fresh noise can interrupt a run to stale evidence. Default 8.
    pub near: Scalar,
    /// The age at which evidence is stale. Default 4.
    pub stale_seconds: Scalar,
}

sections!(Choosing { 1 near, 2 stale_seconds });

impl Default for Choosing {
    fn default() -> Self {
        Self { near: Scalar::from_int(8), stale_seconds: Scalar::from_int(4) }
    }
}

impl Validate for Choosing {
    fn check(&self, check: Check<'_>) -> Checked {
        check.length("near", self.near)?;
        check.seconds("stale", self.stale_seconds)
    }
}

/// How an NPC runs from trouble rather than to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// The least level of belief that it runs from. Default `alert`.
    pub from: Alert,
    /// How far it runs, in metres of walking. Default 15.
    pub distance: Scalar,
    /// How far off a guard can be for it to run and tell of what it has perceived at first hand, in
    /// metres. Default 0: never.
    pub fetch: Scalar,
}

sections!(Flight { 1 from, 2 distance, 3 fetch });

impl Default for Flight {
    fn default() -> Self {
        Self { from: Alert::Alert, distance: Scalar::from_int(15), fetch: Scalar::ZERO }
    }
}

impl Validate for Flight {
    fn check(&self, check: Check<'_>) -> Checked {
        check.length("distance", self.distance)?;
        check.length("fetch", self.fetch)
    }
}
