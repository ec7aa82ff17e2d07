//! `earwitness replay`.

mod changes;
mod file;
mod folder;
mod play;
mod transcript;

use std::path::{Path, PathBuf};

use clap::Args;
use earwitness::{RULES_VERSION, Replay, Scalar};
use earwitness_scenario::internal::replay_files;
use earwitness_scenario::{Retuning, TranscriptOptions};

pub(crate) use self::file::{PREAMBLE_BYTES, check_ending, open};
use self::play::{compare, verify};
use crate::console::{Console, Done, Status, shown};
use crate::gaits::number;
use crate::output::{Kind, OutputFile, Replacing, refuse_one_file};
use crate::page::{Html, WINDOWED};
use crate::settings::Settings;
use crate::timeline::Format;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Replays, from `run --record` or from a game, or folders of `.replay` files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Play the recorded commands under this tuning file's rules
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Write a scenario that plays to the same events, with the outcome as its expectations
    #[arg(long, value_name = "OUT", group = WINDOWED)]
    scenario: Option<PathBuf>,
    /// In that scenario, let a player stray this far from its recorded path, to make it a few moves
    #[arg(long, value_name = "METRES", requires = "scenario", value_parser = tolerance)]
    smooth: Option<Scalar>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    replacing: Replacing,
}

fn tolerance(text: &str) -> Result<Scalar, &'static str> {
    number(text)
        .ok()
        .filter(|&metres| metres > Scalar::ZERO)
        .ok_or("expected metres above 0, such as 0.2")
}

impl Arguments {
    fn retuning(&self) -> Option<Retuning> {
        let retuning = Retuning::new(self.settings.overrides());
        let is_changed = !self.settings.is_empty() || self.tuning.is_some();
        is_changed.then(|| self.tuning.iter().fold(retuning, Retuning::with_file))
    }
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    if let [file] = &arguments.files[..]
        && !file.is_dir()
    {
        return run_one(file, arguments, console);
    }
    let of_one = [
        ("--html", arguments.html.out.is_some()),
        ("--scenario", arguments.scenario.is_some()),
        ("--why", arguments.format.why),
    ];
    if let Some((option, _)) = of_one.into_iter().find(|option| option.1) {
        return Err(format!("{option} takes one replay, and not several or a folder").into());
    }
    let mut paths = Vec::new();
    for path in &arguments.files {
        let found = if path.is_dir() { replay_files(path)? } else { vec![path.clone()] };
        if found.is_empty() {
            return Err(format!("{}: this folder has no `.replay` files", shown(path)).into());
        }
        paths.extend(found);
    }
    folder::run(&paths, arguments.retuning().as_ref(), arguments.format.json, console)
}

fn run_one(file: &Path, arguments: &Arguments, console: &mut Console) -> Done {
    let Arguments { format, html, replacing, .. } = arguments;
    let Some(replay) = open(file, console)? else { return Ok(Status::Failed) };
    let retuned = arguments.retuning().map(|retuning| retuning.apply(&replay)).transpose()?;
    let mut inputs = vec![file.to_owned()];
    inputs.extend(retuned.iter().flat_map(|retuned| retuned.files.clone()));
    let page = replacing.destination(&html.out, Kind::Page, &inputs)?;
    let scenario = replacing.destination(&arguments.scenario, Kind::Transcript, &inputs)?;
    refuse_one_file("--scenario and --html", [&scenario, &page])?;
    note_rules_version(&replay, console);
    let ticks = replay.ticks();
    let ticks = ticks.start..=ticks.end.saturating_sub(1).max(ticks.start);
    let mut options = TranscriptOptions::default();
    options.smoothing = arguments.smooth;
    options.window = Some(html.window(replay.start().tick_rate(), ticks.clone())?);
    let page = html.open(page, replay.start().tick_rate(), ticks, console)?;
    let scenario = scenario.map(|out| OutputFile::open(out, console)).transpose()?;
    // The timeline would bury what was asked for.
    let format =
        if retuned.is_some() || scenario.is_some() { format.only_if_asked() } else { *format };
    let mut recording = (page.is_some() || scenario.is_some()).then(Vec::new);
    let (mut status, played) = match &retuned {
        Some(retuned) => {
            let status = compare(file, retuned, &format, recording.as_mut(), console)?;
            (status, recording.map(Replay::open).transpose()?)
        }
        None => (verify(file, &replay, &format, console), None),
    };
    let played = played.as_ref().unwrap_or(&replay);
    if let Some((out, path)) = scenario.zip(arguments.scenario.as_deref()) {
        status = status.max(transcript::write(played, &options, out, [file, path], console)?);
    }
    page.map(|page| page.write(played, None, console)).transpose()?;
    Ok(status)
}

fn note_rules_version(replay: &Replay, console: &mut Console) {
    let version = replay.rules_version();
    if version != RULES_VERSION {
        let age = if version < RULES_VERSION { "earlier" } else { "later" };
        console.note(format_args!(
            "this was recorded under {age} rules (rules version {version}), and is played under {RULES_VERSION}"
        ));
    }
}
