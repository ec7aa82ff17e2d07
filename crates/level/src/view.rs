//! Which way is up.

use earwitness_core::{Scalar, Vec3, keywords};

keywords! {
    /// How the game looks at the map.
    pub enum View {
        /// From above: the map is the ground.
        #[default]
        Top = "top",
        /// From the side: the map is the screen, points are `[across, 0, down]`, and hunters need
        /// ground or a ladder.
        Side = "side",
    }
}

impl View {
    /// The ground that a move covers, in metres. Climbing covers none.
    #[inline]
    pub fn ground_length(self, offset: Vec3) -> Scalar {
        match self {
            Self::Top => offset.flat().length(),
            Self::Side => offset.x.abs(),
        }
    }

    /// A move without its climb or fall.
    #[inline]
    pub fn along_ground(self, offset: Vec3) -> Vec3 {
        match self {
            Self::Top => offset.flat(),
            Self::Side => Vec3::ground(offset.x, 0),
        }
    }

    /// How far a move climbs, in metres. It is negative for a fall.
    #[inline]
    pub fn rise(self, offset: Vec3) -> Scalar {
        match self {
            Self::Top => offset.y,
            Self::Side => -offset.z,
        }
    }
}
