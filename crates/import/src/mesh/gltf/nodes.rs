//! Walks a glTF scene from the top, placing each node in the world.

use std::f64::consts::FRAC_PI_4;
use std::rc::Rc;
use std::sync::Arc;

use earwitness_core::{Scalar, Vec3};

use super::meshes::Meshes;
use super::model::{self, Document, Exact, row};
use crate::Cause;
use crate::labels::{Facet, Labels};
use crate::limits::{self, Budget};
use crate::mesh::MeshLight;
use crate::mesh::scene::{Batch, Deformation, Node, Scene};
use crate::mesh::transform::Transform;

pub(super) fn name_or_index(document: &Document, node: usize) -> String {
    let name = &document.nodes[node].name;
    if name.is_empty() { node.to_string() } else { name.clone() }
}

/// A node that is yet to be read.
struct Pending {
    index: usize,
    parent: Option<usize>,
    depth: u64,
    outer: Transform,
}

struct Walker<'a, 'read> {
    document: &'a Document,
    meshes: Meshes<'a, 'read>,
    materials: Vec<Arc<Labels>>,
    to_metres: Transform,
    is_z_up: bool,
    budget: &'a mut Budget,
    scene: Scene,
}

/// The nodes must form trees.
pub(super) fn read<'a>(
    document: &'a Document,
    roots: &[usize],
    meshes: Meshes<'a, '_>,
    to_metres: Transform,
    is_z_up: bool,
    budget: &'a mut Budget,
) -> Result<Scene, Cause> {
    let materials = document.materials.iter().map(material_labels).collect();
    let scene = Scene::default();
    let mut walker = Walker { document, meshes, materials, to_metres, is_z_up, budget, scene };
    let top = |&index| Pending { index, parent: None, depth: 1, outer: to_metres };
    let mut pending: Vec<_> = roots.iter().rev().map(top).collect();
    while let Some(next) = pending.pop() {
        limits::check(next.depth, limits::NODE_DEPTH, "nodes inside one another")?;
        let parent = Some(walker.scene.nodes.len());
        let within = |cause: Cause| cause.within("node", &name_or_index(document, next.index));
        let outer = walker.add(&next).map_err(within)?;
        let children = document.nodes[next.index].children.iter().rev();
        pending.extend(children.map(|&index| Pending {
            index,
            parent,
            depth: next.depth + 1,
            outer,
        }));
    }
    Ok(walker.scene)
}

fn material_labels(material: &model::Material) -> Arc<Labels> {
    let mut labels = Labels::default();
    labels.add(Facet::Material, &material.name);
    labels.set(&material.extras.0);
    Arc::new(labels)
}

fn local_transform(node: &model::Node) -> Result<Transform, Cause> {
    fn floats<const N: usize>(numbers: [Exact; N]) -> [f64; N] {
        numbers.map(|Exact(number)| number)
    }
    match &node.matrix {
        Some(matrix) => Transform::from_matrix(floats(**matrix)),
        None => Transform::from_parts(
            node.translation.map_or([0.0; 3], floats),
            node.rotation.map_or([0.0, 0.0, 0.0, 1.0], floats),
            node.scale.map_or([1.0; 3], floats),
        ),
    }
}

impl Walker<'_, '_> {
    /// Adds a node to the scene, and returns its transform.
    fn add(&mut self, pending: &Pending) -> Result<Transform, Cause> {
        self.budget.objects.spend(1)?;
        let saved = &self.document.nodes[pending.index];
        let transform = pending.outer.after(&local_transform(saved)?)?;
        let forward = transform.forward(self.is_z_up);
        let mut node = Node {
            parent: pending.parent,
            name: saved.name.clone(),
            id: pending.index,
            origin: Some(transform.place([0.0; 3])?),
            facing: if saved.camera.is_some() { -forward } else { forward },
            ..Node::default()
        };
        if let Some(used) = &saved.extensions.light {
            let light = row(&self.document.extensions.punctual.lights, used.light, "light")?;
            node.aliases.push(light.name.clone());
            node.labels.set(&light.extras.0);
            node.light = self.light(light);
            node.facing = if light.r#type == "point" { Vec3::ZERO } else { -forward };
        }
        if let Some(mesh) = saved.mesh {
            self.add_mesh(&mut node, mesh, transform)?;
        }
        node.labels.set(&saved.extras.0);
        let aliases: usize = node.aliases.iter().map(String::len).sum();
        self.budget.labels.spend(node.labels.bytes() + aliases)?;
        self.scene.nodes.push(node);
        Ok(transform)
    }

    /// A sun has no place, so it is no lamp.
    fn light(&self, light: &model::Light) -> Option<MeshLight> {
        let range = light.range.and_then(|Exact(it)| self.to_metres.place([it, 0.0, 0.0]).ok());
        let range = range.map(|range| range.x).filter(|range| *range > Scalar::ZERO);
        let half_cone = light.spot.outer_cone_angle.map_or(FRAC_PI_4, |Exact(radians)| radians);
        let cone = Scalar::from_f64(half_cone.to_degrees() * 2.0).ok();
        match light.r#type.as_str() {
            "point" => Some(MeshLight { range, cone_degrees: None }),
            "spot" => Some(MeshLight { range, cone_degrees: cone }),
            _ => None,
        }
    }

    fn add_mesh(
        &mut self,
        node: &mut Node,
        index: usize,
        transform: Transform,
    ) -> Result<(), Cause> {
        let saved = &self.document.nodes[node.id];
        let mesh = row(&self.document.meshes, index, "mesh")?;
        node.aliases.push(mesh.name.clone());
        node.labels.add(Facet::Mesh, &mesh.name);
        node.labels.set(&mesh.extras.0);

        let shapes = self.meshes.shapes(index, self.budget)?;
        self.budget.vertices.spend(shapes.segments.len())?;
        for [from, to] in &shapes.segments {
            node.segments.push([transform.place(*from)?, transform.place(*to)?]);
        }
        let placements: Rc<[_]> = match &saved.extensions.instancing {
            Some(instancing) => self.meshes.instances(instancing, &transform, self.budget)?.into(),
            None => Rc::new([transform]),
        };
        let weights = saved.weights.as_ref().unwrap_or(&mesh.weights);
        self.budget.work.spend(weights.len())?;
        let deformation = match saved.skin {
            Some(_) => Some(Deformation::Skin),
            None => weights.iter().any(|weight| *weight != 0.0).then_some(Deformation::Morph),
        };
        self.budget.primitives.spend(shapes.faces.len())?;
        for (material, geometry) in shapes.faces.iter().filter(|_| !placements.is_empty()) {
            let labels = material.map(|index| row(&self.materials, index, "material"));
            self.scene.batches.push(Batch {
                node: self.scene.nodes.len(),
                labels: labels.transpose()?.cloned().unwrap_or_default(),
                geometry: geometry.clone(),
                placements: placements.clone(),
                deformation,
            });
        }
        Ok(())
    }
}
