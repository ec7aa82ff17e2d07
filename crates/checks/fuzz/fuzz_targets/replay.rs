//! A replay is refused, or it opens and then plays, seeks, compares and becomes a scenario.

#![no_main]

use std::hint::black_box;

use earwitness::{Difference, Level, Replay, Rules, World};
use earwitness_core::internal::store::{Sections, Stored, decode, encode};
use earwitness_fuzz::{examine, mutate};
use earwitness_laws::forge::{Parts, edit_section};
use earwitness_scenario::{Retuning, Transcript, TranscriptOptions};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

/// The tags of the set-up frame.
const RULES: u8 = 2;
const LEVEL: u8 = 3;
const START: u8 = 5;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|data: &[u8]| {
    black_box(Replay::open(data.to_vec()).is_ok());
    let Some(mut parts) = Parts::of(data) else { return };
    let replay = Replay::open(parts.sealed()).ok().or_else(|| {
        let setup = &mut parts.frames.first_mut()?.1;
        *setup = restarted(setup)?;
        Replay::open(parts.sealed()).ok()
    });
    let Some(replay) = replay else { return };
    let mut playback = replay.play();
    while playback.step().is_some() {}
    examine(playback.world());
    black_box(Difference::between(replay.start(), playback.world()));
    black_box(playback.seek(replay.ticks().end.saturating_sub(1)).is_ok());
    black_box(Transcript::of(&replay, &TranscriptOptions::default()).is_ok());
    black_box(Retuning::default().apply(&replay).is_ok());
});

/// A set-up whose first world belongs to its rules and level, however they were changed.
fn restarted(setup: &[u8]) -> Option<Vec<u8>> {
    let rules = field::<Option<Rules>>(setup, RULES)??;
    let world = World::new(rules, Level::new(field(setup, LEVEL)?).ok()?, 0).ok()?;
    edit_section(setup, START, |_| Some(encode(&world.save())))
}

fn field<T: Stored>(sections: &[u8], tag: u8) -> Option<T> {
    decode(Sections(sections).flatten().find(|section| section.0 == tag)?.1).ok()
}
