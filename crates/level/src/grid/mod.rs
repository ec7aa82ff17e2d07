//! A level of square cells, in stacked floors or side-on. With no floors it is the open plain.
//!
//! Only [`Level`](crate::Level), [`Acoustics`](crate::Acoustics) and [`Nav`](crate::nav::Nav) call
//! into this folder, and they say what each question means.

mod cached;
mod cells;
mod coordinates;
mod layout;
mod line;
mod points;
mod route;
mod sound;
mod weights;

use alloc::sync::Arc;

use earwitness_core::internal::store::hash_words;

pub(crate) use self::cached::{Cached, GridRevision};
use self::cells::{Cells, Plane};
pub(crate) use self::coordinates::Placement;
use self::coordinates::Square;
use self::layout::Layout;
pub use self::line::Clearing;
use self::route::Regions;
pub(crate) use self::route::{CellPatch, CellSurvey, FarSearch, RouteSearch, Toll, pack, unpack};
pub(crate) use self::sound::Propagation;
use crate::catalogue::Catalogue;
use crate::{Cell, LevelPlan, Material, View};

#[derive(Clone)]
pub(crate) struct Grid {
    layout: Arc<Layout>,
    cells: Cells,
    regions: Arc<Regions>,
    /// A hash of the changes that matter to walking, and 0 for none. Hunters store it, so it is
    /// part of the format. It keys no cache.
    walk_version: u64,
}

impl Grid {
    /// `material_in` gives the index of each cell's material, with the doors as they start.
    pub(crate) fn new(catalogue: &Catalogue, material_in: impl Fn(Cell) -> u8) -> Self {
        let layout = Arc::new(Layout::new(catalogue));
        let plan = &catalogue.plan;
        let cells = Cells::new(plan, |cell| layout.cell_data(cell, |cell| plan.drawn(cell)));
        let mut grid =
            Self { layout: layout.clone(), cells, regions: Arc::default(), walk_version: 0 };
        let doors = catalogue.door_cells.entries().iter().map(|entry| entry.0);
        for cell in doors.chain(layout.stairs.entries().iter().map(|entry| entry.0)) {
            for cell in grid.resting_on(cell) {
                grid.repaint(cell, &material_in);
            }
        }
        Self { regions: Arc::new(Regions::new(&layout, &grid.cells)), walk_version: 0, ..grid }
    }

    #[inline]
    pub(crate) fn walk_version(&self) -> u64 {
        self.walk_version
    }

    /// Takes in a change to one cell, given the index of the material that each now has.
    pub(crate) fn refresh(&mut self, cell: Cell, material_in: impl Fn(Cell) -> u8) {
        for cell in self.resting_on(cell) {
            let was_walkable = self.is_walkable(cell);
            self.repaint(cell, &material_in);
            if self.is_walkable(cell) != was_walkable {
                Regions::toggle(&mut self.regions, &self.cells, cell);
            }
        }
    }

    /// A cell, and in a side view the one above, whose footing it is.
    fn resting_on(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let rows = u32::from(self.plan().view == View::Side);
        (cell.row.saturating_sub(rows)..=cell.row).map(move |row| Cell { row, ..cell })
    }

    fn repaint(&mut self, cell: Cell, material_in: impl Fn(Cell) -> u8) {
        let mut data = self.layout.cell_data(cell, material_in);
        data.planes |= u8::from(self.layout.stairs.get(cell).is_some()) << Plane::Link as u8;
        let old = self.cells.layer(cell.floor).material(Square::of(cell));
        for index in old.into_iter().chain([data.material]) {
            self.walk_version ^= self.walk_hash(cell, self.layout.material(index));
        }
        self.cells.set(cell, data);
    }

    /// A hash of what a material in a cell means to walking.
    fn walk_hash(&self, cell: Cell, material: &Material) -> u64 {
        let mut walk = u64::from(material.walkable);
        if self.plan().view == View::Side {
            walk |= u64::from(material.solid) << 1 | u64::from(material.ladder) << 2;
        }
        hash_words([cell.floor.into(), cell.column.into(), cell.row.into(), walk])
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
