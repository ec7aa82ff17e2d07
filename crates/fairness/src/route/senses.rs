//! Whether the recorded NPCs would notice the actor, by the engine's own pure functions.
//!
//! It errs on the safe side in two ways that no player could exploit: a footstep may fall on any
//! tick of a move, and a watcher may look on any tick.

use std::cell::OnceCell;

use earwitness::{
    Acoustics, Appearance, FactionId, Factors, Level, Rules, Scalar, Sense, Sound, Source, Spawn,
    SpeedTier, Stance, StanceId, Tick, Vec3,
};

use super::record::{Post, Record, carry, span_at};
use super::walk::{Step, Walk};
use crate::Notice;

/// A wait is checked against every NPC for this many ticks before it goes on.
const STRETCH: Tick = 256;
/// What a sound's way through the level costs, in checks.
const PATH_COST: u64 = 16;

/// What stays the same about the actor along a route.
#[derive(Clone, Copy)]
pub(super) struct Sneak<'a> {
    pub(super) faction: FactionId,
    pub(super) footstep: Option<&'a Sound>,
    stance: StanceId,
    equipment_loudness: Scalar,
    exposure: Scalar,
}

impl<'a> Sneak<'a> {
    pub(super) fn new(rules: &'a Rules, spawn: &Spawn) -> Self {
        let item = |id| rules.equipment.iter().find(|it| it.id() == id);
        let worn = || spawn.equipment.iter().filter_map(|&id| item(id));
        let usual = if spawn.profile.is_some() { FactionId::NPC } else { FactionId::PLAYER };
        Self {
            faction: spawn.faction.unwrap_or(usual),
            footstep: spawn.footsteps.and_then(|steps| rules.sound(steps.sound)),
            stance: spawn.stance,
            equipment_loudness: worn().map(|item| item.loudness).product(),
            exposure: worn().map(|item| Scalar::ONE - item.concealment).product(),
        }
    }

    /// Whether it starts in a stance.
    pub(super) fn is_own(&self, stance: &Stance) -> bool {
        stance.id() == self.stance
    }
}

/// The actor on one tick.
pub(super) struct Figure<'a> {
    pub(super) at: Vec3,
    pub(super) speed: Scalar,
    pub(super) stance: &'a Stance,
}

