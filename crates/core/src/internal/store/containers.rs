//! Plain values, options and lists. `usize` is left out on purpose: its width varies.

use alloc::string::String;
use alloc::vec::Vec;

use tinyvec::{Array, ArrayVec};

use super::{Allowance, Label, Malformed, Meaning, Sections, Sink, Stored};
use crate::{Scalar, Vec3, stored_as};

stored_as!(bool, bool, |value| *value, |raw| Some(raw));
stored_as!(u16, u16, |value| *value, |raw| Some(raw));
stored_as!(u32, u32, |value| *value, |raw| Some(raw));
stored_as!(u64, u64, |value| *value, |raw| Some(raw));
stored_as!(i32, i32, |value| *value, |raw| Some(raw));
stored_as!(Scalar, i64, |value| value.to_bits(), |raw| Some(Scalar::from_bits(raw)));
stored_as!(String, &str, |text| text, |raw| Some(raw.into()), Meaning::Text(text.clone()));
stored_as!(Vec<u8>, &[u8], |bytes| bytes, |raw| Some(raw.into()));
stored_as!(Vec3, [i64; 3], |point| [point.x, point.y, point.z].map(Scalar::to_bits), |raw| {
    let [x, y, z] = raw.map(Scalar::from_bits);
    Some(Vec3::new(x, y, z))
});

impl<T: Stored> Stored for Option<T> {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        if let Some(value) = self {
            sink.section(0, Label::Unnamed, |sink| value.write(sink));
        }
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        if bytes.is_empty() {
            return Ok(None);
        }
        T::read(Sections(bytes).only()?.1, allowance).map(Some)
    }
}

/// Writes a list: a section for each item.
#[inline]
pub fn write_items<T: Stored>(items: &[T], sink: &mut impl Sink) {
    for (index, item) in items.iter().enumerate() {
        sink.section(0, Label::Index(index), |sink| item.write(sink));
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, sink: &mut impl Sink) {
        write_items(self, sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let count = Sections(bytes).count();
        allowance.spend::<T>(count)?;
        let mut items = Self::with_capacity(count);
        for section in Sections(bytes) {
            items.push(T::read(section?.1, allowance)?);
        }
        Ok(items)
    }
}

impl<A: Array<Item: Stored>> Stored for ArrayVec<A> {
    fn write(&self, sink: &mut impl Sink) {
        write_items(self, sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let mut items = Self::new();
        for section in Sections(bytes) {
            if items.try_push(A::Item::read(section?.1, allowance)?).is_some() {
                return Err(Malformed::TooLarge);
            }
        }
        Ok(items)
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn write(&self, sink: &mut impl Sink) {
        write_items(self, sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        Vec::<T>::read(bytes, allowance)?.try_into().map_err(|_| Malformed::Invalid)
    }
}
