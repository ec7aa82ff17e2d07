//! Shapes into cells.
//!
//! A shape fills the cells whose centres it covers. Where it passes between two neighbouring centres
//! without covering either, it fills the nearer cell. So no step between open cells crosses a shape,
//! however thin, and a wall that overhangs a cell by a pixel does not swallow it.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::Cause;
use crate::limits::{self, Budget};

pub(crate) type Point = [f64; 2];

/// A rectangle of cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) first: [i32; 2],
    pub(crate) size: [u32; 2],
}

impl Area {
    pub(crate) fn of_cell(cell: [i32; 2]) -> Self {
        Self { first: cell, size: [1, 1] }
    }

    pub(crate) fn cell_count(self) -> usize {
        (self.size[0] as usize).saturating_mul(self.size[1] as usize)
    }

    /// The column and row, from the area's corner, of each of its cells that `block` covers when
    /// it is moved by `step`.
    pub(crate) fn under(self, block: Self, step: [i32; 2]) -> impl Iterator<Item = [u32; 2]> {
        let [columns, rows] = [0, 1].map(|axis| {
            let cells = block.along(axis);
            self.clip(axis, cells.start + step[axis]..cells.end + step[axis])
        });
        let rows = if columns.is_empty() { 0..0 } else { rows };
        let cells = rows.flat_map(move |row| columns.clone().map(move |column| [column, row]));
        cells.filter_map(move |cell| self.locate(cell))
    }

    /// A cell's column and row from the area's corner, if it is inside.
    pub(crate) fn locate(self, cell: [i32; 2]) -> Option<[u32; 2]> {
        let [column, row] = [0, 1].map(|axis| cell[axis].wrapping_sub(self.first[axis]) as u32);
        (column < self.size[0] && row < self.size[1]).then_some([column, row])
    }

    pub(crate) fn along(self, axis: usize) -> Range<i32> {
        self.first[axis]..self.first[axis] + self.size[axis] as i32
    }

    /// The cell that holds a coordinate. The far edge belongs to the last cell, so that a line
    /// drawn round the level is a wall on all four sides.
    fn holding(self, axis: usize, coordinate: f64) -> i32 {
        let end = self.along(axis).end;
        if coordinate == f64::from(end) { end - 1 } else { coordinate.floor() as i32 }
    }

    fn clip(self, axis: usize, cells: Range<i32>) -> Range<i32> {
        let whole = self.along(axis);
        cells.start.max(whole.start)..cells.end.min(whole.end)
    }
}

/// A point in cells, within the limit, and rounded so that a quarter turn lands on the grid.
pub(crate) fn settle(point: Point) -> Result<Point, Cause> {
    const STEPS: f64 = (1 << 20) as f64;
    let limit = limits::COORDINATE_CELLS;
    if point.iter().all(|along| along.abs() <= limit as f64) {
        Ok(point.map(|along| (along * STEPS).round() / STEPS))
    } else {
        Err(Cause::Limit { what: "cells from the origin", limit })
    }
}

/// The cells whose centres are in `from..to`, or failing any, the one that holds its middle.
pub(crate) fn span(from: f64, to: f64) -> Range<i32> {
    let centres = centres(from, to);
    let middle = from.midpoint(to).floor() as i32;
    if centres.is_empty() { middle..middle + 1 } else { centres }
}

fn centres(from: f64, to: f64) -> Range<i32> {
    (from - 0.5).ceil() as i32..(to - 0.5).ceil() as i32
}

/// The middle of the box round some points.
pub(crate) fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| {
        let values = points.iter().map(|point| point[axis]);
        let low = values.clone().reduce(f64::min);
        let high = values.reduce(f64::max);
        low.unwrap_or(0.0).midpoint(high.unwrap_or(0.0))
    })
}

#[derive(Clone)]
pub(crate) struct Shape {
    pub(crate) points: Vec<Point>,
    /// A filled polygon, not a line.
    pub(crate) closed: bool,
}

impl Shape {
    pub(crate) fn rectangle([left, top]: Point, [width, height]: Point) -> Self {
        let right = left + width;
        let bottom = top + height;
        Self {
            points: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            closed: true,
        }
    }

    /// The ellipse in a box of this size at the origin.
    pub(crate) fn ellipse([width, height]: Point) -> Self {
        const SIDES: u8 = 64;
        let vertex = |index| {
            let (sin, cos) = (TAU * f64::from(index) / f64::from(SIDES)).sin_cos();
            [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0]
        };
        Self { points: (0..SIDES).map(vertex).collect(), closed: true }
    }

