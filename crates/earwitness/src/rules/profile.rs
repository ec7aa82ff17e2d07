use alloc::string::String;
use alloc::vec::Vec;

use earwitness_behaviour::Hunter;
use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Alert, ProfileId, SoundId, sections};
use earwitness_perception::{Cues, Hearing, Memory, Proximity, Sight, Squad};

use super::WhenAlert;

/// A kind of NPC. It has only the senses and the behaviour that it is given.
///
/// A phase of a boss, a difficulty and an assist are each one more profile, switched to with
/// [`Command::set_profile`](crate::Command::set_profile).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// Its name, from which its id derives.
    pub name: String,
    /// Its ears.
    pub hearing: Option<Hearing>,
    /// Its eyes.
    pub sight: Option<Sight>,
    /// Its sense of somebody close by.
    pub proximity: Option<Proximity>,
    /// What it makes of damage, objects out of place and alarmed allies.
    pub cues: Cues,
    /// How it remembers.
    pub memory: Memory,
    /// How it shares evidence.
    pub squad: Option<Squad>,
    /// How it acts, if the game has no behaviour of its own.
    pub hunter: Option<Hunter>,
    /// How its speed, sight and search change with its alert level: one row for each level at most.
    pub when: Vec<WhenAlert>,
}

sections!(Profile {
    1 name, 2 hearing, 3 sight, 4 proximity, 5 cues, 6 memory, 7 squad, 8 hunter, 9 when,
});

impl Profile {
    /// A profile with a memory and nothing else.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// The same settings under another name.
    pub fn renamed(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Its id.
    pub fn id(&self) -> ProfileId {
        ProfileId::named(&self.name)
    }

    /// The factors that apply at an alert level.
    pub fn factors_at(&self, alert: Alert) -> WhenAlert {
        let reached = self.when.iter().filter(|row| row.level <= alert);
        reached.max_by_key(|row| row.level).copied().unwrap_or_default()
    }

    /// The sounds that it makes.
    pub(super) fn sounds_mut(&mut self) -> impl Iterator<Item = &mut SoundId> {
        let of_hunter = self.hunter.iter_mut().flat_map(|hunter| {
            let attack = hunter.attack.as_mut().and_then(|attack| attack.sound.as_mut());
            [attack, hunter.doors.as_mut().and_then(|doors| doors.sound.as_mut())]
        });
        of_hunter.flatten().chain(&mut self.cues.cry)
    }

    /// `sounds` is the catalogue's ids, sorted.
    pub(super) fn check(&self, check: Check<'_>, sounds: &[SoundId]) -> Checked {
        let is_known =
            |sound: Option<SoundId>| sound.is_none_or(|id| sounds.binary_search(&id).is_ok());
        let unknown = "is not in the sound catalogue";
        if let Some(hearing) = &self.hearing {
            hearing.check(check.at(&"hearing"))?;
        }
        if let Some(sight) = &self.sight {
            sight.check(check.at(&"sight"))?;
        }
        if let Some(proximity) = &self.proximity {
            check.at(&"proximity").length("radius", proximity.radius)?;
        }
        if let Some(squad) = &self.squad {
            squad.check(check.at(&"squad"))?;
        }
        if let Some(hunter) = &self.hunter {
            let sound = hunter.attack.and_then(|attack| attack.sound);
            hunter.check(check.at(&"hunter"))?;
            check.at(&"hunter").at(&"attack").that("sound", is_known(sound), unknown)?;
            let sound = hunter.doors.and_then(|doors| doors.sound);
            check.at(&"hunter").at(&"doors").that("sound", is_known(sound), unknown)?;
        }
        let when = check.at(&"when");
        for (index, row) in self.when.iter().enumerate() {
            let is_first = self.when[..index].iter().all(|other| other.level != row.level);
            when.that(row.level, is_first, "is given twice")?;
            row.check(when.at(&row.level))?;
        }
        self.cues.check(check.at(&"cues"))?;
        check.at(&"cues").that("cry", is_known(self.cues.cry), unknown)?;
        self.memory.check(check.at(&"memory"))
    }
}
