use alloc::sync::Arc;
use core::fmt;

use earwitness_core::{DoorId, InvalidSetting, LampId, MaterialId, PatrolId, Scalar, Vec3};

use crate::grid::{Grid, Plane};
use crate::layout::Layout;
use crate::space::{FLOOR_SLACK, Frame, Place, Spot, Square};
use crate::validate::validate;
use crate::{Cell, Door, Lamp, LevelChanges, LevelPlan, Material, Patrol, View};

/// A level as it is now: its plan, with the doors, lamps and cells that have changed since.
///
/// It is a value. A clone copies a few pointers and allocates nothing, and changing one copy leaves
/// the others alone. The default is an open plain.
#[derive(Clone)]
pub struct Level {
    pub(crate) layout: Arc<Layout>,
    pub(crate) grid: Grid,
    pub(crate) changes: Arc<LevelChanges>,
    pub(crate) sound_version: u64,
    pub(crate) walk_version: u64,
}

impl Default for Level {
    fn default() -> Self {
        Self::build(LevelPlan::default())
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("columns", &self.plan().columns)
            .field("rows", &self.plan().rows)
            .field("floors", &self.plan().floors.len())
            .field("changes", &self.changes)
            .finish_non_exhaustive()
    }
}

impl Level {
    /// Checks a plan and builds its level.
    pub fn new(plan: LevelPlan) -> Result<Self, InvalidSetting> {
        validate(&plan)?;
        Ok(Self::build(plan))
    }

    fn build(plan: LevelPlan) -> Self {
        let layout = Arc::new(Layout::new(plan));
        let plan = &layout.plan;
        let grid = Grid::new(plan, |cell| layout.paint(cell, |cell| plan.drawn(cell)));
        let changes = Arc::default();
        let mut level =
            Self { layout: layout.clone(), grid, changes, sound_version: 0, walk_version: 0 };
        let doors = layout.door_cells.entries().iter().map(|entry| entry.0);
        for cell in doors.chain(layout.stairs.entries().iter().map(|entry| entry.0)) {
            level.repaint(cell);
        }
        Self { sound_version: 0, walk_version: 0, ..level }
    }

    /// The level as it was designed.
    #[inline]
    pub fn plan(&self) -> &LevelPlan {
        &self.layout.plan
    }

    /// The checksum of the plan.
    #[doc(hidden)]
    #[inline]
    pub fn plan_checksum(&self) -> u64 {
        self.layout.checksum
    }

    /// False for the open plain.
    #[inline]
    pub fn has_map(&self) -> bool {
        self.frame().has_map()
    }

    /// One of the plan's materials.
    pub fn material(&self, id: MaterialId) -> Option<&Material> {
        self.layout.materials.get(id).map(|&index| &self.plan().materials[index])
    }

    /// One of the plan's patrols.
    pub fn patrol(&self, id: PatrolId) -> Option<&Patrol> {
        self.layout.patrols.get(id).map(|&index| &self.plan().patrols[index])
    }

    /// One of the plan's doors. [`is_open`](Self::is_open) says how it stands now.
    pub fn door(&self, id: DoorId) -> Option<&Door> {
        self.layout.doors.get(id).map(|&index| &self.plan().doors[index])
    }

    /// The door that covers a cell, open or not.
    pub fn door_in(&self, cell: Cell) -> Option<&Door> {
        self.layout.door_cells.get(cell).map(|&index| &self.plan().doors[index])
    }

    /// One of the plan's lamps. [`is_lit`](Self::is_lit) says how it is now.
    pub fn lamp(&self, id: LampId) -> Option<&Lamp> {
        self.layout.lamps.get(id).map(|&index| &self.plan().lamps[index])
    }

    /// The cell that holds a point, on the highest floor at or below it. A point on a wall's face
    /// belongs to the open side. `None` off the map and on the plain.
    pub fn cell_at(&self, point: Vec3) -> Option<Cell> {
        let Place { floor, spot, .. } = self.frame().place(point)?;
        if !spot.is_on_grid_line() {
            return Some(spot.square().on(floor));
        }
        let cells = spot.touching().map(|square| square.on(floor));
        let rank =
            |cell| self.material_in(cell).map(|material| (material.solid, !material.walkable));
        cells.filter(|&cell| self.plan().has(cell)).min_by_key(|&cell| rank(cell))
    }

    /// The middle of a cell, at the height of its floor.
    pub fn centre(&self, cell: Cell) -> Vec3 {
        self.frame().point(cell.floor, Square::of(cell).centre())
    }

    /// What a cell is made of now. `None` off the map.
    pub fn material_in(&self, cell: Cell) -> Option<&Material> {
        let layer = self.plan().has(cell).then(|| self.grid.layer(cell.floor))?;
        layer.material(Square::of(cell)).map(|index| self.layout.material(index))
    }

    /// Whether a point is on the map, edges included. Every point is on the plain.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        !self.has_map() || self.frame().place(point).is_some()
    }

    /// The material under a point: its cell's, or in a side view the ladder that it is on or else
    /// the first solid cell or ladder below. Where there is none, `floor`.
    pub fn surface_at(&self, point: Vec3) -> &Material {
        let under = self.cell_at(point).and_then(|cell| {
            let mut below = (cell.row..).map_while(|row| self.material_in(Cell { row, ..cell }));
            below.find(|material| self.plan().view == View::Top || material.supports())
        });
        under.unwrap_or(&self.plan().materials[self.layout.floor_material])
    }

    /// Whether somebody can walk in a cell. In a side view it also needs a ladder, or something to
    /// stand on. Every cell of the plain is walkable.
    pub fn is_walkable(&self, cell: Cell) -> bool {
        let is_clear = || !self.grid.layer(cell.floor).is(Plane::Walk, Square::of(cell));
        !self.has_map() || self.plan().has(cell) && is_clear()
    }

    /// The point `height` metres above another, such as an eye above the feet, kept under the
    /// ceiling. In a side view, up is towards -z and any solid cell is a ceiling.
    #[inline]
    pub fn raised(&self, point: Vec3, height: Scalar) -> Vec3 {
        if self.plan().view == View::Side {
            return self.stop_short_of_walls(point, Vec3 { z: point.z - height, ..point });
        }
        let frame = self.frame();
        let ceiling = frame.heights.get(frame.floor(point.y) as usize + 1);
        let highest =
            ceiling.map_or(Scalar::MAX, |&y| (y - FLOOR_SLACK - FLOOR_SLACK).max(point.y));
        Vec3 { y: highest.min(point.y + height), ..point }
    }

    #[inline]
    pub(crate) fn frame(&self) -> &Frame {
        &self.layout.frame
    }

    /// The cell that a spot is in or on the edge of, preferring one that a hunter can be in.
    pub(crate) fn footing(&self, floor: u32, spot: Spot) -> Option<Square> {
        let layer = self.grid.layer(floor);
        let mut open = spot.touching().filter(|&square| !layer.is(Plane::Walk, square));
        match self.plan().view {
            // Feet on the top rung of a ladder are in the cell above it.
            View::Side => open.min_by_key(|square| square.z),
            _ => open.next(),
        }
    }
}
