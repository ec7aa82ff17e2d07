//! Values over time, kept as the few keys that straight lines between them need.

use earwitness::Tick;
use serde_json::Value;

use crate::pack::Table;

/// A column's name, and how far the line may stray from it. At 0, rounding the line gives it back.
pub(crate) type Channel = (&'static str, u8);

#[derive(Debug)]
pub(crate) struct Track<const N: usize> {
    channels: &'static [Channel; N],
    ticks: Table<1>,
    values: Table<N>,
    /// The last key written, and the last sample since.
    key: Option<(Tick, [i64; N])>,
    latest: (Tick, [i64; N]),
    /// For each channel, the least and greatest slope from the key that suit every sample since.
    slopes: [(f64, f64); N],
    has_new_keys: bool,
}

const ANY_SLOPE: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

impl<const N: usize> Track<N> {
    pub(crate) fn new(channels: &'static [Channel; N]) -> Self {
        let (ticks, values, key, has_new_keys) = Default::default();
        Self {
            channels,
            ticks,
            values,
            key,
            latest: (0, [0; N]),
            slopes: [ANY_SLOPE; N],
            has_new_keys,
        }
    }

    /// The values hold from this tick until others are set.
    pub(crate) fn set(&mut self, tick: Tick, values: [i64; N]) {
        let (since, held) = self.latest;
        if self.key.is_none() {
            self.latest = (tick, values);
            return self.write_latest();
        }
        if values != held {
            if tick > since + 1 {
                self.add(tick - 1, held);
            }
            self.add(tick, values);
        }
    }

    /// Zeroes the first channel, which says whether the rest mean anything.
    pub(crate) fn switch_off(&mut self, tick: Tick) {
        let mut values = self.latest.1;
        if std::mem::take(&mut values[0]) != 0 {
            self.set(tick, values);
        }
    }

    fn add(&mut self, tick: Tick, values: [i64; N]) {
        let suits = |(slope, (least, most)): (f64, &(f64, f64))| (*least..=*most).contains(&slope);
        if !self.slopes_to(tick, values).0.into_iter().zip(&self.slopes).all(suits) {
            self.write_latest();
        }
        let (slopes, ticks) = self.slopes_to(tick, values);
        for ((range, slope), channel) in self.slopes.iter_mut().zip(slopes).zip(self.channels) {
            let slack = (f64::from(channel.1) + 0.25) / ticks;
            *range = (range.0.max(slope - slack), range.1.min(slope + slack));
        }
        self.latest = (tick, values);
    }

    fn slopes_to(&self, tick: Tick, values: [i64; N]) -> ([f64; N], f64) {
        let (since, key) = self.key.unwrap_or(self.latest);
        let ticks = f64::from(tick - since);
        (std::array::from_fn(|channel| (values[channel] - key[channel]) as f64 / ticks), ticks)
    }

    fn write_latest(&mut self) {
        if self.key.replace(self.latest) != Some(self.latest) {
            self.ticks.push([self.latest.0.into()]);
            self.values.push(self.latest.1);
            self.has_new_keys = true;
        }
        self.slopes = [ANY_SLOPE; N];
    }

    /// The keys since the last call, as a table with a `tick` column, or null if there are none.
    pub(crate) fn take(&mut self) -> Value {
        if self.key.is_some() {
            self.write_latest();
        }
        if !std::mem::take(&mut self.has_new_keys) {
            return Value::Null;
        }
        let mut table = self.values.take(self.channels.map(|channel| channel.0));
        table["tick"] = self.ticks.take(["tick"])["tick"].take();
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::pack;

    #[test]
    fn a_wait_a_walk_and_a_jump_keep_only_their_corners() {
        let mut track = Track::new(&[("x", 2)]);
        for tick in 0..400 {
            let x = i64::from(tick).clamp(100, 200) * 100 / 3;
            track.set(tick, [if tick < 300 { x } else { 0 }]);
        }
        let table = track.take();
        assert_eq!(table["tick"], pack([0, 100, 200, 299, 300]));
        assert_eq!(table["x"], pack([3333, 3333, 6666, 6666, 0]));

        track.set(400, [0]);
        assert_eq!(track.take(), Value::Null);
        track.set(450, [90]);
        assert_eq!(track.take()["tick"], pack([449, 450]));
    }
}
