//! Prints what `earwitness explain --window 0` says on every tick of a replay, a JSON line for each
//! NPC: `explanations REPLAY [NPCS]`. The browser tests hold the page's cards to it.
//!
//! With `NPCS`, each tick asks about only that many, in turn.

use std::error::Error;
use std::io::{BufWriter, Write};

use earwitness::explain::{Cause, Explanation, Reason, Wording};
use earwitness::{Recorder, Replay};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().ok_or("usage: explanations REPLAY [NPCS]")?;
    let most = arguments.next().map_or(Ok(usize::MAX), |text| text.parse())?;
    let replay = with_many_keyframes(&Replay::open(std::fs::read(file)?)?)?;
    let wording = Wording::new(replay.start(), replay.names());
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut playback = replay.play();
    for tick in replay.ticks() {
        playback.step().transpose()?;
        let npcs: Vec<_> = playback.world().actors().filter(|it| it.profile().is_some()).collect();
        // A turn lasts a while, or it could fall only on ticks when the NPC does not look.
        let turn = tick as usize / 20 % npcs.len().max(1);
        for npc in npcs.iter().cycle().skip(turn).take(most.min(npcs.len())) {
            let explanation = Explanation::of(&replay, npc.id(), tick, 0)?;
            let reason = |reason: &Reason| {
                let target = match &reason.cause {
                    Cause::Sight(look) => Some(replay.names().of(look.verdict.target)),
                    _ => None,
                };
                let text = wording.account(reason).to_string();
                json!({ "tick": reason.tick, "target": target, "text": text })
            };
            let reasons: Vec<_> = explanation.reasons.iter().map(reason).collect();
            let text = wording.explanation(&explanation);
            let line = json!({
                "tick": tick,
                "actor": replay.names().of(npc.id()),
                "summary": text.split("\n\n").next(),
                "reasons": reasons,
            });
            writeln!(out, "{line}")?;
        }
    }
    Ok(out.flush()?)
}

/// The same run, quick to seek in.
fn with_many_keyframes(replay: &Replay) -> Result<Replay, Box<dyn Error>> {
    let (mut recorder, mut bytes) = Recorder::start(replay.start(), replay.names(), replay.title());
    recorder.set_keyframe_ticks(20);
    let mut playback = replay.play();
    while playback.step().transpose()?.is_some() {
        bytes.extend(recorder.record(playback.world(), playback.commands())?);
    }
    bytes.extend(recorder.finish());
    Ok(Replay::open(bytes)?)
}
