//! The parts of a raised level as they grow. Places on the ground are in cells from its corner.

use std::collections::BTreeMap;
use std::sync::Arc;

use earwitness_core::limits::MAX_COORDINATE;
use earwitness_core::{Scalar, Vec3};
use earwitness_level::{Material, MeshPart};

use super::RaiseOptions;
use crate::Cause;
use crate::labels::{Facet, Labels, same};
use crate::limits::{self, Allowance, Budget};
use crate::mesh::MeshMap;
use crate::mesh::assemble::part_name;
use crate::mesh::geometry::Geometry;
use crate::mesh::polygon::triangulate;
use crate::mesh::tree::Kind;
use crate::paint::Painting;
use crate::shape::{Point, Shape};

pub(super) const WALL: u8 = 1;
const CEILING: &str = "ceiling";

/// Which part a face goes in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    /// None for tiles and the ground.
    pub(super) object: Option<u32>,
    pub(super) material: u8,
}

impl Owner {
    pub(super) fn tiles(material: u8) -> Self {
        Self { object: None, material }
    }
}

/// How a material is raised.
#[derive(Clone, Copy)]
pub(super) struct Form {
    /// In metres. None for a covering.
    pub(super) height: Option<f64>,
    pub(super) has_top: bool,
    /// Nothing gets in, so it needs no ground under it.
    pub(super) is_sealed: bool,
    /// It hides by the metre. Each face counts as one, so it keeps the faces between its cells.
    pub(super) is_filled: bool,
}

pub(super) struct Solids<'a> {
    raising: &'a RaiseOptions,
    materials: Vec<Material>,
    forms: Vec<Form>,
    parts: BTreeMap<Owner, Geometry>,
    triangles: Allowance,
}

impl<'a> Solids<'a> {
    pub(super) fn new(painting: &Painting, raising: &'a RaiseOptions) -> Self {
        let materials = painting.map.to_plan().materials;
        let forms = materials.iter().map(|material| form(material, raising)).collect();
        let triangles = Allowance::new(limits::TRIANGLES, "triangles");
        Self { raising, materials, forms, parts: BTreeMap::new(), triangles }
    }

    pub(super) fn form(&self, material: u8) -> Form {
        self.forms[usize::from(material)]
    }

    pub(super) fn forms(&self) -> &[Form] {
        &self.forms
    }

    pub(super) fn to_world(&self, [across, height, down]: [f64; 3]) -> Result<Vec3, Cause> {
        let too_far =
            Cause::Limit { what: "metres from the origin", limit: MAX_COORDINATE.floor() as u64 };
        let offset = Vec3::from_f64([across, height, down]).ok();
        let offset = offset.map(|offset| Vec3 { y: offset.y, ..offset * self.raising.cell });
        offset
            .map(|offset| self.raising.origin + offset)
            .filter(|it| it.is_in_bounds())
            .ok_or(too_far)
    }

    fn add(&mut self, owner: Owner, corners: [[f64; 3]; 3]) -> Result<(), Cause> {
        self.triangles.spend(1)?;
        self.parts.entry(owner).or_default().add_triangle(corners);
        Ok(())
    }

    fn add_quad(&mut self, owner: Owner, [a, b, c, d]: [[f64; 3]; 4]) -> Result<(), Cause> {
        self.add(owner, [a, b, c])?;
        self.add(owner, [a, c, d])
    }

    /// An upright sheet, as high as its material is raised.
    pub(super) fn add_side(&mut self, owner: Owner, [from, to]: [Point; 2]) -> Result<(), Cause> {
        let top = self.form(owner.material).height.unwrap_or_default();
        let corners = [(from, 0.0), (to, 0.0), (to, top), (from, top)];
        self.add_quad(owner, corners.map(|([x, z], y)| [x, y, z]))
    }

    pub(super) fn add_rectangle(
        &mut self,
        owner: Owner,
        [[left, top], [right, bottom]]: [Point; 2],
        height: f64,
    ) -> Result<(), Cause> {
        let corners = [[left, top], [left, bottom], [right, bottom], [right, top]];
        self.add_quad(owner, corners.map(|[x, z]| [x, height, z]))
    }

    pub(super) fn add_polygon(
        &mut self,
        owner: Owner,
        corners: &[Point],
        height: f64,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        for triangle in triangulate(corners, budget)? {
            self.add(owner, triangle.map(|index| [corners[index][0], height, corners[index][1]]))?;
        }
        Ok(())
    }

    /// Adds a ceiling, and walls round the edge.
    pub(super) fn close_in(&mut self, size: [u32; 2]) -> Result<(), Cause> {
        let size = size.map(f64::from);
        let height = self.raising.height.to_f64();
        // Not solid, so that its top is no ground and no storey.
        let mut ceiling = Material::solid(CEILING);
        ceiling.solid = false;
        let known = self.materials.iter().position(|material| same(&material.name, CEILING));
        let material = match (known, u8::try_from(self.materials.len())) {
            (None, Ok(next)) => {
                self.materials.push(ceiling);
                next
            }
            _ => WALL,
        };
        self.add_rectangle(Owner::tiles(material), [[0.0; 2], size], height)?;
        let edge = Shape::rectangle([0.0; 2], size);
        edge.sides().try_for_each(|side| self.add_side(Owner::tiles(WALL), side))
    }

    /// Gives the parts to a map that has its objects.
    pub(super) fn hand_to(self, map: &mut MeshMap) -> Result<(), Cause> {
        limits::check(self.parts.len() as u64, limits::PARTS, "parts")?;
        for (owner, geometry) in self.parts.iter().filter(|(_, it)| !it.triangles.is_empty()) {
            let material = &self.materials[usize::from(owner.material)];
            let mut name = material.name.clone();
            let mut holder = None;
            if let Some(object) = owner.object.map(|index| &mut map.objects[index as usize]) {
                object.parts.push(map.parts.len());
                name = part_name(&object.name, &object.id);
                holder = Some(object.entry);
            }
            let points = geometry.points.iter().map(|point| self.to_world(*point));
            let points = points.collect::<Result<_, _>>()?;
            let mut part = MeshPart::new(name, points, geometry.triangles.clone());
            part.material = material.id();
            map.parts.push(part);
            let mut labels = Labels::default();
            labels.add(Facet::Material, &material.name);
            let kind = Kind::Faces { is_recognised: material.opaque };
            map.part_entries.push(map.tree.push(holder, Arc::new(labels), kind));
        }
        map.materials = self.materials.iter().map(|material| material.name.clone()).collect();
        map.definitions = self.materials;
        Ok(())
    }
}

/// `plain` is the material as the file alone has it: a wall, or a covering.
fn form(plain: &Material, raising: &RaiseOptions) -> Form {
    let defined = raising.materials.iter().find(|it| same(&it.name, &plain.name)).unwrap_or(plain);
    let hides = defined.concealment > Scalar::ZERO;
    let muffles = defined.sound_loss != Some(Scalar::ZERO);
    let is_raised = plain.solid || defined.solid || defined.opaque || hides || muffles;
    let height = defined.height.map_or(raising.height, |it| it.clamp(Scalar::ZERO, raising.height));
    Form {
        height: is_raised.then(|| height.to_f64()),
        has_top: height < raising.height || !raising.ceiling,
        is_sealed: defined.solid && defined.opaque && defined.sound_loss.is_none(),
        is_filled: hides && !defined.opaque,
    }
}
