//! Noises beginning and ending.

use alloc::vec::Vec;

use earwitness_core::limits::{MAX_FACTOR, MAX_LOUDNESS};
use earwitness_core::{Factors, Noise, NoiseId, Scalar, Sound, SpeedTier, Tick};
use earwitness_level::Material;

use super::Step;
use super::apply::{Applied, in_bounds, in_range, require};
use crate::body::Body;
use crate::ledger::Occasion;
use crate::limits::{MAX_FOOTSTEPS, MAX_NOISES};
use crate::state::{DueNoise, LiveNoise};
use crate::{Emit, Event, Rejection};

/// This tick's noises, before they have their order and their ids.
#[derive(Debug, Default)]
pub(super) struct NewNoises {
    /// Each with its place in the order given.
    noises: Vec<(LiveNoise, usize)>,
    ids: Vec<(NoiseId, usize)>,
}

impl Step<'_, '_> {
    /// Queues a footstep for each stride that a move, counted on `tick`, completed.
    pub(super) fn take_steps(
        &mut self,
        index: usize,
        walked: Scalar,
        tick: Tick,
        is_reaction: bool,
    ) {
        let body = &mut self.state.actors.bodies[index];
        let (strides, Some(footsteps)) = (body.stride(walked), body.footsteps) else { return };
        if strides > MAX_FOOTSTEPS {
            self.output.reject(Rejection::FootstepLimit, Some(body.id));
        }
        // A lone step is where the body is. Several in one long tick are each where its stride ended.
        let (count, from) = (strides.min(MAX_FOOTSTEPS), body.came_from(tick));
        let overshoot = if count > 1 { body.walked.max(Scalar::ZERO) } else { Scalar::ZERO };
        let behind = |later: u32| overshoot + footsteps.stride * Scalar::from_int(later as i32);
        self.state.due.extend((0..count).rev().map(|later| DueNoise {
            owner: body.id,
            sound: footsteps.sound,
            origin: body.position.lerp(from, (behind(later) / walked).clamp_unit()),
            is_reaction,
            surface: body.surface,
        }));
    }

    /// Emits footsteps, once every pose and stance is in, and what NPCs did last tick.
    pub(super) fn emit_due(&mut self) {
        let mut due = core::mem::take(&mut self.state.due);
        for DueNoise { owner, sound, origin, is_reaction, surface } in due.drain(..) {
            let emit = Emit { surface, ..Emit::new(sound).by(owner).at(origin) };
            if let Err(reason) = self.emit(&emit, is_reaction) {
                self.output.reject(reason, Some(owner));
            }
        }
        self.state.due = due;
    }

    pub(super) fn emit(&mut self, emit: &Emit, is_reaction: bool) -> Applied {
        let sound = self.rules.sound(emit.sound).ok_or(Rejection::UnknownSound)?;
        let index = emit.owner.map(|owner| self.find(owner)).transpose()?;
        let owner = index.map(|index| &self.state.actors.bodies[index]);
        let origin = emit.origin.or(owner.map(|body| body.position)).ok_or(Rejection::NoOrigin)?;
        in_bounds([Some(origin), emit.end, emit.real].into_iter().flatten())?;
        in_range(emit.scale, MAX_FACTOR)?;
        require(emit.cost <= owner.map_or(0, |body| body.charges), Rejection::NoCharges)?;
        let sounding = self.state.noises.len() + self.scratch.new_noises.noises.len();
        require(sounding < MAX_NOISES, Rejection::NoiseLimit)?;

        // A pose's surface is the one under the owner, so it says nothing of a noise far away.
        let posed = owner.filter(|body| body.position.is_within(body.radius, origin));
        let surface = match emit.surface.or(posed.and_then(|body| body.surface)) {
            Some(id) => self.level.material(id).ok_or(Rejection::UnknownMaterial)?,
            None => self.level.surface_at(origin),
        };
        let mut noise = Noise::default();
        noise.factors = self.factors(sound, owner.filter(|_| emit.cost == 0), surface);
        noise.factors.scale = emit.scale;
        noise.loudness = noise.factors.loudness();
        require(noise.loudness <= MAX_LOUDNESS, Rejection::LoudnessLimit)?;
        (noise.tick, noise.sound, noise.category) = (self.now, sound.id, sound.category);
        (noise.owner, noise.origin, noise.end, noise.real) =
            (emit.owner, origin, emit.end, emit.real);
        (noise.radius, noise.material) = (sound.range * noise.loudness, surface.id());
        noise.lifetime_ticks = self.rules.rate.ticks(sound.lifetime_seconds).max(1);
        noise.cost = emit.cost;

        let faction = owner.map(|body| body.faction).unwrap_or_default();
        if let Some(index) = index {
            self.state.actors.bodies[index].charges -= emit.cost;
        }
        let new = &mut self.scratch.new_noises.noises;
        new.push((
            LiveNoise { noise, faction, is_reaction },
            new.last().map_or(0, |last| last.1 + 1),
        ));
        Ok(())
    }

