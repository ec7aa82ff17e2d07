//! Points in a mesh.

use earwitness::internal::Nav;
use earwitness::{Level, Scalar, Vec3};

use crate::dice::{Dice, HAIR};

/// Enough for a long level that lies across the corners of its box.
const TRIES: usize = 60;

fn up(metres: Scalar) -> Vec3 {
    Vec3 { y: metres, ..Vec3::ZERO }
}

/// In the box round the ground, which is the first part, and up to three storeys above it.
pub(crate) fn point_about(dice: &mut Dice, level: &Level) -> Vec3 {
    let ground = &level.plan().mesh.as_ref().expect("it is a mesh").parts[0].points;
    let mut within = |axis: fn(&Vec3) -> Scalar| {
        let [low, high] = [ground.iter().map(axis).min(), ground.iter().map(axis).max()];
        low.unwrap_or_default().lerp(high.unwrap_or_default(), dice.tenths(0, 1_000) / 100.into())
    };
    Vec3::new(within(|it| it.x), ground[0].y, within(|it| it.z)) + up(dice.tenths(-5, 90))
}

/// Where a person can stand, if that is soon found.
pub(crate) fn open_point(dice: &mut Dice, level: &Level) -> Option<Vec3> {
    (0..TRIES).find_map(|_| {
        let Vec3 { x, z, .. } = point_about(dice, level);
        dice.any(&Nav::of(level).grounds_at(x, z)).copied()
    })
}

/// On a triangle, and often on its edge or corner.
pub(crate) fn point_on_face(dice: &mut Dice, level: &Level) -> Vec3 {
    let parts = &level.plan().mesh.as_ref().expect("it is a mesh").parts;
    let part = &parts[dice.index(parts.len())];
    let [a, b, c] = dice.pick(&part.triangles).map(|index| part.points[index as usize]);
    let mut share = || dice.maybe(70, |dice| dice.tenths(0, 10)).unwrap_or_default();
    a.lerp(b, share()).lerp(c, share())
}

/// On or by a face, in a doorway, over the ground or sunk into it, in the air, or far outside.
pub(crate) fn odd_point(dice: &mut Dice, level: &Level) -> Vec3 {
    let about = point_about(dice, level);
    let found = match dice.below(8) {
        0 => Some(point_on_face(dice, level)),
        1 => {
            let face = point_on_face(dice, level);
            let mut aside = || dice.pick(&[HAIR, Scalar::ratio(1, 500), Scalar::ratio(-1, 10)]);
            let beside = face + Vec3::ground(aside(), aside());
            level.ground_below(beside)
        }
        2 => dice.any(&level.plan().doors).and_then(|door| level.door_place(door.id(), about)),
        3 | 4 => open_point(dice, level).map(|feet| feet + up(dice.tenths(-4, 20))),
        5 => {
            let metres = dice.pick(&[10, 30, 760, 900]);
            Some(about + Vec3::ground(metres, 0).turned(dice.tenths(0, 3_600)))
        }
        _ => None,
    };
    found.unwrap_or(about)
}

/// Where a wanderer's foot comes down. It climbs steps, and falls off edges.
pub(crate) fn footfall(level: &Level, ahead: Vec3) -> Option<Vec3> {
    level.ground_below(ahead + up(Scalar::HALF))
}
