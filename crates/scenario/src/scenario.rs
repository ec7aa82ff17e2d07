//! A file as a run sees it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use earwitness::{Level, Names, Rules, Tick, Tracing, Workers, World};

use crate::document::Document;
use crate::read::{LevelSource, Script};
use crate::source::{Files, is_level_or_mesh_file};
use crate::{Actor, Outcome, Overrides, Place, Problem, Run, Tuning, outcome};

/// A world, what happens in it, and what must come of that.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) document: Document,
    pub(crate) tuning: Tuning,
    pub(crate) script: Script,
    /// Before the first tick.
    pub(crate) world: World,
    names: Names,
}

impl Scenario {
    /// Loads a file, with what it includes and its level files.
    pub fn load(path: impl AsRef<Path>, overrides: &Overrides) -> Result<Self, Problem> {
        Self::open(path.as_ref(), overrides, &mut Files::Disk)
    }

    /// The same, but it asks `read` for every file, as [`Tuning::load_with`] does.
    pub fn load_with(
        path: impl AsRef<Path>,
        overrides: &Overrides,
        read: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Problem> {
        Self::open(path.as_ref(), overrides, &mut Files::Given(read))
    }

    /// Reads text that names no other file. Messages call it `name`.
    pub fn from_source(
        name: impl AsRef<Path>,
        text: &str,
        overrides: &Overrides,
    ) -> Result<Self, Problem> {
        let document = Document::of_text(name.as_ref(), text, overrides)?;
        Self::new(document, LevelSource::Written(&mut Files::None))
    }

    pub(crate) fn open(
        path: &Path,
        overrides: &Overrides,
        files: &mut Files<'_>,
    ) -> Result<Self, Problem> {
        if is_level_or_mesh_file(path) {
            let message =
                "this is a level file, not a scenario; a scenario names it as `level.file`";
            return Err(Problem::new(Place::whole(path), message));
        }
        Self::new(Document::load(path, overrides, files)?, LevelSource::Written(files))
    }

    pub(crate) fn new(document: Document, level: LevelSource) -> Result<Self, Problem> {
        let (tuning, script) = Tuning::new(&document, level)?;
        let place = || Place::whole(&document.sources[0].path);
        if !script.clock.is_bounded {
            let message = "`duration` is missing: a scenario must say how many seconds it runs";
            return Err(Problem::new(place(), message));
        }
        let world = script.saved.clone().map_or_else(|| tuning.world(), Ok);
        let world = world.map_err(|invalid| Problem::new(place(), invalid))?;
        Ok(Self { document, names: tuning.names(), tuning, script, world })
    }

    /// All of it that a game would load.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Its `name`, or else its file's.
    pub fn name(&self) -> &str {
        &self.tuning.name
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.tuning.rules
    }

    /// The level before tick 0.
    pub fn level(&self) -> &Level {
        &self.tuning.level
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.world.seed()
    }

    /// The first tick that runs: 0, unless it has a `saved_game`.
    pub fn first_tick(&self) -> Tick {
        self.world.tick()
    }

    /// The tick of its `duration`, which is the last that runs.
    pub fn last_tick(&self) -> Tick {
        self.script.clock.last_tick
    }

    /// The actors' names, by id.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The actors, in order of name.
    pub fn actors(&self) -> &[Actor] {
        &self.tuning.actors
    }

    /// The actor with this name.
    pub fn actor(&self, name: &str) -> Option<&Actor> {
        let index = self.actors().binary_search_by_key(&name, |actor| &actor.name);
        index.ok().map(|index| &self.actors()[index])
    }

    /// What is allowed but is probably a slip: the first 100.
    pub fn warnings(&self) -> &[Problem] {
        &self.tuning.warnings
    }

    /// Every file that was read, its own first.
    pub fn files(&self) -> &[PathBuf] {
        &self.tuning.files
    }

    /// The world before the first tick, which is what a recording starts from. It has nobody in it
    /// yet, unless it is a `saved_game`.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// A run that has yet to take its first step.
    pub fn start(&self) -> Run<'_> {
        Run::new(self)
    }

    /// Runs to the end and checks the expectations. Any `[[fair]]` entry counts as failed until the
    /// outcome is [judged](Outcome::judged).
    pub fn check(&self) -> Outcome {
        self.play(Tracing::Off, |_| {})
    }

    /// The same, with a look at the run after each tick.
    pub fn play(&self, tracing: Tracing, mut observe: impl FnMut(&Run<'_>)) -> Outcome {
        outcome::play(self, tracing, &mut observe)
    }

    /// Has its runs step with these workers, to the same results.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.world.set_workers(workers);
    }
}
