//! Measures each edition's guard in seeded buildings. `just buildings` runs it.

use std::process::ExitCode;

use clap::Parser;
use earwitness::Edition;
use earwitness_laws::buildings::Results;

/// Puts the built-in guard of each edition to three trials, in two-storey buildings with doors.
#[derive(Parser)]
#[command(bin_name = "just buildings")]
struct Options {
    /// The first seed. The guard was tuned on those below 1,000.
    #[arg(long, default_value_t = 1_000_000)]
    from: u64,
    /// How many buildings.
    #[arg(long, default_value_t = 200)]
    seeds: u64,
}

fn main() -> ExitCode {
    let Options { from, seeds } = Options::parse();
    let [first, second] =
        [Edition::One, Edition::Two].map(|it| Results::of(it, from..from.saturating_add(seeds)));
    let row = |name: &str, figure: fn(&Results) -> String| {
        println!("{name:<44}{:>12}{:>12}", figure(&first), figure(&second));
    };
    println!("{:<44}{:>12}{:>12}", "", "edition 1", "edition 2");
    row("reachable beliefs reached", |it| it.reached.to_string());
    row("thieves found who ran and hid", |it| it.found[0].to_string());
    row("thieves found who vanished", |it| it.found[1].to_string());
    row("buildings with no overlap over a second", |it| it.kept_apart.to_string());
    row("longest overlap", |it| format!("{:.2} s", it.longest_overlap));
    second.faults.iter().for_each(|fault| println!("edition 2, {fault}"));
    if second.is_good_enough() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
