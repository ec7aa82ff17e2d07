//! Files into text, within the limits, and faults back into a file and a line.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use earwitness_text::{Undecodable, decode, quote};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::limits::{self, Allowance};
use crate::{Cause, ImportError};

/// How the text that stands in for a file in Git LFS starts.
pub(crate) const LFS_POINTER: &str = "version https://git-lfs";
pub(crate) const LFS_ADVICE: &str = "this is a Git LFS pointer, not the level; run `git lfs pull`";

pub(crate) fn read_from_disk(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, limits::FILE_BYTES)
}

/// Reads one byte more than the limit at most, which is enough to tell that it is passed.
pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a pipe waits for a writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) struct Files<'a> {
    read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    paths: Vec<PathBuf>,
    bytes: Allowance,
}

impl<'a> Files<'a> {
    pub(crate) fn new(read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>) -> Self {
        Self::within(limits::FILE_BYTES, read)
    }

    pub(crate) fn within(
        bytes: u64,
        read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Self {
        Self { read, paths: Vec::new(), bytes: Allowance::new(bytes, "bytes of files") }
    }

    pub(crate) fn open(&mut self, path: &Path) -> Result<Text, ImportError> {
        Text::decode(path, &self.open_bytes(path)?)
    }

    pub(crate) fn open_bytes(&mut self, path: &Path) -> Result<Vec<u8>, ImportError> {
        let error = |cause| ImportError::in_file(path, cause);
        let length = path.as_os_str().len() as u64;
        limits::check(length, limits::PATH_BYTES, "bytes in a path").map_err(error)?;
        self.paths.push(path.to_owned());
        limits::check(self.paths.len() as u64, limits::FILES, "files").map_err(error)?;
        let bytes = (self.read)(path).map_err(|fault| error(Cause::Unreadable(fault)))?;
        self.bytes.spend(bytes.len()).map_err(error)?;
        Ok(bytes)
    }

    /// Every file read, the level itself first.
    pub(crate) fn into_paths(self) -> Vec<PathBuf> {
        self.paths
    }
}

/// The path that the file `from` means by `reference`.
pub(crate) fn beside(from: &Path, reference: &str) -> PathBuf {
    from.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/"))
}

fn line_at(bytes: &[u8], offset: usize) -> u32 {
    bytes.iter().take(offset).filter(|byte| **byte == b'\n').count() as u32 + 1
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Tiled,
    Ldtk,
    MovingAi,
}

pub(crate) struct Text {
    pub(crate) path: PathBuf,
    pub(crate) body: String,
}

impl Text {
    pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, ImportError> {
        let body = decode(bytes).map_err(|Undecodable { before, cause }| ImportError {
            line: Some(line_at(before.as_bytes(), before.len())),
            ..ImportError::in_file(path, Cause::Malformed(cause))
        })?;
        Self::new(path, body)
    }

    pub(crate) fn new(path: &Path, body: String) -> Result<Self, ImportError> {
        let refuse =
            |why: &str| Err(ImportError::in_file(path, Cause::Unsupported(why.to_owned())));
        match body.trim_start() {
            "" => refuse("the file is empty"),
            start if start.starts_with(LFS_POINTER) => refuse(LFS_ADVICE),
            _ => Ok(Self { path: path.to_owned(), body }),
        }
    }

    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn is_xml(&self) -> bool {
        self.body.trim_start().starts_with('<')
    }

    /// Judged by content, since both editors can save as `.json`.
    pub(crate) fn format(&self) -> Result<Format, ImportError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Keys {
            layers: Option<IgnoredAny>,
            defs: Option<IgnoredAny>,
            layer_instances: Option<IgnoredAny>,
            identifier: Option<IgnoredAny>,
            entities: Option<IgnoredAny>,
            tilewidth: Option<IgnoredAny>,
        }
        let refuse = |why: &str| Err(self.error(Cause::Unsupported(why.to_owned())));
        let start = self.body.trim_start();
        let starts =
            |word: &str| start.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        if self.is_xml() {
            return Ok(Format::Tiled);
        } else if ["type", "height", "width"].into_iter().any(starts) {
            return Ok(Format::MovingAi);
        } else if !starts("{") {
            return refuse(&format!(
                "this is not a Tiled, LDtk or Moving AI level: it starts with {}",
                quote(start.lines().next().unwrap_or_default())
            ));
        }
        match self.json()? {
            Keys { defs: Some(_), .. } => Ok(Format::Ldtk),
            Keys { identifier: Some(_), entities: Some(_), tilewidth: None, .. } => refuse(
                "this is LDtk's simplified export, which leaves out what IntGrid values are called \
                 and where entities' pivots are; open the project's .ldtk file",
            ),
            Keys { layers: Some(_), .. } => Ok(Format::Tiled),
            Keys { layer_instances: Some(_), .. } => {
                refuse("this is one level of an LDtk project; open the project's .ldtk file")
            }
            _ => {
                refuse("this is neither a Tiled map (no `layers`) nor an LDtk project (no `defs`)")
            }
        }
    }

    /// Parses the body, unless it has too many of the brackets that each become a struct.
    pub(crate) fn whole_json<'a, T: Deserialize<'a>>(
        &'a self,
        brackets: &[u8],
        limit: u64,
    ) -> Result<T, ImportError> {
        self.check_json_size(brackets, limit)?;
        self.json()
    }

    pub(crate) fn check_json_size(&self, brackets: &[u8], limit: u64) -> Result<(), ImportError> {
        let elements = self.body.bytes().filter(|byte| brackets.contains(byte)).count();
        limits::check(elements as u64, limit, "JSON objects").map_err(|cause| self.error(cause))
    }

    pub(crate) fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T, ImportError> {
        serde_json::from_str(&self.body).map_err(|fault| self.json_error(&fault))
    }

    /// Parses a slice of the body.
    pub(crate) fn json_part<T: DeserializeOwned>(&self, part: &str) -> Result<T, ImportError> {
        serde_json::from_str(part).or_else(|_| {
            // Again behind blanks, so that the parser counts the file's own lines and columns.
            let before = &self.body.as_bytes()[..part.as_ptr().addr() - self.body.as_ptr().addr()];
            let blanks = before.iter().map(|byte| if *byte == b'\n' { '\n' } else { ' ' });
            serde_json::from_str(&(blanks.collect::<String>() + part))
                .map_err(|fault| self.json_error(&fault))
        })
    }

    /// The parser's message is kept whole: its column is the only guide in a file of one line.
    pub(crate) fn json_error(&self, fault: &serde_json::Error) -> ImportError {
        let line = fault.line().max(1) as u32;
        self.error_on_line(line, Cause::Malformed(format!("bad JSON: {fault}")))
    }

    pub(crate) fn error(&self, cause: Cause) -> ImportError {
        self.error_at(None, cause)
    }

    pub(crate) fn error_at(&self, offset: Option<usize>, cause: Cause) -> ImportError {
        let line = offset.map(|offset| line_at(self.body.as_bytes(), offset));
        ImportError { file: self.path.clone(), line, cause }
    }

    pub(crate) fn error_on_line(&self, line: u32, cause: Cause) -> ImportError {
        ImportError { line: Some(line), ..self.error(cause) }
    }
}
