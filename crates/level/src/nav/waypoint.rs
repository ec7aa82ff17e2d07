//! A place as a number.

use core::fmt;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored, read_value};

/// A corner of a route, small enough to keep in a saved game. Only its level can read it.
///
/// A grid's has 32 bits, and is hashed as only those.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Waypoint([u32; 2]);

impl Waypoint {
    /// The waypoint as a number, for storing with other things.
    pub const fn to_bits(self) -> u64 {
        (self.0[1] as u64) << 32 | self.0[0] as u64
    }

    /// The waypoint that gave a number.
    pub const fn from_bits(bits: u64) -> Self {
        Self([bits as u32, (bits >> 32) as u32])
    }

    /// Stores it and some bytes as one value, which reads as `(u64, [u8; N])`.
    #[inline]
    pub fn write_with<const N: usize>(
        self,
        bytes: [u8; N],
        shown: &impl fmt::Debug,
        sink: &mut impl Sink,
    ) where
        [u8; N]: serde::Serialize,
    {
        match self.0 {
            [cell, 0] => sink.value((cell, bytes), shown),
            _ => sink.value((self.to_bits(), bytes), shown),
        }
    }
}

impl fmt::Debug for Waypoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Waypoint").field(&self.to_bits()).finish()
    }
}

impl Stored for Waypoint {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.write_with([], self, sink);
    }

    fn read(bytes: &[u8], _: &mut Allowance) -> Result<Self, Malformed> {
        read_value(bytes).map(Self::from_bits)
    }
}
