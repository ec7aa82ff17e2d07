//! Files that are written whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use same_file::Handle;
use tempfile::Builder;

use super::destination::{Destination, is_discarded, unwritable};
use super::signals::uninterrupted;
use crate::console::Console;

/// Bytes go to a file with no name, which vanishes however the program ends. The destination
/// changes only on [`commit`](Self::commit). A pipe or a device is written directly.
pub(crate) struct OutputFile {
    destination: Destination,
    file: BufWriter<File>,
    fault: Option<io::Error>,
}

impl OutputFile {
    /// Fails at once if the file cannot be made.
    pub(crate) fn open(destination: Destination, console: &mut Console) -> Result<Self, String> {
        let file = match &destination.file {
            Some(file) => uninterrupted(|| tempfile::tempfile_in(folder_of(file))),
            None => open_stream(&destination.path, console),
        };
        let file = file.map_err(|cause| unwritable(&destination.path, &cause))?;
        Ok(Self { destination, file: BufWriter::new(file), fault: None })
    }

    /// A failure is kept for [`commit`](Self::commit) to report.
    pub(crate) fn write(&mut self, bytes: &[u8]) {
        if self.fault.is_none() {
            self.fault = self.file.write_all(bytes).err();
        }
    }

    pub(crate) fn commit(self) -> Result<(), String> {
        let Self { destination, mut file, fault } = self;
        let refusal = |cause| unwritable(&destination.path, &cause);
        fault.map_or_else(|| file.flush(), Err).map_err(refusal)?;
        let Some(target) = &destination.file else { return Ok(()) };
        // Something else may have been saved there during a long run.
        destination.check()?;
        uninterrupted(|| replace(target, file.get_mut())).map_err(refusal)
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().expect("a destination's file has an absolute path")
}

fn open_stream(path: &Path, console: &mut Console) -> io::Result<File> {
    let stream = OpenOptions::new().append(true).open(path)?;
    let own = stream.try_clone().and_then(Handle::from_file);
    let is_stdout = own.is_ok_and(|own| Handle::stdout().is_ok_and(|stdout| stdout == own));
    if is_stdout && !is_discarded(path) {
        console.leave_stdout();
    }
    Ok(stream)
}

/// Copies the content to a hidden file beside the target, and renames that.
fn replace(target: &Path, content: &mut File) -> io::Result<()> {
    // Made by hand, because a temporary file is otherwise readable by its owner alone.
    let mut copy = Builder::new()
        .prefix(".earwitness-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(target) {
        inherit_access(copy.as_file(), &existing)?;
    }
    content.rewind()?;
    io::copy(content, copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    #[cfg(windows)]
    if let Some(existing) = fs::metadata(target).ok().filter(|it| it.permissions().readonly()) {
        // Windows renames nothing over a read-only file, so it takes the copy's permissions first.
        fs::set_permissions(target, copy.as_file().metadata()?.permissions())?;
        let renamed = copy.persist(target);
        fs::set_permissions(target, existing.permissions())?;
        return Ok(renamed.map(drop)?);
    }
    Ok(copy.persist(target).map(drop)?)
}

#[cfg(unix)]
fn inherit_access(copy: &File, existing: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only a superuser may give a file away, and only a member may give it to a group.
    let _ = fchown(copy, None, Some(existing.gid()));
    let _ = fchown(copy, Some(existing.uid()), None);
    copy.set_permissions(existing.permissions())
}

#[cfg(not(unix))]
fn inherit_access(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
