//! The tuning of a world: sounds, multipliers, profiles and factions.

mod book;
mod built_in;
mod difficulty;
mod edition;
mod profile;
mod second;
mod when_alert;

use alloc::string::String;
use alloc::vec::Vec;

pub(crate) use book::{CompiledProfile, Rulebook};
pub use difficulty::{Assist, Difficulty};
use earwitness_core::internal::{Check, Validate};
use earwitness_core::{
    Equipment, EquipmentId, FactionId, InvalidSetting, Sound, SoundId, SpeedTier, Stance, StanceId,
    TickRate, keywords, sections,
};
pub use edition::Edition;
pub use profile::Profile;
pub use when_alert::WhenAlert;

use crate::limits::{MAX_NAME_BYTES, MAX_ROWS, MAX_SPEED_TIERS};

keywords! {
    /// How two factions stand to each other.
    pub enum Relation {
        /// They watch for, listen for and hit each other. The default between different factions.
        #[default]
        Hostile = "hostile",
        /// They ignore each other.
        Neutral = "neutral",
        /// They ignore each other, but share alarms and reports. The default within a faction.
        Allied = "allied",
    }
}

/// A row of the faction table. It holds both ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FactionPair {
    /// The name of one faction.
    pub first: String,
    /// The name of the other, or of the same one to set it against itself.
    pub second: String,
    /// How they stand.
    pub relation: Relation,
}

sections!(FactionPair { 1 first, 2 second, 3 relation });

impl FactionPair {
    /// The row for two factions.
    pub fn new(first: &str, second: &str, relation: Relation) -> Self {
        Self { first: first.into(), second: second.into(), relation }
    }

    fn pair(&self) -> [FactionId; 2] {
        ordered(FactionId::named(&self.first), FactionId::named(&self.second))
    }
}

fn ordered(a: FactionId, b: FactionId) -> [FactionId; 2] {
    [a.min(b), a.max(b)]
}

/// Everything that a designer tunes. The order of the rows makes no difference.
///
/// ```
/// use earwitness::{Rules, Sound};
///
/// let mut bell = Sound::new("bell");
/// bell.lifetime_seconds = 2.into();
/// let mut rules = Rules::default(); // the built-in sounds, stances and profiles
/// rules.add_sound(bell);
/// assert!(rules.validate().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Ticks in a second.
    pub tick_rate: TickRate,
    /// The sound catalogue.
    pub sounds: Vec<Sound>,
    /// The stances, which must include `standing`.
    pub stances: Vec<Stance>,
    /// What can be worn.
    pub equipment: Vec<Equipment>,
    /// Loudness by ground speed. None by default; see [`SpeedTier::STANDARD`].
    pub speed_tiers: Vec<SpeedTier>,
    /// The kinds of NPC, and their phases and difficulties.
    pub profiles: Vec<Profile>,
    /// The factions that do not stand as they would by default.
    pub relations: Vec<FactionPair>,
}

// The built-in rows are stored like any others, so that a replay never leans on this release.
sections!(Rules over Rules::blank() => {
    1 tick_rate, 2 sounds, 3 stances, 4 equipment, 5 speed_tiers, 6 profiles, 7 relations,
});

impl Default for Rules {
    fn default() -> Self {
        Self {
            sounds: Sound::built_in(),
            stances: Stance::built_in(),
            equipment: Equipment::built_in(),
            profiles: Profile::built_in(),
            ..Self::blank()
        }
    }
}

/// Puts `row` in place of the one with its name, or at the end.
fn put<T>(rows: &mut Vec<T>, row: T, name: impl Fn(&T) -> &str) {
    match rows.iter().position(|old| name(old) == name(&row)) {
        Some(index) => rows[index] = row,
        None => rows.push(row),
    }
}

impl Rules {
    fn blank() -> Self {
        let (tick_rate, sounds, stances, equipment, speed_tiers, profiles, relations) =
            Default::default();
        Self { tick_rate, sounds, stances, equipment, speed_tiers, profiles, relations }
    }

    /// Adds a sound, in place of any with its name. Returns its id.
    pub fn add_sound(&mut self, sound: Sound) -> SoundId {
        let id = sound.id;
        // Built-in profiles name built-in sounds, and must follow one that takes a new id.
        if let Some(old) = self.sounds.iter().find(|old| old.name == sound.name).map(|old| old.id) {
            let uses = self.profiles.iter_mut().flat_map(Profile::sounds_mut);
            uses.filter(|used| **used == old).for_each(|used| *used = id);
        }
        put(&mut self.sounds, sound, |sound| &sound.name);
        id
    }

