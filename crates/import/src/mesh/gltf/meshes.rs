//! A glTF file's meshes and lists of instances. A mesh is read once, however many nodes use it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::accessor::elements;
use super::buffers::Buffers;
use super::container::unsupported_extension;
use super::model::{Accessor, Document, Instancing, Primitive, row};
use crate::Cause;
use crate::limits::Budget;
use crate::mesh::geometry::{Geometry, Point};
use crate::mesh::transform::Transform;

const LINES: u32 = 1;
const LINE_LOOP: u32 = 2;
const LINE_STRIP: u32 = 3;
const TRIANGLES: u32 = 4;
const TRIANGLE_STRIP: u32 = 5;
const TRIANGLE_FAN: u32 = 6;

#[derive(Default)]
pub(super) struct Shapes {
    /// By the index of their material.
    pub(super) faces: Vec<(Option<usize>, Rc<Geometry>)>,
    pub(super) segments: Vec<[Point; 2]>,
}

pub(super) struct Meshes<'a, 'read> {
    document: &'a Document,
    buffers: Buffers<'a, 'read>,
    shapes: BTreeMap<usize, Rc<Shapes>>,
    /// Primitives often share one long list.
    positions: BTreeMap<usize, Rc<[Point]>>,
}

impl<'a, 'read> Meshes<'a, 'read> {
    pub(super) fn new(document: &'a Document, buffers: Buffers<'a, 'read>) -> Self {
        Self { document, buffers, shapes: BTreeMap::new(), positions: BTreeMap::new() }
    }

    pub(super) fn shapes(&mut self, mesh: usize, budget: &mut Budget) -> Result<Rc<Shapes>, Cause> {
        if let Some(shapes) = self.shapes.get(&mesh) {
            return Ok(shapes.clone());
        }
        let mut faces: BTreeMap<_, Geometry> = BTreeMap::new();
        let mut segments = Vec::new();
        for primitive in &row(&self.document.meshes, mesh, "mesh")?.primitives {
            let corners = self.corners(primitive, budget)?;
            let geometry = faces.entry(primitive.material).or_default();
            let mode = primitive.mode.unwrap_or(TRIANGLES);
            if (LINES..=LINE_STRIP).contains(&mode) {
                budget.vertices.spend(corners.len())?;
            }
            add(mode, &corners, geometry, &mut segments)?;
        }
        let filled = faces.into_iter().filter(|(_, geometry)| !geometry.triangles.is_empty());
        let faces = filled.map(|(material, geometry)| (material, Rc::new(geometry))).collect();
        let shapes = Rc::new(Shapes { faces, segments });
        self.shapes.insert(mesh, shapes.clone());
        Ok(shapes)
    }

    /// A primitive's vertices, in the order in which they are drawn.
    fn corners(&mut self, primitive: &Primitive, budget: &mut Budget) -> Result<Vec<Point>, Cause> {
        let accessors = &self.document.accessors;
        let Some(position) = primitive.attributes.position else { return Ok(Vec::new()) };
        let accessor = row(accessors, position, "accessor")?;
        // A file may hold its vertices in an extension, and forget to say that it requires it.
        if let (None, Some(name)) = (accessor.buffer_view, primitive.extensions.keys().next()) {
            return Err(unsupported_extension(name));
        }
        if !self.positions.contains_key(&position) {
            charge(accessor, budget)?;
            let points = elements(accessors, position, &mut self.buffers)?;
            self.positions.insert(position, points.into());
        }
        let points = &self.positions[&position];
        let Some(indices) = primitive.indices else {
            budget.corners.spend(points.len())?;
            return Ok(points.to_vec());
        };
        charge(row(accessors, indices, "accessor")?, budget)?;
        let point = |[index]: [f64; 1]| {
            points.get(index as usize).copied().filter(|_| index >= 0.0).ok_or_else(|| {
                let count = points.len();
                let problem = format!("accessor {indices} names vertex {index}, of only {count}");
                Cause::Malformed(problem)
            })
        };
        elements(accessors, indices, &mut self.buffers)?.into_iter().map(point).collect()
    }

    /// Where each instance goes, in a node that is placed by `outer`.
    pub(super) fn instances(
        &mut self,
        instancing: &Instancing,
        outer: &Transform,
        budget: &mut Budget,
    ) -> Result<Vec<Transform>, Cause> {
        let accessors = &self.document.accessors;
        let mut counts = Vec::new();
        for accessor in instancing.attributes.values() {
            counts.push(row(accessors, *accessor, "accessor")?.count);
        }
        let count = counts.first().copied().unwrap_or(1);
        if counts.iter().any(|other| *other != count) {
            return Err(Cause::Malformed("its lists of instances differ in length".to_owned()));
        }
        budget.instances.spend(count)?;
        let list = |name: &str| instancing.attributes.get(name).copied();
        let translations = self.list_or(list("TRANSLATION"), [0.0; 3], count)?;
        let rotations = self.list_or(list("ROTATION"), [0.0, 0.0, 0.0, 1.0], count)?;
        let scales = self.list_or(list("SCALE"), [1.0; 3], count)?;
        let instance = |at: usize| {
            outer.after(&Transform::from_parts(translations[at], rotations[at], scales[at])?)
        };
        (0..count).map(instance).collect()
    }

    fn list_or<const N: usize>(
        &mut self,
        accessor: Option<usize>,
        default: [f64; N],
        count: usize,
    ) -> Result<Vec<[f64; N]>, Cause> {
        match accessor {
            Some(index) => elements(&self.document.accessors, index, &mut self.buffers),
            None => Ok(vec![default; count]),
        }
    }
}

/// An accessor with no buffer view is all zeros, so its length costs a file nothing.
fn charge(accessor: &Accessor, budget: &mut Budget) -> Result<(), Cause> {
    budget.corners.spend(accessor.count)?;
    budget.vertices.spend(if accessor.buffer_view.is_none() { accessor.count } else { 0 })
}

fn add(
    mode: u32,
    corners: &[Point],
    geometry: &mut Geometry,
    segments: &mut Vec<[Point; 2]>,
) -> Result<(), Cause> {
    let pairs = corners.array_windows::<2>();
    match mode {
        0 => {}
        LINES => segments.extend(corners.as_chunks::<2>().0),
        LINE_STRIP => segments.extend(pairs),
        LINE_LOOP => {
            segments.extend(pairs);
            segments.extend(corners.last().map(|last| [*last, corners[0]]));
        }
        TRIANGLES => corners.as_chunks().0.iter().for_each(|it| geometry.add_triangle(*it)),
        TRIANGLE_STRIP => corners.array_windows().for_each(|it| geometry.add_triangle(*it)),
        TRIANGLE_FAN => {
            pairs.skip(1).for_each(|[a, b]| geometry.add_triangle([corners[0], *a, *b]))
        }
        _ => return Err(Cause::Malformed(format!("{mode} is not a primitive's mode"))),
    }
    Ok(())
}
