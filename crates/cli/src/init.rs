//! `earwitness init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{PathBuf, is_separator};

use clap::Args;

use crate::console::{Console, Done, Status, shown};

const STARTER: &str = include_str!("starter.toml");
const DEFAULT_NAME: &str = "scenario.toml";

#[derive(Args)]
pub(crate) struct Arguments {
    /// The file to write, or a folder to write it in. Nothing is overwritten
    #[arg(default_value = DEFAULT_NAME)]
    file: PathBuf,
}

pub(crate) fn run(Arguments { file }: &Arguments, console: &mut Console) -> Done {
    let is_folder = file.is_dir() || file.to_string_lossy().ends_with(is_separator);
    let path = if is_folder { file.join(DEFAULT_NAME) } else { file.clone() };
    let name = shown(&path);
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| File::create_new(&path)?.write_all(STARTER.as_bytes()));
    written.map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => format!("{name}: this exists already; give another name"),
        _ => format!("{name}: cannot be written: {cause}"),
    })?;
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    console.print(format_args!(
        "Wrote {name}. Next:\n\n  \
         earwitness run {word} --watch --html run.html\n  \
         earwitness explain {word} --actor guard --at 3"
    ));
    Ok(Status::Fine)
}
