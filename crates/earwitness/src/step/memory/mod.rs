//! Phase 4: evidence enters memory, and old evidence expires.
//!
//! Each visit changes only its own NPC. What it means for anybody else is gathered, and committed
//! once all have been visited.

mod cries;
mod delivery;
mod friends;
mod visit;

use alloc::vec::Vec;

use earwitness_level::Acoustics;

use self::visit::{Effects, Visit};
use super::context::Context;
use super::hunting::AwakeHunter;
use super::inbox::Inbox;
use super::output::Output;
use super::sharing::{Slot, slots};
use crate::Rejection;
use crate::limits::MAX_PAIRS;
use crate::space::Space;
use crate::state::{Actors, Delayed, DueNoises, Found, Hunts, Ledger, LentNpc, Loans, Occasion};

/// How many visits ahead an NPC and its evidence are brought into the cache.
const LOOK_AHEAD: usize = 10;
/// About the nanoseconds that a visit takes, or a piece of evidence.
const VISIT_COST: u64 = 50;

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
    loans: Loans,
    effects: Effects,
    /// For each job but the first, which writes straight to the tick's own.
    others: Vec<Slot<(Effects, Output)>>,
    acoustics: Acoustics,
}

/// Returns the hunters that are awake, in order.
pub(super) fn run<'a>(
    context: Context<'_>,
    space: Space<'_>,
    Tables { actors, delayed, due, ledger }: Tables<'_>,
    Scratch { found, loans, effects, others, acoustics }: &'a mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) -> &'a [AwakeHunter] {
    delivery::deliver_due(context, delayed, actors, found, inbox);
    for npc in inbox.refused.ones() {
        output.reject(Rejection::WaitingLimit, Some(actors.id(npc)));
    }
    inbox.heard_own_cry.ones().for_each(|npc| cries::keep_quiet(context, actors, npc));
    inbox.refs.sort();
    actors.wake_all(inbox.refs.npcs());
    actors.wake_all(inbox.sightings.npcs());
    actors.wake_due(context.now);

    effects.hunters.clear();
    actors.lend_awake(loans, |awake, hunts| {
        let visits = Visits { context, inbox, hunts, allowance: delayed.allowance() };
        visits.share_out(awake, (effects, output), others);
    });

    for (index, report) in effects.reports.drain(..) {
        if let Err(reason) = delayed.send(actors, index, report) {
            output.reject(reason, Some(report.actor));
        }
    }
    cries::sound(context, space, &mut effects.cries, actors, acoustics, due, output);
    for npc in effects.with_targets.drain(..).map(usize::from) {
        friends::forget(context, space, actors, npc, output);
    }
    effects.calmed.drain(..).for_each(|actor| ledger.close(Occasion::Alarm(actor)));
    &effects.hunters
}

/// All that the visits read.
#[derive(Clone, Copy)]
struct Visits<'a> {
    context: Context<'a>,
    inbox: &'a Inbox,
    hunts: Hunts<'a>,
    /// The most evidence that can be delayed on one NPC's account.
    allowance: u32,
}

impl Visits<'_> {
    fn share_out(
        self,
        mut awake: &mut [LentNpc<'_>],
        (effects, output): (&mut Effects, &mut Output),
        others: &mut Vec<Slot<(Effects, Output)>>,
    ) {
        let Self { context, inbox, .. } = self;
        let pieces = inbox.refs.len() + inbox.sightings.sorted().len();
        // Past that, each job could have as many events as a whole tick may.
        let work = if pieces < MAX_PAIRS / 2 { awake.len() + pieces } else { 0 };
        let jobs = context.crew.jobs_for(|| work as u64 * VISIT_COST);
        slots(others, jobs - 1);
        // Even those with no job, which then give back what a busier tick took.
        others.iter_mut().for_each(|slot| slot.worker.1.begin(context.subscription));
        let others = &mut others[..jobs - 1];
        let mut outputs =
            others.iter_mut().map(|Slot { worker: (effects, output), .. }| (effects, output));
        let mut first = Some((&mut *effects, &mut *output));
        let shares = (0..jobs).rev().map(|later| {
            let own = awake.split_off_mut(..awake.len().div_ceil(later + 1));
            own.zip(first.take().or_else(|| outputs.next())).expect("each job has a share")
        });
        context.crew.run(shares, |(own, (effects, output))| self.visit_all(own, effects, output));
        for Slot { worker, .. } in others {
            effects.append(&mut worker.0);
            output.append(&worker.1);
        }
    }

    fn visit_all(self, awake: &mut [LentNpc<'_>], effects: &mut Effects, output: &mut Output) {
        let Self { context, inbox, hunts, allowance } = self;
        for at in 0..awake.len() {
            if let Some(next) = awake.get(at + LOOK_AHEAD) {
                self.prefetch(next);
            }
            let lent = &mut awake[at];
            let index = usize::from(lent.body);
            let profile = context.rules.profile(lent.profile);
            let is_senseless = lent.is_senseless;
            lent.visit(|npc, timer| {
                let is_off_guard = hunts.is_ignoring(npc, profile);
                let visit = Visit {
                    context,
                    inbox,
                    index,
                    profile,
                    is_senseless,
                    is_ignoring: is_senseless || is_off_guard,
                    is_off_guard,
                    room_for_reports: allowance.saturating_sub(npc.delayed()),
                    chooser: hunts.chooser(npc, profile),
                    has_news: false,
                    hurt_from: None,
                    timer,
                    npc,
                    effects,
                    output,
                };
                visit.run(inbox.sightings.of(index), inbox.refs.of(index))
            });
        }
    }

    /// Waiting for memory would be most of a visit's cost in a big world.
    #[inline(always)]
    fn prefetch(self, npc: &LentNpc<'_>) {
        let told = self.inbox.refs.of(npc.body.into());
        let seen = self.inbox.sightings.of(npc.body.into());
        // A lone target in view is mostly the belief. Anything more means a search of every piece.
        npc.prefetch(told.len() + seen.len() / 2 > 0);
        seen.iter().for_each(|sighting| self.inbox.prefetch_target(sighting));
        told.iter().for_each(|&piece| self.inbox.prefetch(piece));
    }
}
