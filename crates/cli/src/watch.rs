//! `earwitness run --watch`. It polls, which works on any file system and with editors that save by
//! replacing the file.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use earwitness_scenario::{Overrides, Problem, Scenario};

use crate::console::{Console, Done, Status, shown};
use crate::scenario_paths::scenario_paths;

const POLL: Duration = Duration::from_millis(250);
/// Time for a save that is under way to finish.
const SETTLE: Duration = Duration::from_millis(50);

/// When a file was changed and its length, if it is there.
type Stamp = Option<(SystemTime, u64)>;

/// Runs now, and again after each change, for as long as anybody reads the results.
pub(crate) fn watch(
    paths: &[PathBuf],
    overrides: &Overrides,
    console: &mut Console,
    run: impl Fn(&mut Console) -> Done,
) -> Done {
    scenario_paths(paths)?.iter().try_for_each(|path| {
        fs::metadata(path)
            .map(drop)
            .map_err(|cause| format!("{}: cannot be read: {cause}", shown(path)))
    })?;
    loop {
        // Taken before the run, so that a save during it is not missed.
        let inputs = Inputs::of(paths, overrides);
        let done = run(console);
        console.settle(done);
        console.note("watching for changes; press Ctrl+C to stop");
        if !console.is_open() {
            return Ok(Status::Fine);
        }
        while !inputs.have_changed(paths, overrides) {
            sleep(POLL);
        }
        sleep(SETTLE);
        console.note("something changed; running again");
    }
}

struct Inputs {
    scenarios: Result<Vec<PathBuf>, Problem>,
    /// With their includes and level files.
    files: Vec<(PathBuf, Stamp)>,
    /// A scenario that does not load cannot list its files, so it is tried again on each poll.
    broken: Vec<(PathBuf, Problem)>,
}

impl Inputs {
    fn of(paths: &[PathBuf], overrides: &Overrides) -> Self {
        let scenarios = scenario_paths(paths);
        let mut files = Vec::new();
        let mut broken = Vec::new();
        for path in scenarios.iter().flatten() {
            files.push(path.clone());
            match Scenario::load(path, overrides) {
                Ok(scenario) => files.extend(scenario.files().iter().cloned()),
                Err(problem) => broken.push((path.clone(), problem)),
            }
        }
        let files = files.into_iter().map(|file| (file.clone(), stamp(&file))).collect();
        Self { scenarios, files, broken }
    }

    fn have_changed(&self, paths: &[PathBuf], overrides: &Overrides) -> bool {
        let fails_otherwise = |(path, problem): &(PathBuf, Problem)| {
            Scenario::load(path, overrides).err().as_ref() != Some(problem)
        };
        self.files.iter().any(|(file, known)| stamp(file) != *known)
            || self.broken.iter().any(fails_otherwise)
            || scenario_paths(paths) != self.scenarios
    }
}

fn stamp(file: &Path) -> Stamp {
    fs::metadata(file).ok().and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())))
}
