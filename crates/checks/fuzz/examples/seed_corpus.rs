//! Writes each target's first inputs into `corpus/`.

use std::path::Path;
use std::{fs, io};

use earwitness_fuzz::{SEEDS, recording, replay};

const TEXTS: [(&str, &str); 3] = [
    ("level", "../../import/tests/import/fixtures"),
    ("scenario", "../../../scenarios"),
    ("scenario", "../../../scenarios/rules"),
];

fn main() -> io::Result<()> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let corpus = here.join("corpus");
    let write = |target: &str, name: String, bytes: Vec<u8>| {
        fs::create_dir_all(corpus.join(target))?;
        fs::write(corpus.join(target).join(name), bytes)
    };
    for seed in 0..SEEDS {
        // One is long enough to have a keyframe.
        write("replay", format!("seed-{seed}"), recording(seed, if seed == 0 { 66 } else { 12 }))?;
        let replay = replay(seed, 160);
        let mut playback = replay.play();
        for tick in [20, 60, 110, 160] {
            playback.seek(tick).map_err(io::Error::other)?;
            write("snapshot", format!("seed-{seed}-tick-{tick}"), playback.world().save())?;
        }
    }
    for (target, folder) in TEXTS {
        for entry in fs::read_dir(here.join(folder))? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                write(target, entry.file_name().display().to_string(), fs::read(entry.path())?)?;
            }
        }
    }
    Ok(())
}
