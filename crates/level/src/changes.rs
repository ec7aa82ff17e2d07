//! What a game changes in a level as it runs.

use alloc::sync::Arc;
use alloc::vec::Vec;

use earwitness_core::internal::Check;
use earwitness_core::internal::store::{checksum, hash_words, mix, summand};
use earwitness_core::{DoorId, InvalidSetting, KeyId, LampId, MaterialId, PieceId, sections};

use crate::catalogue::Catalogue;
use crate::mesh::GateOwner;
use crate::{Cell, Door, LampPose, Level};

/// How a level differs from its plan: all that a saved game needs to keep of it.
///
/// Equal levels have equal changes, however they came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelChanges {
    /// The doors that do not stand as they started. Each list is sorted.
    doors: Vec<DoorId>,
    lamps: Vec<LampId>,
    cells: Vec<ChangedCell>,
    locks: Vec<DoorId>,
    moved_lamps: Vec<MovedLamp>,
    pieces: Vec<PieceId>,
}

sections!(LevelChanges { 1 doors, 2 lamps, 3 cells, 4 locks, 5 moved_lamps, 6 pieces });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MovedLamp {
    lamp: LampId,
    pose: LampPose,
}

sections!(MovedLamp { 1 lamp, 2 pose });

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

    /// The doors whose locks are not as they started.
    pub fn locks(&self) -> &[DoorId] {
        &self.locks
    }

    /// The pieces that are not as they started.
    pub fn pieces(&self) -> &[PieceId] {
        &self.pieces
    }

    /// The lamps that are not as they started.
    pub fn lamps(&self) -> &[LampId] {
        &self.lamps
    }

    /// The lamps that are not where they started, or point another way.
    pub fn moved_lamps(&self) -> impl Iterator<Item = (LampId, LampPose)> {
        self.moved_lamps.iter().map(|moved| (moved.lamp, moved.pose))
    }

    /// A hash of all that has happened to the lamps.
    pub(crate) fn lamps_checksum(&self) -> u64 {
        hash_words([checksum(&self.lamps), checksum(&self.moved_lamps)])
    }

    /// The cells that are not as they were drawn.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, MaterialId)> {
        self.cells.iter().map(|changed| (changed.cell, changed.material))
    }

    pub(crate) fn is_switched(&self, lamp: LampId) -> bool {
        self.lamps.binary_search(&lamp).is_ok()
    }

    pub(crate) fn is_moved(&self, lamp: LampId) -> bool {
        self.find_lamp(lamp).is_ok()
    }

    fn find_lamp(&self, lamp: LampId) -> Result<usize, usize> {
        self.moved_lamps.binary_search_by_key(&lamp, |moved| moved.lamp)
    }

    /// The index of the material that the plan and these changes put in a cell.
    pub(crate) fn material_in(&self, cell: Cell, catalogue: &Catalogue) -> u8 {
        let closed = catalogue.door_in(cell).filter(|door| !self.is_open(door));
        let index = closed.and_then(|door| catalogue.materials.get(door.material));
        index.map_or_else(|| self.material_under_door(cell, catalogue), |&index| index as u8)
    }

    /// The same if no door were shut.
    pub(crate) fn material_under_door(&self, cell: Cell, catalogue: &Catalogue) -> u8 {
        let changed = self.find(cell).ok().map(|at| self.cells[at].material);
        let index = changed.and_then(|id| catalogue.materials.get(id));
        index.map_or(catalogue.plan.drawn(cell), |&index| index as u8)
    }

    fn is_open(&self, door: &Door) -> bool {
        door.open != self.doors.binary_search(&door.id()).is_ok()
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

/// A quick hash of all that has changed in a level, whose cost does not grow with the changed cells.
pub fn changes_hash(level: &Level) -> u64 {
    let LevelChanges { doors, lamps, cells: _, locks, moved_lamps, pieces } = &*level.changes;
    let cells = level.changed_cells_hash;
    hash_words([mix(doors), mix(lamps), cells, mix(locks), mix(moved_lamps), mix(pieces)])
}

impl Level {
    /// Opens or closes a door. False if there is no such door.
    pub fn set_door(&mut self, id: DoorId, open: bool) -> bool {
        let Some(was_open) = self.is_open(id) else { return false };
        if open != was_open {
            toggle(&mut Arc::make_mut(&mut self.changes).doors, id);
            let Self { catalogue, changes, grid, mesh, .. } = self;
            if let Some(mesh) = mesh {
                mesh.set_gate(GateOwner::Door(id), open);
            }
            for &door in catalogue.doors.all(id) {
                for &cell in &catalogue.plan.doors[door].cells {
                    grid.refresh(cell, |cell| changes.material_in(cell, catalogue));
                }
            }
        }
        true
    }

    /// Breaks a piece, or makes it whole again. False if there is no such piece.
    pub fn set_broken(&mut self, id: PieceId, broken: bool) -> bool {
        let Some(was_broken) = self.is_broken(id) else { return false };
        if let Some(mesh) = self.mesh.as_mut().filter(|_| broken != was_broken) {
            toggle(&mut Arc::make_mut(&mut self.changes).pieces, id);
            mesh.set_gate(GateOwner::Piece(id), broken);
        }
        true
    }

    /// Locks or unlocks a door, open or shut. False if there is no such door.
    pub fn set_lock(&mut self, id: DoorId, locked: bool) -> bool {
        let Some(was_locked) = self.is_locked(id) else { return false };
        if locked != was_locked {
            toggle(&mut Arc::make_mut(&mut self.changes).locks, id);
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

    /// Moves and turns a lamp. False if there is no such lamp.
    pub fn move_lamp(&mut self, id: LampId, pose: LampPose) -> bool {
        let Some(old) = self.lamp_pose(id) else { return false };
        if pose != old {
            let is_as_planned = Some(pose) == self.planned_pose(id);
            let changes = Arc::make_mut(&mut self.changes);
            match changes.find_lamp(id) {
                Ok(at) if is_as_planned => drop(changes.moved_lamps.remove(at)),
                Ok(at) => changes.moved_lamps[at].pose = pose,
                Err(at) => changes.moved_lamps.insert(at, MovedLamp { lamp: id, pose }),
            }
        }
        true
    }

    /// Changes what a cell is made of, as when a window breaks. Under a closed door, it shows when
    /// the door opens. False, and no change, for an unknown material or a cell off the map.
    pub fn set_cell(&mut self, cell: Cell, material: MaterialId) -> bool {
        let Some(&index) = self.catalogue.materials.get(material).filter(|_| self.plan().has(cell))
        else {
            return false;
        };
        let is_as_drawn = index == usize::from(self.plan().drawn(cell));
        let changes = Arc::make_mut(&mut self.changes);
        let found = changes.find(cell);
        let new = ChangedCell { cell, material };
        let old_hash = found.map_or(0, |at| summand(&changes.cells[at]));
        self.changed_cells_hash ^= old_hash ^ if is_as_drawn { 0 } else { summand(&new) };
        match (found, is_as_drawn) {
            (Ok(at), true) => drop(changes.cells.remove(at)),
            (Ok(at), false) => changes.cells[at] = new,
            (Err(at), false) => changes.cells.insert(at, new),
            (Err(_), true) => {}
        }
        self.grid.refresh(cell, |cell| self.changes.material_in(cell, &self.catalogue));
        true
    }

    /// Whether a door is open now. `None` if there is no such door.
    pub fn is_open(&self, id: DoorId) -> Option<bool> {
        self.door(id).map(|door| self.changes.is_open(door))
    }

    /// Whether a piece is broken now. `None` if there is no such piece.
    pub fn is_broken(&self, id: PieceId) -> Option<bool> {
        Some(self.piece(id)?.broken != self.changes.pieces.binary_search(&id).is_ok())
    }

    /// Whether a door is locked now. `None` if there is no such door.
    pub fn is_locked(&self, id: DoorId) -> Option<bool> {
        Some(self.door(id)?.locked != self.changes.locks.binary_search(&id).is_ok())
    }

    /// Whether a door is unlocked, or one of `keys` fits it.
    pub fn can_open(&self, door: &Door, keys: &[KeyId]) -> bool {
        self.is_locked(door.id()) == Some(false) || keys.contains(&door.key())
    }

    /// Whether a lamp is lit now. `None` if there is no such lamp.
    pub fn is_lit(&self, id: LampId) -> Option<bool> {
        Some(self.lamp(id)?.on != self.changes.is_switched(id))
    }

    /// Where a lamp is now, and the way that it points. `None` if there is no such lamp.
    pub fn lamp_pose(&self, id: LampId) -> Option<LampPose> {
        let moved = self.changes.find_lamp(id).ok().map(|at| self.changes.moved_lamps[at].pose);
        moved.or_else(|| self.planned_pose(id))
    }

    fn planned_pose(&self, id: LampId) -> Option<LampPose> {
        self.catalogue.lamps.get(id).map(|&index| self.catalogue.beams[index].planned)
    }

    pub(crate) fn rebuilt_with(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting> {
        let mut level = self.clone();
        if *changes == *self.changes {
            return Ok(level);
        }
        // Last first, so that each comes off the end of its list.
        for changed in self.changes.cells.iter().rev() {
            let drawn = &self.plan().materials[usize::from(self.plan().drawn(changed.cell))];
            level.set_cell(changed.cell, drawn.id());
        }
        let root = Check::default();
        let check = root.at(&"level");
        let is_sorted = changes.doors.is_sorted_by(|a, b| a < b)
            && changes.locks.is_sorted_by(|a, b| a < b)
            && changes.pieces.is_sorted_by(|a, b| a < b)
            && changes.lamps.is_sorted_by(|a, b| a < b)
            && changes.moved_lamps.is_sorted_by(|a, b| a.lamp < b.lamp)
            && changes.cells.is_sorted_by(|a, b| a.cell < b.cell);
        check.that("changes", is_sorted, "are out of order")?;
        for &id in self.changes.doors.iter().chain(&changes.doors) {
            let is_known = level.is_open(id).is_some_and(|open| level.set_door(id, !open));
            check.that("changes", is_known, "name a door that the level does not have")?;
        }
        for &id in self.changes.locks.iter().chain(&changes.locks) {
            let is_known = level.is_locked(id).is_some_and(|locked| level.set_lock(id, !locked));
            check.that("changes", is_known, "name a door that the level does not have")?;
        }
        for &id in self.changes.pieces.iter().chain(&changes.pieces) {
            let is_known = level.is_broken(id).is_some_and(|broken| level.set_broken(id, !broken));
            check.that("changes", is_known, "name a piece that the level does not have")?;
        }
        for &id in self.changes.lamps.iter().chain(&changes.lamps) {
            let is_known = level.is_lit(id).is_some_and(|on| level.set_lamp(id, !on));
            check.that("changes", is_known, "name a lamp that the level does not have")?;
        }
        if !self.changes.moved_lamps.is_empty() {
            Arc::make_mut(&mut level.changes).moved_lamps.clear();
        }
        for (id, pose) in changes.moved_lamps() {
            let is_known = level.move_lamp(id, pose);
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
}
