//! Scenarios, level files and a bake as a release read them. They stand for users' files, so they are
//! never edited or regenerated.

use std::fs;
use std::path::PathBuf;

use earwitness::Bake;
use earwitness_core::internal::store::hash_bytes;
use earwitness_scenario::{Overrides, Scenario};

/// Each scenario, with the checksum of the rules and the level that it gave. A saved game or a peer
/// needs the same one.
const SCENARIOS: &[(&str, u64)] = &[
    ("court.toml", 0x048b_5ac5_6d01_fc52), // a Tiled map, raised to a mesh
    ("defaults.toml", 0xa3eb_9ecc_d3d6_0219), // edition 2's defaults, difficulties and assists
    ("hall.toml", 0x5671_6fd4_5628_8c20),  // glTF, with a stored bake
    ("loud.toml", 0x809e_99ce_cf5d_cd31),  // a mission on a grid
    ("quarry.toml", 0x5f24_a6cc_d7ad_4695), // OBJ
    ("window.toml", 0x3bee_04b2_4da8_1584), // typed shapes
];

/// A hash of every file in the folder.
const FILES: u64 = 0xecc0_6f84_34ff_25bc;

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "format", "frozen"].iter().collect()
}

fn load(name: &str) -> Scenario {
    Scenario::load(folder().join(name), &Overrides::default())
        .unwrap_or_else(|problem| panic!("{problem}"))
}

#[test]
fn no_file_has_changed() {
    let mut paths: Vec<_> = fs::read_dir(folder()).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let hash = paths.iter().fold(0, |hash, path| hash_bytes(hash, &fs::read(path).unwrap()));
    assert_eq!(hash, FILES);
}

#[test]
fn each_gives_the_same_rules_and_level_and_its_expectations_hold() {
    let mut expectations = 0;
    for &(name, setup) in SCENARIOS {
        let scenario = load(name);
        assert_eq!(scenario.tuning().warnings, [], "{name}");
        assert_eq!(scenario.world().setup_checksum(), setup, "{name}");
        let outcome = scenario.check();
        assert!(outcome.failures.is_empty(), "{name}: {}", outcome.failures[0]);
        expectations += outcome.expectations;
    }
    assert_eq!(expectations, 24);
}

#[test]
fn the_stored_bake_opens_whole_and_fits_its_mesh() {
    let bytes = fs::read(folder().join("hall.bake")).unwrap();
    let bake = Bake::from_bytes(&bytes).unwrap();
    assert!(bake.fits(load("hall.toml").world().level().plan()));
    assert_eq!(bake.to_bytes(), bytes);
}
