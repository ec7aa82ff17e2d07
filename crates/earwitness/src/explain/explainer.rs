//! Gathers the verdicts of many ticks into few reasons.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use earwitness_core::{ActorId, LampId, Noise, NoiseId, Scalar, SoundId, Tick};
use earwitness_level::Acoustics;
use earwitness_perception::{Gate, Giveaway, Miss, Sense, Sight, Tier};

use super::{ActionReason, Cause, HearingReason, Reason, SightReason};
use crate::{Event, MemoryVerdict, Verdict, World};

/// Collects reasons from a [traced](World::set_tracing) world, step by step.
///
/// Looks and lasting noises are judged again and again. A run with one outcome makes one reason,
/// or one each half second while its numbers change.
#[derive(Debug, Default)]
pub struct Explainer {
    reasons: Vec<Reason>,
    /// The latest reason about each thing.
    latest: BTreeMap<(ActorId, Subject), usize>,
    /// Heard noises that have yet to come to a memory, each with the tick that it is due.
    waiting: BTreeMap<ActorId, Vec<(Tick, usize)>>,
    /// The lasting noises of the step before: a masker is gone from the world after its last tick.
    sounds: BTreeMap<NoiseId, SoundId>,
    /// When each watcher last glimpsed or spotted each target.
    sightings: BTreeMap<(ActorId, ActorId), Tick>,
    /// The reasons that the last step added or altered.
    changed: Vec<usize>,
    focus: Option<Tick>,
    is_selective: bool,
    acoustics: Acoustics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Noise(NoiseId),
    Target(ActorId),
    Cue(Sense, Option<ActorId>, Option<LampId>),
}

#[derive(PartialEq)]
enum Conclusion {
    Hearing(Option<Miss>),
    /// The tier, and whether the meter fills; then how any disguise fared.
    Sight(Result<(Tier, bool), Gate>, Option<Result<(), Giveaway>>),
    /// Whether it was made out.
    Cue(Result<bool, Gate>),
}

fn outcome(verdict: &Verdict) -> Option<(Subject, Conclusion)> {
    match verdict {
        Verdict::Hearing(heard) => {
            Some((Subject::Noise(heard.noise.id), Conclusion::Hearing(heard.miss)))
        }
        Verdict::Sight(seen) => {
            let view = seen.view.map(|view| (seen.awareness.tier, view.product() > Scalar::ZERO));
            let disguise = seen.disguise.filter(|_| view.is_ok());
            Some((Subject::Target(seen.target), Conclusion::Sight(view, disguise)))
        }
        Verdict::Cue(cue) => {
            let view = cue.view.map(|_| cue.is_noticed);
            Some((Subject::Cue(cue.sense, cue.ally, cue.lamp), Conclusion::Cue(view)))
        }
        Verdict::Memory(_) => None,
    }
}

fn is_obvious(world: &World, verdict: &Verdict) -> bool {
    match verdict {
        Verdict::Hearing(heard) => {
            let straight = heard.position.distance(heard.noise.source_for(heard.position));
            matches!(heard.miss, Some(Miss::Own | Miss::Ally | Miss::Neutral))
                || straight > heard.reach + heard.reach
        }
        Verdict::Sight(seen) => {
            let range = sight_of(world, seen.watcher).and_then(|sight| sight.range);
            range.is_some_and(|range| seen.distance > range + range)
        }
        Verdict::Memory(_) | Verdict::Cue(_) => false,
    }
}

fn sight_of(world: &World, actor: ActorId) -> Option<Sight> {
    world.mind(actor)?.profile().sight
}

fn verdict_of(cause: &Cause) -> Option<Verdict> {
    Some(match cause {
        Cause::Hearing(reason) => Verdict::Hearing(reason.verdict),
        Cause::Sight(reason) => Verdict::Sight(reason.verdict),
        Cause::Memory(verdict) => Verdict::Memory(**verdict),
        Cause::Cue(verdict) => Verdict::Cue(**verdict),
        Cause::Action(_) => return None,
    })
}

