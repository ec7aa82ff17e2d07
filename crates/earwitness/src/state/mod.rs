//! All that changes as a world runs, besides the level: what a rollback copies and a save stores.
//!
//! Anybody may read a table, but its rows change only through its own methods. Those keep what is
//! derived from it in step, and the hash. `validate.rs` checks that they did both.

mod actors;
mod body;
mod delayed;
mod disguises;
mod empty_posts;
mod hashing;
mod index;
mod ledger;
mod loading;
mod loads;
mod noises;
mod objects;
mod pans;
mod searches;
mod table;
mod validate;
mod watches;

use earwitness_core::{Tick, sections};

pub(crate) use self::actors::{Actors, Hunts, LentNpc, Loans, Npc};
pub(crate) use self::body::Body;
pub(crate) use self::delayed::{Delayed, DelayedEvidence};
pub(crate) use self::disguises::{Disguised, Onlooker};
pub(crate) use self::empty_posts::{EmptyPost, EmptyPosts};
pub(crate) use self::index::{Found, IndexedNpc, locality};
pub(crate) use self::ledger::{Ledger, Mark, Occasion};
pub(crate) use self::loads::{Carried, Loads};
pub(crate) use self::noises::{DueNoise, DueNoises, LiveNoise, Noises};
pub(crate) use self::objects::{Object, Objects};
pub(crate) use self::pans::Pans;
pub(crate) use self::searches::Searches;
pub(crate) use self::watches::{Watch, Watches};
use crate::rules::Rulebook;

/// The tables are open so that a phase can borrow only those that it needs.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct WorldState {
    tick: Tick,
    pub(crate) actors: Actors,
    pub(crate) noises: Noises,
    pub(crate) due: DueNoises,
    pub(crate) delayed: Delayed,
    pub(crate) watches: Watches,
    pub(crate) objects: Objects,
    pub(crate) ledger: Ledger,
    pub(crate) searches: Searches,
    pub(crate) loads: Loads,
    pub(crate) empty_posts: EmptyPosts,
    pub(crate) pans: Pans,
}

sections!(WorldState {
    1 tick, 2 actors, 3 noises, 4 due, 5 delayed as "waiting", 6 watches, 7 objects, 8 ledger,
    9 loads, 10 empty_posts, 11 pans, 12 searches,
});

impl Clone for WorldState {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self {
            tick,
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
        } = source;
        self.tick = *tick;
        self.actors.copy_from(actors);
        self.noises.copy_from(noises);
        self.due.copy_from(due);
        self.delayed.copy_from(delayed);
        self.watches.copy_from(watches);
        self.objects.copy_from(objects);
        self.ledger.copy_from(ledger);
        self.searches.copy_from(searches);
        self.loads.copy_from(loads);
        self.empty_posts.copy_from(empty_posts);
        self.pans.copy_from(pans);
    }
}

impl WorldState {
    /// The tick that the next step runs.
    #[inline]
    pub(crate) fn tick(&self) -> Tick {
        self.tick
    }

    pub(crate) fn end_tick(&mut self) {
        self.noises.expire(self.tick, &mut self.ledger);
        self.actors.end_tick();
        self.delayed.end_tick();
        self.tick += 1;
    }

    /// Removes an actor, and all that hangs on it. Its noises sound on.
    pub(crate) fn remove_actor(&mut self, index: usize, rules: &Rulebook) {
        let actor = self.actors.id(index);
        self.remove_mind(index, rules);
        self.ledger.remove_actor(actor);
        debug_assert!(self.due.iter().all(|due| due.owner != actor), "they sound before it goes");
        self.actors.remove(index);
    }

    /// Leaves an actor with no profile, and drops all that hangs on its mind.
    pub(crate) fn remove_mind(&mut self, index: usize, rules: &Rulebook) {
        let actor = self.actors.id(index);
        self.delayed.cancel(&mut self.actors, index);
        self.watches.remove_watcher(actor);
        self.pans.set(actor, false);
        self.ledger.close(Occasion::Alarm(actor));
        self.end_hunt(index);
        self.actors.remove_mind(index, rules);
    }

    /// Makes an NPC idle, with its post where it stands. It keeps its patrol.
    pub(crate) fn end_hunt(&mut self, index: usize) {
        self.actors.end_hunt(index);
        self.searches.end(self.actors.id(index));
        self.ledger.close(Occasion::Attack(self.actors.id(index)));
    }
}
