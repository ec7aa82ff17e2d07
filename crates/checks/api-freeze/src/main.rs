//! Writes a release's Rust API as a program that uses all of it, for `crates/checks/api`.
//!
//! Only this tool reads rustdoc's JSON, whose format is unstable, and it runs once for each release.
//! From then on the compiler of the day does the checking.

mod program;
mod release;
mod syntax;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rustdoc_types::{Crate, FORMAT_VERSION};

use crate::release::Release;

const HEADING: &str =
    "// Written by `just freeze-api`. Never edit it, and never write it again.\n\n";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, files @ ..] = &arguments[..] else {
        return Err("usage: api-freeze NEW_FOLDER RUSTDOC_JSON...".into());
    };
    let crates = files.iter().map(|file| read(file)).collect::<Result<Vec<_>, _>>()?;
    let release = Release::of(&crates);
    let programs: Vec<_> = crates.iter().map(|docs| program::write(&release, docs)).collect();

    fs::create_dir(folder).map_err(|why| format!("{}: {why}", folder.display()))?;
    let mut modules = HEADING.to_owned();
    for (docs, program) in crates.iter().zip(programs) {
        let name = release::crate_name(docs);
        fs::write(folder.join(format!("{name}.rs")), HEADING.to_owned() + &program)?;
        modules += &format!("mod {name};\n");
    }
    Ok(fs::write(folder.join("mod.rs"), modules)?)
}

fn read(file: &Path) -> Result<Crate, Box<dyn Error>> {
    let json: serde_json::Value = serde_json::from_slice(&fs::read(file)?)?;
    let format = &json["format_version"];
    if *format != FORMAT_VERSION {
        return Err(
            format!("this toolchain's JSON needs version 0.{format} of rustdoc-types").into()
        );
    }
    Ok(serde_json::from_value(json)?)
}
