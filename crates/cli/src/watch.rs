//! `earwitness run --watch`. It polls, which works on any file system and with editors that save by
//! replacing the file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use earwitness_scenario::Problem;
use earwitness_scenario::internal::toml_files;

use crate::console::{Console, Done, Status, shown};
use crate::scenario_paths::scenario_paths;

const POLL: Duration = Duration::from_millis(250);
/// Time for a save that is under way to finish.
const SETTLE: Duration = Duration::from_millis(50);

/// What a run calls before it tries to read a file.
pub(crate) type NoteFile<'a> = &'a mut dyn FnMut(&Path);

/// Runs now, and again after each change, for as long as anybody reads the results.
pub(crate) fn watch(
    paths: &[PathBuf],
    console: &mut Console,
    run: impl Fn(&mut Console, NoteFile) -> Done,
) -> Done {
    scenario_paths(paths)?.iter().try_for_each(|path| {
        fs::metadata(path)
            .map(drop)
            .map_err(|cause| format!("{}: cannot be read: {cause}", shown(path)))
    })?;
    loop {
        let mut inputs = Inputs::of(paths);
        let done = run(console, &mut |file| inputs.note(file));
        console.settle(done);
        console.note("watching for changes; press Ctrl+C to stop");
        if !console.is_open() {
            return Ok(Status::Fine);
        }
        while !inputs.have_changed() {
            sleep(POLL);
        }
        sleep(SETTLE);
        console.note("something changed; running again");
    }
}

/// The files that a run depends on. Looking for a change reads none of them.
#[derive(Default)]
struct Inputs {
    /// Each with its `.toml` files.
    folders: Vec<(PathBuf, Result<Vec<PathBuf>, Problem>)>,
    /// Each as it was before it was first read, so that a save during the run is not missed.
    files: BTreeMap<PathBuf, Option<Stamp>>,
}

impl Inputs {
    fn of(paths: &[PathBuf]) -> Self {
        let mut inputs = Self::default();
        for path in paths {
            if path.is_dir() {
                // An edit can make a scenario of a tuning file.
                let files = toml_files(path);
                files.iter().flatten().for_each(|file| inputs.note(file));
                inputs.folders.push((path.clone(), files));
            } else {
                inputs.note(path);
            }
        }
        inputs
    }

    fn note(&mut self, file: &Path) {
        self.files.entry(file.to_owned()).or_insert_with(|| Stamp::of(file));
    }

    fn have_changed(&self) -> bool {
        self.files.iter().any(|(file, known)| Stamp::of(file) != *known)
            || self.folders.iter().any(|(folder, known)| toml_files(folder) != *known)
    }
}

/// What differs once a file has been saved, replaced or made readable.
#[derive(PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    #[cfg(unix)]
    inode: u64,
    /// When its status last changed, which a copy cannot keep as it can `modified`.
    #[cfg(unix)]
    changed: [i64; 2],
}

impl Stamp {
    /// `None` if the file is not there.
    fn of(file: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let metadata = fs::metadata(file).ok()?;
        Some(Self {
            modified: metadata.modified().ok(),
            length: metadata.len(),
            #[cfg(unix)]
            inode: metadata.ino(),
            #[cfg(unix)]
            changed: [metadata.ctime(), metadata.ctime_nsec()],
        })
    }
}
