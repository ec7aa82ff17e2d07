//! A level's cells by number, and what can be walked to among them.

use std::collections::BTreeMap;

use earwitness::{Cell, Floor, Level, LevelPlan, Scalar, Vec3, View};
use earwitness_text::{brief_point, metres};

use super::calm::Calm;
use super::stage::Stage;
use crate::Error;

/// The open plain is taken as far as its NPCs see, or this many metres if that is less.
const PLAIN_MARGIN: Scalar = Scalar::from_int(60);
/// It is divided into at most this many cells each way.
const PLAIN_CELLS: i32 = 256;

pub(super) struct Ground {
    /// The stage's level, or a map that stands in for the open plain.
    pub(super) level: Level,
    /// The far end of each link from a cell, and whether a hunter can take it.
    links: BTreeMap<usize, Vec<(usize, bool)>>,
}

impl Ground {
    pub(super) fn new(stage: &Stage<'_>, calm: &Calm) -> Result<Self, Error> {
        let level = if stage.level.has_map() { stage.level.clone() } else { plain(stage, calm)? };
        let mut ground = Self { level, links: BTreeMap::new() };
        for link in &stage.level.plan().links {
            let [from, to] = [link.from, link.to].map(|cell| ground.index(cell));
            ground.links.entry(from).or_default().push((to, link.walkable));
            ground.links.entry(to).or_default().push((from, link.walkable));
        }
        Ok(ground)
    }

    pub(super) fn len(&self) -> usize {
        let plan = self.level.plan();
        plan.floors.len() * plan.rows as usize * plan.columns as usize
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        let plan = self.level.plan();
        ((cell.floor * plan.rows + cell.row) * plan.columns + cell.column) as usize
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        let LevelPlan { rows, columns, .. } = *self.level.plan();
        let index = index as u32;
        Cell { floor: index / columns / rows, column: index % columns, row: index / columns % rows }
    }

    pub(super) fn centre(&self, index: usize) -> Vec3 {
        self.level.centre(self.cell(index))
    }

    pub(super) fn index_at(&self, point: Vec3) -> Option<usize> {
        self.level.cell_at(point).map(|cell| self.index(cell))
    }

    /// Whether somebody can stand in a cell, whatever the doors do.
    pub(super) fn is_open(&self, index: usize) -> bool {
        let cell = self.cell(index);
        self.level.is_walkable(cell) && self.level.door_in(cell).is_none()
    }

    /// The middle of the open cell that holds a point. Side-on, it may be below it.
    pub(super) fn stand_at(&self, point: Vec3) -> Option<Vec3> {
        let cell = self.level.cell_at(point)?;
        let last =
            if self.level.view() == View::Side { self.level.plan().rows } else { cell.row + 1 };
        let mut below = (cell.row..last).map(|row| self.index(Cell { row, ..cell }));
        below.find(|&index| self.is_open(index)).map(|index| self.centre(index))
    }

    /// The cell that is so many columns and rows from another, if it is on the map.
    pub(super) fn beside(&self, index: usize, [columns, rows]: [i32; 2]) -> Option<usize> {
        let plan = self.level.plan();
        let cell = self.cell(index);
        let column = cell.column.checked_add_signed(columns).filter(|&it| it < plan.columns)?;
        let row = cell.row.checked_add_signed(rows).filter(|&it| it < plan.rows)?;
        Some(self.index(Cell { column, row, ..cell }))
    }

