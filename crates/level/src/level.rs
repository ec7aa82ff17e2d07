//! A level as the rest of the engine knows it. How it is built stays behind this type.

use alloc::sync::Arc;
use core::fmt;

use earwitness_core::{
    DoorId, HidingPlaceId, InvalidSetting, LampId, MaterialId, PatrolId, PieceId, Scalar, Vec3,
};

use crate::catalogue::Catalogue;
use crate::changes::LevelChanges;
use crate::grid::Grid;
use crate::mesh::{BakeSource, GateOwner, Mesh, checked_mesh};
use crate::validate::validate;
use crate::{
    Bake, BakeError, Cell, Door, HidingPlace, Lamp, LevelPlan, Material, Patrol, Piece, View,
};

/// A level as it is now: its plan, with the doors, lamps and cells that have changed since.
///
/// It is a value. A clone copies a few pointers and allocates nothing, and changing one copy leaves
/// the others alone. The default is an open plain.
#[derive(Clone)]
pub struct Level {
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) changes: Arc<LevelChanges>,
    pub(crate) changed_cells_hash: u64,
    /// Its cells. The plain and a mesh have none.
    pub(crate) grid: Grid,
    pub(crate) mesh: Option<Mesh>,
}

impl Default for Level {
    fn default() -> Self {
        Self::build(LevelPlan::default(), None)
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
    /// Checks a plan and builds its level. A mesh is [baked](Bake), which can take seconds.
    pub fn new(plan: LevelPlan) -> Result<Self, InvalidSetting> {
        Self::with_own_bake(plan, BakeSource::Made)
    }

    /// Builds a mesh's level from a bake that was made before, which is quick.
    ///
    /// # Errors
    ///
    /// If the plan is invalid or has no mesh, or if the bake does not [fit](Bake::fits) it.
    pub fn with_bake(plan: LevelPlan, bake: &Bake) -> Result<Self, BakeError> {
        let mesh = Mesh::new(&plan, checked_mesh(&plan)?, BakeSource::Given(bake))?;
        Ok(Self::build(plan, Some(mesh)))
    }

    pub(crate) fn with_own_bake(
        plan: LevelPlan,
        source: BakeSource<'_>,
    ) -> Result<Self, InvalidSetting> {
        validate(&plan)?;
        match plan.mesh.as_ref().map(|mesh| Mesh::new(&plan, mesh, source)).transpose() {
            Ok(mesh) => Ok(Self::build(plan, mesh)),
            Err(BakeError::Invalid(fault)) => Err(fault),
            Err(other) => unreachable!("nobody gave this bake or can stop it, but {other}"),
        }
    }

    fn build(plan: LevelPlan, mesh: Option<Mesh>) -> Self {
        let catalogue = Catalogue::new(plan);
        let changes = LevelChanges::default();
        let grid = Grid::new(&catalogue, |cell| changes.material_in(cell, &catalogue));
        let catalogue = Arc::new(catalogue);
        Self { catalogue, changes: Arc::new(changes), changed_cells_hash: 0, grid, mesh }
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

    /// One of the plan's breakable pieces. [`is_broken`](Self::is_broken) says how it is now.
    pub fn piece(&self, id: PieceId) -> Option<&Piece> {
        self.catalogue.pieces.get(id).map(|&index| &self.plan().pieces[index])
    }

    /// The door whose doorway some feet are in, open or not. In a mesh, a doorway reaches half a
    /// metre to each side.
    pub fn door_at(&self, feet: Vec3) -> Option<&Door> {
        match &self.mesh {
            Some(mesh) => self.door(mesh.door_at(feet)?),
            None => self.door_in(self.cell_at(feet)?),
        }
    }

    /// A point on the ground in a doorway. Of a wide door, it is in the part nearest to `near`.
    pub fn door_place(&self, id: DoorId, near: Vec3) -> Option<Vec3> {
        match &self.mesh {
            Some(mesh) => mesh.gate_place(GateOwner::Door(id), near),
            None => {
                let centres = self.door(id)?.cells.iter().map(|&cell| self.centre(cell));
                centres.min_by_key(|centre| centre.distance(near))
            }
        }
    }

    /// False for the open plain.
    #[inline]
    pub fn has_map(&self) -> bool {
        self.grid.has_map() || self.is_mesh()
    }

    /// Whether it is made of triangles, and so has no cells.
    #[inline]
    pub fn is_mesh(&self) -> bool {
        self.mesh.is_some()
    }

    /// A mesh's bake, to store or to build the level again with.
    pub fn bake(&self) -> Option<&Bake> {
        self.mesh.as_ref().map(Mesh::bake)
    }

    /// The least and the greatest corner of the box round its triangles, or round its floors. `None`
    /// for the plain.
    pub fn bounds(&self) -> Option<[Vec3; 2]> {
        let plan = self.plan();
        let corner = |columns: u32, elevation: Scalar, rows: u32| {
            let flat = Vec3::ground(columns as i32, rows as i32) * plan.cell;
            plan.origin + Vec3 { y: elevation, ..flat }
        };
        self.mesh.as_ref().map(Mesh::bounds).or_else(|| {
            let [lowest, highest] = [plan.floors.first()?, plan.floors.last()?];
            Some([
                corner(0, lowest.elevation, 0),
                corner(plan.columns, highest.elevation, plan.rows),
            ])
        })
    }

    /// The point on the floor under another. In a mesh that is the nearest solid surface that slopes
    /// by under 60 degrees, or one that the point has sunk into by up to 0.25 m. `None` if there is
    /// no floor, as on the plain.
    pub fn ground_below(&self, point: Vec3) -> Option<Vec3> {
        match &self.mesh {
            Some(mesh) => mesh.ground_below(point).map(|ground| ground.0),
            None => self.cell_at(point).map(|cell| Vec3 { y: self.centre(cell).y, ..point }),
        }
    }

    /// The cell that holds a point, on the highest floor at or below it. A point on a wall's face
    /// belongs to the open side. `None` off the map, on the plain and in a mesh.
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

    /// Whether a point is on the map, edges included. Every point is on the plain. A mesh holds
    /// all that is within 768 metres of its centre.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        match &self.mesh {
            Some(mesh) => mesh.contains(point),
            None => self.grid.contains(point),
        }
    }

    /// Whether somebody can walk in a cell. In a side view it also needs a ladder, or something to
    /// stand on. Every cell of the plain is walkable.
    #[inline]
    pub fn is_walkable(&self, cell: Cell) -> bool {
        !self.is_mesh() && self.grid.is_walkable(cell)
    }

    /// The material under a point: its cell's, or in a side view the ladder that it is on or else
    /// the first solid cell or ladder below. In a mesh it is the [ground](Self::ground_below)'s.
    /// Where there is none, `floor`.
    pub fn surface_at(&self, point: Vec3) -> &Material {
        let surface = match &self.mesh {
            Some(mesh) => mesh.ground_below(point).map(|ground| self.material_number(ground.1)),
            None => self.grid.surface_at(point),
        };
        surface.unwrap_or(self.catalogue.floor())
    }

    pub(crate) fn material_number(&self, index: u8) -> &Material {
        &self.plan().materials[usize::from(index)]
    }
}
