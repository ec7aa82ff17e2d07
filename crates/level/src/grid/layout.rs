//! What never changes in a grid: where it lies, and tables that follow from the plan.

use alloc::sync::Arc;
use alloc::vec::Vec;

use earwitness_core::Scalar;

use super::cells::{CellData, Plane};
use super::coordinates::Placement;
use super::weights::Weights;
use crate::catalogue::Catalogue;
use crate::sorted::SortedTable;
use crate::{Cell, LevelPlan, Material, View};

pub(crate) struct Layout {
    pub plan: Arc<LevelPlan>,
    /// The plan's.
    pub checksum: u64,
    pub placement: Placement,
    pub weights: Weights,
    /// Cells with no floor under them, and the sound loss of the link that makes each so.
    pub holes: SortedTable<Cell, Option<Scalar>>,
    /// Where a walkable link leads from a cell.
    pub stairs: SortedTable<Cell, Cell>,
    /// One for each material.
    data_by_material: Vec<CellData>,
    has_partial_cover: bool,
}

impl Layout {
    pub(crate) fn new(catalogue: &Catalogue) -> Self {
        let plan = &catalogue.plan;
        let placement = Placement::new(plan);
        let weights = Weights::new(plan, &placement);
        let holes = plan.links.iter().filter(|link| link.sight).flat_map(|link| {
            let lower = link.from.min(link.to);
            let upper = link.from.max(link.to);
            (lower.floor + 1..=upper.floor)
                .map(move |floor| (upper.on_floor(floor), link.sound_loss))
        });
        let stairs = plan.links.iter().filter(|link| link.walkable);
        Self {
            plan: plan.clone(),
            checksum: catalogue.checksum,
            holes: holes.collect(),
            stairs: stairs.flat_map(|link| [(link.from, link.to), (link.to, link.from)]).collect(),
            data_by_material: (0..=u8::MAX)
                .zip(&plan.materials)
                .map(|row| material_data(row, &weights))
                .collect(),
            has_partial_cover: plan.materials.iter().any(|material| match material.opaque {
                true => material.height.is_some(),
                false => material.concealment > Scalar::ZERO,
            }),
            weights,
            placement,
        }
    }

    #[inline]
    pub(crate) fn material(&self, index: u8) -> &Material {
        &self.plan.materials[usize::from(index)]
    }

    /// Whether a line might get through a cell that is marked in a plane.
    #[inline]
    pub(crate) fn is_partial(&self, plane: Plane) -> bool {
        match plane {
            Plane::Sight => self.has_partial_cover,
            Plane::Sound => self.weights.has_lossy_material,
            _ => false,
        }
    }

    /// What the grid keeps for a cell, given the material in each.
    #[inline]
    pub(crate) fn cell_data(&self, cell: Cell, material_in: impl Fn(Cell) -> u8) -> CellData {
        let mut data = self.data_by_material[usize::from(material_in(cell))];
        // The bottom edge of a side view is ground.
        if self.plan.view == View::Side && cell.row + 1 < self.plan.rows {
            let below = self.material(material_in(Cell { row: cell.row + 1, ..cell }));
            let is_held = below.supports() || self.material(data.material).ladder;
            data.planes |= u8::from(!is_held) << Plane::Walk as u8;
        }
        data
    }
}

fn material_data((index, material): (u8, &Material), weights: &Weights) -> CellData {
    let loss = weights.narrow_loss(index);
    let marks = [
        (Plane::Sight, material.opaque || material.concealment > Scalar::ZERO),
        (Plane::Sound, loss > 0),
        (Plane::Solid, material.solid),
        (Plane::Walk, !material.walkable),
    ];
    let planes = marks.iter().map(|&(plane, is_marked)| u8::from(is_marked) << plane as u8).sum();
    CellData { material: index, planes, loss }
}
