//! What the search let through and the engine then refused.

use std::ops::Range;

use earwitness::{DoorId, Tick, Vec3};

use super::doors::Doorways;
use super::senses::Hindrance;
use super::walk::{Step, Walk};
use crate::Notice;

#[derive(Default)]
pub(super) struct Bans {
    steps: Vec<(Step, Option<Notice>)>,
    waits: Vec<(Vec3, Tick)>,
    doors: Vec<(DoorId, Range<Tick>, Option<Notice>)>,
}

impl Bans {
    /// Bans what a walk does on a tick.
    pub(super) fn ban_moment(&mut self, walk: &Walk, tick: Tick, notice: Option<Notice>) {
        match walk.step_during(tick) {
            Some(&step) => self.steps.push((step, notice)),
            None => self.waits.push((walk.at(tick), tick)),
        }
    }

    /// Bans a door round a tick: for `margin` either side, and twice as long each time after.
    pub(super) fn ban_door(
        &mut self,
        door: DoorId,
        tick: Tick,
        margin: Tick,
        notice: Option<Notice>,
    ) {
        let earlier = self.doors.iter().filter(|ban| ban.0 == door).count() as u32;
        let margin = margin.saturating_mul(2u32.saturating_pow(earlier));
        self.doors.push((door, tick.saturating_sub(margin)..tick.saturating_add(margin), notice));
    }

    pub(super) fn on_step(&self, step: &Step, doorways: Doorways) -> Option<Hindrance> {
        let own = self.steps.iter().find(|ban| ban.0 == *step).map(|it| (step.departure + 1, it.1));
        let mut doors = self.doors.iter().filter(|ban| doorways.contains(ban.0));
        let door = doors.find(|ban| ban.1.contains(&step.departure)).map(|it| (it.1.end, it.2));
        own.or(door).map(|(departure, notice)| Hindrance { departure, notice })
    }

    /// The first tick from `from` on which waiting in a place is banned.
    pub(super) fn on_waiting(&self, at: Vec3, from: Tick) -> Tick {
        let bans = self.waits.iter().filter(|ban| ban.0 == at && ban.1 >= from);
        bans.map(|ban| ban.1).min().unwrap_or(Tick::MAX)
    }
}
