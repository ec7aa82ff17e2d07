//! A file as a game sees it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use earwitness::{Command, InvalidSetting, Level, Names, Rules, Spawn, Vec3, World};

use crate::action::Walking;
use crate::document::Document;
use crate::read::{Contents, LevelSource, Script, read};
use crate::source::{Files, is_level_or_mesh_file};
use crate::tree::Node;
use crate::{Overrides, Problem, export};

/// All of a file that a game needs: its rules, level, actors and places. Any timeline and
/// expectations are checked, and then left out.
///
/// ```
/// # use earwitness_scenario::{Overrides, Tuning};
/// let text = "actors.sentry = { profile = 'guard', at = [4, 2], facing = [1, 0] }";
/// let tuning = Tuning::from_source("yard.toml", text, &Overrides::default())?;
/// let mut world = tuning.world()?;
/// world.step(&tuning.spawns());
/// assert!(world.mind(earwitness::ActorId::named("sentry")).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuning {
    /// Its `name`, or else its file's.
    pub name: String,
    /// Its `seed`, which a game may replace.
    pub seed: u64,
    /// The rules.
    pub rules: Rules,
    /// The level.
    pub level: Level,
    /// The actors, in order of name.
    pub actors: Vec<Actor>,
    /// The points in `places`, by name.
    pub places: BTreeMap<String, Vec3>,
    /// The table `game`, with includes and overrides merged in, as TOML for the game to parse.
    pub game: String,
    /// What is allowed but is probably a slip: the first 100.
    pub warnings: Vec<Problem>,
    /// What was taken as wall or as a material in a level file, and what was passed over.
    pub notes: Vec<String>,
    /// Every file that was read, its own first, for a game that reloads on a change.
    pub files: Vec<PathBuf>,
    pub(crate) legend: Vec<(String, String)>,
    pub(crate) bake_file: Option<PathBuf>,
    pub(crate) undeclared_names: BTreeSet<String>,
}

/// Somebody in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// Its name, from which its id derives unless it has an `id`.
    pub name: String,
    /// The command that brings it in.
    pub spawn: Spawn,
    /// Whether it is there from tick 0. If not, it waits for the timeline or the game to spawn it.
    pub is_present: bool,
    pub(crate) walking: Walking,
}

impl Tuning {
    /// Loads a tuning file, a scenario or a bare level file, and the files that it names.
    pub fn load(path: impl AsRef<Path>, overrides: &Overrides) -> Result<Self, Problem> {
        Self::open(path.as_ref(), overrides, &mut Files::Disk)
    }

    /// The same from an archive or from memory: it asks `read` for every file. A path in a file is
    /// joined to that file's folder, with any `..` worked out.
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
        Ok(Self::new(&document, LevelSource::Written(&mut Files::None))?.0)
    }

    fn open(path: &Path, overrides: &Overrides, files: &mut Files<'_>) -> Result<Self, Problem> {
        let document = match is_level_or_mesh_file(path) {
            true => Document::of_level_file(path, overrides, files)?,
            false => Document::load(path, overrides, files)?,
        };
        Ok(Self::new(&document, LevelSource::Written(files))?.0)
    }

    /// Also gives the parts that only a scenario needs.
    pub(crate) fn new(document: &Document, level: LevelSource) -> Result<(Self, Script), Problem> {
        let (contents, warnings) = read(document, level)?;
        let Contents { name, seed, rules, level, provenance, actors, places, script } = contents;
        let stem = document.sources[0].path.file_stem().unwrap_or_default().to_string_lossy();
        let tuning = Self {
            name: name.unwrap_or_else(|| stem.into_owned()),
            seed,
            rules,
            level,
            actors,
            places,
            game: export::game(document),
            warnings,
            notes: provenance.notes,
            files: document.files().map(Path::to_owned).chain(provenance.files).collect(),
            bake_file: provenance.bake,
            legend: provenance.legend.into_iter().collect(),
            undeclared_names: undeclared_names(&document.root),
        };
        Ok((tuning, script))
    }

    /// An empty world before tick 0. It fails only if the game has made the rules invalid.
    pub fn world(&self) -> Result<World, InvalidSetting> {
        World::new(self.rules.clone(), self.level.clone(), self.seed)
    }

    /// The commands that bring in the actors who are there from the start.
    pub fn spawns(&self) -> Vec<Command> {
        let present = self.actors.iter().filter(|actor| actor.is_present);
        present.map(|actor| actor.spawn.clone().into()).collect()
    }

    /// The actor with this name.
    pub fn actor(&self, name: &str) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.name == name)
    }

    /// The actors' names, for a [`Recorder`](earwitness::Recorder).
    pub fn names(&self) -> Names {
        let mut names = Names::default();
        self.actors.iter().for_each(|actor| names.insert(actor.spawn.actor, &actor.name));
        names
    }
}

/// Factions, squads and keys have no table, so the rules and the level keep only their hashes.
fn undeclared_names(root: &Node) -> BTreeSet<String> {
    let doors = root.get("level").and_then(|level| level.get("doors"));
    let rows = [root.get("actors"), doors].into_iter().flatten();
    let values = rows.flat_map(Node::entries).flat_map(|(_, row)| {
        ["faction", "squad", "disguise", "key", "keys"].into_iter().filter_map(|key| row.get(key))
    });
    let items = values.flat_map(|value| value.items().iter().chain([value]));
    items.filter_map(Node::text).map(str::to_owned).collect()
}
