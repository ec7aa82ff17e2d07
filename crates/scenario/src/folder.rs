//! Finding the scenarios in a folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use earwitness_text::nearest;

use crate::document::Document;
use crate::revision::OF_A_RUN;
use crate::source::Files;
use crate::{Overrides, Place, Problem};

/// Every scenario in a folder and the folders within it, in order of path.
///
/// A `.toml` file with no `duration` is tuning, and is passed over, if another file includes it or
/// if it has no actors, timeline or expectations. A folder with no scenario is an error.
pub fn find_scenarios(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Problem> {
    let folder = folder.as_ref();
    let mut found = Vec::new();
    let mut included = BTreeSet::new();
    for path in files_under(folder, "toml")? {
        // A file that cannot be read stays in the list, so that loading it says why.
        let document = Document::load(&path, &Overrides::default(), &mut Files::Disk).ok();
        let has = |key| document.as_ref().is_none_or(|document| document.root.get(key).is_some());
        let includes = document.iter().flat_map(|document| document.files().skip(1));
        included.extend(includes.map(|file| Files::Disk.identity(file)));
        let mut keys = document.iter().flat_map(|document| document.root.entries());
        if OF_A_RUN.into_iter().any(has) || keys.any(|(key, _)| is_slip(key)) {
            found.push((path, has("duration")));
        }
    }
    found.retain(|(path, has_duration)| {
        *has_duration || !included.contains(&Files::Disk.identity(path))
    });
    if found.is_empty() {
        let message = "this folder has no scenarios: `.toml` files with a `duration`";
        return Err(Problem::new(Place::whole(folder), message));
    }
    Ok(found.into_iter().map(|(path, _)| path).collect())
}

/// A scenario with a key misspelt must fail, and not pass for tuning.
fn is_slip(key: &str) -> bool {
    let meant = nearest(key, OF_A_RUN.into_iter().chain(["include"]));
    meant.is_some_and(|(meant, likeness)| meant != key && likeness >= 0.8)
}

/// The files with an extension, in order of path. Hidden ones and links to folders are passed over.
pub(crate) fn files_under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Problem> {
    let mut files = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        let unreadable = |cause: io::Error| {
            Problem::new(Place::whole(&folder), format!("cannot be read: {cause}"))
        };
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
                && (path.is_file() || !path.exists())
            {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
