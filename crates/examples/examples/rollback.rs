//! Two `ggrs` peers over a bad line on this machine, and then the same with a bug in one of them.

use earwitness::{Difference, Replay};
use earwitness_examples::{Fallible, rollback};

fn main() -> Fallible<()> {
    let checked = rollback::sync_test(1, 600, None)?;
    println!("The sync test passed, with {} rollbacks.", checked.rollbacks);

    for (peer, report) in rollback::play(1, 10_000, None)?.into_iter().enumerate() {
        let rollback::Report { rollbacks, steps, desync, replay } = report;
        let replay = Replay::open(replay)?;
        let ticks = replay.ticks().len();
        let checksum = replay.verify()?;
        println!("Peer {peer}: {ticks} ticks in {steps} steps, with {rollbacks} rollbacks.");
        match desync {
            None => println!("  No desync. Its replay verifies, and ends on {checksum:016x}."),
            Some(tick) => return Err(format!("a desync by tick {tick}").into()),
        }
    }

    let [sound, faulty] = rollback::play(1, 600, Some(rollback::nudge))?;
    let noticed = sound.desync.or(faulty.desync).ok_or("the bug went unnoticed")?;
    println!("With a bug in one peer, ggrs saw a desync by tick {noticed}. The replays say:");
    let sound = Replay::open(sound.replay)?;
    let faulty = Replay::open(faulty.replay)?;
    println!("  {}", Difference::between_replays(&sound, &faulty).ok_or("the replays agree")?);
    Ok(())
}
