//! One NPC, round one moment of a replay.

use alloc::vec::Vec;

use earwitness_behaviour::State;
use earwitness_core::{ActorId, Alert, ProfileId, Tick, Vec3};
use earwitness_perception::{Evidence, Tier};

use super::explainer::{look_ticks, reaction_ticks, sighting};
use super::{Cause, Explainer, Reason};
use crate::{Divergence, Playback, Relation, Replay, Tracing, World};

/// What an NPC knew on a tick, and why it did or did not perceive each thing near that time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The NPC.
    pub actor: ActorId,
    /// The tick asked about.
    pub tick: Tick,
    /// The first tick looked at.
    pub first: Tick,
    /// The last.
    pub last: Tick,
    /// Its profile after `tick`, as are the fields that follow.
    pub profile: ProfileId,
    /// Where it stood.
    pub position: Vec3,
    /// Whether its senses were on.
    pub has_senses: bool,
    /// Its alert level.
    pub alert: Alert,
    /// The level below which it would not calm down, and the tick on which that ends.
    pub alert_floor: Option<(Alert, Tick)>,
    /// Its state, if it is a hunter.
    pub state: Option<State>,
    /// Its evidence, the belief first.
    pub evidence: Vec<Evidence>,
    /// The actors with no profile that it was not hostile to, and so never looked for.
    pub tolerated: Vec<ActorId>,
    /// Its reasons, in order of time.
    pub reasons: Vec<Reason>,
    /// The first tick played that differed from the recording. The reasons are then this build's,
    /// and may not be the recorded run's.
    pub divergence: Option<Divergence>,
}

/// Why there is no explanation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The replay does not have the tick.
    #[error("the run does not reach that time")]
    OutsideRun,
    /// No actor has the id on that tick.
    #[error("there is no such actor at that time")]
    NoActor,
    /// The actor has no profile on that tick.
    #[error("the actor has no profile, so it perceives nothing")]
    NoMind,
    /// The replay cannot be played as far as the tick.
    #[error("{0}")]
    Unplayable(Divergence),
}

impl Explanation {
    /// Explains an NPC from `window_ticks` before a tick to as many after. The start is earlier by
    /// the NPC's reaction time, so that whatever registered in the window has its cause, or by
    /// enough to take in its last look.
    pub fn of(
        replay: &Replay,
        actor: ActorId,
        tick: Tick,
        window_ticks: Tick,
    ) -> Result<Self, ExplainError> {
        if !replay.ticks().contains(&tick) {
            return Err(ExplainError::OutsideRun);
        }
        let mut playback = replay.play();
        let mut divergence = playback.seek(tick).err();
        step(&mut playback, &mut divergence);
        if let Some(stuck) = divergence.clone().filter(|_| playback.world().tick() <= tick) {
            return Err(ExplainError::Unplayable(stuck));
        }
        let mut explanation = Self::as_it_stands(playback.world(), actor)?;
        let reaction_ticks = reaction_ticks(playback.world(), actor);
        let first = tick.saturating_sub(window_ticks).saturating_sub(reaction_ticks);
        let first = first.min(tick.saturating_sub(look_ticks(playback.world(), actor) - 1));
        explanation.first = first.max(replay.ticks().start);
        explanation.last = tick.saturating_add(window_ticks).min(replay.ticks().end - 1);

        let earlier = playback.seek(explanation.first).err();
        divergence = earlier.into_iter().chain(divergence).min_by_key(|found| found.tick);
        playback.set_tracing(Tracing::Only(actor));
        let mut explainer = Explainer::focused_on(tick);
        explainer.pass_over(playback.world());
        while playback.world().tick() <= explanation.last && step(&mut playback, &mut divergence) {
            explainer.observe(playback.world());
        }
        for _ in 0..reaction_ticks {
            if !explainer.is_waiting() || !step(&mut playback, &mut divergence) {
                break;
            }
            explainer.pass_over(playback.world());
        }
        let mut reasons = explainer.reasons().to_vec();
        date_earlier_sightings(replay, explanation.first, &mut reasons);
        Ok(Self { reasons, divergence, ..explanation })
    }

    fn as_it_stands(world: &World, id: ActorId) -> Result<Self, ExplainError> {
        let actor = world.actor(id).ok_or(ExplainError::NoActor)?;
        let mind = actor.mind().ok_or(ExplainError::NoMind)?;
        let tick = world.last_tick();
        let tolerated = world.actors().filter(|other| {
            other.profile().is_none()
                && world.relation(actor.faction(), other.faction()) != Relation::Hostile
        });
        Ok(Self {
            actor: id,
            tick,
            first: tick,
            last: tick,
            profile: mind.profile().id(),
            position: actor.position(),
            has_senses: actor.has_senses(),
            alert: mind.alert(),
            alert_floor: mind.alert_floor(),
            state: mind.state(),
            evidence: mind.evidence().collect(),
            tolerated: tolerated.map(|other| other.id()).collect(),
            reasons: Vec::new(),
            divergence: None,
        })
    }
}

/// Finds when the targets that were already in view on tick `first` were glimpsed or spotted. It
/// plays back from there a keyframe at a time.
fn date_earlier_sightings(replay: &Replay, first: Tick, reasons: &mut [Reason]) {
    let looks = reasons.iter_mut().filter_map(|reason| match &mut reason.cause {
        Cause::Sight(look) => Some(look),
        _ => None,
    });
    let mut undated: Vec<_> = looks
        .filter(|look| look.sighted_on.is_none() && look.verdict.awareness.tier != Tier::Unseen)
        .collect();
    let mut end = first;
    for start in replay.keyframe_ticks().rev().chain([replay.ticks().start]) {
        if start >= end || undated.is_empty() {
            continue;
        }
        let mut playback = replay.play();
        let mut divergence = playback.seek(start).err();
        while playback.world().tick() < end && step(&mut playback, &mut divergence) {
            let world = playback.world();
            for pair in world.events().iter().filter_map(sighting) {
                let looks = undated.iter_mut();
                for look in looks.filter(|it| (it.verdict.watcher, it.verdict.target) == pair) {
                    look.sighted_on = Some(world.last_tick());
                }
            }
        }
        undated.retain(|look| look.sighted_on.is_none());
        end = start;
    }
}

/// Plays one tick, and keeps the first divergence. False if no tick ran.
fn step(playback: &mut Playback<'_>, divergence: &mut Option<Divergence>) -> bool {
    let before = playback.world().tick();
    if let Some(Err(found)) = playback.step() {
        divergence.get_or_insert(found);
    }
    playback.world().tick() > before
}
