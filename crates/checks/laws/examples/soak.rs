//! Plays seed after seed and checks every law. `just soak` runs it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, io};

use clap::Parser;
use earwitness_laws::{Episode, LAWS, Law, Tally, is_mesh_seed, overrun_every_limit};

/// With fewer ticks than this, it is no fault that some rare thing never happened.
const THOROUGH_TICKS: u64 = 50_000;

/// Plays random worlds and checks every law.
#[derive(Parser)]
#[command(bin_name = "just soak")]
struct Options {
    /// The first seed.
    #[arg(long, default_value_t = 0)]
    from: u64,
    /// How many seeds to play [default: 1000, or with --minutes no limit].
    #[arg(long)]
    seeds: Option<u64>,
    /// Stop after this long.
    #[arg(long)]
    minutes: Option<u32>,
    /// The ticks that each seed plays.
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    ticks: u32,
    /// Check only the laws whose names have this in them. May be repeated.
    #[arg(long, value_name = "WORDS")]
    law: Vec<String>,
    /// Play only the seeds whose levels are meshes.
    #[arg(long)]
    meshes: bool,
    /// Carry on after a seed fails.
    #[arg(long)]
    keep_going: bool,
    /// The folder for the replays of seeds that fail.
    #[arg(long, default_value = "target/soak")]
    out: PathBuf,
}

impl Options {
    fn checks(&self, law: &Law) -> bool {
        self.law.is_empty() || self.law.iter().any(|words| law.name.contains(words))
    }
}

fn main() -> ExitCode {
    let (options, start, mut tally) = (Options::parse(), Instant::now(), Tally::default());
    if !LAWS.iter().any(|law| options.checks(law)) {
        eprintln!("no law has that in its name");
        return ExitCode::FAILURE;
    }
    let time = options.minutes.map(|minutes| Duration::from_secs(60) * minutes);
    let count = options.seeds.unwrap_or(if time.is_some() { u64::MAX } else { 1_000 });
    let (mut seeds, mut faults) = (0, Vec::new());
    let all = (0..).map(|index| options.from.wrapping_add(index));
    for seed in all.filter(|&seed| !options.meshes || is_mesh_seed(seed)) {
        if seeds == count || time.is_some_and(|time| start.elapsed() >= time) {
            break;
        }
        seeds += 1;
        if !play(seed, &options, &mut tally) {
            faults.push(format!("seed {seed} failed"));
            if !options.keep_going {
                return ExitCode::FAILURE;
            }
        }
        if seeds % 100 == 0 {
            eprintln!("{seeds} seeds in {:.0?}", start.elapsed());
        }
    }
    faults.extend(overrun_every_limit(&mut tally).err().map(|breach| breach.to_string()));
    let ticks = seeds * u64::from(options.ticks);
    if ticks >= THOROUGH_TICKS && options.law.is_empty() && !options.meshes {
        faults.extend(tally.missing().iter().map(|missing| format!("never happened: {missing}")));
    }
    println!("{tally}\n{ticks} ticks over {seeds} seeds in {:.0?}", start.elapsed());
    if faults.is_empty() {
        println!("every law held");
        return ExitCode::SUCCESS;
    }
    eprintln!("{}", faults.join("\n"));
    ExitCode::FAILURE
}

/// Plays one seed, and returns whether every law held.
fn play(seed: u64, options: &Options, tally: &mut Tally) -> bool {
    let (mut episode, mut faults) = (Episode::new(seed), Vec::new());
    if catch_unwind(AssertUnwindSafe(|| episode.play(options.ticks))).is_err() {
        faults.push(format!("the step of tick {} panicked", episode.world().tick()));
    } else {
        tally.add_episode(&episode);
        for law in LAWS.iter().filter(|law| options.checks(law)) {
            match catch_unwind(AssertUnwindSafe(|| law.check(&episode, tally))) {
                Ok(outcome) => faults.extend(outcome.err().map(|breach| breach.to_string())),
                Err(_) => faults.push(format!("the check of \"{}\" panicked", law.name)),
            }
        }
    }
    if !faults.is_empty() {
        faults.iter().for_each(|fault| eprintln!("seed {seed}: {fault}"));
        eprintln!("  again:  just soak --from {seed} --seeds 1 --ticks {}", options.ticks);
        match leave_replay(seed, &episode, options) {
            Ok(path) => eprintln!("  replay: {}", path.display()),
            Err(cause) => eprintln!("  no replay in {}: {cause}", options.out.display()),
        }
    }
    faults.is_empty()
}

fn leave_replay(seed: u64, episode: &Episode, options: &Options) -> io::Result<PathBuf> {
    let path = options.out.join(format!("seed-{seed}.replay"));
    fs::create_dir_all(&options.out)?;
    fs::write(&path, episode.replay()).map(|()| path)
}
