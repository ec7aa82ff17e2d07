//! Whether the recorded NPCs would notice the actor, by the engine's own senses.
//!
//! It errs on the safe side in two ways that no player could exploit: a footstep may fall on any
//! tick of a move, and a watcher may look on any tick.

use earwitness::internal::{
    Conduct, Figure, Gear, Posture, Space, Watcher, carry, feels, giveaway, is_everyday_sound,
    look, loudness,
};
use earwitness::{
    Acoustics, Disguises, Level, Profile, Rules, Scalar, Sense, Sound, Source, Spawn, Stance,
    StanceId, Tick, Vec3,
};

use super::record::{Post, Record, span_at};
use super::walk::{Step, Walk};
use crate::Notice;

/// A wait is checked against every NPC for this many ticks before it goes on.
const STRETCH: Tick = 256;
/// What a sound's way through the level costs, in checks.
const PATH_COST: u64 = 16;

/// What stays the same about the actor along a route.
#[derive(Clone, Copy)]
pub(super) struct Sneak<'a> {
    pub(super) footstep: Option<&'a Sound>,
    stance: StanceId,
    gear: Gear,
}

impl<'a> Sneak<'a> {
    pub(super) fn new(rules: &'a Rules, spawn: &Spawn) -> Self {
        let item = |id| rules.equipment.iter().find(|it| it.id() == id);
        Self {
            footstep: spawn.footsteps.and_then(|steps| rules.sound(steps.sound)),
            stance: spawn.stance,
            gear: Gear::of(spawn.equipment.iter().filter_map(|&id| item(id))),
        }
    }

    fn posture<'s>(&self, sneaking: &Sneaking<'s>) -> Posture<'s> {
        Posture { speed: sneaking.speed, stance: sneaking.stance, gear: self.gear }
    }

    fn figure(&self, sneaking: &Sneaking<'_>) -> Figure {
        Figure::of(sneaking.at, &self.posture(sneaking))
    }

    /// Whether it starts in a stance.
    pub(super) fn is_own(&self, stance: &Stance) -> bool {
        stance.id() == self.stance
    }
}

/// The actor on one tick.
pub(super) struct Sneaking<'a> {
    pub(super) at: Vec3,
    pub(super) speed: Scalar,
    pub(super) stance: &'a Stance,
}

impl Sneaking<'_> {
    fn conduct(&self) -> Conduct {
        Conduct { speed: self.speed, stance: self.stance.visibility, is_laden: false }
    }
}

/// The terms on which the actor's disguise fools an NPC, if it has one that does.
fn disguise_terms<'a>(post: &Post, profile: &'a Profile) -> Option<&'a Disguises> {
    profile.cues.disguises.as_ref().filter(|_| post.trusts_disguise)
}

/// Why the actor cannot be so, and the first tick on which that might change.
#[derive(Clone, Copy)]
pub(super) struct Refusal {
    pub(super) notice: Notice,
    pub(super) until: Tick,
}

pub(super) struct Senses<'a> {
    pub(super) record: Record<'a>,
    pub(super) sneak: Sneak<'a>,
    /// For each track, a solver that is centred on the NPC, and its reach. Distance is the same
    /// both ways, so one solve serves for every place.
    ears: Vec<(Acoustics, Scalar)>,
    /// What the checks here let through and the engine then noticed: a step, or else a wait.
    forbidden: Vec<(Notice, Option<Step>)>,
    budget: u64,
}

impl<'a> Senses<'a> {
    pub(super) fn new(record: Record<'a>, sneak: Sneak<'a>, budget: u64) -> Self {
        let ears = vec![Default::default(); record.tracks.len()];
        Self { record, sneak, ears, forbidden: Vec::new(), budget }
    }

    pub(super) fn spend(&mut self, checks: u64) {
        self.budget = self.budget.saturating_sub(checks);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.budget == 0
    }

    pub(super) fn forbid(&mut self, walk: &Walk, notice: Notice) {
        let step = walk.step_during(notice.tick).copied();
        self.forbidden.push((Notice { at: walk.at(notice.tick), ..notice }, step));
    }

    /// Why the engine refused a step, if it did.
    pub(super) fn objection(&self, step: &Step) -> Option<Notice> {
        self.forbidden.iter().find(|it| it.1 == Some(*step)).map(|it| it.0)
    }

