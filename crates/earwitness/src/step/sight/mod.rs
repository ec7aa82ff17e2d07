//! Phase 3: sight and proximity, and the cues that are seen.
//!
//! The search runs from each target to the watchers near it, so a watcher with nobody about costs
//! nothing. The targets can be split into ranges anywhere, and so can the cues.

mod allies;
mod audience;
mod cues;
mod disguises;
mod finding;
mod lights;
mod meters;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

pub(crate) use self::audience::FAINTEST;
use self::audience::{Audience, Noticed};
use self::cues::Cue;
use self::disguises::Unmasking;
use self::finding::{Finding, Findings};
use super::context::{Context, assert_parallel};
use super::grouped::Grouped;
use super::inbox::Inbox;
use super::output::Output;
use crate::rules::CompiledProfile;
use crate::senses::Watcher;
use crate::space::Space;
use crate::state::{
    Actors, EmptyPosts, Found, IndexedNpc, Ledger, Loads, Mark, Noises, Objects, Watch, Watches,
    locality,
};
use crate::{CueVerdict, SightVerdict, Verdict};

/// How many targets are searched from between commits: few enough to stay in the cache.
const FOES_EACH_COMMIT: usize = 16;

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
    noticed: Vec<Noticed>,
    unmaskings: Vec<Unmasking>,
    cue_verdicts: Vec<CueVerdict>,
}

const _: () = assert_parallel::<Inputs<'_>, Worker>();

#[derive(Debug, Default)]
pub(super) struct Scratch {
    worker: Worker,
    /// The foes' bodies, each after a key that puts those near each other together.
    foes: Vec<(u64, u16)>,
    /// By the watcher's body, and ranked by the target's.
    findings: Grouped<Finding>,
    verdicts: Vec<SightVerdict>,
    new_watches: Vec<Watch>,
    cues: Vec<Cue>,
    marks: Vec<Mark>,
}

pub(super) fn run(
    context: Context<'_>,
    space: Space<'_>,
    Tables { actors, noises, objects, loads, empty_posts, watches, ledger }: Tables<'_>,
    scratch: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let Scratch { worker, foes, findings, verdicts, new_watches, cues, marks } = scratch;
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
        disguises::gather_deeds(inputs, space, &inbox.incidents, noises, watches, worker);
        disguises::commit(&mut worker.unmaskings, ledger, marks, output);
    }

    let inputs = Inputs { context, actors, ledger, loads, empty_posts };
    findings.clear();
    for batch in foes.chunks(FOES_EACH_COMMIT) {
        let batch = batch.iter().map(|foe| foe.1);
        finding::gather(inputs, space, batch, &mut worker.found, &mut worker.findings);
        worker.findings.commit(findings, &mut inbox.targets, verdicts);
    }
    findings.sort();
    meters::commit(context, actors, findings, watches, new_watches, inbox, output);
    finish_verdicts(verdicts, watches, output);

    cues::gather(&mut Audience { inputs, space, worker }, cues, &inbox.incidents);
    for noticed in worker.noticed.drain(..) {
        marks.extend(noticed.marks());
        noticed.event.into_iter().for_each(|event| output.push(event));
        inbox.add(noticed.observer.into(), noticed.evidence);
    }
    output.verdicts.extend(worker.cue_verdicts.drain(..).map(Verdict::Cue));
    ledger.merge(marks);

    disguises::gather_spotted(watches, &mut worker.findings.doubts, &mut worker.unmaskings);
    disguises::commit(&mut worker.unmaskings, ledger, marks, output);
}

fn list_foes(actors: &Actors, foes: &mut Vec<(u64, u16)>) {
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
