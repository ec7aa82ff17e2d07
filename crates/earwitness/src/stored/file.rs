//! The container of replays, saved games and broadcasts.
//!
//! A file is a 16-byte preamble (magic, format version, rules version) and then frames. A frame is
//! its kind (1 byte), its length (4), a check of those two (2), its sections, and a check of the
//! sections (8). Numbers are little-endian. The first frame's checks also cover the preamble.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use earwitness_core::internal::store::{
    Allowance, MAX_DECODED_MIB, Malformed, Stored, Writer, hash_bytes,
};

use crate::limits::MAX_FRAME_BYTES;

/// The version of the container. Files of every earlier version open.
pub const FORMAT_VERSION: u32 = 1;
/// The version of the simulation's results. It rises when a fix changes what the same inputs give.
pub const RULES_VERSION: u32 = 2;

const PREAMBLE_BYTES: usize = 16;
const HEAD_BYTES: usize = 7;
const CHECK_BYTES: usize = 8;

/// What a file is.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    magic: [u8; 8],
    name: &'static str,
}

pub(crate) const REPLAY: Format = Format { magic: *b"EWREPLAY", name: "replay" };
pub(crate) const SAVE: Format = Format { magic: *b"EWSAVED\n", name: "saved game" };
pub(crate) const BROADCAST: Format = Format { magic: *b"EWCAST\r\n", name: "broadcast" };

/// Why bytes could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// They are something else.
    #[error("this is not an Earwitness {expected}")]
    #[non_exhaustive]
    WrongMagic {
        /// What they should have been.
        expected: &'static str,
    },
    /// A later version of Earwitness wrote them.
    #[error(
        "the format is version {found}, and this version of Earwitness reads up to {FORMAT_VERSION}"
    )]
    #[non_exhaustive]
    NewerFormat {
        /// Their format version.
        found: u32,
    },
    /// They end in the middle of a frame.
    #[error("it is cut short in the frame at byte {offset}")]
    #[non_exhaustive]
    Cut {
        /// Where that frame begins.
        offset: usize,
    },
    /// A frame fails its integrity check.
    #[error("it is damaged in the frame at byte {offset}")]
    #[non_exhaustive]
    Damaged {
        /// Where that frame begins.
        offset: usize,
    },
    /// A frame is intact, but what it holds cannot be used.
    #[error("its content is invalid: {0}")]
    Invalid(String),
}

impl From<Malformed> for FileError {
    fn from(cause: Malformed) -> Self {
        Self::beyond(cause, MAX_DECODED_MIB)
    }
}

impl FileError {
    /// The error of a decoding that was allowed `mib` of memory.
    fn beyond(cause: Malformed, mib: usize) -> Self {
        Self::Invalid(match cause {
            Malformed::TooLarge => {
                alloc::format!("{cause}, or the whole needs more than the limit of {mib} MiB")
            }
            _ => cause.to_string(),
        })
    }
}

/// Decodes a value whose lists may take `mib` of memory, which is less than the usual allowance.
pub(crate) fn decode_within<T: Stored>(bytes: &[u8], mib: usize) -> Result<T, FileError> {
    let mut allowance = Allowance::default();
    allowance.spend::<u8>((MAX_DECODED_MIB - mib) << 20)?;
    T::read(bytes, &mut allowance).map_err(|cause| FileError::beyond(cause, mib))
}

fn head_check(seed: u64, kind_and_length: &[u8]) -> [u8; 2] {
    (hash_bytes(seed, kind_and_length) as u16).to_le_bytes()
}

fn append(bytes: Vec<u8>, seed: u64, kind: u8, content: &impl Stored) -> Vec<u8> {
    let start = bytes.len();
    let mut writer = Writer(bytes);
    writer.0.extend([0; HEAD_BYTES]);
    content.write(&mut writer);
    let mut bytes = writer.0;
    let (head, content) = bytes[start..].split_at_mut(HEAD_BYTES);
    head[0] = kind;
    head[1..5].copy_from_slice(&(content.len().min(u32::MAX as usize) as u32).to_le_bytes());
    let check = head_check(seed, &head[..5]);
    head[5..].copy_from_slice(&check);
    let check = hash_bytes(seed, &bytes[start..]);
    bytes.extend(check.to_le_bytes());
    bytes
}

