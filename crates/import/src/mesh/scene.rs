//! A mesh file as it was saved, in any format, before anything is left out.

use std::rc::Rc;
use std::sync::Arc;

use earwitness_core::Vec3;

use super::MeshLight;
use super::geometry::Geometry;
use super::transform::Transform;
use crate::labels::Labels;

#[derive(Default)]
pub(super) struct Scene {
    /// Each comes after its parent.
    pub(super) nodes: Vec<Node>,
    pub(super) batches: Vec<Batch>,
    pub(super) notes: Vec<String>,
    pub(super) warnings: Vec<String>,
}

/// A glTF node, or an OBJ object or group. Its places are in the world.
#[derive(Default)]
pub(super) struct Node {
    pub(super) parent: Option<usize>,
    pub(super) name: String,
    /// What else it is called, such as its mesh's name. Each counts unless a node has that name.
    pub(super) aliases: Vec<String>,
    pub(super) id: usize,
    /// All but its names and id.
    pub(super) labels: Labels,
    pub(super) origin: Option<Vec3>,
    pub(super) facing: Vec3,
    pub(super) light: Option<MeshLight>,
    pub(super) segments: Vec<[Vec3; 2]>,
}

/// A node's triangles of one material. They are placed only if they are kept.
pub(super) struct Batch {
    pub(super) node: usize,
    /// Of the file's material.
    pub(super) labels: Arc<Labels>,
    pub(super) geometry: Rc<Geometry>,
    /// One for each instance.
    pub(super) placements: Rc<[Transform]>,
    pub(super) deformation: Option<Deformation>,
}

/// What moves vertices in ways that are not followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deformation {
    Skin,
    Morph,
}

impl Batch {
    pub(super) fn triangle_count(&self) -> usize {
        self.geometry.triangles.len().saturating_mul(self.placements.len())
    }
}
