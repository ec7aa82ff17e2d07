//! Choosing an edition.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness::Edition;
use earwitness_scenario::{Overrides, Scenario};

use crate::assert_passes;

fn files(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/second_edition").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_built_in_profiles_need_no_tuning() {
    for path in files("cases") {
        let scenario = Scenario::load(&path, &Overrides::default()).unwrap();
        assert_passes(&scenario, &path.to_string_lossy());
    }
}

#[test]
fn corrections_hold_in_every_edition() {
    for path in files("corrected") {
        for edition in 1..=Edition::ALL.len() {
            let overrides = Overrides::default().set(&format!("edition={edition}"));
            let scenario = Scenario::load(&path, &overrides).unwrap();
            assert_passes(&scenario, &format!("{path:?} in edition {edition}"));
        }
    }
}
