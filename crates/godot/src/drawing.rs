//! Cones, beliefs and noises as a mesh.

use std::f32::consts::TAU;

use earwitness::feedback::{DebugDraw, Role, Shape};
use earwitness_adapter::{FormKind, form_parts};
use godot::classes::base_material_3d::{CullMode, Flags, ShadingMode, Transparency};
use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::node::InternalMode;
use godot::classes::{
    ArrayMesh, MeshInstance2D, MeshInstance3D, RenderingServer, StandardMaterial3D,
};
use godot::prelude::*;

use crate::session::Running;
use crate::space::{SceneVector, Units};

const SIDES: u16 = 40;
/// In metres: the size of a mere point, and how far shapes are lifted off the ground.
const MARK: f32 = 0.15;
const LIFT: f32 = 0.04;

/// A mesh that a world node shows as an internal child.
pub(crate) struct Drawing {
    mesh: Gd<ArrayMesh>,
    node: Gd<Node>,
}

#[derive(Default)]
struct Surface {
    points: Vec<Vector3>,
    colours: Vec<Color>,
}

struct Pen {
    units: Units,
    lines: Surface,
    triangles: Surface,
}

impl Drawing {
    pub(crate) fn under(mut world: Gd<Node>) -> Self {
        let mesh = ArrayMesh::new_gd();
        let node = if world.is_class("Node2D") { instance_2d(&mesh) } else { instance_3d(&mesh) };
        world.add_child_ex(&node).internal(InternalMode::BACK).done();
        Self { mesh, node }
    }

    pub(crate) fn remove(mut self) {
        self.node.queue_free();
    }

    pub(crate) fn redraw(&mut self, running: &Running) {
        let world = running.game.world();
        let mut shapes = Vec::new();
        DebugDraw::default().world(world, &mut shapes);
        let mut pen = Pen {
            units: running.units(),
            lines: Surface::default(),
            triangles: Surface::default(),
        };
        shapes.iter().for_each(|shape| pen.shape(shape));
        for noise in &running.recent_noises {
            let age = world.tick_rate().seconds(world.last_tick() - noise.tick + 1).to_f32()
                / running.options.ring_seconds as f32;
            let ring = pen.circle(pen.lifted(noise.origin), noise.radius.to_f32() * age.min(1.0));
            pen.outline(&ring, Color::WHITE.with_alpha(1.0 - 0.8 * age));
        }
        self.mesh.clear_surfaces();
        pen.triangles.add_to(&mut self.mesh, PrimitiveType::TRIANGLES, pen.units);
        pen.lines.add_to(&mut self.mesh, PrimitiveType::LINES, pen.units);
    }
}

fn instance_2d(mesh: &Gd<ArrayMesh>) -> Gd<Node> {
    let mut instance = MeshInstance2D::new_alloc();
    instance.set_mesh(mesh);
    instance.set_as_top_level(true);
    instance.set_z_index(RenderingServer::CANVAS_ITEM_Z_MAX);
    instance.upcast()
}

fn instance_3d(mesh: &Gd<ArrayMesh>) -> Gd<Node> {
    let mut material = StandardMaterial3D::new_gd();
    material.set_shading_mode(ShadingMode::UNSHADED);
    material.set_transparency(Transparency::ALPHA);
    material.set_cull_mode(CullMode::DISABLED);
    material.set_flag(Flags::ALBEDO_FROM_VERTEX_COLOR, true);
    material.set_flag(Flags::SRGB_VERTEX_COLOR, true);
    let mut instance = MeshInstance3D::new_alloc();
    instance.set_mesh(mesh);
    instance.set_material_override(&material);
    instance.set_cast_shadows_setting(ShadowCastingSetting::OFF);
    instance.set_as_top_level(true);
    instance.upcast()
}

/// A role's colour, and how strongly its inside is filled.
fn style(shape: &Shape) -> (Color, f32) {
    let strength = shape.strength.to_f32();
    match shape.role {
        Role::Cone => (Color::SKY_BLUE.lerp(Color::ORANGE_RED, strength.into()), 0.16),
        Role::Belief => (Color::MAGENTA, 0.15 + 0.3 * strength),
        Role::Evidence | Role::Searched | Role::SearchTarget => (Color::VIOLET, 0.1),
        Role::WindUp | Role::Strike => (Color::RED, 0.15 + 0.35 * strength),
        Role::Beam => (Color::KHAKI, 0.12),
        Role::Object | Role::EmptyPost => (Color::ORANGE, 0.3),
        _ => (Color::WHITE.with_alpha(0.6), 0.0),
    }
}

impl Pen {
    fn shape(&mut self, shape: &Shape) {
        let (colour, fill) = style(shape);
        let (kind, points, radius) = form_parts(&shape.form);
        let points: Vec<_> = points.iter().map(|&point| self.lifted(point)).collect();
        let radius = radius.to_f32();
        let polygons = match kind {
            FormKind::Fan => vec![points],
            FormKind::Capsule if radius == 0.0 => vec![points],
            FormKind::Capsule => vec![self.capsule(points[0], points[1], radius)],
            FormKind::Circle | FormKind::Points => {
                points.iter().map(|&point| self.circle(point, radius.max(MARK))).collect()
            }
        };
        for polygon in polygons {
            self.outline(&polygon, colour);
            for pair in polygon.windows(2).skip(1).filter(|_| fill > 0.0) {
                self.triangles.add([polygon[0], pair[0], pair[1]], colour.with_alpha(fill));
            }
        }
    }

    fn lifted(&self, point: earwitness::Vec3) -> Vector3 {
        self.units.to_scene(point) + Vector3::UP * LIFT
    }

    fn circle(&self, centre: Vector3, metres: f32) -> Vec<Vector3> {
        let radius = metres * self.units.per_metre() as f32;
        (0..SIDES)
            .map(|side| {
                centre
                    + Vector2::from_angle(TAU * f32::from(side) / f32::from(SIDES)).widened()
                        * radius
            })
            .collect()
    }

    fn capsule(&self, from: Vector3, to: Vector3, metres: f32) -> Vec<Vector3> {
        let rim = self.circle(Vector3::ZERO, metres);
        rim.into_iter()
            .map(|offset| offset + if offset.dot(to - from) > 0.0 { to } else { from })
            .collect()
    }

    fn outline(&mut self, polygon: &[Vector3], colour: Color) {
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            self.lines.add([from, to], colour);
        }
    }
}

impl Surface {
    fn add<const CORNERS: usize>(&mut self, corners: [Vector3; CORNERS], colour: Color) {
        self.points.extend(corners);
        self.colours.extend([colour; CORNERS]);
    }

    fn add_to(&self, mesh: &mut Gd<ArrayMesh>, primitive: PrimitiveType, units: Units) {
        if self.points.is_empty() {
            return;
        }
        let points = match units.is_2d() {
            true => self
                .points
                .iter()
                .map(|&point| Vector2::narrowed(point))
                .collect::<PackedVector2Array>()
                .to_variant(),
            false => PackedVector3Array::from(&self.points[..]).to_variant(),
        };
        let mut arrays = VarArray::new();
        arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
        arrays.set(ArrayType::VERTEX.ord() as usize, &points);
        arrays.set(
            ArrayType::COLOR.ord() as usize,
            &PackedColorArray::from(&self.colours[..]).to_variant(),
        );
        mesh.add_surface_from_arrays(primitive, &arrays);
    }
}