/// `bytes`, with one more frame.
pub(crate) fn with_frame(bytes: Vec<u8>, kind: u8, content: &impl Stored) -> Vec<u8> {
    append(bytes, 0, kind, content)
}

impl Format {
    /// The preamble and the first frame.
    pub(crate) fn begin(self, content: &impl Stored) -> Vec<u8> {
        let preamble =
            [&self.magic[..], &FORMAT_VERSION.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
        let seed = hash_bytes(0, &preamble);
        append(preamble, seed, 0, content)
    }

    /// Reads the preamble and the first frame.
    pub(crate) fn open(self, bytes: &[u8]) -> Result<Opened<'_>, FileError> {
        if bytes.is_empty() || !self.magic.starts_with(&bytes[..bytes.len().min(8)]) {
            return Err(FileError::WrongMagic { expected: self.name });
        }
        let preamble = bytes.first_chunk::<PREAMBLE_BYTES>().ok_or(FileError::Cut { offset: 0 })?;
        let words = preamble.as_chunks::<4>().0;
        let found = u32::from_le_bytes(words[2]);
        let rules_version = u32::from_le_bytes(words[3]);
        if found > FORMAT_VERSION {
            return Err(FileError::NewerFormat { found });
        }
        let first = read_frame(bytes, PREAMBLE_BYTES, hash_bytes(0, preamble))?;
        Ok(Opened { rules_version, content: first.content, end: first.end })
    }

    /// The content of a file that is one frame and nothing more.
    pub(crate) fn open_whole(self, bytes: &[u8]) -> Result<&[u8], FileError> {
        let Opened { content, end, .. } = self.open(bytes)?;
        if end == bytes.len() { Ok(content) } else { Err(FileError::Damaged { offset: end }) }
    }
}

/// The start of a file.
pub(crate) struct Opened<'a> {
    pub(crate) rules_version: u32,
    pub(crate) content: &'a [u8],
    /// Where the second frame begins.
    pub(crate) end: usize,
}

/// A frame that has passed its checks.
pub(crate) struct RawFrame<'a> {
    pub(crate) kind: u8,
    pub(crate) content: &'a [u8],
    /// Where the next frame begins.
    pub(crate) end: usize,
}

/// The frame at `offset`, which is not the first.
pub(crate) fn frame_at(bytes: &[u8], offset: usize) -> Result<RawFrame<'_>, FileError> {
    read_frame(bytes, offset, 0)
}

fn read_frame(bytes: &[u8], offset: usize, seed: u64) -> Result<RawFrame<'_>, FileError> {
    let cut = FileError::Cut { offset };
    let damaged = FileError::Damaged { offset };
    let rest = bytes.get(offset..).unwrap_or_default();
    let Some(&[kind, a, b, c, d, low, high]) = rest.first_chunk() else { return Err(cut) };
    // The length has its own check, so that a damaged one does not pass for a file cut short.
    if head_check(seed, &rest[..5]) != [low, high] {
        return Err(damaged);
    }
    let length = u32::from_le_bytes([a, b, c, d]) as usize;
    if length > MAX_FRAME_BYTES {
        let problem = alloc::format!("a frame is longer than the limit of {MAX_FRAME_BYTES} bytes");
        return Err(FileError::Invalid(problem));
    }
    let Some((frame, after)) = rest.split_at_checked(HEAD_BYTES + length) else { return Err(cut) };
    if *after.first_chunk::<CHECK_BYTES>().ok_or(cut)? != hash_bytes(seed, frame).to_le_bytes() {
        return Err(damaged);
    }
    Ok(RawFrame { kind, content: &frame[HEAD_BYTES..], end: offset + frame.len() + CHECK_BYTES })
}
