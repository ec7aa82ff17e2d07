//! Polygons into triangles.

use earcut::Earcut;

use crate::Cause;
use crate::limits::{self, Budget};

/// Triangles that cover a polygon, as indices of its corners. It may be concave, or not quite flat.
pub(super) fn triangulate_face(
    corners: &[[f64; 3]],
    budget: &mut Budget,
) -> Result<Vec<[usize; 3]>, Cause> {
    if corners.len() <= 3 {
        return Ok(fan(corners.len()).collect());
    }
    let seen_along = |axis: usize| -> Vec<_> {
        let axes = [(axis + 1) % 3, (axis + 2) % 3];
        corners.iter().map(|corner| axes.map(|axis| corner[axis] - corners[0][axis])).collect()
    };
    let views = [0, 1, 2].map(seen_along);
    let area = |view: &[[f64; 2]]| fan_areas(view).sum::<f64>().abs();
    let fullest = views.iter().max_by(|a, b| area(a).total_cmp(&area(b)));
    triangulate(fullest.expect("there are three"), budget)
}

/// The same on a plane.
pub(super) fn triangulate(
    corners: &[[f64; 2]],
    budget: &mut Budget,
) -> Result<Vec<[usize; 3]>, Cause> {
    limits::check(corners.len() as u64, limits::FACE_CORNERS, "corners of one face")?;
    // Most programs draw a fan, and for a face that is not flat the choice of diagonal shows.
    if fan_areas(corners).all(|area| area >= 0.0) || fan_areas(corners).all(|area| area <= 0.0) {
        return Ok(fan(corners.len()).collect());
    }
    budget.work.spend(corners.len() * corners.len())?;
    let mut indices: Vec<usize> = Vec::new();
    Earcut::new().earcut(corners.iter().copied(), &[], &mut indices);
    Ok(indices.as_chunks().0.to_vec())
}

fn fan(corners: usize) -> impl Iterator<Item = [usize; 3]> {
    (2..corners).map(|last| [0, last - 1, last])
}

/// Twice the signed area of each triangle of the fan.
fn fan_areas(corners: &[[f64; 2]]) -> impl Iterator<Item = f64> {
    fan(corners.len()).map(|triangle| {
        let [a, b, c] = triangle.map(|index| corners[index]);
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    })
}
