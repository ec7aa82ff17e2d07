//! Solved sound fields, kept between ticks for the noises that last.

use alloc::boxed::Box;
use alloc::vec::Vec;

use earwitness_core::{Noise, NoiseId, Scalar};
use earwitness_level::internal::{field_bytes, listener_bytes};
use earwitness_level::{Acoustics, Level};

use crate::limits::MAX_KEPT_FIELD_BYTES;
use crate::state::LiveNoise;

/// A lasting noise's own solver, so that its field is solved only once.
#[derive(Debug, Default)]
pub(super) struct KeptField {
    noise: NoiseId,
    /// The farthest that it matters, to be heard or to mask.
    reach: Scalar,
    /// The most that its field has had to hold.
    bytes: usize,
    pub(super) acoustics: Acoustics,
}

impl KeptField {
    fn all_bytes(&self) -> usize {
        self.bytes + listener_bytes(&self.acoustics)
    }
}

/// A noise with none is solved afresh on each tick.
pub(super) type Field = Option<Box<KeptField>>;

/// Whether a noise is worth a field. Along a segment, each listener has a source of its own.
#[inline]
pub(super) fn is_lasting(noise: &Noise) -> bool {
    noise.lifetime_ticks > 1 && noise.end.is_none()
}

#[derive(Debug, Default)]
pub(super) struct Fields {
    /// One for each live noise, in order.
    pub(super) by_noise: Vec<Field>,
    /// Those of the last tick, in order of id.
    old: Vec<(NoiseId, Field)>,
    /// Those whose noises have ended.
    #[expect(clippy::vec_box, reason = "they are large, and go back and forth")]
    spare: Vec<Box<KeptField>>,
}

impl Fields {
    /// Gives a field to each noise that lasts, oldest first, for as long as there is memory.
    pub(super) fn assign(
        &mut self,
        level: &Level,
        noises: &[LiveNoise],
        reach_of: impl Fn(&Noise) -> Option<Scalar>,
    ) {
        let Self { by_noise, old, spare } = self;
        old.extend(by_noise.drain(..).flatten().map(|field| (field.noise, Some(field))));
        old.sort_unstable_by_key(|row| row.0);
        by_noise.extend(noises.iter().map(|live| {
            let found = old.binary_search_by_key(&live.noise.id, |row| row.0);
            found.ok().and_then(|at| old[at].1.take())
        }));
        spare.extend(old.drain(..).filter_map(|row| row.1));

        let mut room = MAX_KEPT_FIELD_BYTES;
        for (LiveNoise { noise, .. }, field) in noises.iter().zip(by_noise) {
            let Some(reach) = is_lasting(noise).then(|| reach_of(noise)).flatten() else {
                *field = None;
                continue;
            };
            let known = field.as_ref().filter(|field| field.reach == reach);
            let bytes = known.map_or_else(|| field_bytes(level, reach), |field| field.bytes);
            let for_listeners = field.as_ref().map_or(0, |field| listener_bytes(&field.acoustics));
            if bytes + for_listeners > room {
                *field = None;
                continue;
            }
            let field = field.get_or_insert_with(|| spare.pop().unwrap_or_default());
            if field.all_bytes() > room.min(2 * bytes + for_listeners) {
                **field = KeptField::default();
            }
            field.noise = noise.id;
            field.reach = reach;
            field.bytes = field.bytes.max(bytes);
            room = room.saturating_sub(field.all_bytes());
        }
        spare.retain(|field| {
            room.checked_sub(field.all_bytes()).inspect(|&left| room = left).is_some()
        });
    }
}
