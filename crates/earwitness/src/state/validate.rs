//! Slow checks that the state's methods have kept their promises. The simulator makes them.

use alloc::collections::BTreeMap;

use super::{Body, WorldState};
use crate::require::require;
use crate::rules::Rulebook;

impl WorldState {
    /// Checks all that is derived against what it is derived from.
    pub(crate) fn validate(&self, rules: &Rulebook) -> Result<(), &'static str> {
        self.check_rows()?;
        self.actors.validate(rules)?;
        require(self.are_hashes_in_step(), "a change is missing from the hash")?;
        let mut queued = BTreeMap::new();
        for item in self.delayed.iter() {
            *queued.entry(item.actor).or_default() += 1;
        }
        let counted = self.actors.npcs().iter().map(|npc| (npc.id(), npc.delayed));
        let counted: BTreeMap<_, _> = counted.filter(|row| row.1 > 0).collect();
        require(counted == queued, "a count of delayed evidence is wrong")?;
        let pans =
            |body: &&Body| body.profile(rules).is_some_and(|profile| profile.pan().is_some());
        let panners = self.actors.bodies().iter().filter(pans).map(Body::id);
        require(panners.eq(self.pans.iter().map(|row| row.actor)), "the list of pans is wrong")?;
        let is_npc = |id| self.actors.index(id).and_then(|index| self.actors.npc(index)).is_some();
        require(self.searches.iter().all(|row| is_npc(row.actor)), "a search has no searcher")?;
        require(self.watches.iter().all(|watch| is_npc(watch.watcher)), "a meter has no watcher")
    }
}