    /// Whether nobody notices the actor on a tick, with a footstep if it is moving.
    pub(super) fn judge(&mut self, sneaking: &Sneaking<'_>, tick: Tick) -> Result<(), Refusal> {
        self.in_view(sneaking, tick).map_or(Ok(()), Err)?;
        let Some(sound) = self.sneak.footstep.filter(|_| sneaking.speed > Scalar::ZERO) else {
            return Ok(());
        };
        let loudness = self.loudness(sneaking, sound, tick);
        let lifetime = self.record.rules().tick_rate.ticks(sound.lifetime_seconds).max(1);
        let heard = (0..lifetime).find_map(|age| {
            let refusal = self.in_earshot(
                Source::new(sneaking.at, sound.range, loudness),
                sound,
                sneaking,
                tick + age,
            )?;
            Some(Refusal { until: refusal.until - age, ..refusal })
        });
        heard.map_or(Ok(()), Err)
    }

    pub(super) fn loudness(&self, sneaking: &Sneaking<'_>, sound: &Sound, tick: Tick) -> Scalar {
        let level = &self.record.levels[span_at(&self.record.levels, tick).0].1;
        let posture = self.sneak.posture(sneaking);
        let tiers = &self.record.rules().speed_tiers;
        loudness(sound, level.surface_at(sneaking.at), Some(&posture), tiers).loudness()
    }

    /// The first NPC that would hear a noise of the actor's.
    pub(super) fn in_earshot(
        &mut self,
        source: Source,
        sound: &Sound,
        sneaking: &Sneaking<'_>,
        tick: Tick,
    ) -> Option<Refusal> {
        let Self { record, ears, budget, .. } = self;
        let (index, level_until) = span_at(&record.levels, tick);
        let level = &record.levels[index].1;
        let at = source.position;
        *budget = budget.saturating_sub(ears.len() as u64);
        record.tracks.iter().zip(ears).find_map(|(track, (acoustics, reach))| {
            let (index, until) = span_at(&track.posts, tick);
            let post =
                Some(&track.posts[index].1).filter(|post| post.is_hostile || sound.allies)?;
            let profile = record.kinds[post.kind? as usize].0;
            let is_fooled = disguise_terms(post, profile).is_some_and(|terms| {
                let is_everyday = is_everyday_sound(terms, sound) && !sound.allies;
                is_everyday && sneaking.conduct().giveaway(terms).is_none()
            });
            let hearing = profile.hearing.as_ref().filter(|_| !is_fooled)?;
            let earshot = hearing.earshot(post.alert, sound, source.loudness, post.masking)?;
            // A margin, so that this shortcut never decides a close call.
            let earshot =
                Some(earshot + Scalar::HALF).filter(|&it| at.is_within(it, post.position))?;
            *reach = earshot.max(*reach);
            *budget = budget.saturating_sub(PATH_COST);
            let path =
                carry(Space::of(level), acoustics, hearing.occlusion, [post.position, at], *reach)?;
            let miss = hearing.judge(post.alert, sound, &source, path.distance, post.masking).1;
            let notice = Notice { by: track.npc, sense: Sense::Hearing, tick, at };
            miss.is_none().then_some(Refusal { notice, until: until.min(level_until) })
        })
    }

    /// The first NPC that would see or feel the actor.
    pub(super) fn in_view(&mut self, sneaking: &Sneaking<'_>, tick: Tick) -> Option<Refusal> {
        self.spend(self.ears.len() as u64);
        let (index, level_until) = span_at(&self.record.levels, tick);
        let level = &self.record.levels[index].1;
        let figure = self.sneak.figure(sneaking);
        self.record.tracks.iter().find_map(|track| {
            let (index, until) = span_at(&track.posts, tick);
            let sense = self.sees(&track.posts[index].1, sneaking, &figure, level)?;
            let notice = Notice { by: track.npc, sense, tick, at: sneaking.at };
            Some(Refusal { notice, until: until.min(level_until) })
        })
    }

