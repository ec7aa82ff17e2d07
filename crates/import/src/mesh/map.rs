use std::collections::BTreeMap;
use std::path::PathBuf;

use earwitness_core::{Scalar, Vec3};
use earwitness_level::{LevelPlan, Material, MeshPart, MeshPlan};
use earwitness_text::quote;

use super::tree::{Kind, Tree};
use crate::{Cause, ImportError};

/// An imported level of triangles, and the objects placed in it. All places are in world metres.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshMap {
    /// The triangles that were kept: a part for each material of each object.
    pub parts: Vec<MeshPart>,
    /// The names of the materials: `floor`, `wall`, then any others that the parts use.
    pub materials: Vec<String>,
    /// Every node, group or object, each after the one that it is in.
    pub objects: Vec<MeshObject>,
    /// What was kept and what was left out, one line each.
    pub notes: Vec<String>,
    /// What could not be read as the file may have meant it, one line each.
    pub warnings: Vec<String>,
    /// Every file that was read, the level itself first.
    pub files: Vec<PathBuf>,
    /// For each name in `materials`.
    pub(super) definitions: Vec<Material>,
    pub(super) tree: Tree,
    /// For each part, its entry in the tree.
    pub(super) part_entries: Vec<usize>,
}

impl MeshMap {
    /// The objects that a selector matches, less those inside another that it matches; at least one.
    ///
    /// # Errors
    ///
    /// If it matches none. The error lists what there is.
    pub fn select(&self, selector: &str) -> Result<Vec<&MeshObject>, ImportError> {
        let matched = self.tree.matching_objects(selector).unwrap_or_default();
        let is_selected = |entry: usize| {
            matched.get(entry) == Some(&true) && self.tree.entries[entry].kind == Kind::Object
        };
        let outermost = self.objects.iter().filter(|object| {
            let parent = self.tree.entries.get(object.entry).and_then(|entry| entry.parent);
            is_selected(object.entry) && !parent.is_some_and(is_selected)
        });
        let selected: Vec<_> = outermost.collect();
        if selected.is_empty() {
            let is_listed = |kind| !matches!(kind, Kind::Faces { .. });
            return Err(self.error(self.tree.no_match(selector, is_listed)));
        }
        Ok(selected)
    }

    /// The indices in `parts` of all that a selector covers, for a door or a piece; at least one.
    /// The file's materials count only if no object matches.
    ///
    /// # Errors
    ///
    /// If it matches nothing, or only what has no triangles.
    pub fn parts_of(&self, selector: &str) -> Result<Vec<usize>, ImportError> {
        let Some(matched) = self.tree.matching_door(selector) else {
            return Err(self.error(self.tree.no_match(selector, |_| true)));
        };
        let parts = self.part_entries.iter().enumerate();
        let parts: Vec<_> = parts.filter(|(_, entry)| matched[**entry]).map(|it| it.0).collect();
        if parts.is_empty() {
            let selector = quote(selector);
            let problem = format!("what {selector} matches has no triangles, or is left out");
            return Err(self.error(Cause::Unsupported(problem)));
        }
        Ok(parts)
    }

    /// A plan with these parts. Its materials are in the same order: blocking where
    /// [`is_wall_material`](Self::is_wall_material) says so, and otherwise coverings.
    /// [`LevelPlan::add_material`] replaces any of them by name.
    pub fn to_plan(&self) -> LevelPlan {
        let mut mesh = MeshPlan::default();
        mesh.parts = self.parts.clone();
        let mut plan = LevelPlan::default();
        plan.materials = self.definitions.clone();
        plan.mesh = Some(mesh);
        plan
    }

    /// Whether the material at this index blocks as `wall` does, unless the game defines it. In a
    /// mesh file, all but `floor` do.
    pub fn is_wall_material(&self, index: usize) -> bool {
        self.definitions.get(index).is_some_and(|material| material.opaque)
    }

    fn error(&self, cause: Cause) -> ImportError {
        ImportError { file: self.files.first().cloned().unwrap_or_default(), line: None, cause }
    }
}

/// A glTF node, an OBJ object or group, or an object of a level that was raised.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshObject {
    /// Its name, which may be empty.
    pub name: String,
    /// Its `class` or `type` property.
    pub class: String,
    /// What `id:` selects it by: in a mesh file, its index among the file's nodes or groups.
    pub id: String,
    /// Where it stands: its origin, lowered to the bottom of its own triangles if it has any. With
    /// no origin over them, it is under their middle.
    pub at: Vec3,
    /// The way that it faces, 1 long: a node's +z, or the -z of a camera or spotlight. Zero if the
    /// file does not say.
    pub facing: Vec3,
    /// The vertices of its line, or the places of its children if they are all empty.
    pub points: Vec<Vec3>,
    /// Whether `points` is a line that ends where it starts.
    pub closed: bool,
    /// Its properties as text: a node's `extras`, over those of its mesh.
    pub properties: BTreeMap<String, String>,
    /// The indices of its parts, and of those of the objects in it.
    pub parts: Vec<usize>,
    /// The point light or spotlight that it is.
    pub light: Option<MeshLight>,
    pub(super) entry: usize,
}

/// What a file says of a light. Its intensity is not read, since no two programs agree on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshLight {
    /// How far it shines, in metres.
    pub range: Option<Scalar>,
    /// The whole width of a spotlight's beam.
    pub cone_degrees: Option<Scalar>,
}
