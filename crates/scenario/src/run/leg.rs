//! One straight line of a move.

use earwitness::{Scalar, Tick, TickRate, Vec3};

use crate::action::Pace;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub(crate) from: Vec3,
    pub(crate) to: Vec3,
    pub(crate) pace: Pace,
}

impl Leg {
    /// The place after so many steps, worked out from the start so that rounding never adds up.
    pub(crate) fn after(&self, steps: Tick, rate: TickRate) -> Vec3 {
        let Self { from, to, pace } = *self;
        let (done, whole) = match pace {
            Pace::Ticks(ticks) => (i128::from(steps), i128::from(ticks)),
            Pace::Speed(speed) => {
                let walked =
                    i128::from(speed.to_bits()) * i128::from(steps) / i128::from(rate.per_second());
                let length = from.distance(to);
                let is_there =
                    length.is_within(Scalar::from_bits(walked.try_into().unwrap_or(i64::MAX)));
                if is_there { (1, 1) } else { (walked, i128::from(length.to_bits())) }
            }
        };
        let part = |from: Scalar, to: Scalar| {
            from + Scalar::from_bits((i128::from((to - from).to_bits()) * done / whole) as i64)
        };
        Vec3::new(part(from.x, to.x), part(from.y, to.y), part(from.z, to.z))
    }
}

/// The level direction from one point to another, if there is one. It is left for the world to
/// normalise, so that a game in any language can give the same bits.
pub(crate) fn heading(from: Vec3, to: Vec3) -> Option<Vec3> {
    let way = (to - from).flat();
    (way != Vec3::ZERO).then(|| if way.is_in_bounds() { way } else { way * Scalar::HALF })
}
