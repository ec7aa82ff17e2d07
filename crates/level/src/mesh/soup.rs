//! A mesh's triangles, snapped and sorted, and what a line or a box finds among them.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use earwitness_core::internal::store::hash_words;
use earwitness_core::{MaterialId, Scalar, Vec3};

use super::face::{Face, Hit, Ray, THIN};
use super::gates::{Gate, GateIndex, GateOwner, OpenGates};
use super::point::{Bounds, Frame, Point};
use super::surface::Surface;
use super::tree::Tree;
use crate::sorted::SortedTable;
use crate::{LevelPlan, MeshPart, MeshPlan};

/// An index into a soup's faces.
pub(crate) type FaceIndex = u32;
pub(crate) const NO_FACE: FaceIndex = FaceIndex::MAX;

/// What is told of each face that a ray meets.
type Visit<'a, 'v> = dyn FnMut(&'a Face, &'a Surface, Hit) -> ControlFlow<()> + 'v;

/// The faces of a plan. They do not depend on the order of its parts or tables, nor on any
/// triangle that is doubled, reversed or has no area.
pub(crate) struct Faces {
    pub frame: Frame,
    faces: Vec<Face>,
    surfaces: Vec<Surface>,
    owners: Vec<GateOwner>,
}

impl Faces {
    /// From a plan that has been validated.
    pub(crate) fn new(plan: &LevelPlan, mesh: &MeshPlan) -> Self {
        let frame = Frame::about(world_bounds(mesh));
        let door_materials: SortedTable<_, _> =
            plan.doors.iter().map(|door| (door.id(), door.material)).collect();
        let kind = |part: &MeshPart| {
            let of_door = part.door.and_then(|door| door_materials.get(door));
            let material = of_door.filter(|_| part.material == MaterialId::WALL);
            (GateOwner::of(part), material.copied().unwrap_or(part.material))
        };
        let has_area = |part: &&MeshPart| faces_of(part, frame, 0).next().is_some();
        let parts: Vec<_> = mesh.parts.iter().filter(has_area).collect();
        let kinds = sorted_set(parts.iter().map(|part| kind(part)));
        let owners = sorted_set(kinds.iter().filter_map(|kind| kind.0));
        let surfaces = kinds.iter().map(|&(owner, material)| {
            let gate = owner.map(|owner| owners.partition_point(|it| *it < owner) as GateIndex);
            Surface::new(plan, material, gate)
        });
        let faces = parts.iter().flat_map(|part| {
            let own = kind(part);
            faces_of(part, frame, kinds.partition_point(|it| *it < own) as u32)
        });
        Self { frame, faces: sorted_set(faces), surfaces: surfaces.collect(), owners }
    }

    /// A hash of all that a bake may read of them.
    pub(crate) fn hash(&self) -> u64 {
        let Vec3 { x, y, z } = self.frame.centre;
        let surfaces: Vec<_> =
            self.surfaces.iter().map(|it| hash_words(it.baked_words())).collect();
        // A sum, so that the order of two materials' ids does not matter.
        let faces = self.faces.iter().fold(0u64, |sum, face| {
            let [a, b, c] = face.corners.map(|corner| {
                corner.parts().iter().fold(0, |word, &part| word << 21 | part as u64 & 0x1F_FFFF)
            });
            sum.wrapping_add(hash_words([a, b, c, surfaces[face.surface as usize]]))
        });
        let doors = self.owners.iter().filter_map(|owner| owner.door()).count();
        hash_words([hash_words([x, y, z].map(|it| it.to_bits() as u64)), faces, doors as u64])
    }
}

/// The box round every triangle that has an area, in [`Frame::WORLD`].
pub(crate) fn world_bounds(mesh: &MeshPlan) -> Bounds {
    let faces = mesh.parts.iter().flat_map(|part| {
        part.triangles
            .iter()
            .map(|corners| corners.map(|at| Frame::WORLD.snap(part.points[at as usize])))
    });
    Bounds::of(faces.filter(|&corners| Face::new(corners, 0).is_some()).flatten())
}

pub(crate) fn faces_of(part: &MeshPart, frame: Frame, surface: u32) -> impl Iterator<Item = Face> {
    part.triangles.iter().filter_map(move |corners| {
        let [a, b, c] = corners.map(|at| frame.place(part.points[at as usize]));
        Face::new([a?, b?, c?], surface)
    })
}

fn sorted_set<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}

/// The faces, ready for questions. It never changes.
pub(crate) struct Soup {
    pub frame: Frame,
    /// In the tree's order. No result may depend on that.
    pub faces: Vec<Face>,
    pub surfaces: Vec<Surface>,
    /// Doors before pieces, each in order of id.
    pub gates: Vec<Gate>,
    pub bounds: Bounds,
    tree: Tree,
}

impl Soup {
    pub(crate) fn new(Faces { frame, mut faces, surfaces, owners }: Faces) -> Self {
        let gate_of = |face: &Face| surfaces[face.surface as usize].gate;
        let mut gated: Vec<_> = faces.iter().copied().filter(|it| gate_of(it).is_some()).collect();
        gated.sort_by_key(gate_of);
        let gates = gated.chunk_by(|a, b| gate_of(a) == gate_of(b)).zip(owners);
        let gates = gates.map(|(faces, owner)| Gate::new(owner, faces)).collect();
        let bounds = Bounds::of(faces.iter().flat_map(|face| face.corners));
        let tree = Tree::new(&mut faces, bounds);
        Self { frame, faces, surfaces, gates, bounds, tree }
    }

