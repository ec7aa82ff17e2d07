//! Playing one replay: as it was recorded, or under new numbers.

use std::path::Path;

use earwitness::{Divergence, Recorder, Replay};
use earwitness_scenario::{EventLine, Retuned};

use super::changes::{Changes, NO_REACTION, host_moved_note};
use super::file::{check_ending, in_words};
use crate::console::{Console, Done, GOOD, Status, shown};
use crate::timeline::{Format, Printer};

/// Reports a replay that does not match its recording, or is not whole.
fn check(
    file: &Path,
    replay: &Replay,
    divergence: Option<&Divergence>,
    console: &mut Console,
) -> Status {
    let differs = divergence
        .map(|it| console.fail(format_args!("{}: {}", shown(file), in_words(replay, it))));
    differs.unwrap_or(Status::Fine).max(check_ending(file, replay, console))
}

fn print_ok(file: &Path, words: std::fmt::Arguments<'_>, console: &mut Console) {
    let style = console.style(GOOD);
    console.print(format_args!("{style}ok{style:#} {}: {words}", shown(file)));
}

pub(super) fn verify(
    file: &Path,
    replay: &Replay,
    format: &Format,
    console: &mut Console,
) -> Status {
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
    let status = check(file, replay, divergence.as_ref(), console);
    if status == Status::Fine && !format.json {
        let (ticks, checksum) = (replay.ticks().len(), playback.world().checksum());
        print_ok(
            file,
            format_args!("all {ticks} ticks match the recording; checksum {checksum:016x}"),
            console,
        );
    }
    status
}

/// Plays the commands under new numbers, and adds a replay of that to `recording`.
pub(super) fn compare(
    file: &Path,
    retuned: &Retuned<'_>,
    format: &Format,
    mut recording: Option<&mut Vec<u8>>,
    console: &mut Console,
) -> Done {
    let Retuned { replay, world, .. } = retuned;
    console.warn(&retuned.warnings);
    let mut keep =
        |bytes: Vec<u8>| recording.iter_mut().for_each(|recording| recording.extend(&bytes));
    let (mut recorder, header) = Recorder::start(world, replay.names(), replay.title());
    keep(header);
    let mut printer = Printer::start(format, replay.title(), world, replay.names(), console);
    let mut end = EventLine::end(world);
    let comparison = retuned.compare(format.tracing(), |playback| {
        let world = playback.world();
        printer.tick(world, playback.commands(), console);
        keep(recorder.record(world, playback.commands()).expect("a replay's ticks are in order"));
        if world.tick() == replay.ticks().end {
            end = EventLine::end(world);
        }
    });
    keep(recorder.finish());
    let changes = Changes::new(replay, &comparison);
    let refusal = changes.refusal();
    if refusal.is_none() || !format.json {
        printer.finish(&end, console);
    }
    if !format.json {
        changes.print(console);
    }
    if comparison.first_difference.is_some() {
        [NO_REACTION]
            .into_iter()
            .chain(host_moved_note(retuned))
            .for_each(|note| console.note(note));
    }
    let status = check(file, replay, comparison.divergence.as_ref(), console);
    if let Some(refusal) = refusal {
        return Err(format!("{}: {refusal}", shown(file)).into());
    } else if let Some(tick) = comparison.first_difference {
        let time = changes.time(tick);
        return Ok(console
            .fail(format_args!("{}: the events differ, from {time} (tick {tick})", shown(file))));
    } else if status == Status::Fine && !format.json {
        print_ok(
            file,
            format_args!("no difference: all {} ticks give the same events", comparison.ticks),
            console,
        );
    }
    Ok(status)
}
