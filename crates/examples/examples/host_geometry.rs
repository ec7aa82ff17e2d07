//! Hearing and sight on a `parry3d` mesh. Give it a path, and it writes a replay there.

use earwitness::{Event, Replay};
use earwitness_examples::{Fallible, host_geometry};

fn main() -> Fallible<()> {
    let report = host_geometry::play()?;
    for (tick, event) in &report.events {
        let line = match event {
            Event::Heard { result, .. } => format!("hears a step {:.1} m away", result.distance),
            Event::State { state, .. } => format!("is {state}"),
            Event::Spotted { point, .. } => format!("spots the thief at {point}"),
            Event::Hit { .. } => "hits the thief".into(),
            _ => continue,
        };
        println!("tick {tick:>3}: the guard {line}");
    }
    let checksum = Replay::open(report.replay.clone())?.verify()?;
    println!("The replay verifies with no mesh, and ends on {checksum:016x}.");
    if let Some(path) = std::env::args_os().nth(1) {
        std::fs::write(&path, report.replay)?;
        println!("Play it with: earwitness replay {}", path.display());
    }
    Ok(())
}
