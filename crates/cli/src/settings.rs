//! Options that several tools share.

use std::path::PathBuf;

use clap::Args;
use earwitness_scenario::{Overrides, Problem, Tuning};

use crate::console::Console;

#[derive(Args)]
pub(crate) struct Settings {
    /// Change a setting, as in `--set materials.mat.loudness=1`. May be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Settings {
    pub(crate) fn overrides(&self) -> Overrides {
        self.set.iter().fold(Overrides::default(), |overrides, setting| overrides.set(setting))
    }

    /// The same, with `--seed` if it was given.
    pub(crate) fn seeded(&self, seed: Option<u64>) -> Overrides {
        seed.into_iter().fold(self.overrides(), Overrides::seed)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.set.is_empty()
    }
}

#[derive(Args)]
pub(crate) struct LevelFile {
    /// A scenario, or a Tiled, LDtk, Moving AI, OBJ, glTF or GLB file
    pub(crate) file: PathBuf,
    /// What a mesh file's coordinates are multiplied by to give metres
    #[arg(long, value_name = "FACTOR")]
    scale: Option<f64>,
    /// The mesh file has z up, in place of y
    #[arg(long)]
    z_up: bool,
    /// Which level of a file that has several: its name, or its index from 0
    #[arg(long, value_name = "LEVEL")]
    select: Option<String>,
    /// What is wall, such as `layer:Fences`. May be repeated; `--walls ""` says that nothing is
    #[arg(long, value_name = "SELECTOR")]
    walls: Vec<String>,
    #[command(flatten)]
    settings: Settings,
}

impl LevelFile {
    pub(crate) fn load(&self, console: &mut Console) -> Result<Tuning, Problem> {
        self.load_quietly().inspect(|tuning| console.warn(&tuning.warnings))
    }

    /// The same, but the warnings are left to the caller.
    pub(crate) fn load_quietly(&self) -> Result<Tuning, Problem> {
        let mut overrides =
            self.scale.into_iter().fold(self.settings.overrides(), Overrides::scale);
        if self.z_up {
            overrides = overrides.z_up();
        }
        if let Some(level) = &self.select {
            overrides = overrides.select(level);
        }
        if !self.walls.is_empty() {
            overrides = overrides.walls(
                self.walls.iter().map(String::as_str).filter(|selector| !selector.is_empty()),
            );
        }
        Tuning::load(&self.file, &overrides)
    }
}
