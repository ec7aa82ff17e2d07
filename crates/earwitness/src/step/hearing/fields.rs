//! Solved sound fields, kept between ticks for the noises that last.

use alloc::vec::Vec;

use earwitness_core::{Noise, NoiseId, Tick};
use earwitness_level::Acoustics;

/// The most long-lived noises whose solved fields are kept between ticks.
const MAX_KEPT_FIELDS: usize = 256;

/// Solvers: one shared by short noises, and one for each long one, so that it is solved only once.
#[derive(Debug, Default)]
pub(super) struct Fields {
    shared: Acoustics,
    kept: Vec<KeptField>,
}

#[derive(Debug, Default)]
struct KeptField {
    noise: NoiseId,
    last_used: Tick,
    acoustics: Acoustics,
}

impl Fields {
    /// Whether a noise stays where it is for long enough to be worth a solver of its own.
    pub(super) fn keeps(noise: &Noise) -> bool {
        noise.lifetime_ticks > 1 && noise.end.is_none()
    }

    pub(super) fn of(&mut self, noise: &Noise, now: Tick) -> &mut Acoustics {
        if !Self::keeps(noise) {
            return &mut self.shared;
        }
        let is_stale =
            |field: &KeptField| field.last_used.abs_diff(now) > noise.lifetime_ticks.min(64);
        let own = self.kept.iter().position(|field| field.noise == noise.id);
        let index = own.or_else(|| self.kept.iter().position(is_stale)).unwrap_or(self.kept.len());
        if index == MAX_KEPT_FIELDS {
            return &mut self.shared;
        }
        if index == self.kept.len() {
            self.kept.push(KeptField::default());
        }
        let field = &mut self.kept[index];
        field.noise = noise.id;
        field.last_used = now;
        &mut field.acoustics
    }

    pub(super) fn shared(&mut self) -> &mut Acoustics {
        &mut self.shared
    }
}
