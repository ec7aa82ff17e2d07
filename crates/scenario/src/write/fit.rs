//! Finding the straight move that gives some poses, bit for bit.

use earwitness::limits::{MAX_SECONDS, MAX_SPEED};
use earwitness::{Scalar, Tick, TickRate, Vec3};

use super::recorded::Sample;
use crate::action::Pace;
use crate::literal::{number, simplest};
use crate::run::leg::Leg;

/// Any one or two poses are a move of some kind, and are shorter to write as poses.
const FEWEST_STEPS: usize = 3;
/// By how much rounding can make two steps of one move differ.
const ROUNDING: Scalar = Scalar::from_bits(8);
/// A speed that takes more characters than this was never typed, and a time will have been.
const TYPED_SPEED_LENGTH: usize = 6;

/// A move, and how many samples it accounts for. It may go on past them.
pub(super) struct Fit {
    pub(super) leg: Leg,
    pub(super) steps: usize,
}

/// The longest move that gives the first of these samples. One that goes on from a leg at some
/// `speed` may be as short as a step.
pub(super) fn fit(samples: &[Sample], speed: Option<Scalar>, rate: TickRate) -> Option<Fit> {
    let can_be_step = |it: &&Sample| {
        it.is_plain() && it.pose.at != it.from && it.pose.speed.unwrap_or_default() == Scalar::ZERO
    };
    let first = samples.first().filter(can_be_step)?;
    let stride = first.pose.at - first.from;
    let is_even = |pair: &&[Sample]| {
        let Vec3 { x, y, z, .. } = pair[1].pose.at - pair[0].pose.at - stride;
        first.is_like(&pair[1]) && [x, y, z].iter().all(|error| error.abs() <= ROUNDING)
    };
    let even = 1 + samples.windows(2).take_while(is_even).count();
    // A move at a speed ends with a shorter step.
    let last_step = samples.get(even).filter(|it| first.is_like(it));
    // One that was cut short still faces where it was going.
    let cut_short = first.pose.facing.map(|facing| first.from + facing);
    let ends = [
        last_step.map(|last| (even + 1, last.pose.at)),
        Some((even, samples[even - 1].pose.at)),
        cut_short.filter(|to| to.is_in_bounds()).map(|to| (even, to)),
    ];
    let mut ends =
        ends.into_iter().flatten().filter(|end| end.0 >= FEWEST_STEPS || speed.is_some());
    ends.find_map(|(steps, to)| {
        let trial = Trial { samples: &samples[..steps], to, rate };
        let pace = match speed {
            Some(speed) => trial.accepted(Pace::Speed(speed)),
            None => trial.find_pace(),
        };
        Some(Fit { leg: Leg { from: first.from, to, pace: pace? }, steps })
    })
}

/// Some samples, and where the move that gave them may have been going.
struct Trial<'a> {
    samples: &'a [Sample],
    to: Vec3,
    rate: TickRate,
}

impl Trial<'_> {
    fn accepted(&self, pace: Pace) -> Option<Pace> {
        let Self { samples, to, rate } = *self;
        let leg = Leg { from: samples[0].from, to, pace };
        let is_given = |(step, sample): (Tick, &Sample)| {
            let ends_early = sample.pose.at == to && step as usize != samples.len();
            leg.after(step, rate) == sample.pose.at && !ends_early
        };
        (1..).zip(samples).all(is_given).then_some(pace)
    }

    fn find_pace(&self) -> Option<Pace> {
        let Sample { tick, from, pose } = self.samples[0];
        let stride = from.distance(pose.at).to_f64();
        let is_it = |speed| {
            speed > Scalar::ZERO
                && speed <= MAX_SPEED
                && self.accepted(Pace::Speed(speed)).is_some()
        };
        let speed = simplest(stride * f64::from(self.rate.per_second()), is_it);
        let typed = speed.filter(|&speed| number(speed).len() <= TYPED_SPEED_LENGTH);
        let ticks = ((from.distance(self.to).to_f64() / stride).round() as Tick).max(1);
        let is_in_time = tick.saturating_add(ticks) < self.rate.tick_at(MAX_SECONDS);
        let timed = || self.accepted(Pace::Ticks(ticks)).filter(|_| is_in_time);
        typed.map(Pace::Speed).or_else(timed).or(speed.map(Pace::Speed))
    }
}
