//! The scene's coordinates, and the world's.
//!
//! Both kinds of scene are handled as `Vector3`: a 2D point is `(x, 0, y)`, in pixels.

use earwitness::{Scalar, Vec3};
use godot::prelude::*;

/// What a scene measures in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Units {
    #[default]
    Metres,
    Pixels {
        per_metre: f64,
    },
}

impl Units {
    pub(crate) fn is_2d(self) -> bool {
        self != Self::Metres
    }

    pub(crate) fn per_metre(self) -> f64 {
        match self {
            Self::Metres => 1.0,
            Self::Pixels { per_metre } => per_metre,
        }
    }

    pub(crate) fn in_metres(self, point: Vector3) -> [f64; 3] {
        point.to_array().map(|part| f64::from(part) / self.per_metre())
    }

    pub(crate) fn to_world(self, point: Vector3) -> Result<Vec3, String> {
        let converted = Vec3::from_f64(self.in_metres(point)).ok().filter(|it| it.is_in_bounds());
        converted
            .ok_or_else(|| format!("{} is not within 1,000 km of the origin", self.variant(point)))
    }

    pub(crate) fn to_scene(self, point: Vec3) -> Vector3 {
        Vector3::from_array(point.to_f64().map(|part| (part * self.per_metre()) as f32))
    }

    /// Whether a node is at a point, as nearly as floats can say.
    pub(crate) fn is_at(self, node: Vector3, point: Vec3) -> bool {
        let slack = 1e-5 * self.per_metre() as f32 + 1e-6 * node.length();
        node.distance_to(self.to_scene(self.in_plane(point))) <= slack
    }

    fn in_plane(self, point: Vec3) -> Vec3 {
        if self.is_2d() { point.flat() } else { point }
    }

    /// A vector as the scene's own type.
    pub(crate) fn variant(self, vector: Vector3) -> Variant {
        if self.is_2d() { Vector2::narrowed(vector).to_variant() } else { vector.to_variant() }
    }
}

/// A property's value as the world's.
pub(crate) fn number(number: f64, property: &str) -> Result<Scalar, String> {
    Scalar::from_f64(number).map_err(|why| format!("`{property}` is {number}: {why}"))
}

pub(crate) fn direction(direction: Vec3) -> Vector3 {
    Units::Metres.to_scene(direction)
}

/// A 2D or a 3D vector.
pub(crate) trait SceneVector {
    fn widened(self) -> Vector3;
    fn narrowed(vector: Vector3) -> Self;
}

impl SceneVector for Vector2 {
    fn widened(self) -> Vector3 {
        Vector3::new(self.x, 0.0, self.y)
    }

    fn narrowed(vector: Vector3) -> Self {
        Self::new(vector.x, vector.z)
    }
}

impl SceneVector for Vector3 {
    fn widened(self) -> Vector3 {
        self
    }

    fn narrowed(vector: Vector3) -> Self {
        vector
    }
}

/// A node that has a place. It faces along +x in 2D, and along -z in 3D.
#[derive(Clone)]
pub(crate) enum Placed {
    In2d(Gd<Node2D>),
    In3d(Gd<Node3D>),
}

impl Placed {
    pub(crate) fn of(node: Gd<Node>) -> Option<Self> {
        node.try_cast().map(Self::In2d).or_else(|node| node.try_cast().map(Self::In3d)).ok()
    }

    pub(crate) fn node(&self) -> Gd<Node> {
        match self {
            Self::In2d(node) => node.clone().upcast(),
            Self::In3d(node) => node.clone().upcast(),
        }
    }

    pub(crate) fn position(&self) -> Vector3 {
        match self {
            Self::In2d(node) => node.get_global_position().widened(),
            Self::In3d(node) => node.get_global_position(),
        }
    }

    /// Level, and 1 long or zero.
    pub(crate) fn facing(&self) -> Vector3 {
        let forward = match self {
            Self::In2d(node) => node.get_global_transform().a.widened(),
            Self::In3d(node) => -node.get_global_basis().col_c(),
        };
        Vector3 { y: 0.0, ..forward }.normalized_or_zero()
    }

    /// Under a parent with no size it cannot be moved, and is left.
    pub(crate) fn shift(&mut self, offset: Vector3) {
        let position = self.position() + offset;
        if self.node().get_parent().and_then(Self::of).is_some_and(|parent| parent.is_flattened()) {
            return;
        }
        match self {
            Self::In2d(node) => node.set_global_position(Vector2::narrowed(position)),
            Self::In3d(node) => node.set_global_position(position),
        }
    }

    /// Turns it about the vertical, by the angle between two facings. Its scale, tilt and mirroring stay.
    pub(crate) fn turn(&mut self, from: Vector3, to: Vector3) {
        if self.is_flattened() || from == Vector3::ZERO {
            return;
        }
        let angle = Vector2::narrowed(from).angle_to(Vector2::narrowed(to));
        match self {
            Self::In2d(node) => {
                let frame = node.get_global_transform();
                node.set_global_transform(Transform2D {
                    origin: frame.origin,
                    ..frame.rotated(angle)
                });
            }
            Self::In3d(node) => node.global_rotate(Vector3::UP, -angle),
        }
    }

    /// Whether it is scaled to nothing along some axis, as at the start of a tween.
    fn is_flattened(&self) -> bool {
        let volume = match self {
            Self::In2d(node) => node.get_global_transform().determinant(),
            Self::In3d(node) => node.get_global_basis().determinant(),
        };
        volume.abs() < 1e-9
    }
}
