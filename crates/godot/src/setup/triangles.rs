//! A 3D scene's static bodies, meshes, CSG shapes and grid maps, as the parts of a mesh.

use earwitness::limits::MAX_TRIANGLES;
use earwitness::{MaterialId, MeshPart};
use earwitness_adapter::LevelBuilder;
use earwitness_scenario::Tuning;
use godot::classes::mesh::ArrayType;
use godot::classes::{
    BoxMesh, BoxShape3D, CapsuleMesh, CapsuleShape3D, CollisionObject3D, ConcavePolygonShape3D,
    ConvexPolygonShape3D, CsgShape3D, CylinderMesh, CylinderShape3D, GridMap, HeightMapShape3D,
    Mesh, MeshInstance3D, MultiMeshInstance3D, Shape3D, SphereMesh, SphereShape3D,
};
use godot::prelude::*;

use super::fixtures::Fixture;
use super::problems::known_material;
use super::walk::Found;
use crate::description::Geometry;
use crate::space::Units;

/// A grid map's metadata: the material of each item, by the item's name.
const ITEM_MATERIALS: &str = "earwitness_materials";
const SIDES: i32 = 12;

/// Three corners for each triangle.
type Faces = Vec<Vector3>;

/// Triangles in the world, whose material is still a name.
#[derive(Clone, PartialEq)]
pub(crate) struct Part {
    triangles: MeshPart,
    material: Option<String>,
    /// A grid map's item is of the material of its own name, if there is one.
    item: Option<String>,
    source: InstanceId,
}

impl Part {
    pub(super) fn resolved(&self, tuning: &Tuning) -> Result<MeshPart, String> {
        let plan = tuning.level.plan();
        let named = self.material.as_ref().map(|name| known_material(plan, name, self.source));
        let of_item =
            plan.materials.iter().find(|material| Some(&material.name) == self.item.as_ref());
        let mut part = self.triangles.clone();
        part.material =
            of_item.or(named.transpose()?).map_or(MaterialId::WALL, |material| material.id());
        Ok(part)
    }
}

/// With no triangles the level is the open plain.
pub(super) fn mesh<'a>(
    tuning: &Tuning,
    parts: &[Part],
    fixtures: impl Iterator<Item = &'a Fixture>,
) -> Result<LevelBuilder, String> {
    let mut builder = LevelBuilder::new(tuning);
    for part in parts {
        builder.add_part(part.resolved(tuning)?);
    }
    for fixture in fixtures {
        fixture.add_parts(tuning, &mut builder)?;
    }
    Ok(builder)
}

pub(super) fn gather(nodes: &[Found], geometry: Geometry, mask: u32) -> Result<Vec<Part>, String> {
    let mut gatherer = Gatherer { geometry, mask, parts: Vec::new(), triangle_count: 0 };
    nodes.iter().try_for_each(|found| {
        gatherer.visit(found).map_err(|why| format!("{}: {why}", found.node.get_path()))
    })?;
    Ok(gatherer.parts)
}

struct Gatherer {
    geometry: Geometry,
    mask: u32,
    parts: Vec<Part>,
    triangle_count: usize,
}

impl Gatherer {
    fn visit(&mut self, found: &Found) -> Result<(), String> {
        match_class! { found.node.clone(),
            body @ CollisionObject3D => self.add_body(&body, found),
            map @ GridMap => self.add_grid_map(&map, found),
            csg @ CsgShape3D => self.add_csg(csg, found),
            instance @ MeshInstance3D => match instance.get_mesh().filter(|_| self.takes_mesh(found, has_body(found))) {
                Some(mesh) => self.add(found, None, instance.get_global_transform(), mesh.get_faces().as_slice()),
                None => Ok(()),
            },
            many @ MultiMeshInstance3D => self.add_multimesh(&many, found),
            _ => Ok(()),
        }
    }

    fn takes_collider(&self, layer: u32) -> bool {
        self.geometry != Geometry::Meshes && layer & self.mask != 0
    }

    fn takes_mesh(&self, found: &Found, has_collider: bool) -> bool {
        found.is_shown
            && match self.geometry {
                Geometry::CollidersAndMeshes => !has_collider,
                Geometry::Colliders => false,
                Geometry::Meshes => true,
            }
    }

