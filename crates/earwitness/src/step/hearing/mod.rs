//! Phase 2: who hears which of the live noises.
//!
//! It gathers in three passes: the ways from noises to listeners, the masking at those listeners,
//! and what each makes of what arrives. Each pass can be split into ranges anywhere.

mod arrivals;
mod disguises;
mod fields;
mod judge;
mod masking;
mod misses;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use self::arrivals::{Arrival, Carrier, Purpose};
use self::judge::{ForMemory, Heard, Judgements};
use self::masking::Masking;
use super::context::{Context, assert_parallel};
use super::inbox::Inbox;
use super::output::Output;
use crate::rules::CompiledProfile;
use crate::space::Space;
use crate::state::{Actors, Delayed, DelayedEvidence, Ledger, LiveNoise, Loads, Mark, Occasion};
use crate::{Event, Tracing};

/// How many arrivals are judged between commits: few enough to stay in the cache.
const ARRIVALS_EACH_COMMIT: usize = 64;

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
    /// By noise, then by listener.
    arrivals: Vec<Arrival>,
    maskers: Vec<Arrival>,
    judgements: Judgements,
}

const _: () = assert_parallel::<(Inputs<'_>, &Masking), Worker>();

#[derive(Debug, Default)]
pub(super) struct Scratch {
    worker: Worker,
    masking: Masking,
    marks: Vec<Mark>,
}

pub(super) fn run(
    context: Context<'_>,
    space: Space<'_>,
    mut tables: Tables<'_>,
    Scratch { worker, masking, marks }: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let Worker { carrier, arrivals, maskers, judgements } = worker;
    let count = tables.noises.len();
    let has_ears = |profile: &CompiledProfile| profile.settings.hearing.is_some();
    if count == 0 || !tables.actors.roster().profiles(context.rules).any(has_ears) {
        return;
    }
    tables.actors.refresh_index(context.rules);
    let is_traced = context.tracing != Tracing::Off;
    let has_maskers = tables.noises.iter().any(|live| context.rules.sound_of(&live.noise).masks);
    // Masking is worked out only for those who have something to mask, so with any masker about
    // the judging waits for every arrival. Otherwise each noise is judged while it is in cache.
    let span = if has_maskers || is_traced { count } else { 1 };
    masking.clear();
    for first in (0..count).step_by(span) {
        let inputs = tables.inputs(context);
        arrivals.clear();
        arrivals::gather(inputs, space, first..first + span, Purpose::Hearing, carrier, arrivals);
        if has_maskers && masking.choose_listeners(inputs, space, arrivals) {
            for noise in 0..count {
                let purpose = Purpose::Masking(masking.listeners());
                maskers.clear();
                arrivals::gather(inputs, space, noise..noise + 1, purpose, carrier, maskers);
                masking.commit(inputs, maskers);
            }
        }
        for batch in arrivals.chunks(ARRIVALS_EACH_COMMIT) {
            judge::gather(tables.inputs(context), space, masking, batch, judgements);
            commit(context, judgements, &mut tables, marks, inbox, output);
        }
        if is_traced {
            let inputs = tables.inputs(context);
            misses::gather(inputs, space, masking, arrivals, carrier, &mut output.verdicts);
        }
    }
    tables.ledger.merge(marks);
}

/// Tells of each noise that was heard, and starts its evidence on its way. It leaves `judgements`
/// empty. The marks wait for the end of the phase, so that every range reads the same ledger.
#[inline]
fn commit(
    context: Context<'_>,
    judgements: &mut Judgements,
    Tables { actors, noises, delayed, .. }: &mut Tables<'_>,
    marks: &mut Vec<Mark>,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    output.verdicts.append(&mut judgements.verdicts);
    let mut stored = judgements.stored.drain(..);
    for hearings in judgements.heard.chunk_by(|a, b| a.noise == b.noise) {
        let noise = &noises[hearings[0].noise as usize].noise;
        let sound = context.rules.sound_of(noise);
        for &Heard { actor, body, ref result, for_memory, .. } in hearings {
            let body = usize::from(body);
            output.push_with(|| Event::Heard {
                actor,
                noise: noise.id,
                sound: sound.id,
                result: *result,
            });
            let settings = || actors.roster().profile(body, context.rules).map(|it| &it.settings);
            if noise.lifetime_ticks > 1 {
                let ears = settings().and_then(|settings| settings.hearing.as_ref());
                let may_grow = Some(result.alert) < sound.alert;
                let occasion = match may_grow && ears.is_some_and(|ears| ears.keeps_listening) {
                    true => Occasion::NoiseAt { noise: noise.id, alert: result.alert },
                    false => Occasion::Noise(noise.id),
                };
                marks.push(Mark { occasion, actor });
            }
            if sound.allies && settings().is_some_and(|it| it.cues.cry == Some(sound.id)) {
                inbox.heard_own_cry.push(body);
            }
            match for_memory {
                ForMemory::Nothing => {}
                ForMemory::Result => inbox.add_heard(body, sound, result),
                ForMemory::Stored { delay } => {
                    let evidence = stored.next().expect("each has its evidence");
                    let item = DelayedEvidence {
                        actor,
                        informant: None,
                        sent: context.now,
                        delay,
                        evidence,
                    };
                    if delay == 0 {
                        inbox.add(body, evidence);
                    } else if let Err(reason) = delayed.send(actors, body, item) {
                        output.reject(reason, Some(actor));
                    }
                }
            }
        }
    }
    judgements.heard.clear();
}
