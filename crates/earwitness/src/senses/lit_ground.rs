//! Where a lamp's light can be seen to fall.

use core::cell::OnceCell;

use earwitness_core::{LampId, Scalar, Vec3};
use earwitness_level::internal::{lamp_source, light_from};

use crate::space::Space;

/// A lamp that adds less light than this makes no difference that is seen.
const FAINTEST_GLOW: Scalar = Scalar::ratio(1, 10);
/// How far out the light is sampled, as a share of the lamp's radius.
const REACH: Scalar = Scalar::ratio(4, 5);
const POINTS_EACH_RAY: u32 = 6;
/// Rays are this many degrees apart at most.
const RAY_DEGREES: Scalar = Scalar::from_int(30);
/// A mesh's ground is sought from this far under a lamp, so that its ceiling is not taken for ground.
const BELOW_LAMP: Scalar = Scalar::ratio(1, 3);
const WHOLE_TURN: Scalar = Scalar::from_int(360);
/// A whole turn takes 13 rays.
const MAX_POINTS: usize = 13 * POINTS_EACH_RAY as usize;

/// The ground that one lamp brightens when lit. It is sampled only if somebody looks.
pub(crate) struct LitGround<'a> {
    space: Space<'a>,
    lamp: LampId,
    points: OnceCell<([Vec3; MAX_POINTS], usize)>,
}

impl<'a> LitGround<'a> {
    pub(crate) fn new(space: Space<'a>, lamp: LampId) -> Self {
        Self { space, lamp, points: OnceCell::new() }
    }

    /// Points spread over it, those nearest to the lamp first.
    pub(crate) fn points(&self) -> &[Vec3] {
        let (points, count) = self.points.get_or_init(|| {
            let mut points = [Vec3::ZERO; MAX_POINTS];
            let filled = points.iter_mut().zip(sample(self.space, self.lamp));
            let count = filled.map(|(slot, point)| *slot = point).count();
            (points, count)
        });
        &points[..*count]
    }
}

/// Whether a lamp, when lit, is seen to brighten a point.
pub(crate) fn is_lit_by(space: Space<'_>, lamp: LampId, point: Vec3) -> bool {
    let level = space.level();
    // The level's light knows nothing of a game's own walls.
    let is_open = || level.lamp_pose(lamp).is_some_and(|it| space.is_unobstructed(it.at, point));
    light_from(level, lamp, point).meets(FAINTEST_GLOW) && (!space.is_hosted() || is_open())
}

fn sample(space: Space<'_>, id: LampId) -> impl Iterator<Item = Vec3> {
    let level = space.level();
    let lamp = level.lamp(id).expect("commands and loads refuse unknown lamps");
    let pose = level.lamp_pose(id).unwrap_or_default();
    let (facing, cone) = match pose.facing == Vec3::ZERO {
        true => (Vec3::ground(1, 0), WHOLE_TURN),
        false => (pose.facing, lamp.cone_degrees),
    };
    let floor = level.cell_at(pose.at).map_or(pose.at.y, |cell| level.centre(cell).y);
    let height = if level.is_mesh() { lamp_source(level, pose.at).y - BELOW_LAMP } else { floor };
    let foot = Vec3 { y: height, ..pose.at };
    // An odd number, so that one runs down the middle of the beam.
    let rays = (cone / RAY_DEGREES).ceil().max(3) | 1;
    let points = (1..=POINTS_EACH_RAY as i32).flat_map(move |step| {
        let metres = lamp.radius * REACH * Scalar::ratio(step, POINTS_EACH_RAY);
        (0..rays).map(move |ray| {
            // From the middle outward, to either side in turn.
            let place = if ray % 2 == 0 { ray / 2 } else { -(ray + 1) / 2 };
            foot + facing.turned(cone * Scalar::ratio(place, rays as u32)) * metres
        })
    });
    // On a mesh the light falls on whatever is lower than the lamp: up a ramp, or over a balcony.
    let land = move |point| if level.is_mesh() { level.ground_below(point) } else { Some(point) };
    points.filter_map(land).filter(move |&point| is_lit_by(space, id, point))
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use earwitness_level::shapes::Slab;
    use earwitness_level::{Lamp, LevelPlan, MeshPlan};

    use super::*;

    /// Light that falls round a lamp at x = 0, in a hall with a balcony at 3 metres where x is under 1.
    fn lit_round(height: Scalar) -> Vec<Vec3> {
        let slab = |y: i32, far: i32| {
            let corner = |x: i32, z: i32| Vec3::new(x.into(), y.into(), z.into());
            Slab::new(vec![corner(-10, -10), corner(far, 10)]).part("slab").unwrap()
        };
        let mut plan = LevelPlan::default();
        plan.ambient_light = Scalar::ZERO;
        plan.lamps.push(Lamp::new("lamp", Vec3 { y: height, ..Vec3::ZERO }));
        plan.mesh.insert(MeshPlan::default()).parts = vec![slab(0, 10), slab(3, 1)];
        let level = earwitness_level::internal::unbaked(plan).unwrap();
        LitGround::new(Space::of(&level), LampId::named("lamp")).points().to_vec()
    }

    #[test]
    fn light_falls_over_a_balcony_and_not_through_it() {
        let points = lit_round(4.into());
        let height_under = |point: &Vec3| Scalar::from(if point.x <= Scalar::ONE { 3 } else { 0 });
        assert!(points.iter().all(|point| point.y == height_under(point)), "{points:?}");
        assert!(points.iter().any(|point| point.y == Scalar::ZERO));
        assert!(points.iter().any(|point| point.y > Scalar::ZERO));
    }

    #[test]
    fn a_lamp_just_under_a_ceiling_lights_the_floor() {
        let points = lit_round(Scalar::ratio(29, 10));
        assert!(points.iter().any(|point| point.x < Scalar::ZERO));
        assert!(points.iter().all(|point| point.y == Scalar::ZERO), "{points:?}");
    }
}
