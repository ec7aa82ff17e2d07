//! Who would hear a noise of the actor's.

use earwitness::internal::{Space, carry, is_everyday_sound, loudness};
use earwitness::{Level, Scalar, Sense, Sound, Source, Tick, Vec3};

use super::{Refusal, Senses, disguise_terms};
use crate::Notice;
use crate::route::doors::Doorways;
use crate::route::sneak::Sneaking;

/// What a sound's way through the level costs, in checks.
const PATH_COST: u64 = 16;

impl Senses<'_> {
    /// The first NPC that would hear a sound that the actor makes, while it lasts.
    pub(in crate::route) fn hearer(
        &mut self,
        sneaking: &Sneaking<'_>,
        sound: &Sound,
        tick: Tick,
    ) -> Option<Refusal> {
        let rules = self.record.rules();
        let surface = self.level_at(tick, sneaking.motion.doorways).0;
        let posture = self.sneak.posture(sneaking);
        let factors = loudness(
            sound,
            surface.surface_at(sneaking.motion.at),
            Some(&posture),
            &rules.speed_tiers,
        );
        let source = Source::new(sneaking.motion.at, sound.range, factors.loudness());
        if !self.is_audible(sound, &source) {
            return None;
        }
        (0..rules.tick_rate.ticks(sound.lifetime_seconds).max(1)).find_map(|age| {
            let tick = tick + age;
            let (level, level_until) = self.level_at(tick, sneaking.motion.doorways);
            self.work.spend(self.record.tracks.len() as u64);
            (0..self.record.tracks.len()).find_map(|track| {
                let until = self.hears(track, (sound, &source), Some(sneaking), &level, tick)?;
                let by = self.record.tracks[track].npc;
                let notice = Notice { by, sense: Sense::Hearing, tick, at: sneaking.motion.at };
                Some(Refusal { notice, until: until.min(level_until) - age })
            })
        })
    }

    /// Whether one NPC would hear a lure land.
    pub(in crate::route) fn hears_lure(
        &mut self,
        track: usize,
        (sound, at): (&Sound, Vec3),
        tick: Tick,
    ) -> bool {
        let level = self.level_at(tick, Doorways::default()).0;
        let factors = loudness(sound, level.surface_at(at), None, &[]);
        let source = Source::new(at, sound.range, factors.loudness());
        self.hears(track, (sound, &source), None, &level, tick).is_some()
    }

    /// False if it is too soft for anybody to hear at any distance, as most stealthy steps are.
    fn is_audible(&self, sound: &Sound, source: &Source) -> bool {
        let Some(ceiling) = sound.alert else { return false };
        sound.power_boost || source.loudness.meets(self.record.faintest[ceiling as usize])
    }

    /// If an NPC would hear a noise, the tick on which it has another post.
    fn hears(
        &mut self,
        track: usize,
        (sound, source): (&Sound, &Source),
        maker: Option<&Sneaking<'_>>,
        level: &Level,
        tick: Tick,
    ) -> Option<Tick> {
        let (post, until) = self.record.tracks[track].post_at(tick);
        let number = post.profile.filter(|_| post.is_hostile || sound.allies)?;
        let profile = self.record.profiles[number as usize].0;
        let is_fooled = disguise_terms(post, profile).zip(maker).is_some_and(|(terms, maker)| {
            let is_everyday = is_everyday_sound(terms, sound) && !sound.allies;
            is_everyday && maker.conduct().giveaway(terms).is_none()
        });
        let hearing = profile.hearing.as_ref().filter(|_| !is_fooled)?;
        let earshot = hearing.earshot(post.alert, sound, source.loudness, post.masking)?;
        // A margin, so that this shortcut never decides a close call.
        let earshot = earshot + Scalar::HALF;
        if !source.position.is_within(earshot, post.position) {
            return None;
        }
        self.work.spend(PATH_COST);
        let (acoustics, origin, reach) = &mut self.work.ears[track];
        // A solve is kept for as long as the NPC keeps still, and a smaller one is quicker.
        *reach = if *origin == post.position { earshot.max(*reach) } else { earshot };
        *origin = post.position;
        let ends = [post.position, source.position];
        let path = carry(Space::of(level), acoustics, hearing.occlusion, ends, *reach)?;
        let miss = hearing.judge(post.alert, sound, source, path.distance, post.masking).1;
        miss.is_none().then_some(until)
    }
}
