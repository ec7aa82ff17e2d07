//! Measures Earwitness through its public API, beside the libraries that a game would otherwise use,
//! and prints Markdown tables. `docs/performance.md` describes the method.

mod building;
mod cases;
mod generate;
mod ground;
mod index;
mod load;
mod map;
mod meshes;
mod meter;
mod peers;
mod report;
mod stage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::cases::{Bench, Case};

/// Measures Earwitness beside its peers.
#[derive(Parser)]
struct Arguments {
    /// A folder of Moving AI .map files, in place of the generated levels
    folder: Option<PathBuf>,
    /// A folder with a folder for each level of triangles [default: `meshes`, if it is beside FOLDER]
    #[arg(long)]
    meshes: Option<PathBuf>,
    /// Run only these cases
    #[arg(short, long, value_delimiter = ',')]
    case: Vec<Case>,
    /// Take seconds, for rougher figures
    #[arg(short, long)]
    quick: bool,
    /// Leave the peers out, as for a profile
    #[arg(long)]
    alone: bool,
    /// How many times to run each unit of work [default: 5, or 2 if quick]
    #[arg(short, long, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: Option<u16>,
}

fn main() -> ExitCode {
    let Arguments { folder, meshes, case, quick, alone, repeats } = Arguments::parse();
    let maps = folder.as_deref().map_or_else(|| Ok(generate::maps()), map::read_folder);
    let beside = || Some(folder.as_ref()?.join("../meshes")).filter(|it| it.is_dir());
    let meshes =
        meshes.or_else(beside).map_or(Ok(Vec::new()), |folder| meshes::read_folder(&folder));
    let (maps, meshes) = match maps.and_then(|maps| Ok((maps, meshes?))) {
        Ok(levels) => levels,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, so its times mean little");
    }
    let repeats = repeats.map_or(if quick { 2 } else { 5 }, usize::from);
    let mut bench = Bench::new(maps, repeats, quick, !alone);
    bench.route_map = folder.and_then(|folder| map::read_named(&folder, "den312d"));
    bench.meshes = meshes;
    let is_chosen = |it: &&Case| case.is_empty() || case.contains(it);
    Case::value_variants().iter().filter(is_chosen).for_each(|&case| bench.run(case));
    bench.targets.print();
    ExitCode::SUCCESS
}
