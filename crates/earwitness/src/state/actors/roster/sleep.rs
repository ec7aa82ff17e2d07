//! Which NPCs need a visit now, and when each of the rest will.

use alloc::vec::Vec;

use earwitness_core::Tick;
use fixedbitset::FixedBitSet;

/// The sets have a bit for each body, and perhaps some clear ones after.
#[derive(Debug, Default)]
pub(super) struct Sleep {
    pub(super) awake: FixedBitSet,
    pub(super) alarmed: FixedBitSet,
    /// For each body, a tick no later than its mind's next change.
    timers: Vec<Tick>,
    /// No later than any sleeper's timer.
    first_timer: Tick,
}

impl Sleep {
    pub(super) fn reset(&mut self, bodies: usize) {
        for set in [&mut self.awake, &mut self.alarmed] {
            set.clear();
            set.grow(bodies);
        }
        self.timers.clear();
        self.timers.resize(bodies, Tick::MAX);
    }

    pub(super) fn insert_body(&mut self, index: usize) {
        let last = self.timers.len();
        self.timers.insert(index, Tick::MAX);
        for set in [&mut self.awake, &mut self.alarmed] {
            set.grow(last + 1);
            (index..last).rev().for_each(|body| set.copy_bit(body, body + 1));
            set.remove(index);
        }
    }

    pub(super) fn remove_body(&mut self, index: usize) {
        self.timers.remove(index);
        let last = self.timers.len();
        for set in [&mut self.awake, &mut self.alarmed] {
            (index..last).for_each(|body| set.copy_bit(body + 1, body));
            set.remove(last);
        }
    }

    /// Wakes an NPC, and has its timer worked out again.
    #[inline]
    pub(super) fn rouse(&mut self, npc: usize) {
        self.awake.insert(npc);
        self.timers[npc] = 0;
    }

    pub(super) fn wake_due(&mut self, now: Tick) {
        if self.first_timer > now {
            return;
        }
        self.first_timer = Tick::MAX;
        for (body, &timer) in self.timers.iter().enumerate() {
            if timer <= now {
                self.awake.insert(body);
            } else {
                self.first_timer = self.first_timer.min(timer);
            }
        }
    }

    #[inline]
    pub(super) fn timer(&self, npc: usize) -> Tick {
        self.timers[npc]
    }

    #[inline]
    pub(super) fn sleep_until(&mut self, npc: usize, timer: Tick, is_alarmed: bool) {
        self.awake.remove(npc);
        self.alarmed.set(npc, is_alarmed);
        self.timers[npc] = timer;
        self.first_timer = self.first_timer.min(timer);
    }

    /// Whether an NPC is sure to be looked over by `tick`.
    pub(super) fn wakes_by(&self, npc: usize, tick: Tick) -> bool {
        self.timers[npc] <= tick && (self.first_timer <= tick || self.awake.contains(npc))
    }
}
