//! A level's plan, with tables for finding its materials and fixtures. It never changes.

use alloc::sync::Arc;
use alloc::vec::Vec;

use earwitness_core::internal::store::checksum;
use earwitness_core::{DoorId, HidingPlaceId, LampId, MaterialId, PatrolId, PieceId, Scalar};

use crate::light::Beam;
use crate::sorted::SortedTable;
use crate::{Cell, Door, HidingPlace, Lamp, LevelPlan, Material, Patrol, Piece};

/// Each table gives an index into one of the plan's lists.
pub(crate) struct Catalogue {
    pub plan: Arc<LevelPlan>,
    pub checksum: u64,
    pub materials: SortedTable<MaterialId>,
    pub doors: SortedTable<DoorId>,
    pub lamps: SortedTable<LampId>,
    pub patrols: SortedTable<PatrolId>,
    pub hiding_places: SortedTable<HidingPlaceId>,
    pub pieces: SortedTable<PieceId>,
    /// The door that covers a cell.
    pub door_cells: SortedTable<Cell>,
    pub lamps_by_x: SortedTable<Scalar>,
    pub widest_lamp: Scalar,
    /// One for each lamp, in order.
    pub beams: Vec<Beam>,
    /// Whether no material is dim, so that lamps make no difference.
    pub is_fully_lit: bool,
    floor_material: usize,
}

impl Catalogue {
    /// From a plan that has been validated.
    pub(crate) fn new(plan: LevelPlan) -> Self {
        let materials = positions(&plan.materials, Material::id);
        let door_cells = (plan.doors.iter().enumerate())
            .flat_map(|(index, door)| door.cells.iter().map(move |&cell| (cell, index)));
        let light = |material: &Material| material.light.unwrap_or(plan.ambient_light);
        Self {
            checksum: checksum(&plan),
            doors: positions(&plan.doors, Door::id),
            lamps: positions(&plan.lamps, Lamp::id),
            patrols: positions(&plan.patrols, Patrol::id),
            hiding_places: positions(&plan.hiding_places, HidingPlace::id),
            pieces: positions(&plan.pieces, Piece::id),
            door_cells: door_cells.collect(),
            lamps_by_x: positions(&plan.lamps, |lamp| lamp.at.x),
            widest_lamp: plan.lamps.iter().map(|lamp| lamp.radius).max().unwrap_or_default(),
            beams: plan.lamps.iter().map(Beam::of).collect(),
            is_fully_lit: plan.materials.iter().all(|material| light(material) == Scalar::ONE),
            floor_material: materials.get(MaterialId::FLOOR).copied().unwrap_or(0),
            materials,
            plan: Arc::new(plan),
        }
    }

    /// The material `floor`.
    pub(crate) fn floor(&self) -> &Material {
        &self.plan.materials[self.floor_material]
    }

    pub(crate) fn door_in(&self, cell: Cell) -> Option<&Door> {
        self.door_cells.get(cell).map(|&index| &self.plan.doors[index])
    }
}

fn positions<T, K: Ord + Copy>(items: &[T], key: impl Fn(&T) -> K) -> SortedTable<K> {
    items.iter().map(key).zip(0..).collect()
}
