//! Lists that follow from the actors, kept so that a tick touches only those with something to do.
//!
//! It follows each change as it is made. None of it is stored or rolled back: replacing the state
//! makes it stale, and it then ignores changes until it is made again.

mod census;
mod sleep;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use earwitness_core::{Alert, FactionId, Scalar, Tick};
use fixedbitset::FixedBitSet;

use self::census::Census;
use self::sleep::Sleep;
use super::Actors;
use crate::require::require;
use crate::rules::{CompiledProfile, Rulebook};
use crate::state::body::{Body, NpcSlot};
use crate::state::index::Index;

/// Renumbering a row costs about this many times less than making it again.
const RENUMBERINGS_EACH_REBUILD: usize = 16;

/// What meters and memories need of a body, packed so that reading it is seldom a cache miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Summary {
    npc: Option<NpcSlot>,
    is_senseless: bool,
}

impl Summary {
    #[inline]
    fn of(body: &Body) -> Self {
        Self { npc: body.npc, is_senseless: body.is_senseless }
    }
}

/// Everybody is known here by the index of their body.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    is_current: bool,
    /// The rows that spawns and removals have renumbered on this tick.
    renumbered: usize,
    summaries: Vec<Summary>,
    census: Census,
    sleep: Sleep,
    index: Index,
}

impl Roster {
    /// Where the NPCs are.
    #[inline]
    pub(crate) fn index(&self) -> &Index {
        debug_assert!(self.index.is_current());
        &self.index
    }

    /// The bodies that some NPC is hostile to, in order.
    #[inline]
    pub(crate) fn foes(&self) -> &[u16] {
        self.census.foes()
    }

