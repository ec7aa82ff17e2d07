//! How loud a noise is, against how loud it may be.

use earwitness_core::{ActorId, Noise, NoiseId, Scalar};
use earwitness_perception::Miss;

use crate::{HearingVerdict, Verdict, World};

/// One noise, held against the listener who is nearest to hearing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoiseMeter {
    /// The noise's loudness: the meter's needle.
    pub loudness: Scalar,
    /// The loudness from which somebody hears it: the meter's red line. `None` if nobody could.
    /// For a listener who is out of reach, it errs low by leaving out the way round walls.
    pub limit: Option<Scalar>,
    /// Who would hear it first.
    pub listener: Option<ActorId>,
    /// How much of the limit is owed to masking.
    pub masking: Scalar,
    /// The noise that gives that cover. See [`MaskingWindow`](super::MaskingWindow).
    pub masked_by: Option<NoiseId>,
    /// Whether anybody hears it.
    pub is_heard: bool,
}

impl NoiseMeter {
    /// The meter for a noise of the last step, over the listeners that were
    /// [traced](World::set_tracing). A [`Previewer`](super::Previewer) gives it beforehand.
    pub fn of(world: &World, noise: &Noise) -> Self {
        let mut meter = Self { loudness: noise.loudness, ..Self::default() };
        for verdict in world.verdicts() {
            let Verdict::Hearing(verdict) = verdict else { continue };
            if verdict.noise.id != noise.id {
                continue;
            }
            meter.is_heard |= verdict.miss.is_none();
            let limit = least_heard_loudness(world, verdict);
            if limit.is_some_and(|limit| meter.limit.is_none_or(|lowest| limit < lowest)) {
                meter.limit = limit;
                meter.listener = Some(verdict.listener);
                meter.masking = verdict.result.masking;
                meter.masked_by = verdict.masked_by;
            }
        }
        meter
    }

    /// The loudness as a share of the limit, for a bar: from 0, and full at 1.
    pub fn fill(&self) -> Scalar {
        match self.limit {
            _ if self.is_heard => Scalar::ONE,
            Some(limit) if limit > Scalar::ZERO => (self.loudness / limit).clamp_unit(),
            _ => Scalar::ZERO,
        }
    }
}

/// The loudness at which a verdict would turn. `None` if loudness played no part in it.
pub(crate) fn least_heard_loudness(world: &World, verdict: &HearingVerdict) -> Option<Scalar> {
    let (None | Some(Miss::OutOfReach | Miss::Masked | Miss::BelowThreshold)) = verdict.miss else {
        return None;
    };
    let sound = world.rules.sound(verdict.noise.sound)?;
    let result = &verdict.result;
    let ear = world.mind(verdict.listener)?.profile().hearing.as_ref()?.attunement;
    let on_arrival =
        if sound.power_boost { Scalar::ZERO } else { result.threshold + result.masking };
    Some(on_arrival + result.distance / (sound.range * ear.range))
}
