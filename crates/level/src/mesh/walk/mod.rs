//! Where walkers can stand and go on a mesh.

use earwitness_core::{Vec3, sections};

use super::progress::{BakeStage, Reporter};
use super::soup::Soup;
use super::{BakeError, Mesh};
use crate::MeshPlan;

/// The baked ground. Its `Stored::read` must refuse anything that could later panic.
#[derive(Default, PartialEq)]
pub(crate) struct Walkways {
    spans: u32,
}

sections!(Walkways { 1 spans });

impl Walkways {
    pub(crate) fn new(
        _: &Soup,
        _: &MeshPlan,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        reporter.report(BakeStage::Walking, 1, 1)?;
        Ok(Self::default())
    }
}

impl Mesh {
    pub(crate) fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        self.bake().walkways().spans == 0 && self.is_unobstructed(from, to)
    }
}
