//! Phase 3: sight and proximity, and the cues that are seen.
//!
//! The search runs from each target to the watchers near it, so a watcher with nobody about costs
//! nothing. The targets can be split into ranges anywhere, and so can the cues.

mod cues;
mod finding;
mod meters;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use self::cues::{Cue, Noticed};
use self::finding::{Finding, Findings};
use super::context::{Context, assert_parallel};
use super::grouped::Grouped;
use super::inbox::Inbox;
use super::output::Output;
use crate::space::Space;
use crate::state::{Actors, Found, Ledger, Mark, Objects, Watch, Watches, locality};
use crate::{SightVerdict, Verdict};

/// How many targets are searched from between commits: few enough to stay in the cache.
const FOES_EACH_COMMIT: usize = 16;

/// The part of the state that this phase is lent.
pub(super) struct Tables<'a> {
    /// No body or mind changes: only the index.
    pub(super) actors: &'a mut Actors,
    pub(super) objects: &'a Objects,
    pub(super) watches: &'a mut Watches,
    pub(super) ledger: &'a mut Ledger,
}

/// All that gathering reads, besides the space.
#[derive(Clone, Copy)]
struct Inputs<'a> {
    context: Context<'a>,
    actors: &'a Actors,
    ledger: &'a Ledger,
}

/// All that gathering writes.
#[derive(Debug, Default)]
struct Worker {
    found: Found,
    findings: Findings,
    noticed: Vec<Noticed>,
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
    Tables { actors, objects, watches, ledger }: Tables<'_>,
    scratch: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    let Scratch { worker, foes, findings, verdicts, new_watches, cues, marks } = scratch;
    list_foes(actors, foes);
    cues::list(context.rules, actors, objects, cues);
    if !foes.is_empty() || !cues.is_empty() {
        actors.refresh_index(context.rules);
    }
    let inputs = Inputs { context, actors, ledger };

    findings.clear();
    for batch in foes.chunks(FOES_EACH_COMMIT) {
        let batch = batch.iter().map(|foe| foe.1);
        finding::gather(inputs, space, batch, &mut worker.found, &mut worker.findings);
        worker.findings.commit(findings, &mut inbox.targets, verdicts);
    }
    findings.sort();
    meters::commit(context, actors, findings, watches, new_watches, inbox, output);
    finish_verdicts(verdicts, watches, output);

    cues::gather(inputs, space, cues, &mut worker.found, &mut worker.noticed);
    for Noticed { mark, observer, evidence } in worker.noticed.drain(..) {
        marks.push(mark);
        inbox.add(observer.into(), evidence);
    }
    ledger.merge(marks);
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
