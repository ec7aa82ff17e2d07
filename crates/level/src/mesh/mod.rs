//! A level of triangles.
//!
//! Only [`Level`](crate::Level), [`Acoustics`](crate::Acoustics) and [`Nav`](crate::nav::Nav) call
//! into this folder, and they say what each question means.

mod bake;
mod blockers;
pub(crate) mod check;
mod depth;
mod face;
mod gates;
mod ground;
mod leaf;
mod lines;
mod numbers;
mod plan;
mod point;
mod progress;
pub mod shapes;
mod sound;
mod soup;
pub(crate) mod storeys;
mod surface;
mod tree;
mod walk;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use earwitness_core::internal::store::hash_words;
use earwitness_core::{DoorId, Scalar, Vec3};

pub(crate) use self::bake::checked_mesh;
pub use self::bake::{Bake, BakeError, is_bake};
pub(crate) use self::gates::GateOwner;
use self::gates::OpenGates;
pub(crate) use self::lines::Start;
pub use self::plan::{MeshLink, MeshPart, MeshPlan, Piece};
pub(crate) use self::point::Frame;
use self::point::{METRE, Point};
use self::progress::Reporter;
pub use self::progress::{BakeProgress, BakeStage};
pub(crate) use self::sound::Propagation;
use self::soup::{Faces, Scene, Soup};
use self::surface::Surface;
pub use self::surface::only_covers;
pub use self::walk::BodySize;
pub(crate) use self::walk::{Ground, MeshSearch, TilePatch, TileSurvey};
use crate::LevelPlan;

/// Where a mesh gets its bake.
#[derive(Clone, Copy)]
pub(crate) enum BakeSource<'a> {
    Made,
    Given(&'a Bake),
    /// It has none, and answers only for straight lines and the ground.
    Absent,
}

/// A mesh with its gates as they are now.
#[derive(Clone)]
pub(crate) struct Mesh {
    fixed: Arc<Fixed>,
    open: Arc<OpenGates>,
}

/// What never changes.
struct Fixed {
    soup: Soup,
    bake: Bake,
    /// The hash of the gates that are open at the start.
    planned: u64,
    /// Of the soup and the bake.
    hash: u64,
}

impl Mesh {
    /// From a plan that has been validated.
    pub(crate) fn new(
        plan: &LevelPlan,
        mesh: &MeshPlan,
        source: BakeSource<'_>,
    ) -> Result<Self, BakeError> {
        let faces = Faces::new(plan, mesh);
        let key = bake::key(&faces, mesh);
        let soup = Soup::new(faces);
        let bake = match source {
            BakeSource::Made => {
                let silent = &mut |_| ControlFlow::Continue(());
                Bake::of_soup(&soup, mesh, key, &mut Reporter::new(silent))?
            }
            BakeSource::Given(bake) if bake.has_key(key) => bake.clone(),
            BakeSource::Given(_) => return Err(BakeError::OtherLevel),
            BakeSource::Absent => Bake::empty(),
        };
        let doors = plan.doors.iter().filter(|it| it.open).map(|it| GateOwner::Door(it.id()));
        let pieces = plan.pieces.iter().filter(|it| it.broken).map(|it| GateOwner::Piece(it.id()));
        let open: OpenGates = doors.chain(pieces).filter_map(|owner| soup.gate_of(owner)).collect();
        Ok(Self {
            fixed: Arc::new(Fixed {
                hash: hash_words([key, bake.checksum()]),
                soup,
                bake,
                planned: open.hash(),
            }),
            open: Arc::new(open),
        })
    }

    #[inline]
    fn soup(&self) -> &Soup {
        &self.fixed.soup
    }

    #[inline]
    pub(crate) fn bake(&self) -> &Bake {
        &self.fixed.bake
    }

