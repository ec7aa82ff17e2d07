//! The space and the senses, lent to one hunter. It has no way to ask where anybody is.

use earwitness_behaviour::internal::Senses;
use earwitness_core::{Scalar, Vec3};
use earwitness_perception::Visibility;

use crate::rules::CompiledProfile;
use crate::senses::{Figure, look};
use crate::space::Space;

pub(super) struct HunterSenses<'a> {
    pub(super) space: Space<'a>,
    pub(super) profile: &'a CompiledProfile,
    /// Its stance's height, and standing's.
    pub(super) heights: [Scalar; 2],
}

impl Senses for HunterSenses<'_> {
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.space.is_unobstructed(from, to)
    }

    fn is_walled_by_host(&self, from: Vec3, to: Vec3) -> bool {
        self.space.is_hosted() && !self.space.is_unobstructed(from, to)
    }

    fn look(&self, position: Vec3, facing: Vec3, at: Vec3, height: Scalar) -> Option<Visibility> {
        let watcher = self.profile.watcher(position, facing)?.in_stance(|| self.heights);
        let sighted = look(self.space, &watcher, &Figure::still(at, height)).ok()?;
        Some(watcher.visibility(&sighted.appearance))
    }
}
