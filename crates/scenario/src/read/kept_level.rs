//! A level that has been read once, for a document that differs only in its run.

use std::sync::{Arc, Mutex};

use super::level::{self, Provenance};
use super::places::LevelDraft;
use crate::source::Files;
use crate::table::{Known, Table};

/// Where a document's level comes from.
pub(crate) enum LevelSource<'a, 'f> {
    Written(&'a mut Files<'f>),
    Kept(&'a KeptLevel),
}

/// What the rest of a document needs of its level.
#[derive(Clone)]
pub(crate) struct KeptLevel(Arc<Parts>);

struct Parts {
    draft: LevelDraft,
    provenance: Provenance,
    /// The names so far, before any actor's. It has cells, and a scenario is shared by threads.
    known: Mutex<Known>,
}

impl KeptLevel {
    pub(super) fn new(draft: LevelDraft, provenance: Provenance, known: Known) -> Self {
        Self(Arc::new(Parts { draft, provenance, known: Mutex::new(known) }))
    }
}

impl std::fmt::Debug for KeptLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("KeptLevel").finish_non_exhaustive()
    }
}

impl LevelSource<'_, '_> {
    /// All but the patrols that actors have of their own.
    pub(super) fn read(self, top: &mut Table) -> (LevelDraft, Provenance) {
        let Parts { draft, provenance, known } = match self {
            Self::Written(files) => return level::read(top, files),
            Self::Kept(kept) => &*kept.0,
        };
        ["materials", "level", "patrols"].into_iter().for_each(|key| top.free_table(key, ""));
        top.known().clone_from(&known.lock().expect("it is only locked to be copied"));
        let mut draft = draft.clone();
        draft.plan = draft.level.plan().clone();
        let named = top.node.get("patrols");
        draft.plan.patrols.retain(|patrol| named.and_then(|all| all.get(&patrol.name)).is_some());
        (draft, provenance.clone())
    }
}
