//! Lists that follow from the state, kept so that a tick touches only those with something to do.
//!
//! None of it is stored or rolled back: it is made again whenever the state is replaced. It may
//! wake an NPC for nothing, which changes nothing, but must never let one oversleep.

use alloc::vec::Vec;

use earwitness_behaviour::Hunt;
use earwitness_core::{Alert, FactionId, Scalar, Tick};

use crate::Relation;
use crate::actors::Actors;
use crate::body::{Body, NpcIndex};
use crate::index::Index;
use crate::rules::Rulebook;

/// A set of bodies.
#[derive(Debug, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    fn reset(&mut self, bodies: usize) {
        self.0.clear();
        self.0.resize(bodies.div_ceil(64), 0);
    }

    #[inline]
    pub(crate) fn set(&mut self, body: usize, is_in: bool) {
        let word = &mut self.0[body / 64];
        *word = *word & !(1 << (body % 64)) | u64::from(is_in) << (body % 64);
    }

    /// The members, in order.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().filter(|word| *word.1 != 0).flat_map(|(word, &bits)| {
            let remainders = core::iter::successors(Some(bits), |bits| {
                Some(bits & (bits - 1)).filter(|&b| b != 0)
            });
            remainders.map(move |bits| word * 64 + bits.trailing_zeros() as usize)
        })
    }
}

/// What meters and memories need of a body, packed so that reading it is seldom a cache miss.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) npc: Option<NpcIndex>,
    pub(crate) is_senseless: bool,
}

impl Seat {
    fn of(body: &Body) -> Self {
        Self { npc: body.npc, is_senseless: body.is_senseless }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Roster {
    is_current: bool,
    /// One for each body.
    pub(crate) seats: Vec<Seat>,
    /// The NPCs to visit on this tick.
    pub(crate) awake: Bits,
    pub(crate) alarmed: Bits,
    /// For each body, a tick no later than its mind's next change, and the least of them.
    timers: Vec<Tick>,
    first_timer: Tick,
    /// The bodies that some NPC is hostile to.
    pub(crate) foes: Vec<u16>,
    /// The kinds that somebody is.
    pub(crate) kinds: Vec<u16>,
    /// The farthest that anybody sees, and that anybody senses by proximity, if anybody does.
    pub(crate) sight_range: Option<Scalar>,
    pub(crate) proximity_range: Option<Scalar>,
    factions: Vec<FactionId>,
    index: Index,
    is_indexed: bool,
}

impl Roster {
    /// Call when actors come, go or change profile or faction.
    pub(crate) fn invalidate(&mut self) {
        (self.is_current, self.is_indexed) = (false, false);
    }

    /// Call when a body moves, turns or loses its senses.
    #[inline]
    pub(crate) fn note_change(&mut self, index: usize, body: &Body, rules: &Rulebook) {
        if self.is_current {
            self.seats[index] = Seat::of(body);
        }
        self.is_indexed = self.is_indexed && self.index.update(index, body, &rules.kinds);
    }

    pub(crate) fn refresh(&mut self, actors: &Actors, rules: &Rulebook) {
        if core::mem::replace(&mut self.is_current, true) {
            return;
        }
        let count = actors.bodies.len();
        self.seats.clear();
        self.seats.extend(actors.bodies.iter().map(Seat::of));
        self.awake.reset(count);
        self.alarmed.reset(count);
        self.timers.clear();
        self.timers.resize(count, Tick::MAX);
        self.kinds.clear();
        self.factions.clear();
        for (index, body) in actors.bodies.iter().enumerate() {
            let (Some(at), Some(npc)) = (body.npc, actors.npc(index)) else { continue };
            insert(&mut self.kinds, at.kind);
            insert(&mut self.factions, body.faction);
            self.alarmed.set(index, npc.is_alarmed);
            let is_hunter = rules.kinds[usize::from(at.kind)].profile.hunter.is_some();
            let is_blank = npc.mind.alert() == Alert::Free && npc.mind.belief().is_none();
            // A new hunter takes a turn at once, so that its hunt is not allocated in mid-game.
            let rests = actors.hunt_of(npc).is_some_and(|hunt| is_at_rest(body, hunt));
            if !is_blank || npc.is_alarmed || (is_hunter && !rests) {
                self.rouse(index);
            }
        }
        let is_foe = |body: &Body| {
            self.factions
                .iter()
                .any(|&side| rules.relation(side, body.faction) == Relation::Hostile)
        };
        let foes = actors.bodies.iter().enumerate().filter(|(_, body)| is_foe(body));
        self.foes.clear();
        self.foes.extend(foes.map(|(index, _)| index as u16));
        let profiles = self.kinds.iter().map(|&kind| &rules.kinds[usize::from(kind)].profile);
        let sights = profiles.clone().filter_map(|profile| profile.sight);
        self.sight_range = sights.map(|sight| sight.range.unwrap_or(Scalar::MAX)).max();
        self.proximity_range = profiles.filter_map(|profile| Some(profile.proximity?.radius)).max();
    }

    /// The index of where NPCs are now.
    #[inline]
    pub(crate) fn index(&mut self, bodies: &[Body], rules: &Rulebook) -> &mut Index {
        if !core::mem::replace(&mut self.is_indexed, true) {
            self.index.rebuild(bodies, &rules.kinds);
        }
        &mut self.index
    }

    /// Has an NPC looked over afresh on this tick, after a command. It does nothing while the roster
    /// is out of date: the refresh will find whoever needs it.
    pub(crate) fn rouse(&mut self, body: usize) {
        if self.is_current {
            self.awake.set(body, true);
            self.timers[body] = 0;
        }
    }

    /// Wakes the NPCs whose time has come.
    pub(crate) fn ring_timers(&mut self, now: Tick) {
        if self.first_timer > now {
            return;
        }
        self.first_timer = Tick::MAX;
        for (body, &timer) in self.timers.iter().enumerate() {
            if timer <= now {
                self.awake.set(body, true);
            } else {
                self.first_timer = self.first_timer.min(timer);
            }
        }
    }

    #[inline]
    pub(crate) fn timer(&self, body: usize) -> Tick {
        self.timers[body]
    }

    #[inline]
    pub(crate) fn set_timer(&mut self, body: usize, tick: Tick) {
        self.timers[body] = tick;
        self.first_timer = self.first_timer.min(tick);
    }
}

/// Whether a hunter's turn would leave it exactly as it is, unless it has news.
#[inline]
pub(crate) fn is_at_rest(body: &Body, hunt: &Hunt) -> bool {
    !body.is_senseless && hunt.is_at_rest(body.facing)
}

fn insert<T: Ord>(set: &mut Vec<T>, value: T) {
    if let Err(index) = set.binary_search(&value) {
        set.insert(index, value);
    }
}
