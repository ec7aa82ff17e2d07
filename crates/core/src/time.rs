use crate::Scalar;
use crate::internal::{Check, Checked, Validate};
use crate::limits::MAX_TICK_RATE;

/// A moment, or a length of time, in whole ticks. Tick 0 is time 0.
pub type Tick = u32;

/// Ticks in a second: 1 to [`MAX_TICK_RATE`], and 60 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickRate(u32);

impl TickRate {
    /// So many ticks a second.
    pub const fn new(per_second: u32) -> Self {
        Self(per_second)
    }

    /// Ticks in a second.
    pub const fn per_second(self) -> u32 {
        self.0
    }

    /// The tick nearest to a time. A half rounds up.
    #[inline]
    pub fn tick_at(self, seconds: Scalar) -> Tick {
        let ticks = self.each_second(seconds) + Scalar::HALF + Scalar::LENGTH_SLACK;
        ticks.floor().max(0) as Tick
    }

    /// The nearest number of ticks to a duration. Anything above zero lasts at least one.
    #[inline]
    pub fn ticks(self, seconds: Scalar) -> Tick {
        self.tick_at(seconds).max(Tick::from(seconds > Scalar::ZERO))
    }

    /// The time that so many ticks take.
    #[inline]
    pub fn seconds(self, ticks: Tick) -> Scalar {
        Scalar::ratio(ticks.min(i32::MAX as Tick) as i32, self.0)
    }

    /// One tick's share of an amount for each second.
    #[inline]
    pub fn each_tick(self, each_second: Scalar) -> Scalar {
        Scalar::from_bits(each_second.to_bits() / i64::from(self.0.max(1)))
    }

    /// One second's worth of an amount for each tick.
    #[inline]
    pub fn each_second(self, each_tick: Scalar) -> Scalar {
        Scalar::from_bits(each_tick.to_bits().saturating_mul(i64::from(self.0)))
    }
}

impl Validate for TickRate {
    fn check(&self, check: Check<'_>) -> Checked {
        check.count("tick_rate", u64::from(self.0), 1, u64::from(MAX_TICK_RATE))
    }
}

impl Default for TickRate {
    fn default() -> Self {
        Self(60)
    }
}

crate::stored_as!(TickRate, u32, |rate| rate.0, |raw| Some(TickRate(raw)));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_round_to_the_nearest_tick() {
        let rate = TickRate::new(50);
        assert_eq!(rate.ticks(Scalar::ratio(14, 100)), 7);
        assert_eq!(rate.ticks(Scalar::ratio(149, 1000)), 7);
        for half in [1, 3, 5, 7, 9, 11, 13, 15] {
            assert_eq!(rate.tick_at(Scalar::ratio(half, 100)), half as u32 / 2 + 1);
        }
    }

    #[test]
    fn a_short_duration_lasts_one_tick() {
        let rate = TickRate::new(50);
        let blink = Scalar::ratio(1, 1000);
        assert_eq!((rate.ticks(blink), rate.tick_at(blink)), (1, 0));
        assert_eq!(rate.ticks(Scalar::ZERO), 0);
    }
}
