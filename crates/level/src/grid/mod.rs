//! A level of square cells, in stacked floors or side-on. With no floors it is the open plain.
//!
//! Only [`Level`](crate::Level), [`Acoustics`](crate::Acoustics) and [`Nav`](crate::nav::Nav) call
//! into this folder, and they say what each question means.

mod cells;
mod coordinates;
mod layout;
mod line;
mod points;
mod route;
mod sound;
mod weights;

use alloc::sync::Arc;

use earwitness_core::Scalar;
use earwitness_core::internal::store::hash_words;

use self::cells::{Cells, Plane};
pub(crate) use self::coordinates::Placement;
use self::coordinates::Square;
use self::layout::Layout;
pub(crate) use self::route::{CellPatch, RouteSearch, pack, unpack};
pub(crate) use self::sound::Propagation;
use crate::catalogue::Catalogue;
use crate::{Cell, LevelPlan, Material, View};

#[derive(Clone)]
pub(crate) struct Grid {
    layout: Arc<Layout>,
    cells: Cells,
    /// Hashes of the changes that matter to sound and to walking, and 0 for none.
    sound_version: u64,
    walk_version: u64,
}

impl Grid {
    /// `material_in` gives the index of each cell's material, with the doors as they start.
    pub(crate) fn new(catalogue: &Catalogue, material_in: impl Fn(Cell) -> u8) -> Self {
        let layout = Arc::new(Layout::new(catalogue));
        let plan = &catalogue.plan;
        let cells = Cells::new(plan, |cell| layout.cell_data(cell, |cell| plan.drawn(cell)));
        let mut grid = Self { layout: layout.clone(), cells, sound_version: 0, walk_version: 0 };
        let doors = catalogue.door_cells.entries().iter().map(|entry| entry.0);
        for cell in doors.chain(layout.stairs.entries().iter().map(|entry| entry.0)) {
            grid.refresh(cell, &material_in);
        }
        Self { sound_version: 0, walk_version: 0, ..grid }
    }

    #[inline]
    pub(crate) fn sound_version(&self) -> u64 {
        self.sound_version
    }

    #[inline]
    pub(crate) fn walk_version(&self) -> u64 {
        self.walk_version
    }

    /// Takes in a change to one cell, given the index of the material that each now has.
    pub(crate) fn refresh(&mut self, cell: Cell, material_in: impl Fn(Cell) -> u8) {
        // In a side view the cell above may have gained or lost its footing.
        let rows = u32::from(self.plan().view == View::Side);
        for cell in (cell.row.saturating_sub(rows)..=cell.row).map(|row| Cell { row, ..cell }) {
            let mut data = self.layout.cell_data(cell, &material_in);
            data.planes |= u8::from(self.layout.stairs.get(cell).is_some()) << Plane::Link as u8;
            let old = self.cells.layer(cell.floor).material(Square::of(cell));
            for index in old.into_iter().chain([data.material]) {
                let [sound, walk] = self.fingerprints(cell, self.layout.material(index));
                self.sound_version ^= sound;
                self.walk_version ^= walk;
            }
            self.cells.set(cell, data);
        }
    }

    /// Hashes of what a material in a cell means to sound and to walking.
    fn fingerprints(&self, cell: Cell, material: &Material) -> [u64; 2] {
        let mut walk = u64::from(material.walkable);
        if self.plan().view == View::Side {
            walk |= u64::from(material.solid) << 1 | u64::from(material.ladder) << 2;
        }
        let sound = material.sound_loss.unwrap_or(Scalar::MAX).to_bits() as u64;
        [sound, walk].map(|value| {
            hash_words([cell.floor.into(), cell.column.into(), cell.row.into(), value])
        })
    }

    #[inline]
    fn plan(&self) -> &LevelPlan {
        &self.layout.plan
    }

    #[inline]
    fn placement(&self) -> &Placement {
        &self.layout.placement
    }
}
