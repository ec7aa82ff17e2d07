//! A level as the rest of the engine knows it. How it is built stays behind this type.

use alloc::sync::Arc;
use core::fmt;

use earwitness_core::{DoorId, HidingPlaceId, InvalidSetting, LampId, MaterialId, PatrolId, Vec3};

use crate::catalogue::Catalogue;
use crate::changes::LevelChanges;
use crate::grid::Grid;
use crate::validate::validate;
use crate::{Cell, Door, HidingPlace, Lamp, LevelPlan, Material, Patrol, View};

/// A level as it is now: its plan, with the doors, lamps and cells that have changed since.
///
/// It is a value. A clone copies a few pointers and allocates nothing, and changing one copy leaves
/// the others alone. The default is an open plain.
#[derive(Clone)]
pub struct Level {
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) changes: Arc<LevelChanges>,
    /// Its geometry.
    pub(crate) grid: Grid,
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
        let catalogue = Catalogue::new(plan);
        let changes = LevelChanges::default();
        let grid = Grid::new(&catalogue, |cell| changes.material_in(cell, &catalogue));
        Self { catalogue: Arc::new(catalogue), changes: Arc::new(changes), grid }
    }

    /// The level as it was designed.
    #[inline]
    pub fn plan(&self) -> &LevelPlan {
        &self.catalogue.plan
    }

    /// How the game looks at it.
    #[inline]
    pub fn view(&self) -> View {
        self.plan().view
    }

    /// One of the plan's materials.
    pub fn material(&self, id: MaterialId) -> Option<&Material> {
        self.catalogue.materials.get(id).map(|&index| &self.plan().materials[index])
    }

    /// One of the plan's patrols.
    pub fn patrol(&self, id: PatrolId) -> Option<&Patrol> {
        self.catalogue.patrols.get(id).map(|&index| &self.plan().patrols[index])
    }

    /// One of the plan's doors. [`is_open`](Self::is_open) says how it stands now.
    pub fn door(&self, id: DoorId) -> Option<&Door> {
        self.catalogue.doors.get(id).map(|&index| &self.plan().doors[index])
    }

    /// The door that covers a cell, open or not.
    pub fn door_in(&self, cell: Cell) -> Option<&Door> {
        self.catalogue.door_in(cell)
    }

    /// One of the plan's lamps. [`is_lit`](Self::is_lit) says how it is now.
    pub fn lamp(&self, id: LampId) -> Option<&Lamp> {
        self.catalogue.lamps.get(id).map(|&index| &self.plan().lamps[index])
    }

    /// One of the plan's hiding places.
    pub fn hiding_place(&self, id: HidingPlaceId) -> Option<&HidingPlace> {
        self.catalogue.hiding_places.get(id).map(|&index| &self.plan().hiding_places[index])
    }

    /// False for the open plain.
    #[inline]
    pub fn has_map(&self) -> bool {
        self.grid.has_map()
    }

    /// The cell that holds a point, on the highest floor at or below it. A point on a wall's face
    /// belongs to the open side. `None` off the map and on the plain.
    #[inline]
    pub fn cell_at(&self, point: Vec3) -> Option<Cell> {
        self.grid.cell_at(point)
    }

    /// The middle of a cell, at the height of its floor.
    #[inline]
    pub fn centre(&self, cell: Cell) -> Vec3 {
        self.grid.centre(cell)
    }

    /// What a cell is made of now. `None` off the map.
    #[inline]
    pub fn material_in(&self, cell: Cell) -> Option<&Material> {
        self.grid.material_in(cell)
    }

    /// Whether a point is on the map, edges included. Every point is on the plain.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.grid.contains(point)
    }

    /// Whether somebody can walk in a cell. In a side view it also needs a ladder, or something to
    /// stand on. Every cell of the plain is walkable.
    #[inline]
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.grid.is_walkable(cell)
    }

    /// The material under a point: its cell's, or in a side view the ladder that it is on or else
    /// the first solid cell or ladder below. Where there is none, `floor`.
    pub fn surface_at(&self, point: Vec3) -> &Material {
        self.grid.surface_at(point).unwrap_or(self.catalogue.floor())
    }
}