pub(super) fn reaction_ticks(world: &World, actor: ActorId) -> Tick {
    let hearing = world.mind(actor).and_then(|mind| mind.profile().hearing.as_ref());
    hearing.map_or(0, |hearing| world.tick_rate().ticks(hearing.reaction_seconds))
}

/// The ticks from one of an NPC's looks to the next.
pub(super) fn look_ticks(world: &World, actor: ActorId) -> Tick {
    sight_of(world, actor).map_or(1, |sight| world.tick_rate().ticks(sight.every_seconds).max(1))
}

/// The watcher and the target, if an event is a glimpse or a spotting.
pub(super) fn sighting(event: &Event) -> Option<(ActorId, ActorId)> {
    match *event {
        Event::Glimpsed { actor, target, .. } | Event::Spotted { actor, target, .. } => {
            Some((actor, target))
        }
        _ => None,
    }
}

impl Explainer {
    /// One that never splits a run, and keeps its newest numbers: for a display that follows a
    /// world, and redraws what has [changed](Self::changed).
    pub fn up_to_date() -> Self {
        Self::focused_on(Tick::MAX)
    }

    /// One that never splits a run, and keeps the last numbers that are no later than a tick.
    pub(super) fn focused_on(tick: Tick) -> Self {
        Self { focus: Some(tick), ..Self::default() }
    }

    /// From now on, leaves out what is most of a crowd's reasons and least of their interest:
    /// noises ignored for whose they are, and whatever is over twice too far to hear or see.
    pub fn skip_the_obvious(&mut self) {
        self.is_selective = true;
    }

    /// Takes in the last step's verdicts, and what the traced NPCs did in it.
    pub fn observe(&mut self, world: &World) {
        self.changed.clear();
        self.note_sightings(world);
        for verdict in world.verdicts() {
            match verdict {
                Verdict::Memory(memory) if self.file(world.last_tick(), memory) => {}
                _ if self.is_selective && is_obvious(world, verdict) => {}
                _ => self.add(world, verdict),
            }
        }
        let now = world.last_tick();
        for event in world.events() {
            if let Some(actor) = event.actor().filter(|&actor| world.tracing.covers(actor))
                && let Some(reason) = ActionReason::new(world, event)
            {
                let cause = Cause::Action(Box::new(reason));
                self.push(actor, now, cause);
            }
        }
        self.note_sounds(world);
    }

    /// Takes in a step that is not to be explained. It adds no reason, but later ones may refer to
    /// it, and if it was traced it ends the chains of noises that were heard earlier.
    pub fn pass_over(&mut self, world: &World) {
        let now = world.last_tick();
        self.changed.clear();
        self.note_sightings(world);
        for verdict in world.verdicts() {
            if let Verdict::Memory(memory) = verdict {
                self.file(now, memory);
            }
        }
        self.waiting.retain(|_, heard| heard.iter().any(|&(due, _)| due > now));
        self.note_sounds(world);
    }

    /// The reasons so far, in order of their first ticks.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// Which of the [reasons](Self::reasons) the last step added or altered.
    pub fn changed(&self) -> &[usize] {
        &self.changed
    }

    /// Whether a noise that was heard has yet to come to a memory.
    pub fn is_waiting(&self) -> bool {
        self.waiting.values().any(|heard| !heard.is_empty())
    }

    fn note_sightings(&mut self, world: &World) {
        let pairs = world.events().iter().filter_map(sighting);
        self.sightings.extend(pairs.map(|pair| (pair, world.last_tick())));
    }

    fn note_sounds(&mut self, world: &World) {
        self.sounds = world.noises().map(|&Noise { id, sound, .. }| (id, sound)).collect();
    }

    fn push(&mut self, actor: ActorId, now: Tick, cause: Cause) {
        self.changed.push(self.reasons.len());
        self.reasons.push(Reason { actor, first: now, last: now, tick: now, cause });
    }

