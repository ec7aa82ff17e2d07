//! Which profiles and factions the NPCs have, and what follows from that.

use alloc::vec::Vec;

use earwitness_core::{FactionId, Scalar, Tick};

use crate::Relation;
use crate::rules::{CompiledProfile, Rulebook};
use crate::state::Body;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Census {
    profiles: Counts<u16>,
    factions: Counts<FactionId>,
    /// The bodies that some NPC is hostile to, in order.
    foes: Vec<u16>,
    /// Whether a faction has come or gone since the foes were found. They are found once a tick at most.
    has_stale_foes: bool,
    pub(super) sight_range: Option<Scalar>,
    pub(super) proximity_range: Option<Scalar>,
    pub(super) look_ticks: Option<Tick>,
}

impl Census {
    #[inline]
    pub(super) fn foes(&self) -> &[u16] {
        debug_assert!(!self.has_stale_foes);
        &self.foes
    }

    #[inline]
    pub(super) fn profiles<'a>(
        &self,
        rules: &'a Rulebook,
    ) -> impl Iterator<Item = &'a CompiledProfile> {
        self.profiles.values().map(|index| rules.profile(index))
    }

    pub(super) fn rebuild(&mut self, bodies: &[Body], rules: &Rulebook) {
        self.profiles.0.clear();
        self.factions.0.clear();
        for body in bodies {
            if let Some(slot) = body.npc {
                self.profiles.add(slot.profile);
                self.factions.add(body.faction);
            }
        }
        self.find_ranges(rules);
        self.find_foes(bodies, rules);
    }

    pub(super) fn insert_body(&mut self, index: usize, faction: FactionId, rules: &Rulebook) {
        self.foes_from(index).iter_mut().for_each(|foe| *foe += 1);
        self.set_foe(index, self.is_foe(faction, rules));
    }

    pub(super) fn remove_body(&mut self, index: usize) {
        self.set_foe(index, false);
        self.foes_from(index).iter_mut().for_each(|foe| *foe -= 1);
    }

    /// Takes in a change to a body. `old_npc` is its profile and faction before, if it was an NPC.
    pub(super) fn update(
        &mut self,
        index: usize,
        old_npc: Option<(u16, FactionId)>,
        body: &Body,
        rules: &Rulebook,
    ) {
        let mut has_other_profiles = false;
        // Added first, so that a faction which stays is never without members.
        if let Some(slot) = body.npc {
            has_other_profiles |= self.profiles.add(slot.profile);
            self.has_stale_foes |= self.factions.add(body.faction);
        }
        if let Some((profile, faction)) = old_npc {
            has_other_profiles |= self.profiles.remove(profile);
            self.has_stale_foes |= self.factions.remove(faction);
        }
        if has_other_profiles {
            self.find_ranges(rules);
        }
        self.set_foe(index, self.is_foe(body.faction, rules));
    }

    pub(super) fn refresh(&mut self, bodies: &[Body], rules: &Rulebook) {
        if self.has_stale_foes {
            self.find_foes(bodies, rules);
        }
    }

    fn find_ranges(&mut self, rules: &Rulebook) {
        let sights = self.profiles(rules).filter_map(|profile| profile.settings.sight.as_ref());
        self.sight_range = sights.map(|sight| sight.range.unwrap_or(Scalar::MAX)).max();
        let watchers = self.profiles(rules).filter(|profile| profile.lens.is_some());
        self.look_ticks = watchers.map(|profile| profile.look_ticks).min();
        let proximities = self.profiles(rules).filter_map(|profile| profile.settings.proximity);
        self.proximity_range = proximities.map(|proximity| proximity.radius).max();
    }

    fn find_foes(&mut self, bodies: &[Body], rules: &Rulebook) {
        self.has_stale_foes = false;
        self.foes.clear();
        for (index, body) in (0..=u16::MAX).zip(bodies) {
            if self.is_foe(body.faction, rules) {
                self.foes.push(index);
            }
        }
    }

    fn is_foe(&self, faction: FactionId, rules: &Rulebook) -> bool {
        self.factions.values().any(|side| rules.relation(side, faction) == Relation::Hostile)
    }

    fn set_foe(&mut self, index: usize, is_foe: bool) {
        match (self.foes.binary_search(&(index as u16)), is_foe) {
            (Err(at), true) => self.foes.insert(at, index as u16),
            (Ok(at), false) => _ = self.foes.remove(at),
            (Ok(_), true) | (Err(_), false) => {}
        }
    }

    fn foes_from(&mut self, index: usize) -> &mut [u16] {
        let first = self.foes.partition_point(|&foe| usize::from(foe) < index);
        &mut self.foes[first..]
    }
}

/// How many NPCs have each value, in order of value. A value that nobody has is left out.
#[derive(Debug, Default, PartialEq)]
struct Counts<T>(Vec<(T, u32)>);

impl<T: Ord + Copy> Counts<T> {
    #[inline]
    fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|row| row.0)
    }

    /// True if it is the first with that value.
    fn add(&mut self, value: T) -> bool {
        let found = self.0.binary_search_by_key(&value, |row| row.0);
        match found {
            Ok(at) => self.0[at].1 += 1,
            Err(at) => self.0.insert(at, (value, 1)),
        }
        found.is_err()
    }

    /// True if it was the last.
    fn remove(&mut self, value: T) -> bool {
        let at = self.0.binary_search_by_key(&value, |row| row.0).expect("it was counted");
        self.0[at].1 -= 1;
        let was_last = self.0[at].1 == 0;
        if was_last {
            self.0.remove(at);
        }
        was_last
    }
}
