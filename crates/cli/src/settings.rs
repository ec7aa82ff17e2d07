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
    /// A scenario, or a Tiled, LDtk or Moving AI file
    file: PathBuf,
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
        let mut overrides = self.settings.overrides();
        if let Some(level) = &self.select {
            overrides = overrides.select(level);
        }
        if !self.walls.is_empty() {
            overrides = overrides.walls(
                self.walls.iter().map(String::as_str).filter(|selector| !selector.is_empty()),
            );
        }
        Tuning::load(&self.file, &overrides).inspect(|tuning| console.warn(&tuning.warnings))
    }
}
