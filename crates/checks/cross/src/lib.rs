//! Plays the gallery and the simulator's pinned seeds with no I/O, so that it runs on any target.
//! `just cross` compares what it reports with the pinned checksums.

use std::io;
use std::path::Path;

use earwitness_scenario::{Overrides, Scenario};

/// Each file's path within the gallery, and its bytes.
const GALLERY: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/gallery.rs"));

/// A line for each scenario with its last checksum, and a line for each seed.
pub fn report() -> String {
    let scenarios = GALLERY.iter().filter_map(|file| play(file.0));
    scenarios.collect::<String>()
        + &earwitness_laws::fingerprints()
        + &earwitness_laws::mesh_fingerprints()
}

/// `None` for tuning and level files. A scenario that fails to load is then missed by the comparison.
fn play(path: &str) -> Option<String> {
    let name = path.strip_suffix(".toml")?;
    let scenario = Scenario::load_with(path, &Overrides::default(), &mut read).ok()?;
    let mut run = scenario.start();
    while run.step() {}
    Some(format!("{name} {:016x}\n", run.world().checksum()))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = GALLERY.iter().find(|file| Path::new(file.0) == path);
    file.map(|file| file.1.to_vec()).ok_or(io::ErrorKind::NotFound.into())
}

/// Where [`report`] is in the module's memory, as text that ends in a zero byte.
#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn earwitness_report() -> *const u8 {
    (report() + "\0").leak().as_ptr()
}
