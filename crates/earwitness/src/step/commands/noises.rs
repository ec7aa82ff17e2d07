//! Noises beginning, and being stopped.

use alloc::vec::Vec;

use earwitness_core::internal::derive_noise_id;
use earwitness_core::limits::{MAX_FACTOR, MAX_LOUDNESS};
use earwitness_core::{ActorId, Noise, NoiseId};

use super::Applier;
use super::checks::{Applied, in_bounds, in_range};
use crate::limits::MAX_NOISES;
use crate::require::require;
use crate::senses::loudness;
use crate::state::{DueNoise, LiveNoise};
use crate::step::context::Context;
use crate::{Emit, Event, Rejection};

/// This tick's noises, before they have their order and their ids.
#[derive(Debug, Default)]
pub(super) struct NewNoises {
    /// Each with its place in the order given.
    noises: Vec<(LiveNoise, usize)>,
    ids: Vec<(NoiseId, usize)>,
}

impl NewNoises {
    fn push(&mut self, live: LiveNoise) {
        let place = self.noises.last().map_or(0, |last| last.1 + 1);
        self.noises.push((live, place));
    }

    /// One owner's keep the order given. Those with no owner have no order but their own content.
    fn sort(&mut self) {
        self.noises.sort_unstable_by(
            |(LiveNoise { noise: a, .. }, a_place), (LiveNoise { noise: b, .. }, b_place)| {
                let content =
                    |n: &Noise| (n.sound, n.origin, n.end, n.real, n.loudness, n.material);
                let by_content = || a.owner.is_none().then(|| content(a).cmp(&content(b)));
                let by_place = a_place.cmp(b_place);
                a.owner.cmp(&b.owner).then_with(|| by_content().unwrap_or(by_place)).then(by_place)
            },
        );
    }

    /// Identical noises are told apart by their order.
    fn give_ids(&mut self) {
        let Self { noises, ids } = self;
        ids.clear();
        ids.extend(noises.iter().map(|(live, _)| derive_noise_id(&live.noise, 0)).zip(0..));
        ids.sort_unstable();
        for identical in ids.chunk_by(|a, b| a.0 == b.0) {
            for (repeat, &(id, index)) in (0..).zip(identical) {
                let noise = &mut noises[index].0.noise;
                noise.id = if repeat == 0 { id } else { derive_noise_id(noise, repeat) };
            }
        }
    }
}

impl Applier<'_> {
    /// Emits footsteps, once every pose and stance is in, and what NPCs did last tick.
    pub(super) fn emit_due(&mut self, matches: impl Fn(&DueNoise) -> bool) {
        for index in 0..self.state.due.len() {
            let due @ DueNoise { owner, sound, origin, is_reaction, surface } =
                self.state.due[index];
            if !matches(&due) {
                continue;
            }
            let emit = Emit { surface, ..Emit::new(sound).by(owner).at(origin) };
            if let Err(reason) = self.emit(&emit, is_reaction) {
                self.output.reject(reason, Some(owner));
            }
        }
        self.state.due.remove(matches);
    }

    /// Friends hear in an NPC's cry what the NPC believes. Once it has no mind, they hear the cry.
    pub(super) fn make_due_noises_plain(&mut self, actor: ActorId) {
        let is_for_friends = |sound| self.context.rules.sound(sound).is_some_and(|it| it.allies);
        self.state.due.make_plain(|due| due.owner == actor && is_for_friends(due.sound));
    }

    pub(super) fn emit(&mut self, emit: &Emit, is_reaction: bool) -> Applied {
        let Context { rules, now, .. } = self.context;
        let sound = rules.sound(emit.sound).ok_or(Rejection::UnknownSound)?;
        let owner = emit.owner.map(|owner| self.present_or_removed(owner)).transpose()?;
        let origin = emit.origin.or(owner.map(|body| body.position)).ok_or(Rejection::NoOrigin)?;
        in_bounds([Some(origin), emit.end, emit.real].into_iter().flatten())?;
        in_range(emit.scale, MAX_FACTOR)?;
        require(emit.cost <= owner.map_or(0, |body| body.charges), Rejection::NoCharges)?;
        let sounding = self.state.noises.len() + self.new_noises.noises.len();
        require(sounding < MAX_NOISES, Rejection::NoiseLimit)?;

        // A pose's surface is the one under the owner, so it says nothing of a noise far away.
        let posed = owner.filter(|body| body.position.is_within(body.radius, origin));
        let surface = match emit.surface.or(posed.and_then(|body| body.surface)) {
            Some(id) => self.level.material(id).ok_or(Rejection::UnknownMaterial)?,
            None => self.level.surface_at(origin),
        };
        let maker = owner.filter(|_| emit.cost == 0).map(|body| body.posture(rules, now));
        let mut noise = Noise::default();
        noise.factors = loudness(sound, surface, maker.as_ref(), &rules.rules.speed_tiers);
        noise.factors.scale = emit.scale;
        noise.loudness = noise.factors.loudness();
        require(noise.loudness <= MAX_LOUDNESS, Rejection::LoudnessLimit)?;

        noise.tick = now;
        noise.sound = sound.id;
        noise.category = sound.category;
        noise.owner = emit.owner;
        noise.origin = origin;
        noise.end = emit.end;
        noise.real = emit.real;
        noise.radius = sound.range * noise.loudness;
        noise.material = surface.id();
        noise.lifetime_ticks = rules.rate.ticks(sound.lifetime_seconds).max(1);
        noise.cost = emit.cost;
        let faction = owner.map(|body| body.faction).unwrap_or_default();
        let follows =
            sound.follows_owner && posed.is_some() && emit.cost == 0 && emit.end.is_none();
        let followed_from = follows.then_some(origin);
        self.new_noises.push(LiveNoise { noise, faction, is_reaction, followed_from });
        if let Some(owner) = emit.owner.filter(|_| emit.cost > 0) {
            match self.find(owner) {
                Ok(index) => {
                    self.state.actors.change_body(index, rules, |it| it.charges -= emit.cost)
                }
                Err(_) => self.departures.spend_charges(owner, emit.cost),
            }
        }
        Ok(())
    }

    pub(super) fn stop(&mut self, matches: impl Fn(&Noise) -> bool) -> Applied {
        let new = &mut self.new_noises.noises;
        let before = self.state.noises.len() + new.len();
        new.retain(|(live, _)| !matches(&live.noise));
        self.state.noises.end(&mut self.state.ledger, matches, |noise| {
            self.output.push(Event::Stopped { noise: noise.id, sound: noise.sound });
        });
        require(self.state.noises.len() + new.len() < before, Rejection::UnknownNoise)
    }

    /// Puts this tick's noises in canonical order, gives them their ids, and lets them sound.
    pub(super) fn sound_new_noises(&mut self) {
        self.new_noises.sort();
        self.new_noises.give_ids();
        for (live, _) in self.new_noises.noises.drain(..) {
            self.output.push(Event::Noise { noise: live.noise });
            self.state.noises.begin(live);
        }
    }
}