    pub(super) fn sides(&self, index: usize) -> impl Iterator<Item = usize> {
        [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().filter_map(move |it| self.beside(index, it))
    }

    /// The far ends of a cell's links, each with whether a hunter can take it.
    pub(super) fn links(&self, index: usize) -> impl Iterator<Item = (usize, bool)> {
        self.links.get(&index).into_iter().flatten().copied()
    }

    /// Spreads from `starts` as a walk in `level` does, into each cell that `take` agrees to. It must
    /// refuse a cell that it has already taken.
    pub(super) fn flood(
        &self,
        level: &Level,
        starts: impl IntoIterator<Item = usize>,
        mut take: impl FnMut(usize) -> bool,
    ) -> Vec<usize> {
        let mut taken: Vec<_> = starts.into_iter().filter(|&start| take(start)).collect();
        let mut next = 0;
        while let Some(&from) = taken.get(next) {
            next += 1;
            let can_step = |&to: &usize| {
                level.view() == View::Top
                    || level.can_walk_straight(self.centre(from), self.centre(to))
            };
            let stairs = self.links(from).filter(|link| link.1).map(|link| link.0);
            let near = self.sides(from).filter(can_step).chain(stairs);
            taken.extend(near.filter(|&to| take(to)));
        }
        taken
    }

    /// The pieces into which some cells fall, each of which hangs together. The largest is first.
    pub(super) fn areas(&self, mut cells: Vec<bool>) -> Vec<Vec<usize>> {
        let mut areas = Vec::new();
        for start in 0..cells.len() {
            if cells[start] {
                areas.push(self.flood(&self.level, [start], |it| std::mem::take(&mut cells[it])));
            }
        }
        areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
        areas
    }

    /// The first of some places that is in an area.
    pub(super) fn first_in(&self, area: &[usize], places: &[Vec3]) -> Option<Vec3> {
        places.iter().copied().find(|&at| self.index_at(at).is_some_and(|it| area.contains(&it)))
    }

    /// How much ground so many cells are: square metres, or side-on, metres.
    pub(super) fn size(&self, cells: usize) -> Scalar {
        let side = self.level.plan().cell;
        let each = if self.level.view() == View::Side { side } else { side * side };
        each * Scalar::from_int(cells as i32)
    }

    /// Such as "12 m² between [1, 2] and [5, 5]".
    pub(super) fn describe(&self, cells: &[usize]) -> String {
        let (low, high) = bounds(cells.iter().map(|&index| self.centre(index)));
        let unit = if self.level.view() == View::Side { "m" } else { "m²" };
        let size = metres(self.size(cells.len()));
        format!("{size} {unit} between {} and {}", brief_point(low), brief_point(high))
    }
}

/// The corners of the box that holds some points.
fn bounds(mut points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    let each = |one: Vec3, other: Vec3, pick: fn(Scalar, Scalar) -> Scalar| {
        Vec3::new(pick(one.x, other.x), pick(one.y, other.y), pick(one.z, other.z))
    };
    let first = points.next().unwrap_or_default();
    points.fold((first, first), |(low, high), at| {
        (each(low, at, Scalar::min), each(high, at, Scalar::max))
    })
}

/// A map with no walls, under the NPCs and all that they see.
fn plain(stage: &Stage<'_>, calm: &Calm) -> Result<Level, Error> {
    let ranges = stage.npcs.iter().filter_map(|npc| npc.profile.sight).map(|sight| sight.range);
    let margin = ranges.map(|range| range.unwrap_or(PLAIN_MARGIN)).fold(20.into(), Scalar::max);
    let margin = margin.min(PLAIN_MARGIN).ceil();
    let (low, high) = bounds(calm.poses.iter().flatten().map(|pose| pose.at));
    let [width, depth] = [high.x - low.x, high.z - low.z].map(|side| side.ceil() + 2 * margin + 1);
    let cell = (width.max(depth) / PLAIN_CELLS + 1).min(100);
    let mut plan = LevelPlan::default();
    plan.cell = cell.into();
    [plan.columns, plan.rows] =
        [width, depth].map(|side| (side / cell + 1).min(2 * PLAIN_CELLS) as u32);
    let limit = earwitness::limits::MAX_COORDINATE;
    let corner = |low: Scalar, cells: u32| {
        Scalar::from_int(low.floor() - margin)
            .clamp(-limit, limit - plan.cell * (cells as i32).into())
    };
    plan.origin = Vec3::new(corner(low.x, plan.columns), low.y, corner(low.z, plan.rows));
    plan.floors = vec![Floor::new(vec![0; (plan.columns * plan.rows) as usize])];
    Level::new(plan).map_err(|invalid| Error::request(invalid.to_string()))
}
