use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3, sections};

use crate::{Door, HidingPlace, Lamp, Link, Material, MeshPlan, Patrol, Piece, View};

/// A level as it was designed. With no floors and no mesh it is an open plain.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelPlan {
    /// How the game looks at the map.
    pub view: View,
    /// The side of a cell, from 1/64 to 100 metres. Default 1. A mesh has no cells, but tools
    /// sample its ground this far apart.
    pub cell: Scalar,
    /// Where the top-left corner of the first cell is.
    pub origin: Vec3,
    /// Cells along x, up to 8,192.
    pub columns: u32,
    /// Cells along z, up to 8,192.
    pub rows: u32,
    /// The light where no material or lamp says otherwise, from 0 to 1. Default 1.
    pub ambient_light: Scalar,
    /// Up to 256 materials, one of them named `floor`. By default `floor`, then `wall`.
    pub materials: Vec<Material>,
    /// Up to 64 floors, lowest first.
    pub floors: Vec<Floor>,
    /// Stairs, vents and shafts.
    pub links: Vec<Link>,
    /// Cells, or parts of the mesh, that open and close.
    pub doors: Vec<Door>,
    /// Lights that can be switched.
    pub lamps: Vec<Lamp>,
    /// Rounds for hunters to walk.
    pub patrols: Vec<Patrol>,
    /// Lockers and the like.
    pub hiding_places: Vec<HidingPlace>,
    /// The triangles of a 3D level, in place of `floors` and `links`.
    pub mesh: Option<MeshPlan>,
    /// Parts of the mesh that can be broken.
    pub pieces: Vec<Piece>,
}

sections!(LevelPlan {
    1 view, 2 cell, 3 origin, 4 columns, 5 rows, 6 ambient_light, 7 materials, 8 floors, 9 links,
    10 doors, 11 lamps, 12 patrols, 13 hiding_places, 14 mesh, 15 pieces,
});

impl Default for LevelPlan {
    fn default() -> Self {
        Self {
            view: View::Top,
            cell: Scalar::ONE,
            origin: Vec3::ZERO,
            columns: 0,
            rows: 0,
            ambient_light: Scalar::ONE,
            materials: vec![Material::new("floor"), Material::solid("wall")],
            floors: Vec::new(),
            links: Vec::new(),
            doors: Vec::new(),
            lamps: Vec::new(),
            patrols: Vec::new(),
            hiding_places: Vec::new(),
            mesh: None,
            pieces: Vec::new(),
        }
    }
}

impl LevelPlan {
    /// One floor drawn as text: `#` is wall and anything else is floor. The rows must be equally
    /// long, or [`Level::new`](crate::Level::new) refuses the plan.
    pub fn from_rows(rows: &[&str]) -> Self {
        let cells = rows.iter().flat_map(|row| row.chars()).map(|cell| u8::from(cell == '#'));
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        Self {
            columns: columns.try_into().unwrap_or(u32::MAX),
            rows: rows.len().try_into().unwrap_or(u32::MAX),
            floors: vec![Floor::new(cells.collect())],
            ..Self::default()
        }
    }

    /// Adds a material, or replaces the one of the same name, and gives its index for
    /// [`Floor::cells`]. Past 256 materials, [`Level::new`](crate::Level::new) refuses the plan.
    pub fn add_material(&mut self, material: Material) -> u8 {
        let known = self.materials.iter().position(|known| known.name == material.name);
        let index = known.unwrap_or(self.materials.len());
        match self.materials.get_mut(index) {
            Some(known) => *known = material,
            None => self.materials.push(material),
        }
        index.try_into().unwrap_or(u8::MAX)
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        (cell.floor as usize) < self.floors.len()
            && cell.column < self.columns
            && cell.row < self.rows
    }

    /// The index of the material drawn in a cell that is on the map.
    pub(crate) fn drawn(&self, cell: Cell) -> u8 {
        self.floors[cell.floor as usize].cells[(cell.row * self.columns + cell.column) as usize]
    }
}

/// One storey of cells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// Metres above the level's origin, at least 1/8 above the floor below.
    pub elevation: Scalar,
    /// Extra metres for a sound that passes between this floor and the one below, from 0 to
    /// 10,000. `None` lets none through. Default 10.
    pub sound_loss: Option<Scalar>,
    /// An index into [`LevelPlan::materials`] for each cell, row by row.
    pub cells: Vec<u8>,
}

sections!(Floor { 1 elevation, 2 sound_loss, 3 cells });

impl Default for Floor {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Floor {
    /// A floor at elevation 0.
    pub fn new(cells: Vec<u8>) -> Self {
        Self { elevation: Scalar::ZERO, sound_loss: Some(Scalar::from_int(10)), cells }
    }
}

/// The address of a cell, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its floor, from the lowest.
    pub floor: u32,
    /// Along x.
    pub column: u32,
    /// Along z.
    pub row: u32,
}

sections!(Cell { 1 floor, 2 column, 3 row });

impl Cell {
    /// A cell of the lowest floor.
    pub const fn new(column: u32, row: u32) -> Self {
        Self { floor: 0, column, row }
    }

    /// The same column and row on another floor.
    pub const fn on_floor(self, floor: u32) -> Self {
        Self { floor, ..self }
    }
}
