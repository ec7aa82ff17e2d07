//! The space and the senses, lent to one hunter. It has no way to ask where anybody is.

use earwitness_behaviour::internal::Senses;
use earwitness_core::{Scalar, StanceId, Vec3};
use earwitness_perception::Visibility;

use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::{Figure, look};
use crate::space::Space;

pub(super) struct HunterSenses<'a> {
    pub(super) space: Space<'a>,
    pub(super) profile: &'a CompiledProfile,
    pub(super) rules: &'a Rulebook,
    pub(super) stance: StanceId,
}

impl Senses for HunterSenses<'_> {
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.space.is_unobstructed(from, to)
    }

    fn is_open_to_blow(&self, from: Vec3, to: Vec3, clears: Scalar) -> bool {
        self.space.is_open_to_blow(from, to, clears)
    }

    fn is_walled_by_host(&self, from: Vec3, to: Vec3) -> bool {
        self.space.is_hosted() && !self.space.is_unobstructed(from, to)
    }

    fn look(&self, position: Vec3, facing: Vec3, at: Vec3, height: Scalar) -> Option<Visibility> {
        let watcher = self
            .profile
            .watcher(position, facing)?
            .in_stance(|| self.rules.heights_of(self.stance));
        let sighted = look(self.space, &watcher, &Figure::still(at, height)).ok()?;
        Some(watcher.visibility(&sighted.appearance))
    }
}
