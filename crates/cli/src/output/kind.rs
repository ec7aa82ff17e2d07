//! Telling the program's own outputs from other files, by their content.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use earwitness::internal::is_bake;
use earwitness::{FileError, Replay};
use earwitness_fairness::audit::is_finding_file;
use earwitness_fairness::internal::is_route_file;
use earwitness_scenario::internal::is_transcript;
use earwitness_scenario::limits::MAX_FILE_BYTES;
use earwitness_text::plain_lines;
use earwitness_viewer::internal::is_page;

use crate::replay::PREAMBLE_BYTES;

/// Enough of a file to tell its kind, which for a transcript takes all of it.
const START_BYTES: u64 = MAX_FILE_BYTES as u64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Replay,
    Bake,
    Page,
    Route,
    /// A scenario that shows a fault.
    Finding,
    /// A replay's scenario, as it was written.
    Transcript,
    /// What `init` writes. It is there to be edited, so no file counts as an earlier one.
    Starter,
}

impl Kind {
    /// `None` if the file is no earlier output.
    pub(super) fn of(path: &Path) -> io::Result<Option<Self>> {
        let mut start = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
        // Version control may have changed the line ends.
        let text = plain_lines(String::from_utf8_lossy(&start));
        let kinds = [
            (Self::Replay, is_replay(&start)),
            (Self::Bake, is_bake(&start)),
            (Self::Page, is_page(&text)),
            (Self::Route, is_route_file(&text)),
            (Self::Finding, is_finding_file(&text)),
            (Self::Transcript, is_transcript(&text)),
        ];
        Ok(kinds.into_iter().find_map(|(kind, is_it)| is_it.then_some(kind)))
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Replay => "an Earwitness replay",
            Self::Bake => "an Earwitness bake",
            Self::Page => "an Earwitness page",
            Self::Route => "a scenario that `route` wrote",
            Self::Finding => "a scenario that `audit` wrote",
            Self::Transcript => "a scenario as `replay` wrote it",
            Self::Starter => "a scenario to start from",
        }
    }
}

/// Whether the bytes begin as a replay does, in a format that this version reads.
fn is_replay(start: &[u8]) -> bool {
    let preamble = start.get(..PREAMBLE_BYTES as usize);
    preamble.is_some_and(|it| matches!(Replay::open(it.to_vec()), Err(FileError::Cut { .. })))
}
