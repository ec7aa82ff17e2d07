//! The scenario format, from text to outcome.

mod errors;
mod expectations;
mod frozen;
mod levels;
mod merging;
mod meshes;
mod reference;
mod schema;
mod steps;
mod timeline;
mod walks;

use std::io;
use std::path::Path;

use earwitness_scenario::{Overrides, Problem, Scenario};

/// Loads the first of these files, with the rest beside it.
fn load_among(files: &[(&str, &str)], overrides: &Overrides) -> Result<Scenario, Problem> {
    let mut read = |path: &Path| {
        let file = files.iter().find(|file| Path::new(file.0) == path);
        file.map(|file| file.1.into()).ok_or(io::ErrorKind::NotFound.into())
    };
    Scenario::load_with(files[0].0, overrides, &mut read)
}

/// Loads a scenario of 10 seconds at 10 ticks a second, whose own text begins on line 3.
fn try_load(text: &str) -> Result<Scenario, Problem> {
    load_among(
        &[("a.toml", &format!("duration = 10\ntick_rate = 10\n{text}"))],
        &Overrides::default(),
    )
}

#[track_caller]
fn load(text: &str) -> Scenario {
    try_load(text).unwrap_or_else(|problem| panic!("{problem}"))
}

#[track_caller]
fn assert_passes(scenario: &Scenario) {
    let outcome = scenario.check();
    assert!(outcome.expectations > 0);
    let failures: Vec<_> = outcome.failures.iter().map(ToString::to_string).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
