use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::internal::{Check, Checked};
use earwitness_core::{InvalidSetting, Scalar, Vec3};

use super::figure::{Figure, Point, rectangle};
use crate::MeshPart;

/// A level floor or ceiling of any outline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slab {
    /// Its corners in order, or two opposite corners of a rectangle. Its top is at their height.
    pub outline: Vec<Vec3>,
    /// Metres down from its top. With 0, the default, it is a sheet.
    pub thickness: Scalar,
    /// The outlines of stairwells and hatches, whose heights do not matter. They may touch or cross
    /// its edge.
    pub openings: Vec<Vec<Vec3>>,
}

impl Slab {
    /// A sheet with no openings.
    pub fn new(outline: Vec<Vec3>) -> Self {
        Self { outline, ..Self::default() }
    }

    /// Its triangles.
    ///
    /// # Errors
    ///
    /// If it is not level, crosses itself, encloses nothing or is past a limit, or an opening misses it.
    pub fn part(&self, name: impl Into<String>) -> Result<MeshPart, InvalidSetting> {
        let check = Check::default();
        let top = self.top()?;
        check.length("thickness", self.thickness)?;
        let mut rings = Vec::from([ring(&self.outline, check)?]);
        for index in 0..self.openings.len() {
            rings.push(self.opening(index)?);
        }
        let figure = Figure::new(&rings)?;
        check_simple(&rings[0], check)?;
        for (index, ring) in rings[1..].iter().enumerate() {
            check_simple(ring, check.at(&"openings").at(&index))?;
        }
        let problem = "enclose no area, outside any openings";
        check.that("points", !figure.is_empty(), problem)?;
        let place = |[x, z]: Point| [top - self.thickness, top].map(|y| Vec3::new(x, y, z));
        Ok(figure.extruded(place).into_part(name))
    }

    /// A sheet in one of its openings, flush with its top: a trapdoor or a skylight.
    ///
    /// # Errors
    ///
    /// If there is no such opening, or that is invalid.
    pub fn filling(
        &self,
        index: usize,
        name: impl Into<String>,
    ) -> Result<MeshPart, InvalidSetting> {
        let top = self.top()?;
        let figure = Figure::new(&[self.opening(index)?])?;
        Ok(figure.extruded(|[x, z]| [Vec3::new(x, top, z); 2]).into_part(name))
    }

    fn top(&self) -> Result<Scalar, InvalidSetting> {
        let top = self.outline.first().map_or(Scalar::ZERO, |corner| corner.y);
        let is_level = self.outline.iter().all(|corner| corner.y == top);
        Check::default().that("points", is_level, "must all be at one height")?;
        Ok(top)
    }

    fn opening(&self, index: usize) -> Result<Vec<Point>, InvalidSetting> {
        let root = Check::default();
        let all = root.at(&"openings");
        let corners = self.openings.get(index).ok_or_else(|| all.fault(index, "does not exist"))?;
        let check = all.at(&index);
        let ring = ring(corners, check)?;
        check_overlap(corners, &self.outline, check)?;
        Ok(ring)
    }
}

fn ring(corners: &[Vec3], check: Check<'_>) -> Result<Vec<Point>, InvalidSetting> {
    corners.iter().try_for_each(|&corner| check.point("points", corner))?;
    let flat: Vec<_> = corners.iter().map(|corner| [corner.x, corner.z]).collect();
    match flat[..] {
        [] | [_] => Err(check.fault("points", "needs at least two")),
        [first, opposite] => Ok(rectangle(first, opposite)),
        _ => Ok(flat),
    }
}

/// Catches corners that are out of order, which would leave out part of what was meant.
fn check_simple(ring: &[Point], check: Check<'_>) -> Checked {
    let side = |index: usize| [ring[index], ring[(index + 1) % ring.len()]];
    let parts = |[a, b]: [Point; 2], ends: [Point; 2]| {
        let offset = |to: Point| [0, 1].map(|axis| i128::from((to[axis] - a[axis]).to_bits()));
        let [x, z] = offset(b);
        ends.map(offset).map(|[u, v]| (x * v - z * u).signum()).iter().product::<i128>() < 0
    };
    let mut pairs = (0..ring.len()).flat_map(|later| (0..later).map(move |first| [first, later]));
    let crossed = pairs.find(|&[a, b]| parts(side(a), side(b)) && parts(side(b), side(a)));
    let Some(sides) = crossed else { return Ok(()) };
    let [one, other] = sides.map(|index| {
        let [[x1, z1], [x2, z2]] = side(index);
        format!("[{x1:.2}, {z1:.2}] to [{x2:.2}, {z2:.2}]")
    });
    let problem = format_args!("must go round in order, but the side {one} crosses {other}");
    Err(check.fault("points", problem))
}

/// Catches an opening that is nowhere near, which is a slip.
fn check_overlap(opening: &[Vec3], outline: &[Vec3], check: Check<'_>) -> Checked {
    let overlaps = |part: fn(&Vec3) -> Scalar| {
        opening.iter().map(part).min() < outline.iter().map(part).max()
            && outline.iter().map(part).min() < opening.iter().map(part).max()
    };
    check.that("points", overlaps(|it| it.x) && overlaps(|it| it.z), "are outside the floor")
}
