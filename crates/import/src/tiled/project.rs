//! Finds the Tiled project that a map on disk belongs to. A map does not name it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::files::{Files, beside, read_from_disk};

/// The `.tiled-project` file of a Tiled map on disk, for [`Options::project`](crate::Options).
///
/// It is the one in the map's folder, or else in the nearest folder above, if it lists a folder
/// that the map is in. Of several in one folder, it is the one named as the map is, or none.
pub fn find_project(map: &Path) -> Option<PathBuf> {
    let map = fs::canonicalize(map).ok()?;
    for (steps_up, folder) in map.ancestors().skip(1).enumerate() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let is_project = |path: &PathBuf| path.extension().is_some_and(|it| it == "tiled-project");
        let mut projects: Vec<_> = entries.map(|entry| entry.path()).filter(is_project).collect();
        projects.retain(|project| steps_up == 0 || lists_folder_of(project, &map));
        match projects.len() {
            0 => {}
            1 => return projects.pop(),
            _ => return projects.into_iter().find(|it| it.file_stem() == map.file_stem()),
        }
    }
    None
}

fn lists_folder_of(project: &Path, map: &Path) -> bool {
    #[derive(Deserialize)]
    struct Project {
        folders: Vec<String>,
    }
    let read = Files::new(&mut read_from_disk).open(project).and_then(|text| text.json());
    read.is_ok_and(|Project { folders }| {
        let mut folders = folders.iter().flat_map(|it| fs::canonicalize(beside(project, it)));
        folders.any(|folder| map.starts_with(folder))
    })
}
