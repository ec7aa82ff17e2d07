//! What is known of the places where listeners have lately been, whatever the sound.

use alloc::vec::Vec;

use super::end::{Contact, End};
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
}

#[derive(Clone, Default)]
pub(super) struct Listeners {
    /// For each slot, its place and when that was last asked for. 0 is an empty slot.
    keys: Vec<(Point, u64)>,
    slots: Vec<Listener>,
    asked: u64,
}

impl Listeners {
    pub(super) fn forget(&mut self) {
        self.keys.clear();
        self.keys.resize(self.slots.len(), Default::default());
    }

    /// A solver that serves one sound after another meets the same listeners again, so it earns room
    /// for more of them. One that is kept for a lasting sound stays small.
    pub(super) fn grow(&mut self) {
        let count = (2 * self.slots.len()).clamp(SLOTS[0], SLOTS[1]);
        if count != self.slots.len() {
            self.slots.resize_with(count, Listener::default);
            self.forget();
        }
    }

    #[inline]
    pub(super) fn at(&mut self, point: Point, end: impl FnOnce() -> End) -> &mut Listener {
        let mix =
            |hash: u32, part: i32| (hash.rotate_left(5) ^ part as u32).wrapping_mul(0x9E37_79B9);
        let hash = (point.parts().into_iter().fold(0, mix) >> 16) as usize;
        let first = (hash * WAYS) & (self.slots.len() - 1);
        let keys = &mut self.keys[first..first + WAYS];
        let known = keys.iter().position(|&(place, used)| place == point && used > 0);
        let way = known.unwrap_or_else(|| (0..WAYS).min_by_key(|&way| keys[way].1).unwrap_or(0));
        self.asked += 1;
        keys[way] = (point, self.asked);
        let listener = &mut self.slots[first + way];
        if known.is_none() {
            listener.end = end();
            listener.has_contacts = false;
        }
        listener
    }
}
