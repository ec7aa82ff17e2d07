//! Phase 4: evidence enters memory, and old evidence expires.
//!
//! Each visit changes only its own NPC. What it means for anybody else is gathered, and committed
//! once all have been visited.

mod cries;
mod delivery;
mod friends;
mod visit;

use alloc::vec::Vec;
use core::iter::from_fn;

use earwitness_level::Acoustics;
use earwitness_perception::MAX_EVIDENCE;

use self::visit::{Effects, Visit};
use super::context::Context;
use super::hunting::AwakeHunter;
use super::inbox::{EvidenceRef, Inbox, Sighting};
use super::output::Output;
use crate::space::Space;
use crate::state::{Actors, Delayed, DueNoises, Found, Ledger, Occasion};

/// How many NPCs are fetched into the cache together.
const BATCH: usize = 16;

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    pub(super) actors: &'a mut Actors,
    pub(super) delayed: &'a mut Delayed,
    pub(super) due: &'a mut DueNoises,
    pub(super) ledger: &'a mut Ledger,
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    found: Found,
    awake: Vec<usize>,
    effects: Effects,
    acoustics: Acoustics,
}

/// Returns the hunters that are awake, in order.
pub(super) fn run<'a>(
    context: Context<'_>,
    space: Space<'_>,
    Tables { actors, delayed, due, ledger }: Tables<'_>,
    Scratch { found, awake, effects, acoustics }: &'a mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) -> &'a [AwakeHunter] {
    delivery::deliver_due(context, delayed, actors, found, inbox);
    inbox.heard_own_cry.iter().for_each(|&npc| cries::keep_quiet(context, actors, npc));
    inbox.sort();
    inbox.refs().for_each(|(npc, _)| actors.wake(npc));
    inbox.sightings.iter().for_each(|sighting| actors.wake(sighting.watcher.into()));
    actors.wake_due(context.now);
    awake.clear();
    awake.extend(actors.roster().awake());

    effects.hunters.clear();
    visit_all(context, awake, inbox, actors, effects, output);

    for (index, report) in effects.reports.drain(..) {
        delayed.send(actors, index, report).expect("a visit reports only while there is room");
    }
    cries::sound(context, space, &mut effects.cries, actors, acoustics, due, output);
    for npc in effects.with_targets.drain(..) {
        friends::forget(context, space, actors, npc, output);
    }
    effects.calmed.drain(..).for_each(|actor| ledger.close(Occasion::Alarm(actor)));
    &effects.hunters
}

/// The NPCs, their sightings and their evidence are all in the same order.
fn visit_all(
    context: Context<'_>,
    awake: &[usize],
    inbox: &Inbox,
    actors: &mut Actors,
    effects: &mut Effects,
    output: &mut Output,
) {
    let mut refs = inbox.refs().peekable();
    let mut sightings = &inbox.sightings[..];
    for batch in awake.chunks(BATCH) {
        prefetch(actors, batch, refs.clone(), sightings, inbox);
        for &index in batch {
            let is_own = |next: &&Sighting| usize::from(next.watcher) == index;
            let (seen, later) = sightings.split_at(sightings.iter().take_while(is_own).count());
            sightings = later;
            let told = from_fn(|| refs.next_if(|next| next.0 == index).map(|next| next.1));
            let profile =
                actors.roster().profile(index, context.rules).expect("only NPCs are woken");
            let is_senseless = actors.roster().is_senseless(index);
            let is_off_guard = actors.is_ignoring(index, profile);
            let chooser = actors.chooser(index, profile);
            actors.visit(index, |npc, timer| {
                let visit = Visit {
                    context,
                    inbox,
                    index,
                    profile,
                    is_senseless,
                    is_ignoring: is_senseless || is_off_guard,
                    is_off_guard,
                    room_for_reports: npc.room_for_delayed(),
                    chooser,
                    has_news: false,
                    hurt_from: None,
                    timer,
                    npc,
                    effects,
                    output,
                };
                visit.run(seen, told)
            });
        }
    }
}

/// Reads a little of all that a batch of visits will need. Waiting for memory is most of a visit's
/// cost in a big world, and reads that do not depend on each other wait together.
#[inline]
fn prefetch(
    actors: &Actors,
    batch: &[usize],
    refs: impl Iterator<Item = (usize, EvidenceRef)>,
    sightings: &[Sighting],
    inbox: &Inbox,
) {
    let fetch = |index: usize, pieces| actors.listed_npc(index).mind.prefetch(pieces);
    let is_due = |index: usize| Some(&index) <= batch.last();
    let mut sum = batch.iter().fold(0, |sum, &index| sum ^ fetch(index, 0..1));
    // A lone target in view is mostly the belief. Anything more means a search of every piece.
    for pair in sightings.windows(2).take_while(|pair| is_due(pair[1].watcher.into())) {
        if pair[0].watcher == pair[1].watcher {
            sum ^= fetch(pair[0].watcher.into(), 1..MAX_EVIDENCE);
        }
    }
    for (index, piece) in refs.take_while(|next| is_due(next.0)) {
        sum ^= fetch(index, 1..MAX_EVIDENCE) ^ inbox.prefetch(piece);
    }
    core::hint::black_box(sum);
}
