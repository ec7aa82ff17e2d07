//! Who is carrying what.

use earwitness_core::{ActorId, sections};

use super::table::Table;
use crate::Load;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Carried {
    pub(crate) load: Load,
    pub(crate) carrier: ActorId,
}

sections!(Carried { 1 load, 2 carrier });

/// In order of load, so the lamps come first.
pub(crate) type Loads = Table<Carried>;

impl Loads {
    pub(crate) fn carrier_of(&self, load: Load) -> Option<ActorId> {
        self.binary_search_by_key(&load, |row| row.load).ok().map(|index| self[index].carrier)
    }

    /// Whether an actor carries anything but a lamp.
    pub(crate) fn is_laden(&self, actor: ActorId) -> bool {
        let mut others = self.iter().rev().take_while(|row| row.load.lamp().is_none());
        others.any(|row| row.carrier == actor)
    }

    pub(crate) fn set_carrier(&mut self, load: Load, carrier: Option<ActorId>) {
        match (self.binary_search_by_key(&load, |row| row.load), carrier) {
            (Ok(index), Some(carrier)) => self.edit()[index].carrier = carrier,
            (Ok(index), None) => _ = self.edit().remove(index),
            (Err(index), Some(carrier)) => self.edit().insert(index, Carried { load, carrier }),
            (Err(_), None) => {}
        }
    }
}
