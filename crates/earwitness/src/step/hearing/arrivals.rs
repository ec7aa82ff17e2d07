//! From each noise outward, to the listeners that it matters to and has a way to.

use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::{Noise, Scalar, Sound, Vec3};
use earwitness_perception::{Hearing, Miss, Source};

use super::Inputs;
use super::disguises::is_fooled;
use super::fields::Fields;
use crate::Relation;
use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::carry_to_all;
use crate::space::{Path, Space};
use crate::state::{Found, IndexedNpc, LiveNoise, Occasion};

/// Culling leaves this much power to spare, so that it never decides a close call.
const CULL_MARGIN: Scalar = Scalar::ratio(1, 4096);

/// A live noise, a listener, and the way between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrival {
    /// An index into the noises.
    pub(super) noise: usize,
    pub(super) listener: IndexedNpc,
    pub(super) path: Path,
}

/// Why noises are being followed to the listeners.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    Hearing,
    /// For each body, whether it has something to mask.
    Masking(&'a [bool]),
}

/// One worker's room for carrying noises.
#[derive(Debug, Default)]
pub(super) struct Carrier {
    pub(super) fields: Fields,
    found: Found,
    candidates: Vec<IndexedNpc>,
    /// For each candidate, the way to it.
    paths: Vec<Option<Path>>,
    /// A candidate's body above its index, which is quicker to sort than an arrival.
    order: Vec<u32>,
}

/// Adds the arrivals of a range of the noises, by noise and then by listener.
#[inline]
pub(super) fn gather(
    inputs: Inputs<'_>,
    space: Space<'_>,
    noises: Range<usize>,
    purpose: Purpose<'_>,
    carrier: &mut Carrier,
    arrivals: &mut Vec<Arrival>,
) {
    for index in noises {
        let live = &inputs.noises[index];
        if let Some(reach) = carrier.find_candidates(inputs, live, purpose) {
            carrier.find_paths(inputs, space, &live.noise, reach);
            carrier.add_in_order(index, arrivals);
        }
    }
}

impl Carrier {
    /// The farthest that the noise need be carried, or `None` if it matters to nobody.
    fn find_candidates(
        &mut self,
        inputs: Inputs<'_>,
        live: &LiveNoise,
        purpose: Purpose<'_>,
    ) -> Option<Scalar> {
        let rules = inputs.context.rules;
        let roster = inputs.actors.roster();
        let noise = &live.noise;
        let sound = rules.sound_of(noise);
        let is_for_hearing = matches!(purpose, Purpose::Hearing);
        let is_wanted = if is_for_hearing { sound.alert.is_some() } else { sound.masks };
        if !is_wanted {
            return None;
        }
        let radius_for = |profile| cull_radius(profile, sound, noise, is_for_hearing);
        let widest = roster.profiles(rules).filter_map(radius_for).max()?;
        let matters = |listener: &IndexedNpc| match purpose {
            Purpose::Masking(is_wanted) => is_wanted[usize::from(listener.body)],
            Purpose::Hearing => {
                disregard(inputs, listener, live, sound).is_none()
                    && (noise.tick == inputs.context.now
                        || !inputs.ledger.has(Occasion::Noise(noise.id), listener.id))
            }
        };

        let middle = noise.end.map_or(noise.origin, |end| noise.origin.lerp(end, Scalar::HALF));
        let around = noise.end.map_or(widest, |end| widest + middle.distance(end));
        let mut reach = if Fields::keeps(noise) { widest } else { Scalar::ZERO };
        self.candidates.clear();
        for listener in roster.index().near(&mut self.found, middle, around) {
            if let Some(radius) = radius_for(rules.profile(listener.profile))
                && matters(listener)
                && listener.position.is_within(radius, noise.source_for(listener.position))
            {
                reach = reach.max(radius);
                self.candidates.push(*listener);
            }
        }
        (!self.candidates.is_empty()).then_some(reach)
    }

    fn find_paths(&mut self, inputs: Inputs<'_>, space: Space<'_>, noise: &Noise, reach: Scalar) {
        let rules = inputs.context.rules;
        let ears =
            self.candidates.iter().map(|npc| (npc.position, hearing_of(rules, npc).occlusion));
        let acoustics = self.fields.of(noise, inputs.context.now);
        self.paths.clear();
        self.paths.resize(self.candidates.len(), None);
        carry_to_all(space, acoustics, (noise, reach), ears, &mut self.paths);
    }

    fn add_in_order(&mut self, noise: usize, arrivals: &mut Vec<Arrival>) {
        let keys = self.candidates.iter().zip(0..).map(|(npc, at)| u32::from(npc.body) << 16 | at);
        self.order.clear();
        self.order.extend(keys);
        self.order.sort_unstable();
        arrivals.extend(self.order.iter().filter_map(|&key| {
            let at = usize::from(key as u16);
            Some(Arrival { noise, listener: self.candidates[at], path: self.paths[at]? })
        }));
    }
}

/// A distance beyond which listeners of a profile need not be asked about a noise.
#[inline]
fn cull_radius(
    profile: &CompiledProfile,
    sound: &Sound,
    noise: &Noise,
    is_for_hearing: bool,
) -> Option<Scalar> {
    let ear = profile.settings.hearing.as_ref()?.attunement;
    let has_threshold = is_for_hearing && !sound.power_boost;
    let needed = if has_threshold { profile.lowest_threshold } else { Scalar::ZERO };
    let spare = (noise.loudness - needed + CULL_MARGIN).min(noise.loudness);
    (spare >= Scalar::ZERO).then(|| sound.range * spare * ear.range)
}

/// Why a listener would ignore a noise wherever it was.
#[inline]
pub(super) fn disregard(
    inputs: Inputs<'_>,
    listener: &IndexedNpc,
    live: &LiveNoise,
    sound: &Sound,
) -> Option<Miss> {
    if listener.is_senseless {
        return Some(Miss::SensesOff);
    }
    if live.noise.owner? == listener.id {
        return Some(Miss::Own);
    }
    match inputs.context.rules.relation(listener.faction, live.faction) {
        Relation::Allied if !sound.allies => Some(Miss::Ally),
        Relation::Neutral if !sound.allies => Some(Miss::Neutral),
        Relation::Hostile if is_fooled(inputs, listener, &live.noise, sound) => {
            Some(Miss::Disguised)
        }
        _ => None,
    }
}

#[inline]
pub(super) fn hearing_of<'a>(rules: &'a Rulebook, listener: &IndexedNpc) -> &'a Hearing {
    let hearing = rules.profile(listener.profile).settings.hearing.as_ref();
    hearing.expect("a noise is carried only to those with ears")
}

#[inline]
pub(super) fn source(sound: &Sound, noise: &Noise, listener: Vec3) -> Source {
    Source::new(noise.source_for(listener), sound.range, noise.loudness)
}
