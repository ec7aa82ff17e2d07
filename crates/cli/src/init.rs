//! `earwitness init`.

use std::fs;
use std::path::{PathBuf, is_separator};

use clap::Args;

use crate::console::{Console, Done, Status, shown};
use crate::output::{Destination, Kind, OutputFile, Replacing};

const STARTER: &str = include_str!("starter.toml");
const DEFAULT_NAME: &str = "scenario.toml";

#[derive(Args)]
pub(crate) struct Arguments {
    /// The file to write, or a folder to write it in
    #[arg(default_value = DEFAULT_NAME)]
    file: PathBuf,
    #[command(flatten)]
    replacing: Replacing,
}

pub(crate) fn run(Arguments { file, replacing }: &Arguments, console: &mut Console) -> Done {
    let is_folder = file.is_dir() || file.to_string_lossy().ends_with(is_separator);
    let path = if is_folder { file.join(DEFAULT_NAME) } else { file.clone() };
    let name = shown(&path);
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|cause| format!("{name}: its folder cannot be made: {cause}"))?;
    let mut out =
        OutputFile::open(Destination::new(&path, Kind::Starter, *replacing, &[])?, console)?;
    out.write(STARTER.as_bytes());
    out.commit()?;
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    console.print(format_args!(
        "Wrote {name}. Next:\n\n  \
         earwitness run {word} --watch --html run.html\n  \
         earwitness explain {word} --actor guard --at 3"
    ));
    Ok(Status::Fine)
}
