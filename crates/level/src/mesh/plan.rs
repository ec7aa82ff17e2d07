//! A level of triangles, as it was designed.

use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_core::{DoorId, MaterialId, PieceId, Scalar, Vec3, sections};

use super::numbers::Numbers;
use super::point::Frame;

/// The triangles of a 3D level. [`LevelPlan::mesh`](crate::LevelPlan::mesh) holds it, in place of floors.
///
/// ```
/// # use earwitness_core::Vec3;
/// # use earwitness_level::{Level, LevelPlan, MeshPart, MeshPlan};
/// let at = |x: i32, y: i32, z: i32| Vec3::new(x.into(), y.into(), z.into());
/// let quad = |name, corners: [Vec3; 4]| {
///     MeshPart::new(name, corners.into(), vec![[0, 1, 2], [0, 2, 3]])
/// };
/// let mut plan = LevelPlan::default();
/// plan.mesh = Some(MeshPlan::new(vec![
///     quad("yard", [at(0, 0, 0), at(10, 0, 0), at(10, 0, 10), at(0, 0, 10)]),
///     quad("fence", [at(5, 0, 0), at(5, 2, 0), at(5, 2, 10), at(5, 0, 10)]),
/// ]));
/// let level = Level::new(plan)?;
/// assert!(level.sight(at(3, 1, 5), at(7, 1, 5)).is_none());
/// assert!(level.sight(at(3, 4, 5), at(7, 1, 5)).is_some());
/// # Ok::<(), earwitness_core::InvalidSetting>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshPlan {
    /// Its triangles, in groups. Their order makes no difference.
    pub parts: Vec<MeshPart>,
    /// Ladders, lifts and vents.
    pub links: Vec<MeshLink>,
}

sections!(MeshPlan { 1 parts, 2 links });

impl MeshPlan {
    /// A mesh with no links.
    pub fn new(parts: Vec<MeshPart>) -> Self {
        Self { parts, ..Self::default() }
    }
}

/// Triangles of one material. They need not be joined, closed or wound any one way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshPart {
    /// Its name, for messages. It may be empty, and others may share it.
    pub name: String,
    /// What it is made of. Default `wall`, which in a door stands for the door's material.
    pub material: MaterialId,
    /// The door that it belongs to. It is gone while that is open.
    pub door: Option<DoorId>,
    /// The breakable piece that it belongs to. It is gone while that is broken.
    pub piece: Option<PieceId>,
    /// Corners in the world, with y up. They count, and are stored, to the nearest 1/1024 m.
    pub points: Vec<Vec3>,
    /// Three indices into `points` for each triangle.
    pub triangles: Vec<[u32; 3]>,
}

impl Default for MeshPart {
    fn default() -> Self {
        Self::new("", Vec::new(), Vec::new())
    }
}

impl MeshPart {
    /// A fixed part, of `wall`.
    pub fn new(name: impl Into<String>, points: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Self {
        let material = MaterialId::WALL;
        Self { name: name.into(), material, door: None, piece: None, points, triangles }
    }
}

/// A part with its lists as plain numbers, which take a third of the room.
#[derive(Default)]
struct StoredPart {
    name: String,
    material: MaterialId,
    door: Option<DoorId>,
    piece: Option<PieceId>,
    points: Numbers<i32>,
    triangles: Numbers<u32>,
}

sections!(StoredPart { 1 name, 2 material, 3 door, 4 piece, 5 points, 6 triangles });

impl Stored for MeshPart {
    fn write(&self, sink: &mut impl Sink) {
        let Self { name, material, door, piece, points, triangles } = self;
        let stored = StoredPart {
            name: name.clone(),
            material: *material,
            door: *door,
            piece: *piece,
            points: Numbers::of_points(points.iter().map(|&point| Frame::WORLD.snap(point))),
            triangles: Numbers(triangles.as_flattened().into()),
        };
        stored.write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let StoredPart { name, material, door, piece, points, triangles } =
            StoredPart::read(bytes, allowance)?;
        let points =
            points.to_points()?.into_iter().map(|point| Frame::WORLD.world(point)).collect();
        Ok(Self { name, material, door, piece, points, triangles: triangles.in_groups()?.into() })
    }
}

/// A straight way between two points of a mesh, in both directions and through anything: a ladder,
/// a lift or a vent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshLink {
    /// Its name.
    pub name: String,
    /// One end. For a hunter to take it, both must be on the ground.
    pub from: Vec3,
    /// The other end.
    pub to: Vec3,
    /// Whether a hunter can take it. Default true.
    pub walkable: bool,
    /// Extra metres for a sound that takes it, from 0 (the default) to 10,000. `None` lets none
    /// through.
    pub sound_loss: Option<Scalar>,
}

sections!(MeshLink { 1 name, 2 from, 3 to, 4 walkable, 5 sound_loss });

impl Default for MeshLink {
    fn default() -> Self {
        Self::new("", Vec3::ZERO, Vec3::ZERO)
    }
}

impl MeshLink {
    /// An open ladder.
    pub fn new(name: impl Into<String>, from: Vec3, to: Vec3) -> Self {
        Self { name: name.into(), from, to, walkable: true, sound_loss: Some(Scalar::ZERO) }
    }
}

/// Something in a mesh that can be broken, such as a pane or a weak wall. Its parts name it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// Its name, which gives its id.
    pub name: String,
    /// Whether it starts broken. Default false.
    pub broken: bool,
}

sections!(Piece { 1 name, 2 broken });

impl Piece {
    /// A whole piece.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), broken: false }
    }

    /// The id of its name.
    pub fn id(&self) -> PieceId {
        PieceId::named(&self.name)
    }
}
