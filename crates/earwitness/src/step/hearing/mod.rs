//! Phase 2: who hears which of the live noises.
//!
//! With any masker about, two passes first find who has something to hear, and what masks it. The
//! last carries each noise to its listeners, and finds what each makes of it.

mod arrivals;
mod commit;
mod disguises;
mod fields;
mod judge;
mod masking;
mod misses;

use alloc::vec::Vec;

use earwitness_core::Sound;
use fixedbitset::FixedBitSet;

use self::arrivals::{Carrier, Purpose};
use self::fields::{Field, Fields};
use self::judge::Judgements;
use self::masking::{Masker, Masking};
use super::context::Context;
use super::inbox::Inbox;
use super::marks::NewMarks;
use super::output::Output;
use super::sharing::{self, Pass, Slot};
use crate::space::Space;
use crate::state::{Actors, Delayed, IndexedNpc, Ledger, LiveNoise, Loads};
use crate::{EventKind, Tracing, Verdict};

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    /// No body or mind changes: only the index, and the counts of delayed evidence.
    pub(super) actors: &'a mut Actors,
    pub(super) noises: &'a [LiveNoise],
    pub(super) delayed: &'a mut Delayed,
    pub(super) ledger: &'a mut Ledger,
    pub(super) loads: &'a Loads,
}

/// All that gathering reads, besides the space.
#[derive(Clone, Copy)]
struct Inputs<'a> {
    context: Context<'a>,
    actors: &'a Actors,
    noises: &'a [LiveNoise],
    ledger: &'a Ledger,
    loads: &'a Loads,
}

impl Tables<'_> {
    #[inline]
    fn inputs<'a>(&'a self, context: Context<'a>) -> Inputs<'a> {
        Inputs {
            context,
            actors: self.actors,
            noises: self.noises,
            ledger: self.ledger,
            loads: self.loads,
        }
    }
}

/// All that gathering writes.
#[derive(Debug, Default)]
struct Worker {
    carrier: Carrier,
    /// The bodies that have something to hear, with repeats.
    listeners: Vec<u16>,
    maskers: Vec<(u16, Masker)>,
    judgements: Judgements,
    misses: Vec<Verdict>,
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    workers: Vec<Slot<Worker>>,
    fields: Fields,
    masking: Masking,
    held: HeldBack,
}

/// What waits for the end of the phase.
#[derive(Debug, Default)]
struct HeldBack {
    marks: NewMarks,
    misses: Vec<Verdict>,
    /// The bodies whose refusals have been told of.
    refused: FixedBitSet,
}

pub(super) fn run(
    context: Context<'_>,
    space: Space<'_>,
    tables: Tables<'_>,
    Scratch { workers, fields, masking, held }: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let profiles = || tables.actors.roster().profiles(context.rules);
    if tables.noises.is_empty() || profiles().all(|profile| profile.settings.hearing.is_none()) {
        return;
    }
    let has_delays = profiles().any(|profile| profile.reaction_ticks > 0);
    tables.actors.refresh_index(context.rules);
    let inputs = tables.inputs(context);
    fields.assign(space.level(), tables.noises, |noise| arrivals::reach_of(inputs, noise));
    masking.clear();
    if tables.noises.iter().any(|live| context.rules.sound_of(&live.noise).masks) {
        masking.find(inputs, space, &mut fields.by_noise, workers);
    }

    let is_traced = context.tracing != Tracing::Off;
    let mut judging = Judging {
        context,
        masking,
        traced: if is_traced { misses::traced_listeners(inputs) } else { Vec::new() },
        is_in_order: is_traced || has_delays || context.subscription.has(EventKind::Heard),
        tables,
        held,
        inbox,
        output,
    };
    sharing::run(&mut judging, context.crew, space, &mut fields.by_noise, workers);
    judging.held.marks.commit(judging.tables.ledger, judging.output);
    output.verdicts.append(&mut held.misses);
    held.refused.clear();
}

/// The pass that finds who hears each noise.
struct Judging<'a, 'b> {
    context: Context<'a>,
    masking: &'a Masking,
    traced: Vec<IndexedNpc>,
    /// Whether the order of a noise's listeners would show: in events, verdicts or delayed evidence.
    is_in_order: bool,
    tables: Tables<'b>,
    held: &'a mut HeldBack,
    inbox: &'a mut Inbox,
    output: &'a mut Output,
}

impl Pass for Judging<'_, '_> {
    type Source = Field;
    type Worker = Worker;

    fn cost(&self, noise: usize) -> u64 {
        cost_of(self.tables.inputs(self.context), noise, |sound| sound.alert.is_some())
    }

    fn gather(&self, space: Space<'_>, noise: usize, field: &mut Field, own: &mut Worker) -> usize {
        let inputs = self.tables.inputs(self.context);
        let live = &inputs.noises[noise];
        own.carrier.carry(inputs, space, (live, field), Purpose::Hearing);
        if self.is_in_order {
            own.carrier.sort();
        }
        judge::gather(inputs, space, self.masking, noise, &own.carrier, &mut own.judgements);
        if !self.traced.is_empty() {
            misses::gather(inputs, space, self.masking, live, &self.traced, own);
        }
        own.judgements.heard.len() + own.judgements.verdicts.len() + own.misses.len()
    }

    fn commit(&mut self, worker: &mut Worker) {
        self.held.misses.append(&mut worker.misses);
        self.commit_judgements(&mut worker.judgements);
    }
}

/// About the nanoseconds that a noise takes, if its sound is wanted. They go by the ground it covers.
fn cost_of(inputs: Inputs<'_>, noise: usize, is_wanted: impl Fn(&Sound) -> bool) -> u64 {
    let noise = &inputs.noises[noise].noise;
    let radius = noise.radius.floor().clamp(0, 1_000) as u64;
    if is_wanted(inputs.context.rules.sound_of(noise)) { 500 + 8 * radius * radius } else { 50 }
}
