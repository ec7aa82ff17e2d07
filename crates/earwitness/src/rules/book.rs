//! Validated rules, sorted for look-up, with what would be slow to work out each tick.

use alloc::vec::Vec;

use earwitness_behaviour::Hunter;
use earwitness_core::internal::store::{checksum, hash_words};
use earwitness_core::{
    ActorId, Alert, Equipment, EquipmentId, FactionId, InvalidSetting, Noise, ProfileId, Scalar,
    Sound, SoundId, Stance, StanceId, Tick, TickRate, Vec3,
};
use earwitness_perception::internal::{MeterSteps, Mind};
use earwitness_perception::{Hearing, Pan};

use super::{Profile, Relation, Rules, ordered};
use crate::senses::{Lens, Watcher};

#[derive(Debug)]
pub(crate) struct Rulebook {
    pub(crate) rules: Rules,
    pub(crate) rate: TickRate,
    /// One for each profile, in order.
    profiles: Vec<CompiledProfile>,
    /// Of all that can change a result, which leaves out captions.
    pub(crate) checksum: u64,
    /// Whether any profile has these cues. If none has, nothing is stored for them.
    pub(crate) has_takedown_cue: bool,
    pub(crate) has_empty_post_cue: bool,
    stances: Vec<StanceId>,
    equipment: Vec<EquipmentId>,
    relations: Vec<[FactionId; 2]>,
}

/// A profile, with its times in ticks and its cone's cosine taken.
#[derive(Debug)]
pub(crate) struct CompiledProfile {
    pub(crate) id: ProfileId,
    pub(crate) settings: Profile,
    pub(crate) lens: Option<Lens>,
    pub(crate) reaction_ticks: Tick,
    pub(crate) expiry_ticks: Tick,
    pub(crate) calm_down_ticks: Tick,
    pub(crate) look_ticks: Tick,
    pub(crate) meter_steps: MeterSteps,
    /// Its hunter at each alert level, or none if the level makes no difference.
    hunters: Vec<Hunter>,
    /// No weaker margin is heard, at any alert level.
    pub(crate) lowest_threshold: Scalar,
}

impl CompiledProfile {
    fn new(profile: &Profile, rate: TickRate) -> Self {
        let lowest = |hearing: &Hearing| {
            Alert::ALL.iter().map(|&level| hearing.thresholds_at(level).lowest(Alert::Danger)).min()
        };
        let look_ticks = profile.sight.map_or(1, |sight| rate.ticks(sight.every_seconds).max(1));
        Self {
            id: profile.id(),
            lens: profile.sight.as_ref().map(Lens::new),
            reaction_ticks: profile.hearing.as_ref().map_or(0, |h| rate.ticks(h.reaction_seconds)),
            expiry_ticks: rate.ticks(profile.memory.expiry_seconds),
            calm_down_ticks: Mind::calm_down_ticks(&profile.memory, rate),
            look_ticks,
            meter_steps: MeterSteps::new(
                &profile.sight.unwrap_or_default(),
                rate.seconds(look_ticks),
            ),
            hunters: Alert::ALL
                .iter()
                .filter(|_| !profile.when.is_empty())
                .filter_map(|&level| Some(profile.factors_at(level).scale(profile.hunter?)))
                .collect(),
            lowest_threshold: profile.hearing.as_ref().and_then(lowest).unwrap_or(Scalar::MAX),
            settings: profile.clone(),
        }
    }

    /// An NPC of this profile, standing upright, if it has eyes.
    #[inline]
    pub(crate) fn watcher(&self, position: Vec3, facing: Vec3) -> Option<Watcher<'_>> {
        Some(Watcher::new(self.settings.sight.as_ref()?, self.lens.as_ref()?, position, facing))
    }

    /// How it pans. A hunter turns for itself.
    #[inline]
    pub(crate) fn pan(&self) -> Option<&Pan> {
        self.settings.sight.as_ref()?.pan.as_ref().filter(|_| self.settings.hunter.is_none())
    }

    /// Its hunter's settings at an alert level.
    #[inline]
    pub(crate) fn hunter_when(&self, alert: Alert) -> Option<&Hunter> {
        self.hunters.get(alert as usize).or(self.settings.hunter.as_ref())
    }

    /// Its meter's steps at an alert level, which is asked for only if it matters.
    #[inline]
    pub(crate) fn meter_steps_when(&self, alert: impl FnOnce() -> Alert) -> MeterSteps {
        match self.settings.when.is_empty() {
            true => self.meter_steps,
            false => self.meter_steps.quickened(self.settings.factors_at(alert()).sight),
        }
    }

    /// Whether an NPC looks on this tick. The stagger comes from its id alone, never from a count.
    #[inline]
    pub(crate) fn looks(&self, actor: ActorId, now: Tick) -> bool {
        let stagger = || hash_words([actor.number()]) as Tick >> 1;
        self.look_ticks == 1 || now.wrapping_add(stagger()).is_multiple_of(self.look_ticks)
    }
}

