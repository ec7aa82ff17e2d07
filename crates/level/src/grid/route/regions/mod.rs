//! A coarse map of the ground, for far routes and for knowing what can be reached.
//!
//! The map is cut into *blocks*, and a block into *regions* of cells that are joined within it. A
//! cell that a door can make walkable or not is a *gate*, and a region by itself, so a door changes
//! nothing here. Walks pass between regions at *portals*. All of it follows from the plan and the
//! cells as they are now.

mod bits;
mod block;
mod reach;
mod search;
mod zones;

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

pub(super) use self::bits::SIDE;
use self::bits::{Bits, Place};
use self::block::{Block, EDGES, Ground};
pub(super) use self::reach::Reach;
use self::zones::Zones;
use crate::grid::Grid;
use crate::grid::cells::{Cells, Plane, Run};
use crate::grid::layout::Layout;
use crate::{Cell, View};

/// Copies of a level share it, and after a change still share each row of blocks that is the same.
#[derive(Clone, Default)]
pub(crate) struct Regions {
    /// Floor by floor.
    rows: Vec<Arc<[Arc<Block>]>>,
    /// Blocks along a row, and down a column.
    across: u32,
    down: u32,
    /// A hash of how the portals and their regions differ from the first. Many a change of cell
    /// leaves them alone.
    changes: u64,
    /// The zones while `changes` is 0.
    first_zones: Arc<Zones>,
}

fn place_of(cell: Cell) -> Place {
    (cell.row % SIDE * SIDE + cell.column % SIDE) as Place
}

/// The cell at a place in the block that holds `cell`.
#[inline]
fn cell_at(cell: Cell, place: Place) -> Cell {
    let column = cell.column / SIDE * SIDE + u32::from(place) % SIDE;
    Cell { column, row: cell.row / SIDE * SIDE + u32::from(place) / SIDE, ..cell }
}

/// The marks of a plane in the block that holds a cell.
fn marks(cells: &Cells, plane: Plane, cell: Cell) -> Bits {
    let Cell { floor, column, row } = cell_at(cell, 0);
    let layer = cells.layer(floor);
    let word = |z| layer.word(plane, Run::Row, (row + z) as i32, column as i32);
    Bits::from_rows(|z| (word(z) >> (column % 64)) as u16)
}

impl Regions {
    pub(crate) fn new(layout: &Layout, cells: &Cells) -> Self {
        let plan = &layout.plan;
        let [across, down] = [plan.columns, plan.rows].map(|cells| cells.div_ceil(SIDE));
        let mut regions = Self { across, down, ..Self::default() };
        let count = (across * down) as usize * plan.floors.len();

        let mut grounds = alloc::vec![Ground::default(); count];
        // Side-on, a door is also the footing of the cell above it.
        let above = u32::from(plan.view == View::Side);
        for &cell in plan.doors.iter().flat_map(|door| &door.cells) {
            for gate in [cell, Cell { row: cell.row.saturating_sub(above), ..cell }] {
                let gates = &mut grounds[regions.number(gate)].gates;
                *gates = *gates | Bits::only(place_of(gate));
            }
        }
        for (number, ground) in grounds.iter_mut().enumerate() {
            ground.open = !marks(cells, Plane::Walk, regions.corner(number)) & !ground.gates;
        }

        let mut known = BTreeMap::new();
        let mut block = |number: usize| {
            let ground_at = |cell| grounds[regions.number(cell)];
            let portals = regions.portals(cells, regions.corner(number), ground_at);
            let new = || Arc::new(Block::new(grounds[number], portals));
            known.entry((grounds[number], portals)).or_insert_with(new).clone()
        };
        let firsts = (0..count).step_by(across.max(1) as usize);
        let row = |first| (first..first + across as usize).map(&mut block).collect();
        regions.rows = firsts.map(row).collect();
        regions.first_zones = Arc::new(Zones::new(&regions, layout));
        regions
    }

    /// Takes in a cell that has become walkable, or has ceased to be.
    pub(crate) fn toggle(this: &mut Arc<Self>, cells: &Cells, cell: Cell) {
        let mut changed = this.block(cell).ground;
        if changed.gates.has(place_of(cell)) {
            return;
        }
        changed.open = !marks(cells, Plane::Walk, cell) & !changed.gates;
        let regions = Arc::make_mut(this);
        let own = regions.number(cell);
        let neighbours = EDGES.map(|(way, ..)| regions.over_edge(cell, way));
        for cell in neighbours.into_iter().flatten().chain([cell]) {
            let ground_at =
                |at| if regions.number(at) == own { changed } else { regions.block(at).ground };
            let ground = ground_at(cell);
            let portals = regions.portals(cells, cell, ground_at);
            let block = regions.block(cell);
            if (block.ground, block.portal_cells) != (ground, portals) {
                let new = Block::new(ground, portals);
                let number = regions.number(cell);
                regions.changes ^= block.hash_as(number) ^ new.hash_as(number);
                let row = regions.row_of(cell);
                Arc::make_mut(&mut regions.rows[row])[(cell.column / SIDE) as usize] =
                    Arc::new(new);
            }
        }
    }

    fn portals(&self, cells: &Cells, cell: Cell, ground_at: impl Fn(Cell) -> Ground) -> Bits {
        let side = SIDE as i32;
        let beyond = EDGES.map(|((x, z), ..)| self.over_edge(cell, (x * side, z * side)));
        let beyond = beyond.map(|cell| cell.map(&ground_at).unwrap_or_default());
        ground_at(cell).portals(beyond, marks(cells, Plane::Link, cell))
    }

    /// The cell so far from another, if it is in a different block.
    #[inline]
    fn over_edge(&self, cell: Cell, (x, z): (i32, i32)) -> Option<Cell> {
        let column = cell.column.wrapping_add_signed(x);
        let row = cell.row.wrapping_add_signed(z);
        let has_crossed = (column ^ cell.column | row ^ cell.row) >= SIDE;
        let is_on_map = column / SIDE < self.across && row / SIDE < self.down;
        (has_crossed && is_on_map).then_some(Cell { column, row, ..cell })
    }

    #[inline]
    fn row_of(&self, cell: Cell) -> usize {
        (cell.floor * self.down + cell.row / SIDE) as usize
    }

    /// The number of the block that holds a cell.
    #[inline]
    pub(super) fn number(&self, cell: Cell) -> usize {
        self.row_of(cell) * self.across as usize + (cell.column / SIDE) as usize
    }

    /// The first cell of a block.
    fn corner(&self, number: usize) -> Cell {
        let row = number as u32 / self.across;
        let column = number as u32 % self.across;
        Cell::new(column * SIDE, row % self.down * SIDE).on_floor(row / self.down)
    }

    #[inline]
    fn block(&self, cell: Cell) -> &Block {
        &self.rows[self.row_of(cell)][(cell.column / SIDE) as usize]
    }

    fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.rows.iter().flat_map(|row| row.iter().map(|block| &**block))
    }

    /// Whether a door decides if a cell is walkable.
    #[inline]
    pub(super) fn is_gate(&self, cell: Cell) -> bool {
        self.block(cell).ground.gates.has(place_of(cell))
    }
}

impl Grid {
    /// Whether the regions are as they would be if they were made afresh.
    pub(crate) fn are_regions_in_step(&self) -> bool {
        let new = Regions::new(&self.layout, &self.cells);
        let kept = &self.regions;
        new.rows == kept.rows && (kept.changes != 0 || new.first_zones == kept.first_zones)
    }
}
