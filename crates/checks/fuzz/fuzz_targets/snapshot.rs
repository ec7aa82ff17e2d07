//! A saved game is refused and changes nothing, or it loads and then runs.

#![no_main]

use std::sync::LazyLock;

use earwitness::{LoadError, Replay, Tracing};
use earwitness_fuzz::{SEEDS, examine, mutate, replay};
use earwitness_laws::forge::Parts;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const TICKS: u32 = 12;

/// The games that the file might be from, with commands to play on with.
static GAMES: LazyLock<Vec<Replay>> =
    LazyLock::new(|| (0..SEEDS).map(|seed| replay(seed, TICKS)).collect());

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|data: &[u8]| {
    let file = Parts::of(data).map_or_else(|| data.to_vec(), |parts| parts.sealed());
    for game in GAMES.iter() {
        let mut world = game.start().clone();
        match world.load_retuned(&file) {
            Err(LoadError::OtherLevel) => continue,
            Err(_) => return assert_eq!(world.checksum(), game.start().checksum()),
            Ok(()) => examine(&world),
        }
        for tick in game.ticks().skip(1) {
            world.set_tracing(if tick % 4 == 0 { Tracing::All } else { Tracing::Off });
            world.step(&game.frame(tick).expect("it has just been recorded").commands);
        }
        return examine(&world);
    }
});
