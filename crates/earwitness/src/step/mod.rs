//! One tick, phase by phase.

mod act;
mod apply;
mod emit;
mod grouped;
mod inbox;
mod listen;
mod look;
mod measure;
mod misses;
mod notice;
mod remember;
mod share;
mod spawn;
mod watch;

use alloc::vec::Vec;
use core::mem::take;

use earwitness_behaviour::Workspace;
use earwitness_core::{ActorId, Tick, Vec3};
use earwitness_level::Level;

use self::inbox::Inbox;
use crate::body::Body;
use crate::geometry::{Answer, Host};
use crate::ledger::Mark;
use crate::limits::MAX_TICKS;
use crate::roster::Roster;
use crate::rules::{Kind, Rulebook};
use crate::state::WorldState;
use crate::{Command, Event, Rejection, Tracing, Verdict};

/// A world, taken apart for one tick.
pub(crate) struct Step<'a, 'host> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) seed: u64,
    pub(crate) tracing: Tracing,
    pub(crate) now: Tick,
    pub(crate) level: &'a mut Level,
    pub(crate) state: &'a mut WorldState,
    pub(crate) scratch: &'a mut Scratch,
    pub(crate) output: &'a mut Output,
    pub(crate) host: Option<Host<'host>>,
}

/// What the last step has to tell.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) events: Vec<Event>,
    pub(crate) verdicts: Vec<Verdict>,
    /// The host geometry's answers, if it had any say.
    pub(crate) answers: Option<Vec<Answer>>,
    /// The NPCs that perceived or forgot something, with repeats.
    pub(crate) stirred: Vec<ActorId>,
}

impl Output {
    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.verdicts.clear();
        self.answers = None;
        self.stirred.clear();
    }

    /// Adds an event of a kind that comes by the thousand. Most are far smaller than the largest, and
    /// making one in place writes only its own fields.
    #[inline(always)]
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.events.extend(core::iter::once_with(event));
    }

    /// Tells of a limit that the world met in its own work.
    fn reject(&mut self, reason: Rejection, actor: Option<ActorId>) {
        self.events.push(Event::Rejected { reason, actor, command: None });
    }
}

/// Buffers and caches. No result depends on what is in them, and once they have grown a step
/// allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub(crate) roster: Roster,
    commands: Vec<apply::Sorted>,
    new_noises: emit::NewNoises,
    ears: listen::Ears,
    eyes: look::Eyes,
    /// The evidence that each memory has to take in on this tick, besides what it sees.
    inbox: Inbox,
    /// The NPCs in hand.
    visiting: Vec<usize>,
    /// The hunters that are awake, and whether each has news.
    hunters: Vec<(usize, bool)>,
    hunting: act::Hunting,
    workspace: Workspace,
    /// NPCs found by a query, and marks for the ledger.
    found: Vec<usize>,
    marks: Vec<Mark>,
    beliefs: Vec<(ActorId, Option<Vec3>)>,
}

impl Step<'_, '_> {
    pub(crate) fn run(mut self, commands: &[Command]) {
        if self.now >= MAX_TICKS {
            return self.output.reject(Rejection::TickLimit, None);
        }
        if cfg!(debug_assertions) {
            self.note_beliefs();
        }
        self.apply(commands);
        let (mut ears, mut eyes) = (take(&mut self.scratch.ears), take(&mut self.scratch.eyes));
        self.listen(&mut ears);
        self.look(&mut eyes);
        self.notice_cues();
        self.remember(&eyes);
        (self.scratch.ears, self.scratch.eyes) = (ears, eyes);
        self.act();
        self.end_noises();
        if cfg!(debug_assertions) {
            self.assert_no_omniscience();
        }
        self.state.tick += 1;
        self.output.answers = self.host.map(Host::into_answers);
    }

    fn believed_point(&self, actor: ActorId) -> Option<Vec3> {
        let npc = self.state.actors.npc(self.state.actors.index(actor)?)?;
        Some(npc.mind.belief()?.point_at(self.now))
    }

    fn note_beliefs(&mut self) {
        let point = |npc: &crate::actors::Npc| npc.mind.belief().map(|b| b.point_at(self.now));
        self.scratch.beliefs.clear();
        self.scratch.beliefs.extend(self.state.actors.npcs.iter().map(|npc| (npc.id, point(npc))));
    }

    /// A believed point moves only on evidence, or along a slide that was frozen earlier.
    fn assert_no_omniscience(&mut self) {
        self.output.stirred.sort_unstable();
        for &(actor, point) in &self.scratch.beliefs {
            let is_stirred = self.output.stirred.binary_search(&actor).is_ok();
            let is_steady = self.believed_point(actor) == point;
            assert!(is_stirred || is_steady, "{actor:?} changed its mind on no evidence");
        }
    }
}

/// The profile of an NPC.
#[inline]
fn kind_of<'a>(rules: &'a Rulebook, body: &Body) -> Option<&'a Kind> {
    body.npc.map(|at| &rules.kinds[usize::from(at.kind)])
}
