//! Levels of triangles.

use std::path::{Path, PathBuf};

use earwitness::{Door, LevelPlan, MaterialId};
use earwitness_import::{MeshOptions, import_mesh, is_mesh_file};

pub(crate) struct MeshLevel {
    pub name: String,
    /// The parts that are named `door_N` are doors, and are open.
    pub plan: LevelPlan,
}

/// The mesh file in each folder of a folder. `scales` has the names of those that are not in metres.
pub(crate) fn read_folder(
    folder: &Path,
    scales: &[(String, f64)],
) -> Result<Vec<MeshLevel>, String> {
    let entries = |folder: &Path| {
        let entries =
            folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
        Ok::<Vec<PathBuf>, String>(entries.flatten().map(|entry| entry.path()).collect())
    };
    let mut files = Vec::new();
    for inner in entries(folder)?.iter().filter(|path| path.is_dir()) {
        files.extend(entries(inner)?.into_iter().filter(|path| is_mesh_file(path)));
    }
    files.sort();
    files.iter().map(|file| read(file, scales)).collect()
}

fn read(file: &Path, scales: &[(String, f64)]) -> Result<MeshLevel, String> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut options = MeshOptions::default();
    options.scale = scales.iter().find(|it| it.0 == name).map_or(1.0, |it| it.1);
    let mut plan = import_mesh(file, &options).map_err(|error| error.to_string())?.to_plan();
    for part in plan
        .mesh
        .iter_mut()
        .flat_map(|mesh| &mut mesh.parts)
        .filter(|it| it.name.starts_with("door_"))
    {
        let mut door = Door::new(&part.name, Vec::new(), MaterialId::WALL);
        door.open = true;
        part.door = Some(door.id());
        if !plan.doors.contains(&door) {
            plan.doors.push(door);
        }
    }
    Ok(MeshLevel { name, plan })
}

/// `NAME=SCALE`.
pub(crate) fn parse_scale(text: &str) -> Result<(String, f64), String> {
    let parts =
        text.split_once('=').and_then(|(name, scale)| Some((name.into(), scale.parse().ok()?)));
    parts.ok_or_else(|| "expected NAME=SCALE".into())
}
