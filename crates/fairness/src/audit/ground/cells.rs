//! The ground of a grid: every cell, row by row.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{Cell, Floor, Level, LevelPlan, Scalar, Vec3, View};

use super::{Ground, OVERHEAD, bounds, flood};
use crate::Error;
use crate::audit::calm::Calm;
use crate::audit::stage::{Npc, Stage};

/// The open plain is taken as far as its NPCs see, or this many metres if that is less.
const PLAIN_MARGIN: Scalar = Scalar::from_int(60);
/// It is divided into at most this many cells each way.
const PLAIN_CELLS: i32 = 256;
/// A map with more cells than this has larger blocks.
const MAX_BLOCKS: usize = 1 << 18;

const SIDES: [[i32; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

pub(in crate::audit) struct Cells {
    level: Level,
    /// The far end of each link from a cell, and whether a hunter can take it.
    links: BTreeMap<usize, Vec<(usize, bool)>>,
    /// The cells each way in a block, which is about a metre across, or one cell if that is more.
    block: u32,
}

impl Cells {
    pub(in crate::audit) fn new(stage: &Stage<'_>, calm: &Calm) -> Result<Self, Error> {
        let level = if stage.level.has_map() { stage.level.clone() } else { plain(stage, calm)? };
        let mut cells = Self { level, links: BTreeMap::new(), block: 1 };
        let for_scale = (Scalar::ONE / cells.spacing()).floor() as u32;
        let for_size = cells.len().div_ceil(MAX_BLOCKS).isqrt() as u32;
        cells.block = for_scale.max(for_size).max(1);
        for link in &stage.level.plan().links {
            let [from, to] = [link.from, link.to].map(|cell| cells.index(cell));
            cells.links.entry(from).or_default().push((to, link.walkable));
            cells.links.entry(to).or_default().push((from, link.walkable));
        }
        Ok(cells)
    }

    fn index(&self, cell: Cell) -> usize {
        let plan = self.level.plan();
        ((cell.floor * plan.rows + cell.row) * plan.columns + cell.column) as usize
    }

    fn cell(&self, index: usize) -> Cell {
        let LevelPlan { rows, columns, .. } = *self.level.plan();
        let index = index as u32;
        Cell { floor: index / columns / rows, column: index % columns, row: index / columns % rows }
    }

    /// The cell that is so many columns and rows from another, if it is on the map.
    fn beside(&self, index: usize, [columns, rows]: [i32; 2]) -> Option<usize> {
        let plan = self.level.plan();
        let cell = self.cell(index);
        let column = cell.column.checked_add_signed(columns).filter(|&it| it < plan.columns)?;
        let row = cell.row.checked_add_signed(rows).filter(|&it| it < plan.rows)?;
        Some(self.index(Cell { column, row, ..cell }))
    }

    /// The cells that a walk in `level` could go on to, if they are walkable.
    fn onward(&self, level: &Level, from: usize) -> impl Iterator<Item = usize> {
        let can_step = move |&to: &usize| {
            level.view() == View::Top || level.can_walk_straight(self.centre(from), self.centre(to))
        };
        let stairs = self.links.get(&from).into_iter().flatten().filter(|link| link.1);
        self.sides(from).filter(can_step).chain(stairs.map(|link| link.0))
    }

    /// The columns and the rows of blocks.
    fn blocks(&self) -> [u32; 2] {
        let plan = self.level.plan();
        [plan.columns, plan.rows].map(|cells| cells.div_ceil(self.block))
    }
}

impl Ground for Cells {
    fn level(&self) -> &Level {
        &self.level
    }

    fn len(&self) -> usize {
        let plan = self.level.plan();
        plan.floors.len() * plan.rows as usize * plan.columns as usize
    }

    fn centre(&self, index: usize) -> Vec3 {
        self.level.centre(self.cell(index))
    }

    fn index_at(&self, point: Vec3) -> Option<usize> {
        self.level.cell_at(point).map(|cell| self.index(cell))
    }

    fn stand_at(&self, point: Vec3) -> Option<Vec3> {
        let cell = self.level.cell_at(point)?;
        let last =
            if self.level.view() == View::Side { self.level.plan().rows } else { cell.row + 1 };
        let mut below = (cell.row..last).map(|row| self.index(Cell { row, ..cell }));
        below.find(|&index| self.is_open(index)).map(|index| self.centre(index))
    }

    fn is_open(&self, index: usize) -> bool {
        let cell = self.cell(index);
        self.level.is_walkable(cell) && self.level.door_in(cell).is_none()
    }

    fn is_water(&self, index: usize) -> bool {
        self.level.material_in(self.cell(index)).is_some_and(super::is_wet)
    }

    fn is_passable(&self, level: &Level, index: usize) -> bool {
        level.material_in(self.cell(index)).is_some_and(|it| it.walkable || !it.solid)
    }

    fn is_on_edge(&self, index: usize) -> bool {
        self.sides(index).count() < SIDES.len()
    }

    fn is_aloft(&self, point: Vec3) -> bool {
        self.level.cell_at(point).is_some_and(|cell| {
            !self.level.is_walkable(cell) || point.y - self.level.centre(cell).y > OVERHEAD
        })
    }

    fn is_open_to_view(&self, area: &[usize]) -> bool {
        let inside: BTreeSet<_> = area.iter().copied().collect();
        let lets_sight_in = |index| {
            let material = self.level.material_in(self.cell(index));
            !inside.contains(&index) && material.is_some_and(|it| !it.opaque || it.height.is_some())
        };
        area.iter().flat_map(|&index| self.sides(index).chain(self.links(index))).any(lets_sight_in)
    }

    fn size(&self, area: &[usize]) -> Scalar {
        let side = self.spacing();
        let each = if self.level.view() == View::Side { side } else { side * side };
        each * Scalar::from_int(area.len() as i32)
    }

    fn spacing(&self) -> Scalar {
        self.level.plan().cell
    }

    fn sides(&self, index: usize) -> impl Iterator<Item = usize> {
        SIDES.into_iter().filter_map(move |offset| self.beside(index, offset))
    }

    fn links(&self, index: usize) -> impl Iterator<Item = usize> {
        self.links.get(&index).into_iter().flatten().map(|link| link.0)
    }

    fn joined(&self, index: usize) -> impl Iterator<Item = usize> {
        self.onward(&self.level, index)
    }

    fn reached(
        &self,
        level: &Level,
        npcs: &[&Npc<'_>],
        is_allowed: impl Fn(usize) -> bool + Sync,
    ) -> Vec<usize> {
        let footing =
            |post| self.index_at(*level.route(post, post).waypoints.last().unwrap_or(&post));
        let mut is_taken = vec![false; self.len()];
        let take = |index: usize| {
            !is_taken[index]
                && level.is_walkable(self.cell(index))
                && is_allowed(index)
                && !std::mem::replace(&mut is_taken[index], true)
        };
        let starts = npcs.iter().filter_map(|npc| footing(npc.spawn.at));
        flood(starts, |from| self.onward(level, from), take)
    }

    fn steps(&self, level: &Level, from: usize) -> impl Iterator<Item = (usize, Scalar)> {
        let side = self.spacing();
        let is_passable = move |&to: &usize| self.is_passable(level, to);
        let open = move |offset| self.beside(from, offset).filter(is_passable);
        let straight = SIDES.into_iter().filter_map(open);
        let corners = [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter();
        let diagonal =
            corners.filter_map(move |[x, z]| open([x, 0]).and(open([0, z])).and(open([x, z])));
        let links = self.links(from).filter(is_passable);
        (straight.map(move |to| (to, side)))
            .chain(diagonal.map(move |to| (to, side * Scalar::ratio(1_414, 1_000))))
            .chain(links.map(move |to| (to, self.centre(from).distance(self.centre(to)))))
    }

    fn block_of(&self, index: usize) -> usize {
        let Cell { floor, column, row } = self.cell(index);
        let [columns, rows] = self.blocks();
        ((floor * rows + row / self.block) * columns + column / self.block) as usize
    }

    fn blocks_near(&self, point: Vec3, range: Scalar) -> impl Iterator<Item = usize> {
        let plan = self.level.plan();
        let side = plan.cell * (self.block as i32).into();
        let [columns, rows] = self.blocks().map(|count| count as i32);
        let span = |middle: Scalar, count: i32| {
            [middle - range, middle + range].map(|it| (it / side).floor().clamp(0, count - 1))
        };
        let offset = point - plan.origin;
        let [left, right] = span(offset.x, columns);
        let [top, bottom] = span(offset.z, rows);
        let floors = 0..plan.floors.len() as i32;
        let lines = floors.flat_map(move |floor| floor * rows + top..=floor * rows + bottom);
        lines.flat_map(move |line| {
            (line * columns + left) as usize..(line * columns + right + 1) as usize
        })
    }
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
