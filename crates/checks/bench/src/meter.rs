//! Time and memory.

use std::alloc::System;
use std::hint::black_box;
use std::time::Instant;

use cpu_time::ThreadTime;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// The bytes allocated and not yet freed.
pub(crate) fn heap_bytes() -> usize {
    let stats = HEAP.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

/// How many times memory has been allocated or grown.
pub(crate) fn allocations() -> usize {
    let stats = HEAP.stats();
    stats.allocations + stats.reallocations
}

/// A value, with the bytes of heap that it holds.
pub(crate) fn weighed<T>(make: impl FnOnce() -> T) -> (T, usize) {
    let before = heap_bytes();
    let value = make();
    (value, heap_bytes() - before)
}

/// The bytes of heap that dropping a value gives back.
pub(crate) fn freed_by<T>(value: T) -> usize {
    let before = heap_bytes();
    drop(value);
    before - heap_bytes()
}

/// The least processor time seen for each of some units of work, in seconds.
///
/// A unit does the same work on every repeat, so anything above the least is the machine's doing.
#[derive(Clone, Default)]
pub(crate) struct Times(Vec<f64>);

impl Times {
    pub(crate) fn time<T>(&mut self, unit: usize, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = black_box(work());
        self.note(unit, start.elapsed().as_secs_f64());
        result
    }

    /// The same by the clock, for work that is shared among threads.
    pub(crate) fn clock<T>(&mut self, unit: usize, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.note(unit, start.elapsed().as_secs_f64());
        result
    }

    fn note(&mut self, unit: usize, seconds: f64) {
        self.0.resize(self.0.len().max(unit + 1), f64::INFINITY);
        self.0[unit] = self.0[unit].min(seconds);
    }

    pub(crate) fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub(crate) fn mean(&self) -> f64 {
        self.total() / self.0.len() as f64
    }

    pub(crate) fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }

    pub(crate) fn worst(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }
}

pub(crate) fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_repeat_is_dropped_but_a_slow_unit_is_not() {
        let mut times = Times::default();
        for (unit, seconds) in [(0, 9.0), (1, 2.0), (2, 7.0), (0, 1.0), (1, 8.0), (2, 6.0)] {
            times.note(unit, seconds);
        }
        assert_eq!([times.median(), times.worst(), times.total()], [2.0, 6.0, 9.0]);
    }
}
