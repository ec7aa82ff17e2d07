//! The `earwitness` program: arguments and printing only.

mod audit;
mod bake;
mod columns;
mod console;
mod diff;
mod explain;
mod explain_json;
mod gaits;
mod init;
mod level;
mod output;
mod page;
mod place;
mod probe;
mod replay;
mod route;
mod run;
mod scenario_paths;
mod seconds;
mod settings;
mod sweep;
mod timeline;
mod timing;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use console::{Console, Done, Status};
use earwitness_scenario::internal::watch_bakes;
use earwitness_text::printable;

/// Plays stealth scenarios, checks replays and inspects levels.
#[derive(Parser)]
#[command(name = "earwitness", version, after_help = EXIT_STATUSES)]
struct Arguments {
    #[command(subcommand)]
    tool: Tool,
}

const EXIT_STATUSES: &str = "Exit status: 0 fine; 1 an expectation failed, a replay differs or is cut short, there is no quiet route, or an audit finds a fault; 2 bad input or usage.";

#[derive(Subcommand)]
enum Tool {
    /// Write a commented scenario to start from
    Init(init::Arguments),
    /// Play scenarios, print what happens and check the expectations
    Run(run::Arguments),
    /// Run a replay again, and check every tick against the recording
    Replay(replay::Arguments),
    /// Say why an NPC did or did not perceive each thing near a time
    Explain(explain::Arguments),
    /// Name the first tick, actor and field at which two replays differ
    Diff(diff::Arguments),
    /// Lay out the intervals of each hunt, and warn of what is unfair
    Timing(timing::Arguments),
    /// Find a way that nobody notices, and prove it by playing it
    Route(route::Arguments),
    /// Look for faults in a level, with no script
    Audit(audit::Arguments),
    /// Run a scenario over ranges of settings and seeds, and say where its expectations hold
    Sweep(sweep::Arguments),
    /// Print a level as it was understood, with `#` for solid cells
    Level(level::Arguments),
    /// Measure sound distance and sight between pairs of points on standard input
    ///
    /// Each line is `x1 z1 x2 z2`, or `x1 y1 z1 x2 y2 z2`. Each answer is a line of JSON.
    Probe(settings::LevelFile),
    /// Store the bake of a mesh level, so that it loads at once
    Bake(bake::Arguments),
    /// Print a JSON Schema of scenario files, for editors
    Schema,
}

impl Tool {
    fn run(&self, console: &mut Console) -> Done {
        output::signals::listen().map_err(|cause| format!("cannot listen for Ctrl+C: {cause}"))?;
        watch_bakes(bake::progress_bar);
        match self {
            Self::Init(arguments) => init::run(arguments, console),
            Self::Run(arguments) => run::run(arguments, console),
            Self::Replay(arguments) => replay::run(arguments, console),
            Self::Explain(arguments) => explain::run(arguments, console),
            Self::Diff(arguments) => diff::run(arguments, console),
            Self::Timing(arguments) => timing::run(arguments, console),
            Self::Route(arguments) => route::run(arguments, console),
            Self::Audit(arguments) => audit::run(arguments, console),
            Self::Sweep(arguments) => sweep::run(arguments, console),
            Self::Level(arguments) => level::run(arguments, console),
            Self::Probe(file) => probe::run(file, console),
            Self::Bake(arguments) => bake::run(arguments, console),
            Self::Schema => {
                console.print(format_args!("{}", earwitness_scenario::schema()));
                Ok(Status::Fine)
            }
        }
    }
}

/// A usage error repeats what was typed, so it is made again from printable arguments.
fn fit_for_terminal(error: clap::Error) -> clap::Error {
    let words = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
    let again = Arguments::try_parse_from(words).err();
    again.filter(|again| again.kind() == error.kind()).unwrap_or(error)
}

fn main() -> ExitCode {
    let tool = Arguments::try_parse().unwrap_or_else(|error| fit_for_terminal(error).exit()).tool;
    let mut console = Console::new();
    let done = tool.run(&mut console);
    let status = console.settle(done);
    ExitCode::from(status.max(console.finish()) as u8)
}
