//! Opening a replay, and saying what is wrong with one.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use earwitness::{Divergence, Ending, FileError, Replay};
use earwitness_text::printable;

use crate::console::{Console, Status, shown};

/// The largest replay that the program opens.
const MAX_REPLAY_BYTES: u64 = 4 << 30;
/// Enough of a file to tell whether it is a replay at all.
pub(crate) const PREAMBLE_BYTES: u64 = 16;
pub(super) const CUT_AT_ONCE: &str = "the recording is cut short before its first tick";

/// Reads a replay. `None` if it is cut short before its first tick.
pub(super) fn read(path: &Path) -> Result<Option<Replay>, String> {
    let refusal = |cause: FileError| printable(&cause.to_string());
    let unreadable = |cause: std::io::Error| printable(&format!("cannot be read: {cause}"));
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&file).take(PREAMBLE_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.is_empty() {
        return Err("this is empty, not an Earwitness replay".to_owned());
    } else if let Err(cause @ FileError::WrongMagic { .. }) = Replay::open(bytes.clone()) {
        return Err(refusal(cause));
    }
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > MAX_REPLAY_BYTES
        || (&file).take(MAX_REPLAY_BYTES).read_to_end(&mut bytes).map_err(unreadable)? as u64
            == MAX_REPLAY_BYTES
    {
        return Err(format!("this is past the size limit of {} GiB", MAX_REPLAY_BYTES >> 30));
    }
    match Replay::open(bytes) {
        Err(FileError::Cut { .. }) => Ok(None),
        opened => opened.map(Some).map_err(refusal),
    }
}

/// Opens a replay. `None`, once reported, if it is cut short before its first tick.
pub(crate) fn open(path: &Path, console: &mut Console) -> Result<Option<Replay>, Box<dyn Error>> {
    let replay = read(path).map_err(|cause| format!("{}: {cause}", shown(path)))?;
    if replay.is_none() {
        console.fail(format_args!("{}: {CUT_AT_ONCE}", shown(path)));
    }
    Ok(replay)
}

/// What is wrong with a replay that is not whole.
pub(super) fn ending_fault(replay: &Replay) -> Option<String> {
    let fault = match replay.ending() {
        Ending::Whole => return None,
        Ending::Damaged { offset, .. } => format!("is damaged at byte {offset}"),
        _ => "is cut short".to_owned(),
    };
    let ticks = replay.ticks();
    let whole = ticks.len();
    let time = replay.start().tick_rate().seconds(ticks.end);
    Some(format!(
        "the recording {fault}, at tick {} ({time} s), after {whole} whole ticks",
        ticks.end
    ))
}

/// Reports a replay that is not whole.
pub(crate) fn check_ending(path: &Path, replay: &Replay, console: &mut Console) -> Status {
    ending_fault(replay)
        .map_or(Status::Fine, |fault| console.fail(format_args!("{}: {fault}", shown(path))))
}

pub(super) fn in_words(replay: &Replay, divergence: &Divergence) -> String {
    let time = replay.start().tick_rate().seconds(divergence.tick);
    format!("at tick {} ({time} s), {}", divergence.tick, printable(&divergence.kind.to_string()))
}
