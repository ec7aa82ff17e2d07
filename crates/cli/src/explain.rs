//! `earwitness explain`.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use earwitness::explain::{ExplainError, Explanation, Wording};
use earwitness::{ActorId, Event, FileError, Recorder, Replay, Tick};
use earwitness_scenario::Scenario;
use earwitness_text::{hint, printable};

use crate::console::{Console, Done, Status, shown};
use crate::seconds::Seconds;
use crate::settings::Settings;
use crate::{explain_json, replay};

#[derive(Args)]
pub(crate) struct Arguments {
    /// A scenario or a replay
    file: PathBuf,
    /// The NPC to ask about
    #[arg(long, value_name = "NAME")]
    actor: String,
    /// The time to ask about
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    at: Seconds,
    /// How far to look on each side of that time
    #[arg(long, value_name = "SECONDS", default_value = "0.5", allow_negative_numbers = true)]
    window: Seconds,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Use this seed in place of a scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let Some(replay) = open(arguments, console)? else { return Ok(Status::Failed) };
    let file = &arguments.file;
    let rate = replay.start().tick_rate();
    let ticks = replay.ticks();
    let status = replay::check_ending(file, &replay, console);
    if ticks.is_empty() {
        return Err(format!("{}: the recording has no ticks", shown(file)).into());
    }
    let tick = arguments.at.tick_in("--at", rate, &(ticks.start..=ticks.end - 1))?;
    let name = &arguments.actor;
    let actor = replay.names().find(name).ok_or_else(|| unknown(&replay, name))?;
    let explanation = Explanation::of(&replay, actor, tick, arguments.window.tick(rate))
        .map_err(|cause| refusal(&replay, actor, tick, &cause))?;

    if arguments.json {
        console.print_json(&explain_json::explanation(&explanation, &replay));
    } else {
        let wording = Wording::new(replay.start(), replay.names());
        console.print(wording.explanation(&explanation).trim_end());
    }
    Ok(explanation.divergence.map_or(status, |divergence| {
        let file = shown(file);
        let cause = printable(&divergence.to_string());
        console
            .fail(format_args!("{file}: {cause}, so these may not be the recorded run's reasons"))
    }))
}

/// A scenario is played into a replay, so that both are explained alike.
fn open(arguments: &Arguments, console: &mut Console) -> Result<Option<Replay>, Box<dyn Error>> {
    let Arguments { file, seed, settings, .. } = arguments;
    if is_replay(file) {
        if seed.is_some() || !settings.is_empty() {
            return Err("--seed and --set change a scenario, and this is a replay".into());
        }
        return replay::open(file, console);
    }
    let scenario = Scenario::load(file, &settings.seeded(*seed))?;
    console.warn(scenario.warnings());
    record(&scenario).map(Some)
}

/// A replay of a scenario, in memory.
pub(crate) fn record(scenario: &Scenario) -> Result<Replay, Box<dyn Error>> {
    let (mut recorder, mut bytes) =
        Recorder::start(scenario.world(), scenario.names(), scenario.name());
    let mut run = scenario.start();
    while run.step() {
        bytes.extend(recorder.record(run.world(), run.commands())?);
    }
    bytes.extend(recorder.finish());
    Ok(Replay::open(bytes)?)
}

fn is_replay(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(replay::PREAMBLE_BYTES).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(read).is_ok_and(|bytes| bytes > 0)
        && !matches!(Replay::open(start), Err(FileError::WrongMagic { .. }))
}

/// Each arrival and departure in a replay: the tick, the actor, and whether it arrives.
fn spawns_and_removals(replay: &Replay) -> Vec<(Tick, ActorId, bool)> {
    let first = replay.ticks().start;
    let mut moves: Vec<_> =
        replay.start().actors().map(|actor| (first, actor.id(), true)).collect();
    let mut playback = replay.play();
    while playback.step().is_some() {
        let world = playback.world();
        moves.extend(world.events().iter().filter_map(|event| match *event {
            Event::Spawned { actor, .. } => Some((world.last_tick(), actor, true)),
            Event::Removed { actor, .. } => Some((world.last_tick(), actor, false)),
            _ => None,
        }));
    }
    moves
}

fn unknown(replay: &Replay, name: &str) -> String {
    let mut known: Vec<_> =
        spawns_and_removals(replay).iter().map(|row| replay.names().of(row.1)).collect();
    known.sort();
    known.dedup();
    format!(
        "there is no actor `{}`{}",
        printable(name),
        hint(name, known.iter().map(String::as_str))
    )
}

fn refusal(replay: &Replay, actor: ActorId, tick: Tick, cause: &ExplainError) -> String {
    let name = replay.names().of(actor);
    let rate = replay.start().tick_rate();
    let quoted = format!("`{}`", printable(&name));
    let time = rate.seconds(tick);
    match cause {
        ExplainError::NoActor => {
            let moves = spawns_and_removals(replay);
            let nearest =
                moves.iter().filter(|row| row.1 == actor).min_by_key(|row| row.0.abs_diff(tick));
            let Some(&(when, _, arrives)) = nearest else {
                return format!("{quoted} is never in the world in this run");
            };
            let verb = if arrives { "is spawned" } else { "was removed" };
            format!(
                "{quoted} is not in the world at {time} s: it {verb} at {} s",
                rate.seconds(when)
            )
        }
        ExplainError::NoMind => {
            let mut playback = replay.play();
            // Whatever differs from the recording, this finds who is there.
            let _ = playback.seek(tick + 1);
            let npcs = playback.world().actors().filter(|actor| actor.profile().is_some());
            let npcs: Vec<_> = npcs.map(|npc| replay.names().of(npc.id())).collect();
            let choices = hint(&name, npcs.iter().map(String::as_str));
            format!(
                "{quoted} has no profile at {time} s, so it perceives nothing. Ask about an NPC{choices}"
            )
        }
        _ => printable(&cause.to_string()),
    }
}
