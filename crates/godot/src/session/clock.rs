//! Physics frames into ticks, when the two rates differ or time is scaled.

#[derive(Default)]
pub(crate) struct Clock {
    /// How far it is towards the next tick, from 0 to 1.
    phase: f64,
}

impl Clock {
    /// For each tick that falls in a frame of this many ticks, how far through the frame it is.
    pub(crate) fn advance(&mut self, ticks: f64) -> impl Iterator<Item = f32> + use<> {
        // A frame's time is a float, which must not gain or lose a tick over an hour.
        let is_whole = ticks >= 0.5 && (ticks - ticks.round()).abs() < 1e-4;
        let ticks = if is_whole { ticks.round() } else { ticks.max(0.0) };
        let start = if is_whole { 0.0 } else { self.phase };
        let count = (start + ticks + 1e-4).floor();
        self.phase = start + ticks - count;
        (1..=count as u32).map(move |tick| ((f64::from(tick) - start) / ticks).min(1.0) as f32)
    }
}
