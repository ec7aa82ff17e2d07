//! The tests that `scenario_tests!` makes of a folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use earwitness::{RULES_VERSION, Recorder, Replay, Tracing};
use libtest_mimic::{Arguments, Failed, Trial};

use crate::folder::files_under;
use crate::testing::snapshot;
use crate::{Judge, Overrides, Scenario, find_scenarios};

/// The whole of a test program. `compare` holds a text to the snapshot of a name.
pub fn test_scenarios(
    scenarios: &Path,
    snapshots: &Path,
    judge: Judge,
    compare: fn(&str, &str),
) -> ExitCode {
    let trials = trials(scenarios, snapshots, judge, compare).into_iter();
    let trials = trials.map(|(name, test)| Trial::test(name, || test().map_err(Failed::from)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

type Test = Box<dyn FnOnce() -> Result<(), String> + Send>;

fn trials(
    scenarios: &Path,
    snapshots: &Path,
    judge: Judge,
    compare: fn(&str, &str),
) -> Vec<(String, Test)> {
    let failing =
        |name: String, message: String| -> (String, Test) { (name, Box::new(|| Err(message))) };
    let kept = |extension| {
        if snapshots.exists() { files_under(snapshots, extension) } else { Ok(Vec::new()) }
    };
    let (paths, snaps, replays) = match (find_scenarios(scenarios), kept("snap"), kept("replay")) {
        (Ok(paths), Ok(snaps), Ok(replays)) => (paths, snaps, replays),
        (Err(problem), ..) | (_, Err(problem), _) | (.., Err(problem)) => {
            return vec![failing("folders".to_owned(), problem.to_string())];
        }
    };
    let snap_of = |path: &Path| snapshots.join(relative(path, scenarios)).with_extension("snap");
    let owned: Vec<_> = paths.iter().map(|path| snap_of(path)).collect();
    let mut trials = Vec::new();
    for orphan in snaps.iter().filter(|snap| !owned.contains(snap)) {
        let message = "no scenario has this snapshot; delete it, or rename it after its scenario";
        trials.push(failing(relative(orphan, snapshots), message.to_owned()));
    }
    for (path, snap) in paths.into_iter().zip(owned) {
        trials.push((
            relative(&path, scenarios),
            Box::new(move || check_scenario(&path, &snap, judge, compare)),
        ));
    }
    for path in replays {
        trials.push((relative(&path, snapshots), Box::new(|| check_replay(path))));
    }
    trials
}

fn relative(path: &Path, folder: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn check_scenario(
    path: &Path,
    snap: &Path,
    judge: Judge,
    compare: fn(&str, &str),
) -> Result<(), String> {
    let scenario =
        Scenario::load(path, &Overrides::default()).map_err(|problem| problem.to_string())?;
    let (mut recorder, mut bytes) =
        Recorder::start(scenario.world(), scenario.names(), scenario.name());
    let outcome = scenario.play(Tracing::Off, |run| {
        bytes.extend(
            recorder.record(run.world(), run.commands()).expect("a run's ticks are in order"),
        );
    });
    let outcome = outcome.judged(&scenario, judge);
    if !outcome.passed() {
        return Err(outcome
            .failures
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("\n"));
    }
    bytes.extend(recorder.finish());
    verify(bytes).map_err(|cause| format!("a recording of the run does not replay: {cause}"))?;
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(snap.parent().unwrap_or(snap));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| {
        compare(&snap.file_stem().unwrap_or_default().to_string_lossy(), &snapshot(&scenario))
    });
    Ok(())
}

fn check_replay(path: PathBuf) -> Result<(), String> {
    verify(fs::read(path).map_err(|cause| cause.to_string())?)
}

fn verify(bytes: Vec<u8>) -> Result<(), String> {
    let replay = Replay::open(bytes).map_err(|cause| cause.to_string())?;
    replay.verify().map(drop).map_err(|divergence| match replay.rules_version() {
        RULES_VERSION => divergence.to_string(),
        other => format!(
            "{divergence}; it was recorded under rules version {other}, and is played under {RULES_VERSION}"
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::unchecked;

    /// The tests that fail in a project with these files, each with its message.
    fn failures(files: &[(&str, &str)]) -> Vec<String> {
        let project = tempfile::tempdir().unwrap();
        let [scenarios, snapshots] =
            ["scenarios", "snapshots"].map(|name| project.path().join(name));
        [&scenarios, &snapshots].iter().for_each(|folder| fs::create_dir(folder).unwrap());
        files.iter().for_each(|(name, text)| fs::write(project.path().join(name), text).unwrap());
        let trials = trials(&scenarios, &snapshots, unchecked, |_, _| {}).into_iter();
        trials.filter_map(|(name, test)| Some(format!("{name}: {}", test().err()?))).collect()
    }

    #[test]
    fn an_empty_folder_fails() {
        assert!(failures(&[])[0].contains("has no scenarios"));
    }

    #[test]
    fn a_fair_entry_fails_without_a_judge() {
        let text = "duration = 1\nfair = [{ that = 'no_warnings' }]";
        assert!(failures(&[("scenarios/fair.toml", text)])[0].contains("was not checked"));
    }

    #[test]
    fn an_orphan_a_bad_replay_and_a_false_expectation_each_fail() {
        let found = failures(&[
            ("scenarios/fine.toml", "duration = 1"),
            ("scenarios/wrong.toml", "duration = 1\nexpect = [{ event = 'hit' }]"),
            ("snapshots/fine.snap", ""),
            ("snapshots/gone.snap", ""),
            ("snapshots/bad.replay", "this was never a replay"),
        ]);
        let names: Vec<_> = found.iter().filter_map(|text| text.split(':').next()).collect();
        assert_eq!(names, ["gone.snap", "wrong.toml", "bad.replay"]);
    }
}