    fn add_body(&mut self, body: &Gd<CollisionObject3D>, found: &Found) -> Result<(), String> {
        if !self.takes_collider(body.get_collision_layer()) {
            return Ok(());
        }
        let owners = body.get_shape_owners().to_vec().into_iter().map(i32::cast_unsigned);
        for owner in owners.filter(|&owner| !body.is_shape_owner_disabled(owner)) {
            let frame = body.get_global_transform() * body.shape_owner_get_transform(owner);
            let count = body.shape_owner_get_shape_count(owner);
            for shape in (0..count).filter_map(|index| body.shape_owner_get_shape(owner, index)) {
                self.add(found, None, frame, &faces_of(shape))?;
            }
        }
        Ok(())
    }

    fn add_csg(&mut self, mut csg: Gd<CsgShape3D>, found: &Found) -> Result<(), String> {
        let collides = csg.is_using_collision();
        let is_wanted = collides && self.takes_collider(csg.get_collision_layer())
            || self.takes_mesh(found, collides);
        if !is_wanted || !csg.is_root_shape() {
            return Ok(());
        }
        // Its mesh is otherwise made at the end of the frame in which it entered the tree.
        csg.call("_update_shape", &[]);
        let mesh = csg.get_meshes().get(1).and_then(|mesh| mesh.try_to::<Gd<Mesh>>().ok());
        mesh.map_or(Ok(()), |mesh| {
            self.add(found, None, csg.get_global_transform(), mesh.get_faces().as_slice())
        })
    }

    fn add_multimesh(
        &mut self,
        node: &Gd<MultiMeshInstance3D>,
        found: &Found,
    ) -> Result<(), String> {
        let Some(many) = node.get_multimesh().filter(|_| self.takes_mesh(found, has_body(found)))
        else {
            return Ok(());
        };
        let faces = many.get_mesh().map(|mesh| mesh.get_faces()).unwrap_or_default();
        (0..many.get_instance_count()).try_for_each(|index| {
            self.add(
                found,
                None,
                node.get_global_transform() * many.get_instance_transform(index),
                faces.as_slice(),
            )
        })
    }

    fn add_grid_map(&mut self, map: &Gd<GridMap>, found: &Found) -> Result<(), String> {
        let Some(library) = map.get_mesh_library() else { return Ok(()) };
        for &item in library.get_item_list().as_slice() {
            let shapes: Vec<_> = library.get_item_shapes(item).iter_shared().collect();
            let mut faces = Faces::new();
            if self.takes_collider(map.get_collision_layer()) {
                for pair in shapes.chunks_exact(2) {
                    let frame: Transform3D = pair[1].to();
                    faces.extend(faces_of(pair[0].to()).into_iter().map(|corner| frame * corner));
                }
            }
            if let Some(mesh) =
                library.get_item_mesh(item).filter(|_| self.takes_mesh(found, !shapes.is_empty()))
            {
                let frame = library.get_item_mesh_transform(item);
                faces.extend(mesh.get_faces().as_slice().iter().map(|&corner| frame * corner));
            }
            let mut cells: Vec<_> = map.get_used_cells_by_item(item).iter_shared().collect();
            // The order of painting must not change the level.
            cells.sort();
            self.make_room(cells.len() * (faces.len() / 3))?;
            let placed = cells.iter().flat_map(|&cell| {
                let basis =
                    map.get_cell_item_basis(cell).scaled(Vector3::splat(map.get_cell_scale()));
                let frame = Transform3D::new(basis, map.map_to_local(cell));
                faces.iter().map(move |&corner| frame * corner)
            });
            let item = library.get_item_name(item).to_string();
            self.add(found, Some(item), map.get_global_transform(), &placed.collect::<Faces>())?;
        }
        Ok(())
    }

    fn make_room(&self, triangles: usize) -> Result<(), String> {
        if self.triangle_count + triangles > MAX_TRIANGLES {
            return Err(format!(
                "with this the level has over {MAX_TRIANGLES} triangles, which is the limit"
            ));
        }
        Ok(())
    }

