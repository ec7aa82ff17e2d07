//! The outline of what a watcher can see, from the level's own sight lines.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};
use earwitness_level::{Level, View};
use earwitness_perception::Sight;

use super::rays::{is_even, is_straight};

const RAY_DEGREES: Scalar = Scalar::from_int(6);
/// A gap between rays is halved this often at most, which finds a corner to a fifth of a degree.
const MAX_HALVINGS: u32 = 5;
/// How far the outline may stray from the truth, in cells.
const TOLERANCE: Scalar = Scalar::ratio(1, 24);
/// How far to draw a cone that has no range, on the plain, in metres.
const PLAIN_RANGE: Scalar = Scalar::from_int(50);

struct Caster<'a> {
    level: &'a Level,
    eye: Vec3,
    /// The middle ray, at full length.
    ahead: Vec3,
    tolerance: Scalar,
    points: Vec<Vec3>,
}

/// The eye, and then the ends of level rays from one edge of the cone to the other.
pub(super) fn outline(
    level: &Level,
    sight: &Sight,
    feet: Vec3,
    facing: Vec3,
    eye_height: Scalar,
) -> Vec<Vec3> {
    let range = sight.range.unwrap_or_else(|| far_enough(level, feet));
    let farthest = ground_span(level, sight, eye_height, Scalar::ZERO).1;
    let range = farthest.map_or(range, |farthest| farthest.min(range));
    fan(level, level.raised(feet, eye_height), facing, sight.fov_degrees, range)
}

/// How far to draw a cone that has no range.
fn far_enough(level: &Level, feet: Vec3) -> Scalar {
    let plan = level.plan();
    match level.bounds() {
        None => PLAIN_RANGE,
        // A mesh has no edge to stop a sight line, so the cone ends at its farthest corner.
        Some([low, high]) if level.is_mesh() => {
            let x = (feet.x - low.x).max(high.x - feet.x);
            Vec3::ground(x, (feet.z - low.z).max(high.z - feet.z)).length()
        }
        Some(_) => plan.cell * Scalar::from((plan.columns + plan.rows) as i32),
    }
}

/// The [`outline`] of any cone, such as a lamp's.
pub(super) fn fan(level: &Level, eye: Vec3, facing: Vec3, fov: Scalar, range: Scalar) -> Vec<Vec3> {
    let plan = level.plan();
    let whole_turn = Scalar::from_int(360);
    let (facing, fov) = match facing == Vec3::ZERO {
        true => (Vec3::ground(1, 0), whole_turn),
        false => (facing, fov.min(whole_turn)),
    };
    let tolerance = (plan.cell * TOLERANCE).max(range * Scalar::ratio(1, 600));
    let mut caster = Caster { level, eye, ahead: facing * range, tolerance, points: vec![eye] };

    let gaps = (fov / RAY_DEGREES).ceil().max(1);
    let angle = |ray| fov * (Scalar::ratio(ray, gaps as u32) - Scalar::HALF);
    let mut last = caster.cast(angle(0));
    caster.points.push(last.1);
    for ray in 1..=gaps {
        let next = caster.cast(angle(ray));
        caster.fill(last, next, MAX_HALVINGS);
        last = next;
    }
    caster.points
}

/// The nearest and the farthest that a pitched cone holds any of somebody `height` metres tall, on
/// the watcher's own floor. `None` for the farthest is no limit.
pub(super) fn ground_span(
    level: &Level,
    sight: &Sight,
    eye_height: Scalar,
    height: Scalar,
) -> (Scalar, Option<Scalar>) {
    let Some(fov) = sight.vertical_fov_degrees.filter(|_| level.view() == View::Top) else {
        return (Scalar::ZERO, None);
    };
    let right_angle = Scalar::from_int(90);
    let [bottom, top] = [-fov, fov].map(|side| sight.pitch_degrees + side * Scalar::HALF);
    // Where an edge that slopes down has fallen so many metres.
    let reach =
        |degrees: Scalar, fall: Scalar| fall * degrees.cos_degrees() / -degrees.sin_degrees();
    let near = match eye_height - height {
        fall if fall <= Scalar::ZERO || bottom <= -right_angle => Scalar::ZERO,
        _ if bottom >= Scalar::ZERO => Scalar::MAX,
        fall => reach(bottom, fall),
    };
    (near, (top < Scalar::ZERO).then(|| reach(top, eye_height)))
}

impl Caster<'_> {
    fn cast(&self, degrees: Scalar) -> (Scalar, Vec3) {
        (degrees, self.level.sight_stop(self.eye, self.eye + self.ahead.turned(degrees)))
    }

    /// Adds the outline after `from`, up to and including `to`.
    fn fill(&mut self, from: (Scalar, Vec3), to: (Scalar, Vec3), halvings: u32) {
        if halvings > 0 {
            let middle = self.cast(from.0.lerp(to.0, Scalar::HALF));
            if !is_even([from.1, middle.1, to.1], self.tolerance) {
                self.fill(from, middle, halvings - 1);
                return self.fill(middle, to, halvings - 1);
            }
        }
        if let [_, .., before, last] = self.points[..]
            && is_straight([before, last, to.1], self.tolerance * Scalar::ratio(1, 16))
        {
            self.points.pop();
        }
        self.points.push(to.1);
    }
}
