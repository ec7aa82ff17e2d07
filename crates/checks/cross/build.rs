//! Lists the gallery's files for `include_bytes!`, because WebAssembly has no file system.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const GALLERY: &str = "../../../scenarios";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GALLERY}");
    let gallery = env::current_dir()?.join(GALLERY);
    let mut files = Vec::new();
    list(&gallery, &mut files)?;
    files.sort();
    let row = |file: &PathBuf| {
        let name = file.strip_prefix(&gallery).unwrap_or(file);
        format!("({name:?}, include_bytes!({file:?})),")
    };
    let table = format!("&[{}]", files.iter().map(row).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("gallery.rs"), table)
}

fn list(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => list(&path, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}