    /// Adds a profile, in place of any with its name. Returns its id.
    pub fn add_profile(&mut self, profile: Profile) -> crate::ProfileId {
        let id = profile.id();
        put(&mut self.profiles, profile, |profile| &profile.name);
        id
    }

    /// Adds a stance, in place of any with its name. Returns its id.
    pub fn add_stance(&mut self, stance: Stance) -> StanceId {
        let id = stance.id();
        put(&mut self.stances, stance, |stance| &stance.name);
        id
    }

    /// Adds equipment, in place of any with its name. Returns its id.
    pub fn add_equipment(&mut self, equipment: Equipment) -> EquipmentId {
        let id = equipment.id();
        put(&mut self.equipment, equipment, |equipment| &equipment.name);
        id
    }

    /// The sound with this id.
    pub fn sound(&self, id: SoundId) -> Option<&Sound> {
        self.sounds.iter().find(|sound| sound.id == id)
    }

    /// The sound with this name, whose id need not be that of the name.
    pub fn sound_named(&self, name: &str) -> Option<&Sound> {
        self.sounds.iter().find(|sound| sound.name == name)
    }

    /// The profile with this id.
    pub fn profile(&self, id: crate::ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id() == id)
    }

    /// The stance with this id.
    pub fn stance(&self, id: StanceId) -> Option<&Stance> {
        self.stances.iter().find(|stance| stance.id() == id)
    }

    /// Checks every setting, as [`World::new`](crate::World::new) does.
    pub fn validate(&self) -> Result<(), InvalidSetting> {
        let check = Check::default();
        self.tick_rate.check(check)?;
        check.names("sounds", self.sounds.iter().map(|row| (row.id, &*row.name)))?;
        for sound in &self.sounds {
            sound.check(check.at(&"sounds").at(&sound.name))?;
        }
        self.validate_multipliers(check)?;
        check.names("profiles", self.profiles.iter().map(|row| (row.id(), &*row.name)))?;
        let mut sounds: Vec<_> = self.sounds.iter().map(|sound| sound.id).collect();
        sounds.sort_unstable();
        for profile in &self.profiles {
            profile.check(check.at(&"profiles").at(&profile.name), &sounds)?;
        }
        self.validate_relations(check)
    }

    fn validate_multipliers(&self, check: Check<'_>) -> Result<(), InvalidSetting> {
        let loudness = check.at(&"loudness");
        check.names("stances", self.stances.iter().map(|s| (s.id(), &*s.name)))?;
        let has_standing = self.stances.iter().any(|stance| stance.name == "standing");
        check.that("stances", has_standing, "must include `standing`")?;
        for stance in &self.stances {
            loudness.at(&"stance").factor(&stance.name, stance.loudness)?;
            check.at(&"stances").at(&stance.name).length("height", stance.height)?;
            check.at(&"stances").at(&stance.name).factor("visibility", stance.visibility)?;
        }
        let worn = self.equipment.iter().map(|item| (item.id(), &*item.name));
        check.names("equipment", worn)?;
        for item in &self.equipment {
            loudness.at(&"equipment").factor(&item.name, item.loudness)?;
            check.at(&"equipment").at(&item.name).fraction("concealment", item.concealment)?;
        }
        loudness.entries("speed", self.speed_tiers.len(), MAX_SPEED_TIERS)?;
        let tiers = loudness.at(&"speed");
        for (index, tier) in self.speed_tiers.iter().enumerate() {
            let is_first = self.speed_tiers[..index].iter().all(|other| other.from != tier.from);
            tiers.at(&index).that("from", is_first, "is the same as an earlier tier's")?;
            tiers.at(&index).speed("from", tier.from)?;
            tiers.at(&index).factor("factor", tier.factor)?;
        }
        Ok(())
    }

    fn validate_relations(&self, check: Check<'_>) -> Result<(), InvalidSetting> {
        check.entries("factions", self.relations.len(), MAX_ROWS)?;
        let factions = check.at(&"factions");
        let mut rows: Vec<_> = self.relations.iter().collect();
        for name in rows.iter().flat_map(|row| [&row.first, &row.second]) {
            let problem =
                format_args!("has a name longer than the limit of {MAX_NAME_BYTES} bytes");
            factions.that(name, name.len() <= MAX_NAME_BYTES, problem)?;
        }
        rows.sort_by_cached_key(|row| row.pair());
        for (a, b) in rows.iter().zip(rows.iter().skip(1)) {
            let problem =
                format_args!("is both {} and {} to `{}`", a.relation, b.relation, b.second);
            factions.that(&b.first, a.pair() != b.pair() || a.relation == b.relation, problem)?;
        }
        Ok(())
    }
}