/// Why a figure cannot be, and the first tick on which that might change.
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

    /// Whether nobody notices a figure on a tick, with a footstep if it is moving.
    pub(super) fn judge(&mut self, figure: &Figure<'_>, tick: Tick) -> Result<(), Refusal> {
        self.in_view(figure, tick).map_or(Ok(()), Err)?;
        let Some(sound) = self.sneak.footstep.filter(|_| figure.speed > Scalar::ZERO) else {
            return Ok(());
        };
        let loudness = self.loudness(figure, sound, tick);
        let lifetime = self.record.rules().tick_rate.ticks(sound.lifetime_seconds).max(1);
        let heard = (0..lifetime).find_map(|age| {
            let refusal =
                self.in_earshot(Source::new(figure.at, sound.range, loudness), sound, tick + age)?;
            Some(Refusal { until: refusal.until - age, ..refusal })
        });
        heard.map_or(Ok(()), Err)
    }

    pub(super) fn loudness(&self, figure: &Figure<'_>, sound: &Sound, tick: Tick) -> Scalar {
        let level = &self.record.levels[span_at(&self.record.levels, tick).0].1;
        let mut factors = Factors::default();
        (factors.sound, factors.surface) = (sound.loudness, level.surface_at(figure.at).loudness);
        (factors.stance, factors.equipment) =
            (figure.stance.loudness, self.sneak.equipment_loudness);
        factors.speed = SpeedTier::factor_at(&self.record.rules().speed_tiers, figure.speed);
        factors.narrowed(sound.scaled_by).loudness()
    }

    /// The first NPC that would hear a noise of the actor's.
    pub(super) fn in_earshot(
        &mut self,
        source: Source,
        sound: &Sound,
        tick: Tick,
    ) -> Option<Refusal> {
        let Self { record, ears, budget, .. } = self;
        let (index, level_until) = span_at(&record.levels, tick);
        let (level, at) = (&record.levels[index].1, source.position);
        *budget = budget.saturating_sub(ears.len() as u64);
        record.tracks.iter().zip(ears).find_map(|(track, (acoustics, reach))| {
            let (index, until) = span_at(&track.posts, tick);
            let post =
                Some(&track.posts[index].1).filter(|post| post.is_hostile || sound.allies)?;
            let hearing = record.kinds[post.kind? as usize].0.hearing.as_ref()?;
            let earshot = hearing.earshot(post.alert, sound, source.loudness, post.masking)?;
            // A margin, so that this shortcut never decides a close call.
            let earshot =
                Some(earshot + Scalar::HALF).filter(|&it| at.is_within(it, post.position))?;
            (*reach, *budget) = (earshot.max(*reach), budget.saturating_sub(PATH_COST));
            let distance = carry(hearing, (level, acoustics), [post.position, at], *reach)?;
            let miss = hearing.judge(post.alert, sound, &source, distance, post.masking).1;
            let notice = Notice { by: track.npc, sense: Sense::Hearing, tick, at };
            miss.is_none().then_some(Refusal { notice, until: until.min(level_until) })
        })
    }

    /// The first NPC that would see or feel a figure.
    pub(super) fn in_view(&mut self, figure: &Figure<'_>, tick: Tick) -> Option<Refusal> {
        self.spend(self.ears.len() as u64);
        let (index, level_until) = span_at(&self.record.levels, tick);
        let (level, light) = (&self.record.levels[index].1, OnceCell::new());
        self.record.tracks.iter().find_map(|track| {
            let (index, until) = span_at(&track.posts, tick);
            let sense = self.sees(&track.posts[index].1, figure, level, &light)?;
            let notice = Notice { by: track.npc, sense, tick, at: figure.at };
            Some(Refusal { notice, until: until.min(level_until) })
        })
    }

    fn sees(
        &self,
        post: &Post,
        figure: &Figure<'_>,
        level: &Level,
        light: &OnceCell<Scalar>,
    ) -> Option<Sense> {
        let (profile, eye) = &self.record.kinds[post.kind.filter(|_| post.is_hostile)? as usize];
        let glance = profile.sight.as_ref().zip(eye.as_ref()).and_then(|(sight, eye)| {
            let view =
                sight.look(&eye.placed(post.position, post.facing), figure.at, |from, to| {
                    let from = level.raised(from, sight.eye_height);
                    let visible = level.sight(from, level.raised(to, figure.stance.height))?;
                    let mut seen = Appearance::new(to);
                    (seen.speed, seen.stance) = (figure.speed, figure.stance.visibility);
                    seen.light = *light.get_or_init(|| level.light_at(to));
                    seen.exposure = self.sneak.exposure * visible;
                    Some(seen)
                });
            view.ok()?.glance()
        });
        let is_near = profile.proximity.is_some_and(|near| {
            post.position.is_within(near.radius, figure.at)
                && level.is_unobstructed(post.position, figure.at)
        });
        glance.map(|_| Sense::Sight).or(is_near.then_some(Sense::Proximity))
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
        let (mut tick, mut index, mut failures) = (from, 0, 0);
        while tick < end && failures < stances.len() {
            let figure = Figure { at, speed: Scalar::ZERO, stance: stances[index] };
            let (level, level_until) = span_at(&self.record.levels, tick);
            let stop = end.min(level_until).min(tick + STRETCH);
            let reached = self.unseen_until(&figure, level, tick, stop);
            failures = if reached == tick { failures + 1 } else { usize::from(reached < stop) };
            index = (index + usize::from(reached < stop)) % stances.len();
            tick = reached;
        }
        tick
    }

    fn unseen_until(
        &mut self,
        figure: &Figure<'_>,
        level: usize,
        from: Tick,
        mut end: Tick,
    ) -> Tick {
        let (level, light, mut checks) = (&self.record.levels[level].1, OnceCell::new(), 0);
        for track in self
            .record
            .tracks
            .iter()
            .filter(|track| track.posts[0].1.kind.is_some() || track.posts.len() > 1)
        {
            let mut index = span_at(&track.posts, from).0;
            while let Some((tick, post)) = track.posts.get(index).filter(|post| post.0 < end) {
                checks += 1;
                let gap = post.position.distance(figure.at) - track.range;
                if gap < Scalar::ONE && self.sees(post, figure, level, &light).is_some() {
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
        let (rate, view) = (self.record.rules().tick_rate, self.record.levels[0].1.plan().view);
        let (mut from, mut chosen) = (walk.start(), Vec::new());
        while from <= walk.arrival() {
            let lasting = stances.iter().rev().map(|&stance| {
                let noticed = (from..=walk.arrival()).find(|&tick| {
                    let step = walk.step_during(tick);
                    let speed = step.map_or(Scalar::ZERO, |step| step.speed(rate, view));
                    self.judge(&Figure { at: walk.at(tick), speed, stance }, tick).is_err()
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
