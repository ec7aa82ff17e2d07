//! What the other Earwitness crates need of a level. It is not public API, and may change in any
//! release.

use earwitness_core::{InvalidSetting, Scalar, Vec3};

use crate::Level;
pub use crate::acoustics::reference_acoustics;
pub use crate::changes::LevelChanges;
pub use crate::nav::{Nav, Patch, Planner, Waypoint};

/// A level as a plan and its changes, for saved games, checksums and caches.
pub trait Versioned: Sized {
    /// The checksum of the plan.
    fn plan_checksum(&self) -> u64;

    /// How the level differs from its plan.
    fn changes(&self) -> &LevelChanges;

    /// The same plan with other changes, such as those of a saved game. It fails if they name
    /// something that the plan does not have.
    fn with_changes(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting>;

    /// A hash of the changes that matter to sound, and 0 for none. Two levels of one plan with the
    /// same version carry sound alike.
    fn sound_version(&self) -> u64;
}

impl Versioned for Level {
    #[inline]
    fn plan_checksum(&self) -> u64 {
        self.catalogue.checksum
    }

    fn changes(&self) -> &LevelChanges {
        &self.changes
    }

    fn with_changes(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting> {
        self.rebuilt_with(changes)
    }

    fn sound_version(&self) -> u64 {
        self.grid.sound_version()
    }
}

/// [`Level::sight`] by the exact walk alone, for tests to compare with.
pub fn reference_sight(level: &Level, from: Vec3, to: Vec3) -> Option<Scalar> {
    level.grid.reference_sight(from, to)
}
