//! A world as bytes, for saved games, late joiners and keyframes.

mod retune;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Stored};
use earwitness_core::{DoorId, LampId, PieceId, ProfileId, SoundId, TickRate, sections};
use earwitness_level::Level;
use earwitness_level::internal::{LevelChanges, Versioned};

pub use self::retune::load_rearranged;
use self::retune::shape_checksum;
use crate::limits::{MAX_EMPTY_POSTS, MAX_NOISES, MAX_OBJECTS, MAX_ROWS};
use crate::rules::Rulebook;
use crate::state::WorldState;
use crate::stored::file::SAVE;
use crate::{FileError, Rules, World};

/// Why a saved game was refused. The world is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes are not a whole saved game.
    #[error(transparent)]
    File(#[from] FileError),
    /// It was saved under other rules. [`World::load_retuned`] accepts that.
    #[error("it was saved under other rules")]
    OtherRules,
    /// It was saved on another level.
    #[error("it was saved on another level")]
    OtherLevel,
    /// It was saved at another tick rate, which would change every time in it.
    #[error("it was saved at {0} ticks a second")]
    OtherTickRate(u32),
    /// It uses something that the retuned rules or level no longer have, such as "profile `guard`".
    #[error("it uses {0}, which is not there any more")]
    Missing(String),
}

#[derive(Default)]
struct Saved {
    rules_checksum: u64,
    plan_checksum: u64,
    /// Of the level's shape alone, which retuning leaves as it is.
    shape_checksum: u64,
    tick_rate: TickRate,
    /// The names behind the ids in the rules, for matching them to retuned ones.
    sounds: Vec<Word>,
    words: Vec<Word>,
    seed: u64,
    level: LevelChanges,
    state: WorldState,
    /// Which way each changed door and lamp stands, in case a patch changes how it starts.
    opened: Vec<DoorId>,
    lit: Vec<LampId>,
    locked: Vec<DoorId>,
    broken: Vec<PieceId>,
    /// The profiles that had a hunter.
    hunters: Vec<ProfileId>,
}

sections!(Saved {
    1 rules_checksum, 2 plan_checksum, 3 shape_checksum, 4 tick_rate, 5 sounds, 6 words, 7 seed,
    8 level, 9 state, 10 opened, 11 lit, 12 hunters, 13 locked, 14 broken,
});

#[derive(Default, PartialEq)]
struct Word {
    id: u32,
    name: String,
}

sections!(Word { 1 id, 2 name });

impl World {
    /// All that has changed since the start, as bytes. The rules and the level's plan stay out.
    pub fn save(&self) -> Vec<u8> {
        let rules = self.rules();
        let level = &self.level;
        let shut = level.plan().doors.iter().filter(|door| !door.open).map(|door| door.id());
        let dark = level.plan().lamps.iter().filter(|lamp| !lamp.on).map(|lamp| lamp.id());
        let whole =
            level.plan().pieces.iter().filter(|piece| !piece.broken).map(|piece| piece.id());
        let locks = level.plan().doors.iter().filter(|door| !door.locked).map(|door| door.id());
        let hunters = self.rules.profiles().iter().filter(|row| row.settings.hunter.is_some());
        let sound = |sound: &crate::Sound| Word { id: sound.id.number(), name: sound.name.clone() };
        SAVE.begin(&Saved {
            rules_checksum: self.rules.checksum,
            plan_checksum: self.level.plan_checksum(),
            shape_checksum: shape_checksum(&self.level),
            tick_rate: rules.tick_rate,
            sounds: rules.sounds.iter().map(sound).collect(),
            words: words(rules, &self.level),
            seed: self.seed,
            level: self.level.changes().clone(),
            state: self.state.clone(),
            opened: shut.filter(|&door| level.is_open(door) == Some(true)).collect(),
            locked: locks.filter(|&door| level.is_locked(door) == Some(true)).collect(),
            broken: whole.filter(|&piece| level.is_broken(piece) == Some(true)).collect(),
            lit: dark.filter(|&lamp| level.is_lit(lamp) == Some(true)).collect(),
            hunters: hunters.map(|row| row.id).collect(),
        })
    }

