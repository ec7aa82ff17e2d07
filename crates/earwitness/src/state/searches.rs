//! The places of the searches that spread through a building. They are too large to keep in every hunt.

use earwitness_behaviour::internal::WideSearch;
use earwitness_core::{ActorId, sections};

use super::table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Searcher {
    pub(super) actor: ActorId,
    search: WideSearch,
}

sections!(Searcher { 1 actor, 2 search });

/// In order of actor. Nobody has an empty one.
pub(crate) type Searches = Table<Searcher>;

impl Searches {
    pub(crate) fn of(&self, actor: ActorId) -> Option<&WideSearch> {
        self.find(actor).ok().map(|index| &self[index].search)
    }

    /// Lends out a hunter's search, which may be begun or ended. `spare` is empty, and is left so.
    #[inline]
    pub(crate) fn change<T>(
        &mut self,
        actor: ActorId,
        spare: &mut WideSearch,
        change: impl FnOnce(&mut WideSearch) -> T,
    ) -> T {
        let found = self.find(actor);
        let result = change(match found {
            Ok(index) => &mut self.edit()[index].search,
            Err(_) => spare,
        });
        match found {
            Ok(index) if self[index].search.is_empty() => _ = self.edit().remove(index),
            Err(index) if !spare.is_empty() => {
                self.edit().insert(index, Searcher { actor, search: core::mem::take(spare) });
            }
            _ => {}
        }
        result
    }

    pub(super) fn end(&mut self, actor: ActorId) {
        if let Ok(index) = self.find(actor) {
            self.edit().remove(index);
        }
    }

    fn find(&self, actor: ActorId) -> Result<usize, usize> {
        self.binary_search_by_key(&actor, |row| row.actor)
    }
}
