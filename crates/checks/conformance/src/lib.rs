//! Other people's 3D levels and their answers, for the conformance check and the benchmark.
//!
//! A folder holds a folder for each level, with `NAME.obj`, `NAME.gltf` or `NAME.glb` and its pairs.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness_core::{MaterialId, Scalar, Vec3};
use earwitness_import::{MeshOptions, import_mesh, is_mesh_file};
use earwitness_level::{Door, LevelPlan};

/// The levels whose files are not in metres.
const SCALES: [(&str, f64); 1] = [("fdm6", 0.125)];
/// A group whose name starts with this is a door.
const DOOR_PREFIX: &str = "door_";

/// A 3D level.
#[derive(Clone, Debug)]
pub struct MeshLevel {
    /// Its file's stem.
    pub name: String,
    /// Its file.
    pub file: PathBuf,
    /// Every triangle is `wall`, and its doors start open.
    pub plan: LevelPlan,
}

impl MeshLevel {
    /// The levels' files in a folder, in order.
    pub fn files_in(folder: &Path) -> Vec<PathBuf> {
        let entries = |folder: &Path| {
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
        };
        let files = entries(folder).flat_map(|level| entries(&level));
        let mut files: Vec<_> = files.filter(|file| is_mesh_file(file)).collect();
        files.sort();
        files
    }

    /// Reads one.
    ///
    /// # Errors
    ///
    /// If the importer refuses it.
    pub fn read(file: &Path) -> Result<Self, String> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut options = MeshOptions::default();
        options.scale = SCALES.iter().find(|row| row.0 == name).map_or(1.0, |row| row.1);
        let map = import_mesh(file, &options).map_err(|error| error.to_string())?;
        let mut plan = map.to_plan();
        let parts = &mut plan.mesh.as_mut().expect("it is a mesh").parts;
        for object in map.objects.iter().filter(|object| object.name.starts_with(DOOR_PREFIX)) {
            let mut door = Door::new(&object.name, Vec::new(), MaterialId::WALL);
            door.open = true;
            object.parts.iter().for_each(|&part| parts[part].door = Some(door.id()));
            plan.doors.push(door);
        }
        Ok(Self { name, file: file.into(), plan })
    }

    /// Its triangles' corners.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let parts = self.plan.mesh.iter().flat_map(|mesh| &mesh.parts);
        parts.flat_map(|part| part.triangles.iter().map(|it| it.map(|at| part.points[at as usize])))
    }

    /// Its plan, [`turned`].
    pub fn turned(&self, degrees: Scalar) -> LevelPlan {
        let mut plan = self.plan.clone();
        for part in plan.mesh.iter_mut().flat_map(|mesh| &mut mesh.parts) {
            part.points.iter_mut().for_each(|point| *point = turned(*point, degrees));
        }
        plan
    }
}

/// A point, turned about the upright through the world's origin.
pub fn turned(point: Vec3, degrees: Scalar) -> Vec3 {
    Vec3 { y: point.y, ..point.turned(degrees) }
}