    fn add(
        &mut self,
        found: &Found,
        item: Option<String>,
        frame: Transform3D,
        faces: &[Vector3],
    ) -> Result<(), String> {
        let count = faces.len() / 3;
        if count == 0 {
            return Ok(());
        }
        self.make_room(count)?;
        self.triangle_count += count;
        let points = faces
            .iter()
            .map(|&corner| Units::Metres.to_world(frame * corner))
            .collect::<Result<_, _>>()?;
        let triangles =
            (0..count as u32).map(|index| [3 * index, 3 * index + 1, 3 * index + 2]).collect();
        let listed = item.as_ref().and_then(|item| listed_material(&found.node, item));
        self.parts.push(Part {
            // With no name, so that a node that Godot names afresh in each run does not change the level.
            triangles: MeshPart::new("", points, triangles),
            item: item.filter(|_| listed.is_none()),
            material: listed.or_else(|| found.material.clone()),
            source: found.node.instance_id(),
        });
        Ok(())
    }
}

fn listed_material(map: &Gd<Node>, item: &str) -> Option<String> {
    let listed = map.has_meta(ITEM_MATERIALS).then(|| map.get_meta(ITEM_MATERIALS))?;
    Some(listed.try_to::<AnyDictionary>().ok()?.get(item)?.to_string())
}

/// An imported mesh has its body as a child.
fn has_body(found: &Found) -> bool {
    found.is_in_body
        || found.node.get_children().iter_shared().any(|child| child.is_class("StaticBody3D"))
}

/// A world boundary has no end, and is left out.
fn faces_of(shape: Gd<Shape3D>) -> Faces {
    macro_rules! primitive {
        ($class:ident { $($setter:ident($value:expr)),* }) => {{
            let mut mesh = $class::new_gd();
            $(mesh.$setter($value);)*
            let arrays = mesh.get_mesh_arrays();
            let points: PackedVector3Array = arrays.at(ArrayType::VERTEX.ord() as usize).to();
            let indices: PackedInt32Array = arrays.at(ArrayType::INDEX.ord() as usize).to();
            indices.as_slice().iter().map(|&index| points[index as usize]).collect()
        }};
    }
    match_class! { shape,
        shape @ BoxShape3D => primitive!(BoxMesh { set_size(shape.get_size()) }),
        shape @ SphereShape3D => primitive!(SphereMesh {
            set_radius(shape.get_radius()), set_height(2.0 * shape.get_radius()), set_radial_segments(SIDES), set_rings(SIDES / 2 - 1)
        }),
        shape @ CapsuleShape3D => primitive!(CapsuleMesh {
            set_radius(shape.get_radius()), set_height(shape.get_height()), set_radial_segments(SIDES), set_rings(2)
        }),
        shape @ CylinderShape3D => primitive!(CylinderMesh {
            set_top_radius(shape.get_radius()), set_bottom_radius(shape.get_radius()), set_height(shape.get_height()),
            set_radial_segments(SIDES), set_rings(0)
        }),
        shape @ ConcavePolygonShape3D => shape.get_faces().to_vec(),
        shape @ ConvexPolygonShape3D => hull(&shape),
        shape @ HeightMapShape3D => height_map(&shape),
        _ => Faces::new(),
    }
}

/// Godot works out a hull for its debug mesh, and gives it in no other way.
fn hull(shape: &Gd<ConvexPolygonShape3D>) -> Faces {
    shape.get_debug_mesh().map(|mesh| mesh.get_faces().to_vec()).unwrap_or_default()
}

/// Its samples are a metre apart, round its middle. One that is not a number is a hole.
fn height_map(shape: &Gd<HeightMapShape3D>) -> Faces {
    let heights = shape.get_map_data();
    let size = Vector2i::new(shape.get_map_width(), shape.get_map_depth());
    let middle = (size - Vector2i::ONE).to_vector2() / 2.0;
    let corner = |x: i32, z: i32| {
        Vector3::new(x as f32 - middle.x, heights[(z * size.x + x) as usize], z as f32 - middle.y)
    };
    let squares = (1..size.y).flat_map(|z| (1..size.x).map(move |x| (x, z)));
    let triangles = squares.flat_map(|(x, z)| {
        [
            [corner(x - 1, z - 1), corner(x, z - 1), corner(x - 1, z)],
            [corner(x, z - 1), corner(x, z), corner(x - 1, z)],
        ]
    });
    triangles
        .filter(|triangle| triangle.iter().all(|corner| corner.is_finite()))
        .flatten()
        .collect()
}
