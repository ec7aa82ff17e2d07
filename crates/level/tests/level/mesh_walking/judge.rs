//! Whether a walk is legal, by rays against the triangles. It knows nothing of the baked ground.

use earwitness_core::{Scalar, Vec3};
use earwitness_level::{BodySize, Level};

use crate::{at, at_height, float, number};

/// The metres between the places that are checked.
const STRIDE: f64 = 0.05;
/// How much nearer than its radius a body's middle may come to a wall.
const TOLERANCE: f64 = 0.09;

pub(super) struct Judge<'a> {
    level: &'a Level,
    size: BodySize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(level: &'a Level, size: BodySize) -> Self {
        Self { level, size }
    }

    /// The length of a route on the ground plan. It panics if a body could not walk it.
    #[track_caller]
    pub(super) fn length(&self, start: Vec3, waypoints: &[Vec3]) -> f64 {
        let mut from = start;
        let mut metres = 0.0;
        for &to in waypoints {
            let length = float((to - from).flat().length());
            if !self.is_link(from, to) {
                let count = (length / STRIDE).ceil().max(1.0) as u32;
                let mut feet = self.feet(from);
                for step in 1..=count {
                    let next = self.feet(from.lerp(to, Scalar::ratio(step as i32, count)));
                    self.check_step(feet, next);
                    feet = next;
                    // An end may be as near to a wall as it likes.
                    let is_end = |end: &Vec3| end.is_within(self.size.radius * 2.into(), feet);
                    if !is_end(&start) && !waypoints.last().is_some_and(is_end) {
                        self.check_room(feet);
                    }
                }
            }
            metres += length;
            from = to;
        }
        metres
    }

    fn is_link(&self, from: Vec3, to: Vec3) -> bool {
        let links = &self.level.plan().mesh.as_ref().unwrap().links;
        let is_at = |end: Vec3| [from, to].iter().any(|it| it.is_within(number(0.002), end));
        links.iter().any(|link| link.walkable && is_at(link.from) && is_at(link.to))
    }

    /// The ground within a step of a point, or of one beside it, since a foot covers a crack.
    #[track_caller]
    fn feet(&self, point: Vec3) -> Vec3 {
        let step = at_height(0.0, float(self.size.step), 0.0);
        let offsets = [[0.0, 0.0], [0.1, 0.03], [-0.1, -0.03], [0.03, 0.1], [-0.03, -0.1]];
        let ground = offsets.into_iter().find_map(|[x, z]| {
            let [top, bottom] = [step, -step].map(|it| point + at(x, z) + it);
            self.level.sight(top, bottom).is_none().then(|| self.level.sight_stop(top, bottom))
        });
        let Some(ground) = ground else { panic!("there is no ground at {point}") };
        Vec3 { y: ground.y, ..point }
    }

    #[track_caller]
    fn check_step(&self, from: Vec3, to: Vec3) {
        let [step, height] = [self.size.step, self.size.height].map(float);
        assert!(float(to.y - from.y).abs() <= step + 0.01, "it climbs from {from} to {to}");
        for above in [step + 0.15, (step + height) / 2.0, height - 0.15] {
            let up = at_height(0.0, above, 0.0);
            assert!(
                self.level.sight(from + up, to + up).is_some(),
                "a wall is between {from} and {to}"
            );
        }
    }

    #[track_caller]
    fn check_room(&self, feet: Vec3) {
        let [radius, height] = [self.size.radius, self.size.height].map(float);
        let chest = feet + at_height(0.0, height * 0.8, 0.0);
        for degrees in (0..360).step_by(30) {
            let side = chest + at(radius - TOLERANCE, 0.0).turned(degrees.into());
            assert!(self.level.sight(chest, side).is_some(), "a wall is too near to {feet}");
        }
    }
}