    fn sees(
        &self,
        post: &Post,
        sneaking: &Sneaking<'_>,
        figure: &Figure,
        level: &Level,
    ) -> Option<Sense> {
        let (profile, lens) = &self.record.kinds[post.kind.filter(|_| post.is_hostile)? as usize];
        let space = Space::of(level);
        let at = sneaking.at;
        let is_fooled = disguise_terms(post, profile)
            .is_some_and(|terms| giveaway(terms, &sneaking.conduct(), post.position, at).is_none());
        let height =
            |id| self.record.rules().stance(id).map_or(Scalar::ZERO, |stance| stance.height);
        let eyes = profile.sight.as_ref().zip(lens.as_ref()).filter(|_| !is_fooled);
        let is_seen = eyes.is_some_and(|(sight, lens)| {
            let watcher = Watcher::new(sight, lens, post.position, post.facing)
                .in_stance(|| [post.stance, StanceId::STANDING].map(height));
            look(space, &watcher, figure)
                .is_ok_and(|it| watcher.visibility(&it.appearance).is_seen())
        });
        let is_near =
            || profile.proximity.is_some_and(|near| feels(space, &near, post.position, at));
        is_seen.then_some(Sense::Sight).or_else(|| is_near().then_some(Sense::Proximity))
    }

    /// The first tick from `from` on which somebody standing still is noticed in every stance, or
    /// else `end`.
    pub(super) fn hides_until(
        &mut self,
        at: Vec3,
        stances: &[&Stance],
        from: Tick,
        end: Tick,
    ) -> Tick {
        let waits = self.forbidden.iter().filter(|it| it.1.is_none()).map(|it| it.0);
        let end = waits
            .filter(|it| it.at == at && it.tick >= from)
            .map(|it| it.tick)
            .fold(end, Tick::min);
        let mut tick = from;
        let mut index = 0;
        let mut failures = 0;
        while tick < end && failures < stances.len() {
            let sneaking = Sneaking { at, speed: Scalar::ZERO, stance: stances[index] };
            let (level, level_until) = span_at(&self.record.levels, tick);
            let stop = end.min(level_until).min(tick + STRETCH);
            let reached = self.unseen_until(&sneaking, level, tick, stop);
            failures = if reached == tick { failures + 1 } else { usize::from(reached < stop) };
            index = (index + usize::from(reached < stop)) % stances.len();
            tick = reached;
        }
        tick
    }

    fn unseen_until(
        &mut self,
        sneaking: &Sneaking<'_>,
        level: usize,
        from: Tick,
        mut end: Tick,
    ) -> Tick {
        let level = &self.record.levels[level].1;
        let figure = self.sneak.figure(sneaking);
        let mut checks = 0;
        for track in self
            .record
            .tracks
            .iter()
            .filter(|track| track.posts[0].1.kind.is_some() || track.posts.len() > 1)
        {
            let mut index = span_at(&track.posts, from).0;
            while let Some((tick, post)) = track.posts.get(index).filter(|post| post.0 < end) {
                checks += 1;
                let gap = post.position.distance(sneaking.at) - track.range;
                if gap < Scalar::ONE && self.sees(post, sneaking, &figure, level).is_some() {
                    end = from.max(*tick);
                    break;
                }
                // It cannot come within range in fewer posts than this.
                let skipped = gap.to_bits().max(0) / track.leap.to_bits().max(1);
                index += skipped.clamp(1, i64::from(STRETCH)) as usize;
            }
        }
        self.spend(checks);
        end
    }

    /// The fewest changes of stance that keep a walk quiet, with the actor's own wherever it will do.
    pub(super) fn choose_stances(
        &mut self,
        walk: &Walk,
        stances: &[&Stance],
    ) -> Vec<(Tick, String)> {
        let rate = self.record.rules().tick_rate;
        let view = self.record.levels[0].1.view();
        let mut from = walk.start();
        let mut chosen = Vec::new();
        while from <= walk.arrival() {
            let lasting = stances.iter().rev().map(|&stance| {
                let noticed = (from..=walk.arrival()).find(|&tick| {
                    let step = walk.step_during(tick);
                    let speed = step.map_or(Scalar::ZERO, |step| step.speed(rate, view));
                    self.judge(&Sneaking { at: walk.at(tick), speed, stance }, tick).is_err()
                });
                ((noticed.unwrap_or(Tick::MAX), self.sneak.is_own(stance)), stance)
            });
            let Some(((until, _), stance)) = lasting.max_by_key(|it| it.0) else { break };
            chosen.push((from, stance.name.clone()));
            from = until.max(from + 1);
        }
        chosen
    }
}
