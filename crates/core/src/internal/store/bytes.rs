//! Sections as bytes. This is the only module that knows of `bincode`.

use alloc::vec::Vec;
use core::fmt::Debug;

use bincode::config::{legacy, standard};
use bincode::error::EncodeError;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::{Label, Malformed, Sink};

/// The most memory that the lists of one decoded value may take, in MiB. Two bytes can stand for a whole
/// record at its defaults, so a file's size is no bound.
pub const MAX_DECODED_MIB: usize = 192;

/// Collects sections as bytes.
#[derive(Debug, Default)]
pub struct Writer(pub Vec<u8>);

impl bincode::enc::write::Writer for Writer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

impl Sink for Writer {
    #[inline]
    fn value(&mut self, raw: impl Serialize, _: &impl Debug) {
        bincode::serde::encode_into_writer(raw, self, standard()).expect("plain values encode");
    }

    #[inline]
    fn section(&mut self, tag: u8, _: Label, body: impl FnOnce(&mut Self)) {
        // Most lengths take one byte, so leave that much and make room afterwards for the rest.
        self.0.extend([tag, 0]);
        let start = self.0.len();
        body(self);
        let length = self.0.len() - start;
        if length <= 250 {
            self.0[start - 1] = length as u8;
        } else {
            let mut prefix = Self::default();
            prefix.value(length as u64, &());
            self.0.splice(start - 1..start, prefix.0);
        }
    }
}

/// Hashes sections without keeping them.
pub struct Digest {
    hasher: Xxh3Default,
    /// The hasher is slow on a few bytes at a time.
    waiting: [u8; 1024],
    length: usize,
}

impl Default for Digest {
    fn default() -> Self {
        Self { hasher: Xxh3Default::new(), waiting: [0; 1024], length: 0 }
    }
}

impl Digest {
    /// The hash of all that was written.
    pub fn finish(mut self) -> u64 {
        self.flush(&[]);
        self.hasher.digest()
    }

    #[inline]
    fn push(&mut self, bytes: &[u8]) {
        match self.waiting.get_mut(self.length..self.length + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.length += bytes.len();
            }
            None => self.flush(bytes),
        }
    }

    #[cold]
    fn flush(&mut self, then: &[u8]) {
        self.hasher.update(&self.waiting[..self.length]);
        self.hasher.update(then);
        self.length = 0;
    }
}

impl bincode::enc::write::Writer for Digest {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.push(bytes);
        Ok(())
    }
}

impl Sink for Digest {
    #[inline]
    fn value(&mut self, raw: impl Serialize, _: &impl Debug) {
        // Fixed-width integers: nothing is kept, and they encode without a branch.
        bincode::serde::encode_into_writer(raw, self, legacy()).expect("plain values encode");
    }

    #[inline(always)]
    fn section(&mut self, tag: u8, _: Label, body: impl FnOnce(&mut Self)) {
        self.push(&[tag]);
        body(self);
        self.push(&[u8::MAX]);
    }
}

/// The memory that a decoding may still take.
#[derive(Debug)]
pub struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(MAX_DECODED_MIB << 20)
    }
}

impl Allowance {
    /// Sets aside room for `count` values.
    pub fn spend<T>(&mut self, count: usize) -> Result<(), Malformed> {
        let bytes = count.saturating_mul(size_of::<T>());
        self.0 = self.0.checked_sub(bytes).ok_or(Malformed::TooLarge)?;
        Ok(())
    }
}

/// Reads a plain value that fills `bytes`. Text is borrowed, so a false length allocates nothing.
pub fn read_value<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Malformed> {
    match read_front(bytes)? {
        (value, []) => Ok(value),
        _ => Err(Malformed::Invalid),
    }
}

fn read_front<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, &'a [u8]), Malformed> {
    let read = bincode::serde::borrow_decode_from_slice(bytes, standard());
    read.map(|(value, used)| (value, &bytes[used..])).map_err(|_| Malformed::Invalid)
}

/// The sections in some bytes, each as its tag and its content.
#[derive(Clone, Debug)]
pub struct Sections<'a>(pub &'a [u8]);

impl<'a> Iterator for Sections<'a> {
    type Item = Result<(u8, &'a [u8]), Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        let (&tag, rest) = core::mem::take(&mut self.0).split_first()?;
        Some(read_front::<u64>(rest).and_then(|(length, rest)| {
            let parts = usize::try_from(length).ok().and_then(|at| rest.split_at_checked(at));
            let (content, rest) = parts.ok_or(Malformed::Truncated)?;
            self.0 = rest;
            Ok((tag, content))
        }))
    }
}

impl<'a> Sections<'a> {
    /// The one section, where there must be exactly one.
    pub fn only(mut self) -> Result<(u8, &'a [u8]), Malformed> {
        let section = self.next().ok_or(Malformed::Truncated)??;
        if self.0.is_empty() { Ok(section) } else { Err(Malformed::Invalid) }
    }
}
