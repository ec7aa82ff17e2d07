//! A way, as straight steps between places.

use earwitness::{Level, Scalar, Tick, TickRate, Vec3, View};

use super::doors::Doorways;
use crate::footing::on_the_ground;

/// How feet go between the ends of a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Course {
    /// In a straight line, on a grid or the plain.
    Straight,
    /// In a straight line, which keeps to the ground of a mesh.
    Even,
    /// Up and down with the ground of a mesh.
    Uneven,
    /// Along a mesh's link, whatever ground there is below.
    Link,
}

/// One straight move, made as a scenario's `move` makes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Step {
    pub(super) from: Vec3,
    pub(super) to: Vec3,
    /// The last tick at `from`.
    pub(super) departure: Tick,
    pub(super) ticks: Tick,
    pub(super) course: Course,
}

impl Step {
    pub(super) fn arrival(&self) -> Tick {
        self.departure + self.ticks
    }

    /// Where the feet are on a tick.
    pub(super) fn feet(&self, tick: Tick, level: &Level) -> Vec3 {
        let is_off_the_line = self.course == Course::Uneven && tick < self.arrival();
        if is_off_the_line { on_the_ground(level, self.from, self.at(tick)) } else { self.at(tick) }
    }

    /// The point of its straight line on a tick.
    fn at(&self, tick: Tick) -> Vec3 {
        let done = i128::from(tick - self.departure);
        let whole = i128::from(self.ticks);
        let part = |from: Scalar, to: Scalar| {
            from + Scalar::from_bits((i128::from((to - from).to_bits()) * done / whole) as i64)
        };
        let Self { from, to, .. } = self;
        Vec3::new(part(from.x, to.x), part(from.y, to.y), part(from.z, to.z))
    }

    /// Its ground speed, which a climb does not have.
    pub(super) fn speed(&self, rate: TickRate, view: View) -> Scalar {
        let first = self.at(self.departure + 1) - self.from;
        rate.each_second(view.ground_length(first))
    }

    /// Whether it goes on from another, with the same velocity.
    pub(super) fn continues(&self, before: &Self) -> bool {
        let own = self.to - self.from;
        let mut other = before.to - before.from;
        // A mesh's heights are rounded, so an even slope rises a little more in one step than the next.
        if self.course != Course::Straight && (own.y - other.y).abs() <= Scalar::ratio(1, 256) {
            other.y = own.y;
        }
        (self.departure, self.ticks) == (before.arrival(), before.ticks)
            && (self.course == Course::Link) == (before.course == Course::Link)
            && own.is_within(Scalar::ratio(1, 4096), other)
    }
}

#[derive(Clone)]
pub(super) struct Walk {
    pub(super) first: (Tick, Vec3),
    pub(super) steps: Vec<Step>,
}

impl Walk {
    pub(super) fn start(&self) -> Tick {
        self.first.0
    }

    pub(super) fn arrival(&self) -> Tick {
        self.steps.last().map_or(self.start(), Step::arrival)
    }

    /// The step that is under way on a tick, or else the last before it.
    fn step(&self, tick: Tick) -> Option<&Step> {
        self.steps[..self.steps.partition_point(|step| step.departure < tick)].last()
    }

    pub(super) fn step_during(&self, tick: Tick) -> Option<&Step> {
        self.step(tick).filter(|step| tick <= step.arrival())
    }

    pub(super) fn at(&self, tick: Tick) -> Vec3 {
        self.step(tick).map_or(self.first.1, |step| step.at(tick.min(step.arrival())))
    }

    /// The doors that must be open on a tick. A step needs its doors from the tick that it sets out.
    pub(super) fn doorways(&self, tick: Tick, level: &Level) -> Doorways {
        let starting = self.step(tick + 1).filter(|step| step.departure == tick);
        let steps = self.step_during(tick).into_iter().chain(starting);
        let passed = steps.flat_map(|step| Doorways::between(level, step.from, step.to).iter());
        passed.chain(Doorways::at(level, self.at(tick)).iter()).collect()
    }

    /// The start, and the end of each step.
    pub(super) fn places(&self) -> Vec<Vec3> {
        [self.first.1].into_iter().chain(self.steps.iter().map(|step| step.to)).collect()
    }

    /// The steps that are over by a tick.
    pub(super) fn until(&self, tick: Tick) -> Self {
        let steps = self.steps.iter().copied().take_while(|step| step.arrival() <= tick);
        Self { first: self.first, steps: steps.collect() }
    }

    /// Its steps, with each straight run made into one.
    pub(super) fn legs(&self) -> impl Iterator<Item = Step> {
        self.steps.chunk_by(|before, step| step.continues(before)).map(|run| {
            let first = run[0];
            let last = run[run.len() - 1];
            Step { to: last.to, ticks: last.arrival() - first.departure, ..first }
        })
    }

    pub(super) fn corners(&self) -> Vec<(Tick, Vec3)> {
        let ends = self.legs().flat_map(|leg| [(leg.departure, leg.from), (leg.arrival(), leg.to)]);
        let mut corners: Vec<_> = [self.first].into_iter().chain(ends).collect();
        corners.dedup();
        corners
    }
}
