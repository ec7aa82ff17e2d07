//! The open ground round a point, which settles most of the lines that end there with no walk.

use earwitness_core::{Scalar, Vec3};

use crate::grid::Grid;
use crate::grid::cells::{Plane, Run, SIDE};
use crate::grid::coordinates::{CELL_BITS, Placement, Spot};

/// The most cells that it looks each way, so that a row fits in a word.
const MOST_RADIUS: usize = SIDE / 2 - 1;
/// With fewer lines than this, it costs more than it saves.
const FEWEST_LINES: usize = 4;

/// Knows of each cell near a centre whether the rectangle between the two is free of marks.
#[derive(Debug)]
pub struct Clearing<'a> {
    placement: &'a Placement,
    floor: u32,
    /// The centre's column and row.
    centre: [usize; 2],
    /// The first column and row, and how many there are.
    first: [usize; 2],
    size: [usize; 2],
    /// For each row, its marks and those of every row between it and the centre's. A column's is the
    /// bit at its position modulo 64.
    marks: [u64; SIDE],
}

impl Grid {
    /// `None` if it would not pay for that many lines, or the centre is not well inside a cell.
    #[inline]
    pub(crate) fn clearing(
        &self,
        plane: Plane,
        centre: Vec3,
        radius: Scalar,
        lines: usize,
    ) -> Option<Clearing<'_>> {
        let placement = self.placement();
        let spot = placement.inner_spot(centre).filter(|_| lines >= FEWEST_LINES)?;
        let radius = (placement.units(radius) >> CELL_BITS).clamp(0, MOST_RADIUS as i64 - 1) + 1;
        let radius = radius as usize;
        let floor = placement.floor(centre.y);
        let centre = cell_of(spot);
        let far = cell_of(placement.far);
        let first = centre.map(|at| at.saturating_sub(radius));
        let size = [0, 1].map(|axis| (centre[axis] + radius + 1).min(far[axis]) - first[axis]);
        let mut clearing = Clearing { placement, floor, centre, first, size, marks: [0; SIDE] };

        let words = self.cells.layer(floor).words(plane, Run::Row);
        let rows = &mut clearing.marks[..size[1]];
        let (upper, lower) = rows.split_at_mut(size[1].min(SIDE - first[1] % SIDE));
        for (line, rows) in [(first[1] + upper.len(), lower), (first[1], upper)] {
            if !rows.is_empty() {
                let band = words.band(line, rows.len(), first[0], first[0] + size[0] - 1)?;
                rows.iter_mut().zip(band).for_each(|(row, word)| *row = word);
            }
        }
        let gather = |marks: u64, row: &mut u64| {
            *row |= marks;
            *row
        };
        let own = centre[1] - first[1];
        rows[own..].iter_mut().fold(0, gather);
        rows[..=own].iter_mut().rfold(0, gather);
        Some(clearing)
    }
}

impl Clearing<'_> {
    /// Whether the line from the centre to a point is sure to meet nothing. If not, it still may not.
    #[inline(always)]
    pub fn holds(&self, point: Vec3) -> bool {
        let spot = self.placement.inner_spot(point);
        spot.is_some_and(|spot| self.holds_spot(spot))
            && self.placement.floor(point.y) == self.floor
    }

    /// The same for a spot on its floor, and on no grid line.
    #[inline(always)]
    pub(crate) fn holds_spot(&self, spot: Spot) -> bool {
        let [x, z] = cell_of(spot);
        let row = z.wrapping_sub(self.first[1]);
        let [near, far] = [x.min(self.centre[0]), x.max(self.centre[0])].map(|at| at as u32);
        let between = self.marks[row % SIDE].rotate_right(near).wrapping_shl(!(far - near));
        (x.wrapping_sub(self.first[0]) < self.size[0]) & (row < self.size[1]) & (between == 0)
    }
}

#[inline(always)]
fn cell_of(spot: Spot) -> [usize; 2] {
    [spot.x, spot.z].map(|at| (at >> CELL_BITS) as usize)
}
