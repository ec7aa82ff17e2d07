//! What the other Earwitness crates need of a level. It is not public API, and may change in any
//! release.

use alloc::vec::Vec;

use earwitness_core::{DoorId, InvalidSetting, LampId, PieceId, Scalar, Vec3};

pub use crate::acoustics::{field_bytes, listener_bytes, lone_arrival, reference_acoustics};
pub use crate::changes::{LevelChanges, changes_hash};
pub use crate::grid::Clearing;
use crate::grid::GridRevision;
pub use crate::lines::{Fan, sight_clearing};
pub use crate::mesh::storeys::{Storeys, kept_storeys};
use crate::mesh::{BakeSource, GateOwner, Mesh};
pub use crate::mesh::{is_bake, only_covers};
pub use crate::nav::{Doorstep, Nav, Outline, Patch, Place, Planner, Surveyor, Way, Waypoint};
use crate::{Bake, LampPose, Level, LevelPlan, Material};

/// Stands for a level as it is now. Levels with one revision agree on all that is in space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    grid: GridRevision,
    mesh: u64,
    lamps: u64,
}

impl Revision {
    /// The key for what light plays no part in.
    pub fn without_lamps(self) -> Self {
        Self { lamps: 0, ..self }
    }
}

/// A level as a plan and its changes, for saved games, checksums and caches.
pub trait Versioned: Sized {
    /// The checksum of the plan.
    fn plan_checksum(&self) -> u64;

    /// How the level differs from its plan.
    fn changes(&self) -> &LevelChanges;

    /// The same plan with other changes, such as those of a saved game. It fails if they name
    /// something that the plan does not have.
    fn with_changes(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting>;

    /// The key for anything that is worked out from the level and kept.
    fn revision(&self) -> Revision;
}

impl Versioned for Level {
    #[inline]
    fn plan_checksum(&self) -> u64 {
        self.catalogue.checksum
    }

    fn changes(&self) -> &LevelChanges {
        &self.changes
    }

    fn with_changes(&self, changes: &LevelChanges) -> Result<Self, InvalidSetting> {
        self.rebuilt_with(changes)
    }

    fn revision(&self) -> Revision {
        // Named in full, so that a new field must be accounted for. The grid's covers the plan,
        // and what doors and changed cells put in it.
        let Self { catalogue: _, changes, changed_cells_hash: _, grid, mesh } = self;
        let mesh = mesh.as_ref().map_or(0, Mesh::revision);
        Revision { grid: grid.revision(), mesh, lamps: changes.lamps_checksum() }
    }
}

/// [`Level::sight`] by the exact walk alone, for tests to compare with.
pub fn reference_sight(level: &Level, from: Vec3, to: Vec3) -> Option<Scalar> {
    level.grid.reference_sight(from, to)
}

/// Whether the level's coarse map for walking is as it would be if it were made afresh.
pub fn are_regions_in_step(level: &Level) -> bool {
    level.grid.are_regions_in_step()
}

/// Whether a blow gets from one pair of feet to another: [`Level::is_unobstructed`], but over cover
/// that is no higher than `clears` too.
pub fn is_open_to_blow(level: &Level, from: Vec3, to: Vec3, clears: Scalar) -> bool {
    match &level.mesh {
        Some(mesh) => mesh.is_open_to_blow(from, to, clears),
        None => level.grid.is_open_to_blow(from, to, clears),
    }
}

/// Whether a point is inside something that stops a blow. Triangles have no inside.
pub fn is_in_wall(level: &Level, point: Vec3, clears: Scalar) -> bool {
    level.grid.is_in_wall(point, clears)
}

/// Where a blow from a point starts: there, or on the nearest face of the wall that it is in.
pub fn out_of_wall(level: &Level, point: Vec3, clears: Scalar) -> Vec3 {
    level.grid.out_of_wall(point, clears)
}

/// How much brighter a point is with a lamp lit than with it out, whichever it is now.
pub fn light_from(level: &Level, lamp: LampId, point: Vec3) -> Scalar {
    level.light_from(lamp, point)
}

/// The point that a lamp at `at` casts its shadows from.
pub fn lamp_source(level: &Level, at: Vec3) -> Vec3 {
    level.lamp_source(at)
}

/// A lamp's pose from a facing that is already level, and 1 long or zero.
pub fn lamp_pose(at: Vec3, facing: Vec3) -> LampPose {
    LampPose { at, facing }
}

/// A level whose mesh is not baked, for placing things in it. It answers for straight lines and the
/// ground, but sound goes round no corner and nobody can walk.
pub fn unbaked(plan: LevelPlan) -> Result<Level, InvalidSetting> {
    Level::with_own_bake(plan, BakeSource::Absent)
}

/// One triangle of a mesh, as it was snapped.
#[derive(Clone, Copy, Debug)]
pub struct MeshFace<'a> {
    /// In no particular winding.
    pub corners: [Vec3; 3],
    /// What it is made of.
    pub material: &'a Material,
    /// The door that it belongs to.
    pub door: Option<DoorId>,
    /// The piece that it belongs to.
    pub piece: Option<PieceId>,
}

/// Every triangle of a mesh that has an area, once, whether or not its door or piece is there now.
pub fn faces(level: &Level) -> impl Iterator<Item = MeshFace<'_>> {
    level.mesh.iter().flat_map(Mesh::faces).map(|(corners, material, owner)| MeshFace {
        corners,
        material: level.material_number(material),
        door: owner.and_then(GateOwner::door),
        piece: owner.and_then(GateOwner::piece),
    })
}

/// Each solid, roughly level surface of a mesh in a column that has a metre of room, lowest first.
pub fn surfaces_at(level: &Level, x: Scalar, z: Scalar) -> Vec<Vec3> {
    level.mesh.as_ref().map(|mesh| mesh.surfaces_at(x, z)).unwrap_or_default()
}

/// The width of a mesh's door.
pub fn door_width(level: &Level, door: DoorId) -> Option<Scalar> {
    level.mesh.as_ref()?.gate_width(GateOwner::Door(door))
}

/// The point at the foot of a piece, near another.
pub fn piece_place(level: &Level, piece: PieceId, near: Vec3) -> Option<Vec3> {
    level.mesh.as_ref()?.gate_place(GateOwner::Piece(piece), near)
}

/// The nodes and the links of a bake's graph for sound.
pub fn sound_graph_size(bake: &Bake) -> [usize; 2] {
    [bake.sound().node_count(), bake.sound().link_count()]
}