    #[inline]
    fn scene(&self) -> Scene<'_> {
        self.soup().with(&self.open)
    }

    #[inline]
    fn place(&self, point: Vec3) -> Option<Point> {
        self.soup().frame.place(point)
    }

    /// Opens or shuts a door, or breaks or mends a piece.
    pub(crate) fn set_gate(&mut self, owner: GateOwner, is_open: bool) {
        let gate = self.soup().gate_of(owner).expect("every door and piece has a face");
        Arc::make_mut(&mut self.open).set(gate, is_open);
    }

    /// A hash of the gates that do not stand as they started, and 0 for none.
    #[inline]
    pub(crate) fn gates_version(&self) -> u64 {
        self.open.hash() ^ self.fixed.planned
    }

    /// Stands for all that a bake reads, the bake, and how the gates stand.
    #[inline]
    pub(crate) fn revision(&self) -> u64 {
        self.fixed.hash ^ self.open.hash()
    }

    #[inline]
    pub(crate) fn contains(&self, point: Vec3) -> bool {
        self.place(point).is_some()
    }

    pub(crate) fn bounds(&self) -> [Vec3; 2] {
        let Soup { frame, bounds, .. } = self.soup();
        [frame.world(bounds.low), frame.world(bounds.high)]
    }

    /// The ground under a point, and the index of its material.
    #[inline]
    pub(crate) fn ground_below(&self, point: Vec3) -> Option<(Vec3, u8)> {
        let ground = self.scene().ground(self.place(point)?)?;
        Some((
            Vec3 { y: self.soup().frame.world_y(ground.height), ..point },
            ground.surface.material,
        ))
    }

    pub(crate) fn surfaces_at(&self, x: Scalar, z: Scalar) -> Vec<Vec3> {
        let frame = &self.soup().frame;
        let column = self.place(Vec3::new(x, frame.centre.y, z));
        let heights = column.into_iter().flat_map(|column| self.scene().roomy_grounds(column));
        heights.map(|height| Vec3::new(x, frame.world_y(height), z)).collect()
    }

    pub(crate) fn door_at(&self, feet: Vec3) -> Option<DoorId> {
        let feet = self.place(feet)?;
        let doors = self.soup().gates.iter().map_while(|gate| Some((gate.owner.door()?, gate)));
        let around = doors.filter(|(_, gate)| gate.has_in_doorway(feet));
        around.min_by_key(|(_, gate)| gate.foot_near(feet).distance_squared(feet)).map(|it| it.0)
    }

    /// A point on the ground in the middle line of a door or a piece, near another.
    pub(crate) fn gate_place(&self, owner: GateOwner, near: Vec3) -> Option<Vec3> {
        let soup = self.soup();
        let index = soup.gate_of(owner)?;
        let gate = &soup.gates[usize::from(index)];
        let foot = gate.foot_near(self.place(near).unwrap_or(gate.leaves[0].bounds.centre()));
        // A door often stops short of the floor, or runs into it.
        let open = OpenGates::from_iter([index]);
        let ground =
            soup.with(&open).highest_ground(foot, [foot.y - METRE / 2, foot.y + METRE / 2]);
        Some(soup.frame.world(foot.at_height(ground.map_or(foot.y, |ground| ground.height))))
    }

    /// A door's width from side to side.
    pub(crate) fn gate_width(&self, owner: GateOwner) -> Option<Scalar> {
        let soup = self.soup();
        Some(point::metres(soup.gates[usize::from(soup.gate_of(owner)?)].width()))
    }

    /// Each face's corners, the index of its material, and its door or piece.
    pub(crate) fn faces(&self) -> impl Iterator<Item = ([Vec3; 3], u8, Option<GateOwner>)> {
        let soup = self.soup();
        soup.faces.iter().map(|face| {
            let &Surface { material, gate, .. } = soup.surface(face);
            let owner = gate.map(|gate| soup.gates[usize::from(gate)].owner);
            (face.corners.map(|corner| soup.frame.world(corner)), material, owner)
        })
    }
}
