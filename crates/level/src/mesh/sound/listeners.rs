//! What is known of the places where listeners have lately been, whatever the sound.

use alloc::vec::Vec;

use super::end::{Contact, End};
use super::graph::Node;
use crate::mesh::point::Point;

/// The places that are remembered at first, and at most.
const SLOTS: [usize; 2] = [16, 2_048];
/// A place may be in any of this many slots, and takes the one that was longest unused.
const WAYS: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Listener {
    pub end: End,
    /// Whether `contacts` are this place's. Most listeners are in plain sight, and need none.
    pub has_contacts: bool,
    pub contacts: Vec<Contact>,
    /// Some farther nodes, each with whether it is in sight. Sounds keep coming round the same corners.
    corners: [Option<(Node, bool)>; 16],
}

impl Listener {
    #[inline]
    pub(super) fn sees(&mut self, node: Node, look: impl FnOnce() -> bool) -> bool {
        let slot = &mut self.corners[node as usize % self.corners.len()];
        let known = slot.filter(|it| it.0 == node);
        slot.insert(known.unwrap_or_else(|| (node, look()))).1
    }
}

#[derive(Clone, Default)]
pub(super) struct Listeners {
    /// For each slot, its place and when that was last asked for. 0 is an empty slot.
    keys: Vec<(Point, u64)>,
    slots: Vec<Listener>,
    asked: u64,
    latest: usize,
}

impl Listeners {
    pub(super) fn forget(&mut self) {
        self.keys.clear();
        self.keys.resize(self.slots.len(), Default::default());
    }

    /// A solver that serves one sound after another meets the same listeners again, so it earns room
    /// for more of them. One that is kept for a lasting sound stays small, unless that moves.
    pub(super) fn grow(&mut self) {
        let count = (2 * self.slots.len()).clamp(SLOTS[0], SLOTS[1]);
        if count != self.slots.len() {
            self.slots.resize_with(count, Listener::default);
            self.forget();
        }
    }

    /// How many places it can remember.
    pub(super) fn room(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub(super) fn at(&mut self, point: Point, end: impl FnOnce() -> End) -> &mut Listener {
        let first = (point.hash() * WAYS) & (self.slots.len() - 1);
        let keys = &mut self.keys[first..first + WAYS];
        let known = keys.iter().position(|&(place, used)| place == point && used > 0);
        let way = known.unwrap_or_else(|| (0..WAYS).min_by_key(|&way| keys[way].1).unwrap_or(0));
        self.asked += 1;
        keys[way] = (point, self.asked);
        self.latest = first + way;
        let listener = &mut self.slots[self.latest];
        if known.is_none() {
            listener.end = end();
            listener.has_contacts = false;
            listener.corners = Default::default();
        }
        listener
    }

    /// The one that [`at`](Self::at) gave last.
    #[inline]
    pub(super) fn latest(&mut self) -> &mut Listener {
        &mut self.slots[self.latest]
    }
}
