//! Writes each target's first inputs into `corpus/`.

use std::path::Path;
use std::{fs, io};

use earwitness::Level;
use earwitness_fuzz::{SEEDS, hut, recording, replay};

const MESHES: &str = "../../import/tests/import/meshes/fixtures";
const TEXTS: [(&str, &str); 4] = [
    ("raise", "../../import/tests/import/fixtures"),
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
    let mesh = |name: &str| fs::read(here.join(MESHES).join(name));
    for (target, name) in [("obj", "hut.obj"), ("gltf", "hall.gltf"), ("raise", "court.tmx")] {
        write(target, name.to_owned(), mesh(name)?)?;
    }
    write("gltf", "hall.glb".to_owned(), as_glb(&mesh("hall.gltf")?))?;
    let level = Level::new(hut()).map_err(io::Error::other)?;
    let mut bake = level.bake().expect("the hut is a mesh").to_bytes();
    bake.truncate(bake.len() - size_of::<u64>());
    write("bake", "hut".to_owned(), bake)?;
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

/// The hall with a binary chunk in place of its buffer. Any small numbers will do in that.
fn as_glb(hall: &[u8]) -> Vec<u8> {
    let json = String::from_utf8_lossy(hall).replace(r#""uri": "data"#, r#""was": "data"#);
    let corners = [0_f32, 0., 0., 1., 0., 0., 1., 1., 0., 0., 1., 0.].map(f32::to_le_bytes);
    let indices = [0_u16, 1, 2, 0, 2, 3].map(u16::to_le_bytes);
    let buffer = [corners.as_flattened(), indices.as_flattened(), &[0; 24]].concat();
    let word = |number: usize| (number as u32).to_le_bytes();
    let chunk = |kind: &[u8], bytes: &[u8]| [&word(bytes.len()), kind, bytes].concat();
    let chunks = [chunk(b"JSON", json.as_bytes()), chunk(b"BIN\0", &buffer)].concat();
    [&b"glTF"[..], &word(2), &word(12 + chunks.len()), &chunks].concat()
}
