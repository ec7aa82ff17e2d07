//! `earwitness run`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use earwitness::{Recorder, Replay};
use earwitness_rayon::RayonWorkers;
use earwitness_scenario::Outcome;
use earwitness_scenario::internal::load_noting_files;

use crate::console::{BAD, Console, Done, GOOD, Status, shown};
use crate::output::{Destination, Kind, OutputFile, Replacing, refuse_one_file};
use crate::page::Html;
use crate::scenario_paths::scenario_paths;
use crate::settings::Settings;
use crate::timeline::{Format, Printer};
use crate::watch::{NoteFile, watch};

#[derive(Args)]
pub(crate) struct Arguments {
    /// Scenario files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    format: Format,
    /// Use this seed in place of the file's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: Settings,
    /// Write a replay of the run
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    replacing: Replacing,
    /// Step with this many workers, to the same results. No more than 32 are used
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// Run again whenever a scenario, an include or a level file is saved
    #[arg(long)]
    watch: bool,
}

impl Arguments {
    /// Where the replay and the page are to go.
    fn destinations(&self, inputs: &[PathBuf]) -> Result<[Option<Destination>; 2], String> {
        let record = self.replacing.destination(&self.record, Kind::Replay, inputs)?;
        let page = self.replacing.destination(&self.html.out, Kind::Page, inputs)?;
        refuse_one_file("--record and --html", [&record, &page])?;
        Ok([record, page])
    }
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    // No edit to a scenario would mend these, so they end a watch too.
    arguments.destinations(&arguments.files)?;
    if !arguments.watch {
        return play_all(arguments, console, &mut |_| {});
    }
    watch(&arguments.files, console, |console, note| play_all(arguments, console, note))
}

fn play_all(arguments: &Arguments, console: &mut Console, note: NoteFile) -> Done {
    let paths = scenario_paths(&arguments.files)?;
    for (option, out) in [("--record", &arguments.record), ("--html", &arguments.html.out)] {
        if out.is_some() && paths.len() > 1 {
            return Err(
                format!("{option} takes one scenario, and was given {}", paths.len()).into()
            );
        }
    }
    let mut statuses = Vec::new();
    for path in &paths {
        if !statuses.is_empty() && !arguments.format.json && !arguments.format.quiet {
            console.print("");
        }
        let done = play(path, arguments, console, note);
        statuses.push(console.settle(done));
    }
    if paths.len() > 1 && !arguments.format.json {
        let passed = statuses.iter().filter(|&&status| status == Status::Fine).count();
        console.print(format_args!("\n{passed} of {} scenarios passed", paths.len()));
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
}

fn play(path: &Path, arguments: &Arguments, console: &mut Console, note: NoteFile) -> Done {
    let mut scenario = load_noting_files(path, &arguments.settings.seeded(arguments.seed), note)?;
    console.warn(scenario.warnings());
    if arguments.threads > 1 {
        let workers = RayonWorkers::new(arguments.threads.into())
            .map_err(|cause| format!("--threads {}: {cause}", arguments.threads))?;
        scenario.set_workers(Some(Arc::new(workers)));
    }
    let world = scenario.world();
    let names = scenario.names();
    let format = &arguments.format;
    let [record, page] = arguments.destinations(scenario.files())?;
    let ticks = scenario.first_tick()..=scenario.last_tick();
    let page = arguments.html.open(page, world.tick_rate(), ticks, console)?;
    let mut file = record.map(|out| OutputFile::open(out, console)).transpose()?;
    // A page is made from a replay, kept in memory.
    let is_recorded = file.is_some() || page.is_some();
    let mut replay = Vec::new();
    let mut keep = |bytes: Vec<u8>| {
        file.iter_mut().for_each(|file| file.write(&bytes));
        replay.extend(page.as_ref().map_or(&[][..], |_| &bytes));
    };
    let mut recorder = is_recorded.then(|| {
        let (recorder, header) = Recorder::start(world, names, scenario.name());
        keep(header);
        recorder
    });
    let mut printer = Printer::start(format, scenario.name(), world, names, console);
    let outcome = scenario.play(format.tracing(), |run| {
        printer.tick(run.world(), run.commands(), console);
        if let Some(recorder) = &mut recorder {
            keep(recorder.record(run.world(), run.commands()).expect("a run's ticks are in order"));
        }
    });
    let outcome = outcome.judged(&scenario, earwitness_fairness::judge);
    printer.finish(&outcome.end, console);
    console.warn(&outcome.warnings);
    let status = outcome.failures.iter().map(|failure| console.fail(failure)).max();
    if !format.json {
        summarise(path, &outcome, console);
    }
    recorder.into_iter().for_each(|recorder| keep(recorder.finish()));
    file.map(OutputFile::commit).transpose()?;
    if let Some(page) = page {
        page.write(&Replay::open(replay)?, Some(&outcome), console)?;
    }
    Ok(status.unwrap_or(Status::Fine))
}

fn summarise(path: &Path, outcome: &Outcome, console: &mut Console) {
    let (style, word) = if outcome.passed() { (GOOD, "ok") } else { (BAD, "FAILED") };
    let verdict = match (outcome.failures.len(), outcome.expectations) {
        (_, 0) => "no expectations".to_owned(),
        (0, 1) => "1 expectation holds".to_owned(),
        (0, all) => format!("{all} expectations hold"),
        (failed, all) => format!("{failed} of {all} expectations failed"),
    };
    let style = console.style(style);
    let file = shown(path);
    let time = outcome.end.time;
    let checksum = outcome.checksum;
    console.print(format_args!(
        "{style}{word}{style:#} {file}: {verdict} over {time} s; checksum {checksum:016x}"
    ));
}
