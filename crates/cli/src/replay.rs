//! `earwitness replay`.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use earwitness::{Ending, FileError, RULES_VERSION, Replay};
use earwitness_scenario::EventLine;
use earwitness_text::printable;

use crate::console::{Console, Done, GOOD, Status, shown};
use crate::output::{Kind, Replacing};
use crate::page::Html;
use crate::timeline::{Format, Printer};

/// The largest replay that the program opens.
const MAX_REPLAY_BYTES: u64 = 4 << 30;
/// Enough of a file to tell whether it is a replay at all.
pub(crate) const PREAMBLE_BYTES: u64 = 16;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A replay, from `run --record` or from a game
    file: PathBuf,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    replacing: Replacing,
}

/// Opens a replay. `None`, once reported, if it is cut short before its first tick.
pub(crate) fn open(path: &Path, console: &mut Console) -> Result<Option<Replay>, Box<dyn Error>> {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("{}: {}", shown(path), printable(&cause.to_string()))
    };
    let unreadable = |cause: std::io::Error| refusal(&format!("cannot be read: {cause}"));
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&file).take(PREAMBLE_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.is_empty() {
        return Err(refusal(&"this is empty, not an Earwitness replay").into());
    } else if let Err(cause @ FileError::WrongMagic { .. }) = Replay::open(bytes.clone()) {
        return Err(refusal(&cause).into());
    }
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > MAX_REPLAY_BYTES
        || (&file).take(MAX_REPLAY_BYTES).read_to_end(&mut bytes).map_err(unreadable)? as u64
            == MAX_REPLAY_BYTES
    {
        return Err(refusal(&format!(
            "this is past the size limit of {} GiB",
            MAX_REPLAY_BYTES >> 30
        ))
        .into());
    }
    match Replay::open(bytes) {
        Ok(replay) => Ok(Some(replay)),
        Err(FileError::Cut { .. }) => {
            console.fail(refusal(&"the recording is cut short before its first tick"));
            Ok(None)
        }
        Err(cause) => Err(refusal(&cause).into()),
    }
}

/// Reports a replay that is not whole.
pub(crate) fn check_ending(path: &Path, replay: &Replay, console: &mut Console) -> Status {
    let fault = match replay.ending() {
        Ending::Whole => return Status::Fine,
        Ending::Damaged { offset, .. } => format!("is damaged at byte {offset}"),
        _ => "is cut short".to_owned(),
    };
    let ticks = replay.ticks();
    let rate = replay.start().tick_rate();
    let file = shown(path);
    let whole = ticks.len();
    let time = rate.seconds(ticks.end);
    console.fail(format_args!(
        "{file}: the recording {fault}, at tick {} ({time} s), after {whole} whole ticks",
        ticks.end
    ))
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let Arguments { file, format, html, replacing } = arguments;
    let page = replacing.destination(&html.out, Kind::Page, std::slice::from_ref(file))?;
    let Some(replay) = open(file, console)? else { return Ok(Status::Failed) };
    if replay.rules_version() != RULES_VERSION {
        let version = replay.rules_version();
        let age = if version < RULES_VERSION { "earlier" } else { "later" };
        console.note(format_args!(
            "this was recorded under {age} rules (rules version {version}), and is played under {RULES_VERSION}"
        ));
    }
    let ticks = replay.ticks();
    let rate = replay.start().tick_rate();
    let ticks = ticks.start..=ticks.end.saturating_sub(1).max(ticks.start);
    let page = html.open(page, rate, ticks, console)?;
    let mut printer =
        Printer::start(format, replay.title(), replay.start(), replay.names(), console);
    let mut playback = replay.play();
    let mut divergence = None;
    playback.set_tracing(format.tracing());
    let mut next_tick = playback.world().tick();
    while let Some(step) = playback.step() {
        divergence = divergence.or(step.err());
        // A frame that cannot be read runs no tick.
        if std::mem::replace(&mut next_tick, playback.world().tick()) != next_tick {
            printer.tick(playback.world(), playback.commands(), console);
        }
    }
    printer.finish(&EventLine::end(playback.world()), console);
    let differs = divergence.map_or(Status::Fine, |divergence| {
        let time = replay.start().tick_rate().seconds(divergence.tick);
        let cause = printable(&divergence.kind.to_string());
        console.fail(format_args!(
            "{}: at tick {} ({time} s), {cause}",
            shown(file),
            divergence.tick
        ))
    });
    let status = differs.max(check_ending(file, &replay, console));
    if status == Status::Fine && !format.json {
        let style = console.style(GOOD);
        let ticks = replay.ticks().len();
        let checksum = playback.world().checksum();
        console.print(format_args!("{style}ok{style:#} {}: all {ticks} ticks match the recording; checksum {checksum:016x}", shown(file)));
    }
    if let Some(page) = page {
        page.write(&replay, None, console)?;
    }
    Ok(status)
}
