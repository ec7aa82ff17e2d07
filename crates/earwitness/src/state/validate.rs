//! Slow checks that the state's methods have kept their promises. The simulator makes them.

use alloc::collections::{BTreeMap, BTreeSet};

use earwitness_core::ActorId;

use super::{Actors, Body, WorldState};
use crate::require::require;
use crate::rules::Rulebook;

impl WorldState {
    /// Checks all that is derived against what it is derived from.
    pub(crate) fn validate(&self, rules: &Rulebook) -> Result<(), &'static str> {
        self.check_rows()?;
        self.actors.validate(rules)?;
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

    /// Checks that all which differs from the state of one tick earlier was noted as changed.
    pub(crate) fn validate_changes(&self, before: &Self) -> Result<(), &'static str> {
        let Self {
            tick: _,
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
        } = self;
        let tables = [
            noises.is_changed() || *noises == before.noises,
            due.is_changed() || *due == before.due,
            delayed.is_changed() || *delayed == before.delayed,
            watches.is_changed() || *watches == before.watches,
            objects.is_changed() || *objects == before.objects,
            ledger.marks.is_changed() || *ledger == before.ledger,
            searches.is_changed() || *searches == before.searches,
            loads.is_changed() || *loads == before.loads,
            empty_posts.is_changed() || *empty_posts == before.empty_posts,
            pans.is_changed() || *pans == before.pans,
        ];
        require(!tables.contains(&false), "a table changed unnoted")?;

        let both = [actors, &before.actors];
        let ids = both.iter().flat_map(|table| table.bodies()).map(|body| body.id);
        let body = |table: &Actors, id| table.index(id).map(|index| table.body(index).as_stored());
        let mind = |table: &Actors, id| table.index(id).and_then(|index| table.record(index));
        let bodies: BTreeSet<&ActorId> = actors.changed().bodies.iter().collect();
        let minds: BTreeSet<&ActorId> = actors.changed().minds.iter().collect();
        for id in ids {
            let is_same_body = body(actors, id) == body(&before.actors, id);
            let is_same_mind = mind(actors, id) == mind(&before.actors, id);
            require(is_same_body || bodies.contains(&id), "a body changed unnoted")?;
            require(is_same_mind || minds.contains(&id), "a mind changed unnoted")?;
        }
        Ok(())
    }
}
