//! What a material means on a triangle.

use earwitness_core::{MaterialId, Scalar};

use super::gates::GateIndex;
use crate::{LevelPlan, Material};

/// What the faces of one material, in one gate or none, do to what meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Surface {
    /// An index into the plan's materials.
    pub material: u8,
    id: MaterialId,
    pub gate: Option<GateIndex>,
    /// Of two that lie flush, the higher is underfoot: a rug over `floor`, and that over `wall`.
    pub layer: i32,
    /// Whether it stops bodies and blows.
    pub is_solid: bool,
    /// Whether somebody may stand on it.
    pub is_ground: bool,
    /// Whether a walker cannot pass through it.
    pub stops_walkers: bool,
    pub is_opaque: bool,
    pub concealment: Scalar,
    /// For each metre. `None` lets no sound through.
    pub sound_loss: Option<Scalar>,
}

impl Surface {
    /// From a plan that has been validated.
    pub(crate) fn new(plan: &LevelPlan, id: MaterialId, gate: Option<GateIndex>) -> Self {
        let find = |id| plan.materials.iter().position(|material| material.id() == id);
        let index = find(id).expect("a part's material is one of the plan's");
        let own = &plan.materials[index];
        let is_covering = only_covers(own);
        let plain_wall = Material::solid("");
        let wall = find(MaterialId::WALL).map(|index| &plan.materials[index]);
        let body = match is_covering {
            true => wall.filter(|wall| wall.solid).unwrap_or(&plain_wall),
            false => own,
        };
        Self {
            material: index as u8,
            id,
            gate,
            layer: match id {
                MaterialId::WALL => 0,
                MaterialId::FLOOR => 1,
                _ => 2 + i32::from(is_covering),
            },
            is_solid: body.solid,
            is_ground: if is_covering { own.walkable } else { own.solid },
            stops_walkers: body.solid || !body.walkable,
            is_opaque: body.opaque,
            concealment: body.concealment,
            sound_loss: body.sound_loss,
        }
    }

    /// All of it that a bake may read, as words to hash.
    pub(crate) fn baked_words(&self) -> [u64; 4] {
        let is_lossy = self.sound_loss.is_some_and(|loss| loss > Scalar::ZERO);
        let flags = [self.is_solid, self.is_ground, self.stops_walkers];
        [
            flags.into_iter().fold(0, |word, flag| word << 1 | u64::from(flag)),
            self.gate.map_or(u64::MAX, u64::from),
            self.sound_loss.map_or(u64::MAX, |loss| loss.to_bits() as u64),
            // Faces of one material share their loss.
            if is_lossy { self.id.number().into() } else { 0 },
        ]
    }
}

/// Whether a material does nothing to bodies, sight or sound. On a grid it would be open floor.
pub fn only_covers(material: &Material) -> bool {
    !material.solid
        && !material.opaque
        && material.concealment == Scalar::ZERO
        && material.sound_loss == Some(Scalar::ZERO)
}
