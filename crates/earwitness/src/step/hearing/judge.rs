//! What each listener makes of a noise that has reached it.

use alloc::vec::Vec;

use earwitness_core::{Alert, Noise, Random, Scalar, Sound, Vec3};
use earwitness_level::internal::Fan;
use earwitness_perception::internal::{HeardEvidence, StoredEvidence, blur_offset};
use earwitness_perception::{HearingResult, Miss};

use super::Inputs;
use super::arrivals::{Carrier, hearing_of, source};
use super::masking::{Masker, Masking};
use crate::space::{Path, Space};
use crate::state::{IndexedNpc, LiveNoise};
use crate::step::context::Context;
use crate::{EventKind, HearingVerdict, Relation, Verdict};

/// Few noises are placed farther out than this, in metres.
const USUAL_BLUR: Scalar = Scalar::from_int(10);

#[derive(Debug, Default)]
pub(super) struct Judgements {
    /// The index of each noise that was heard, and by how many.
    pub(super) noises: Vec<(usize, usize)>,
    pub(super) heard: Vec<Heard>,
    /// One for each that was heard, if the game wants those events.
    pub(super) results: Vec<HearingResult>,
    /// One for each [`ForMemory::Stored`], in order.
    pub(super) stored: Vec<StoredEvidence>,
    pub(super) verdicts: Vec<Verdict>,
}

/// One listener's hearing of one noise.
#[derive(Debug)]
pub(super) struct Heard {
    pub(super) evidence: HeardEvidence,
    pub(super) body: u16,
    pub(super) for_memory: ForMemory,
}

const _: () = assert!(size_of::<Heard>() <= 80);

#[derive(Clone, Copy, Debug)]
pub(super) enum ForMemory {
    Nothing,
    /// What most noises come to: the evidence as it was heard, taken in at once.
    Heard,
    /// Other evidence, or evidence that must wait.
    Stored,
}

/// Judges the arrivals of the noise with this index, in the order given.
#[inline]
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    masking: &Masking,
    noise: usize,
    carrier: &Carrier,
    judgements: &mut Judgements,
) {
    let live = &inputs.noises[noise];
    let sound = inputs.context.rules.sound_of(&live.noise);
    let lines = if live.noise.end.is_none() { carrier.candidates().len() } else { 0 };
    let fan = space.fan(live.noise.origin, USUAL_BLUR, lines);
    let is_plain = live.noise.real.is_none() && !live.is_reaction;
    let judge = Judge { inputs, space, live, sound, is_plain, fan: fan.as_ref() };
    let before = judgements.heard.len();
    for (listener, path) in carrier.arrivals(inputs) {
        judge.judge(listener, path, masking.over(live.noise.id, listener), judgements);
    }
    if judgements.heard.len() > before {
        judgements.noises.push((noise, judgements.heard.len() - before));
    }
}

/// One noise, about to be judged for each of its listeners.
struct Judge<'a> {
    inputs: Inputs<'a>,
    space: Space<'a>,
    live: &'a LiveNoise,
    sound: &'a Sound,
    /// Whether it can be neither a sliding noise nor a sign of alarm.
    is_plain: bool,
    /// From the noise, unless that is along a segment.
    fan: Option<&'a Fan<'a>>,
}

impl Judge<'_> {
    #[inline(always)]
    fn judge(
        &self,
        listener: &IndexedNpc,
        path: &Path,
        masker: Masker,
        judgements: &mut Judgements,
    ) {
        let Self { inputs, sound, live: LiveNoise { noise, .. }, .. } = *self;
        let profile = inputs.context.rules.profile(listener.profile);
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
        result.point = self.blurred(listener, path, &result);
        if inputs.context.tracing.covers(listener.id) {
            judgements.verdicts.push(verdict(inputs, listener, noise, result, miss, masker));
        }
        if miss.is_some() {
            return;
        }
        if inputs.context.subscription.has(EventKind::Heard) {
            judgements.results.push(result);
        }
        // Made in place, since a copy would wait for what was just written.
        judgements.heard.extend(core::iter::once_with(|| Heard {
            evidence: HeardEvidence::new(sound, &result),
            body: listener.body,
            for_memory: ForMemory::Heard,
        }));
        if !self.is_plain || profile.reaction_ticks > 0 {
            let heard = judgements.heard.last_mut().expect("it has just been added");
            let error = result.point - source.position;
            heard.for_memory =
                self.for_memory(listener, &heard.evidence, error, &mut judgements.stored);
        }
    }

    #[inline(always)]
    fn blurred(&self, listener: &IndexedNpc, path: &Path, result: &HearingResult) -> Vec3 {
        if result.uncertainty == Scalar::ZERO {
            return result.point;
        }
        let stream = [listener.id.number(), self.live.noise.id.number()];
        let mut random = Random::new(self.inputs.context.seed, stream);
        let along = result.point - listener.position;
        let blur = blur_offset(result.uncertainty, (along, path.straight), || random.bits());
        let blurred = result.point + self.space.level().view().along_ground(blur);
        match self.fan.filter(|_| blurred != result.point) {
            Some(fan) => fan.stop_short_of_walls(blurred),
            None => self.space.stop_short_of_walls(result.point, blurred),
        }
    }

    #[inline(never)]
    fn for_memory(
        &self,
        listener: &IndexedNpc,
        heard: &HeardEvidence,
        error: Vec3,
        stored: &mut Vec<StoredEvidence>,
    ) -> ForMemory {
        let rules = self.inputs.context.rules;
        let delay = rules.profile(listener.profile).reaction_ticks;
        let slide = self.live.noise.real.zip(self.sound.feel_to_real_seconds);
        let is_alarm = self.live.is_reaction
            && rules.relation(listener.faction, self.live.faction) != Relation::Hostile;
        if slide.is_none() && !is_alarm && delay == 0 {
            return ForMemory::Heard;
        }
        let evidence = slide.map_or_else(
            || heard.stored(),
            |(real, seconds)| {
                // The slide carries the heard point's error, but is not carried through a wall by it.
                let end = self.space.stop_short_of_walls(real, real + error);
                heard.sliding_to(end, rules.rate.ticks(seconds))
            },
        );
        let evidence = if is_alarm { self.as_alarm(evidence) } else { Some(evidence) };
        let Some(evidence) = evidence else { return ForMemory::Nothing };
        stored.push(evidence);
        ForMemory::Stored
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
