//! Walking distances over a small square of samples of the ground, for choosing where to search.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// The cost of a step along an axis. A diagonal one costs 7, near enough to 5 times the root of 2.
pub(crate) const STEP: u16 = 5;
const DIAGONAL: u16 = 7;

/// A column and a row, counted from the middle of the square.
pub(crate) type Offset = (i32, i32);

#[derive(Debug, Default)]
pub(crate) struct Flood {
    /// The square runs this many samples each way from its middle.
    half: i32,
    costs: Vec<u16>,
    queue: VecDeque<Offset>,
}

impl Flood {
    /// Spreads from `start` through open samples, cutting no corner, as far as `limit`.
    pub(crate) fn spread(
        &mut self,
        half: i32,
        start: Offset,
        limit: u16,
        is_open: impl Fn(Offset) -> bool,
    ) {
        self.half = half;
        self.costs.clear();
        self.costs.resize((2 * half as usize + 1).pow(2), u16::MAX);
        self.offer(start, 0);
        while let Some((x, z)) = self.queue.pop_front() {
            let cost = self.cost((x, z)).unwrap_or_default();
            let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)];
            let open = sides.map(|(dx, dz)| is_open((x + dx, z + dz)));
            for (side, (dx, dz)) in sides.into_iter().enumerate().filter(|side| open[side.0]) {
                if cost.saturating_add(STEP) <= limit {
                    self.offer((x + dx, z + dz), cost.saturating_add(STEP));
                }
                let corner = (x + dx - dz, z + dz + dx);
                let cost = cost.saturating_add(DIAGONAL);
                if cost <= limit && open[(side + 1) % 4] && is_open(corner) {
                    self.offer(corner, cost);
                }
            }
        }
    }

    /// The cost of reaching a sample, if it was reached.
    pub(crate) fn cost(&self, at: Offset) -> Option<u16> {
        Some(self.costs[self.index(at)?]).filter(|&cost| cost != u16::MAX)
    }

    fn offer(&mut self, at: Offset, cost: u16) {
        if let Some(index) = self.index(at).filter(|&index| cost < self.costs[index]) {
            self.costs[index] = cost;
            self.queue.push_back(at);
        }
    }

    fn index(&self, (x, z): Offset) -> Option<usize> {
        let half = self.half;
        let inside = -self.half..=self.half;
        let is_inside = inside.contains(&x) && inside.contains(&z);
        is_inside.then(|| ((z + half) * (2 * half + 1) + x + half) as usize)
    }
}
