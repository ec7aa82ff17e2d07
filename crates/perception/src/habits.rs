//! Growing wise to a trick.

use earwitness_core::internal::{Check, Checked};
use earwitness_core::{Alert, Scalar, SoundId, Tick, TickRate, sections};
use tinyvec::ArrayVec;

use crate::evidence::StoredEvidence;

/// The most disappointments counted for one sound.
const MAX_COUNT: u32 = 16;

/// How a sound that was searched for and found empty loses its pull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habituation {
    /// What its confidence is multiplied by, for each empty search: 0 to 1, default 0.5.
    pub factor: Scalar,
    /// After this many, 1 to 16, it causes no more than `disturbed`. Default 2.
    pub shrug_after: u32,
    /// The time in which one empty search is forgiven. Default 120.
    pub recovery_seconds: Scalar,
}

sections!(Habituation { 1 factor, 2 shrug_after, 3 recovery_seconds });

impl Default for Habituation {
    fn default() -> Self {
        Self { factor: Scalar::HALF, shrug_after: 2, recovery_seconds: Scalar::from_int(120) }
    }
}

impl Habituation {
    pub(crate) fn check(&self, check: Check<'_>) -> Checked {
        check.fraction("factor", self.factor)?;
        check.count("shrug_after", self.shrug_after.into(), 1, MAX_COUNT.into())?;
        check.seconds("recovery", self.recovery_seconds)
    }
}

/// One sound that has come to nothing `count` times, the last at `tick`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Habit {
    sound: SoundId,
    count: u32,
    tick: Tick,
}

sections!(Habit { 1 sound, 2 count, 3 tick });

impl Habit {
    fn count_at(&self, settings: &Habituation, rate: TickRate, now: Tick) -> u32 {
        let forgiven = now.saturating_sub(self.tick) / rate.ticks(settings.recovery_seconds).max(1);
        self.count.saturating_sub(forgiven).min(MAX_COUNT)
    }
}

/// The tricks that a mind has lately fallen for, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Habits {
    tricks: ArrayVec<[Habit; 4]>,
}

sections!(Habits { 1 tricks });

impl Habits {
    pub(crate) fn learn(
        &mut self,
        sound: SoundId,
        settings: &Habituation,
        rate: TickRate,
        now: Tick,
    ) {
        let known = self.tricks.iter().position(|habit| habit.sound == sound);
        let count = known.map_or(0, |at| self.tricks.remove(at).count_at(settings, rate, now));
        if self.tricks.len() == self.tricks.capacity() {
            self.tricks.remove(0);
        }
        self.tricks.push(Habit { sound, count: count + 1, tick: now });
    }

    pub(crate) fn discount(
        &self,
        trace: &mut StoredEvidence,
        settings: &Habituation,
        rate: TickRate,
        now: Tick,
    ) {
        let habit = self.tricks.iter().find(|habit| Some(habit.sound) == trace.sound());
        let count = habit.map_or(0, |habit| habit.count_at(settings, rate, now));
        trace.confidence = (0..count).fold(trace.confidence, |left, _| left * settings.factor);
        if count >= settings.shrug_after {
            trace.alert = trace.alert.min(Alert::Disturbed);
        }
    }

    pub(crate) fn rename_sounds(&mut self, rename: &impl Fn(SoundId) -> SoundId) {
        self.tricks.iter_mut().for_each(|habit| habit.sound = rename(habit.sound));
    }
}
