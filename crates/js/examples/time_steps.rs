//! Prints the nanoseconds that a replay's steps take natively, and its last checksum, for `bench/step.js`.

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use earwitness::{EventKind, Replay, Subscription};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: time_steps REPLAY [lean]")?;
    let replay = Replay::open(fs::read(path)?)?;
    let frames: Vec<_> =
        replay.ticks().map(|tick| replay.frame(tick).expect("it is whole")).collect();
    let mut world = replay.start().clone();
    if env::args().nth(2).is_some() {
        let kinds = [EventKind::State, EventKind::Alert, EventKind::Rejected];
        world.subscribe(Subscription::of(&kinds));
    }
    let start = Instant::now();
    for frame in &frames {
        world.step(&frame.commands);
    }
    println!("{} {:016x}", start.elapsed().as_nanos(), world.checksum());
    Ok(())
}
