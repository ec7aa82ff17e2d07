//! What ground needs of doors and pieces: a doorway that its door be gone, a trapdoor that it be there.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::mesh::gates::GateIndex;

/// Ground that depends on more gates than this is never walked on.
pub(super) const MOST_NEEDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    pub(super) gate: GateIndex,
    pub(super) is_there: bool,
}

impl Need {
    pub(super) fn there(gate: GateIndex) -> Self {
        Self { gate, is_there: true }
    }

    pub(super) fn gone(gate: GateIndex) -> Self {
        Self { gate, is_there: false }
    }

    pub(super) fn opposite(self) -> Self {
        Self { is_there: !self.is_there, ..self }
    }
}

/// The number of a sorted list of needs.
pub(super) type Condition = u32;
/// The empty list.
pub(super) const ALWAYS: Condition = 0;

/// Numbers each list as it is first met.
pub(super) struct Conditions {
    pub(super) lists: Vec<Vec<Need>>,
    numbers: BTreeMap<Vec<Need>, Condition>,
}

impl Conditions {
    pub(super) fn new() -> Self {
        Self { lists: vec![Vec::new()], numbers: BTreeMap::new() }
    }

    /// A condition with one more need, or `None` if that can never be met.
    pub(super) fn with(&mut self, condition: Condition, need: Need) -> Option<Condition> {
        let list = &self.lists[condition as usize];
        let Err(place) = list.binary_search(&need) else { return Some(condition) };
        if list.contains(&need.opposite()) || list.len() == MOST_NEEDS {
            return None;
        }
        let mut list = list.clone();
        list.insert(place, need);
        Some(*self.numbers.entry(list).or_insert_with_key(|list| {
            self.lists.push(list.clone());
            self.lists.len() as Condition - 1
        }))
    }
}
