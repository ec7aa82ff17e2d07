//! What a stored file holds, in words that a person can check.

use std::collections::BTreeMap;
use std::fmt::Write;

use earwitness::{ActorView, MindView, Replay, World};

pub(crate) fn replay(replay: &Replay) -> String {
    let (start, mut counts) = (replay.start(), BTreeMap::new());
    for tick in replay.ticks() {
        for command in replay.frame(tick).unwrap().commands {
            *counts.entry(command.kind().name()).or_insert(0) += 1;
        }
    }
    let (title, ticks, plan) = (replay.title(), replay.ticks(), start.level().plan());
    let (floors, columns, rows) = (plan.floors.len(), plan.columns, plan.rows);
    let mut text = format!("{title}: ticks {ticks:?}, seed {}\n", start.seed());
    writeln!(text, "{floors} x {columns} x {rows} cells, set-up {:016x}", start.setup_checksum())
        .unwrap();
    for (actor, name) in replay.names().iter() {
        writeln!(text, "actor {} is {name}", actor.number()).unwrap();
    }
    for (command, count) in counts {
        writeln!(text, "{count} {command}").unwrap();
    }
    text
}

pub(crate) fn world(world: &World) -> String {
    let mut text = format!("saved at tick {}, checksum {:016x}\n", world.tick(), world.checksum());
    for view in world.actors() {
        text += &actor(view);
        text.extend(view.mind().map(mind));
    }
    for noise in world.noises() {
        let (tick, origin, loudness) = (noise.tick, noise.origin, noise.loudness);
        writeln!(text, "a noise of {loudness} at {origin}, since tick {tick}").unwrap();
    }
    for (object, at) in world.objects() {
        writeln!(text, "object {} is out of place at {at}", object.number()).unwrap();
    }
    text
}

fn actor(actor: ActorView) -> String {
    let (id, at, facing) = (actor.id().number(), actor.position(), actor.facing());
    format!("actor {id} at {at} faces {facing}, with {} charges\n", actor.charges())
}

fn mind(mind: MindView) -> String {
    let mut text = format!("  {}, {}", mind.profile().name, mind.alert());
    text.extend(mind.state().map(|state| format!(", {state} since tick {}", mind.state_since())));
    text.push('\n');
    for piece in mind.evidence() {
        let (sense, point, uncertainty) = (piece.sense, piece.point, piece.uncertainty);
        writeln!(text, "  {sense} at {point} within {uncertainty}, until tick {}", piece.expires)
            .unwrap();
    }
    for (target, awareness) in mind.awareness() {
        writeln!(text, "  meter for actor {} at {}", target.number(), awareness.meter).unwrap();
    }
    text
}
