//! The scenarios that a command line names.

use std::path::PathBuf;

use earwitness_scenario::{Problem, find_scenarios};

/// The files, with each folder replaced by the scenarios in it.
pub(crate) fn scenario_paths(files: &[PathBuf]) -> Result<Vec<PathBuf>, Problem> {
    let mut paths = Vec::new();
    for path in files {
        paths.extend(if path.is_dir() { find_scenarios(path)? } else { vec![path.clone()] });
    }
    Ok(paths)
}
