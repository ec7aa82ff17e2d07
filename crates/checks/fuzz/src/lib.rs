//! What the fuzz targets share.

mod meshes;
mod mutate;

use std::hint::black_box;

use earwitness::{Replay, Tick, World};
use earwitness_laws::Episode;
pub use meshes::{examine_import, hut, import_mesh_both_ways, question_hut};
pub use mutate::{mutate, mutate_bake};

/// How many of the simulator's seeds the first inputs come from.
pub const SEEDS: u64 = 12;

/// A recording of one of the simulator's seeds.
pub fn recording(seed: u64, ticks: Tick) -> Vec<u8> {
    let mut episode = Episode::new(seed);
    episode.play(ticks);
    episode.replay()
}

/// That recording, opened.
pub fn replay(seed: u64, ticks: Tick) -> Replay {
    Replay::open(recording(seed, ticks)).expect("it has just been recorded")
}

/// Reads every view of a world, and checks that what it saves can be loaded.
pub fn examine(world: &World) {
    for actor in world.actors() {
        black_box((actor.speed(), actor.light(), actor.surface()));
        if let Some(mind) = actor.mind() {
            black_box((mind.evidence().last(), mind.search_target(), mind.searched().last()));
        }
    }
    black_box((world.broadcast(), world.briefing()));
    let mut copy = world.clone();
    copy.load(&world.save()).expect("a world can load its own saved game");
    assert_eq!(copy.checksum(), world.checksum());
}
