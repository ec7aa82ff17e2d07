//! What never changes in a level: its plan, and tables for finding things in it.

use alloc::vec::Vec;

use earwitness_core::{DoorId, LampId, MaterialId, PatrolId, Scalar, store};

use crate::grid::{Paint, Plane};
use crate::sound::Weights;
use crate::space::Frame;
use crate::{Cell, LevelPlan, Material, View};

/// Values sorted by a key, which may repeat.
pub(crate) struct Index<K, V = usize>(Vec<(K, V)>);

impl<K: Ord + Copy, V> FromIterator<(K, V)> for Index<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|entry| entry.0);
        Self(entries)
    }
}

impl<K: Ord + Copy, V> Index<K, V> {
    /// The entries with keys from `least` to `most`.
    pub(crate) fn between(&self, least: K, most: K) -> impl Iterator<Item = &(K, V)> {
        let rest = &self.0[self.0.partition_point(|entry| entry.0 < least)..];
        rest.iter().take_while(move |entry| entry.0 <= most)
    }

    pub(crate) fn all(&self, key: K) -> impl Iterator<Item = &V> {
        self.between(key, key).map(|entry| &entry.1)
    }

    pub(crate) fn get(&self, key: K) -> Option<&V> {
        self.all(key).next()
    }

    pub(crate) fn entries(&self) -> &[(K, V)] {
        &self.0
    }
}

fn positions<T, K: Ord + Copy>(items: &[T], key: impl Fn(&T) -> K) -> Index<K> {
    items.iter().map(key).zip(0..).collect()
}

pub(crate) struct Layout {
    pub plan: LevelPlan,
    pub checksum: u64,
    pub frame: Frame,
    pub weights: Weights,
    pub materials: Index<MaterialId>,
    pub doors: Index<DoorId>,
    pub lamps: Index<LampId>,
    pub patrols: Index<PatrolId>,
    /// The door that covers a cell.
    pub door_cells: Index<Cell>,
    /// Cells with no floor under them, and the sound loss of the link that makes each so.
    pub holes: Index<Cell, Option<Scalar>>,
    /// Where a walkable link leads from a cell.
    pub stairs: Index<Cell, Cell>,
    pub lamps_by_x: Index<Scalar>,
    pub widest_lamp: Scalar,
    /// The index of the material `floor`.
    pub floor_material: usize,
    /// Whether no material is dim, so that lamps make no difference.
    pub is_fully_lit: bool,
    paints: Vec<Paint>,
    has_partial_cover: bool,
}

impl Layout {
    /// From a plan that has been validated.
    pub(crate) fn new(plan: LevelPlan) -> Self {
        let frame = Frame::new(&plan);
        let weights = Weights::new(&plan, &frame);
        let materials = positions(&plan.materials, Material::id);
        let door_cells = plan.doors.iter().enumerate();
        let holes = plan.links.iter().filter(|link| link.sight).flat_map(|link| {
            let (lower, upper) = (link.from.min(link.to), link.from.max(link.to));
            (lower.floor + 1..=upper.floor)
                .map(move |floor| (upper.on_floor(floor), link.sound_loss))
        });
        let stairs = plan.links.iter().filter(|link| link.walkable);
        let light = |material: &Material| material.light.unwrap_or(plan.ambient_light);
        Self {
            checksum: store::checksum(&plan),
            doors: positions(&plan.doors, crate::Door::id),
            lamps: positions(&plan.lamps, crate::Lamp::id),
            patrols: positions(&plan.patrols, crate::Patrol::id),
            door_cells: door_cells
                .flat_map(|(index, door)| door.cells.iter().map(move |&cell| (cell, index)))
                .collect(),
            holes: holes.collect(),
            stairs: stairs.flat_map(|link| [(link.from, link.to), (link.to, link.from)]).collect(),
            lamps_by_x: positions(&plan.lamps, |lamp| lamp.at.x),
            widest_lamp: plan.lamps.iter().map(|lamp| lamp.radius).max().unwrap_or_default(),
            floor_material: materials.get(MaterialId::FLOOR).copied().unwrap_or(0),
            is_fully_lit: plan.materials.iter().all(|material| light(material) == Scalar::ONE),
            paints: (0..=u8::MAX).zip(&plan.materials).map(|row| paint(row, &weights)).collect(),
            has_partial_cover: plan.materials.iter().any(|material| match material.opaque {
                true => material.height.is_some(),
                false => material.concealment > Scalar::ZERO,
            }),
            materials,
            weights,
            frame,
            plan,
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
    pub(crate) fn paint(&self, cell: Cell, material_in: impl Fn(Cell) -> u8) -> Paint {
        let mut paint = self.paints[usize::from(material_in(cell))];
        // The bottom edge of a side view is ground.
        if self.plan.view == View::Side && cell.row + 1 < self.plan.rows {
            let below = self.material(material_in(Cell { row: cell.row + 1, ..cell }));
            let is_held = below.supports() || self.material(paint.material).ladder;
            paint.planes |= u8::from(!is_held) << Plane::Walk as u8;
        }
        paint
    }
}

fn paint((index, material): (u8, &Material), weights: &Weights) -> Paint {
    let loss = weights.narrow_loss(index);
    let marks = [
        (Plane::Sight, material.opaque || material.concealment > Scalar::ZERO),
        (Plane::Sound, loss > 0),
        (Plane::Solid, material.solid),
        (Plane::Walk, !material.walkable),
    ];
    let planes = marks.iter().map(|&(plane, is_marked)| u8::from(is_marked) << plane as u8).sum();
    Paint { material: index, planes, loss }
}
