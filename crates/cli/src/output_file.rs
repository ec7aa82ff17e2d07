//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::console::shown;

/// Bytes go to a temporary file beside the target, which takes its place on
/// [`commit`](Self::commit). Dropped before that, it leaves the target as it was.
pub(crate) struct OutputFile {
    target: PathBuf,
    file: BufWriter<File>,
    /// `None` for a pipe or a device, which is written directly and never replaced.
    temporary: Option<TempPath>,
    fault: Option<io::Error>,
}

impl OutputFile {
    /// For a page or a replay, which never takes the place of a scenario: `--html a.toml b.toml`
    /// is a slip.
    pub(crate) fn create(path: &Path, inputs: &[PathBuf]) -> Result<Self, String> {
        if path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            return Err(format!("{}: this is a TOML file, and would be overwritten", shown(path)));
        }
        Self::create_scenario(path, inputs)
    }

    /// Fails at once if the file cannot be made, or is one of the `inputs`.
    pub(crate) fn create_scenario(path: &Path, inputs: &[PathBuf]) -> Result<Self, String> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(format!("{}: this is an input, and would be overwritten", shown(path)));
        }
        let (file, temporary) = open(&target).map_err(|cause| refusal(path, &cause))?;
        Ok(Self { target, file: BufWriter::new(file), temporary, fault: None })
    }

    /// A failure is kept for [`commit`](Self::commit) to report.
    pub(crate) fn write(&mut self, bytes: &[u8]) {
        if self.fault.is_none() {
            self.fault = self.file.write_all(bytes).err();
        }
    }

    pub(crate) fn commit(self) -> Result<(), String> {
        let Self { target, mut file, temporary, fault } = self;
        let written = fault.map_or_else(|| file.flush(), Err).and_then(|()| match temporary {
            Some(temporary) => {
                file.get_ref().sync_all().and_then(|()| Ok(temporary.persist(&target)?))
            }
            None => Ok(()),
        });
        written.map_err(|cause| refusal(&target, &cause))
    }
}

/// Whether two outputs are both given and name one file, which need not exist yet.
pub(crate) fn are_one_file(one: &Option<PathBuf>, other: &Option<PathBuf>) -> bool {
    let whole = |path: &Option<PathBuf>| {
        let path = std::path::absolute(path.as_ref()?).ok()?;
        let in_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
        fs::canonicalize(&path).ok().or_else(in_folder)
    };
    whole(one).is_some_and(|one| Some(one) == whole(other))
}

fn open(target: &Path) -> io::Result<(File, Option<TempPath>)> {
    let existing = fs::metadata(target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok((File::create(target)?, None));
    }
    let folder =
        target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Made by hand, because a temporary file is otherwise readable by its owner alone.
    let (file, path) = Builder::new()
        .prefix(".earwitness-")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((file, Some(path)))
}

fn refusal(path: &Path, cause: &io::Error) -> String {
    format!("{}: cannot be written: {cause}", shown(path))
}
