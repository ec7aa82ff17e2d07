//! Phase 3: sight and proximity, and the cues that are seen.
//!
//! The search runs from each target to the watchers near it, so a watcher with nobody about costs
//! nothing. The targets, the meters and the cues are each shared among the workers.

mod allies;
mod audience;
mod cues;
mod disguises;
mod finding;
mod lights;
mod meters;

use alloc::vec::Vec;

pub(crate) use self::audience::FAINTEST;
use self::audience::Noticed;
use self::cues::{Cue, Showing};
use self::disguises::Unmasking;
use self::finding::{AllFindings, Findings, Foe};
use self::meters::Moves;
use super::context::Context;
use super::inbox::Inbox;
use super::marks::NewMarks;
use super::output::Output;
use super::sharing::{self, Slot, slots};
use crate::rules::CompiledProfile;
use crate::senses::Watcher;
use crate::space::Space;
use crate::state::{
    Actors, EmptyPosts, Found, IndexedNpc, Ledger, Loads, Noises, Objects, Watches, locality,
};
use crate::{CueVerdict, Rejection, SightVerdict, Verdict};

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    /// No body or mind changes: only the index.
    pub(super) actors: &'a mut Actors,
    pub(super) noises: &'a Noises,
    pub(super) objects: &'a Objects,
    pub(super) loads: &'a Loads,
    pub(super) empty_posts: &'a EmptyPosts,
    pub(super) watches: &'a mut Watches,
    pub(super) ledger: &'a mut Ledger,
}

/// All that gathering reads, besides the space.
#[derive(Clone, Copy)]
struct Inputs<'a> {
    context: Context<'a>,
    actors: &'a Actors,
    ledger: &'a Ledger,
    loads: &'a Loads,
    empty_posts: &'a EmptyPosts,
}

impl<'a> Inputs<'a> {
    /// An NPC as it stands, if it has eyes.
    #[inline(always)]
    fn watcher(self, npc: &IndexedNpc, profile: &'a CompiledProfile) -> Option<Watcher<'a>> {
        let heights = || self.context.rules.heights_of(self.actors.body(npc.body.into()).stance);
        Some(profile.watcher(npc.position, npc.facing())?.in_stance(heights))
    }
}

/// All that gathering writes.
#[derive(Debug, Default)]
struct Worker {
    found: Found,
    findings: Findings,
    moves: Moves,
    noticed: Vec<Noticed>,
    unmaskings: Vec<Unmasking>,
    cue_verdicts: Vec<CueVerdict>,
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    workers: Vec<Slot<Worker>>,
    foes: Vec<Foe>,
    all: AllFindings,
    cues: Vec<Cue>,
    marks: NewMarks,
}

pub(super) fn run(
    context: Context<'_>,
    space: Space<'_>,
    Tables { actors, noises, objects, loads, empty_posts, watches, ledger }: Tables<'_>,
    scratch: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let Scratch { workers, foes, all, cues, marks } = scratch;
    list_foes(actors, foes);
    lights::renew_beams(context, loads, ledger);
    let inputs = Inputs { context, actors, ledger, loads, empty_posts };
    cues::list(inputs, space, objects, &inbox.incidents, cues);
    if !foes.is_empty() || !cues.is_empty() {
        actors.refresh_index(context.rules);
    }

    // Before the looks, so that nobody loses sight of one who changes clothes in full view.
    if !foes.is_empty() {
        let inputs = Inputs { context, actors, ledger, loads, empty_posts };
        let worker = &mut slots(workers, 1)[0].worker;
        disguises::gather_deeds(inputs, space, &inbox.incidents, noises, watches, worker, marks);
        disguises::commit(&mut worker.unmaskings, ledger, marks, output);
    }

    let inputs = Inputs { context, actors, ledger, loads, empty_posts };
    finding::run(inputs, space, foes, workers, all, &mut inbox.targets);
    for watcher in all.refused.ones() {
        output.reject(Rejection::SightLimit, Some(actors.id(watcher)));
    }
    meters::run(context, actors, all.findings.sorted(), watches, workers, inbox, output);
    finish_verdicts(&mut all.verdicts, watches, output);

    let mut showing = Showing { inputs, marks, inbox, output };
    sharing::run(&mut showing, context.crew, space, cues, workers);
    marks.commit(ledger, output);

    let unmaskings = &mut slots(workers, 1)[0].worker.unmaskings;
    disguises::gather_spotted(watches, &mut all.doubts, unmaskings);
    disguises::commit(unmaskings, ledger, marks, output);
}

fn list_foes(actors: &Actors, foes: &mut Vec<Foe>) {
    let roster = actors.roster();
    foes.clear();
    if roster.sight_range().or(roster.proximity_range()).is_some() {
        let keyed = |&foe: &u16| (locality(actors.body(foe.into()).position), foe);
        let is_in_the_open = |&&foe: &&u16| actors.body(foe.into()).hiding_in.is_none();
        foes.extend(roster.foes().iter().filter(is_in_the_open).map(keyed));
        foes.sort_unstable();
    }
}

/// Adds the meters, which have moved since the looks were written down, and sorts by watcher.
fn finish_verdicts(verdicts: &mut Vec<SightVerdict>, watches: &Watches, output: &mut Output) {
    verdicts.sort_unstable_by_key(|look| (look.watcher, look.target));
    output.verdicts.extend(verdicts.drain(..).map(|look| {
        let awareness = watches.find(look.watcher, look.target).map(|watch| watch.awareness);
        Verdict::Sight(SightVerdict { awareness: awareness.unwrap_or_default(), ..look })
    }));
}
