//! A level from cells or triangles that a game hands over.

use std::ops::ControlFlow;

use earwitness::{
    Bake, BakeError, BakeProgress, Door, Floor, HidingPlace, Lamp, Level, LevelPlan, Link,
    MaterialId, MeshLink, MeshPart, MeshPlan, Patrol, Piece, Scalar, Vec3, View,
};
use earwitness_scenario::Tuning;

/// Why a builder refused something. It is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// A grid was begun from a tuning that has a map or a mesh.
    #[error("the tuning has a level of its own")]
    HasMap,
    /// A cell is of a material that the tuning lacks.
    #[error("cell {cell} is of a material that the tuning does not have")]
    UnknownMaterial {
        /// Its place among the cells that were given.
        cell: usize,
    },
}

/// Where the cells of a grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridLayout {
    /// How the game looks at the map.
    pub view: View,
    /// The top-left corner of the first cell.
    pub origin: Vec3,
    /// The side of a cell, in metres.
    pub cell: Scalar,
    /// Cells along x.
    pub columns: u32,
    /// Cells along z.
    pub rows: u32,
}

/// A tuning, and the cells or triangles that a game is adding to its level.
///
/// It starts with all that the tuning's level has: materials, light, lamps, patrols, hiding places,
/// and any mesh. A named thing that is added takes the place of one of the same name. Nothing is
/// checked until the end.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use earwitness::{Bake, MaterialId, MeshPart, Vec3};
/// use earwitness_adapter::{LevelBuilder, tuning_from_files};
///
/// let files = [("rules.toml", "materials.gravel.loudness = 2".as_bytes())];
/// let mut builder = LevelBuilder::mesh(&tuning_from_files("rules.toml", &files, &Default::default())?);
/// let corners = vec![Vec3::ground(0, 0), Vec3::ground(9, 0), Vec3::ground(0, 9)];
/// let mut yard = MeshPart::new("yard", corners, vec![[0, 1, 2]]);
/// yard.material = MaterialId::named("gravel");
/// builder.add_part(yard);
///
/// let tuning = builder.build(&mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(tuning.level.surface_at(Vec3::ground(1, 1)).name, "gravel");
/// let stored = tuning.level.bake().expect("it is a mesh").to_bytes();
/// assert!(builder.with_bake(&Bake::from_bytes(&stored)?).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelBuilder {
    tuning: Tuning,
    plan: LevelPlan,
}

impl LevelBuilder {
    /// Starts from a tuning's level, of whichever kind that is.
    pub fn new(tuning: &Tuning) -> Self {
        Self { tuning: tuning.clone(), plan: tuning.level.plan().clone() }
    }

    /// Starts a level of triangles, from a tuning that has no grid.
    pub fn mesh(tuning: &Tuning) -> Self {
        let mut builder = Self::new(tuning);
        builder.mesh_plan();
        builder
    }

    /// Starts a level of cells, from a tuning that has no map. It has no floors yet.
    ///
    /// # Errors
    ///
    /// If the tuning has a map or a mesh, which would be lost.
    pub fn grid(tuning: &Tuning, layout: GridLayout) -> Result<Self, LevelError> {
        if tuning.level.has_map() {
            return Err(LevelError::HasMap);
        }
        let mut builder = Self::new(tuning);
        let GridLayout { view, origin, cell, columns, rows } = layout;
        builder.plan.view = view;
        builder.plan.origin = origin;
        builder.plan.cell = cell;
        builder.plan.columns = columns;
        builder.plan.rows = rows;
        Ok(builder)
    }

    /// The level so far.
    pub fn plan(&self) -> &LevelPlan {
        &self.plan
    }

    fn mesh_plan(&mut self) -> &mut MeshPlan {
        self.plan.mesh.get_or_insert_default()
    }

    /// Adds a floor above the others, with the material of each cell, row by row. `sound_loss` is
    /// [`Floor::sound_loss`].
    ///
    /// # Errors
    ///
    /// If a material is not one of the tuning's. Nothing changes.
    pub fn add_floor(
        &mut self,
        cells: impl IntoIterator<Item = MaterialId>,
        elevation: Scalar,
        sound_loss: Option<Scalar>,
    ) -> Result<(), LevelError> {
        let known: Vec<_> = self.plan.materials.iter().map(|material| material.id()).collect();
        let index = |(cell, material)| {
            let index = known.iter().position(|&id| id == material).map(u8::try_from);
            index.and_then(Result::ok).ok_or(LevelError::UnknownMaterial { cell })
        };
        let mut floor =
            Floor::new(cells.into_iter().enumerate().map(index).collect::<Result<_, _>>()?);
        floor.elevation = elevation;
        floor.sound_loss = sound_loss;
        self.plan.floors.push(floor);
        Ok(())
    }

    /// Adds stairs, a vent or a shaft between two cells.
    pub fn add_cell_link(&mut self, link: Link) {
        put(&mut self.plan.links, link, |link| &link.name);
    }

    /// Adds triangles.
    pub fn add_part(&mut self, part: MeshPart) {
        self.mesh_plan().parts.push(part);
    }

    /// Adds a door. In a mesh it has no cells, and parts name it.
    pub fn add_door(&mut self, door: Door) {
        put(&mut self.plan.doors, door, |door| &door.name);
    }

    /// Adds a breakable piece, for parts to name.
    pub fn add_piece(&mut self, piece: Piece) {
        put(&mut self.plan.pieces, piece, |piece| &piece.name);
    }

    /// Adds a ladder, a lift or a vent to a mesh.
    pub fn add_link(&mut self, link: MeshLink) {
        put(&mut self.mesh_plan().links, link, |link| &link.name);
    }

    /// Adds a lamp.
    pub fn add_lamp(&mut self, lamp: Lamp) {
        put(&mut self.plan.lamps, lamp, |lamp| &lamp.name);
    }

    /// Adds a patrol.
    pub fn add_patrol(&mut self, patrol: Patrol) {
        put(&mut self.plan.patrols, patrol, |patrol| &patrol.name);
    }

    /// Adds a hiding place.
    pub fn add_hiding_place(&mut self, place: HidingPlace) {
        put(&mut self.plan.hiding_places, place, |place| &place.name);
    }

    /// Checks the level, and gives the tuning with it. A mesh is baked, which can take seconds.
    ///
    /// # Errors
    ///
    /// If the level has a fault or is past a limit, or if `progress` breaks.
    pub fn build(
        &self,
        progress: &mut dyn FnMut(BakeProgress) -> ControlFlow<()>,
    ) -> Result<Tuning, BakeError> {
        match self.plan.mesh {
            Some(_) => self.with_bake(&Bake::new(&self.plan, progress)?),
            None => Ok(self.tuning_with(Level::new(self.plan.clone())?)),
        }
    }

    /// The same from a bake that was made before, which is quick.
    ///
    /// # Errors
    ///
    /// If the level has a fault, or if the bake was made for another.
    pub fn with_bake(&self, bake: &Bake) -> Result<Tuning, BakeError> {
        Ok(self.tuning_with(Level::with_bake(self.plan.clone(), bake)?))
    }

    fn tuning_with(&self, level: Level) -> Tuning {
        let mut tuning = self.tuning.clone();
        tuning.level = level;
        tuning
    }
}

fn put<T>(rows: &mut Vec<T>, row: T, name: fn(&T) -> &String) {
    match rows.iter_mut().find(|known| name(known) == name(&row)) {
        Some(known) => *known = row,
        None => rows.push(row),
    }
}
