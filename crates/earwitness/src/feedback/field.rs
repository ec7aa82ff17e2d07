use alloc::vec::Vec;

use earwitness_core::{Noise, Scalar, Vec3};
use earwitness_level::internal::kept_storeys;
use earwitness_level::{Acoustics, Cell, Level};
use earwitness_perception::Occlusion;

use crate::senses::carry;
use crate::space::Space;

/// A wider field is sampled at every second cell, or third, and so on.
const MAX_SIDE: u32 = 128;

/// How far a noise has travelled by the time it reaches each cell of one floor, or the ground of
/// one storey of a mesh. Its contours are rings that bend round walls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoundField {
    /// The point of the first sample: the centre of a cell. On a mesh it gives the height of the
    /// storey, or on the noise's own storey of the noise, and each sample is on the ground.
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
    ///
    /// A mesh's floors are its storeys, as `earwitness level` numbers them. `acoustics` keeps them.
    pub fn of(level: &Level, noise: &Noise, floor: u32, acoustics: &mut Acoustics) -> Option<Self> {
        let storeys = kept_storeys(level, acoustics);
        storeys.heights().get(floor as usize)?;
        let side = storeys.spacing();
        let span = |centre: Scalar, cells: u32| {
            let cell = |metres: Scalar| (metres / side).floor().clamp(0, cells as i32 - 1);
            let reach = noise.radius + side + side;
            cell(centre - reach) as u32..cell(centre + reach) as u32 + 1
        };
        let offset = noise.origin - storeys.origin();
        let columns = span(offset.x, storeys.columns());
        let rows = span(offset.z, storeys.rows());
        let stride = (columns.len().max(rows.len()) as u32).div_ceil(MAX_SIDE).max(1);
        let spacing = side * Scalar::from(stride as i32);
        let cell = |column, row| Cell::new(column, row).on_floor(floor);
        let mut first = storeys.middle(cell(columns.start, rows.start));
        if level.is_mesh() && storeys.storey_of(noise.origin) == floor {
            first.y = noise.origin.y;
        }

        let reach = noise.radius + spacing + spacing;
        let columns = columns.step_by(stride as usize);
        let mut distances = Vec::new();
        for row in rows.step_by(stride as usize) {
            distances.extend(columns.clone().map(|column| {
                if let Some(material) = level.material_in(cell(column, row)) {
                    material.sound_loss?;
                }
                let ends = [noise.origin, storeys.ground(cell(column, row))?];
                Some(carry(Space::of(level), acoustics, Occlusion::Path, ends, reach)?.distance)
            }));
        }
        let arrives = distances.iter().flatten().any(|distance| distance.is_within(noise.radius));
        arrives.then(|| Self { first, spacing, columns: columns.count() as u32, distances })
    }
}
