//! Long lists of whole numbers, each stored as one value.

use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored, read_value};

use super::point::Point;

/// A list in which a small number takes one byte. None takes less, so a file's size bounds its memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbers<T>(pub Vec<T>);

macro_rules! stored_numbers {
    ($($number:ty),*) => {$(
        impl Stored for Numbers<$number> {
            fn write(&self, sink: &mut impl Sink) {
                sink.value(&self.0[..], &format_args!("{} numbers", self.0.len()));
            }

            fn read(bytes: &[u8], _: &mut Allowance) -> Result<Self, Malformed> {
                read_value(bytes).map(Self)
            }
        }
    )*};
}

stored_numbers!(u16, i16, u32, i32);

impl<T> Numbers<T> {
    /// The numbers in groups, of which none may be cut short.
    pub(crate) fn in_groups<const N: usize>(&self) -> Result<&[[T; N]], Malformed> {
        match self.0.as_chunks() {
            (groups, []) => Ok(groups),
            _ => Err(Malformed::Invalid),
        }
    }
}

impl Numbers<i32> {
    /// Each point as its offset from the one before, which is mostly small.
    pub(crate) fn of_points(points: impl Iterator<Item = Point>) -> Self {
        let mut last = [0; 3];
        let offsets = points.flat_map(|point| {
            let before = core::mem::replace(&mut last, point.parts());
            [0, 1, 2].map(|axis| last[axis].wrapping_sub(before[axis]))
        });
        Self(offsets.collect())
    }

    pub(crate) fn to_points(&self) -> Result<Vec<Point>, Malformed> {
        let mut last = [0i32; 3];
        let points = self.in_groups::<3>()?.iter().map(|offset| {
            last = [0, 1, 2].map(|axis| last[axis].wrapping_add(offset[axis]));
            Point::from(last)
        });
        Ok(points.collect())
    }
}
