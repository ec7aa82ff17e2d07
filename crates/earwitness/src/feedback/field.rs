use alloc::vec::Vec;

use earwitness_core::{Noise, Scalar, Vec3};
use earwitness_level::{Acoustics, Cell, Level};
use earwitness_perception::Occlusion;

use crate::senses::carry;
use crate::space::Space;

/// A wider field is sampled at every second cell, or third, and so on.
const MAX_SIDE: u32 = 128;

/// How far a noise has travelled by the time it reaches each cell of one floor. Its contours are
/// rings that bend round walls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoundField {
    /// The point of the first sample: the centre of a cell.
    pub first: Vec3,
    /// The metres between samples, along x and z: a whole number of cells.
    pub spacing: Scalar,
    /// Samples in a row, up to 128.
    pub columns: u32,
    /// Metres from the origin, losses included, row by row. `None` where the noise does not reach.
    /// It runs two samples past the noise's radius, so that the last contour is whole.
    pub distances: Vec<Option<Scalar>>,
}

impl SoundField {
    /// The field of a noise's origin on a floor. `None` on the plain, or if none of it gets there.
    pub fn of(level: &Level, noise: &Noise, floor: u32, acoustics: &mut Acoustics) -> Option<Self> {
        let plan = level.plan();
        plan.floors.get(floor as usize)?;
        let span = |centre: Scalar, cells: u32| {
            let cell = |metres: Scalar| (metres / plan.cell).floor().clamp(0, cells as i32 - 1);
            let reach = noise.radius + plan.cell + plan.cell;
            cell(centre - reach) as u32..cell(centre + reach) as u32 + 1
        };
        let offset = noise.origin - plan.origin;
        let columns = span(offset.x, plan.columns);
        let rows = span(offset.z, plan.rows);
        let stride = (columns.len().max(rows.len()) as u32).div_ceil(MAX_SIDE).max(1);
        let spacing = plan.cell * Scalar::from(stride as i32);
        let centre = |column, row| level.centre(Cell::new(column, row).on_floor(floor));
        let first = centre(columns.start, rows.start);

        let reach = noise.radius + spacing + spacing;
        let columns = columns.step_by(stride as usize);
        let mut distances = Vec::new();
        for row in rows.step_by(stride as usize) {
            distances.extend(columns.clone().map(|column| {
                let material = level.material_in(Cell::new(column, row).on_floor(floor))?;
                material.sound_loss?;
                let ends = [noise.origin, centre(column, row)];
                Some(carry(Space::of(level), acoustics, Occlusion::Path, ends, reach)?.distance)
            }));
        }
        let arrives = distances.iter().flatten().any(|distance| distance.is_within(noise.radius));
        arrives.then(|| Self { first, spacing, columns: columns.count() as u32, distances })
    }
}
