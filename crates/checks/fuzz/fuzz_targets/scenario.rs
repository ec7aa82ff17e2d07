//! A scenario is refused with a message, or it runs, and the text that it exports loads too.

#![no_main]

use std::fs;
use std::hint::black_box;
use std::io::ErrorKind;
use std::path::Path;

use earwitness_scenario::internal::to_toml;
use earwitness_scenario::{Overrides, Scenario};
use libfuzzer_sys::fuzz_target;

const RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scenarios/rules");
/// A file can rightly ask for hours, so only one this short is run to its end and judged.
const SHORT_TICKS: u32 = 120;

fuzz_target!(|text: &str| {
    // Whatever the path, only the gallery's own rules can be included.
    let mut read = |path: &Path| match path.file_name().ok_or(ErrorKind::NotFound)? {
        name if name == "fuzz.toml" => Ok(text.into()),
        name => fs::read(Path::new(RULES).join(name)),
    };
    let none = Overrides::default();
    let scenario = match Scenario::load_with("fuzz.toml", &none, &mut read) {
        Ok(scenario) => scenario,
        Err(problem) => return drop(black_box(problem.to_string())),
    };
    let copy = Scenario::from_source("copy.toml", &to_toml(&scenario, &[]), &none);
    let copy = copy.expect("an exported scenario loads");
    assert_eq!(copy.world().setup_checksum(), scenario.world().setup_checksum());
    if scenario.last_tick() <= SHORT_TICKS {
        black_box(scenario.check());
    } else {
        let mut run = scenario.start();
        while run.world().tick() < SHORT_TICKS && run.step() {}
        black_box(run.warnings());
    }
});