    fn factors(&self, sound: &Sound, maker: Option<&Body>, surface: &Material) -> Factors {
        let (rules, mut factors) = (self.rules, Factors::default());
        (factors.sound, factors.surface) = (sound.loudness, surface.loudness);
        if let Some(body) = maker {
            let worn = body.equipment.iter().filter_map(|&item| rules.equipment(item));
            factors.speed = SpeedTier::factor_at(&rules.rules.speed_tiers, body.speed(self.now));
            factors.stance =
                rules.stance(body.stance).map_or(Scalar::ONE, |stance| stance.loudness);
            factors.equipment = worn.map(|item| item.loudness).product();
        }
        factors.narrowed(sound.scaled_by)
    }

    pub(super) fn stop(&mut self, matches: impl Fn(&Noise) -> bool) -> Applied {
        let (state, new) = (&mut *self.state, &mut self.scratch.new_noises.noises);
        let before = state.noises.len() + new.len();
        new.retain(|(live, _)| !matches(&live.noise));
        for LiveNoise { noise, .. } in state.noises.extract_if(.., |live| matches(&live.noise)) {
            state.ledger.close(Occasion::Noise(noise.id));
            self.output.events.push(Event::Stopped { noise: noise.id, sound: noise.sound });
        }
        require(state.noises.len() + new.len() < before, Rejection::UnknownNoise)
    }

    /// Puts this tick's noises in canonical order, gives them their ids, and lets them sound.
    pub(super) fn sound_new_noises(&mut self) {
        let NewNoises { noises, ids } = &mut self.scratch.new_noises;
        // One owner's keep the order given. Those with no owner have no order but their own content.
        noises.sort_unstable_by(|(a, a_place), (b, b_place)| {
            let (a, b) = (&a.noise, &b.noise);
            let content = |n: &Noise| (n.sound, n.origin, n.end, n.real, n.loudness, n.material);
            let unowned = || a.owner.is_none().then(|| content(a).cmp(&content(b)));
            let given = || unowned().unwrap_or(a_place.cmp(b_place)).then(a_place.cmp(b_place));
            a.owner.cmp(&b.owner).then_with(given)
        });
        ids.clear();
        ids.extend(noises.iter().map(|(live, _)| live.noise.derived_id(0)).zip(0..));
        ids.sort_unstable();
        for identical in ids.chunk_by(|a, b| a.0 == b.0) {
            for (repeat, &(id, index)) in (0..).zip(identical) {
                let noise = &mut noises[index].0.noise;
                noise.id = if repeat == 0 { id } else { noise.derived_id(repeat) };
            }
        }
        for (live, _) in noises.drain(..) {
            self.output.events.push(Event::Noise { noise: live.noise });
            self.state.noises.push(live);
        }
    }

    /// Drops the noises whose last tick this was.
    pub(super) fn end_noises(&mut self) {
        let (state, now) = (&mut *self.state, self.now);
        state.noises.retain(|LiveNoise { noise, .. }| {
            let lives_on = now.saturating_sub(noise.tick) + 1 < noise.lifetime_ticks;
            if !lives_on && noise.lifetime_ticks > 1 {
                state.ledger.close(Occasion::Noise(noise.id));
            }
            lives_on
        });
    }
}
