//! A level as storeys of evenly spaced samples, for tools that draw or map its ground.
//!
//! A storey is a band of height. A grid has one for each floor. A mesh is divided only where ground
//! lies over other ground, so terrain has one, and a ramp is split between the storeys that it joins.

mod bands;
mod kept;

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

pub(crate) use self::kept::Kept;
pub use self::kept::kept_storeys;
use crate::internal::{Versioned, surfaces_at};
use crate::{Cell, Level};

/// A mesh is sampled more coarsely than its plan asks, if a storey would have more samples than this.
const MAX_SAMPLES: u64 = 1 << 18;
/// Surfaces that are nearer together than this are one piece of ground, such as a floor and a crate.
const LEAST_STOREY: Scalar = Scalar::from_int(2);
/// Feet that sink this far into a grid's floor are still on it.
const SUNK: Scalar = Scalar::ratio(1, 64);
/// The least rise from one sample to the next that is a ramp or stairs.
const LEAST_CLIMB: Scalar = Scalar::ratio(1, 16);

/// The storeys of a level as it was designed. A sample's address is a [`Cell`].
#[derive(Clone, Debug, Default)]
pub struct Storeys {
    origin: Vec3,
    spacing: Scalar,
    columns: u32,
    rows: u32,
    heights: Vec<Scalar>,
    /// Where each storey but the lowest begins.
    bases: Vec<Scalar>,
    /// The height of each sample of each storey, row by row. A grid needs none.
    ground: Vec<Vec<Option<Scalar>>>,
}

impl Storeys {
    /// On a mesh this casts a ray for each sample, so keep it. The plain has no storeys.
    pub fn of(level: &Level) -> Self {
        match level.bounds().filter(|_| level.is_mesh()) {
            Some(bounds) => {
                let designed = level.with_changes(&Default::default());
                Self::of_mesh(&designed.expect("no changes name nothing unknown"), bounds)
            }
            None => Self::of_grid(level),
        }
    }

    fn of_grid(level: &Level) -> Self {
        let plan = level.plan();
        let heights: Vec<_> = plan.floors.iter().map(|it| plan.origin.y + it.elevation).collect();
        Self {
            origin: plan.origin,
            spacing: plan.cell,
            columns: plan.columns,
            rows: plan.rows,
            bases: heights.iter().skip(1).map(|&height| height - SUNK).collect(),
            heights,
            ground: Vec::new(),
        }
    }

    fn of_mesh(level: &Level, bounds @ [low, high]: [Vec3; 2]) -> Self {
        let bands::Bands { heights, bases } = bands::find(level, bounds);
        let mut storeys = Self { spacing: level.plan().cell, heights, bases, ..Self::default() };
        loop {
            // Samples keep to the world's own lattice, so that their places are round numbers.
            let spacing = storeys.spacing;
            let edge = |metres: Scalar| spacing * (metres / spacing).floor().into();
            let count = |metres: Scalar| (metres / spacing).ceil().max(1) as u32;
            storeys.origin = Vec3::new(edge(low.x), low.y, edge(low.z));
            storeys.columns = count(high.x - storeys.origin.x);
            storeys.rows = count(high.z - storeys.origin.z);
            if u64::from(storeys.columns) * u64::from(storeys.rows) <= MAX_SAMPLES {
                break;
            }
            storeys.spacing += spacing;
        }
        let middles = storeys.cells(0).map(|cell| storeys.middle(cell));
        let surfaces: Vec<_> = middles.map(|at| surfaces_at(level, at.x, at.z)).collect();
        storeys.ground =
            (0..storeys.count()).map(|storey| storeys.choose_ground(storey, &surfaces)).collect();
        storeys
    }

    /// Each column's lowest ground, except that a ramp or stairs is followed to its top.
    fn choose_ground(&self, storey: u32, surfaces: &[Vec<Vec3>]) -> Vec<Option<Scalar>> {
        let mut ground: Vec<_> = surfaces.iter().map(|it| self.lowest(storey, it)).collect();
        let mut pending: Vec<_> = self.cells(storey).collect();
        while let Some(cell) = pending.pop() {
            let Some(here) = ground[self.index(cell)] else { continue };
            let climb = here + LEAST_CLIMB..=here + self.spacing.min(Scalar::ONE) + LEAST_CLIMB;
            for next in self.around(cell) {
                let index = self.index(next);
                let onward = self.within(storey, &surfaces[index]).find(|it| climb.contains(it));
                if onward > ground[index] && ground[index] < Some(here) {
                    ground[index] = onward;
                    pending.push(next);
                }
            }
        }
        ground
    }

