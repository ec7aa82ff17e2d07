//! How values are stored, hashed and compared.
//!
//! A record is a run of sections, one for each field: a tag, a length, and then either a `bincode`
//! value or more sections. A field at its default is left out of both the bytes and the checksum,
//! so a field added later changes nothing for a run that does not use it. For that to hold, a tag
//! is never reused and a default never changes.

mod bytes;
mod containers;
mod fields;
mod macros;
mod mix;

use core::fmt::Debug;

pub use bytes::{Allowance, Digest, MAX_DECODED_MIB, Sections, Writer, read_value};
pub use containers::write_items;
pub use fields::{Field, Meaning, fields};
pub use mix::{Mixer, mix, summand};
use serde::Serialize;

/// A value that can be written as sections and read back.
pub trait Stored: Sized {
    /// Hands the value to `sink`.
    fn write(&self, sink: &mut impl Sink);

    /// Reads a value that fills `bytes`.
    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed>;
}

/// Where a value goes: into bytes, a checksum or a list of fields.
pub trait Sink {
    /// Whether fields at their defaults are wanted too.
    const KEEPS_DEFAULTS: bool = false;

    /// A value with no sections of its own, as it is stored and as a person would read it.
    fn value(&mut self, raw: impl Serialize, shown: &impl Debug);

    /// The same, for a value that is more than a number to a person.
    #[inline]
    fn meaningful_value(
        &mut self,
        raw: impl Serialize,
        shown: &impl Debug,
        _meaning: impl FnOnce() -> Meaning,
    ) {
        self.value(raw, shown);
    }

    /// A section, with what `body` writes inside it.
    fn section(&mut self, tag: u8, label: Label, body: impl FnOnce(&mut Self));
}

/// What a person would call a section.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    /// A field.
    Name(&'static str),
    /// A variant of an enum. The first has tag 1.
    Variant(&'static str),
    /// An item of a list.
    Index(usize),
    /// The content of an `Option`.
    Unnamed,
}

/// Why bytes could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    /// A section runs past the end of what holds it.
    #[error("a section runs past its end")]
    Truncated,
    /// A value is not one that its type can have.
    #[error("a value is invalid")]
    Invalid,
    /// A tag that this version does not know.
    #[error("{record} has a section ({tag}) from a later version")]
    UnknownSection {
        /// The type being read.
        record: &'static str,
        /// The tag.
        tag: u8,
    },
    /// A list is longer than its limit, or the whole would take too much memory.
    #[error("a list is longer than its limit")]
    TooLarge,
}

/// The bytes of a value.
pub fn encode(value: &impl Stored) -> alloc::vec::Vec<u8> {
    let mut writer = Writer::default();
    value.write(&mut writer);
    writer.0
}

/// The value that fills `bytes`.
pub fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Malformed> {
    T::read(bytes, &mut Allowance::default())
}

/// A value's checksum.
pub fn checksum(value: &impl Stored) -> u64 {
    let mut digest = Digest::default();
    value.write(&mut digest);
    digest.finish()
}

/// The XXH3 hash of some bytes.
pub fn hash_bytes(seed: u64, bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(bytes, seed)
}

/// The XXH3 hash of some words.
#[inline]
pub fn hash_words<const N: usize>(words: [u64; N]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(words.map(u64::to_le_bytes).as_flattened())
}

/// Writes a field as a section, unless it is at its default.
#[inline(always)]
pub fn write_field<S: Sink, T: Stored + PartialEq>(
    sink: &mut S,
    tag: u8,
    name: &'static str,
    value: &T,
    default: &T,
) {
    if S::KEEPS_DEFAULTS || value != default {
        sink.section(tag, Label::Name(name), |sink| value.write(sink));
    }
}
