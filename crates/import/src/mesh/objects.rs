//! A scene's nodes as objects that can be selected, each with a place and perhaps a path.

use std::collections::BTreeSet;
use std::sync::Arc;

use earwitness_core::{Scalar, Vec3};
use earwitness_text::quote;

use super::scene::{Batch, Node, Scene};
use super::tree::{Kind, Tree};
use super::{MeshObject, path};
use crate::Cause;
use crate::labels::{Facet, Labels, same};
use crate::limits::Budget;

/// The least and the greatest corner of a box.
pub(super) type Bounds = [Vec3; 2];

pub(super) fn bounds_of(points: impl IntoIterator<Item = Vec3>) -> Option<Bounds> {
    let each = |a: Vec3, b: Vec3, pick: fn(Scalar, Scalar) -> Scalar| {
        Vec3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
    };
    let boxes = points.into_iter().map(|point| [point; 2]);
    boxes.reduce(|a, b| [each(a[0], b[0], Ord::min), each(a[1], b[1], Ord::max)])
}

/// What is in one node.
#[derive(Clone, Default)]
struct Contents {
    children: Vec<usize>,
    has_faces: bool,
    /// Round its own triangles; or with no origin, round all that is in it.
    bounds: Option<Bounds>,
}

/// The objects, and a tree whose entries are in the same order.
pub(super) fn describe(
    scene: &mut Scene,
    budget: &mut Budget,
) -> Result<(Vec<MeshObject>, Tree), Cause> {
    let contents = contents(scene);
    let nodes = &scene.nodes;
    let names: BTreeSet<_> = nodes.iter().map(|node| node.name.trim().to_lowercase()).collect();
    let is_group =
        |index: usize| !contents[index].has_faces && !contents[index].children.is_empty();
    let mut tree = Tree::default();
    let mut objects = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let mut labels = node.labels.clone();
        let class = class_of(&labels).to_owned();
        let id = node.id.to_string();
        let aliases = node.aliases.iter().filter(|it| !names.contains(&it.trim().to_lowercase()));
        aliases.chain([&node.name]).for_each(|name| labels.add(Facet::Name, name));
        labels.add(Facet::Class, &class);
        labels.add(Facet::Id, &id);
        // As in a map, `layer:` selects each thing in a group, and not the group.
        let layers =
            [node.parent.filter(|it| is_group(*it)), Some(index).filter(|it| !is_group(*it))];
        layers.iter().flatten().for_each(|layer| labels.add(Facet::Layer, &nodes[*layer].name));
        budget.labels.spend(labels.bytes())?;
        let properties = labels.to_properties();
        let entry = tree.push(node.parent, Arc::new(labels), Kind::Object);
        let name = node.name.clone();
        let mut object = MeshObject { name, class, id, properties, entry, ..MeshObject::default() };
        place(&mut object, nodes, &contents, &mut scene.notes);
        objects.push(object);
    }
    Ok((objects, tree))
}

fn class_of(labels: &Labels) -> &str {
    let property = |wanted| labels.properties().find(|(key, _)| same(key, wanted));
    property("class").or_else(|| property("type")).map_or("", |(_, it)| it.value.trim())
}

fn contents(scene: &Scene) -> Vec<Contents> {
    let mut contents = vec![Contents::default(); scene.nodes.len()];
    for batch in &scene.batches {
        let own = &mut contents[batch.node];
        own.has_faces = true;
        own.bounds = bounds_of(own.bounds.into_iter().flatten().chain(box_corners(batch)));
    }
    for (index, node) in scene.nodes.iter().enumerate().rev() {
        let Some(parent) = node.parent else { continue };
        contents[parent].children.push(index);
        if scene.nodes[parent].origin.is_none() {
            let both = [contents[parent].bounds, contents[index].bounds];
            contents[parent].bounds = bounds_of(both.into_iter().flatten().flatten());
        }
    }
    contents.iter_mut().for_each(|it| it.children.reverse());
    contents
}

/// Those of the box round a batch's first instance. One that is out of range fails later, if kept.
fn box_corners(batch: &Batch) -> impl Iterator<Item = Vec3> {
    (0..8).filter_map(|corner: usize| {
        let bounds = batch.geometry.bounds?;
        let point = [0, 1, 2].map(|axis| bounds[corner >> axis & 1][axis]);
        batch.placements.first()?.place(point).ok()
    })
}

fn place(object: &mut MeshObject, nodes: &[Node], contents: &[Contents], notes: &mut Vec<String>) {
    let node = &nodes[object.entry];
    let Contents { children, has_faces, bounds } = &contents[object.entry];
    // Blender used to put a light in a child of its own, to turn it.
    let lit = match children[..] {
        [only] if node.light.is_none() && nodes[only].origin == node.origin => &nodes[only],
        _ => node,
    };
    object.light = lit.light;
    object.facing = if lit.light.is_some() { lit.facing } else { node.facing };
    if let Some(path) = path::join(&node.segments) {
        object.points = path.points;
        object.closed = path.closed;
    } else if node.segments.is_empty() {
        object.points = stops(children, nodes, contents).unwrap_or_default();
    } else if !has_faces {
        notes.push(format!("the lines of {} fork or break, so are no path", quote(&node.name)));
    }
    object.at = match (bounds, node.origin) {
        (Some(bounds), origin) if node.light.is_none() => foot(*bounds, origin),
        (_, origin) => origin.or(object.points.first().copied()).unwrap_or_default(),
    };
}

/// An origin counts only over the triangles: applying a transform leaves it at the world's own.
fn foot([least, greatest]: Bounds, origin: Option<Vec3>) -> Vec3 {
    let is_over = |at: &Vec3| {
        (least.x..=greatest.x).contains(&at.x) && (least.z..=greatest.z).contains(&at.z)
    };
    let middle = least.lerp(greatest, Scalar::HALF);
    Vec3 { y: least.y, ..origin.filter(is_over).unwrap_or(middle) }
}

/// The places of children that are all empty. Exporters sort by name, which puts 10 before 2, so
/// the numbers in their names give the order if no two are the same.
fn stops(children: &[usize], nodes: &[Node], contents: &[Contents]) -> Option<Vec<Vec3>> {
    let mut stops = Vec::new();
    for &child in children {
        let node = &nodes[child];
        let is_empty = !contents[child].has_faces && node.light.is_none();
        stops.push((last_number(&node.name), node.origin.filter(|_| is_empty)?));
    }
    let numbers: BTreeSet<_> = stops.iter().map(|(number, _)| *number).collect();
    if numbers.len() == stops.len() {
        stops.sort_by_key(|(number, _)| *number);
    }
    Some(stops.into_iter().map(|(_, at)| at).collect())
}

fn last_number(name: &str) -> Option<u64> {
    name.rsplit(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
