//! How far a sound travels through a mesh.

use earwitness_core::sections;

use super::BakeError;
use super::progress::Reporter;
use super::soup::Soup;
use crate::MeshPlan;

#[derive(Default, PartialEq)]
pub(crate) struct SoundGraph {
    nodes: u32,
}

sections!(SoundGraph { 1 nodes });

impl SoundGraph {
    pub(crate) fn new(_: &Soup, _: &MeshPlan, _: &mut Reporter<'_>) -> Result<Self, BakeError> {
        Ok(Self::default())
    }
}
