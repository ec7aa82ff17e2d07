//! Where an output is to go, and whether it may.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, absolute, is_separator};

use clap::Args;
use same_file::{Handle, is_same_file};

use super::Kind;
use crate::console::shown;

/// The longest chain of symbolic links that is followed.
const MAX_LINKS: usize = 40;

#[derive(Args, Clone, Copy)]
pub(crate) struct Replacing {
    /// Let an output replace a file that is read-only, or is not an earlier output of its kind
    #[arg(long)]
    force: bool,
}

/// A path that an output may be written to.
pub(crate) struct Destination {
    /// As it was typed.
    pub(super) path: PathBuf,
    /// The file to make or replace, with links followed. `None` for a pipe, a device or a file that
    /// the shell has opened for the program, which is added to and never replaced.
    pub(super) file: Option<PathBuf>,
    kind: Kind,
    replacing: Replacing,
}

impl Replacing {
    /// The destination of an option, if it was given.
    pub(crate) fn destination(
        self,
        path: &Option<PathBuf>,
        kind: Kind,
        inputs: &[PathBuf],
    ) -> Result<Option<Destination>, String> {
        path.as_ref().map(|path| Destination::new(path, kind, self, inputs)).transpose()
    }
}

impl Destination {
    /// Changes nothing on disk, so that all of a command's outputs can be checked before any is made.
    pub(crate) fn new(
        path: &Path,
        kind: Kind,
        replacing: Replacing,
        inputs: &[PathBuf],
    ) -> Result<Self, String> {
        let name = shown(path);
        if path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
            return Err(format!("{name}: this is a folder, even with --force; name a file in it"));
        } else if inputs.iter().any(|input| are_one_file(input, path)) {
            return Err(format!(
                "{name}: this is an input, and would be overwritten; not even --force allows that"
            ));
        }
        let file = file_at(path).map_err(|cause| unwritable(path, &cause))?;
        let destination = Self { path: path.to_owned(), file, kind, replacing };
        destination.check()?;
        Ok(destination)
    }

    /// Refuses if what is there now would be lost.
    pub(super) fn check(&self) -> Result<(), String> {
        let existing = fs::metadata(&self.path).ok().filter(|_| !self.replacing.force);
        existing.and_then(|existing| self.why_kept(&existing)).map_or(Ok(()), |cause| {
            let name = shown(&self.path);
            Err(format!("{name}: {cause}; give another name, or --force to replace it"))
        })
    }

    fn why_kept(&self, existing: &Metadata) -> Option<String> {
        let Some(file) = &self.file else {
            return is_disk(existing).then(|| "this is a disk".to_owned());
        };
        if is_read_only(file, existing) {
            return Some("this is read-only".to_owned());
        } else if existing.len() == 0 {
            return None;
        } else if self.kind == Kind::Starter {
            return Some("this exists already".to_owned());
        }
        let wanted = self.kind.description();
        match Kind::of(file) {
            Ok(Some(kind)) if kind == self.kind => None,
            Ok(Some(kind)) => Some(format!("this is {}, not {wanted}", kind.description())),
            Ok(None) => Some(format!("this exists, and is not {wanted}")),
            Err(cause) => Some(format!("this exists, and cannot be read: {cause}")),
        }
    }
}

/// Refuses two outputs that name one file, which need not exist yet.
pub(crate) fn refuse_one_file(
    options: &str,
    outputs: [&Option<Destination>; 2],
) -> Result<(), String> {
    let [Some(one), Some(other)] = outputs else { return Ok(()) };
    let is_one = match (&one.file, &other.file) {
        (Some(one), Some(other)) => one == other || are_one_file(one, other),
        _ => {
            let [one, other] = [one, other].map(|it| followed(&it.path).ok());
            one == other && one.is_some_and(|path| !is_discarded(&path))
        }
    };
    let name = shown(&other.path);
    let refusal =
        format!("{name}: {options} name the same file, even with --force; give two names");
    if is_one { Err(refusal) } else { Ok(()) }
}

pub(super) fn unwritable(path: &Path, cause: &io::Error) -> String {
    format!("{}: cannot be written: {cause}", shown(path))
}

/// Whether all that is written to a path is thrown away.
pub(super) fn is_discarded(path: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|path| path == Path::new("/dev/null"))
}

/// Whether two paths lead to one regular file. A pipe is not opened, since that waits for a writer.
fn are_one_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && is_same_file(one, other).unwrap_or(false)
}

/// The [`file`](Destination::file) that a path means.
fn file_at(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => followed(path).map(Some),
        Err(cause) => Err(cause),
        Ok(existing) if !existing.is_file() || is_printed_to(path) => Ok(None),
        // An open file that has been deleted has no name to replace.
        Ok(_) => Ok(fs::canonicalize(path).ok()),
    }
}

fn is_printed_to(file: &Path) -> bool {
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    Handle::from_path(file).is_ok_and(|file| streams.any(|stream| stream == file))
}

/// A path with every link followed, even to a file that is not there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(absolute(path)?), next);
    let end = chain.take(MAX_LINKS + 1).last().unwrap_or_default();
    let (folder, name) = end.parent().zip(end.file_name()).ok_or(ErrorKind::NotFound)?;
    Ok(fs::canonicalize(folder)?.join(name))
}

/// The bits say so even to a superuser, who could open it. A rename would pass over both.
fn is_read_only(file: &Path, existing: &Metadata) -> bool {
    let opened = || OpenOptions::new().append(true).open(file);
    !lets_owner_write(existing)
        || opened().is_err_and(|it| it.kind() == ErrorKind::PermissionDenied)
}

#[cfg(unix)]
fn lets_owner_write(existing: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(existing) & 0o200 != 0
}

#[cfg(not(unix))]
fn lets_owner_write(existing: &Metadata) -> bool {
    !existing.permissions().readonly()
}

#[cfg(unix)]
fn is_disk(existing: &Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_block_device(&existing.file_type())
}

#[cfg(not(unix))]
fn is_disk(_: &Metadata) -> bool {
    false
}
