//! A small stealth game for the terminal. This file keeps time and writes the replay.

mod game;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod thief;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use earwitness::Recorder;

use crate::{game::Game, screen::Screen, terminal::Terminal};

#[derive(PartialEq)]
enum Next {
    Retry,
    Quit,
}

fn main() -> ExitCode {
    let replay = PathBuf::from(std::env::args_os().nth(1).unwrap_or("manor.replay".into()));
    if replay.to_string_lossy().starts_with('-') {
        eprintln!(
            "usage: manor [FILE]\nRecords the last attempt in FILE, by default manor.replay."
        );
        return ExitCode::from(2);
    }
    if let Err(error) = run(&replay) {
        eprintln!("manor: {error}");
        return ExitCode::FAILURE;
    }
    println!("To check the recording: earwitness replay {}", replay.display());
    ExitCode::SUCCESS
}

fn run(replay: &Path) -> Result<(), Box<dyn Error>> {
    // Being told to stop is one more way to quit, so it too restores the terminal and finishes the
    // file.
    let is_stopped = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&is_stopped))?;
    }
    let mut terminal = Terminal::open()?;
    while attempt(&mut terminal, replay, &is_stopped)? == Next::Retry {}
    Ok(())
}

fn attempt(
    terminal: &mut Terminal,
    replay: &Path,
    is_stopped: &AtomicBool,
) -> Result<Next, Box<dyn Error>> {
    let mut game = Game::new()?;
    let mut file = File::create(replay)
        .map_err(|error| format!("cannot write {}: {error}", replay.display()))?;
    let (mut recorder, header) = Recorder::start(&game.world, &game.names, &game.title);
    file.write_all(&header)?;

    let tick = Duration::from_secs(1) / game.world.tick_rate().per_second();
    let mut deadline = Instant::now();
    let next = loop {
        match terminal.key_before(deadline)? {
            _ if is_stopped.load(Ordering::Relaxed) => break Next::Quit,
            Some('q') => break Next::Quit,
            Some('r') => break Next::Retry,
            Some(key) => game.press(key),
            None => {
                // After a stall, carry on from now: catching up would move the guards unseen.
                deadline = (deadline + tick).max(Instant::now());
                if terminal.paint(&Screen::of(&game))?
                    && let Some(commands) = game.step()
                {
                    file.write_all(&recorder.record(&game.world, &commands)?)?;
                }
            }
        }
    };
    file.write_all(&recorder.finish())?;
    Ok(next)
}