    #[inline]
    pub(crate) fn surface(&self, face: &Face) -> &Surface {
        &self.surfaces[face.surface as usize]
    }

    pub(crate) fn gate_of(&self, owner: GateOwner) -> Option<GateIndex> {
        self.gates.binary_search_by_key(&owner, |gate| gate.owner).ok().map(|at| at as GateIndex)
    }

    /// The gates that a point is inside.
    #[inline]
    pub(crate) fn gates_at(&self, point: Point) -> impl Iterator<Item = GateIndex> {
        self.gates.iter().zip(0..).filter(move |it| it.0.has_inside(point)).map(|it| it.1)
    }

    /// The soup without some of its gates.
    #[inline]
    pub(crate) fn with<'a>(&'a self, open: &'a OpenGates) -> Scene<'a> {
        Scene { soup: self, open }
    }

    /// The soup with every gate in place.
    #[inline]
    pub(crate) fn shut(&self) -> Scene<'_> {
        static NONE: OpenGates = OpenGates::NONE;
        self.with(&NONE)
    }
}

/// The faces that are there, with the gates standing one way.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub soup: &'a Soup,
    pub open: &'a OpenGates,
}

impl<'a> Scene<'a> {
    #[inline]
    pub(crate) fn has(self, surface: &Surface) -> bool {
        surface.gate.is_none_or(|gate| !self.open.has(gate))
    }

    /// Calls `visit` with each face that a ray meets, in no order that may be relied on, until it breaks.
    #[inline]
    pub(crate) fn cast(self, ray: &Ray, visit: &mut Visit<'a, '_>) -> ControlFlow<()> {
        self.cast_at(ray, &mut { NO_FACE }, visit)
    }

    /// The same, trying one face first. If it breaks at another, that becomes the `blocker`.
    ///
    /// Hits are few beside the boxes that are tested, so one copy of this serves every caller.
    #[inline(never)]
    pub(crate) fn cast_at(
        self,
        ray: &Ray,
        blocker: &mut FaceIndex,
        visit: &mut Visit<'a, '_>,
    ) -> ControlFlow<()> {
        let first = *blocker as usize;
        if let Some(face) = self.soup.faces.get(first) {
            self.try_face(face, ray, visit)?;
        }
        self.soup.tree.along(ray, |index| {
            if index != first && self.try_face(&self.soup.faces[index], ray, visit).is_break() {
                *blocker = index as FaceIndex;
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })
    }

    #[inline(always)]
    fn try_face(self, face: &'a Face, ray: &Ray, visit: &mut Visit<'a, '_>) -> ControlFlow<()> {
        match face.meets(ray).map(|hit| (self.soup.surface(face), hit)) {
            Some((surface, hit)) if self.has(surface) => visit(face, surface, hit),
            _ => ControlFlow::Continue(()),
        }
    }

    /// [`each_hit`](Self::each_hit) for a thin ray that goes straight up from `low`, to a height.
    #[inline(never)]
    pub(crate) fn each_hit_above(
        self,
        low: Point,
        height: i32,
        visit: &mut dyn FnMut(&'a Face, &'a Surface),
    ) {
        let ray = Ray::new(low, low.at_height(height), THIN);
        _ = self.soup.tree.within(Bounds::of([ray.from, ray.to]).grown(THIN + 1), |index| {
            let face = &self.soup.faces[index];
            if face.meets(&ray).is_some() && self.has(self.soup.surface(face)) {
                visit(face, self.soup.surface(face));
            }
            ControlFlow::Continue(())
        });
    }

    /// Whether a ray meets a surface that `stops` it.
    #[inline]
    pub(crate) fn is_blocked(self, ray: &Ray, stops: impl Fn(&Surface) -> bool) -> bool {
        let visit = &mut |_, surface, _| match stops(surface) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.cast(ray, visit).is_break()
    }

    /// Calls `visit` with every face that a ray meets, in no order that may be relied on.
    #[inline]
    pub(crate) fn each_hit(self, ray: &Ray, mut visit: impl FnMut(&'a Face, &'a Surface, Hit)) {
        _ = self.cast(ray, &mut |face, surface, hit| {
            visit(face, surface, hit);
            ControlFlow::Continue(())
        });
    }

    /// How far along a thin line it first meets a surface that `stops` it, and that surface. The line
    /// is cast the same way from either end, so this agrees with a test that is.
    pub(crate) fn first_hit_between(
        self,
        from: Point,
        to: Point,
        stops: impl Fn(&Surface) -> bool,
    ) -> Option<(Scalar, &'a Surface)> {
        let mut first = None;
        let ray = Ray::between(from, to, THIN);
        self.each_hit(&ray, |face, surface, hit| {
            if stops(surface) {
                let fraction =
                    if ray.from == from { hit.fraction() } else { Scalar::ONE - hit.fraction() };
                let found = (fraction, face.surface);
                first = Some(first.map_or(found, |first| found.min(first)));
            }
        });
        first.map(|(fraction, surface)| (fraction, &self.soup.surfaces[surface as usize]))
    }
}