    /// The lowest of a column's surfaces on a storey that has no other close above it.
    fn lowest(&self, storey: u32, surfaces: &[Vec3]) -> Option<Scalar> {
        let mut heights = self.within(storey, surfaces).peekable();
        let first = *heights.peek()?;
        heights.take_while(|&height| height - first < LEAST_STOREY).last()
    }

    fn within(&self, storey: u32, surfaces: &[Vec3]) -> impl Iterator<Item = Scalar> {
        surfaces.iter().filter(move |&&it| self.storey_of(it) == storey).map(|it| it.y)
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.heights.len() as u32
    }

    /// The y of each storey's main ground, lowest first.
    pub fn heights(&self) -> &[Scalar] {
        &self.heights
    }

    /// The y at which a storey begins. `None` for the lowest, and past the highest.
    pub fn base(&self, storey: u32) -> Option<Scalar> {
        self.bases.get(storey.checked_sub(1)? as usize).copied()
    }

    /// The storey that holds a point.
    pub fn storey_of(&self, point: Vec3) -> u32 {
        self.bases.partition_point(|&base| base <= point.y) as u32
    }

    /// The top-left corner of the first sample's square.
    pub fn origin(&self) -> Vec3 {
        self.origin
    }

    /// The metres between samples.
    pub fn spacing(&self) -> Scalar {
        self.spacing
    }

    /// Samples along x.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Samples along z.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The samples of a storey, row by row.
    pub fn cells(&self, storey: u32) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        let row = move |row| (0..columns).map(move |column| Cell { floor: storey, column, row });
        (0..self.rows).flat_map(row)
    }

    /// The sample nearest to a point, on its storey. `None` outside the frame.
    pub fn cell_at(&self, point: Vec3) -> Option<Cell> {
        let along = |metres: Scalar, count: u32| {
            let samples = metres / self.spacing;
            let is_inside = samples >= Scalar::ZERO && samples <= Scalar::from(count as i32);
            is_inside.then(|| (samples.floor() as u32).min(count.saturating_sub(1)))
        };
        let column = along(point.x - self.origin.x, self.columns)?;
        let row = along(point.z - self.origin.z, self.rows)?;
        Some(Cell { floor: self.storey_of(point), column, row }).filter(|&cell| self.has(cell))
    }

    /// The middle of a sample, at its storey's main height.
    pub fn middle(&self, cell: Cell) -> Vec3 {
        let along = |count: u32| self.spacing * (Scalar::from(count as i32) + Scalar::HALF);
        let y = self.heights.get(cell.floor as usize).copied().unwrap_or(self.origin.y);
        Vec3::new(self.origin.x + along(cell.column), y, self.origin.z + along(cell.row))
    }

    /// The middle of a sample, on its storey's ground. Every cell of a grid has ground. On a mesh it
    /// is any surface with room above it, such as the top of a crate.
    pub fn ground(&self, cell: Cell) -> Option<Vec3> {
        let middle = self.has(cell).then(|| self.middle(cell))?;
        match self.ground.get(cell.floor as usize) {
            Some(heights) => heights[self.index(cell)].map(|y| Vec3 { y, ..middle }),
            None => Some(middle),
        }
    }

    /// A storey's ground anywhere on a mesh, and not only at a sample.
    pub fn ground_at(&self, level: &Level, storey: u32, x: Scalar, z: Scalar) -> Option<Vec3> {
        let surfaces = surfaces_at(level, x, z);
        let lowest = self.lowest(storey, &surfaces)?;
        let cell = self.cell_at(Vec3::new(x, lowest, z))?;
        let is_climbed = |&height: &Scalar| {
            let mut near = self.around(cell).filter_map(|cell| self.ground(cell));
            height > lowest && near.any(|ground| (ground.y - height).abs() < Scalar::ratio(3, 4))
        };
        let y = self.within(storey, &surfaces).find(is_climbed).unwrap_or(lowest);
        Some(Vec3::new(x, y, z))
    }

    fn has(&self, cell: Cell) -> bool {
        cell.floor < self.count() && cell.column < self.columns && cell.row < self.rows
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.columns + cell.column) as usize
    }

    /// A sample and the eight round it.
    fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let near = |at: u32| at.saturating_sub(1)..=at + 1;
        let row = move |row| near(cell.column).map(move |column| Cell { column, row, ..cell });
        near(cell.row).flat_map(row).filter(|&cell| self.has(cell))
    }
}
