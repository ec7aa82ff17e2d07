//! `earwitness timing`.

use std::path::PathBuf;

use clap::Args;
use earwitness::SoundId;
use earwitness_fairness::timing::{self, Hunt, Timing};
use earwitness_scenario::Scenario;
use earwitness_text::printable;
use serde_json::{Value, json};

use crate::console::{Console, DOUBTFUL, Done, Status};
use crate::gaits::{GaitOptions, decimal};
use crate::settings::Settings;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A scenario
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    gaits: GaitOptions,
    /// Use this seed in place of the file's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let scenario = Scenario::load(&arguments.file, &arguments.settings.seeded(arguments.seed))?;
    console.warn(scenario.warnings());
    let timing = timing::measure(&scenario, &arguments.gaits.gaits())?;
    if arguments.json {
        console.print_json(&to_json(&timing, &scenario));
        return Ok(Status::Fine);
    }
    let name = |actor| printable(&scenario.names().of(actor));
    console.print(printable(scenario.name()));
    if timing.hunts.is_empty() {
        console.print("\nnobody hunts in this run");
    }
    timing.hunts.iter().for_each(|hunt| print_hunt(hunt, &scenario, console));
    for lure in &timing.lures {
        let sound = printable(sound_name(&scenario, lure.sound));
        console.print(format_args!(
            "\n{}'s {sound} at {:.2} s buys {:.2} s",
            name(lure.thrower),
            lure.time,
            lure.bought_seconds
        ));
    }
    let style = console.style(DOUBTFUL);
    for (index, warning) in timing.warnings.iter().enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        console.print(format_args!("{gap}{style}warning:{style:#} {warning}"));
    }
    Ok(Status::Fine)
}

fn sound_name(scenario: &Scenario, sound: SoundId) -> &str {
    scenario.rules().sound(sound).map_or("noise", |sound| &sound.name)
}

fn print_hunt(hunt: &Hunt, scenario: &Scenario, console: &mut Console) {
    let name = |actor| printable(&scenario.names().of(actor));
    let cause = hunt.sound.map(|sound| sound_name(scenario, sound));
    let cause = cause.or(hunt.sense.map(|sense| sense.name())).unwrap_or("no evidence");
    let quarry = hunt.quarry.map(|quarry| format!(" {}", name(quarry))).unwrap_or_default();
    let hunter = name(hunt.hunter);
    let cause = printable(cause);
    console.print(format_args!("\n{hunter} hunts{quarry} from {:.2} s ({cause})", hunt.start));
    for (label, seconds) in hunt.intervals() {
        if let Some(seconds) = seconds {
            console.print(format_args!("  {:15}{seconds:>6.2} s", label.replace('_', " ")));
        }
    }
    if let Some(escape) = hunt.escape {
        console.print(format_args!(
            "  {} can move {:.2} m{} in the {:.2} s before the strike, and must move {:.2} m",
            name(escape.actor),
            escape.can_metres,
            if escape.must_be_quiet { " unheard" } else { "" },
            escape.seconds,
            escape.must_metres,
        ));
    }
    if let Some(counter) = hunt.counter {
        let way = counter.seconds.map_or("has no way".to_owned(), |seconds| {
            format!("needs {seconds:.2} s to cover the {:.2} m", counter.metres)
        });
        console.print(format_args!("  {} {way} to a counter", name(counter.actor)));
    }
}

fn to_json(timing: &Timing, scenario: &Scenario) -> Value {
    let name = |actor| scenario.names().of(actor);
    let lures = timing.lures.iter().map(|lure| {
        json!({
            "actor": name(lure.thrower),
            "sound": sound_name(scenario, lure.sound),
            "time": decimal(lure.time),
            "bought": decimal(lure.bought_seconds),
        })
    });
    let warnings = timing.warnings.iter().map(|warning| {
        json!({
            "kind": warning.concern.name(),
            "actor": name(warning.actor),
            "time": decimal(warning.time),
            "message": warning.message,
        })
    });
    json!({
        "hunts": timing.hunts.iter().map(|hunt| hunt_json(hunt, scenario)).collect::<Value>(),
        "lures": lures.collect::<Value>(),
        "warnings": warnings.collect::<Value>(),
    })
}

fn hunt_json(hunt: &Hunt, scenario: &Scenario) -> Value {
    let name = |actor| scenario.names().of(actor);
    let mut object = json!({
        "actor": name(hunt.hunter),
        "quarry": hunt.quarry.map(name),
        "sense": hunt.sense.map(|sense| sense.name()),
        "sound": hunt.sound.map(|sound| sound_name(scenario, sound)),
        "start": decimal(hunt.start),
        "escape": hunt.escape.map(|escape| json!({
            "actor": name(escape.actor),
            "quietly": escape.must_be_quiet,
            "seconds": decimal(escape.seconds),
            "can": decimal(escape.can_metres),
            "must": decimal(escape.must_metres),
        })),
        "counter": hunt.counter.map(|counter| json!({
            "actor": name(counter.actor),
            "distance": decimal(counter.metres),
            "seconds": counter.seconds.map(decimal),
        })),
    });
    for (label, seconds) in hunt.intervals() {
        object[label] = seconds.map(decimal).into();
    }
    object
}
