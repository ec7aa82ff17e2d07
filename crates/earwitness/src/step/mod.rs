//! One tick, phase by phase.
//!
//! A phase *gathers* its results into buffers, and then *commits* them in canonical order. Hearing
//! and sight gather from read-only inputs; memory and hunting change only the NPC in hand. Each is
//! lent only the tables that it needs. Hearing, sight and memory are shared among any workers.

mod buffer;
mod carrying;
mod commands;
mod context;
mod footsteps;
mod grouped;
mod hearing;
mod hunting;
mod inbox;
mod incidents;
mod marks;
mod memory;
mod omniscience;
mod output;
mod panning;
mod sharing;
mod sight;
mod squads;

use earwitness_level::Level;

pub(crate) use self::context::Context;
use self::inbox::Inbox;
pub(crate) use self::output::Output;
pub(crate) use self::sight::FAINTEST;
pub(crate) use self::squads::are_squad_mates;
use crate::limits::MAX_TICKS;
use crate::space::{Host, Space};
use crate::state::WorldState;
use crate::{Command, Rejection};

/// Buffers and caches. No result depends on what is in them, and under a steady load a step
/// allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    commands: commands::Scratch,
    hearing: hearing::Scratch,
    sight: sight::Scratch,
    memory: memory::Scratch,
    hunting: hunting::Scratch,
    inbox: Inbox,
    beliefs: omniscience::Beliefs,
}

pub(crate) fn run(
    context: Context<'_>,
    commands: &[Command],
    host: Option<Host<'_>>,
    level: &mut Level,
    state: &mut WorldState,
    scratch: &mut Scratch,
    output: &mut Output,
) {
    if context.now >= MAX_TICKS {
        return output.reject(Rejection::TickLimit, None);
    }
    if cfg!(debug_assertions) {
        scratch.beliefs.note(&state.actors, context.now);
    }
    let inbox = &mut scratch.inbox;
    inbox.clear();

    commands::run(context, commands, level, state, &mut scratch.commands, inbox, output);
    carrying::run(context.rules, level, state);
    state.actors.refresh(context.rules);
    let space = Space::new(level, host.as_ref());
    let WorldState {
        actors,
        noises,
        due,
        delayed,
        watches,
        objects,
        ledger,
        loads,
        empty_posts,
        pans,
        searches,
        ..
    } = state;
    noises.follow_owners(actors, ledger);

    let tables = hearing::Tables { actors, noises, delayed, ledger, loads };
    hearing::run(context, space, tables, &mut scratch.hearing, inbox, output);

    let tables = sight::Tables { actors, noises, objects, loads, empty_posts, watches, ledger };
    sight::run(context, space, tables, &mut scratch.sight, inbox, output);

    let tables = memory::Tables { actors, delayed, due, ledger };
    let hunters = memory::run(context, space, tables, &mut scratch.memory, inbox, output);

    let tables = hunting::Tables { actors, delayed, due, ledger, searches };
    hunting::run(context, space, hunters, tables, &mut scratch.hunting, output);
    hunting::move_doors(context, level, actors, due, &mut scratch.hunting, output);
    panning::run(context, actors, watches, pans, output);
    carrying::run(context.rules, level, state);

    if cfg!(debug_assertions) {
        scratch.beliefs.assert_moved_only_on_evidence(&state.actors, context.now, output);
    }
    state.end_tick();
    output.finish();
    output.answers = host.map(Host::into_answers);
}
