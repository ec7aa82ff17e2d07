//! Phase 2: who hears which of the live noises.

use alloc::vec::Vec;

use earwitness_core::{Noise, NoiseId, Random, Scalar, Sound, Tick, Vec3};
use earwitness_level::View;
use earwitness_perception::{Attunement, HearingResult, Miss, Occlusion, Source, Trace};

use super::Step;
use super::measure::{Fields, Path, Space};
use crate::index::Sentry;
use crate::ledger::{Mark, Occasion};
use crate::rules::{Kind, Rulebook};
use crate::state::LiveNoise;
use crate::{Event, Relation, Tracing};

/// Culling leaves this much power to spare, so that it never decides a close call.
const CULL_MARGIN: Scalar = Scalar::ratio(1, 4096);

#[derive(Debug, Default)]
pub(super) struct Ears {
    pub(super) fields: Fields,
    /// By noise, then by listener.
    pub(super) arrivals: Vec<Arrival>,
    maskers: Vec<Arrival>,
    candidates: Vec<Sentry>,
    /// For each candidate, the way to it.
    paths: Vec<Option<Path>>,
    /// A candidate's body above its index, which is quicker to sort than an arrival.
    order: Vec<u32>,
    /// For each body. `None` unless it has something to mask.
    masking: Vec<Option<Masking>>,
}

/// A live noise, a listener, and the way between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) noise: usize,
    pub(super) listener: Sentry,
    pub(super) path: Path,
}

/// The two strongest maskers at one listener: a masker is masked by the others, never by itself.
#[derive(Clone, Copy, Debug, Default)]
struct Masking([(Scalar, Option<NoiseId>); 2]);

impl Masking {
    fn add(&mut self, power: Scalar, noise: NoiseId) {
        if power > self.0[0].0 {
            self.0 = [(power, Some(noise)), self.0[0]];
        } else if power > self.0[1].0 {
            self.0[1] = (power, Some(noise));
        }
    }
}

impl Ears {
    /// The masking over a noise at a listener, and the noise that it comes from.
    #[inline]
    pub(super) fn masking_at(
        &self,
        listener: &Sentry,
        noise: NoiseId,
    ) -> (Scalar, Option<NoiseId>) {
        let Masking(two) =
            self.masking.get(usize::from(listener.body)).copied().flatten().unwrap_or_default();
        two[usize::from(two[0].1 == Some(noise))]
    }
}

/// Why a noise is being followed to the listeners.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Hearing,
    Masking,
}

/// A distance beyond which a kind of listener need not be asked about a noise.
#[inline]
fn cull_radius(kind: &Kind, sound: &Sound, noise: &Noise, purpose: Purpose) -> Option<Scalar> {
    let ear = kind.profile.hearing.as_ref()?.attunement;
    let has_threshold = purpose == Purpose::Hearing && !sound.power_boost;
    let needed = if has_threshold { kind.lowest_threshold } else { Scalar::ZERO };
    let spare = (noise.loudness - needed + CULL_MARGIN).min(noise.loudness);
    (spare >= Scalar::ZERO).then(|| sound.range * spare * ear.range)
}

/// Why a listener would ignore a noise wherever it was.
#[inline]
pub(super) fn disregard(
    rules: &Rulebook,
    listener: &Sentry,
    live: &LiveNoise,
    sound: &Sound,
) -> Option<Miss> {
    if listener.is_senseless {
        return Some(Miss::SensesOff);
    }
    if live.noise.owner? == listener.id {
        return Some(Miss::Own);
    }
    match rules.relation(listener.faction, live.faction) {
        Relation::Allied if !sound.allies => Some(Miss::Ally),
        Relation::Neutral if !sound.allies => Some(Miss::Neutral),
        _ => None,
    }
}

#[inline]
pub(super) fn source(sound: &Sound, noise: &Noise, listener: Vec3) -> Source {
    Source::new(noise.source_for(listener), sound.range, noise.loudness)
}