    /// Ends the chain of the noise that some evidence came from. False if there is none.
    fn file(&mut self, now: Tick, memory: &MemoryVerdict) -> bool {
        let evidence = &memory.evidence;
        let waiting = self.waiting.entry(memory.actor).or_default();
        // Evidence names no noise, and keeps its numbers rounded. The heard point is exact.
        let heard = evidence.sound.zip(evidence.hearing.map(|result| result.point));
        waiting.retain(|&(due, _)| due >= now);
        let found = waiting.iter().position(|&(due, index)| {
            let Cause::Hearing(reason) = &mut self.reasons[index].cause else { return false };
            let own = (reason.verdict.noise.sound, reason.verdict.result.point);
            let is_the_cause = due == now && heard == Some(own);
            reason.memory = is_the_cause.then_some((now, memory.filing));
            reason.added_up_to =
                (is_the_cause && memory.alert > evidence.alert).then_some(memory.alert);
            is_the_cause
        });
        self.changed.extend(found.map(|place| waiting.remove(place).1));
        found.is_some()
    }

    fn add(&mut self, world: &World, verdict: &Verdict) {
        let now = world.last_tick();
        let actor = verdict.actor();
        let key = outcome(verdict).map(|(subject, _)| (actor, subject));
        let run = key.and_then(|key| self.latest.get(&key).copied());
        if let Some(index) = run.filter(|&index| self.continues(world, index, verdict)) {
            self.reasons[index].last = now;
            self.changed.push(index);
            if self.focus.is_some_and(|focus| now <= focus)
                && let Some(cause) = self.cause(world, verdict)
            {
                self.reasons[index].tick = now;
                self.reasons[index].cause = cause;
            }
            return;
        }
        let Some(cause) = self.cause(world, verdict) else { return };
        self.latest.extend(key.map(|key| (key, self.reasons.len())));
        if matches!(verdict, Verdict::Hearing(heard) if heard.miss.is_none()) {
            let due = now.saturating_add(reaction_ticks(world, actor));
            self.waiting.entry(actor).or_default().push((due, self.reasons.len()));
        }
        self.push(actor, now, cause);
    }

    fn continues(&self, world: &World, index: usize, verdict: &Verdict) -> bool {
        let reason = &self.reasons[index];
        let Some(known) = verdict_of(&reason.cause) else { return false };
        // The look that glimpses or spots is an event, and keeps its own time and numbers.
        if matches!(&reason.cause, Cause::Sight(look) if look.is_sighting) {
            return false;
        }
        let is_fresh = world.last_tick().abs_diff(reason.tick) < world.tick_rate().per_second() / 2;
        // Whether such a noise is missed has nothing to do with its numbers.
        let is_moot =
            matches!(verdict, Verdict::Hearing(heard) if heard.miss == Some(Miss::Background));
        let is_look = matches!(known, Verdict::Sight(_) | Verdict::Cue(_));
        let period = if is_look { look_ticks(world, reason.actor) } else { 1 };
        outcome(&known) == outcome(verdict)
            && world.last_tick().abs_diff(reason.last) <= period
            && (self.focus.is_some() || is_fresh || is_moot || known == *verdict)
    }

    fn cause(&mut self, world: &World, verdict: &Verdict) -> Option<Cause> {
        Some(match verdict {
            Verdict::Hearing(verdict) => {
                let mut reason = HearingReason::new(world, verdict, &mut self.acoustics)?;
                let ended = || self.sounds.get(&verdict.masked_by?).copied();
                reason.masker = reason.masker.or_else(ended);
                Cause::Hearing(Box::new(reason))
            }
            Verdict::Sight(verdict) => {
                let since = self.sightings.get(&(verdict.watcher, verdict.target)).copied();
                Cause::Sight(Box::new(SightReason::new(world, verdict, since)?))
            }
            Verdict::Memory(verdict) => Cause::Memory(Box::new(*verdict)),
            Verdict::Cue(verdict) => Cause::Cue(Box::new(*verdict)),
        })
    }
}
