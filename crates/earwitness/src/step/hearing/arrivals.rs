//! From each noise outward, to the listeners that it matters to and has a way to.

use alloc::vec::Vec;

use earwitness_core::{Noise, Scalar, Sound, Vec3};
use earwitness_level::Acoustics;
use earwitness_perception::{Hearing, Miss, Source};

use super::Inputs;
use super::disguises::is_fooled;
use super::fields::{Field, is_lasting};
use crate::Relation;
use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::carry_to_all;
use crate::space::{Path, Space};
use crate::state::{Found, IndexedNpc, LiveNoise, Occasion};

/// Culling leaves this much power to spare, so that it never decides a close call.
const CULL_MARGIN: Scalar = Scalar::ratio(1, 4096);

/// Why a noise is being followed to the listeners.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    Hearing,
    /// For each body, whether it has something to mask.
    Masking(&'a [bool]),
}

/// One worker's room for carrying a noise.
#[derive(Debug, Default)]
pub(super) struct Carrier {
    /// For the noises that have no field of their own.
    pub(super) acoustics: Acoustics,
    found: Found,
    candidates: Vec<Candidate>,
    /// For each candidate, the way to it.
    paths: Vec<Option<Path>>,
}

/// An NPC that a noise would matter to, were there no walls.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    body: u16,
    /// Where it is in the index.
    place: u16,
    /// Where it is among the paths.
    number: u16,
}

impl Carrier {
    /// Finds whom a noise matters to, and returns the farthest that it need be carried, if at all.
    #[inline]
    pub(super) fn find_candidates(
        &mut self,
        inputs: Inputs<'_>,
        live: &LiveNoise,
        purpose: Purpose<'_>,
    ) -> Option<Scalar> {
        self.candidates.clear();
        let rules = inputs.context.rules;
        let index = inputs.actors.roster().index();
        let noise = &live.noise;
        let sound = rules.sound_of(noise);
        let is_for_hearing = matches!(purpose, Purpose::Hearing);
        let widest = widest_radius(inputs, sound, noise, is_for_hearing)?;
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
        let mut reach = Scalar::ZERO;
        // Neighbours mostly have one profile.
        let mut latest = (None, None);
        for &place in index.places_near(&mut self.found, middle, around) {
            let listener = index.at(place);
            if latest.0 != Some(listener.profile) {
                let radius =
                    cull_radius(rules.profile(listener.profile), sound, noise, is_for_hearing);
                latest = (Some(listener.profile), radius);
            }
            if let Some(radius) = latest.1
                && matters(listener)
                && listener.position.is_within(radius, noise.source_for(listener.position))
            {
                reach = reach.max(radius);
                let number = self.candidates.len() as u16;
                self.candidates.push(Candidate { body: listener.body, place, number });
            }
        }
        (!self.candidates.is_empty()).then_some(reach)
    }

    /// The bodies of those who were found.
    pub(super) fn candidates(&self) -> impl ExactSizeIterator<Item = u16> {
        self.candidates.iter().map(|candidate| candidate.body)
    }

    /// Carries a noise to those whom it matters to. See [`arrivals`](Self::arrivals).
    #[inline]
    pub(super) fn carry(
        &mut self,
        inputs: Inputs<'_>,
        space: Space<'_>,
        (live, field): (&LiveNoise, &mut Field),
        purpose: Purpose<'_>,
    ) {
        let Some(reach) = self.find_candidates(inputs, live, purpose) else { return };
        let rules = inputs.context.rules;
        let index = inputs.actors.roster().index();
        let listeners = self.candidates.iter().map(|candidate| index.at(candidate.place));
        let ears = listeners.map(|npc| (npc.position, hearing_of(rules, npc).occlusion));
        self.paths.clear();
        self.paths.resize(self.candidates.len(), None);
        // A lasting noise goes as far on every tick and for either purpose, so that its field holds.
        let reach = if is_lasting(&live.noise) { reach_of(inputs, &live.noise) } else { None }
            .unwrap_or(reach);
        let acoustics = field.as_mut().map_or(&mut self.acoustics, |field| &mut field.acoustics);
        carry_to_all(space, acoustics, (&live.noise, reach), ears, &mut self.paths);
    }

    /// Puts the arrivals in order of listener. They are otherwise in none that may be relied on.
    pub(super) fn sort(&mut self) {
        self.candidates.sort_unstable_by_key(|candidate| candidate.body);
    }

    /// Each listener that the noise has a way to.
    #[inline]
    pub(super) fn arrivals<'a>(
        &'a self,
        inputs: Inputs<'a>,
    ) -> impl Iterator<Item = (&'a IndexedNpc, &'a Path)> {
        let index = inputs.actors.roster().index();
        self.candidates.iter().filter_map(move |&Candidate { place, number, .. }| {
            Some((index.at(place), self.paths[usize::from(number)].as_ref()?))
        })
    }
}

/// The farthest that a noise matters to any profile in use, whether it is heard or masks.
pub(super) fn reach_of(inputs: Inputs<'_>, noise: &Noise) -> Option<Scalar> {
    let sound = inputs.context.rules.sound_of(noise);
    widest_radius(inputs, sound, noise, true).max(widest_radius(inputs, sound, noise, false))
}

#[inline]
fn widest_radius(
    inputs: Inputs<'_>,
    sound: &Sound,
    noise: &Noise,
    is_for_hearing: bool,
) -> Option<Scalar> {
    let is_wanted = if is_for_hearing { sound.alert.is_some() } else { sound.masks };
    let profiles = inputs.actors.roster().profiles(inputs.context.rules).filter(|_| is_wanted);
    profiles.filter_map(|profile| cull_radius(profile, sound, noise, is_for_hearing)).max()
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
#[inline(always)]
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
