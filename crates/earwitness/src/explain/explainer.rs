//! Gathers the verdicts of many ticks into few reasons.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use earwitness_core::{ActorId, LampId, Noise, NoiseId, Scalar, SoundId, Tick};
use earwitness_level::Acoustics;
use earwitness_perception::{Gate, Giveaway, Miss, Sense, Sight, Tier};

use super::{ActionReason, Cause, HearingReason, Reason, SightReason};
use crate::{MemoryVerdict, Verdict, World};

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

impl Explainer {
    /// One that never splits a run, and keeps the numbers from nearest to a tick.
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
                self.reasons.push(Reason { actor, first: now, last: now, tick: now, cause });
            }
        }
        self.sounds = world.noises().map(|&Noise { id, sound, .. }| (id, sound)).collect();
    }

    /// Takes in only what the last step did with noises that were heard earlier.
    pub(super) fn follow_up(&mut self, world: &World) {
        for verdict in world.verdicts() {
            if let Verdict::Memory(memory) = verdict {
                self.file(world.last_tick(), memory);
            }
        }
    }

    /// The reasons so far, in order of their first ticks.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.values().any(|heard| !heard.is_empty())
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
        found.map(|place| waiting.remove(place)).is_some()
    }

    fn add(&mut self, world: &World, verdict: &Verdict) {
        let now = world.last_tick();
        let actor = verdict.actor();
        let key = outcome(verdict).map(|(subject, _)| (actor, subject));
        let run = key.and_then(|key| self.latest.get(&key).copied());
        if let Some(index) = run.filter(|&index| self.continues(world, index, verdict)) {
            let known = &mut self.reasons[index];
            known.last = now;
            let is_nearer = |focus: Tick| focus.abs_diff(now) < focus.abs_diff(known.tick);
            if self.focus.is_some_and(is_nearer)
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
        self.reasons.push(Reason { actor, first: now, last: now, tick: now, cause });
    }

    fn continues(&self, world: &World, index: usize, verdict: &Verdict) -> bool {
        let reason = &self.reasons[index];
        let Some(known) = verdict_of(&reason.cause) else { return false };
        let is_fresh = world.last_tick().abs_diff(reason.tick) < world.tick_rate().per_second() / 2;
        // Whether such a noise is missed has nothing to do with its numbers.
        let is_moot =
            matches!(verdict, Verdict::Hearing(heard) if heard.miss == Some(Miss::Background));
        let sight = sight_of(world, reason.actor)
            .filter(|_| matches!(known, Verdict::Sight(_) | Verdict::Cue(_)));
        let period = sight.map_or(1, |sight| world.tick_rate().ticks(sight.every_seconds).max(1));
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
            Verdict::Sight(verdict) => Cause::Sight(Box::new(SightReason::new(world, verdict)?)),
            Verdict::Memory(verdict) => Cause::Memory(Box::new(*verdict)),
            Verdict::Cue(verdict) => Cause::Cue(Box::new(*verdict)),
        })
    }
}