impl Rulebook {
    pub(crate) fn new(mut rules: Rules) -> Result<Self, InvalidSetting> {
        rules.validate()?;
        rules.sounds.sort_by_key(|sound| sound.id);
        rules.profiles.sort_by_cached_key(Profile::id);
        rules.stances.sort_by_cached_key(|stance| stance.id());
        rules.equipment.sort_by_cached_key(|item| item.id());
        rules.speed_tiers.sort_by_key(|tier| tier.from);
        rules.relations.sort_by_cached_key(|row| row.pair());
        let mut uncaptioned = rules.clone();
        uncaptioned.sounds.iter_mut().for_each(|sound| sound.caption.clear());
        Ok(Self {
            rate: rules.tick_rate,
            profiles: rules
                .profiles
                .iter()
                .map(|row| CompiledProfile::new(row, rules.tick_rate))
                .collect(),
            checksum: checksum(&uncaptioned),
            has_takedown_cue: rules.profiles.iter().any(|row| row.cues.takedown.is_some()),
            has_empty_post_cue: rules.profiles.iter().any(|row| row.cues.empty_post.is_some()),
            stances: rules.stances.iter().map(|row| row.id()).collect(),
            equipment: rules.equipment.iter().map(|row| row.id()).collect(),
            relations: rules.relations.iter().map(|row| row.pair()).collect(),
            rules,
        })
    }

    #[inline]
    pub(crate) fn sound(&self, id: SoundId) -> Option<&Sound> {
        let sounds = &self.rules.sounds;
        sounds.binary_search_by_key(&id, |sound| sound.id).ok().map(|index| &sounds[index])
    }

    /// A profile's place among [`profiles`](Self::profiles).
    pub(crate) fn profile_index(&self, id: ProfileId) -> Option<u16> {
        self.profiles.binary_search_by_key(&id, |row| row.id).ok().map(|index| index as u16)
    }

    #[inline]
    pub(crate) fn profile(&self, index: u16) -> &CompiledProfile {
        &self.profiles[usize::from(index)]
    }

    pub(crate) fn profiles(&self) -> &[CompiledProfile] {
        &self.profiles
    }

    /// The sound of a live noise.
    #[inline]
    pub(crate) fn sound_of(&self, noise: &Noise) -> &Sound {
        self.sound(noise.sound).expect("a noise is emitted or loaded only if its sound is known")
    }

    #[inline]
    pub(crate) fn stance(&self, id: StanceId) -> Option<&Stance> {
        self.stances.binary_search(&id).ok().map(|index| &self.rules.stances[index])
    }

    /// The height of a stance that is known.
    #[inline]
    pub(crate) fn height_of(&self, stance: StanceId) -> Scalar {
        self.stance(stance).expect("commands and loads refuse unknown stances").height
    }

    /// The same, and then standing's.
    pub(crate) fn heights_of(&self, stance: StanceId) -> [Scalar; 2] {
        [stance, StanceId::STANDING].map(|stance| self.height_of(stance))
    }

    #[inline]
    pub(crate) fn equipment(&self, id: EquipmentId) -> Option<&Equipment> {
        self.equipment.binary_search(&id).ok().map(|index| &self.rules.equipment[index])
    }

    #[inline]
    pub(crate) fn relation(&self, a: FactionId, b: FactionId) -> Relation {
        match self.relations.binary_search(&ordered(a, b)) {
            Ok(index) => self.rules.relations[index].relation,
            Err(_) if a == b => Relation::Allied,
            Err(_) => Relation::Hostile,
        }
    }
}
