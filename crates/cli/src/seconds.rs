//! A time on the command line.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use earwitness::{Scalar, Tick, TickRate};

#[derive(Clone, Copy)]
pub(crate) struct Seconds(Scalar);

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_suffix('s').unwrap_or(text).trim().parse().ok();
        let seconds = number.and_then(|number| Scalar::from_f64(number).ok());
        let seconds = seconds.filter(|&seconds| seconds >= Scalar::ZERO);
        seconds.map(Self).ok_or("expected seconds from the start of the run, such as 1.5")
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Seconds {
    pub(crate) fn tick(self, rate: TickRate) -> Tick {
        rate.tick_at(self.0)
    }

    /// Its tick, which must be one of a run's. `option` is what gave it.
    pub(crate) fn tick_in(
        self,
        option: &str,
        rate: TickRate,
        ticks: &RangeInclusive<Tick>,
    ) -> Result<Tick, String> {
        let tick = self.tick(rate);
        let [first, last] = [ticks.start(), ticks.end()].map(|&at| rate.seconds(at));
        let outside =
            || format!("{option} {self} is outside the run, which is from {first} s to {last} s");
        ticks.contains(&tick).then_some(tick).ok_or_else(outside)
    }
}
