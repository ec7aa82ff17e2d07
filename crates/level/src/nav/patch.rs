//! The ground round a point, as evenly spaced samples.

use earwitness_core::{Scalar, Vec3};

use super::Nav;
use crate::grid::CellPatch;
use crate::mesh::TilePatch;

/// The ground round a point, on its storey, as evenly spaced samples. Each is named by how many
/// samples it is from the middle, along x and z.
///
/// On a mesh a sample is anywhere in its square metre, and there may be a wall between two open ones.
pub struct Patch<'a>(Samples<'a>);

enum Samples<'a> {
    Cells(CellPatch<'a>),
    Tiles(TilePatch<'a>),
}

impl<'a> Nav<'a> {
    /// The ground round a point. On the plain, which has no scale of its own, the samples are
    /// `open_spacing` apart.
    pub fn patch(self, centre: Vec3, open_spacing: Scalar) -> Patch<'a> {
        Patch(match self.ground() {
            Some(ground) => Samples::Tiles(TilePatch::new(ground, centre)),
            None => Samples::Cells(CellPatch::new(self.grid(), centre, open_spacing)),
        })
    }
}

impl Patch<'_> {
    /// The metres between samples.
    #[inline]
    pub fn spacing(&self) -> Scalar {
        match &self.0 {
            Samples::Cells(cells) => cells.spacing,
            Samples::Tiles(_) => Scalar::ONE,
        }
    }

    /// Whether somebody can stand at a sample.
    #[inline]
    pub fn is_open(&self, at: (i32, i32)) -> bool {
        match &self.0 {
            Samples::Cells(cells) => cells.is_open(at),
            Samples::Tiles(tiles) => tiles.is_open(at),
        }
    }

    /// Where a sample is.
    #[inline]
    pub fn point(&self, at: (i32, i32)) -> Vec3 {
        match &self.0 {
            Samples::Cells(cells) => cells.point(at),
            Samples::Tiles(tiles) => tiles.point(at),
        }
    }
}
