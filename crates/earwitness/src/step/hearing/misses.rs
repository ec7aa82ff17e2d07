//! For a world that is tracing: why each noise never came to be judged by a listener.

use alloc::vec::Vec;

use earwitness_core::{Alert, Scalar};
use earwitness_level::Acoustics;
use earwitness_perception::{HearingResult, Miss, Occlusion};

use super::arrivals::{disregard, hearing_of, source};
use super::judge::verdict;
use super::masking::Masking;
use super::{Inputs, Worker};
use crate::Verdict;
use crate::senses::carry;
use crate::space::{Path, Space};
use crate::state::{IndexedNpc, LiveNoise, Occasion};

/// To tell "too far" from "no way through", tracing looks this many cells past reach.
const TRACING_CELLS: Scalar = Scalar::from_int(200);

/// The NPCs that are traced and have ears, in order.
pub(super) fn traced_listeners(Inputs { context, actors, .. }: Inputs<'_>) -> Vec<IndexedNpc> {
    let bodies = actors.bodies().iter().enumerate();
    let traced = bodies.filter(|(_, body)| context.tracing.covers(body.id()));
    traced
        .filter_map(|(index, body)| IndexedNpc::of(index, body))
        .filter(|npc| context.rules.profile(npc.profile).settings.hearing.is_some())
        .collect()
}

/// Adds a verdict for each of the `traced` that is not among a noise's arrivals, which must be in
/// order, and has not heard that noise before.
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    masking: &Masking,
    live: &LiveNoise,
    traced: &[IndexedNpc],
    Worker { carrier, misses, .. }: &mut Worker,
) {
    let judged: Vec<_> = carrier.arrivals(inputs).map(|(listener, _)| listener.body).collect();
    for listener in traced.iter().filter(|it| judged.binary_search(&it.body).is_err()) {
        let was_heard = inputs.ledger.has(Occasion::Noise(live.noise.id), listener.id)
            || inputs.ledger.has_heard_at(live.noise.id, Alert::Free, listener.id);
        if !was_heard {
            let acoustics = &mut carrier.acoustics;
            misses.push(explain_miss(inputs, space, masking, live, listener, acoustics));
        }
    }
}

fn explain_miss(
    inputs: Inputs<'_>,
    space: Space<'_>,
    masking: &Masking,
    live: &LiveNoise,
    listener: &IndexedNpc,
    acoustics: &mut Acoustics,
) -> Verdict {
    let rules = inputs.context.rules;
    let sound = rules.sound_of(&live.noise);
    let hearing = hearing_of(rules, listener);
    let source = source(sound, &live.noise, listener.position);
    let straight = Path::straight(source.position, listener.position);
    let reach = hearing.attunement.reach(&source);
    let disregard = disregard(inputs, listener, live, sound).filter(|_| sound.alert.is_some());
    let is_moot =
        disregard.is_some() || sound.alert.is_none() || !straight.distance.is_within(reach);
    let path = if is_moot {
        Some(straight)
    } else {
        // The host is asked nothing, so under its geometry the straight line has to do.
        let occlusion = if space.is_hosted() { Occlusion::Through } else { hearing.occlusion };
        let level = space.level();
        let far = reach + level.plan().cell * TRACING_CELLS;
        carry(Space::of(level), acoustics, occlusion, [source.position, listener.position], far)
    };

    let level = inputs.actors.listed_npc(listener.body.into()).mind.alert();
    let distance = path.unwrap_or(straight).distance;
    let (judged, miss) = hearing.judge(level, sound, &source, distance, Scalar::ZERO);
    let miss = disregard.or(miss.filter(|_| path.is_some())).unwrap_or(Miss::Blocked);
    let masker = masking.over(live.noise.id, listener);
    let mut result = HearingResult::default();
    result.distance = distance;
    result.threshold = judged.threshold;
    result.point = judged.point;
    result.power = if miss == Miss::BelowThreshold { judged.power } else { Scalar::ZERO };
    result.masking = if sound.power_boost { Scalar::ZERO } else { masker.power };
    verdict(inputs, listener, &live.noise, result, Some(miss), masker)
}
