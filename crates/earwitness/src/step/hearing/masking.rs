//! The noises that hide others, at each listener who has something to hear.

use alloc::vec::Vec;

use earwitness_core::{NoiseId, Scalar};
use earwitness_perception::Source;

use super::Inputs;
use super::arrivals::{Arrival, hearing_of};
use crate::Tracing;
use crate::space::Space;
use crate::state::IndexedNpc;

/// A noise's power at a listener.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Masker {
    pub(super) power: Scalar,
    pub(super) noise: Option<NoiseId>,
}

/// Both lists are by body, and empty while nothing masks.
#[derive(Debug, Default)]
pub(super) struct Masking {
    is_wanted: Vec<bool>,
    /// The two strongest, since a masker is masked by the others and never by itself.
    strongest: Vec<[Masker; 2]>,
}

impl Masking {
    pub(super) fn clear(&mut self) {
        self.is_wanted.clear();
        self.strongest.clear();
    }

    /// Chooses whose masking to work out. False if nobody's.
    pub(super) fn choose_listeners(
        &mut self,
        inputs: Inputs<'_>,
        space: Space<'_>,
        arrivals: &[Arrival],
    ) -> bool {
        // Tracing must ask the host nothing new, or the replay would lack the answer.
        let tracing = if space.is_hosted() { Tracing::Off } else { inputs.context.tracing };
        if arrivals.is_empty() && tracing == Tracing::Off {
            return false;
        }
        let count = inputs.actors.bodies().len();
        self.is_wanted.extend((0..count).map(|body| tracing.covers(inputs.actors.id(body))));
        self.strongest.resize(count, Default::default());
        for arrival in arrivals {
            self.is_wanted[usize::from(arrival.listener.body)] = true;
        }
        true
    }

    /// For each body, whether its masking is wanted.
    pub(super) fn listeners(&self) -> &[bool] {
        &self.is_wanted
    }

    /// Takes in the arrivals of maskers. They must come in order of noise, which settles ties.
    pub(super) fn commit(&mut self, inputs: Inputs<'_>, maskers: &[Arrival]) {
        let rules = inputs.context.rules;
        for arrivals in maskers.chunk_by(|a, b| a.noise == b.noise) {
            let noise = &inputs.noises[arrivals[0].noise].noise;
            let source = Source::new(noise.origin, rules.sound_of(noise).range, noise.loudness);
            for Arrival { listener, path, .. } in arrivals {
                let ear = hearing_of(rules, listener).attunement;
                let Some(power) = ear.power(&source, path.distance) else { continue };
                let masker = Masker { power, noise: Some(noise.id) };
                let two = &mut self.strongest[usize::from(listener.body)];
                if power > two[0].power {
                    *two = [masker, two[0]];
                } else if power > two[1].power {
                    two[1] = masker;
                }
            }
        }
    }

    /// What masks a noise at a listener.
    #[inline]
    pub(super) fn over(&self, noise: NoiseId, listener: &IndexedNpc) -> Masker {
        let two = self.strongest.get(usize::from(listener.body));
        two.map(|two| two[usize::from(two[0].noise == Some(noise))]).unwrap_or_default()
    }
}
