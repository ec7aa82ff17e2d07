//! Where a point that is written without a height stands.

mod solids;

use std::sync::{Arc, OnceLock};

use earwitness::{Level, Scalar, Vec3};
use earwitness_level::internal::surfaces_at;

use self::solids::Solids;

/// Metres from the height of the origin within which a surface is the ground floor.
const GROUND_FLOOR: Scalar = Scalar::ONE;
/// Anything taller is more likely a wall than a crate.
const STOREY: Scalar = Scalar::ratio(5, 2);
/// How far above a surface to ask whether it is inside something.
const ANKLE: Scalar = Scalar::ratio(1, 8);

/// The ground of a level, as scenario files mean it.
#[derive(Clone, Default)]
pub struct Ground {
    height: Scalar,
    /// A mesh, and its solids once they are needed.
    mesh: Option<Arc<(Level, OnceLock<Solids>)>>,
}

impl Ground {
    /// That of a grid, a mesh or the open plain.
    pub fn of(level: &Level) -> Self {
        let mesh = level.is_mesh().then(|| Arc::new((level.clone(), OnceLock::new())));
        Self { height: level.plan().origin.y, mesh }
    }

    pub(crate) fn level_at(height: Scalar) -> Self {
        Self { height, mesh: None }
    }

    /// At the height of the level's origin. On a mesh, on the surface that is within a metre of that
    /// height, or failing that on the lowest, but not on one that is inside a slab or a box.
    pub fn at(&self, x: Scalar, z: Scalar) -> Vec3 {
        let plain = Vec3::new(x, self.height, z);
        let Some(mesh) = &self.mesh else { return plain };
        let surfaces = surfaces_at(&mesh.0, x, z);
        let rank = |surface: &&Vec3| {
            let is_buried = surfaces.len() > 1 && self.is_in_solid(**surface);
            (is_buried, (surface.y - self.height).abs().min(GROUND_FLOOR), surface.y)
        };
        surfaces.iter().min_by_key(rank).map_or(plain, |surface| Vec3::new(x, surface.y, z))
    }

    /// Whether a point that [`at`](Self::at) gave is a storey up, because the ground floor is inside something.
    pub(crate) fn is_lifted(&self, point: Vec3) -> bool {
        let is_buried = |surface: &Vec3| {
            (surface.y - self.height).abs() < GROUND_FLOOR && self.is_in_solid(*surface)
        };
        let mesh = self.mesh.as_ref().filter(|_| point.y - self.height > STOREY);
        mesh.is_some_and(|mesh| surfaces_at(&mesh.0, point.x, point.z).iter().any(is_buried))
    }

    /// Whether feet at a point are inside a closed part of a mesh.
    pub(crate) fn is_in_solid(&self, feet: Vec3) -> bool {
        self.mesh.as_deref().is_some_and(|(level, solids)| {
            let solids = solids.get_or_init(|| Solids::of(level));
            solids.hold(Vec3 { y: feet.y + ANKLE, ..feet })
        })
    }
}