    /// The box of this size at the origin, with its shorter sides rounded into half circles.
    pub(crate) fn capsule(size: Point) -> Self {
        let diameter = size[0].abs().min(size[1].abs());
        let circle = Self::ellipse([diameter; 2]).points;
        let quarter = circle.len() / 4;
        // The circle's quarters run clockwise from the right, and each moves into its corner.
        let corners = [[1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0]];
        let mut points = Vec::new();
        for (index, corner) in corners.into_iter().enumerate() {
            let arc = circle.iter().cycle().skip(index * quarter).take(quarter + 1);
            points.extend(arc.map(|point| {
                [0, 1].map(|axis| {
                    let straight = size[axis].abs() - diameter;
                    (point[axis] + corner[axis] * straight).copysign(size[axis])
                })
            }));
        }
        Self { points, closed: true }
    }

    /// The two ends of each of its sides.
    pub(crate) fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        let ends = self.points.iter().skip(1).chain(self.points.first().filter(|_| self.closed));
        self.points.iter().zip(ends).map(|(from, to)| [*from, *to])
    }

    /// A copy in cells, given where each point goes.
    pub(crate) fn to_cells(
        &self,
        budget: &mut Budget,
        place: impl Fn(Point) -> Point,
    ) -> Result<Self, Cause> {
        budget.vertices.spend(self.points.len())?;
        let points = self.points.iter().map(|point| settle(place(*point)));
        Ok(Self { points: points.collect::<Result<_, _>>()?, closed: self.closed })
    }

    /// The cells of `area` that any of the shapes fills, row by row.
    pub(crate) fn cells(
        shapes: &[Self],
        area: Area,
        budget: &mut Budget,
    ) -> Result<Vec<[i32; 2]>, Cause> {
        let mut cells = Vec::new();
        for shape in shapes.iter().filter(|shape| !shape.points.is_empty()) {
            let before = cells.len();
            shape.scan(0, area, budget, &mut cells)?;
            shape.scan(1, area, budget, &mut cells)?;
            let holding = |point: &Point| [0, 1].map(|axis| area.holding(axis, point[axis]));
            if let (false, [_, bends @ .., _]) = (shape.closed, shape.points.as_slice()) {
                cells.extend(bends.iter().map(holding));
            }
            if cells.len() == before && shape.is_speck() {
                cells.push(holding(&middle(&shape.points)));
            }
        }
        cells.retain(|cell| area.locate(*cell).is_some());
        cells.sort_by_key(|[column, row]| (*row, *column));
        cells.dedup();
        Ok(cells)
    }

    /// Small enough to lie between the lines of centres, where no scan finds it.
    fn is_speck(&self) -> bool {
        let [x, y] = middle(&self.points);
        self.points.iter().all(|point| (point[0] - x).abs().max((point[1] - y).abs()) <= 0.5)
    }

    /// Fills cells along each line of centres that runs along `axis`.
    fn scan(
        &self,
        axis: usize,
        area: Area,
        budget: &mut Budget,
        cells: &mut Vec<[i32; 2]>,
    ) -> Result<(), Cause> {
        let crossings = self.crossings(axis, area, budget)?;
        for stretch in crossings.chunks(if self.closed { 2 } else { 1 }) {
            let (line, from) = stretch[0];
            let (_, to) = stretch[stretch.len() - 1];
            let mut filled = centres(from, to);
            if filled.is_empty() {
                let nearer = area.holding(axis, from.midpoint(to));
                filled = nearer..nearer + 1;
            } else if axis == 1 {
                continue; // The scan along the rows has these centres.
            }
            let filled = area.clip(axis, filled);
            budget.covered.spend(filled.len())?;
            cells.extend(filled.map(|at| if axis == 0 { [at, line] } else { [line, at] }));
        }
        Ok(())
    }

    /// Each line of centres that the outline crosses and where, in order.
    fn crossings(
        &self,
        axis: usize,
        area: Area,
        budget: &mut Budget,
    ) -> Result<Vec<(i32, f64)>, Cause> {
        const STEPS_TO_SORT_ONE: usize = 32;
        let across = 1 - axis;
        let mut crossings = Vec::new();
        for [a, b] in self.sides().filter(|[a, b]| a[across] != b[across]) {
            let (low, high) = if a[across] < b[across] { (a, b) } else { (b, a) };
            let mut lines = centres(low[across], high[across]);
            if !self.closed && f64::from(lines.end) + 0.5 == high[across] {
                lines.end += 1;
            }
            let lines = area.clip(across, lines);
            budget.work.spend(lines.len() * STEPS_TO_SORT_ONE)?;
            crossings.extend(lines.map(|line| {
                let rise = f64::from(line) + 0.5 - low[across];
                (line, low[axis] + rise * (high[axis] - low[axis]) / (high[across] - low[across]))
            }));
        }
        crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        Ok(crossings)
    }
}
