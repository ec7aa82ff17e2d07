//! Sorts the faces and lines of an OBJ file by object, group and material.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::Cause;
use crate::labels::{Facet, Labels};
use crate::limits::Budget;
use crate::mesh::geometry::Geometry;
use crate::mesh::scene::{Batch, Node, Scene};
use crate::mesh::transform::Transform;

#[derive(Default)]
pub(super) struct Groups {
    pub(super) nodes: Vec<Node>,
    /// The node of the last `o`.
    pub(super) object: Option<usize>,
    /// The name in the last `g`. It gets a node only once something is in it.
    group: String,
    current: Option<usize>,
    material: usize,
    /// A file may come back to a group, or to a material, many times.
    node_indices: BTreeMap<(Option<usize>, String), usize>,
    material_indices: BTreeMap<String, usize>,
    geometries: BTreeMap<(usize, usize), Geometry>,
}

impl Groups {
    pub(super) fn start_object(&mut self, name: &str, budget: &mut Budget) -> Result<(), Cause> {
        // Objects of one name are still several, such as guards.
        self.object = Some(self.add_node(None, name, budget)?);
        self.start_group("");
        Ok(())
    }

    pub(super) fn start_group(&mut self, name: &str) {
        self.group = name.to_owned();
        self.current = None;
    }

    pub(super) fn use_material(&mut self, name: &str, budget: &mut Budget) -> Result<(), Cause> {
        let next = self.material_indices.len() + 1;
        self.material = *self.material_indices.entry(name.to_owned()).or_insert(next);
        budget.labels.spend(if self.material == next {
            size_of::<Labels>() + name.len()
        } else {
            0
        })
    }

    /// The node that faces and lines now go in.
    pub(super) fn node(&mut self, budget: &mut Budget) -> Result<usize, Cause> {
        if let Some(node) = self.current.or(self.object.filter(|_| self.group.is_empty())) {
            return Ok(node);
        }
        let key = (self.object, self.group.clone());
        let node = match self.node_indices.get(&key) {
            Some(node) => *node,
            None => self.add_group(&key.1, budget)?,
        };
        self.node_indices.insert(key, node);
        self.current = Some(node);
        Ok(node)
    }

    /// `g front door` is two groups by the standard, and one to whoever named it.
    fn add_group(&mut self, name: &str, budget: &mut Budget) -> Result<usize, Cause> {
        let index = self.add_node(self.object, name, budget)?;
        let node = &mut self.nodes[index];
        for word in name.split_whitespace().filter(|word| *word != name) {
            budget.labels.spend(size_of::<Labels>() + word.len())?;
            node.labels.add(Facet::Layer, word);
            node.aliases.push(word.to_owned());
        }
        Ok(index)
    }

    fn add_node(
        &mut self,
        parent: Option<usize>,
        name: &str,
        budget: &mut Budget,
    ) -> Result<usize, Cause> {
        budget.objects.spend(1)?;
        budget.labels.spend(name.len())?;
        let id = self.nodes.len();
        self.nodes.push(Node { parent, name: name.to_owned(), id, ..Node::default() });
        Ok(id)
    }

    pub(super) fn geometry(&mut self, budget: &mut Budget) -> Result<&mut Geometry, Cause> {
        let key = (self.node(budget)?, self.material);
        budget.primitives.spend(usize::from(!self.geometries.contains_key(&key)))?;
        Ok(self.geometries.entry(key).or_default())
    }

    pub(super) fn into_scene(self, to_metres: Transform) -> Scene {
        let mut materials = vec![Labels::default(); self.material_indices.len() + 1];
        for (name, index) in &self.material_indices {
            materials[*index].add(Facet::Material, name);
        }
        let materials: Vec<_> = materials.into_iter().map(Arc::new).collect();
        let placements: Rc<[_]> = Rc::new([to_metres]);
        let filled = self.geometries.into_iter().filter(|(_, it)| !it.triangles.is_empty());
        let batches = filled.map(|((node, material), geometry)| Batch {
            node,
            labels: materials[material].clone(),
            geometry: Rc::new(geometry),
            placements: placements.clone(),
            deformation: None,
        });
        Scene { nodes: self.nodes, batches: batches.collect(), ..Scene::default() }
    }
}
