//! Rules and levels, for a game whose assets are not on a disk.

use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use earwitness_scenario::{Overrides, Problem, Tuning};

/// Loads the tuning file, scenario or level file at `path`, from among `files` that the game has read
/// itself. Each is a path and its content. A path has `/` between folders, and no `..` within it.
///
/// # Errors
///
/// If a file has a mistake, or one that is needed is not among the `files`.
pub fn tuning_from_files(
    path: &str,
    files: &[(&str, &[u8])],
    overrides: &Overrides,
) -> Result<Tuning, Problem> {
    tuning_from_reader(path, overrides, &mut |wanted| {
        let file = files.iter().find(|(path, _)| without_dot(path) == Path::new(wanted));
        let (_, content) = file.ok_or_else(|| io::Error::other("it is not among the files"))?;
        Ok(content.to_vec())
    })
}

/// The same, asking `read` for each file by a path of that form, on any system.
///
/// # Errors
///
/// If a file has a mistake, or `read` fails.
pub fn tuning_from_reader(
    path: &str,
    overrides: &Overrides,
    read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Tuning, Problem> {
    Tuning::load_with(without_dot(path), overrides, &mut |wanted| {
        read(&wanted.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
    })
}

fn without_dot(path: &str) -> &Path {
    Path::new(path.trim_start_matches("./"))
}
