//! Bevy's coordinates, and the world's.

use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::{GlobalTransform, Transform};
use earwitness::InvalidNumber;

/// How a `Transform` maps to the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    units_per_metre: f32,
    is_flat: bool,
}

impl Default for Space {
    fn default() -> Self {
        Self::in_3d(1.0)
    }
}

impl Space {
    /// Y is up, a map's columns run along x and its rows along z. An actor faces its `forward`.
    pub const fn in_3d(units_per_metre: f32) -> Self {
        Self { units_per_metre, is_flat: false }
    }

    /// A map's columns run along x and its rows down the screen, from the origin. An actor faces
    /// its `right`, and its z is left for the game to layer sprites with.
    pub const fn in_2d(pixels_per_metre: f32) -> Self {
        Self { units_per_metre: pixels_per_metre, is_flat: true }
    }

    /// One of the game's points or directions as the world's.
    pub fn to_world(self, point: Vec3) -> Result<earwitness::Vec3, InvalidNumber> {
        let Vec3 { x, y, z } = point / self.units_per_metre;
        earwitness::Vec3::from_f32(if self.is_flat { [x, 0.0, -y] } else { [x, y, z] })
    }

    /// One of the world's points or directions, as in an event, as the game's.
    pub fn to_game(self, point: earwitness::Vec3) -> Vec3 {
        let [x, y, z] = point.to_f32();
        Vec3::from(if self.is_flat { [x, -z, 0.0] } else { [x, y, z] }) * self.units_per_metre
    }

    #[cfg(feature = "mesh")]
    pub(crate) fn is_flat(self) -> bool {
        self.is_flat
    }

    pub(crate) fn facing(self, transform: &GlobalTransform) -> Vec3 {
        // Not `forward`, which panics for an entity that is scaled to nothing.
        transform.affine().transform_vector3(if self.is_flat { Vec3::X } else { Vec3::NEG_Z })
    }

    /// Moves a transform, whose parent is at `frame`, to a point of the world.
    pub(crate) fn place(
        self,
        transform: &mut Transform,
        frame: &GlobalTransform,
        at: earwitness::Vec3,
    ) {
        let mut point = self.to_game(at);
        if self.is_flat {
            point.z = frame.transform_point(transform.translation).z;
        }
        transform.translation = frame.affine().inverse().transform_point3(point);
    }

    /// Turns it to one of the world's directions, unless that is zero.
    pub(crate) fn turn(
        self,
        transform: &mut Transform,
        frame: &GlobalTransform,
        to: earwitness::Vec3,
    ) {
        let Vec3 { x, y, z } = frame.affine().inverse().transform_vector3(self.to_game(to));
        match self.is_flat {
            _ if to == earwitness::Vec3::ZERO => {}
            true => transform.rotation = Quat::from_rotation_z(y.atan2(x)),
            false => transform.rotation = Quat::from_rotation_y((-x).atan2(-z)),
        }
    }
}
