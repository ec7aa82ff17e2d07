//! Verdicts on hearing, for a world that is tracing.

use alloc::vec::Vec;

use earwitness_core::{Noise, NoiseId, Scalar};
use earwitness_perception::{HearingResult, Miss, Occlusion};

use super::Step;
use super::listen::{Ears, disregard, source};
use super::measure::{Path, Space};
use crate::index::Sentry;
use crate::ledger::Occasion;
use crate::{HearingVerdict, Verdict};

/// To tell "too far" from "no way through", tracing looks this many cells past reach.
const TRACING_CELLS: Scalar = Scalar::from_int(200);

impl Step<'_, '_> {
    /// Gives the reason for each traced pair that never came to be judged.
    pub(super) fn trace_misses(&mut self, ears: &mut Ears) {
        let bodies = self.state.actors.bodies.iter().enumerate();
        let traced = bodies.filter(|(_, body)| self.tracing.covers(body.id));
        let traced: Vec<_> = traced.filter_map(|(index, body)| Sentry::of(index, body)).collect();
        for noise in 0..self.state.noises.len() {
            for listener in &traced {
                let pair = (noise, listener.body);
                if ears
                    .arrivals
                    .binary_search_by_key(&pair, |a| (a.noise, a.listener.body))
                    .is_err()
                {
                    self.trace_miss(ears, listener, noise);
                }
            }
        }
    }

    fn trace_miss(&mut self, ears: &mut Ears, listener: &Sentry, index: usize) -> Option<()> {
        let (live, sound) = (self.state.noises[index], self.sound_of(index)?);
        let hearing = self.rules.kinds[usize::from(listener.kind)].profile.hearing.as_ref()?;
        if self.state.ledger.has(Occasion::Noise(live.noise.id), listener.id) {
            return None;
        }
        let source = source(sound, &live.noise, listener.position);
        let (straight, reach) =
            (Path::straight(source.position, listener.position), hearing.attunement.reach(&source));
        let disregard =
            disregard(self.rules, listener, &live, sound).filter(|_| sound.alert.is_some());
        let is_moot =
            disregard.is_some() || sound.alert.is_none() || !straight.distance.is_within(reach);
        // The host is asked nothing, so under its geometry the straight line has to do.
        let occlusion = if self.host.is_some() { Occlusion::Through } else { hearing.occlusion };
        let far = reach + self.level.plan().cell * TRACING_CELLS;
        let mut space = Space { level: self.level, host: &mut None };
        let ends = [source.position, listener.position];
        let path = if is_moot {
            Some(straight)
        } else {
            space.path(ears.fields.shared(), occlusion, ends, far)
        };

        let level = self.state.actors.npc(listener.body.into())?.mind.alert();
        let distance = path.unwrap_or(straight).distance;
        let (judged, miss) = hearing.judge(level, sound, &source, distance, Scalar::ZERO);
        let mut result = HearingResult::default();
        (result.distance, result.threshold, result.point) =
            (distance, judged.threshold, judged.point);
        let miss = disregard.or(miss.filter(|_| path.is_some())).unwrap_or(Miss::Blocked);
        if miss == Miss::BelowThreshold {
            result.power = judged.power;
        }
        let (masking, masked_by) = ears.masking_at(listener, live.noise.id);
        result.masking = if sound.power_boost { Scalar::ZERO } else { masking };
        self.write_verdict(listener, &live.noise, result, Some(miss), masked_by)
    }

    pub(super) fn write_verdict(
        &mut self,
        listener: &Sentry,
        noise: &Noise,
        result: HearingResult,
        miss: Option<Miss>,
        masked_by: Option<NoiseId>,
    ) -> Option<()> {
        let hearing = self.rules.kinds[usize::from(listener.kind)].profile.hearing.as_ref()?;
        let (sound, position) = (self.rules.sound(noise.sound)?, listener.position);
        let level = self.state.actors.npc(listener.body.into())?.mind.alert();
        self.output.verdicts.push(Verdict::Hearing(HearingVerdict {
            listener: listener.id,
            position,
            level,
            noise: *noise,
            result,
            miss,
            reach: hearing.attunement.reach(&source(sound, noise, position)),
            earshot: hearing.earshot(level, sound, noise.loudness, result.masking),
            masked_by: masked_by.filter(|_| result.masking > Scalar::ZERO),
        }));
        Some(())
    }
}
