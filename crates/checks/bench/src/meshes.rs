//! Levels of triangles.

use std::path::Path;

use earwitness::LevelPlan;
use earwitness_conformance::MeshLevel as Source;

pub(crate) struct MeshLevel {
    pub name: String,
    /// Its doors are open.
    pub plan: LevelPlan,
}

/// The mesh file in each folder of a folder.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<MeshLevel>, String> {
    let files = Source::files_in(folder);
    if files.is_empty() {
        return Err(format!("no folder in {} has a mesh file", folder.display()));
    }
    let sources = files.iter().map(|file| Source::read(file));
    sources.map(|source| source.map(|it| MeshLevel { name: it.name, plan: it.plan })).collect()
}
