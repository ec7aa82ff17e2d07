//! Where a lamp's light can be seen to fall.

use core::cell::OnceCell;

use earwitness_core::{LampId, Scalar, Vec3};
use earwitness_level::internal::light_from;

use crate::space::Space;

/// A lamp that adds less light than this makes no difference that is seen.
const FAINTEST_GLOW: Scalar = Scalar::ratio(1, 10);
/// How far out the light is sampled, as a share of the lamp's radius.
const REACH: Scalar = Scalar::ratio(4, 5);
const POINTS_EACH_RAY: u32 = 6;
/// Rays are this many degrees apart at most.
const RAY_DEGREES: Scalar = Scalar::from_int(30);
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
    let foot = Vec3 { y: floor, ..pose.at };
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
    points.filter(move |&point| is_lit_by(space, id, point))
}
