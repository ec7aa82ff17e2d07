//! The bake that a file names, which saves the time of making one.

use std::io::ErrorKind;

use earwitness::{Bake, LevelPlan};

use crate::limits::MAX_BAKE_BYTES;
use crate::read::level::Provenance;
use crate::source::{Fault, Files};
use crate::table::Table;

pub(crate) const BAKE_REMEDY: &str =
    "the level is baked at each load until `earwitness bake` writes it";

/// The bake, or what is wrong with its file.
#[derive(Clone)]
pub(crate) struct StoredBake(Result<Bake, String>);

impl StoredBake {
    pub(super) fn read(
        level: &mut Table,
        files: &mut Files,
        provenance: &mut Provenance,
    ) -> Option<Self> {
        let doc = "A file that `earwitness bake` wrote. If it does not fit the mesh, that is baked again, with a warning.";
        let file = level.get::<String>("bake", doc)?;
        let path = level.reader.document.beside(level.span("bake"), &file);
        let bake = match files.read(&path, MAX_BAKE_BYTES as u64) {
            Ok(bytes) if bytes.len() > MAX_BAKE_BYTES => {
                Err(format!("is past the size limit of {} MiB", MAX_BAKE_BYTES >> 20))
            }
            Ok(bytes) => Bake::from_bytes(&bytes).map_err(|it| format!("cannot be used: {it}")),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Err("does not exist".to_owned()),
            Err(cause) => Err(format!("cannot be read: {cause}")),
        };
        provenance.files.extend(bake.is_ok().then(|| path.clone()));
        provenance.bake = Some(path);
        Some(Self(bake))
    }

    /// The bake if it fits, and otherwise a warning.
    pub(crate) fn fitting(self, top: &mut Table, plan: &LevelPlan) -> Option<Bake> {
        let problem = match self.0 {
            Ok(bake) if bake.fits(plan) => return Some(bake),
            Ok(_) => "was made for another mesh, or other materials, doors or links".to_owned(),
            Err(problem) => problem,
        };
        let span = top.node.nearest(&["level", "bake"]);
        top.warn_at("level.bake", Fault::new(span, format!("{problem}; {BAKE_REMEDY}")));
        None
    }
}
