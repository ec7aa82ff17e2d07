//! `earwitness timing`.

mod text;

use std::path::PathBuf;

use clap::Args;
use earwitness::SoundId;
use earwitness_fairness::timing::{self, Hunt, Summary, Timing};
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
    } else {
        text::print_table(&timing.summaries(), &scenario, console);
    }
    text::print_hunts(&timing.hunts, &scenario, console);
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
        "summary": timing.summaries().iter().map(|it| summary_json(it, scenario)).collect::<Value>(),
        "lures": lures.collect::<Value>(),
        "warnings": warnings.collect::<Value>(),
    })
}

fn summary_json(summary: &Summary, scenario: &Scenario) -> Value {
    json!({
        "actor": scenario.names().of(summary.actor),
        "first": decimal(summary.first),
        "response": summary.response.name(),
        "hunts": summary.hunts,
        "blows": summary.blows,
        "latency": summary.latency.map(decimal),
        "lock": summary.lock.map(decimal),
        "spare": summary.spare_metres.map(decimal),
        "counter_window": summary.counter_window.map(decimal),
        "warnings": summary.warnings,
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
        "response": hunt.response.name(),
        "follows_blow": hunt.follows_blow,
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