impl<'a> Step<'a, '_> {
    pub(super) fn listen(&mut self, ears: &mut Ears) {
        let noises = 0..self.state.noises.len();
        let has_maskers =
            noises.clone().any(|index| self.sound_of(index).is_some_and(|sound| sound.masks));
        // Masking is worked out only for those who have something to mask, so with any masker about
        // the judging waits for every arrival. Otherwise each noise is judged while it is in cache.
        let waits = has_maskers || self.tracing != Tracing::Off;
        ears.arrivals.clear();
        ears.masking.clear();
        for index in noises {
            if let Some(sound) = self.sound_of(index).filter(|sound| sound.alert.is_some()) {
                self.follow(ears, index, sound, Purpose::Hearing);
            }
            if !waits {
                self.judge_all(ears);
                ears.arrivals.clear();
            }
        }
        // Looking must ask the host nothing new, or the replay would lack the answer.
        let masks_traced = self.tracing != Tracing::Off && self.host.is_none();
        if has_maskers && (masks_traced || !ears.arrivals.is_empty()) {
            self.find_masking(ears, masks_traced);
        }
        self.judge_all(ears);
        if self.tracing != Tracing::Off {
            self.trace_misses(ears);
        }
        self.state.ledger.merge(&mut self.scratch.marks);
    }

    #[inline]
    pub(super) fn sound_of(&self, noise: usize) -> Option<&'a Sound> {
        self.rules.sound(self.state.noises[noise].noise.sound)
    }

    /// Adds an arrival for each listener that a noise matters to and has a way to.
    fn follow(&mut self, ears: &mut Ears, index: usize, sound: &Sound, purpose: Purpose) {
        let (rules, state, now) = (self.rules, &*self.state, self.now);
        let (live, Ears { fields, arrivals, maskers, candidates, paths, order, masking }) =
            (&state.noises[index], ears);
        let noise = &live.noise;
        let radius_for =
            |kind: u16| cull_radius(&rules.kinds[usize::from(kind)], sound, noise, purpose);
        let kinds = self.scratch.roster.kinds.iter();
        let Some(widest) = kinds.filter_map(|&kind| radius_for(kind)).max() else { return };

        let matters = |listener: &Sentry| match purpose {
            Purpose::Masking => masking[usize::from(listener.body)].is_some(),
            Purpose::Hearing => {
                disregard(rules, listener, live, sound).is_none()
                    && (noise.tick == now
                        || !state.ledger.has(Occasion::Noise(noise.id), listener.id))
            }
        };
        let middle = noise.end.map_or(noise.origin, |end| noise.origin.lerp(end, Scalar::HALF));
        let around = noise.end.map_or(widest, |end| widest + middle.distance(end));
        let mut reach = if Fields::keeps(noise) { widest } else { Scalar::ZERO };
        candidates.clear();
        for listener in self.scratch.roster.index(&state.actors.bodies, rules).near(middle, around)
        {
            let at = listener.position;
            let is_near = |&radius: &Scalar| at.is_within(radius, noise.source_for(at));
            if let Some(radius) =
                radius_for(listener.kind).filter(|_| matters(listener)).filter(is_near)
            {
                reach = reach.max(radius);
                candidates.push(*listener);
            }
        }
        if candidates.is_empty() {
            return;
        }

        paths.clear();
        paths.resize(candidates.len(), None);
        let occlusion = |listener: &Sentry| {
            rules.kinds[usize::from(listener.kind)]
                .profile
                .hearing
                .as_ref()
                .map(|ear| ear.occlusion)
        };
        // Asked about together, the level solves only the ground that matters to these listeners.
        let can_batch = self.host.is_none() && noise.end.is_none();
        let is_batched =
            |listener: &Sentry| can_batch && occlusion(listener) == Some(Occlusion::Path);
        let acoustics = fields.of(noise, now);
        let batch = candidates.iter().enumerate().filter(|(_, listener)| is_batched(listener));
        acoustics.set_source(self.level, noise.origin, reach);
        acoustics.arrivals(
            self.level,
            batch.map(|(at, listener)| (at, listener.position)),
            |at, way| paths[at] = Some(way.into()),
        );
        let mut space = Space { level: self.level, host: &mut self.host };
        for (listener, path) in candidates.iter().zip(&mut *paths).filter(|it| !is_batched(it.0)) {
            let ends = [noise.source_for(listener.position), listener.position];
            *path = occlusion(listener).and_then(|mode| space.path(acoustics, mode, ends, reach));
        }

        order.clear();
        order.extend(candidates.iter().zip(0..).map(|(it, at)| u32::from(it.body) << 16 | at));
        order.sort_unstable();
        let arrival =
            |at: usize| Some(Arrival { noise: index, listener: candidates[at], path: paths[at]? });
        let found = if purpose == Purpose::Hearing { arrivals } else { maskers };
        found.extend(order.iter().filter_map(|&key| arrival(usize::from(key as u16))));
    }

    fn find_masking(&mut self, ears: &mut Ears, masks_traced: bool) {
        ears.masking.resize(self.state.actors.bodies.len(), None);
        for arrival in &ears.arrivals {
            ears.masking[usize::from(arrival.listener.body)] = Some(Masking::default());
        }
        if masks_traced {
            let bodies = self.state.actors.bodies.iter().zip(&mut ears.masking);
            let traced = bodies.filter(|(body, _)| self.tracing.covers(body.id));
            traced.for_each(|(_, masking)| *masking = Some(Masking::default()));
        }
        for index in 0..self.state.noises.len() {
            let Some(sound) = self.sound_of(index).filter(|sound| sound.masks) else { continue };
            self.follow(ears, index, sound, Purpose::Masking);
            let noise = &self.state.noises[index].noise;
            let source = Source::new(noise.origin, sound.range, noise.loudness);
            for Arrival { listener, path, .. } in ears.maskers.drain(..) {
                let hearing = self.rules.kinds[usize::from(listener.kind)].profile.hearing.as_ref();
                let power = hearing.and_then(|ear| ear.attunement.power(&source, path.distance));
                if let (Some(power), Some(masking)) =
                    (power, &mut ears.masking[usize::from(listener.body)])
                {
                    masking.add(power, noise.id);
                }
            }
        }
    }

    fn judge_all(&mut self, ears: &Ears) {
        for arrivals in ears.arrivals.chunk_by(|a, b| a.noise == b.noise) {
            let Some(sound) = self.sound_of(arrivals[0].noise) else { continue };
            let live = self.state.noises[arrivals[0].noise];
            for arrival in arrivals {
                self.judge(
                    arrival,
                    &live,
                    sound,
                    ears.masking_at(&arrival.listener, live.noise.id),
                );
            }
        }
    }

    #[inline]
    fn judge(
        &mut self,
        &Arrival { ref listener, path, .. }: &Arrival,
        live: &LiveNoise,
        sound: &Sound,
        (masking, masked_by): (Scalar, Option<NoiseId>),
    ) -> Option<()> {
        let (kind, noise) = (&self.rules.kinds[usize::from(listener.kind)], &live.noise);
        let (actor, body, hearing) =
            (listener.id, usize::from(listener.body), kind.profile.hearing.as_ref()?);
        // The level is a cache miss away, and many profiles listen alike at every level.
        let by_level = (!hearing.thresholds_when.is_empty()).then(|| self.state.actors.npc(body));
        let level = by_level.flatten().map(|npc| npc.mind.alert()).unwrap_or_default();
        let source = source(sound, noise, listener.position);
        let (mut result, miss) = hearing.judge(level, sound, &source, path.distance, masking);
        result.direction = path.direction;
        result.point = self.blurred(listener, noise, &result);
        if self.tracing.covers(actor) {
            self.write_verdict(listener, noise, result, miss, masked_by);
        }
        if miss.is_some() {
            return None;
        }

        let event = self.output.events.len();
        self.output.tell(|| Event::Heard { actor, noise: noise.id, sound: sound.id, result });
        if noise.lifetime_ticks > 1 {
            self.scratch.marks.push(Mark { occasion: Occasion::Noise(noise.id), actor });
        }
        let (real, slide_ticks) = self.slide(noise, sound, result.point - source.position);
        let is_alarm = live.is_reaction
            && self.rules.relation(listener.faction, live.faction) != Relation::Hostile;
        if real.is_none() && !is_alarm && kind.reaction_ticks == 0 {
            self.deliver_heard(body, event);
            return Some(());
        }
        let mut trace = Trace::heard(sound, &result, real.unwrap_or(result.point), slide_ticks);
        if is_alarm {
            // To a friend, an NPC's own noise says only that the NPC is alarmed.
            let actors = &self.state.actors;
            let cause = actors.npc(actors.index(noise.owner?)?)?.mind.belief()?;
            trace = (cause.hops() == 0).then(|| trace.as_alarm(cause, self.now))?;
        }
        self.send(body, trace, kind.reaction_ticks);
        Some(())
    }

    #[inline]
    fn blurred(&mut self, listener: &Sentry, noise: &Noise, result: &HearingResult) -> Vec3 {
        if result.uncertainty == Scalar::ZERO {
            return result.point;
        }
        let mut random = Random::new(self.seed, [listener.id.number(), noise.id.number()]);
        let along = result.point - listener.position;
        let mut blur = Attunement::blur_offset(result.uncertainty, along, || random.bits());
        if self.level.plan().view == View::Side {
            blur.z = Scalar::ZERO;
        }
        Space { level: self.level, host: &mut self.host }
            .stop_short_of_walls(result.point, result.point + blur)
    }

    /// Where belief slides to, if anywhere, and in how long. It carries the heard point's error,
    /// but is not carried through a wall by it.
    #[inline]
    fn slide(&mut self, noise: &Noise, sound: &Sound, error: Vec3) -> (Option<Vec3>, Tick) {
        let Some((real, seconds)) = noise.real.zip(sound.feel_to_real_seconds) else {
            return (None, 0);
        };
        let mut space = Space { level: self.level, host: &mut self.host };
        (Some(space.stop_short_of_walls(real, real + error)), self.rules.rate.ticks(seconds))
    }
}
