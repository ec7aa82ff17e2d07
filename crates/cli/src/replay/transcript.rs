//! `earwitness replay --scenario`.

use std::path::Path;

use earwitness::Replay;
use earwitness_scenario::{Transcript, TranscriptOptions};
use earwitness_text::{counted, printable};

use crate::console::{Console, Done, Status, shown};
use crate::output::OutputFile;

/// More poses than this, listed tick by tick, are worth a hint.
const MANY_POSES: usize = 100;

/// `paths` are the replay's and the scenario's.
pub(super) fn write(
    replay: &Replay,
    options: &TranscriptOptions,
    mut file: OutputFile,
    [source, out]: [&Path; 2],
    console: &mut Console,
) -> Done {
    let transcript = Transcript::of(replay, options)
        .map_err(|cause| format!("{}: {}", shown(source), printable(&cause.to_string())))?;
    file.write(transcript.text.as_bytes());
    file.commit()?;
    let entries = format!(
        "{} timeline entr{}",
        transcript.entries,
        if transcript.entries == 1 { "y" } else { "ies" }
    );
    console.note(format_args!(
        "wrote {}: {entries} and {}",
        shown(out),
        counted(transcript.expectations, "expectation")
    ));
    if transcript.listed_poses > MANY_POSES && options.smoothing.is_none() {
        console.note(format_args!(
            "{} poses fit no straight move, and are listed tick by tick; `--smooth 0.2` makes a player's a few moves",
            transcript.listed_poses
        ));
    }
    if transcript.stored_commands > 0 {
        let commands = counted(transcript.stored_commands, "command");
        console.note(format_args!(
            "no verb can give {commands} of the game's, so it has them as bytes"
        ));
    }
    let lost = transcript.failures.iter().map(|failure| {
        let (line, found) = (failure.place.line, failure.found.join("; "));
        console.fail(format_args!(
            "{}:{line}: once smoothed, expected {}, {found}",
            shown(out),
            failure.expected
        ))
    });
    Ok(lost.max().unwrap_or(Status::Fine))
}
