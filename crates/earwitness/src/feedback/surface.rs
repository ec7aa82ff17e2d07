use earwitness_core::{ActorId, MaterialId, Scalar, Vec3};

use super::footing::footing;
use crate::World;

/// The ground is tested this often along the way, in cells.
const SPACING: Scalar = Scalar::ratio(1, 8);
/// With this, the warning looks at most 512 cells ahead.
const MAX_SAMPLES: i32 = 4096;

/// Ground ahead that is louder than the ground underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SurfaceWarning {
    /// What it is made of.
    pub material: MaterialId,
    /// Where it begins, to an eighth of a cell.
    pub point: Vec3,
    /// How far away that is, in metres.
    pub distance: Scalar,
    /// Its factor on loudness.
    pub loudness: Scalar,
    /// The factor of the ground underfoot, which is less.
    pub underfoot: Scalar,
}

impl SurfaceWarning {
    /// The first louder surface on an actor's straight way `towards` a point, short of any wall.
    /// On a mesh the way follows the ground, up and down ramps and stairs.
    pub fn ahead(world: &World, actor: ActorId, towards: Vec3) -> Option<Self> {
        let level = world.level();
        let actor = world.actor(actor)?;
        let from = actor.position();
        let underfoot = level.material(actor.surface())?.loudness;
        if !towards.is_in_bounds() || !level.has_map() {
            return None;
        }
        let to = level.stop_short_of_walls(from, footing(level, from, towards));
        let spacing = level.plan().cell * SPACING;
        let samples = (from.distance(to) / spacing).ceil().min(MAX_SAMPLES);
        let mut point = from;
        (1..=samples).find_map(|sample| {
            point = footing(level, point, from.towards(to, spacing * sample.into()));
            let surface = level.surface_at(point);
            (surface.loudness > underfoot).then(|| Self {
                material: surface.id(),
                point,
                distance: from.distance(point),
                loudness: surface.loudness,
                underfoot,
            })
        })
    }
}
