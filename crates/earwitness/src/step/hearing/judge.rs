//! What each listener makes of a noise that has reached it.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Alert, Noise, Random, Scalar, Sound, Tick, Vec3};
use earwitness_perception::internal::{HeardEvidence, StoredEvidence, blur_offset};
use earwitness_perception::{HearingResult, Miss};

use super::Inputs;
use super::arrivals::{Arrival, hearing_of, source};
use super::masking::{Masker, Masking};
use crate::space::Space;
use crate::state::{IndexedNpc, LiveNoise};
use crate::step::context::Context;
use crate::{HearingVerdict, Relation, Verdict};

#[derive(Debug, Default, PartialEq)]
pub(super) struct Judgements {
    pub(super) heard: Vec<Heard>,
    /// One for each [`ForMemory::Stored`], in order.
    pub(super) stored: Vec<StoredEvidence>,
    pub(super) verdicts: Vec<Verdict>,
}

/// One listener's hearing of one noise.
#[derive(Debug, PartialEq)]
pub(super) struct Heard {
    pub(super) actor: ActorId,
    pub(super) body: u16,
    /// An index into the noises.
    pub(super) noise: u32,
    pub(super) result: HearingResult,
    pub(super) for_memory: ForMemory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ForMemory {
    Nothing,
    /// What most noises come to: the result itself, taken in at once.
    Result,
    Stored {
        delay: Tick,
    },
}

/// Judges some arrivals, in the order given.
#[inline]
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    masking: &Masking,
    arrivals: &[Arrival],
    judgements: &mut Judgements,
) {
    for arrivals in arrivals.chunk_by(|a, b| a.noise == b.noise) {
        let live = &inputs.noises[arrivals[0].noise];
        let judge =
            Judge { inputs, space, live, sound: inputs.context.rules.sound_of(&live.noise) };
        for arrival in arrivals {
            judge.judge(arrival, masking.over(live.noise.id, &arrival.listener), judgements);
        }
    }
}

/// One noise, about to be judged for each of its listeners.
struct Judge<'a> {
    inputs: Inputs<'a>,
    space: Space<'a>,
    live: &'a LiveNoise,
    sound: &'a Sound,
}

impl Judge<'_> {
    #[inline]
    fn judge(
        &self,
        Arrival { noise: index, listener, path }: &Arrival,
        masker: Masker,
        judgements: &mut Judgements,
    ) {
        let Self { inputs, sound, live: LiveNoise { noise, .. }, .. } = *self;
        let hearing = hearing_of(inputs.context.rules, listener);
        // The level is a cache miss away, and many profiles listen alike at every level.
        let level = match hearing.thresholds_when.is_empty() {
            true => Default::default(),
            false => inputs.actors.listed_npc(listener.body.into()).mind.alert(),
        };
        let source = source(sound, noise, listener.position);
        let (mut result, miss) = hearing.judge(level, sound, &source, path.distance, masker.power);
        let reached = if miss.is_none() { result.alert } else { Alert::Free };
        if hearing.keeps_listening && inputs.ledger.has_heard_at(noise.id, reached, listener.id) {
            return;
        }
        result.direction = path.direction;
        result.point = self.blurred(listener, &result);
        if inputs.context.tracing.covers(listener.id) {
            judgements.verdicts.push(verdict(inputs, listener, noise, result, miss, masker));
        }
        if miss.is_none() {
            let for_memory =
                self.for_memory(listener, &result, source.position, &mut judgements.stored);
            let &IndexedNpc { id: actor, body, .. } = listener;
            judgements.heard.push(Heard { actor, body, noise: *index as u32, result, for_memory });
        }
    }

    #[inline]
    fn blurred(&self, listener: &IndexedNpc, result: &HearingResult) -> Vec3 {
        if result.uncertainty == Scalar::ZERO {
            return result.point;
        }
        let stream = [listener.id.number(), self.live.noise.id.number()];
        let mut random = Random::new(self.inputs.context.seed, stream);
        let along = result.point - listener.position;
        let blur = blur_offset(result.uncertainty, along, || random.bits());
        let blur = self.space.level().view().along_ground(blur);
        self.space.stop_short_of_walls(result.point, result.point + blur)
    }

    #[inline(always)]
    fn for_memory(
        &self,
        listener: &IndexedNpc,
        result: &HearingResult,
        source: Vec3,
        stored: &mut Vec<StoredEvidence>,
    ) -> ForMemory {
        let rules = self.inputs.context.rules;
        let delay = rules.profile(listener.profile).reaction_ticks;
        let slide = self.live.noise.real.zip(self.sound.feel_to_real_seconds);
        let is_alarm = self.live.is_reaction
            && rules.relation(listener.faction, self.live.faction) != Relation::Hostile;
        if slide.is_none() && !is_alarm && delay == 0 {
            return ForMemory::Result;
        }
        let heard = HeardEvidence::new(self.sound, result);
        let evidence = slide.map_or_else(
            || heard.stored(),
            |(real, seconds)| {
                // The slide carries the heard point's error, but is not carried through a wall by it.
                let end = self.space.stop_short_of_walls(real, real + (result.point - source));
                heard.sliding_to(end, rules.rate.ticks(seconds))
            },
        );
        let evidence = if is_alarm { self.as_alarm(evidence) } else { Some(evidence) };
        let Some(evidence) = evidence else { return ForMemory::Nothing };
        stored.push(evidence);
        ForMemory::Stored { delay }
    }

    /// To a friend, an NPC's own noise says only that the NPC is alarmed, if it is so at first hand.
    fn as_alarm(&self, evidence: StoredEvidence) -> Option<StoredEvidence> {
        let Inputs { actors, context: Context { rules, now, .. }, .. } = self.inputs;
        let owner = actors.index(self.live.noise.owner?)?;
        let cause = actors.npc(owner)?.mind.belief().filter(|cause| cause.hops() == 0)?;
        let cues = &actors.body(owner).profile(rules)?.settings.cues;
        let alarm = evidence.as_alarm(cause, now);
        let points = cues.cry_points && cues.cry == Some(self.sound.id);
        Some(if points { alarm.pointing_at(cause, now) } else { alarm })
    }
}

pub(super) fn verdict(
    inputs: Inputs<'_>,
    listener: &IndexedNpc,
    noise: &Noise,
    result: HearingResult,
    miss: Option<Miss>,
    masker: Masker,
) -> Verdict {
    let hearing = hearing_of(inputs.context.rules, listener);
    let sound = inputs.context.rules.sound_of(noise);
    let level = inputs.actors.listed_npc(listener.body.into()).mind.alert();
    Verdict::Hearing(HearingVerdict {
        listener: listener.id,
        position: listener.position,
        level,
        noise: *noise,
        result,
        miss,
        reach: hearing.attunement.reach(&source(sound, noise, listener.position)),
        earshot: hearing.earshot(level, sound, noise.loudness, result.masking),
        masked_by: masker.noise.filter(|_| result.masking > Scalar::ZERO),
    })
}
