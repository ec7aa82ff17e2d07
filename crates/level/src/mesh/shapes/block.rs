use alloc::string::String;

use earwitness_core::internal::Check;
use earwitness_core::{InvalidSetting, Scalar, Vec3};

use super::faces::Faces;
use super::figure::scaled;
use crate::MeshPart;
use crate::limits::MAX_MESH_SPAN;

/// An upright box: a crate, a pillar or a bush.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The middle of its base.
    pub at: Vec3,
    /// Metres along x, y and z, before it is turned.
    pub size: Vec3,
    /// How far it is turned on the ground plan, from +x towards +z.
    pub turn_degrees: Scalar,
    /// Whether it has sheets inside it, at most a metre apart each way. Foliage then hides more of
    /// whatever is deeper in it.
    pub filled: bool,
}

impl Block {
    /// One that is not turned, and is hollow.
    pub fn new(at: Vec3, size: Vec3) -> Self {
        Self { at, size, ..Self::default() }
    }

    /// Its triangles.
    ///
    /// # Errors
    ///
    /// If its size is not above zero each way, or it is past a limit.
    pub fn part(&self, name: impl Into<String>) -> Result<MeshPart, InvalidSetting> {
        let check = Check::default();
        let size = [self.size.x, self.size.y, self.size.z];
        check.point("at", self.at)?;
        size.iter().try_for_each(|&side| check.positive("size", side, MAX_MESH_SPAN))?;
        let along = Vec3::ground(1, 0).turned(self.turn_degrees);
        let place = |[x, y, z]: [Scalar; 3]| {
            let [x, z] = [x - size[0] * Scalar::HALF, z - size[2] * Scalar::HALF];
            self.at + along * x + along.across() * z + Vec3::new(Scalar::ZERO, y, Scalar::ZERO)
        };
        let mut faces = Faces::default();
        for axis in 0..3 {
            let gaps = if self.filled { size[axis].ceil() } else { 1 };
            for sheet in 0..=gaps {
                let mut corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[first, second]| {
                    let mut corner = size;
                    corner[axis] = scaled(size[axis], sheet.into(), gaps.into());
                    corner[(axis + 1) % 3] = size[(axis + 1) % 3] * first.into();
                    corner[(axis + 2) % 3] = size[(axis + 2) % 3] * second.into();
                    place(corner)
                });
                if sheet == 0 {
                    corners.reverse();
                }
                faces.quad(corners);
            }
        }
        Ok(faces.into_part(name))
    }
}
