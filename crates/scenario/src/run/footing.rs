//! Keeping a straight move on the ground of a mesh.

use earwitness::{Level, Scalar, Vec3};

/// Metres on the ground plan between looks at the ground.
const SPACING: Scalar = Scalar::ratio(1, 4);
/// The most that the ground may rise or fall between two.
const STEP: Scalar = Scalar::HALF;
/// How near the ground an end must be to count as on it.
const ON_GROUND: Scalar = Scalar::ratio(1, 10);
/// A straight line that is this near the ground is left as it is.
const ROUNDING: Scalar = Scalar::ratio(1, 256);

/// The ends of the leg that is under way, and whether the ground leads from one to the other.
#[derive(Clone, Debug, Default)]
pub(super) struct Footing(Option<([Vec3; 2], bool)>);

impl Footing {
    /// Where a step from `at` to `next` ends, on a leg between `ends`.
    pub(super) fn step(&mut self, level: &Level, ends: [Vec3; 2], at: Vec3, next: Vec3) -> Vec3 {
        if !level.is_mesh() || next == ends[1] {
            return next;
        }
        let known = self.0.filter(|known| known.0 == ends);
        let (_, is_led) = *self.0.insert(known.unwrap_or_else(|| (ends, is_joined(level, ends))));
        let ground = is_led.then(|| follow(level, at, next)).flatten();
        ground.filter(|y| (*y - next.y).abs() > ROUNDING).map_or(next, |y| Vec3 { y, ..next })
    }
}

fn is_joined(level: &Level, [from, to]: [Vec3; 2]) -> bool {
    let leads_to =
        |end: Vec3| follow(level, from, end).is_some_and(|y| (y - end.y).abs() <= ON_GROUND);
    leads_to(from) && leads_to(to)
}

/// The height at which feet that keep to the ground come to be under or over `to`.
pub fn follow(level: &Level, from: Vec3, to: Vec3) -> Option<Scalar> {
    let mut feet = from;
    loop {
        let ahead = feet.towards(Vec3 { y: feet.y, ..to }, SPACING);
        let ground = level.ground_below(Vec3 { y: feet.y + STEP, ..ahead })?.y;
        if feet.y - ground > STEP {
            return None;
        } else if ahead.flat() == to.flat() {
            return Some(ground);
        }
        feet = Vec3 { y: ground, ..ahead };
    }
}
