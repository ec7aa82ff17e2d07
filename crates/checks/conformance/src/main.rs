//! Checks Earwitness against other people's data, which is not kept in this repository.
//!
//! `conformance DIR` reads the Moving AI maps and published path lengths in `DIR/movingai`, the
//! Tiled and LDtk files in `DIR/levels`, and the 3D levels in `DIR/meshes`. `DIR` may also be the
//! `movingai` or the `meshes` folder itself.

mod distances;
mod levels;
mod meshes;
mod published;
mod routes;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use earwitness_conformance::MeshLevel;

/// What a file's check measured, or how it failed.
type Checked = Result<String, String>;

/// Prints a line for each check, and counts them.
#[derive(Default)]
struct Report {
    checks: u32,
    failures: u32,
}

impl Report {
    fn add(&mut self, kind: &str, file: &Path, checked: &Checked) {
        let (verdict, detail) = match checked {
            Ok(detail) => ("ok", detail),
            Err(detail) => ("FAIL", detail),
        };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        println!("{verdict:<5}{kind:<10}{:<33}{detail}", name.escape_debug().to_string());
        self.checks += 1;
        self.failures += u32::from(checked.is_err());
    }

    /// Checks every file of published lengths in a folder. Having none is a failure.
    fn add_lengths(
        &mut self,
        kind: &str,
        folder: &Path,
        check: fn(&published::Lengths) -> Checked,
    ) {
        let files = published::files_in(folder);
        if files.is_empty() {
            self.add(kind, folder, &Err(format!("no .scen or .tsv files in {}", folder.display())));
        }
        for file in files {
            self.add(kind, &file, &published::read(&file).and_then(|lengths| check(&lengths)));
        }
    }
}

fn add_grids(report: &mut Report, folder: &Path) {
    let is_parent = folder.join("movingai").is_dir();
    let (maps, levels) = match is_parent {
        true => (folder.join("movingai"), folder.join("levels")),
        false => (folder.into(), folder.join("../levels")),
    };
    report.add_lengths("distance", &maps.join("anyangle"), distances::check);
    report.add_lengths("route", &maps, routes::check);
    if is_parent || levels.is_dir() {
        for case in levels::CASES {
            let file = levels.join(case.file);
            report.add("import", &file, &case.check(&file));
        }
    } else {
        println!(
            "Imports were not checked: there is no `levels` folder beside {}.",
            maps.display()
        );
    }
}

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder] = &arguments[..] else {
        eprintln!(
            "usage: conformance DIR\nDIR holds `movingai`, `levels` and `meshes`, or is `movingai` or `meshes`."
        );
        return ExitCode::from(2);
    };
    let mut report = Report::default();
    let mut meshes = MeshLevel::files_in(folder);
    if meshes.is_empty() {
        add_grids(&mut report, folder);
        meshes = MeshLevel::files_in(&folder.join("meshes"));
    }
    if meshes.is_empty() {
        println!("Meshes were not checked: there are none in {}.", folder.join("meshes").display());
    }
    meshes.iter().for_each(|file| meshes::add(&mut report, file));
    println!("{} of {} checks passed", report.checks - report.failures, report.checks);
    if report.failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