    /// The profiles that somebody has.
    #[inline]
    pub(crate) fn profiles<'a>(
        &self,
        rules: &'a Rulebook,
    ) -> impl Iterator<Item = &'a CompiledProfile> {
        self.census.profiles(rules)
    }

    /// The farthest that anybody sees, if anybody does.
    #[inline]
    pub(crate) fn sight_range(&self) -> Option<Scalar> {
        self.census.sight_range
    }

    /// The fewest ticks between anybody's looks.
    #[inline]
    pub(crate) fn look_ticks(&self) -> Tick {
        self.census.look_ticks.unwrap_or(Tick::MAX)
    }

    /// The farthest that anybody senses by proximity, if anybody does.
    #[inline]
    pub(crate) fn proximity_range(&self) -> Option<Scalar> {
        self.census.proximity_range
    }

    /// The NPCs to visit on this tick, in order.
    #[inline]
    pub(crate) fn awake(&self) -> impl Iterator<Item = usize> {
        self.sleep.awake.ones()
    }

    /// The NPCs that are alarmed, in order.
    #[inline]
    pub(crate) fn alarmed(&self) -> impl Iterator<Item = usize> {
        self.sleep.alarmed.ones()
    }

    #[inline]
    pub(crate) fn profile<'a>(
        &self,
        body: usize,
        rules: &'a Rulebook,
    ) -> Option<&'a CompiledProfile> {
        self.summaries[body].npc.map(|slot| rules.profile(slot.profile))
    }

    #[inline]
    pub(crate) fn is_senseless(&self, body: usize) -> bool {
        self.summaries[body].is_senseless
    }

    /// The bodies whose senses are off, in order.
    pub(crate) fn senseless(&self) -> impl Iterator<Item = usize> {
        self.summaries.iter().zip(0..).filter(|row| row.0.is_senseless).map(|row| row.1)
    }

    #[inline]
    pub(super) fn slot(&self, npc: usize) -> NpcSlot {
        self.summaries[npc].npc.expect("only NPCs perceive and are visited")
    }

    #[inline]
    pub(super) fn is_current(&self) -> bool {
        self.is_current
    }

    pub(super) fn invalidate(&mut self) {
        self.is_current = false;
        self.index.invalidate();
    }

    pub(super) fn rebuild(&mut self, actors: &Actors, rules: &Rulebook) {
        let bodies = actors.bodies();
        self.is_current = true;
        self.summaries.clear();
        self.summaries.extend(bodies.iter().map(Summary::of));
        self.census.rebuild(bodies, rules);
        self.sleep.reset(bodies.len());
        for (index, body) in bodies.iter().enumerate() {
            let (Some(profile), Some(npc)) = (body.profile(rules), actors.npc(index)) else {
                continue;
            };
            self.sleep.alarmed.set(index, npc.is_alarmed);
            let is_blank = npc.mind.alert() == Alert::Free && npc.mind.belief().is_none();
            // A new hunter takes a turn at once, so that its hunt is not allocated in mid-game.
            if !is_blank || npc.is_alarmed || actors.is_busy_hunter(index, profile) {
                self.sleep.rouse(index);
            }
        }
    }

    pub(super) fn end_tick(&mut self) {
        self.renumbered = 0;
    }

    pub(super) fn refresh_foes(&mut self, bodies: &[Body], rules: &Rulebook) {
        self.census.refresh(bodies, rules);
    }

    pub(super) fn refresh_index(&mut self, bodies: &[Body], rules: &Rulebook) {
        self.index.refresh(bodies, rules);
    }

    /// Takes in a new body, which has no mind yet.
    pub(super) fn insert(&mut self, index: usize, body: &Body, rules: &Rulebook) {
        if self.can_renumber_from(index) {
            self.summaries.insert(index, Summary::of(body));
            self.census.insert_body(index, body.faction, rules);
            self.sleep.insert_body(index);
            self.index.insert_body(index);
        }
    }

    /// Drops a body, which has no mind any more.
    pub(super) fn remove(&mut self, index: usize) {
        if self.can_renumber_from(index) {
            self.summaries.remove(index);
            self.census.remove_body(index);
            self.sleep.remove_body(index);
            self.index.remove_body(index);
        }
    }

    /// Takes in any change to a body that was of `old_faction`.
    #[inline]
    pub(super) fn update(
        &mut self,
        index: usize,
        old_faction: FactionId,
        body: &Body,
        rules: &Rulebook,
    ) {
        if !self.is_current {
            return;
        }
        let new = Summary::of(body);
        let old = core::mem::replace(&mut self.summaries[index], new);
        if old != new || old_faction != body.faction {
            let old_npc = old.npc.map(|slot| (slot.profile, old_faction));
            self.census.update(index, old_npc, body, rules);
            match new.npc {
                Some(_) => self.sleep.rouse(index),
                None => self.sleep.sleep_until(index, Tick::MAX, false),
            }
        }
        if old.npc.is_some() || new.npc.is_some() {
            self.index.update(index, body, rules);
        }
    }

    /// Has an NPC looked over afresh on this tick, after a command.
    #[inline]
    pub(super) fn rouse(&mut self, npc: usize) {
        if self.is_current {
            self.sleep.rouse(npc);
        }
    }

    pub(super) fn wake_all(&mut self, npcs: &FixedBitSet) {
        self.sleep.awake.union_with(npcs);
    }

    #[inline]
    pub(super) fn wake(&mut self, npc: usize) {
        self.sleep.awake.insert(npc);
    }

    pub(super) fn wake_due(&mut self, now: Tick) {
        self.sleep.wake_due(now);
    }

    #[inline]
    pub(super) fn timer(&self, npc: usize) -> Tick {
        self.sleep.timer(npc)
    }

    #[inline]
    pub(super) fn sleep_until(&mut self, npc: usize, timer: Tick, is_alarmed: bool) {
        self.sleep.sleep_until(npc, timer, is_alarmed);
    }

    /// Compares it with a new one. It may wake an NPC for nothing, but must never let one oversleep.
    pub(super) fn validate(&self, actors: &Actors, rules: &Rulebook) -> Result<(), &'static str> {
        if !self.is_current {
            return Ok(());
        }
        let mut new = Self::default();
        new.rebuild(actors, rules);
        require(self.summaries == new.summaries, "the roster's copy of a body is stale")?;
        require(self.census == new.census, "the roster's profiles, factions or foes are stale")?;
        require(self.alarmed().eq(new.alarmed()), "the roster's alarms are stale")?;
        require(
            self.awake().all(|body| actors.npc(body).is_some()),
            "a body with no mind is awake",
        )?;
        for (index, body) in actors.bodies().iter().enumerate() {
            let (Some(profile), Some(npc)) = (body.profile(rules), actors.npc(index)) else {
                continue;
            };
            let next_change = npc.mind.next_change(&profile.settings.memory, rules.rate);
            let is_busy = actors.is_busy_hunter(index, profile);
            require(!is_busy || self.sleep.awake.contains(index), "a busy hunter is asleep")?;
            let is_in_time = next_change.is_none_or(|tick| self.sleep.wakes_by(index, tick));
            require(is_in_time, "an NPC will oversleep")?;
        }
        self.index.validate(actors.bodies(), rules)
    }

    /// Whether to follow a spawn or a removal. After a great many, one rebuild is quicker.
    fn can_renumber_from(&mut self, index: usize) -> bool {
        if self.is_current {
            self.renumbered += self.summaries.len() - index;
            if self.renumbered > RENUMBERINGS_EACH_REBUILD * self.summaries.len() {
                self.invalidate();
            }
        }
        self.is_current
    }
}
