//! Files into text, and positions in that text back into lines.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use earwitness_text::{decode, plain_lines};

use crate::{Place, Problem};

/// The byte at which something begins, in one of a document's sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) source: usize,
    pub(crate) offset: usize,
}

/// A [`Problem`] that has yet to be given its line.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) span: Span,
    pub(crate) message: String,
}

impl Fault {
    pub(crate) fn new(span: Span, message: impl ToString) -> Self {
        Self { span, message: message.to_string() }
    }
}

/// The text of a file or of an override.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    pub(crate) is_override: bool,
    line_starts: Vec<usize>,
}

impl Source {
    pub(crate) fn new(path: &Path, text: &str) -> Self {
        Self::of_plain_lines(path, plain_lines(text))
    }

    fn of_plain_lines(path: &Path, text: String) -> Self {
        let later_lines = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(later_lines).collect();
        Self { path: path.to_owned(), text, is_override: false, line_starts }
    }

    pub(crate) fn of_override(option: &str, text: &str) -> Self {
        Self { is_override: true, ..Self::new(option.as_ref(), text) }
    }

    pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        decode(bytes).map(|text| Self::of_plain_lines(path, text)).map_err(|fault| {
            let before = Self::of_plain_lines(path, fault.before);
            Problem::new(before.place(before.text.len()), fault.cause)
        })
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        if self.text.is_empty() {
            return Place::whole(&self.path);
        }
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let before = self.line_starts[line - 1]..offset;
        let after = offset..end;
        let line = if self.is_override { 0 } else { line as u32 };
        Place::within(&self.path, line, &self.text[before], &self.text[after])
    }
}

/// What gives the bytes of a file that a scenario names.
pub(crate) type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

/// Where includes and level files come from.
pub(crate) enum Files<'a> {
    Disk,
    /// The disk, with a call before each file is read or found missing.
    Noted(&'a mut dyn FnMut(&Path)),
    Given(ReadFile<'a>),
    None,
}

impl Files<'_> {
    /// Reads no more than one byte past `limit`.
    pub(crate) fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Given(read) => read(&plain(path)),
            Self::None => Err(io::Error::other("this text was loaded without access to files")),
            Self::Noted(note) => {
                note(path);
                Files::Disk.read(path, limit)
            }
            // Asked before opening, because opening a pipe waits for a writer.
            Self::Disk if fs::metadata(path)?.is_file() => read_up_to(path, limit),
            Self::Disk => Err(io::Error::other("not a regular file")),
        }
    }

    /// The same for the file that the user named, which may be a pipe.
    pub(crate) fn read_first(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if let Self::Noted(note) = self {
            note(path);
        }
        if self.is_disk() { read_up_to(path, limit) } else { self.read(path, limit) }
    }

    pub(crate) fn is_disk(&self) -> bool {
        matches!(self, Self::Disk | Self::Noted(_))
    }

    /// The same for every way of writing one file's path.
    pub(crate) fn identity(&self, path: &Path) -> PathBuf {
        let real = self.is_disk().then(|| fs::canonicalize(path).ok());
        real.flatten().unwrap_or_else(|| plain(path))
    }
}

pub(crate) fn is_level_or_mesh_file(path: &Path) -> bool {
    earwitness_import::is_level_file(path) || earwitness_import::is_mesh_file(path)
}

/// A path with its `.` and `..` worked out, as an archive needs it.
pub fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}

/// Reads no more than one byte past `limit`, so that an endless file is refused like a long one.
pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