    /// Becomes the world that was saved, seed included. It must have had these rules and this level.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        self.load_within(bytes, &mut Allowance::default())
    }

    pub(crate) fn load_within(
        &mut self,
        bytes: &[u8],
        allowance: &mut Allowance,
    ) -> Result<(), LoadError> {
        let saved = Saved::open(bytes, allowance)?;
        if saved.plan_checksum != self.level.plan_checksum() {
            return Err(LoadError::OtherLevel);
        }
        if saved.rules_checksum != self.rules.checksum {
            return Err(LoadError::OtherRules);
        }
        let level = self.level.with_changes(&saved.level);
        self.restore(saved, level.map_err(|fault| invalid(&fault.to_string()))?)
    }

    fn restore(&mut self, mut saved: Saved, level: Level) -> Result<(), LoadError> {
        saved.check_names(&self.rules, &level)?;
        saved.state.link(&self.rules).map_err(invalid)?;
        self.level = level;
        self.seed = saved.seed;
        self.state = saved.state;
        self.output.clear();
        Ok(())
    }
}

/// Every name whose id is its hash. Ids of all kinds hash alike, so one list serves.
fn words(rules: &Rules, level: &Level) -> Vec<Word> {
    let names = (rules.profiles.iter().map(|row| &row.name))
        .chain(rules.stances.iter().map(|row| &row.name))
        .chain(rules.equipment.iter().map(|row| &row.name))
        .chain(level.plan().materials.iter().map(|row| &row.name))
        .chain(level.plan().patrols.iter().map(|row| &row.name));
    names.map(|name| Word { id: SoundId::named(name).number(), name: name.clone() }).collect()
}

fn missing(kind: &str, id: u32, words: &[Word]) -> LoadError {
    let word = words.iter().find(|word| word.id == id);
    let name = word.map_or_else(|| id.to_string(), |word| word.name.clone());
    LoadError::Missing(format!("{kind} `{name}`"))
}

impl Saved {
    fn open(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, LoadError> {
        let saved = Self::read(SAVE.open_whole(bytes)?, allowance).map_err(FileError::from)?;
        let lists = [
            ("sounds", saved.sounds.len(), MAX_ROWS),
            ("noises", saved.state.noises.len(), MAX_NOISES),
            ("objects", saved.state.objects.len(), MAX_OBJECTS),
            ("empty posts", saved.state.empty_posts.len(), MAX_EMPTY_POSTS),
        ];
        match lists.into_iter().find(|(_, count, most)| count > most) {
            Some((name, count, most)) => {
                Err(invalid(&format!("it has {count} {name}; the limit is {most}")))
            }
            None => Ok(saved),
        }
    }

    /// Checks that all which the state refers to is there.
    fn check_names(&self, rules: &Rulebook, level: &Level) -> Result<(), LoadError> {
        let Self { sounds, words, state, .. } = self;
        let need = |kind: &str, id: u32, is_there: bool| {
            let words = if kind == "sound" { sounds } else { words };
            if is_there { Ok(()) } else { Err(missing(kind, id, words)) }
        };
        let footsteps = state.actors.bodies().iter().filter_map(|body| Some(body.footsteps?.sound));
        let sounding = state.noises.iter().map(|live| live.noise.sound);
        for sound in footsteps.chain(sounding).chain(state.due.iter().map(|due| due.sound)) {
            need("sound", sound.number(), rules.sound(sound).is_some())?;
        }
        for patrol in state.actors.npcs().iter().filter_map(|npc| state.actors.patrol_of(npc)) {
            need("patrol", patrol.number(), level.patrol(patrol).is_some())?;
        }
        for lamp in state.loads.iter().filter_map(|row| row.load.lamp()) {
            need("lamp", lamp.number(), level.lamp(lamp).is_some())?;
        }
        for body in state.actors.bodies() {
            need("stance", body.stance.number(), rules.stance(body.stance).is_some())?;
            for &item in &body.equipment {
                need("equipment", item.number(), rules.equipment(item).is_some())?;
            }
            if let Some(surface) = body.surface {
                need("material", surface.number(), level.material(surface).is_some())?;
            }
            if let Some(profile) = body.profile_id() {
                need("profile", profile.number(), rules.profile_index(profile).is_some())?;
            }
        }
        Ok(())
    }
}

fn invalid(problem: &str) -> LoadError {
    FileError::Invalid(problem.into()).into()
}
