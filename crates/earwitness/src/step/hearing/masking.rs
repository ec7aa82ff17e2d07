//! The noises that hide others, at each listener who has something to hear.

use alloc::vec::Vec;

use earwitness_core::{NoiseId, Scalar};
use earwitness_perception::Source;

use super::arrivals::{Purpose, hearing_of};
use super::fields::Field;
use super::{Inputs, Worker, cost_of};
use crate::Tracing;
use crate::space::Space;
use crate::state::IndexedNpc;
use crate::step::sharing::{self, Pass, Slot};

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

    /// Works it out for those who have something to hear, or are traced.
    pub(super) fn find(
        &mut self,
        inputs: Inputs<'_>,
        space: Space<'_>,
        fields: &mut [Field],
        workers: &mut Vec<Slot<Worker>>,
    ) {
        let Self { is_wanted, strongest } = self;
        // Tracing must ask the host nothing new, or the replay would lack the answer.
        let tracing = if space.is_hosted() { Tracing::Off } else { inputs.context.tracing };
        let count = inputs.actors.bodies().len();
        is_wanted.extend((0..count).map(|body| tracing.covers(inputs.actors.id(body))));
        let crew = inputs.context.crew;
        sharing::run(&mut Listeners { inputs, is_wanted }, crew, space, fields, workers);
        if is_wanted.contains(&true) {
            strongest.resize(count, Default::default());
            let mut maskers = Maskers { inputs, is_wanted, strongest };
            sharing::run(&mut maskers, crew, space, fields, workers);
        }
    }

    /// What masks a noise at a listener.
    #[inline]
    pub(super) fn over(&self, noise: NoiseId, listener: &IndexedNpc) -> Masker {
        let two = self.strongest.get(usize::from(listener.body));
        two.map(|two| two[usize::from(two[0].noise == Some(noise))]).unwrap_or_default()
    }
}

/// The pass that finds who has something to hear.
struct Listeners<'a> {
    inputs: Inputs<'a>,
    is_wanted: &'a mut [bool],
}

impl Pass for Listeners<'_> {
    type Source = Field;
    type Worker = Worker;

    fn cost(&self, noise: usize) -> u64 {
        cost_of(self.inputs, noise, |sound| sound.alert.is_some()) / 8
    }

    fn gather(&self, space: Space<'_>, noise: usize, field: &mut Field, own: &mut Worker) -> usize {
        let Worker { carrier, listeners, .. } = own;
        let live = &self.inputs.noises[noise];
        // A few too many do no harm, except that the host would be asked about them.
        if space.is_hosted() {
            carrier.carry(self.inputs, space, (live, field), Purpose::Hearing);
            listeners.extend(carrier.arrivals(self.inputs).map(|(listener, _)| listener.body));
        } else {
            carrier.find_candidates(self.inputs, live, Purpose::Hearing);
            listeners.extend(carrier.candidates());
        }
        listeners.len()
    }

    fn commit(&mut self, worker: &mut Worker) {
        worker.listeners.drain(..).for_each(|body| self.is_wanted[usize::from(body)] = true);
    }
}

/// The pass that finds the strongest maskers at those listeners. The order of the noises settles ties.
struct Maskers<'a> {
    inputs: Inputs<'a>,
    is_wanted: &'a [bool],
    strongest: &'a mut [[Masker; 2]],
}

impl Pass for Maskers<'_> {
    type Source = Field;
    type Worker = Worker;

    fn cost(&self, noise: usize) -> u64 {
        cost_of(self.inputs, noise, |sound| sound.masks) / 4
    }

    fn gather(&self, space: Space<'_>, noise: usize, field: &mut Field, own: &mut Worker) -> usize {
        let Self { inputs, is_wanted, .. } = *self;
        let rules = inputs.context.rules;
        let live = &inputs.noises[noise];
        let noise = &live.noise;
        let source = Source::new(noise.origin, rules.sound_of(noise).range, noise.loudness);
        own.carrier.carry(inputs, space, (live, field), Purpose::Masking(is_wanted));
        own.maskers.extend(own.carrier.arrivals(inputs).filter_map(|(listener, path)| {
            let power = hearing_of(rules, listener).attunement.power(&source, path.distance)?;
            Some((listener.body, Masker { power, noise: Some(noise.id) }))
        }));
        own.maskers.len()
    }

    fn commit(&mut self, worker: &mut Worker) {
        for (body, masker) in worker.maskers.drain(..) {
            let two = &mut self.strongest[usize::from(body)];
            if masker.power > two[0].power {
                *two = [masker, two[0]];
            } else if masker.power > two[1].power {
                two[1] = masker;
            }
        }
    }
}
