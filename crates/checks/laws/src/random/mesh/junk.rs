//! What modelling programs do to triangles.

use earwitness::{MeshPart, Scalar, Vec3};

use crate::dice::Dice;

/// Splits triangles partway along an edge, and leaves their neighbours whole. Snapping then opens
/// a crack there.
pub(crate) fn add_t_junctions(dice: &mut Dice, part: &mut MeshPart) {
    for index in 0..part.triangles.len() {
        part.triangles[index].rotate_left(dice.index(3));
        let [a, b, c] = part.triangles[index];
        let split = part.points.len() as u32;
        let along = part.points[a as usize].lerp(part.points[b as usize], dice.tenths(1, 9));
        part.points.push(along);
        part.triangles[index] = [a, split, c];
        part.triangles.push([split, b, c]);
    }
}

/// Reorders, reverses and doubles triangles, and adds some with no area. The shape stays the same.
pub(crate) fn scramble(dice: &mut Dice, part: &mut MeshPart) {
    for index in 0..part.triangles.len() {
        let triangle @ [a, b, _] = part.triangles[index];
        let extra = dice.maybe(30, |dice| dice.pick(&[triangle, [a, a, b], [b, b, b]]));
        part.triangles.extend(extra);
    }
    if let Some(&start) = dice.any(&part.points) {
        // Whole metres apart, so that they are still in one line when they are snapped.
        let step = Vec3::new(Scalar::ZERO, dice.pick(&[-2, 1, 3]).into(), Scalar::ZERO);
        let first = part.points.len() as u32;
        part.points.extend([start, start + step, start + step + step]);
        part.triangles.push([first, first + 1, first + 2]);
    }
    part.triangles.iter_mut().for_each(|corners| dice.shuffle(corners));
    dice.shuffle(&mut part.triangles);
}
