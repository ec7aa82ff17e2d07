//! The caller's memory. Every pointer is read and written here.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::{ptr, slice};

use crate::{CallError, CallResult};

/// A struct that later releases may lengthen, so callers pass its size.
///
/// # Safety
///
/// Any bytes must be a valid value, and it must have no padding: a later field there would be
/// filled with an old caller's rubbish.
pub(crate) unsafe trait Growable: Copy {
    /// Its size in the first release. This never changes.
    const FIRST_SIZE: usize;
}

/// Gives structs of plain numbers their first sizes.
macro_rules! growable {
    ($($name:ident = $size:literal),*) => {$(
        unsafe impl $crate::memory::Growable for $name {
            const FIRST_SIZE: usize = $size;
        }
        const _: () = assert!(size_of::<$name>() >= $size);
    )*};
}
pub(crate) use growable;

fn null(name: &str) -> CallError {
    CallError::argument(name, "is null")
}

/// A larger size is a newer header or, likelier, the size of a whole array.
fn check_size<T: Growable>(size: usize, name: &str) -> CallResult {
    if (T::FIRST_SIZE..=size_of::<T>()).contains(&size) {
        return Ok(());
    }
    let known = size_of::<T>();
    Err(CallError::argument(name, format_args!("has a size of {size}, but its struct has {known}")))
}

/// A field that is refused now can be given a meaning later.
pub(crate) fn unused(reserved: u32) -> CallResult {
    if reserved == 0 { Ok(()) } else { Err(CallError::argument("reserved", "must be 0")) }
}

/// Somewhere to put a result. Ask before doing anything, so that a null changes nothing.
pub(crate) fn out<'a, T>(
    place: Option<&'a mut MaybeUninit<T>>,
    name: &str,
) -> CallResult<&'a mut MaybeUninit<T>> {
    place.ok_or_else(|| null(name))
}

/// Puts a result, for a call that changes nothing else.
pub(crate) fn put<T>(place: Option<&mut MaybeUninit<T>>, name: &str, value: T) -> CallResult {
    out(place, name)?.write(value);
    Ok(())
}

pub(crate) unsafe fn text<'a>(text: *const c_char, name: &str) -> CallResult<&'a str> {
    if text.is_null() {
        return Err(null(name));
    }
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|_| CallError::argument(name, "is not UTF-8"))
}

/// An empty array may be null.
pub(crate) unsafe fn array<'a, T>(
    items: *const T,
    count: usize,
    name: &str,
) -> CallResult<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if items.is_null() => Err(null(name)),
        // A negative length, cast.
        _ if count > isize::MAX as usize / size_of::<T>() => {
            Err(CallError::argument(name, format_args!("cannot be {count} long")))
        }
        _ => Ok(unsafe { slice::from_raw_parts(items, count) }),
    }
}

/// Fields that an older caller lacks are zero.
pub(crate) unsafe fn read_struct<T: Growable>(
    given: *const T,
    size: usize,
    name: &str,
) -> CallResult<T> {
    check_size::<T>(size, name)?;
    let bytes = unsafe { array(given.cast::<u8>(), size, name) }?;
    let mut value = MaybeUninit::<T>::zeroed();
    unsafe {
        ptr::copy_nonoverlapping(bytes.as_ptr(), value.as_mut_ptr().cast(), size);
        Ok(value.assume_init())
    }
}

/// The same for each item of an array, whose items are `size` apart.
pub(crate) unsafe fn read_structs<T: Growable>(
    given: *const T,
    size: usize,
    count: usize,
    name: &str,
) -> CallResult<Vec<T>> {
    check_size::<T>(size, name)?;
    let bytes = unsafe { array(given.cast::<u8>(), size.saturating_mul(count), name) }?;
    bytes
        .chunks(size)
        .map(|item| unsafe { read_struct(item.as_ptr().cast(), size, name) })
        .collect()
}

/// An older caller gets the fields that it knows.
pub(crate) unsafe fn write_struct<T: Growable>(
    place: *mut T,
    size: usize,
    name: &str,
    value: T,
) -> CallResult {
    check_size::<T>(size, name)?;
    if place.is_null() {
        return Err(null(name));
    }
    unsafe { ptr::copy_nonoverlapping((&raw const value).cast(), place.cast::<u8>(), size) };
    Ok(())
}

/// Writes as many values as there is room for, and returns how many there are in all.
pub(crate) unsafe fn write_structs<T: Growable>(
    places: *mut T,
    size: usize,
    capacity: usize,
    name: &str,
    mut values: impl Iterator<Item = T>,
) -> CallResult<usize> {
    check_size::<T>(size, name)?;
    if places.is_null() && capacity > 0 {
        return Err(null(name));
    }
    let mut count = 0;
    for value in values.by_ref().take(capacity) {
        unsafe { write_struct(places.byte_add(count * size), size, name, value) }?;
        count += 1;
    }
    Ok(count + values.count())
}

/// The same for values that never grow.
pub(crate) unsafe fn write_values<T: Copy>(
    places: *mut T,
    capacity: usize,
    name: &str,
    values: impl IntoIterator<Item = T>,
) -> CallResult<usize> {
    if places.is_null() && capacity > 0 {
        return Err(null(name));
    }
    let mut count = 0;
    for value in values {
        if count < capacity {
            unsafe { places.add(count).write(value) };
        }
        count += 1;
    }
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A struct that had two fields at first, and now has three.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown([u32; 3]);

    unsafe impl Growable for Grown {
        const FIRST_SIZE: usize = 8;
    }

    fn read(words: &[u32]) -> Option<Grown> {
        unsafe { read_struct(words.as_ptr().cast(), size_of_val(words), "it") }.ok()
    }

    #[test]
    fn callers_from_other_releases_are_understood_or_refused() {
        assert_eq!(read(&[1, 2]), Some(Grown([1, 2, 0])));
        assert_eq!(read(&[1, 2, 3]), Some(Grown([1, 2, 3])));
        assert_eq!(read(&[1, 2, 3, 0]), None);
        assert_eq!(read(&[1]), None);
    }

    #[test]
    fn an_array_is_filled_at_the_callers_stride_and_no_further() {
        let fill = |size| {
            let mut words = [9; 9];
            let values = [[1, 2, 3], [4, 5, 6], [7, 7, 7]].map(Grown);
            let places = words.as_mut_ptr().cast();
            (unsafe { write_structs(places, size, 2, "it", values.into_iter()) }.unwrap(), words)
        };
        assert_eq!(fill(8), (3, [1, 2, 4, 5, 9, 9, 9, 9, 9]));
        assert_eq!(fill(12), (3, [1, 2, 3, 4, 5, 6, 9, 9, 9]));
    }
}
