//! What a game changes in a level as it runs.

use alloc::sync::Arc;
use alloc::vec::Vec;

use earwitness_core::store::hash_words;
use earwitness_core::{Check, DoorId, InvalidSetting, LampId, MaterialId, Scalar, sections};

use crate::grid::Plane;
use crate::space::Square;
use crate::{Cell, Level, Material, View};

/// How a level differs from its plan: all that a saved game needs to keep of it.
///
/// Equal levels have equal changes, however they came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelChanges {
    /// The doors that do not stand as they started. Each list is sorted.
    doors: Vec<DoorId>,
    lamps: Vec<LampId>,
    cells: Vec<ChangedCell>,
}

sections!(LevelChanges { 1 doors, 2 lamps, 3 cells });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ChangedCell {
    cell: Cell,
    material: MaterialId,
}

sections!(ChangedCell { 1 cell, 2 material });

impl LevelChanges {
    /// The doors that do not stand as they started.
    pub fn doors(&self) -> &[DoorId] {
        &self.doors
    }

    /// The lamps that are not as they started.
    pub fn lamps(&self) -> &[LampId] {
        &self.lamps
    }

    /// The cells that are not as they were drawn.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, MaterialId)> {
        self.cells.iter().map(|changed| (changed.cell, changed.material))
    }

    pub(crate) fn is_switched(&self, lamp: impl FnOnce() -> LampId) -> bool {
        !self.lamps.is_empty() && self.lamps.binary_search(&lamp()).is_ok()
    }

    fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&cell, |changed| changed.cell)
    }
}

/// Adds an id to a sorted list, or takes it out if it is there.
fn toggle<Id: Ord>(ids: &mut Vec<Id>, id: Id) {
    match ids.binary_search(&id) {
        Ok(index) => drop(ids.remove(index)),
        Err(index) => ids.insert(index, id),
    }
}

impl Level {
    /// Opens or closes a door. False if there is no such door.
    pub fn set_door(&mut self, id: DoorId, open: bool) -> bool {
        let Some(was_open) = self.is_open(id) else { return false };
        if open != was_open {
            toggle(&mut Arc::make_mut(&mut self.changes).doors, id);
            let layout = self.layout.clone();
            for &door in layout.doors.all(id) {
                layout.plan.doors[door].cells.iter().for_each(|&cell| self.repaint(cell));
            }
        }
        true
    }

    /// Switches a lamp. False if there is no such lamp.
    pub fn set_lamp(&mut self, id: LampId, on: bool) -> bool {
        let Some(was_on) = self.is_lit(id) else { return false };
        if on != was_on {
            toggle(&mut Arc::make_mut(&mut self.changes).lamps, id);
        }
        true
    }

    /// Changes what a cell is made of, as when a window breaks. Under a closed door, it shows when
    /// the door opens. False, and no change, for an unknown material or a cell off the map.
    pub fn set_cell(&mut self, cell: Cell, material: MaterialId) -> bool {
        let Some(&index) = self.layout.materials.get(material).filter(|_| self.plan().has(cell))
        else {
            return false;
        };
        let is_as_drawn = index == usize::from(self.plan().drawn(cell));
        let changes = Arc::make_mut(&mut self.changes);
        match (changes.find(cell), is_as_drawn) {
            (Ok(at), true) => drop(changes.cells.remove(at)),
            (Ok(at), false) => changes.cells[at].material = material,
            (Err(at), false) => changes.cells.insert(at, ChangedCell { cell, material }),
            (Err(_), true) => {}
        }
        self.repaint(cell);
        true
    }

    /// Whether a door is open now. `None` if there is no such door.
    pub fn is_open(&self, id: DoorId) -> Option<bool> {
        Some(self.door(id)?.open != self.changes.doors.binary_search(&id).is_ok())
    }

    /// Whether a lamp is lit now. `None` if there is no such lamp.
    pub fn is_lit(&self, id: LampId) -> Option<bool> {
        Some(self.lamp(id)?.on != self.changes.is_switched(|| id))
    }

    /// How the level differs from its plan.
    #[doc(hidden)]
    pub fn changes(&self) -> &LevelChanges {
        &self.changes
    }

    /// This level's plan with other changes, such as those of a saved game. It fails if they name
    /// something that the plan does not have.
    #[doc(hidden)]
    pub fn with_changes(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting> {
        let mut level = self.clone();
        if *changes == *self.changes {
            return Ok(level);
        }
        // Last first, so that each comes off the end of its list.
        for changed in self.changes.cells.iter().rev() {
            level
                .set_cell(changed.cell, self.layout.material(self.plan().drawn(changed.cell)).id());
        }
        let root = Check::default();
        let check = root.at(&"level");
        let is_sorted = changes.doors.is_sorted_by(|a, b| a < b)
            && changes.lamps.is_sorted_by(|a, b| a < b)
            && changes.cells.is_sorted_by(|a, b| a.cell < b.cell);
        check.that("changes", is_sorted, "are out of order")?;
        for &id in self.changes.doors.iter().chain(&changes.doors) {
            let is_known = level.is_open(id).is_some_and(|open| level.set_door(id, !open));
            check.that("changes", is_known, "name a door that the level does not have")?;
        }
        for &id in self.changes.lamps.iter().chain(&changes.lamps) {
            let is_known = level.is_lit(id).is_some_and(|on| level.set_lamp(id, !on));
            check.that("changes", is_known, "name a lamp that the level does not have")?;
        }
        for changed in &changes.cells {
            let is_known = level.set_cell(changed.cell, changed.material);
            check.that(
                "changes",
                is_known,
                "name a cell or material that the level does not have",
            )?;
        }
        Ok(level)
    }

    /// A hash of the changes that matter to sound, and 0 for none. Two levels of one plan with the
    /// same version carry sound alike.
    #[doc(hidden)]
    #[inline]
    pub fn sound_version(&self) -> u64 {
        self.sound_version
    }

    /// A hash of the changes that matter to walking, and 0 for none. Two levels of one plan with
    /// the same version have the same routes.
    #[doc(hidden)]
    #[inline]
    pub fn walk_version(&self) -> u64 {
        self.walk_version
    }

    /// The index of the material that the plan and the changes put in a cell.
    fn due_material(&self, cell: Cell) -> u8 {
        let closed = self.door_in(cell).filter(|door| self.is_open(door.id()) == Some(false));
        let changed = || self.changes.find(cell).ok().map(|at| self.changes.cells[at].material);
        let id = closed.map(|door| door.material).or_else(changed);
        let index = id.and_then(|id| self.layout.materials.get(id));
        index.map_or(self.plan().drawn(cell), |&index| index as u8)
    }

    /// Brings the grid and the versions up to date for one cell.
    pub(crate) fn repaint(&mut self, cell: Cell) {
        // In a side view the cell above may have gained or lost its footing.
        let rows = u32::from(self.plan().view == View::Side);
        for cell in (cell.row.saturating_sub(rows)..=cell.row).map(|row| Cell { row, ..cell }) {
            let mut paint = self.layout.paint(cell, |cell| self.due_material(cell));
            paint.planes |= u8::from(self.layout.stairs.get(cell).is_some()) << Plane::Link as u8;
            let old = self.grid.layer(cell.floor).material(Square::of(cell));
            for index in old.into_iter().chain([paint.material]) {
                let [sound, walk] = self.fingerprints(cell, self.layout.material(index));
                self.sound_version ^= sound;
                self.walk_version ^= walk;
            }
            self.grid.set(cell, paint);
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
}
