//! A hash of stored values that is quick enough for every tick. Replays hold it, so it must never
//! change.
//!
//! A record's hash is the sum of its fields', each times a key for its tag. No field waits for
//! another, and one that is zero adds nothing. So a field added later changes no hash of a run that
//! does not use it, provided that its default is zero, empty or a first variant.

use core::fmt::Debug;

use bincode::config::legacy;
use bincode::error::EncodeError;
use serde::Serialize;
use xxhash_rust::const_xxh3::xxh3_64;

use super::{Label, Sink, Stored};

/// One for each tag.
const KEYS: [u64; 256] = {
    let mut keys = [0; 256];
    let mut tag = 0;
    while tag < keys.len() {
        keys[tag] = xxh3_64(&[tag as u8]) | 1 | 1 << 63;
        tag += 1;
    }
    keys
};
/// Tells an item that is all zeros from no item.
const PRESENT: u64 = 0x9E37_79B9_7F4A_7C15;
const WORD_KEY: u64 = 0xD6E8_FEB8_6659_FD93;

/// Both halves of a product, so that every bit of a word moves every bit of the result.
#[inline(always)]
fn fold(word: u64, key: u64) -> u64 {
    let product = u128::from(word) * u128::from(key);
    product as u64 ^ (product >> 64) as u64
}

/// A value's quick hash. It is poorly spread for a small value, so add up only what [`summand`]
/// or [`Mixer::keyed`] gives.
#[inline]
pub fn mix(value: &impl Stored) -> u64 {
    Mixer::of(|mixer| value.write(mixer))
}

/// A value's quick hash, spread so that those of a set of values can be added up.
#[inline]
pub fn summand(value: &impl Stored) -> u64 {
    Mixer::keyed(0, mix(value))
}

/// Makes a quick hash of sections.
#[derive(Debug)]
pub struct Mixer {
    hash: u64,
    /// Whether all that it has been given is one plain value.
    is_plain: bool,
}

impl Mixer {
    /// The hash of what `write` writes.
    #[inline(always)]
    pub fn of(write: impl FnOnce(&mut Self)) -> u64 {
        Self::after(write).hash
    }

    #[inline(always)]
    fn after(write: impl FnOnce(&mut Self)) -> Self {
        let mut mixer = Self { hash: 0, is_plain: false };
        write(&mut mixer);
        mixer
    }

    /// The hash of a row under its key, spread so that those of a set of rows can be added up.
    #[inline]
    pub fn keyed(key: u64, hash: u64) -> u64 {
        fold(fold(key ^ PRESENT, WORD_KEY).wrapping_add(hash), KEYS[0])
    }
}

impl Sink for Mixer {
    // To add a zero is quicker than to test for one.
    const KEEPS_DEFAULTS: bool = true;

    #[inline(always)]
    fn value(&mut self, raw: impl Serialize, _: &impl Debug) {
        let mut words = Words { hash: self.hash, filled: 8 };
        bincode::serde::encode_into_writer(raw, &mut words, legacy()).expect("plain values encode");
        self.hash = words.hash;
        self.is_plain = true;
    }

    #[inline(always)]
    fn section(&mut self, tag: u8, label: Label, body: impl FnOnce(&mut Self)) {
        let Self { hash: inner, is_plain } = Self::after(body);
        let key = KEYS[usize::from(tag)];
        self.hash = match label {
            // Half the work, and most fields are plain. For a record, it would make `a.b` and `b.a` alike.
            Label::Name(_) if is_plain => self.hash.wrapping_add(inner.wrapping_mul(key)),
            Label::Name(_) => self.hash.wrapping_add(fold(inner, key)),
            Label::Variant(_) => fold(inner ^ PRESENT.wrapping_mul(u64::from(tag) - 1), key),
            Label::Index(_) | Label::Unnamed => fold(self.hash.wrapping_add(inner ^ PRESENT), key),
        };
    }
}

/// Takes in the parts of a plain value, packing small ones into one word.
struct Words {
    hash: u64,
    /// The bytes of the latest word that are in use.
    filled: usize,
}

impl Words {
    #[inline(always)]
    fn add(&mut self, bytes: &[u8]) {
        if self.filled + bytes.len() > 8 {
            self.hash = self.hash.wrapping_mul(WORD_KEY);
            self.filled = 0;
        }
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        self.hash = self.hash.wrapping_add(u64::from_le_bytes(word) << (8 * self.filled));
        self.filled += bytes.len();
    }
}

impl bincode::enc::write::Writer for Words {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        match bytes.len() {
            1..=8 => self.add(bytes),
            _ => bytes.chunks(8).for_each(|chunk| self.add(chunk)),
        }
        Ok(())
    }
}
